/* An award for each player of a match, which is true of it. No two get the same one while there is
 * another to give. */
#ifndef CORE_GAME_AWARDS_H
#define CORE_GAME_AWARDS_H

#include "core/game/figures.h"

enum award_reason {
    AWARD_PRESSES, /* For someone of whom nothing better can be said. */
    AWARD_SOME,    /* Of one kind of figure. */
    AWARD_MOST,    /* Likewise, at least two, and more than any other player. */
    AWARD_RUN,
    AWARD_RALLY,
    AWARD_COMEBACK,
};

struct award {
    enum award_reason reason;
    int kind;
};

void awards_give(const struct figure_keeper *keeper, const struct figures *figures, int seat_count,
                 struct award awards[SIM_MAX_SEATS]);

enum { AWARD_GROUNDS_SIZE = 256 };

/* In the player's language: "Safe hands", and "Most saves: 5". */
struct award_words {
    const char *title;
    char grounds[AWARD_GROUNDS_SIZE];
};

struct award_words award_words(const struct figure_keeper *keeper, const struct figures *figures,
                               int seat, struct award award);

#endif
