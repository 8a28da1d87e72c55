/* The tour for one player: every game's stops in order, and how far they have come. */
#ifndef CORE_SHELL_TOUR_ROUTE_H
#define CORE_SHELL_TOUR_ROUTE_H

#include "core/game/tour.h"
#include "core/shell/match/portrait.h"
#include "core/shell/tour/coast.h"
#include "core/shell/tour/stamp.h"

struct route_stop {
    const struct game *game;
    const struct game_stop *stop;
    bool won;
};

struct route {
    struct route_stop stops[COAST_BERTHS];
    int count;
    int won;
    int reach; /* The last stop that is open. All before it are. */
    int next;  /* Where to go on: there, or once that is won, the first that is not. */
};

/* With nothing won. */
struct route route_of_games(const struct game_list *games);

/* The player is one of players.h. */
struct route route_make(const struct game_list *games, struct store *store, int player);

bool route_is_doubles(const struct route_stop *at);

/* Who the computer is in a seat of a stop's match, from seat 1. NULL past the last. */
const struct game_rival *route_rival(const struct route_stop *at, int seat);

/* Turns a plan of the stop's game into its match, with rivals in every seat but the first. */
void route_set_match(const struct route_stop *at, struct match_plan *plan);

/* The player's, after that many losses. From the second, each adds a point, until two are
 * left to win. */
int route_head_start(const struct route_stop *at, int losses);
void route_set_head_start(const struct route_stop *at, int losses, struct match_plan *plan);

/* Whether the match after those losses is one more: only if a point was won in it, so that nothing
 * is gained by putting the pad down. */
bool route_counts_loss(const struct route_stop *at, int losses, struct sim_outcome outcome);

struct stamp route_landmark(const struct route_stop *at);

struct portrait_subject route_face(struct services *services, const struct game *game,
                                   const struct game_rival *rival);

/* These are translated, and last as ui_format's strings do. "Tuffet and Lofty"; "Pong to 5", with
 * any head start and variants; and how to win. */
const char *route_rivals_text(struct ui *ui, const struct route_stop *at);
const char *route_terms_text(struct ui *ui, const struct route_stop *at);
const char *route_hint_text(const struct route_stop *at);

#endif
