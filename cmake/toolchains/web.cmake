# The browser, with Emscripten. CMAKE_FIND_ROOT_PATH names the folder of libraries.

if(CMAKE_FIND_ROOT_PATH)
    list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
    set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/lib/pkgconfig")
endif()

execute_process(COMMAND em-config EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
