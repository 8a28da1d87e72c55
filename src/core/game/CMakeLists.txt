ringside_library(core_game
    SOURCES awards.c figures.c game.c lineup.c tour.c
    USES core_scene)
