# A club's hill: submitting to it, and its history.
ringside_library(joust_club
    SOURCES history_screen.c outcome.c rank_chart.c submit.c
    USES joust_library joust_scores)
