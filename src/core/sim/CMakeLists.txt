ringside_library(core_sim
    SOURCES match.c playback.c recording.c replay.c sim.c
    USES core_base ZLIB::ZLIB)
