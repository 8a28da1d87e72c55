ringside_library(core_app
    SOURCES app.c arguments.c backup_commands.c export.c first_scenes.c match_flags.c
            outline.c outside_player.c program.c simulate.c verify.c
    USES core_job core_platform core_shell PkgConfig::cjson)
if(NOT RINGSIDE_ONLINE)
    target_sources(core_app PRIVATE network_absent.c online_left_out.c)
elseif(EMSCRIPTEN)
    target_sources(core_app PRIVATE network_page.c online_left_out.c)
    target_link_libraries(core_app PUBLIC core_net)
else()
    target_sources(core_app PRIVATE online_command.c online_headless.c)
    target_link_libraries(core_app PUBLIC core_online)
endif()

# Always compiled, so that it cannot rot.
add_library(core_app_absent OBJECT network_absent.c)
