# The screens on which a match is watched.
ringside_library(joust_theatre
    SOURCES bars.c chart.c field.c inspector.c recorder.c scoreboard.c sources.c summary.c theatre.c
            transport.c
    USES joust_playback joust_scores joust_source)
