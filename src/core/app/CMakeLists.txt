ringside_library(core_app
    SOURCES app.c arguments.c headless.c program.c
    USES core_platform core_shell)
