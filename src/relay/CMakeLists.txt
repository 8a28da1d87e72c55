ringside_library(relay SOURCES relay.c rooms.c USES core_net)

# Only the system's own libwebsockets will do, since that is the one that gets security fixes.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(websockets IMPORTED_TARGET GLOBAL libwebsockets>=4.1)
endif()
if(websockets_FOUND)
    ringside_library(relay_web
        SOURCES web/connections.c web/page.c web/stream.c web/web.c ../core/os/posix/server.c
        USES relay PkgConfig::websockets)
else()
    ringside_library(relay_web SOURCES web/left_out.c USES relay)
endif()

ringside_program(ringside-relay SOURCES main.c USES relay_web)
