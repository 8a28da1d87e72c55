ringside_library(test_prompt SOURCES prompt.c USES test_support)
target_compile_definitions(test_prompt PUBLIC BFJOUST="$<TARGET_FILE:bfjoust>")
add_dependencies(test_prompt bfjoust)

ringside_test(bfjoust USES test_prompt joust_engine PkgConfig::cjson)
target_compile_definitions(test_bfjoust PRIVATE _XOPEN_SOURCE=700) # For posix_openpt.
ringside_test(bfjoust_outputs SOURCES test_outputs.c USES test_prompt)
ringside_test(bfjoust_club SOURCES test_club_commands.c USES test_prompt)
