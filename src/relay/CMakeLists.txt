ringside_library(relay SOURCES relay.c USES core_net)
ringside_program(ringside-relay SOURCES main.c USES relay)
