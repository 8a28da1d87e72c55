# The screens on which a match is watched.
ringside_library(joust_theatre
    SOURCES bars.c bout.c charge_clip.c chart.c commentary.c field.c inspector.c menu.c
            reason_list.c recorder.c scoreboard.c sources.c summary.c theatre.c time_bar.c
    USES core_export joust_broadcast joust_source)
