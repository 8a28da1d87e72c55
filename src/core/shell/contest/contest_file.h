/* A contest's section of tournaments.ini. Call these within a transaction. */
#ifndef CORE_SHELL_CONTEST_CONTEST_FILE_H
#define CORE_SHELL_CONTEST_CONTEST_FILE_H

#include "core/shell/contest/contest.h"

/* With no game, the cup. False if there is none. One that cannot be read is put by in a file of its
 * own, with a warning. */
bool contest_file_read(struct store *store, const struct game *game, struct contest *contest);

/* The rest of the transaction depends on all that the section says. */
void contest_file_expect(struct store *store, const struct game *game);

void contest_file_write(struct store *store, const struct contest *contest);
void contest_file_clear(struct store *store, const struct game *game);

#endif
