/* What tells one computer player from another: its limits, and its habits. */
#ifndef GAMES_VOLLEYRING_RULES_STYLE_H
#define GAMES_VOLLEYRING_RULES_STYLE_H

#include "games/volleyring/rules/state.h"

/* In steps. None is under a quarter of a second at the usual speed. */
enum { VOLLEY_MOST_REACTION = 31 };

/* The styles of the rivals, weakest first, as `sim_bot.style` has them. */
enum volley_rival {
    VOLLEY_NO_RIVAL,
    VOLLEY_DABBLE,
    VOLLEY_TUFFET,
    VOLLEY_LOFTY,
    VOLLEY_BOSUN,
    VOLLEY_LIMPET,
    VOLLEY_JINX,
    VOLLEY_BREAKER,
    VOLLEY_SQUALL,
    VOLLEY_ADMIRAL,
    VOLLEY_RIVAL_END,
};

/* How likely each way of sending the ring over is, against the others that are open. */
struct volley_repertoire {
    int returns;
    int lobs;
    int spikes;
    int drops;
};

struct volley_style {
    int reaction;     /* It sees the court as it was this many steps ago. */
    int place_error;  /* The most pixels by which it misjudges a flight. */
    int timing_error; /* The most steps. */
    int deep_error;   /* Pixels more, for a ring that comes down at the back. */
    int nerves;       /* Percent more error for each step of the pace. */
    int mercy;        /* Percent more error for each point that it leads by, */
    int grit;         /* and less for each that it trails by. */
    int home;         /* How far from the net it waits, */
    int guard;        /* and how far when the other side has set. */

    int set_percent;   /* Of first touches. */
    int aim_percent;   /* How far it picks shots by their worth, and not by its liking. */
    int dive_percent;  /* Of rings that a dive suits better than a jump. */
    int block_percent; /* Of the other side's sets, until it has learned better. */
    int wit;           /* Percent: how far it goes by what it has learned in the match, */
    int rashness;      /* and how much more of that it forgets with each shot. */
    int stubbornness;  /* Trouble, in hundredths, that it will bear for each pixel nearer home. */

    struct volley_repertoire shots;
};

/* The rival's if the bot is one, and otherwise its level's. */
const struct volley_style *volley_style_of(const struct sim_bot *bot);

#endif
