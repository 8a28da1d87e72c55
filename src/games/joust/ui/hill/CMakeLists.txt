# The screen that ranks a hill.
ringside_library(joust_hill_screen
    SOURCES hill_job.c left_out.c matrix.c screen.c view.c
    USES joust_workshop)
