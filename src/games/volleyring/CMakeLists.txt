ringside_library(volleyring_rules
    SOURCES rules/bot.c rules/fields.c rules/player.c rules/ring.c rules/rules.c rules/shot.c rules/tuning.c
    USES core_sim)

add_subdirectory(packs)
add_subdirectory(view)

ringside_library(game_volleyring SOURCES game.c USES volleyring_view)
