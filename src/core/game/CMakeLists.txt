ringside_library(core_game
    SOURCES game.c lineup.c tour.c
    USES core_scene)
