/* Makes one sheet of a character that comes as a file for each animation, or for each frame. */
#ifndef GAMES_VOLLEYRING_PACKS_ADDING_COLLAGE_H
#define GAMES_VOLLEYRING_PACKS_ADDING_COLLAGE_H

#include "games/volleyring/packs/adding/finds.h"

/* Release it with volley_collage_free. It borrows the find. */
struct volley_collage *volley_collage_new(const struct volley_find *find);
void volley_collage_free(struct volley_collage *collage); /* Accepts NULL. */

/* The member whose picture it wants next, or NULL once it has enough. */
const struct volley_member *volley_collage_wants(const struct volley_collage *collage);

/* That member's picture, with its background clear. */
void volley_collage_take(struct volley_collage *collage, const struct canvas *picture);

/* Goes on without that member. False if it has no frame yet, and so cannot. */
bool volley_collage_skip(struct volley_collage *collage);

/* The caller releases it with canvas_free. */
struct canvas volley_collage_sheet(const struct volley_collage *collage,
                                   struct volley_layout *layout);

#endif
