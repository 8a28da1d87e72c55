ringside_library(pong_rules
    SOURCES rules/aim.c rules/ball.c rules/bot.c rules/habits.c rules/paddle.c rules/rules.c
        rules/shots.c rules/sim.c rules/stance.c rules/style.c
    USES core_sim)

ringside_library(pong_view
    SOURCES view/glow.c view/grid.c view/monitor.c view/portrait.c view/splash.c
        view/tube.c view/variants.c view/view.c
    USES pong_rules core_game)
ringside_embed(pong_view pong_assets pong)

ringside_library(game_pong
    SOURCES figures.c game.c rivals.c tour.c trials/table.c trials/trials.c
    USES pong_view)
