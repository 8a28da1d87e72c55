ringside_library(pong_rules
    SOURCES bot.c rules.c rules_ball.c rules_sim.c
    USES core_sim)

ringside_library(game_pong
    SOURCES game.c grid.c monitor.c splash.c tube.c view.c
    USES pong_rules core_scene)
ringside_embed(game_pong pong_assets pong)
