ringside_library(pong_rules
    SOURCES rules/ball.c rules/bot.c rules/rules.c rules/sim.c
    USES core_sim)

ringside_library(game_pong
    SOURCES game.c tour.c view/face.c view/grid.c view/monitor.c view/splash.c view/tube.c
        view/view.c
    USES pong_rules core_game)
ringside_embed(game_pong pong_assets pong)
