ringside_library(core_app
    SOURCES app.c arguments.c export.c first_scenes.c match_flags.c outside_player.c program.c
            simulate.c verify.c
    USES core_job core_platform core_shell)
