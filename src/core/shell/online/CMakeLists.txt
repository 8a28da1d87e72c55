if(RINGSIDE_ONLINE)
    target_sources(core_shell PRIVATE
        badges.c firewall.c flow.c invitation.c lobby.c menu.c nearby.c on_air.c picture.c
        preferences.c qr.c teams.c visit.c waiting.c)
    target_link_libraries(core_shell PUBLIC core_online PkgConfig::qrcodegen)
else()
    target_sources(core_shell PRIVATE left_out.c preferences.c)
endif()
set_source_files_properties(preferences.c TARGET_DIRECTORY core_shell
    PROPERTIES COMPILE_DEFINITIONS "RINGSIDE_RELAY=\"${RINGSIDE_RELAY}\"")

# Always compiled, so that it cannot rot.
add_library(core_shell_absent OBJECT left_out.c)
