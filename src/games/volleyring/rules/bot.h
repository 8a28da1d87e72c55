/* The computer. It plays as a person does: it sees the court a moment late, decides where to stand,
 * when to jump and what to play, and sticks to that, misjudgements and all. Of the present it knows
 * only its own player. It learns as the match goes on: see anticipation.h and tactics.h. */
#ifndef GAMES_VOLLEYRING_RULES_BOT_H
#define GAMES_VOLLEYRING_RULES_BOT_H

#include "games/volleyring/rules/anticipation.h"
#include "games/volleyring/rules/juggling.h"
#include "games/volleyring/rules/relaxed_bot.h"
#include "games/volleyring/rules/tactics.h"

enum volley_task { VOLLEY_TO_WAIT, VOLLEY_TO_STRIKE, VOLLEY_TO_DIVE, VOLLEY_TO_BLOCK };

/* Its times are by the mind's clock. */
struct volley_plan {
    enum volley_task task;
    bool walking; /* It has yet to get to `stand_x`. */
    int stand_x;
    int press_at;
    int meet_at;

    enum volley_shot shot;
    bool calls;            /* For a special. */
    enum volley_look look; /* The next that it takes to pick that, or VOLLEY_LOOKS for none. */
    struct volley_opening opening;
};

/* All zero is a player who has yet to look at the court. */
struct volley_mind {
    struct volley_state sights[VOLLEY_MOST_REACTION + 1]; /* The latest states, by the clock. */
    int clock;
    int32_t strikes; /* These two tell that it has seen something new. */
    int32_t phase;
    struct volley_anticipation anticipation;
    struct volley_tactics tactics;
    struct volley_juggling juggling;
    struct volley_plan plan;
};

union volley_bot_memory {
    struct volley_mind mind;
    struct volley_relaxed_plan relaxed;
};

/* The `bot` of struct sim. */
uint8_t volley_bot(const void *memory, struct sim_bot *bot);

/* The same in any style, under the standard rules. */
uint8_t volley_bot_in_style(const struct volley_state *state, struct sim_bot *bot,
                            const struct volley_style *style);

#endif
