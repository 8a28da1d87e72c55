/* Writes one text's draft in the background, since a durable write can outlast a frame.
 *
 * That write needs no transaction: it replaces one whole file, which nothing else writes. */
#ifndef GAMES_JOUST_LIBRARY_AUTOSAVE_H
#define GAMES_JOUST_LIBRARY_AUTOSAVE_H

#include "games/joust/library/draft.h"

struct autosave;

struct autosave *autosave_new(struct store *store);

/* Finishes the write in hand, and leaves the draft on disk. */
void autosave_free(struct autosave *autosave);

/* For a new autosave: makes the draft its own, by moving it. Read it only afterwards, from
 * autosave_path, since its writer may still be at work. False if it stays where it is. */
bool autosave_take_over(struct autosave *autosave, const struct draft_entry *entry);

/* Whether it is free for another write. With `wait`, it soon will be. */
bool autosave_ready(struct autosave *autosave, bool wait);

/* For an autosave that is ready: starts to write a copy of the draft, or with NULL removes it. */
void autosave_write(struct autosave *autosave, const struct draft *draft);

/* Where the last write that ended put the draft, or NULL. */
const char *autosave_path(const struct autosave *autosave);

/* Whether the last write that ended found no home that could be written. */
bool autosave_failed(const struct autosave *autosave);

#endif
