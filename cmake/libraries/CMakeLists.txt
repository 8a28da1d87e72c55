# Static libraries for Windows and the browser, from the Debian source packages unpacked in SOURCES.
# Their own build systems spend minutes probing the compiler, and build much that Ringside never
# calls, so each one's sources are compiled directly. scripts/package runs this.

cmake_minimum_required(VERSION 3.21)
project(ringside_libraries LANGUAGES C)

set(SOURCES "" CACHE PATH "Holds a folder for each source package")
set(headers "${CMAKE_INSTALL_PREFIX}/include")

include_directories("${headers}" "${headers}/SDL2")
add_compile_options(-O2 -w "-ffile-prefix-map=${SOURCES}/=")
add_compile_definitions(NDEBUG)

# package_version(PACKAGE VARIABLE): the upstream version, from the name of its tarball.
function(package_version package variable)
    file(GLOB tarball RELATIVE "${SOURCES}" "${SOURCES}/${package}_*.orig.tar.*")
    string(REGEX MATCH "_([0-9]+(\\.[0-9]+)+)" _ "${tarball}")
    set(${variable} ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# library(NAME PACKAGE SOURCES glob... [HEADERS glob...] [INCLUDES folder...] [DEFINES macro...]
#         [MODULE name [CFLAGS flag...] [LIBS flag...]])
# Paths start from the package's folder. MODULE is the library's name for pkg-config.
function(library name package)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "MODULE" "SOURCES;HEADERS;INCLUDES;DEFINES;CFLAGS;LIBS")
    foreach(paths IN ITEMS arg_SOURCES arg_HEADERS arg_INCLUDES)
        list(TRANSFORM ${paths} PREPEND "${SOURCES}/${package}/")
    endforeach()
    file(GLOB sources ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE ${arg_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    install(TARGETS ${name} DESTINATION lib)
    if(arg_HEADERS)
        file(GLOB public ${arg_HEADERS})
        file(COPY ${public} DESTINATION "${headers}")
    endif()
    if(arg_MODULE)
        package_version(${package} version)
        list(JOIN arg_CFLAGS " " cflags)
        list(JOIN arg_LIBS " " libs)
        file(WRITE "${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${arg_MODULE}.pc"
            "prefix=\${pcfiledir}/../..\nName: ${name}\nDescription: ${package}\nVersion: ${version}\n"
            "Cflags: -I\${prefix}/include ${cflags}\nLibs: -L\${prefix}/lib -l${name} ${libs}\n")
    endif()
endfunction()

include(sdl.cmake)

library(SDL2_mixer libsdl2-mixer MODULE SDL2_mixer LIBS -lSDL2
    SOURCES src/*.c src/codecs/load_*.c HEADERS include/SDL_mixer.h INCLUDES src src/codecs)

# Only what it takes to draw an OpenType font with CFF outlines, or with bitmaps.
file(COPY freetype_modules.h freetype_options.h DESTINATION "${headers}")
library(freetype freetype
    SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
            src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/cff/cff.c
            src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/raster/raster.c
            src/sfnt/sfnt.c src/truetype/truetype.c
    INCLUDES include
    DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>"
            "FT_CONFIG_OPTIONS_H=<freetype_options.h>")
library(SDL2_ttf libsdl2-ttf MODULE SDL2_ttf LIBS -lfreetype -lSDL2
    SOURCES SDL_ttf.c HEADERS SDL_ttf.h INCLUDES ../freetype/include DEFINES TTF_USE_SDF=0)

library(z zlib MODULE zlib
    SOURCES adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS zlib.h zconf.h)

file(COPY "${SOURCES}/cjson/cJSON.h" DESTINATION "${headers}/cjson")
library(cjson cjson MODULE libcjson CFLAGS "-I\${prefix}/include/cjson" -DCJSON_HIDE_SYMBOLS
    SOURCES cJSON.c DEFINES CJSON_HIDE_SYMBOLS)

library(utf8proc utf8proc MODULE libutf8proc CFLAGS -DUTF8PROC_STATIC
    SOURCES utf8proc.c HEADERS utf8proc.h DEFINES UTF8PROC_STATIC)

file(COPY_FILE "${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${headers}/pnglibconf.h")
library(png libpng1.6 MODULE libpng LIBS -lz
    SOURCES png.c png[egmprsw]*.c pngtrans.c HEADERS png.h pngconf.h)

library(gif giflib SOURCES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
    HEADERS gif_lib.h)

include(iconv.cmake)
include(sodium.cmake)
include(zip.cmake)

file(COPY "${SOURCES}/qr-code-generator/c/qrcodegen.h" DESTINATION "${headers}/qrcodegen")
library(qrcodegen qr-code-generator MODULE qrcodegen CFLAGS "-I\${prefix}/include/qrcodegen"
    SOURCES c/qrcodegen.c)

if(EMSCRIPTEN)
    # A page must be small. Those that mix the sound and that compress are left quick.
    foreach(name freetype SDL2_ttf cjson png zip sodium qrcodegen iconv)
        target_compile_options(${name} PRIVATE -Os)
    endforeach()
else()
    package_version(miniupnpc MINIUPNPC_VERSION)
    configure_file("${SOURCES}/miniupnpc/miniupnpcstrings.h.cmake" "${headers}/miniupnpcstrings.h")
    file(COPY "${SOURCES}/miniupnpc/include/" DESTINATION "${headers}/miniupnpc")
    library(miniupnpc miniupnpc MODULE miniupnpc CFLAGS -DMINIUPNP_STATICLIB LIBS -lws2_32 -liphlpapi
        SOURCES src/addr_is_reserved.c src/connecthostport.c src/igd_desc_parse.c src/minis*.c
                src/miniupnpc.c src/miniwget.c src/minixml.c src/portlistingparse.c
                src/receivedata.c src/upnpcommands.c src/upnp[der]*.c
        INCLUDES include DEFINES MINIUPNP_STATICLIB)

    library(cmocka cmocka MODULE cmocka SOURCES src/cmocka.c HEADERS include/cmocka.h INCLUDES include
        DEFINES HAVE_INTTYPES_H HAVE_IO_H HAVE_MALLOC_H HAVE_SIGNAL_H HAVE_SNPRINTF HAVE_VSNPRINTF)
endif()
