/* Everything that the view keeps between ticks, and the pictures that are drawn from it. */
#ifndef GAMES_VOLLEYRING_VIEW_LOOKS_H
#define GAMES_VOLLEYRING_VIEW_LOOKS_H

#include "games/volleyring/view/bells.h"
#include "games/volleyring/view/cast.h"
#include "games/volleyring/view/sparks.h"

#define VOLLEY_LOGO_LETTERS "PUFINQTS"

/* What a seek forgets. All zero is a quiet court. */
struct volley_effects {
    struct volley_sparks sparks;
    struct volley_bells bells;
    bool spiked;     /* The ring is flying from a spike. */
    int shake;       /* Ticks left. */
    int celebration; /* Ticks since the match ended. */
};

struct volley_looks {
    struct volley_art art;
    struct volley_cast cast;
    struct sprite letters[sizeof VOLLEY_LOGO_LETTERS - 1];
    struct canvas harbour;
    int ticks;
    struct volley_effects effects;
};

/* A match. In court.c. */
void volley_court_draw(const struct volley_looks *looks, const struct volley_state *state,
                       bool calm, struct canvas *canvas);

/* The title picture. In splash.c. */
void volley_splash_load(struct volley_looks *looks);
void volley_splash_draw(const struct volley_looks *looks, int ticks, struct canvas *canvas);

#endif
