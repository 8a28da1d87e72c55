/* The tour's length and its steps: `bench_tour [MINUTES [WALKS]]`. A learner walks it, and tries
 * each stop until it is won. The learner is each game's model that reads its opponent. It begins as
 * slow and unsure as a newcomer, and improves evenly, to be the model itself after that many
 * minutes. */
#include "arcade/alone/proofs.h"
#include "core/shell/tour/route.h"
#include "core/sim/match.h"
#include "games/pong/model.h"
#include "games/registry.h"
#include "games/volleyring/population.h"
#include "games/volleyring/training/coach.h"

#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60 * SIM_TICK_RATE, USUAL_MINUTES = 45, USUAL_WALKS = 100, MOST_WALKS = 1000 };

/* What is allowed for the screens round each match, and for the map and the meetings at a stop. */
enum { MATCH_TICKS = 12 * SIM_TICK_RATE, STOP_TICKS = 15 * SIM_TICK_RATE };

enum { MOST_TRIES = 50, BLIND_PLAYERS = 200 };

struct walk {
    int64_t ticks;
    int64_t learning_ticks;
    uint64_t seed;
};

static int between(int from, int to, int percent)
{
    return from + ((to - from) * percent + int_sign(to - from) * 50) / 100;
}

static void play_pong(struct match *match, int skill)
{
    const struct pong_model_errors first = pong_model_newcomer.errors;
    const struct pong_model_errors last = pong_model_usual_errors;
    const struct pong_model model = pong_model_reader((struct pong_model_errors){
        between(first.reaction, last.reaction, skill), between(first.columns, last.columns, skill),
        between(first.growth, last.growth, skill)});
    struct pong_model_player player = {&model, .rng = match->bots[0].rng};
    while (!match_over(match)) {
        match_step(match, (const uint8_t[SIM_MAX_SEATS]){pong_model_play(&player, match->state)});
    }
}

/* The model was bred on the usual court. Like anyone, this one jumps sooner in low gravity, and
 * allows for its slide on ice. With two rings it lobs, as that stop's hint says. */
static void play_volleyring(struct match *match, int skill)
{
    static const enum habit_number heights[] = {HABIT_FIRST_HEIGHT, HABIT_SECOND_HEIGHT,
                                                HABIT_ATTACK_HEIGHT};
    static const enum habit_number leads[] = {HABIT_FIRST_LEAD, HABIT_SECOND_LEAD,
                                              HABIT_ATTACK_LEAD};
    const struct volley_tuning *usual =
        volley_tuning_of(&(struct volley_state){.rules_version = VOLLEY_RULES_VERSION});
    const struct volley_state *court = match->state;
    const struct volley_tuning *tuning = volley_tuning_of(court);
    struct habit habit = population_pupil(court->variants.two_rings ? ADVICE_LOB : ADVICE_READ,
                                          between(HABIT_MOST_RUST, 0, skill));
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        habit.numbers[heights[i]] -= tuning->jump_height - usual->jump_height;
        habit.numbers[leads[i]] = habit.numbers[leads[i]] * tuning->jump_time / usual->jump_time;
    }
    struct habit_player player = {&habit, .rng = match->bots[0].rng};
    while (!match_over(match)) {
        struct volley_state felt = *court;
        felt.players[0].x += training_coach_slide(&felt.players[0], tuning);
        match_step(match, (const uint8_t[SIM_MAX_SEATS]){habit_input(&player, &felt)});
    }
}

static struct match *match_at(const struct route_stop *at, int losses, uint64_t seed)
{
    const struct sim *sim = at->game->action->sim;
    struct match_plan plan = {.game = at->game, .setup = sim_default_setup(sim, seed)};
    enum sim_player players[SIM_MAX_SEATS];
    route_set_match(at, &plan);
    route_set_head_start(at, losses, &plan);
    seats_players(plan.seats, players);
    struct match *match = match_new(sim, &plan.setup, players);
    for (int seat = 0; seat < plan.seats.count; seat++) {
        match->bots[seat].style = plan.styles[seat];
    }
    return match;
}

static struct sim_outcome try_once(const struct route_stop *at, int losses, struct walk *walk)
{
    struct match *match = match_at(at, losses, walk->seed++);
    const int skill = int_min(100, (int)(100 * walk->ticks / walk->learning_ticks));
    (strcmp(at->game->id, "pong") == 0 ? play_pong : play_volleyring)(match, skill);
    const struct sim_outcome outcome = match->sim->outcome(match->state);
    walk->ticks += match->recording.ticks + MATCH_TICKS;
    match_free(match);
    return outcome;
}

/* Returns how many it takes. */
static int try_until_won(const struct route_stop *at, struct walk *walk)
{
    int losses = 0;
    for (int tries = 1;; tries++) {
        const struct sim_outcome outcome = try_once(at, losses, walk);
        if (outcome.winner == 1 || tries == MOST_TRIES) {
            return tries;
        }
        losses += route_counts_loss(at, losses, outcome);
    }
}

/* With the greatest head start that losses give. */
static double blind_percent(const struct route_stop *at)
{
    int wins = 0;
    for (int player = 0; player < BLIND_PLAYERS; player++) {
        struct match *match = match_at(at, MOST_TRIES, (uint64_t)player);
        proof_play_blind(match, player);
        wins += match->sim->outcome(match->state).winner == 1;
        match_free(match);
    }
    return 100.0 * wins / BLIND_PLAYERS;
}

static double minutes_of(int64_t ticks)
{
    return (double)ticks / MINUTE;
}

static int by_time(const void *a, const void *b)
{
    return int_sign((int)(((const struct walk *)a)->ticks - ((const struct walk *)b)->ticks));
}

static void visit(const struct route_stop *at, struct walk *walks, int count)
{
    int first_time = 0;
    int all_tries = 0;
    int most = 0;
    int64_t ticks = 0;
    for (int i = 0; i < count; i++) {
        const int tries = try_until_won(at, &walks[i]);
        walks[i].ticks += STOP_TICKS;
        first_time += tries == 1;
        all_tries += tries;
        most = int_max(most, tries);
        ticks += walks[i].ticks;
    }
    printf("| `%s` | %d%% | %.1f | %d | %.1f | %.0f%% |\n", at->stop->id, 100 * first_time / count,
           (double)all_tries / count, most, minutes_of(ticks) / count, blind_percent(at));
}

int main(int argc, char **argv)
{
    static struct walk walks[MOST_WALKS];
    const int minutes = argc > 1 ? int_max(1, (int)strtol(argv[1], NULL, 10)) : USUAL_MINUTES;
    const int count =
        argc > 2 ? int_clamp((int)strtol(argv[2], NULL, 10), 1, MOST_WALKS) : USUAL_WALKS;
    const struct route route = route_of_games(&registry_games);
    for (int i = 0; i < count; i++) {
        walks[i] =
            (struct walk){0, (int64_t)minutes * MINUTE, (uint64_t)i * COAST_BERTHS * MOST_TRIES};
    }
    puts("| Stop | Won at once | Tries | Most | Minutes so far | Blind wins "
         "|\n|---|--:|--:|--:|--:|--:|");
    for (int stop = 0; stop < route.count; stop++) {
        visit(&route.stops[stop], walks, count);
    }
    qsort(walks, (size_t)count, sizeof *walks, by_time);
    printf("\nThe median walk takes %.0f minutes, and eight in ten take %.0f to %.0f.\n",
           minutes_of(walks[count / 2].ticks), minutes_of(walks[count / 10].ticks),
           minutes_of(walks[count - 1 - count / 10].ticks));
    return 0;
}
