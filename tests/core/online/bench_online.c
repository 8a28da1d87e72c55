/* bench_online [MATCHES]: seeded matches over two simulated links, and the cost of rolling back.
 * The matches take turns among the action games, their speeds, singles and doubles, and the side on
 * which a computer plays a person who holds buttons at random. */
#include "core/base/number.h"
#include "core/online/ensemble.h"
#include "core/sim/rollback.h"
#include "games/registry.h"
#include "support/autoplay.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { IPV6_AND_UDP_HEADERS = 48, LONGEST_MATCH_SECONDS = 3600 };
enum { ROLLED_BACK = 12, ROLLBACKS = 20000, MOST_LAG = 8 };

struct trial {
    const char *name;
    struct simulated_conditions conditions;
    int drift_percent;
};

struct tally {
    int mismatches;
    int unended;
    int unlike;
    long frames;
    long stalls;
    double worst_stalls;
    int most_lag;
    double most_rate;
    double seconds;
};

struct meter {
    const struct ensemble *ensemble;
    int64_t second;
    size_t bytes[SIM_TEAMS]; /* Sent by each side in that second. */
    size_t most;
};

static bool count_bytes(void *context, const struct address *from, const struct address *to,
                        struct datagram *datagram)
{
    (void)to;
    struct meter *meter = context;
    const int64_t second = meter->ensemble->now / CLOCK_SECOND;
    if (second != meter->second) {
        *meter = (struct meter){.ensemble = meter->ensemble, .second = second, .most = meter->most};
    }
    size_t *bytes = &meter->bytes[from->bytes[3] - 1];
    *bytes += datagram->size + IPV6_AND_UDP_HEADERS;
    meter->most = *bytes > meter->most ? *bytes : meter->most;
    return true;
}

