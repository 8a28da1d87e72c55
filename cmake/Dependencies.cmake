# The libraries that Ringside links. None is vendored; scripts/lib/packages.sh names the packages.

find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(RINGSIDE_ARCADE)
    find_package(SDL2 2.24 CONFIG REQUIRED)
    pkg_check_modules(sdl_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
    pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
    if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN) # For the few things that SDL does not tell.
        pkg_check_modules(x11 IMPORTED_TARGET x11)
        pkg_check_modules(wayland IMPORTED_TARGET wayland-client)
    endif()
    if(RINGSIDE_ONLINE)
        pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
        pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegen)
    endif()
    if(RINGSIDE_ONLINE AND NOT EMSCRIPTEN) # A page cannot talk to a router.
        pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
    endif()
    find_package(PNG REQUIRED)
    find_package(GIF 5 REQUIRED)
    pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip>=1.7)
endif()

if(BUILD_TESTING)
    pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
endif()
