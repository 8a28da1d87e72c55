/* Trials: short situations in which one person tries for a medal, and the medals that they hold.
 *
 * A trial counts something until its lives run out, or the count earns gold. It plays the same way
 * each time, whatever the seed, and no computer player has a part in it. */
#ifndef CORE_GAME_TRIAL_H
#define CORE_GAME_TRIAL_H

#include "core/game/game.h"
#include "core/sim/match.h"

/* Stored. */
enum trial_medal { TRIAL_NO_MEDAL, TRIAL_BRONZE, TRIAL_SILVER, TRIAL_GOLD };

/* Its texts are in N_(). It begins a larger struct of the game's own. */
struct game_trial {
    const char *id;        /* Stored, so it never changes. */
    const char *name;      /* Up to 16 characters. */
    const char *task;      /* Up to 120. */
    const char *counts;    /* Such as "Blocks": up to 16. */
    int marks[TRIAL_GOLD]; /* The count for bronze, for silver and for gold. */
    int lives;
    const char *variants; /* See variants.h. These two may be NULL. */
    const char *court;
};

struct game_trials {
    /* Its state begins with the game's, and it heeds only the first seat. Its one option is the
     * trial's index, and its outcome is trial_outcome's. */
    const struct sim *sim;
    /* In place of the view's. */
    void (*draw)(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas);
    size_t count;
    const struct game_trial *(*at)(size_t index);
};

struct trial_pick {
    const struct game *game;
    const struct game_trial *trial;
    size_t index; /* Among that game's. */
};

/* The trials of every game are numbered from 0, in the order of the games. */
int trial_count(const struct game_list *games);
struct trial_pick trial_at(const struct game_list *games, int number);

/* A game's trials as a game that can be played. It points into itself, so it cannot move. */
struct trial_game {
    struct game game;
    struct action_game action;
    struct view view;
};

void trial_game_init(struct trial_game *trials, const struct game *game);

/* A match of that trial. The caller frees it. */
struct match *trial_match_new(const struct game_trials *trials, size_t index);

/* For a trial's state. */
struct trial_tally {
    int32_t count;
    int32_t misses;
};

struct sim_outcome trial_outcome(const struct game_trial *trial, struct trial_tally tally);
struct trial_tally trial_tally_of(struct sim_outcome outcome);

/* For the game's own simulation, within the trial. */
struct sim_setup trial_setup(const struct game_trial *trial, const struct sim *sim);

/* Sets the options of scoring.h for a match that gold wins, and that the last life loses. */
void trial_set_comeback(const struct game_trial *trial, uint8_t *scoring);

enum trial_medal trial_medal_for(const struct game_trial *trial, int count);

/* The best count of a player (see players.h) is kept, and apart from it the best medal, so that no
 * change of the marks takes one away. */
struct trial_best {
    enum trial_medal medal;
    int count;
};

struct trial_best trial_best_of(struct store *store, int player, const struct game *game,
                                const struct game_trial *trial);
void trial_save(struct store *store, int player, const struct game *game,
                const struct game_trial *trial, int count);

#endif
