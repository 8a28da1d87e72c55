ringside_test(bfjoust USES joust_engine PkgConfig::cjson)
target_compile_definitions(test_bfjoust PRIVATE
    BFJOUST="$<TARGET_FILE:bfjoust>"
    _XOPEN_SOURCE=700) # For posix_openpt.
add_dependencies(test_bfjoust bfjoust)
