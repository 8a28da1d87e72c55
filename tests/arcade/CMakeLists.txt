# The whole arcade: every registered game, and the real program.

ringside_library(test_sofa SOURCES kickoff.c sofa.c USES test_driver game_registry)
target_compile_definitions(test_sofa PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

ringside_test(contract USES game_registry game_tug)
target_link_options(test_contract PRIVATE LINKER:--wrap=calloc,--wrap=realloc,--wrap=malloc)

ringside_test(pads USES test_sofa)
ringside_test(odd_devices USES test_sofa)
ringside_test(menus USES test_sofa)
ringside_test(language USES test_sofa)
ringside_test(game_words USES test_sofa)
ringside_test(thumbs USES test_sofa)
ringside_test(watching USES test_sofa)
ringside_test(people USES test_sofa)
ringside_test(joining USES test_sofa)
ringside_test(tournaments USES test_sofa)
ringside_test(party_screens USES test_sofa)
ringside_test(season USES test_sofa)
ringside_test(mishaps USES test_sofa)
ringside_test(text_entry USES test_sofa)
ringside_test(memory USES test_sofa)
ringside_test(monkey SOURCES test_monkey.c monkey.c USES test_sofa)

foreach(name command_line outside_players process)
    ringside_test(${name})
    target_compile_definitions(test_${name} PRIVATE RINGSIDE="$<TARGET_FILE:ringside>")
    add_dependencies(test_${name} ringside)
endforeach()

add_subdirectory(backup)
add_subdirectory(controls)
add_subdirectory(imports)
add_subdirectory(replays)
add_subdirectory(storage)

add_executable(pictures pictures.c)
target_link_libraries(pictures PRIVATE test_sofa)
set_target_properties(pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(RINGSIDE_ONLINE)
    ringside_test(online_screens USES test_sofa test_party)
endif()
