ringside_library(core_input
    SOURCES bindings.c devices.c labels.c seats.c
    USES core_gfx core_sim)
