add_subdirectory(theatre)
add_subdirectory(study)

ringside_library(game_joust
    SOURCES ../game.c pairing.c picker.c preview.c splash.c title.c
    USES joust_hill joust_study joust_theatre)
