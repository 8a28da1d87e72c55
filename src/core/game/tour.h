/* What a game gives the tour, and what each player has won there. */
#ifndef CORE_GAME_TOUR_H
#define CORE_GAME_TOUR_H

#include "core/game/game.h"

/* One match on the tour. Its texts are in N_(). */
struct game_stop {
    const char *id;    /* Stored, so it never changes. Against one rival it is that rival's id. */
    const char *place; /* Up to 16 characters. Its landmark is under its id in landmarks.txt. */
    int berth;         /* Its place on the chart, from 0, which orders the stops of every game. */
    int points;
    int head_start; /* The player's. */
    int rung;       /* From 1, for a rival of the ladder, whose progress was stored as a count. */

    /* For doubles, on the first rival's court: */
    const char *rivals[2];
    const char *partner;  /* A rival too, unless a friend takes that seat. */
    const char *variants; /* See variants.h. */
    const char *hint;     /* In place of a rival's: up to 120 characters. */
    const char *greeting; /* The first rival's lines, in place of its own. */
    const char *excuse;
};

/* The player is one of players.h. */
bool tour_has_won(struct store *store, int player, const struct game *game,
                  const struct game_stop *stop);
void tour_save_win(struct store *store, int player, const struct game *game,
                   const struct game_stop *stop);

/* Whether the player had got as far as this stop on the ladder. */
bool tour_had_reached(struct store *store, int player, const struct game *game,
                      const struct game_stop *stop);

/* Whether a character may be chosen. A rival's may, by everyone who plays here, once any of them
 * has beaten it: friends who come round have played no tour. */
bool tour_offers(struct store *store, const struct game *game, const struct view_choice *character);

#endif
