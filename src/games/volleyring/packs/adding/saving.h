/* Keeps a draft in the data folder, in one transaction, and adds it to the catalogue. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_SAVING_H
#define GAMES_VOLLEYRING_PACKS_ADDING_SAVING_H

#include "games/volleyring/packs/adding/draft.h"
#include "games/volleyring/packs/catalogue.h"

/* Whether it would take the place of a pack that the art has. Only a pack that keeps its name does:
 * anything else gets a number if its name is taken. */
bool volley_saving_replaces(const struct volley_draft *draft, const struct view_art *art);

/* The draft, which is of that haul, belongs to the job until volley_saving_end. */
struct volley_saving *volley_saving_start(struct store *store, struct volley_draft *draft,
                                          const struct haul *haul);
struct job *volley_saving_job(const struct volley_saving *saving);

/* Waits for it, and frees it. The report gets lines for the user, of success or of failure. */
bool volley_saving_end(struct volley_saving *saving, struct view_art *art, struct buffer *report);

#endif
