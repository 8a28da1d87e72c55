# The screen that ranks a hill.
ringside_library(joust_hill_screen
    SOURCES card.c hill_job.c left_out.c matrix.c notice.c overview.c ranked.c screen.c
    USES joust_evening joust_workshop)
