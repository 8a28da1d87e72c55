/* How a game presents itself to the arcade. It is either an action game, for which the arcade
 * supplies every screen, or a hosted game, which brings its own. */
#ifndef CORE_GAME_GAME_H
#define CORE_GAME_GAME_H

#include "core/base/flags.h"
#include "core/game/figures.h"
#include "core/game/view.h"
#include "core/input/seats.h"
#include "core/os/console.h"
#include "core/scene/scene.h"
#include "core/sim/replay.h"
#include "core/store/records.h"
#include "core/store/settings.h"

#include <stdio.h>

struct clip;
struct clip_request;
struct haul;
struct game_stop;
struct game_trials;

/* A computer player with a name and a style of its own. Its style is its place in the list, from 1.
 */
struct game_rival {
    const char *id;
    const char *name;      /* Replays know the rival by it, so it is never translated. */
    const char *character; /* The id of one. */
    const char *hint;      /* At its weakness: up to 120 characters. */
    enum sim_player level;
    const char *court;    /* The id of its own, if the game has courts, */
    const char *variants; /* and what is played there: see variants.h. */
    const char *greeting; /* What it says as it enters, */
    const char *gloat;    /* on winning, */
    const char *excuse;   /* and on losing: each up to 80 characters. */
};

/* Another way to start, which the title screen offers by name: a match with one option changed. */
struct game_shortcut {
    const char *label; /* Up to 14 characters. */
    const char *about;
    const char *option;
    uint8_t value;
};

/* A switch on the page of variants: one value of one of the simulation's. */
struct game_variant {
    const char *setting; /* Such as "net=low"; or NULL for having four seats. */
    const char *name;    /* Up to 16 characters. */
    const char *about;   /* What to do about it, in one line of up to 70. */
};

/* Variants that go well together. */
struct game_preset {
    const char *id;
    const char *name;     /* Up to 16 characters. */
    const char *variants; /* See variants.h. */
};

/* Its texts, and those of its parts, are in N_(): show them through _(). */
struct action_game {
    const struct sim *sim;
    const struct view *view;
    const struct asset_pack *assets;
    const char *title_tune; /* The name of an asset, or NULL. */

    /* Such as "Bottom": up to 12 characters. A partner needs none, but for game_is_upright. */
    const char *sides[SIM_MAX_SEATS];
    const char *how_to_play; /* Up to 200 characters, for the title screen. */
    unsigned measures;       /* The records that it keeps: a set of RECORDS_BIT. */

    /* All the rest is optional. */
    const char *aid; /* What a player can have shown, such as "Landing mark". */
    int restart_key; /* A code from codes.h. It asks only once a point has been won. */

    const struct game_shortcut *shortcut;

    const struct game_variant *variants;
    size_t variant_count;
    const struct game_preset *presets;
    size_t preset_count;

    /* Who plays against a pad until someone chooses, if not the easy computer. `spare` is another
     * pad that is connected. */
    enum seat (*opponent)(enum device spare);
    /* What the results screen says under who won, if not the score as "15 - 9". */
    void (*describe_result)(const void *state, const enum sim_player players[SIM_MAX_SEATS],
                            char *text, size_t capacity);
    const struct figure_keeper *figures;

    /* Weakest first. */
    const struct game_rival *rivals;
    size_t rival_count;
    /* Where the tour meets them: see tour.h. */
    const struct game_stop *stops;
    size_t stop_count;
    const struct game_trials *trials; /* See trial.h. */
    /* A game of its own that teaches this one. A person has its first seat, and it is over when
     * they have learned. */
    const struct game *training;
};

/* Paths from the command line, or one that was dropped on the window. */
struct game_files {
    const char *const *paths;
    size_t count;
    const struct flags *flags; /* Of the command line, or NULL. Read them with game_files_flag. */
};

/* The value of one of the game's own flags, or NULL if it was not given. */
const char *game_files_flag(const struct game_files *files, const char *name);

/* Two of a hosted game's own contenders, for people to back in the cup. Each has an even chance. */
struct game_bout {
    /* The game fills these in as it opens, and shows nothing of the result before its time. */
    const char *names[SIM_TEAMS]; /* They last as long as its scene. */
    struct replay replay;         /* With the result. The arcade frees it. */

    bool begun; /* The arcade says so, once everyone has chosen, */
    bool over;  /* and the game, once it has shown the end. */
};

struct hosted_game {
    struct scene *(*title)(struct services *services);

    /* The game playing itself, for the launcher to show with scene_embed. */
    struct scene *(*preview)(struct services *services);

    /* The same for one replay, again and again, in a smaller box. It copies the replay and opens it
     * in the background, and says there if it is bad. */
    struct scene *(*preview_replay)(struct services *services, const struct replay *replay);

    /* Optional: a bout of under a minute, for the cup to show with scene_embed. It borrows `bout`.
     */
    struct scene *(*open_bout)(struct services *services, uint64_t seed, struct game_bout *bout);

