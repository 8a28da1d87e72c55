#include "core/base/memory.h"
#include "core/online/remote.h"
#include "core/online/role.h"
#include "core/online/spectator.h"

#include <stdlib.h>

#define COUNT_IN (ONLINE_COUNT_IN_BEATS * ONLINE_BEAT)
/* After this much silence a match is held, and goes on only after a count. */
#define INTERRUPTION CLOCK_SECOND
#define TIME_TO_SETTLE (5 * CLOCK_SECOND)
/* So a fast game sends little more than one packet a frame. */
#define LEAST_INTERVAL (13 * CLOCK_MILLISECOND)

enum { MAX_DATAGRAMS_AT_ONCE = 2048 };
enum { GOOD_PING_MS = 100, GOOD_LOSS_PERCENT = 2, FAIR_PING_MS = 200, FAIR_LOSS_PERCENT = 10 };

struct online *role_new(const struct role_type *type, const struct online_options *options,
                        enum online_role role, struct endpoint *endpoint)
{
    struct online *online = memory_new(1, type->size);
    online->type = type;
    online->options = *options;
    online->state.role = role;
    online->transport = transport_new(endpoint);
    online->now = online->awake_since = transport_now(online->transport);
    return online;
}

static int own_team(const struct online *online)
{
    return online->state.role == ONLINE_HOST ? ONLINE_HOST_TEAM : ONLINE_GUEST_TEAM;
}

static bool has_paused(const struct online *online)
{
    return online->state.role != ONLINE_WATCHER && (online->paused || online->away);
}

bool role_is_playing(const struct online *online)
{
    return online->round != NULL && online->round->ending == ONLINE_UNDER_WAY;
}

int64_t role_silence(const struct online *online, const struct peer *peer)
{
    return online->now - peer->last_heard;
}

int64_t role_time_left(const struct online *online, const struct peer *peer)
{
    const int64_t since =
        peer->last_heard > online->awake_since ? peer->last_heard : online->awake_since;
    return since + (peer->status.away ? ONLINE_LONGEST_ABSENCE : ONLINE_LONGEST_GAP) - online->now;
}

bool role_is_in_round(const struct online *online, const struct peer *peer)
{
    if (online->round == NULL) {
        return false;
    }
    return peer->status.round == online->round->number ? peer->status.ending == ONLINE_UNDER_WAY
                                                       : role_is_playing(online);
}

struct message *role_message_for_other(struct online *online)
{
    struct message *message = &online->message;
    message->has_exchange = role_is_in_round(online, online->other) || role_is_playing(online);
    if (message->has_exchange) {
        round_fill(online->round, &message->exchange);
    }
    return message;
}

static void send_step(void *context)
{
    struct online *online = context;
    if (online->other != NULL &&
        peer_is_due(online->other, transport_now(online->transport), LEAST_INTERVAL)) {
        peer_send(online->other, online->transport, role_message_for_other(online));
    }
}

static void drop_round(struct online *online)
{
    if (online->round != NULL) {
        online->round->stepped = NULL;
        runner_free(&online->round->runner);
        online->round = NULL;
    }
}

/* The other side hears of it one crossing later, and both should go on at the same moment. */
static void count_in(struct online *online, bool heard_here_first)
{
    const double crossing_ms = heard_here_first ? online->other->ping_ms / 2 : 0;
    online->goes_on_at = online->now + COUNT_IN + (int64_t)(crossing_ms * CLOCK_MILLISECOND);
}

void role_begin_round(struct online *online, uint16_t number)
{
    struct online_state *state = &online->state;
    const struct online_options *options = &online->options;
    if (online->round != NULL) {
        round_stop(online->round, ONLINE_LEFT, RECORDING_MAX_TICKS);
    }
    drop_round(online);
    online->round_taken = false;
    online->has_agreed = false;
    online->paused = false;
    struct match *match = terms_new_match(&state->terms, state->sim);
    if (state->role == ONLINE_WATCHER) {
        online->round = spectator_new(match, number);
        return;
    }
    for (int i = 0; i < options->side.count; i++) {
        match->bots[online_seat(own_team(online), i)].style = options->side.players[i].style;
    }
    state->delay = options->delay == ONLINE_AUTOMATIC_DELAY
                       ? remote_delay_for((int)online->other->ping_ms)
                       : options->delay;
    online->round = remote_new(match, number, own_team(online), state->delay);
    online->round->stepped = send_step;
    online->round->context = online;
    count_in(online, state->role == ONLINE_HOST);
}

void role_follow_ending(struct online *online, bool gone)
{
    const struct status *status = &online->other->status;
    struct round *round = online->round;
    if (!role_is_playing(online) || status->round != round->number ||
        status->ending == ONLINE_UNDER_WAY) {
        return;
    }
    if (gone) {
        round_stop(round, status->ending, status->final_ticks);
    } else {
        round->type->hear_ending(round, status->ending, status->final_ticks);
    }
}

void role_stop_round(struct online *online, enum online_ending ending)
{
    if (online->round != NULL) {
        round_stop(online->round, ending, round_confirmed(online->round));
    }
}

