/* Every pack that players can choose from: the game's own, and then those in the data folder. */
#ifndef GAMES_VOLLEYRING_PACKS_CATALOGUE_H
#define GAMES_VOLLEYRING_PACKS_CATALOGUE_H

#include "core/game/view.h"
#include "games/volleyring/packs/pack.h"

#define VOLLEY_PACKS_FOLDER "packs"

enum {
    VOLLEY_MAX_USER_PACKS = 64,
    VOLLEY_MAX_PACKS = VOLLEY_BUNDLED_PACKS + VOLLEY_MAX_USER_PACKS
};

struct volley_catalogue {
    struct view_art art;
    struct volley_planes *ring; /* For when no pack in play has its own. */
    struct volley_pack **packs; /* With those since replaced, which a view may still point to. */
    size_t pack_count;
    size_t pack_capacity;
    /* The art's lists, and the pack that each entry is from. */
    struct view_choice characters[VOLLEY_MAX_PACKS];
    struct view_choice courts[VOLLEY_MAX_PACKS];
    const struct volley_pack *character_packs[VOLLEY_MAX_PACKS];
    const struct volley_pack *court_packs[VOLLEY_MAX_PACKS];
};

/* A pack that cannot be used is named in a warning to the store, which may be NULL, and skipped. */
struct view_art *volley_catalogue_load(struct store *store);
void volley_catalogue_reload(struct view_art *art, const struct store *store);
void volley_catalogue_free(struct view_art *art);

/* Takes over a pack for which there is room. Its character and its court take the places of those
 * with its id, or else new ones. No other place changes, so screens may be using the art. */
bool volley_catalogue_has_room(const struct view_art *art, const char *id);
void volley_catalogue_add(struct view_art *art, struct volley_pack loaded);

static inline const struct volley_catalogue *volley_catalogue_of(const struct view_art *art)
{
    return (const struct volley_catalogue *)art;
}

/* The court's ring, or else that of the first player who has one, or else the game's. */
const struct volley_planes *volley_catalogue_ring(const struct volley_catalogue *catalogue,
                                                  const struct view_context *context);

#endif
