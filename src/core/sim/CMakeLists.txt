ringside_library(core_sim
    SOURCES match.c playback.c recording.c recording_format_1.c replay.c replay_link.c rollback.c
            scoring.c sim.c trace.c variants.c
    USES core_base ZLIB::ZLIB)
