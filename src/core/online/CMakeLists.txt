ringside_library(core_online
    SOURCES guest.c host.c message.c peer.c reach.c remote.c round.c session.c spectator.c terms.c
    USES core_net core_runner)
