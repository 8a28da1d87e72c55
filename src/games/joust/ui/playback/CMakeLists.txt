# A match on show: its time, its commentary and its sound, with no input and no drawing.
ringside_library(joust_playback
    SOURCES activity.c caption.c charge_log.c match_playback.c pace.c preload.c sounds.c
    USES core_job joust_art)
