#include "games/pong/rules/style.h"

/* docs/developers/balance.md has what these achieve. */
/* clang-format off */
static const struct pong_style levels[SIM_PLAYER_COUNT] = {
    [SIM_EASY] = {.reaction = 24, .spread = 440},
    [SIM_NORMAL] = {.reaction = 16, .strain = 500, .comfort = 290, .lapses = 5, .foresight = 1,
                    .distraction = 70,
                    .stance = PONG_GUESSES, .composure = 9, .stumbles = 92,
                    .aim = PONG_AIM_AWAY, .patience = 14},
    [SIM_HARD] = {.reaction = 12, .strain = 1500, .comfort = 520, .lapses = 1, .foresight = 3,
                  .stance = PONG_GUESSES, .composure = 20, .stumbles = 47,
                  .aim = PONG_AIM_AWAY},
};

static const struct pong_style rivals[PONG_RIVAL_END] = {
    [PONG_BLIP] = {.reaction = 28, .spread = 500},
    [PONG_DITTO] = {.reaction = 22, .spread = 320,
                    .stance = PONG_CENTRES,
                    .aim = PONG_AIM_ECHO, .reckless = true},
    [PONG_MASON] = {.reaction = 24, .spread = 150, .strain = 500, .comfort = 130, .lapses = 50,
                    .foresight = 9,
                    .stance = PONG_CENTRES,
                    .aim = PONG_AIM_BRICKS},
    [PONG_WHITTLE] = {.reaction = 20, .spread = 255, .foresight = 1,
                      .stance = PONG_CENTRES,
                      .aim = PONG_AIM_AWAY, .reckless = true},
    [PONG_KERNEL] = {.reaction = 12, .strain = 1500, .comfort = 530, .foresight = 9,
                     .stance = PONG_GUESSES, .composure = 20, .stumbles = 47,
                     .aim = PONG_AIM_AWAY},
};
/* clang-format on */

const struct pong_style *pong_style_of(const struct sim_bot *bot)
{
    return bot->style != 0 ? &rivals[bot->style] : &levels[bot->level];
}
