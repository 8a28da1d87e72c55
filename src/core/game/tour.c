#include "core/game/tour.h"

#include "core/store/players.h"

#include <string.h>

struct stop_key {
    char text[64];
};

static struct stop_key key_of(const struct game_stop *stop)
{
    struct stop_key key;
    snprintf(key.text, sizeof key.text, "tour_%s", stop->id);
    return key;
}

static int32_t rungs_climbed(struct store *store, int player, const struct game *game)
{
    return players_number(store, player, game->id, "ladder");
}

bool tour_has_won(struct store *store, int player, const struct game *game,
                  const struct game_stop *stop)
{
    return players_number(store, player, game->id, key_of(stop).text) > 0 ||
           (stop->rung > 0 && stop->rung <= rungs_climbed(store, player, game));
}

void tour_save_win(struct store *store, int player, const struct game *game,
                   const struct game_stop *stop)
{
    players_raise_number(store, player, game->id, key_of(stop).text, 1);
}

bool tour_had_reached(struct store *store, int player, const struct game *game,
                      const struct game_stop *stop)
{
    return stop->rung > 0 && stop->rung - 1 <= rungs_climbed(store, player, game);
}

static bool anyone_has_won(struct store *store, const struct game *game,
                           const struct game_stop *stop)
{
    const struct player_list named = players_list(store);
    bool won = tour_has_won(store, PLAYERS_GUEST, game, stop);
    for (int i = 0; i < named.count && !won; i++) {
        won = tour_has_won(store, named.ids[i], game, stop);
    }
    return won;
}

bool tour_offers(struct store *store, const struct game *game, const struct view_choice *character)
{
    for (size_t i = 0; i < game->action->stop_count && character->rival != NULL; i++) {
        if (strcmp(game->action->stops[i].id, character->rival) == 0) {
            return anyone_has_won(store, game, &game->action->stops[i]);
        }
    }
    return true;
}
