ringside_test(volleyring_packs SOURCES test_packs.c USES volleyring_packs)
ringside_library(test_drawing SOURCES drawing.c USES test_support volleyring_packs)
ringside_test(volleyring_sheets SOURCES test_sheets.c USES test_drawing)
ringside_test(volleyring_packs_in_view SOURCES test_packs_in_view.c
    USES test_drawing volleyring_view)
ringside_fuzzer(pack USES volleyring_packs)
ringside_test(volleyring_packs_in_play SOURCES test_packs_in_play.c
    USES game_volleyring test_driver)
target_compile_definitions(test_volleyring_packs_in_play PRIVATE RINGSIDE="$<TARGET_FILE:ringside>")
add_dependencies(test_volleyring_packs_in_play ringside)
