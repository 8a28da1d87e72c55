#include "core/scene/game.h"

#include "core/scene/theme.h"
#include "core/sim/playback.h"

#include <string.h>

const struct game *game_find(const struct game_list *games, const char *id)
{
    for (size_t i = 0; i < games->count; i++) {
        if (strcmp(games->items[i]->id, id) == 0) {
            return games->items[i];
        }
    }
    return NULL;
}

const struct game *game_of_replay(const struct game_list *games, const struct replay *replay,
                                  struct error *error)
{
    const struct game *game = game_find(games, replay->summary.game);
    if (game == NULL) {
        error_format(error, "the replay is of '%s', a game that only a newer Ringside can have",
                     replay->summary.game);
    }
    return game;
}

bool game_verify(const struct game *game, const struct replay *replay, FILE *trace,
                 struct error *error)
{
    if (game->hosted != NULL) {
        return game->hosted->verify(replay, trace, error);
    }
    struct playback *playback = playback_open(game->action->sim, replay, error);
    if (playback == NULL) {
        return false;
    }
    if (trace != NULL) {
        playback_trace(playback, trace);
    }
    playback_free(playback);
    return true;
}

uint32_t game_seat_colour(const struct game *game, int seat)
{
    const bool own = game != NULL && game->action != NULL && game->action->seat_colour != NULL;
    return own ? game->action->seat_colour(seat) : theme_side_colour(seat);
}

struct sim_setup game_setup(const struct game *game, struct store *store, uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    struct sim_setup setup = {.rules_version = sim->rules_version, .seed = seed};
    for (size_t i = 0; i < game->option_count; i++) {
        const struct setting *option = &game->options[i];
        if (sim->option_choices[i] != 0) {
            setup.options[i] =
                (uint8_t)(store != NULL ? settings_get(store, option) : option->fallback);
        }
    }
    return setup;
}
