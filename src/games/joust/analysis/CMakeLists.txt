# What a charge means, and the jobs that find it out: events, reasons, pacing and scores.
ringside_library(joust_analysis
    SOURCES activity.c analysis.c announcer.c breed_run.c caption.c challenge.c charge_log.c
            director.c ending.c fixtures.c hill_builder.c lock.c match_playback.c novelty.c pace.c
            phrase.c preload.c reasons.c rules_probe.c scorer.c show.c style.c what_if.c
    USES joust_breed joust_hill m)
