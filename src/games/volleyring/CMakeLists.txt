ringside_library(volleyring_rules
    SOURCES rules/bot.c rules/player.c rules/ring.c rules/rules.c rules/shot.c rules/tuning.c
    USES core_sim)
