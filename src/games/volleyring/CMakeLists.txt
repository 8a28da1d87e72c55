ringside_library(volleyring_rules
    SOURCES rules/anticipation.c rules/bot.c rules/flair.c rules/juggling.c rules/meeting.c
            rules/partner.c rules/player.c rules/relaxed.c rules/relaxed_bot.c rules/ring.c
            rules/rings.c rules/rules.c rules/shot.c rules/skating.c rules/special.c rules/style.c
            rules/tactics.c rules/threat.c rules/tuning.c
    USES core_sim)

add_subdirectory(packs)
add_subdirectory(training)
add_subdirectory(trials)
add_subdirectory(view)

ringside_library(game_volleyring SOURCES figures.c game.c tour.c rivals.c variants.c
    USES volleyring_trials volleyring_view)
