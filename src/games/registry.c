#include "games/registry.h"

#include "games/joust/game.h"
#include "games/pong/game.h"
#include "games/volleyring/game.h"

/* In the launcher's order. */
static const struct game *const games[] = {
    &volleyring_game,
    &pong_game,
    &joust_game,
};

const struct game_list registry_games = {games, COUNT_OF(games)};
