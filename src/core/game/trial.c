#include "core/game/trial.h"

#include "core/base/hash.h"
#include "core/sim/scoring.h"
#include "core/sim/variants.h"
#include "core/store/players.h"

#include <string.h>

static size_t count_in(const struct game *game)
{
    return game->action != NULL && game->action->trials != NULL ? game->action->trials->count : 0;
}

int trial_count(const struct game_list *games)
{
    size_t count = 0;
    for (size_t i = 0; i < games->count; i++) {
        count += count_in(games->items[i]);
    }
    return (int)count;
}

struct trial_pick trial_at(const struct game_list *games, int number)
{
    const struct game *const *game = games->items;
    size_t index = (size_t)number;
    for (; index >= count_in(*game); game++) {
        index -= count_in(*game);
    }
    return (struct trial_pick){*game, (*game)->action->trials->at(index), index};
}

void trial_game_init(struct trial_game *trials, const struct game *game)
{
    const struct action_game *action = game->action;
    trials->view = *action->view;
    trials->view.draw = action->trials->draw;
    trials->action = (struct action_game){action->trials->sim, &trials->view, action->assets,
                                          .sides = {action->sides[0], action->sides[1]}};
    trials->game = *game;
    trials->game.action = &trials->action;
}

struct match *trial_match_new(const struct game_trials *trials, size_t index)
{
    static const enum sim_player players[SIM_TEAMS] = {SIM_PERSON, SIM_IDLE};
    struct sim_setup setup = sim_default_setup(trials->sim, 0);
    setup.options[0] = (uint8_t)index;
    return match_new(trials->sim, &setup, players);
}

struct sim_outcome trial_outcome(const struct game_trial *trial, struct trial_tally tally)
{
    const bool gold = trial_medal_for(trial, tally.count) == TRIAL_GOLD;
    const bool over = gold || tally.misses >= trial->lives;
    return (struct sim_outcome){over, (uint8_t)(over ? 2 - gold : 0),
                                .score = {tally.count, tally.misses}};
}

struct trial_tally trial_tally_of(struct sim_outcome outcome)
{
    return (struct trial_tally){outcome.score[0], outcome.score[1]};
}

struct sim_setup trial_setup(const struct game_trial *trial, const struct sim *sim)
{
    struct sim_setup setup =
        sim_default_setup(sim, hash_bytes(HASH_START, trial->id, strlen(trial->id)));
    variants_set(sim, &setup, trial->variants != NULL ? trial->variants : "");
    return setup;
}

void trial_set_comeback(const struct game_trial *trial, uint8_t *scoring)
{
    const int points = trial->marks[TRIAL_GOLD - 1];
    scoring[SCORING_POINTS] = (uint8_t)points;
    scoring[SCORING_HEAD_START] = (uint8_t)(points - trial->lives);
    scoring[SCORING_HEAD_START_FOR] = 1;
}

enum trial_medal trial_medal_for(const struct game_trial *trial, int count)
{
    enum trial_medal medal = TRIAL_NO_MEDAL;
    while (medal < TRIAL_GOLD && count >= trial->marks[medal]) {
        medal++;
    }
    return medal;
}

struct trial_keys {
    char medal[64];
    char count[64];
};

static struct trial_keys keys_of(const struct game_trial *trial)
{
    struct trial_keys keys;
    snprintf(keys.medal, sizeof keys.medal, "medal_%s", trial->id);
    snprintf(keys.count, sizeof keys.count, "trial_%s", trial->id);
    return keys;
}

struct trial_best trial_best_of(struct store *store, int player, const struct game *game,
                                const struct game_trial *trial)
{
    const struct trial_keys keys = keys_of(trial);
    return (struct trial_best){
        (enum trial_medal)int_min(players_number(store, player, game->id, keys.medal), TRIAL_GOLD),
        int_min(players_number(store, player, game->id, keys.count), trial->marks[TRIAL_GOLD - 1])};
}

void trial_save(struct store *store, int player, const struct game *game,
                const struct game_trial *trial, int count)
{
    const struct trial_keys keys = keys_of(trial);
    const enum trial_medal medal = trial_medal_for(trial, count);
    store_begin(store);
    players_raise_number(store, player, game->id, keys.count, count);
    if (medal != TRIAL_NO_MEDAL) {
        players_raise_number(store, player, game->id, keys.medal, (int32_t)medal);
    }
    store_commit_or_hold(store);
}
