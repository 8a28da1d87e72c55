#include "games/pong/rules/style.h"

/* docs/developers/balance.md has what these achieve. */
static const struct pong_style levels[SIM_PLAYER_COUNT] = {
    [SIM_EASY] = {.reaction = 24, .spread = 440},
    [SIM_NORMAL] = {.reaction = 16,
                    .spread = 100,
                    .speed_spread = 110,
                    .run_spread = 8,
                    .foresight = 1,
                    .stance = PONG_GUESSES,
                    .trust = 60,
                    .lean = 20,
                    .aim = PONG_AIM_AWAY,
                    .reach = 2},
    [SIM_HARD] = {.reaction = 12,
                  .spread = 40,
                  .speed_spread = 30,
                  .run_spread = 5,
                  .foresight = 3,
                  .stance = PONG_GUESSES,
                  .trust = 60,
                  .lean = 20,
                  .aim = PONG_AIM_AWAY,
                  .reach = 4},
};

static const struct pong_style rivals[PONG_RIVAL_END] = {
    [PONG_BLIP] = {.reaction = 28, .spread = 500},
    [PONG_DITTO] =
        {.reaction = 22, .spread = 380, .stance = PONG_CENTRES, .aim = PONG_AIM_ECHO, .reach = 3},
    [PONG_MASON] = {.reaction = 19,
                    .spread = 300,
                    .foresight = 3,
                    .stance = PONG_CENTRES,
                    .aim = PONG_AIM_BRICKS,
                    .reach = 2},
    [PONG_WHITTLE] = {.reaction = 16,
                      .spread = 100,
                      .speed_spread = 110,
                      .run_spread = 8,
                      .foresight = 1,
                      .stance = PONG_CENTRES,
                      .aim = PONG_AIM_AWAY,
                      .reach = 4},
    [PONG_KERNEL] = {.reaction = 12,
                     .spread = 40,
                     .speed_spread = 30,
                     .run_spread = 5,
                     .foresight = 3,
                     .stance = PONG_GUESSES,
                     .trust = 60,
                     .lean = 20,
                     .aim = PONG_AIM_AWAY,
                     .reach = 4},
};

const struct pong_style *pong_style_of(const struct sim_bot *bot)
{
    return bot->style != 0 ? &rivals[bot->style] : &levels[bot->level];
}
