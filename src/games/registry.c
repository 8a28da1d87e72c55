#include "games/registry.h"

#include "games/pong/game.h"

/* In the launcher's order. */
static const struct game *const games[] = {
    &pong_game,
};

const struct game_list registry_games = {games, COUNT_OF(games)};
