# Apart from core_os, so that a build with no online play has no sockets in it.
if(WIN32)
    ringside_library(core_socket SOURCES address.c socket.c ../win32/socket.c USES core_os ws2_32 iphlpapi)
elseif(EMSCRIPTEN) # A page has only core/net's WebSockets.
    ringside_library(core_socket SOURCES address.c USES core_os)
else()
    ringside_library(core_socket SOURCES address.c socket.c ../posix/socket.c USES core_os)
endif()

# The C libraries keep RFC 3542's in6_pktinfo behind these.
set_source_files_properties(../posix/socket.c
    PROPERTIES COMPILE_DEFINITIONS "_GNU_SOURCE;__APPLE_USE_RFC_3542")
