/* How a game presents itself to the arcade. It is either an action game, for which the arcade
 * supplies every screen, or a hosted game, which brings its own. */
#ifndef CORE_SCENE_GAME_H
#define CORE_SCENE_GAME_H

#include "core/scene/scene.h"
#include "core/scene/view.h"
#include "core/sim/replay.h"
#include "core/store/records.h"
#include "core/store/settings.h"

#include <stdio.h>

struct action_game {
    const struct sim *sim;
    const struct view *view;
    const struct asset_pack *assets;
    const char *title_tune; /* The name of an asset, or NULL. */

    /* Such as "Bottom": up to 12 characters. */
    const char *(*seat_name)(int seat);
    /* Optional: the colour that stands for a seat, if not the theme's. */
    uint32_t (*seat_colour)(int seat);
    const char *how_to_play; /* Up to 200 characters, for the title screen. */
    unsigned measures;       /* The records that it keeps: a set of RECORDS_BIT. */
    bool pads_pair_up;       /* When a pad starts it, another pad takes the second seat unasked. */
    bool shows_last_rally;   /* Again, in slow motion, before the results. */
    bool r_restarts;         /* At once, with no question asked. */

    /* Optional: what the results screen says under who won, if not the score as "15 - 9". */
    void (*describe_result)(const void *state, const enum sim_player players[SIM_SEATS], char *text,
                            size_t capacity);
};

/* Paths from the command line, or one that was dropped on the window. */
struct game_files {
    const char *const *paths;
    size_t count;
    const char *rules; /* From --rules, or NULL. One of the hosted game's `rules` names. */
};

struct hosted_game {
    struct scene *(*title)(struct host *host);

    /* The game playing itself, for the launcher, which updates it with no input, draws it, and
     * keeps it silent. It draws only within the area. */
    struct scene *(*preview)(struct host *host, struct rect area);

    /* These two return NULL, with an error, for a bad file. A replay that they show is not recorded
     * again. `ringside GAME FILE FILE` passes two paths, and a drop passes one. */
    struct scene *(*open_files)(struct host *host, const struct game_files *files,
                                struct error *error);
    struct scene *(*open_replay)(struct host *host, const struct replay *replay,
                                 struct error *error);

    /* Checks that a replay plays as its summary says, then writes the trace unless that is NULL. */
    bool (*verify)(const struct replay *replay, FILE *trace, struct error *error);

    /* One line for the launcher to show where an action game has its record. */
    void (*describe_record)(struct host *host, char *text, size_t capacity);

    const struct setting *rules; /* Names what --rules accepts. */
};

struct game {
    const char *id; /* On the command line, in replays, and as its section in settings.ini. */
    const char *title;
    const char *about; /* Up to 130 characters, for the launcher. */

    /* All its settings. An action game has up to SIM_MAX_OPTIONS, which its title screen offers;
     * option i is given to the rules if the simulation's option_choices[i] is not 0. */
    const struct setting *options;
    size_t option_count;

    /* Exactly one of: */
    const struct action_game *action;
    const struct hosted_game *hosted;
};

struct game_list {
    const struct game *const *items;
    size_t count;
};

/* NULL if there is none. */
const struct game *game_find(const struct game_list *games, const char *id);

/* The game that a replay is of, or NULL with an error. */
const struct game *game_of_replay(const struct game_list *games, const struct replay *replay,
                                  struct error *error);

/* Checks that a replay of the game plays as it says, then writes the trace unless that is NULL. */
bool game_verify(const struct game *game, const struct replay *replay, FILE *trace,
                 struct error *error);

/* The theme's, if the game is NULL or has none of its own. */
uint32_t game_seat_colour(const struct game *game, int seat);

/* An action game's setup under its newest rules, with the user's options, or with the fallbacks if
 * `store` is NULL. */
struct sim_setup game_setup(const struct game *game, struct store *store, uint64_t seed);

#endif
