/* A joust in the arcade's replay container: both warriors whole, the rules, the charges and their
 * results. docs/developers/formats.md gives the layout. */
#ifndef GAMES_JOUST_ENGINE_REPLAY_H
#define GAMES_JOUST_ENGINE_REPLAY_H

#include "core/sim/replay.h"
#include "games/joust/engine/warrior.h"

#include <stdio.h>

#define JOUST_GAME_ID "joust"

/* Plays the match and fills the replay, with a date of 0. Release it with replay_free. */
void joust_replay_make(const struct warrior *left, const struct warrior *right,
                       const struct joust_plan *plan, struct replay *replay);

struct joust_replay {
    struct warrior *warriors[2];
    struct joust_plan plan;
    struct joust_result result;
};

/* Checks every field, and that the match plays as the body and the summary say. On success the
 * caller releases it with joust_replay_close. */
bool joust_replay_open(const struct replay *replay, struct joust_replay *joust,
                       struct error *error);
void joust_replay_close(struct joust_replay *joust);

/* Writes the table of `ringside verify --trace`: a row for the start, and one for each cycle. */
void joust_replay_trace(const struct joust_replay *joust, FILE *out);

#endif
