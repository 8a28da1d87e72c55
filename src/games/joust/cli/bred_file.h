/* The --out of breed and tune: what they write, and what that may replace. */
#ifndef GAMES_JOUST_CLI_BRED_FILE_H
#define GAMES_JOUST_CLI_BRED_FILE_H

#include "core/os/output.h"
#include "games/joust/cli/options.h"
#include "games/joust/engine/warrior.h"

/* The warrior that a search starts from, and the bytes of its file. Zeroed if there is none. */
struct bred_origin {
    struct warrior *warrior;
    struct buffer file;
};

/* Both commands replace a bred warrior that nobody has edited. tune also replaces what differs from
 * its input only in the counts, which is the input itself or an earlier tuning of it. */
struct output *bred_file_open(const struct options *options, const struct bred_origin *origin,
                              struct error *error);

/* The file for a warrior that the search found. The caller frees it. */
struct buffer bred_file_bytes(const struct options *options, const struct bred_origin *origin,
                              const struct warrior *found);

#endif
