#include "core/online/ensemble.h"

#include "core/base/memory.h"
#include "games/registry.h"

#include <stdlib.h>
#include <string.h>

enum { MASH_PERCENT = 12 };

struct ensemble *ensemble_on_link(struct simulated_link *link, const char *game, uint64_t seed)
{
    struct ensemble *ensemble = memory_new(1, sizeof *ensemble);
    ensemble->link = link;
    ensemble->borrows_link = true;
    ensemble->conditions = simulated_link_conditions(ensemble->link);
    ensemble->game = game;
    ensemble->sim = game_find(&registry_games, game)->action->sim;
    ensemble->setup = sim_default_setup(ensemble->sim, seed);
    return ensemble;
}

struct ensemble *ensemble_new(const char *game, uint64_t seed)
{
    struct ensemble *ensemble = ensemble_on_link(simulated_link_new(seed), game, seed);
    ensemble->borrows_link = false;
    return ensemble;
}

void ensemble_free(struct ensemble *ensemble)
{
    ensemble->conditions->filter = NULL;
    for (int i = 0; i < ensemble->count; i++) {
        online_free(ensemble->members[i].online);
        runner_free(ensemble->members[i].runner);
        buffer_free(&ensemble->members[i].pressed);
    }
    if (ensemble->relay != NULL) {
        relay_free(ensemble->relay);
        endpoint_close(ensemble->relay_endpoint);
    }
    if (!ensemble->borrows_link) {
        simulated_link_free(ensemble->link);
    }
    free(ensemble);
}

