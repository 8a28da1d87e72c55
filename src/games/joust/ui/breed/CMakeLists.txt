# The screen on which a warrior is bred or tuned.
ringside_library(joust_breed_screen
    SOURCES screen.c view.c
    USES joust_breed joust_library joust_theatre)
