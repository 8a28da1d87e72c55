ringside_library(core_audio
    SOURCES cues.c synth.c tune.c
    USES core_base m)