    /* How long a replay is, in a figure and a word. */
    void (*describe_length)(const struct replay_summary *summary, char *text, size_t capacity);

    /* These two return NULL, with an error, for a bad file. A replay that they show is not recorded
     * again. A drop passes one path. */
    struct scene *(*open_files)(struct services *services, const struct game_files *files,
                                struct error *error);
    struct scene *(*open_replay)(struct services *services, const struct replay *replay,
                                 struct error *error);

    /* Refuses a dropped file that is plainly not the game's, before any screen is given it. */
    bool (*check_drop)(const char *path, struct error *error);
    /* Whether a dropped folder plainly has files of the game's, whatever else is in it. */
    bool (*wants_folder)(const char *path);
    /* Where the user cannot reach the files: copies a drop into the data folder, and returns the
     * copy's path for the caller to free. NULL, with an error, if nothing is kept. */
    char *(*keep_drop)(struct services *services, const char *path, struct error *error);

    /* Checks that a replay plays as its summary says, then writes the trace unless that is NULL. */
    bool (*verify)(const struct replay *replay, FILE *trace, struct error *error);

    /* `ringside export`: the flag that picks a part of a replay, and that part as a clip (see
     * export/clip.h). Any other status than done comes with an error, and no clip. */
    const struct flag *part_flag;
    enum console_status (*open_clip)(const struct replay *replay,
                                     const struct clip_request *request, struct clip **clip,
                                     struct error *error);

    /* One line for the launcher to show where an action game has its record. */
    void (*describe_record)(struct services *services, char *text, size_t capacity);

    /* Once, at the start. It reads each of its settings, so that a bad one is reported then. */
    void (*start)(struct store *store);

    /* `ringside GAME PATH...`: its lines of the help, the flags that go with the paths, and a check
     * of both that touches no file. */
    const char *usage;
    const struct flag *flags;
    size_t flag_count;
    bool (*check_files)(const struct game_files *files, struct error *error);
};

/* A command that a game adds to `ringside`. It needs no window. */
struct game_command {
    const char *name;
    const char *usage; /* Its lines of the help. */
    /* Takes the words after its name. Any other status than done comes with an error. */
    enum console_status (*run)(char *const *words, size_t count, struct error *error);
};

/* How an action game takes packs of art that are dropped on the window. */
struct game_installer {
    /* Whether the file or folder is plainly meant as one, good or bad. It also gets any zip, and
     * any folder that no other game wants, in which there is a file that it has a limit for. */
    bool (*recognises)(const char *path);
    size_t (*limit)(const char *name, bool alone); /* See core/import/haul.h. */
    /* The screen that takes over the files, and adds what the user chooses to the data folder and
     * to the art. Other screens may be using that, so nothing in it may move or be freed. */
    struct scene *(*open)(struct services *services, struct view_art *art, struct haul *haul);
    /* Reads those in the data folder again, and adds them to the art in the same way. */
    void (*reload)(struct view_art *art, const struct store *store);
};

struct game {
    const char *id; /* On the command line, in replays, and as its section in settings.ini. */
    const char *title;
    const char *about; /* Up to 130 characters, for the launcher, in N_(). */

    /* Its settings that decide nothing. An action game has up to VIEW_MAX_OPTIONS, for its view;
     * those that decide a match are its simulation's. */
    const struct setting *options;
    size_t option_count;

    const struct game_command *command;     /* Optional. */
    const struct game_installer *installer; /* Optional, for a game with art. */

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

/* Whether the seat is a partner's with a side of its own, at right angles to its team's. Its player
 * presses up for SIM_LEFT, and down for SIM_RIGHT. */
bool game_is_upright(const struct game *game, int seat);

/* Where the seat plays, translated. */
const char *game_side(const struct game *game, int seat);

/* The list has one. */
const struct game *game_first_action(const struct game_list *games);

/* The game that a replay is of, or NULL with an error. */
const struct game *game_of_replay(const struct game_list *games, const struct replay *replay,
                                  struct error *error);

/* Checks that a replay of the game plays as it says, then writes the trace unless that is NULL. */
bool game_verify(const struct game *game, const struct replay *replay, FILE *trace,
                 struct error *error);

/* An action game's settings: its simulation's options first, and then its own. */
size_t game_setting_count(const struct game *game);
struct setting game_setting(const struct game *game, size_t index);

/* An action game's setup for singles, with the user's options. */
struct sim_setup game_setup(const struct game *game, struct store *store, uint64_t seed);

/* An action game's, or NULL. */
const struct asset *game_title_tune(const struct game *game);

/* An action game's characters and courts, loaded when first asked for. Never NULL. */
const struct view_art *game_art(struct services *services, const struct game *game);
void game_reload_art(struct services *services); /* Of each game that has an installer. */
void game_free_art(struct services *services);

/* Opens the game's installer on its art. */
struct scene *game_install(struct services *services, const struct game *game, struct haul *haul);

#endif