static void require(const void *opened, const struct error *error)
{
    if (opened == NULL) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

void ensemble_restart_relay(struct ensemble *ensemble)
{
    if (ensemble->relay != NULL) {
        relay_free(ensemble->relay);
    }
    ensemble->relay = relay_new(&(struct relay_options){.endpoint = ensemble->relay_endpoint,
                                                        .max_rooms = RELAY_DEFAULT_ROOMS,
                                                        .url = ensemble->relay_url,
                                                        .http_port = ENSEMBLE_HTTP_PORT});
}

void ensemble_start_relay(struct ensemble *ensemble)
{
    struct network *network = simulated_link_add_machine(ensemble->link, 0);
    struct error error;
    ensemble->relay_address = simulated_address(network);
    ensemble->relay_address.port = RELAY_DEFAULT_PORT;
    ensemble->relay_endpoint = network_open(network, &ensemble->relay_address, false, &error);
    require(ensemble->relay_endpoint, &error);
    ensemble_restart_relay(ensemble);
}

static const struct sim *find_sim(const void *member, const char *id)
{
    (void)id;
    return ((const struct member *)member)->sim;
}

struct member *ensemble_add(struct ensemble *ensemble, const char *name, enum sim_player kind,
                            int drift_percent)
{
    struct member *member = &ensemble->members[ensemble->count++];
    *member = (struct member){
        .options = {.network = simulated_link_add_machine(ensemble->link, drift_percent),
                    .side = {1, {online_player_make(kind, name, "")}},
                    .delay = ONLINE_AUTOMATIC_DELAY,
                    .find_sim = find_sim,
                    .games = member},
        .sim = ensemble->sim,
        .willing = true,
        .mashing = kind == SIM_PERSON,
        .least_pace = 1,
        .most_pace = 1,
        .rng = rng_make(ensemble->setup.seed, (uint32_t)(100 + ensemble->count)),
        .drift_percent = drift_percent,
    };
    if (ensemble->relay != NULL) {
        snprintf(member->options.relay, sizeof member->options.relay, "%s",
                 address_format(&ensemble->relay_address).text);
    }
    member->next_frame = ensemble->now + rng_range(&member->rng, 0, CLOCK_SECOND / SIM_TICK_RATE);
    return member;
}

void ensemble_host(struct ensemble *ensemble, struct member *member)
{
    struct error error;
    member->online =
        online_host(&member->options, ensemble->game, member->sim, &ensemble->setup, &error);
    require(member->online, &error);
    member->state = online_state(member->online);
}

void ensemble_join(struct member *member, const struct code *code, bool watching)
{
    struct error error;
    member->online = online_join(&member->options, code, watching, &error);
    require(member->online, &error);
    member->state = online_state(member->online);
}

struct member *ensemble_add_guest(struct ensemble *ensemble, const char *name, bool watching)
{
    struct member *member = ensemble_add(ensemble, name, SIM_EASY, 0);
    ensemble_join(member, &ensemble->members[0].state->reach.code, watching);
    return member;
}

static void count_events(struct member *member)
{
    const struct runner *runner = member->runner;
    for (size_t i = 0; i < runner->events->count; i++) {
        const struct sim_event *event = &runner->events->items[i];
        member->decisive_events += event->decisive;
        member->early_decisive_events += event->decisive && event->tick > runner->recording->ticks;
    }
}

static void step(struct member *member)
{
    struct runner *runner = member->runner;
    for (int seat = 0; seat < SIM_MAX_SEATS && member->mashing; seat++) {
        if (rng_chance(&member->rng, MASH_PERCENT)) {
            member->held[seat] = (uint8_t)(rng_next(&member->rng) >> 8) & runner->sim->buttons;
        }
    }
    const uint32_t before = runner->tick;
    const enum runner_step result = runner_advance(runner, member->held);
    if (result == RUNNER_STEPPED) {
        count_events(member);
    }
    if (runner->tick > before) {
        buffer_append(&member->pressed, &member->held[member->state->role != ONLINE_HOST], 1);
    }
    const struct online_state *state = member->state;
    if (state->count_in == 0 && !state->paused[0] && !state->paused[1] && !runner->over &&
        !runner->sim->outcome(runner->confirmed).over) {
        member->frames++;
        member->stalls += result == RUNNER_WAITING;
        member->least_pace = runner->pace < member->least_pace ? runner->pace : member->least_pace;
        member->most_pace = runner->pace > member->most_pace ? runner->pace : member->most_pace;
    }
}

static void run_frame(struct member *member)
{
    online_pump(member->online);
    const char *news = online_take_news(member->online);
    if (news != NULL) {
        snprintf(member->news, sizeof member->news, "%s", news);
    }
    struct runner *fresh = online_take_runner(member->online);
    if (fresh != NULL) {
        runner_free(member->runner);
        member->runner = fresh;
        member->rounds++;
    }
    const struct runner *runner = member->runner;
    if (runner == NULL) {
        if (member->willing) {
            online_set_ready(member->online, true);
        }
        return;
    }
    member->owed += runner->pace * sim_tick_rate(runner->sim, &runner->recording->setup) / 60;
    while (member->owed > 0) {
        member->owed -= 1;
        step(member);
    }
}

static void move_to(struct ensemble *ensemble, int64_t time)
{
    if (!ensemble->borrows_link) {
        simulated_link_advance(ensemble->link, time - ensemble->now);
    }
    ensemble->now = time;
    if (ensemble->relay != NULL) {
        relay_update(ensemble->relay);
    }
}

void ensemble_run(struct ensemble *ensemble, int milliseconds)
{
    const int64_t end = ensemble->now + milliseconds * CLOCK_MILLISECOND;
    while (ensemble->count > 0) {
        struct member *first = &ensemble->members[0];
        for (int i = 1; i < ensemble->count; i++) {
            first =
                ensemble->members[i].next_frame < first->next_frame ? &ensemble->members[i] : first;
        }
        if (first->next_frame > end) {
            break;
        }
        move_to(ensemble, first->next_frame);
        first->next_frame += CLOCK_SECOND * 100 / (100 + first->drift_percent) / SIM_TICK_RATE;
        if (first->online != NULL && !first->frozen) {
            run_frame(first);
        }
    }
    move_to(ensemble, end);
}

bool ensemble_finish(struct ensemble *ensemble, int limit_seconds)
{
    for (int second = 0; second < limit_seconds; second++) {
        ensemble_run(ensemble, 1000);
        bool finished = true;
        for (int i = 0; i < ensemble->count; i++) {
            const struct member *member = &ensemble->members[i];
            finished = finished && (member->online == NULL || member->state->settled ||
                                    member->state->phase == ONLINE_CLOSED);
        }
        if (finished) {
            return true;
        }
    }
    return false;
}

struct buffer ensemble_replay(const struct member *member)
{
    const struct runner *runner = member->runner;
    struct replay replay = recording_encode(runner->recording, runner->sim, runner->confirmed,
                                            member->state->terms.game);
    struct buffer bytes = {0};
    replay_encode(&replay, &bytes);
    replay_free(&replay);
    return bytes;
}

bool ensemble_same_replay(const struct member *a, const struct member *b)
{
    if (a->runner == NULL || b->runner == NULL) {
        return false;
    }
    struct buffer first = ensemble_replay(a);
    struct buffer second = ensemble_replay(b);
    const bool same = first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}
