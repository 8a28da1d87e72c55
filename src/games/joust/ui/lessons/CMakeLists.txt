# The screen that teaches the game.
ringside_library(joust_lessons
    SOURCES course.c screen.c
    USES joust_workshop)
