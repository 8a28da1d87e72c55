if(RINGSIDE_ONLINE)
    target_sources(core_shell PRIVATE
        badges.c flow.c lobby.c lobby_view.c menu.c nearby.c on_air.c picture.c preferences.c
        visit.c waiting.c)
    target_link_libraries(core_shell PUBLIC core_online)
    # Compiled in every build, so that they cannot rot.
    add_library(online_left_out OBJECT left_out.c ../../app/online_left_out.c)
else()
    target_sources(core_shell PRIVATE left_out.c preferences.c)
endif()
