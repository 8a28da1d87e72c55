# The browser, with Emscripten. CMAKE_FIND_ROOT_PATH names the folder of libraries.

if(CMAKE_FIND_ROOT_PATH)
    list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
    set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/lib/pkgconfig")
endif()

execute_process(COMMAND em-config EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")

set(Iconv_IS_BUILT_IN OFF) # cmake/libraries has a smaller one.

# Starting emcc takes longer than compiling most files, so its clang is called directly, with the
# flags that emcc would give it. emcc still links.
if(NOT RINGSIDE_WEB_CLANG)
    execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND em-config CLANG_ADD_VERSION
        OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_program(clang NAMES clang-${version} clang HINTS "${llvm}" NO_CACHE REQUIRED)
    set(RINGSIDE_WEB_CLANG "${clang} ${flags}" CACHE INTERNAL "What emcc runs to compile")
endif()
set(CMAKE_C_COMPILE_OBJECT
    "${RINGSIDE_WEB_CLANG} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
