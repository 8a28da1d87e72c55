ringside_library(core_runner
    SOURCES local.c replay.c runner.c
    USES core_sim)
