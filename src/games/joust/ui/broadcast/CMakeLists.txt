# A match as it is shown to an audience. The theatre and the evening each put it on their screen.
ringside_library(joust_broadcast
    SOURCES arena.c banner.c broadcast.c camera.c ceremony.c lettering.c
    USES joust_art joust_scores)
