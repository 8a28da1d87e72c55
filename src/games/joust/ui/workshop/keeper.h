/* Writes one document's draft in the background, since a durable write can outlast a frame. */
#ifndef GAMES_JOUST_UI_WORKSHOP_KEEPER_H
#define GAMES_JOUST_UI_WORKSHOP_KEEPER_H

#include "games/joust/ui/workshop/draft.h"

struct keeper;

struct keeper *keeper_new(struct store *store);

/* Finishes the write in hand, and leaves the draft on disk. */
void keeper_free(struct keeper *keeper);

/* Whether it is free for another write. With `wait`, it soon will be. */
bool keeper_ready(struct keeper *keeper, bool wait);

/* For a keeper that is ready: starts to write a copy of the draft, or with NULL removes it. */
void keeper_keep(struct keeper *keeper, const struct draft *draft);

/* Where the last write that ended put the draft, or NULL. */
const char *keeper_path(const struct keeper *keeper);

/* Whether the last write that ended found no home that could be written. */
bool keeper_failed(const struct keeper *keeper);

#endif
