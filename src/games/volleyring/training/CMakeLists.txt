ringside_library(volleyring_training
    SOURCES coach.c course.c drill.c game.c lessons.c view.c
    USES volleyring_view)
