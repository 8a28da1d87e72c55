ringside_library(core_game
    SOURCES awards.c figures.c game.c lineup.c tour.c trial.c
    USES core_scene)
