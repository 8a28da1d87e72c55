add_subdirectory(core)
add_subdirectory(games)

if(RINGSIDE_ARCADE)
    ringside_program(ringside SOURCES main.c USES core_app game_registry)
    set_target_properties(ringside PROPERTIES WIN32_EXECUTABLE TRUE) # It opens no console.
endif()

if(RINGSIDE_ARCADE AND RINGSIDE_ONLINE AND NOT EMSCRIPTEN)
    add_subdirectory(relay)
endif()
