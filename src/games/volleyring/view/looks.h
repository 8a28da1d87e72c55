/* Everything that the view keeps between ticks, and the pictures that are drawn from it. */
#ifndef GAMES_VOLLEYRING_VIEW_LOOKS_H
#define GAMES_VOLLEYRING_VIEW_LOOKS_H

#include "games/volleyring/rules/rings.h"
#include "games/volleyring/view/bells.h"
#include "games/volleyring/view/cast.h"
#include "games/volleyring/view/flight.h"
#include "games/volleyring/view/scenery.h"
#include "games/volleyring/view/sparks.h"

enum { VOLLEY_FLASH_TIME = 5, VOLLEY_RIPPLE_TIME = 12, VOLLEY_NAME_TIME = 45 };

/* Something that is shown for a while, at a place. */
struct volley_moment {
    struct volley_point at;
    int left; /* Ticks. */
};

/* What a seek forgets. All zero is a quiet court. */
struct volley_effects {
    struct volley_sparks sparks;
    struct volley_bells bells;
    struct volley_trail trails[VOLLEY_MAX_RINGS];
    struct volley_moment flash;  /* Of a hard hit. */
    struct volley_moment ripple; /* Where the ring met a wall or the ceiling. */
    struct volley_moment naming; /* Of a shot. */
    enum volley_shot named_shot;
    enum volley_quality named_quality;
    enum volley_special named_special;
    bool skidding[SIM_MAX_SEATS];
    int shake;       /* Ticks left. */
    int celebration; /* Ticks since the match ended. */
};

/* What is worked out when it is first drawn, and kept. */
struct volley_cache {
    struct volley_scenery scenery;
    struct canvas logo;
};

struct volley_looks {
    const struct volley_catalogue *catalogue;
    struct volley_props props;
    struct volley_cache *cache;
    int ticks;
    struct volley_effects effects;
};

/* A match, with or without its scoreboard and banners. In court.c. */
void volley_court_draw(const struct volley_looks *looks, const struct volley_state *state,
                       const struct view_context *context, bool with_board, struct canvas *canvas);

/* The title picture. In splash.c. */
void volley_splash_draw(const struct volley_looks *looks, int ticks,
                        const struct view_context *context, struct canvas *canvas);

#endif
