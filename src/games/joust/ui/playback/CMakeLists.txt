# A match on show: its time, its commentary and its sound, with no input and no drawing.
ringside_library(joust_playback
    SOURCES activity.c analysis.c caption.c charge_log.c ending.c lock.c match_playback.c pace.c
            preload.c reasons.c sounds.c what_if.c
    USES core_job joust_art)
