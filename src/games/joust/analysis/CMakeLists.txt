# What a charge means, and the jobs that find it out: events, reasons, pacing and scores.
ringside_library(joust_analysis
    SOURCES activity.c analysis.c breed_run.c caption.c challenge.c charge_log.c ending.c
            hill_builder.c lock.c match_playback.c pace.c preload.c reasons.c
            rules_probe.c scorer.c what_if.c
    USES joust_breed joust_hill m)
