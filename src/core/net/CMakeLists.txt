# The test driver has a simulated link in every build, so that much needs no libsodium.
ringside_library(core_simulated_link SOURCES network.c simulated.c USES core_socket)
set_target_properties(core_simulated_link core_socket PROPERTIES EXCLUDE_FROM_ALL ON)

if(RINGSIDE_ONLINE)
    ringside_library(core_net
        SOURCES cipher.c code.c codec.c handshake.c listing.c packet.c transport.c udp.c
        USES core_simulated_link PkgConfig::sodium)
endif()
