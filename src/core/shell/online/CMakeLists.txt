if(RINGSIDE_ONLINE)
    target_sources(core_shell PRIVATE
        badges.c flow.c invitation.c lobby.c lookup.c menu.c nearby.c on_air.c picture.c
        preferences.c teams.c visit.c waiting.c)
    target_link_libraries(core_shell PUBLIC core_online)
else()
    target_sources(core_shell PRIVATE left_out.c preferences.c)
endif()
