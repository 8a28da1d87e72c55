/* A match at the arcade, with who sits where and how it is shown. Play has it, and then the results
 * do. */
#ifndef CORE_SHELL_BOUT_H
#define CORE_SHELL_BOUT_H

#include "core/input/seats.h"
#include "core/shell/show.h"
#include "core/sim/match.h"
#include "core/store/replay_folder.h"

struct bout {
    struct host *host;
    const struct game *game;
    struct seats seats;
    struct match *match;
    struct show show;
    uint32_t inherited_ticks; /* Those of a replay that was taken over. */
    bool taken_over;
    const char *leave_label; /* Leaving goes back to the title, unless it began from a replay. */
    bool shelved;
    struct replay_file file;
    unsigned new_records; /* A set of RECORDS_BIT. */
};

struct bout *bout_new(struct host *host, const struct game *game, struct seats seats);

/* Goes on from a tick of a recording. Such a match sets no record. */
struct bout *bout_take_over(struct host *host, const struct game *game, struct seats seats,
                            const struct recording *past, uint32_t tick);

/* Puts the match in the replay folder, once, and enters its records. */
void bout_conclude(struct bout *bout);

/* Concludes it, and begins another with the same seats. */
void bout_restart(struct bout *bout);

/* Concludes it too, so that a match that is quit is not lost. */
void bout_free(struct bout *bout);

/* Whether R was pressed, in a game that restarts so, by someone who has not bound it to a move. */
bool bout_restart_key(const struct bout *bout, const struct input *input);

void bout_draw(const struct bout *bout, struct screen *screen);

#endif
