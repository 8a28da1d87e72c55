ringside_library(core_game
    SOURCES game.c lineup.c
    USES core_scene)
