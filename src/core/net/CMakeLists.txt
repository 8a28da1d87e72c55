# The test driver has a simulated link in every build, so the interface needs no libsodium.
ringside_library(core_network SOURCES network.c USES core_socket)
set_target_properties(core_network core_socket PROPERTIES EXCLUDE_FROM_ALL ON)

if(RINGSIDE_ONLINE)
    ringside_library(core_net
        SOURCES acceptor.c cipher.c code.c connection.c dialer.c listing.c lookup.c membership.c
                packet.c paths.c room.c transport.c
        USES core_job core_network PkgConfig::sodium)
    if(EMSCRIPTEN)
        target_sources(core_net PRIVATE websocket.c)
        ringside_js_library(core_net websocket.js)
    else()
        target_sources(core_net PRIVATE udp.c)
    endif()
endif()

if(TARGET PkgConfig::miniupnpc)
    target_sources(core_net PRIVATE port_map.c)
    target_link_libraries(core_net PUBLIC PkgConfig::miniupnpc)
endif()
