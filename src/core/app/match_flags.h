/* The flags with which a command sets up a match: --set, --record, and those that name a player. */
#ifndef CORE_APP_MATCH_FLAGS_H
#define CORE_APP_MATCH_FLAGS_H

#include "core/app/arguments.h"
#include "core/os/output.h"

struct match_flags_player {
    enum sim_player kind;
    int style;             /* See sim_bot. */
    const char *name;      /* A rival's, or else "". */
    const char *character; /* Likewise. */
    const char *path;      /* Of an outside player. */
};

/* Starts from the game's defaults, and applies each --set. */
bool match_flags_setup(const struct arguments *arguments, const struct game *game, int seat_count,
                       struct sim_setup *setup, struct error *error);

/* Reads the WHO of a flag, which must be there. */
bool match_flags_player(const struct arguments *arguments, const struct game *game,
                        const char *flag, struct match_flags_player *player, struct error *error);

/* Opens the file of --record, or whichever `path` a replay is to go to, heeding --force. */
struct output *match_flags_open_record(const struct arguments *arguments, const char *path,
                                       struct error *error);

bool match_flags_write_record(struct output *record, const struct replay *replay,
                              struct error *error);

#endif
