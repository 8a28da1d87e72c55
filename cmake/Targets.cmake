# The few kinds of target that the project is made of.

# ringside_library(NAME SOURCES file... [USES target...])
function(ringside_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

# ringside_program(NAME SOURCES file... USES target...): built into bin/, and installed.
function(ringside_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    if(WIN32)
        configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${name}.rc @ONLY)
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
    endif()
    if(EMSCRIPTEN AND NOT name STREQUAL "ringside") # A page has no command line.
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL TRUE)
    elseif(NOT EMSCRIPTEN) # web.cmake installs the page.
        install(TARGETS ${name})
    endif()
endfunction()

# ringside_js_library(TARGET FILE): in a browser, FILE has functions that TARGET calls.
function(ringside_js_library target file)
    cmake_path(ABSOLUTE_PATH file)
    target_link_options(${target} INTERFACE "SHELL:--js-library \"${file}\"")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS "${file}")
endfunction()

# ringside_embed(TARGET SYMBOL FOLDER): compiles every file under assets/FOLDER into TARGET, as
# `const struct asset_pack SYMBOL` (see core/base/asset.h).
function(ringside_embed target symbol folder)
    set(root "${PROJECT_SOURCE_DIR}/assets/${folder}")
    set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/*")
    # The list is a dependency too, so that removing a file rebuilds the pack.
    file(CONFIGURE OUTPUT "${output}.list" CONTENT "${files}")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DSYMBOL=${symbol}" "-DOUTPUT=${output}"
                -P "${script}"
        DEPENDS ${files} "${script}" "${output}.list"
        COMMENT "Embedding assets/${folder}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()

# ringside_test(NAME [SOURCES file...] USES target... [ARGS argument...] [LABELS label...])
# A cmocka program, from test_NAME.c unless SOURCES says otherwise. It sees its own folder as
# TEST_SOURCE_DIR. The label "threads" puts it in the ThreadSanitizer run. One that drives the
# arcade gets the label "screens", and is too slow to run under qemu.
function(ringside_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;ARGS;LABELS")
    if(NOT arg_SOURCES)
        set(arg_SOURCES test_${name}.c)
    endif()
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE test_support ${arg_USES})
    target_compile_definitions(test_${name} PRIVATE TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
    if(WIN32) # So that the C library's own functions take UTF-8 too.
        target_link_libraries(test_${name} PRIVATE test_manifest)
    endif()
    add_test(NAME ${name} COMMAND test_${name} ${arg_ARGS})
    if(arg_USES MATCHES "test_(driver|sofa)|_arcade")
        list(APPEND arg_LABELS screens)
    endif()
    set_tests_properties(${name} PROPERTIES
        LABELS "${arg_LABELS}"
        SKIP_RETURN_CODE 77
        TIMEOUT 900
        ENVIRONMENT "LSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/leaks.supp'")
    if("threads" IN_LIST arg_LABELS)
        add_dependencies(thread_tests test_${name})
    endif()
endfunction()

# ringside_fuzzer(NAME USES target...): fuzz_NAME.c is always compiled, so that it cannot rot,
# and is linked to libFuzzer under RINGSIDE_FUZZ.
function(ringside_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    if(RINGSIDE_FUZZ)
        add_executable(fuzz_${name} fuzz_${name}.c)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    else()
        add_library(fuzz_${name} OBJECT fuzz_${name}.c)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE test_support ${arg_USES})
endfunction()

# ringside_benchmark(NAME USES target...): bench_NAME.c, built into bin/ and never run by CTest.
function(ringside_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    if(CMAKE_CROSSCOMPILING)
        set(unbuilt EXCLUDE_FROM_ALL) # Under an emulator it would measure the emulator.
    endif()
    add_executable(bench_${name} ${unbuilt} bench_${name}.c)
    target_link_libraries(bench_${name} PRIVATE test_support ${arg_USES})
    set_target_properties(bench_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
