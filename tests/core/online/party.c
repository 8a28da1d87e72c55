#include "core/online/party.h"

#include "core/base/memory.h"
#include "games/registry.h"

#include <stdlib.h>
#include <string.h>

enum { MASH_PERCENT = 12 };

struct party *party_on_link(struct simulated_link *link, const char *game, uint64_t seed)
{
    struct party *party = memory_new(1, sizeof *party);
    party->link = link;
    party->borrows_link = true;
    party->conditions = simulated_link_conditions(party->link);
    party->game = game;
    party->sim = game_find(&registry_games, game)->action->sim;
    party->setup = sim_default_setup(party->sim, seed);
    return party;
}

struct party *party_new(const char *game, uint64_t seed)
{
    struct party *party = party_on_link(simulated_link_new(seed), game, seed);
    party->borrows_link = false;
    return party;
}

void party_free(struct party *party)
{
    party->conditions->filter = NULL;
    for (int i = 0; i < party->count; i++) {
        online_free(party->members[i].online);
        runner_free(party->members[i].runner);
        buffer_free(&party->members[i].pressed);
    }
    if (party->relay != NULL) {
        relay_free(party->relay);
        endpoint_close(party->relay_endpoint);
    }
    if (!party->borrows_link) {
        simulated_link_free(party->link);
    }
    free(party);
}

static void require(const void *opened, const struct error *error)
{
    if (opened == NULL) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

void party_start_relay(struct party *party)
{
    struct network *network = simulated_link_add_machine(party->link, 0);
    struct error error;
    party->relay_address = network_own_address(network, ADDRESS_NONE);
    party->relay_address.port = RELAY_DEFAULT_PORT;
    party->relay_endpoint = network_open(network, &party->relay_address, false, &error);
    require(party->relay_endpoint, &error);
    party->relay = relay_new(party->relay_endpoint, RELAY_DEFAULT_ROOMS);
}

static const struct sim *find_sim(const void *member, const char *id)
{
    (void)id;
    return ((const struct member *)member)->sim;
}

struct member *party_add(struct party *party, const char *name, enum sim_player kind,
                         int drift_percent)
{
    struct member *member = &party->members[party->count++];
    *member = (struct member){
        .options = {.network = simulated_link_add_machine(party->link, drift_percent),
                    .relay = party->relay_address,
                    .side = {1, {online_player_make(kind, name, "")}},
                    .delay = ONLINE_AUTOMATIC_DELAY,
                    .find_sim = find_sim,
                    .games = member},
        .sim = party->sim,
        .willing = true,
        .mashing = kind == SIM_PERSON,
        .least_pace = 1,
        .most_pace = 1,
        .rng = rng_make(party->setup.seed, (uint32_t)(100 + party->count)),
        .drift_percent = drift_percent,
    };
    member->next_frame = party->now + rng_range(&member->rng, 0, CLOCK_SECOND / SIM_TICK_RATE);
    return member;
}

void party_host(struct party *party, struct member *member)
{
    struct error error;
    member->online = online_host(&member->options, party->game, member->sim, &party->setup, &error);
    require(member->online, &error);
    member->state = online_state(member->online);
}

void party_join(struct member *member, const struct code *code, bool watching)
{
    struct error error;
    member->online = online_join(&member->options, code, watching, &error);
    require(member->online, &error);
    member->state = online_state(member->online);
}

struct member *party_add_guest(struct party *party, const char *name, bool watching)
{
    struct member *member = party_add(party, name, SIM_EASY, 0);
    party_join(member, &party->members[0].state->code, watching);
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

static void move_to(struct party *party, int64_t time)
{
    if (!party->borrows_link) {
        simulated_link_advance(party->link, time - party->now);
    }
    party->now = time;
    if (party->relay != NULL) {
        relay_update(party->relay);
    }
}

void party_run(struct party *party, int milliseconds)
{
    const int64_t end = party->now + milliseconds * CLOCK_MILLISECOND;
    while (party->count > 0) {
        struct member *first = &party->members[0];
        for (int i = 1; i < party->count; i++) {
            first = party->members[i].next_frame < first->next_frame ? &party->members[i] : first;
        }
        if (first->next_frame > end) {
            break;
        }
        move_to(party, first->next_frame);
        first->next_frame += CLOCK_SECOND * 100 / (100 + first->drift_percent) / SIM_TICK_RATE;
        if (first->online != NULL) {
            run_frame(first);
        }
    }
    move_to(party, end);
}

bool party_finish(struct party *party, int limit_seconds)
{
    for (int second = 0; second < limit_seconds; second++) {
        party_run(party, 1000);
        bool finished = true;
        for (int i = 0; i < party->count; i++) {
            const struct member *member = &party->members[i];
            finished = finished && (member->online == NULL || member->state->settled ||
                                    member->state->phase == ONLINE_CLOSED);
        }
        if (finished) {
            return true;
        }
    }
    return false;
}

struct buffer party_replay(const struct member *member)
{
    const struct runner *runner = member->runner;
    struct replay replay = recording_encode(runner->recording, runner->sim, runner->confirmed,
                                            member->state->terms.game);
    struct buffer bytes = {0};
    replay_encode(&replay, &bytes);
    replay_free(&replay);
    return bytes;
}

bool party_same_replay(const struct member *a, const struct member *b)
{
    if (a->runner == NULL || b->runner == NULL) {
        return false;
    }
    struct buffer first = party_replay(a);
    struct buffer second = party_replay(b);
    const bool same = first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}