/* How many ticks late the match has what a person held. */
static int lag_of(const struct member *member, int seat)
{
    const struct recording *recording = member->runner->recording;
    for (uint32_t lag = 0; lag < MOST_LAG; lag++) {
        uint32_t tick = lag;
        while (tick < recording->ticks &&
               recording->inputs[tick][seat] == (uint8_t)member->pressed.data[tick - lag]) {
            tick++;
        }
        if (tick >= recording->ticks) {
            return (int)lag;
        }
    }
    return MOST_LAG;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static void play(const struct trial *trial, const struct game *game, int number, int variant,
                 struct tally *tally)
{
    struct ensemble *ensemble = ensemble_new(game->id, (uint64_t)number);
    struct meter meter = {.ensemble = ensemble};
    *ensemble->conditions = trial->conditions;
    ensemble->conditions->filter = count_bytes;
    ensemble->conditions->context = &meter;
    for (size_t i = 0; i < ensemble->sim->option_count; i++) {
        const struct sim_option *option = &ensemble->sim->options[i];
        if (strcmp(option->key, "speed") == 0) {
            ensemble->setup.options[i] = (uint8_t)(variant % (option->most + 1));
        }
    }
    const int person = variant % SIM_TEAMS;
    for (int team = 0; team < SIM_TEAMS; team++) {
        struct member *member = ensemble_add(ensemble, "", team == person ? SIM_PERSON : SIM_NORMAL,
                                             team * trial->drift_percent);
        member->options.unattended = true;
        member->options.side.players[1] = member->options.side.players[0];
        member->options.side.count = (uint8_t)(1 + variant / SIM_TEAMS % 2);
    }
    ensemble_host(ensemble, &ensemble->members[0]);
    ensemble_join(&ensemble->members[1], &ensemble->members[0].state->reach.code, false);
    bool ended = ensemble_finish(ensemble, LONGEST_MATCH_SECONDS);
    const double seconds = (double)ensemble->now / CLOCK_SECOND;
    for (int team = 0; team < SIM_TEAMS; team++) {
        const struct member *member = &ensemble->members[team];
        ended = ended && member->state->ending == ONLINE_FINISHED;
        tally->mismatches += member->state->ending == ONLINE_MISMATCH;
        tally->frames += member->frames;
        tally->stalls += member->stalls;
        tally->worst_stalls =
            larger(tally->worst_stalls, (double)member->stalls / (double)(member->frames + 1));
    }
    tally->most_rate = larger(tally->most_rate, (double)meter.most);
    tally->seconds += seconds;
    tally->unended += !ended;
    tally->unlike += !ensemble_same_replay(&ensemble->members[0], &ensemble->members[1]);
    if (ended) {
        tally->most_lag = int_max(tally->most_lag, lag_of(&ensemble->members[person], person));
    }
    ensemble_free(ensemble);
}

static double rollback_microseconds(const struct sim *sim)
{
    static const enum sim_player players[SIM_MAX_SEATS] = {SIM_HARD, SIM_HARD, SIM_HARD, SIM_HARD};
    static const uint8_t nothing[SIM_MAX_SEATS] = {0};
    struct sim_setup setup = sim_default_setup(sim, 1);
    setup.seat_count = sim->max_seats;
    sim_choose_rules(sim, &setup);
    struct match *match = match_new(sim, &setup, players);
    clock_t spent = 0;
    long count = 0;
    for (uint32_t tick = 100; tick <= 1000 && !match_over(match); tick += 100) {
        match_run(match, tick);
        struct rollback *rollback = rollback_new(match);
        for (int i = 0; i < ROLLED_BACK && rollback_can_step(rollback); i++) {
            rollback_step(rollback, nothing);
        }
        const clock_t start = clock();
        for (int i = 0; i < ROLLBACKS && rollback->tick > tick; i++, count++) {
            rollback_correct(rollback, tick, 1, i % 2 == 0 ? SIM_LEFT : SIM_RIGHT);
            rollback_confirm(rollback, tick);
        }
        spent += clock() - start;
        rollback_free(rollback);
    }
    match_free(match);
    return (double)spent * 1e6 / CLOCKS_PER_SEC / (double)count;
}

int main(int argc, char **argv)
{
    static const struct trial trials[] = {
        {"120 ms, 20 ms jitter, 5% loss", {60, 20, 5, 5, 5, NULL, NULL}, 0},
        {"300 ms, 20% loss, clocks 1% apart", {150, 20, 20, 5, 5, NULL, NULL}, 1},
    };
    uint64_t matches = 1000;
    struct error error;
    if (argc > 1 && !number_parse(argv[1], 1, 1000000, &matches, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    const struct game *games[8];
    int game_count = 0;
    for (size_t i = 0; i < registry_games.count && i < COUNT_OF(games); i++) {
        const struct game *game = registry_games.items[i];
        if (game->action != NULL) {
            games[game_count++] = game;
            printf("%s: rolling back %d ticks takes %.2f us\n", game->id, ROLLED_BACK,
                   rollback_microseconds(game->action->sim));
        }
    }
    int faults = 0;
    for (size_t i = 0; i < COUNT_OF(trials) && game_count > 0; i++) {
        struct tally tally = {0};
        for (int number = 0; number < (int)matches; number++) {
            play(&trials[i], games[number % game_count], number, number / game_count, &tally);
        }
        printf("%s: %d matches, %.1f hours\n"
               "  mismatches %d, unended %d, unlike replays %d\n"
               "  stalled %ld of %ld frames (%.4f%%), and in the worst match %.3f%%\n"
               "  local input at most %d ticks late; %.2f KB one way in the busiest second\n",
               trials[i].name, (int)matches, tally.seconds / 3600, tally.mismatches, tally.unended,
               tally.unlike, tally.stalls, tally.frames,
               100.0 * (double)tally.stalls / (double)tally.frames, 100 * tally.worst_stalls,
               tally.most_lag, tally.most_rate / 1000);
        faults += tally.mismatches + tally.unended + tally.unlike;
    }
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
