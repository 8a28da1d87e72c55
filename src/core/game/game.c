#include "core/game/game.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/sim/playback.h"

#include <stdlib.h>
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

const struct game *game_first_action(const struct game_list *games)
{
    const struct game *const *game = games->items;
    while ((*game)->action == NULL) {
        game++;
    }
    return *game;
}

const char *game_files_flag(const struct game_files *files, const char *name)
{
    for (size_t id = 0; files->flags != NULL && id < files->flags->count; id++) {
        if (strcmp(files->flags->table[id].name, name) == 0) {
            return files->flags->values[id];
        }
    }
    return NULL;
}

bool game_is_upright(const struct game *game, int seat)
{
    return seat >= SIM_TEAMS && game->action->sides[seat] != NULL;
}

const char *game_side(const struct game *game, int seat)
{
    return _(game->action->sides[game_is_upright(game, seat) ? seat : sim_team(seat)]);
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

static struct setting setting_of(const struct game *game, const struct sim_option *option)
{
    return (struct setting){
        .section = game->id,
        .key = option->key,
        .label = option->label,
        .choices = option->choices,
        .least = option->least,
        .count = option->most + 1,
        .fallback = option->fallback,
    };
}

size_t game_setting_count(const struct game *game)
{
    return game->action->sim->option_count + game->option_count;
}

struct setting game_setting(const struct game *game, size_t index)
{
    const struct sim *sim = game->action->sim;
    return index < sim->option_count ? setting_of(game, &sim->options[index])
                                     : game->options[index - sim->option_count];
}

struct sim_setup game_setup(const struct game *game, struct store *store, uint64_t seed)
{
    const struct sim *sim = game->action->sim;
    struct sim_setup setup = sim_default_setup(sim, seed);
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct setting setting = game_setting(game, i);
        struct sim_setup wanted = setup;
        wanted.options[i] = (uint8_t)settings_get(store, &setting);
        sim_choose_rules(sim, &wanted);
        struct error error;
        if (sim_check_setup(sim, &wanted, &error)) {
            setup = wanted;
        } else {
            settings_reject(store, &setting, _("a value that goes with the other options"));
        }
    }
    return setup;
}

const struct asset *game_title_tune(const struct game *game)
{
    const struct action_game *action = game->action;
    return action->title_tune != NULL ? asset_get(action->assets, action->title_tune) : NULL;
}

struct game_art {
    const struct view *view;
    struct view_art *art;
    struct game_art *next;
};

static struct view_art *load_art(struct services *services, const struct view *view)
{
    /* Art is cached by its loader, so that a game and its training share one copy. */
    for (const struct game_art *loaded = services->art; loaded != NULL; loaded = loaded->next) {
        if (loaded->view->load_art == view->load_art) {
            return loaded->art;
        }
    }
    struct game_art *loaded = memory_new(1, sizeof *loaded);
    *loaded = (struct game_art){view, view->load_art(services->store), services->art};
    services->art = loaded;
    return loaded->art;
}

const struct view_art *game_art(struct services *services, const struct game *game)
{
    static const struct view_art none = {0};
    const struct view *view = game->action->view;
    return view->load_art != NULL ? load_art(services, view) : &none;
}

struct scene *game_install(struct services *services, const struct game *game, struct haul *haul)
{
    return game->installer->open(services, load_art(services, game->action->view), haul);
}

void game_reload_art(struct services *services)
{
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        if (game->installer != NULL) {
            game->installer->reload(load_art(services, game->action->view), services->store);
        }
    }
}

void game_free_art(struct services *services)
{
    while (services->art != NULL) {
        struct game_art *loaded = services->art;
        services->art = loaded->next;
        loaded->view->free_art(loaded->art);
        free(loaded);
    }
}