struct status role_status(const struct online *online, enum status_role role)
{
    struct status status = {.role = role, .away = online->away, .ready_for = online->ready_for};
    if (online->round != NULL) {
        status.round = online->round->number;
        status.ending = online->round->ending;
        status.final_ticks = role_is_playing(online) ? 0 : round_confirmed(online->round);
        status.paused = role_is_playing(online) && has_paused(online);
    }
    return status;
}

static struct online_link describe_link(const struct online *online, const struct peer *peer)
{
    struct online_link link = {
        .ping_ms = (int)peer->ping_ms,
        .loss_percent = peer->loss_percent,
        .quality = ONLINE_POOR,
        .time_left = role_time_left(online, peer),
        .away = peer->status.away,
        .relayed = peer->connection.route.relayed,
    };
    if (role_silence(online, peer) > INTERRUPTION) {
        link.quality = ONLINE_INTERRUPTED;
    } else if (link.ping_ms <= GOOD_PING_MS && link.loss_percent <= GOOD_LOSS_PERCENT) {
        link.quality = ONLINE_GOOD;
    } else if (link.ping_ms <= FAIR_PING_MS && link.loss_percent <= FAIR_LOSS_PERCENT) {
        link.quality = ONLINE_FAIR;
    }
    return link;
}

static void hold_round(struct online *online)
{
    struct online_state *state = &online->state;
    const int team = own_team(online);
    state->paused[team] = has_paused(online);
    state->paused[1 - team] = online->other->status.paused;
    if (state->paused[team] || state->paused[1 - team] ||
        state->link.quality == ONLINE_INTERRUPTED) {
        count_in(online, state->paused[team]);
    } else if (online->now < online->goes_on_at) {
        state->count_in = int_min((int)((online->goes_on_at - online->now) / ONLINE_BEAT) + 1,
                                  ONLINE_COUNT_IN_BEATS);
    }
    online->round->held = online->now < online->goes_on_at;
}

void role_update_state(struct online *online, bool others_have_settled)
{
    struct online_state *state = &online->state;
    const bool playing = role_is_playing(online);
    state->phase = playing ? ONLINE_PLAYING : ONLINE_LOBBY;
    state->link =
        online->other != NULL ? describe_link(online, online->other) : (struct online_link){0};
    state->ending = online->round != NULL ? online->round->ending : ONLINE_UNDER_WAY;
    state->paused[0] = state->paused[1] = false;
    state->count_in = 0;
    if (playing) {
        online->last_under_way = online->now;
    }
    if (playing && state->role != ONLINE_WATCHER && online->other != NULL) {
        hold_round(online);
    }
    state->settled = online->round != NULL && !playing &&
                     (others_have_settled || online->now - online->last_under_way > TIME_TO_SETTLE);
}

void role_close(struct online *online, enum farewell farewell)
{
    struct online_state *state = &online->state;
    role_stop_round(online, farewell == FAREWELL_SILENCE ? ONLINE_LOST : ONLINE_LEFT);
    online->type->say_farewell(online, farewell);
    online->other = NULL;
    role_update_state(online, true);
    reach_end(&state->reach);
    transport_free(online->transport);
    online->transport = NULL;
    state->phase = ONLINE_CLOSED;
    state->has_knock = false;
}

void online_leave(struct online *online)
{
    if (online->state.phase != ONLINE_CLOSED) {
        error_format(&online->state.problem, "you have left");
        role_close(online, FAREWELL_LEAVING);
    }
}

void online_free(struct online *online)
{
    if (online != NULL) {
        online_leave(online);
        drop_round(online);
        cipher_wipe(online, online->type->size);
        free(online);
    }
}

void online_pump(struct online *online)
{
    if (online->state.phase == ONLINE_CLOSED) {
        return;
    }
    const int64_t last = online->now;
    online->now = transport_now(online->transport);
    if (online->told_away && online->now - last > INTERRUPTION) {
        online->awake_since = online->now;
    }
    online->told_away = online->away;
    int budget = MAX_DATAGRAMS_AT_ONCE;
    struct route route;
    struct packet packet;
    while (transport_receive(online->transport, &budget, &route, &packet)) {
        online->type->hear(online, &route, &packet);
    }
    membership_update(&online->transport->membership);
    online->type->update(online);
}

const struct online_state *online_state(const struct online *online)
{
    return &online->state;
}

struct runner *online_take_runner(struct online *online)
{
    if (online->round == NULL || online->round_taken) {
        return NULL;
    }
    online->round_taken = true;
    online->round->holders++;
    return &online->round->runner;
}

const char *online_take_news(struct online *online)
{
    const bool has_news = online->has_news;
    online->has_news = false;
    return has_news ? online->news.message : NULL;
}

void online_set_ready(struct online *online, bool ready)
{
    if (online->state.role != ONLINE_WATCHER && !role_is_playing(online)) {
        online->ready_for = ready ? online->offer : 0;
        online->has_agreed = online->has_agreed || ready;
        online->state.ready[own_team(online)] = online->ready_for != 0;
    }
}

void online_set_side(struct online *online, const struct online_side *side)
{
    online->options.side = *side;
}

void online_set_paused(struct online *online, bool paused)
{
    online->paused = paused;
}

void online_set_away(struct online *online, bool away)
{
    online->away = away;
}
