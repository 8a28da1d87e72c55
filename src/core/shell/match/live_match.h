/* A match that people are playing: its runner, who sits where, and how it is shown. When it ends,
 * or is given up, it saves its replay and enters its records. */
#ifndef CORE_SHELL_MATCH_LIVE_MATCH_H
#define CORE_SHELL_MATCH_LIVE_MATCH_H

#include "core/shell/match/match_view.h"
#include "core/shell/match/plan.h"
#include "core/sim/playback.h"
#include "core/store/replay_folder.h"

struct match_result {
    struct sim_outcome outcome;
    uint32_t ticks;
    const struct replay_file *replay;
    const struct replay_file
        *earlier_win; /* Of one name over the other; NULL if it did not count. */
};

/* A match that is part of something larger. It has no rematch. */
struct match_fixture {
    /* Called within the transaction that saves the match, and not at all if it has no winner. */
    void (*decided)(void *context, const struct match_result *result);
    void *context;
    bool until_won; /* If the first team loses it has a rematch after all, which counts. */
    /* Optional: may change the plan before each of its matches. */
    void (*replan)(const void *context, struct match_plan *plan);
    /* Optional: a few words for the results, under the verdict. */
    void (*add_remark)(const void *context, struct ui *ui);
};

/* What the owner of a match adds to its screens. Each is optional. */
struct match_extras {
    /* A few words, on a plate that is clear of the court. */
    void (*add_badge)(void *context, struct ui *ui);
    /* Over the middle of the court, or under the verdict in the results: see live_page_add_banner.
     */
    void (*add_banner)(const void *context, struct ui *ui);
    /* Whether this tick's input asks to begin again, with no question. */
    bool (*retries)(const void *context, const struct input *input);
    void *context;
};

struct live_match {
    struct services *services;
    struct match_plan plan;
    struct match_fixture fixture; /* Zero unless it is one. */
    struct match_extras extras;
    struct runner *runner;
    struct match_view view;
    uint32_t inherited_ticks; /* Those of a replay that was taken over. */
    bool taken_over;
    bool online; /* It sets no record, cannot be restarted, and does its own counting in. */

    /* Once it is concluded: */
    struct playback *playback; /* NULL if not one tick was played. */
    struct figures figures;
    struct replay_file file;
    unsigned new_records; /* A set of RECORDS_BIT. */
};

/* Over a runner of any kind, which it takes. */
struct live_match *live_match_with(struct services *services, const struct match_plan *plan,
                                   struct runner *runner);

/* On the next of the services' seeds. */
struct live_match *live_match_new(struct services *services, const struct match_plan *plan);

/* Goes on from a tick of a recording. Such a match sets no record. A rival whose seat stays with
 * the computer is the same rival. */
struct live_match *live_match_take_over(struct services *services, const struct game *game,
                                        struct seats seats, const struct recording *past,
                                        uint32_t tick);

/* Saves the replay, the records, the players' tally and the fixture's result: together, and once.
 */
void live_match_conclude(struct live_match *live);

/* Concludes it too, so that a match that is quit is not lost. Accepts NULL. */
void live_match_free(struct live_match *live);

/* Whether the game's restart key was pressed, and is not bound to a move. */
bool live_match_restart_key(const struct live_match *live, const struct input *input);

/* See match_extras. */
bool live_match_retries(const struct live_match *live, const struct input *input);

/* What a seat's player is called: see lineup_name. */
const char *live_match_name(const struct live_match *live, int seat);

#endif
