# The screen on which a warrior is bred or tuned.
ringside_library(joust_breed_screen
    SOURCES climb.c screen.c
    USES joust_breed joust_library joust_theatre)
