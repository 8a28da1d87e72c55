ringside_library(test_pictures SOURCES picture.c USES core_export test_support)

ringside_test(exporter USES test_pictures LABELS threads)
ringside_test(point_clip USES core_export game_registry)

ringside_test(export_command USES test_pictures game_registry)
target_compile_definitions(test_export_command PRIVATE RINGSIDE="$<TARGET_FILE:ringside>")
add_dependencies(test_export_command ringside)
