# The screen that teaches the game.
ringside_library(joust_lessons
    SOURCES cards.c code_view.c course.c screen.c scripts.c
    USES joust_workshop)
ringside_embed(joust_lessons joust_lesson_pack lessons)
