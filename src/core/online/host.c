/* A session that others join. It keeps the terms, starts each match, and feeds the watchers. */
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/net/acceptor.h"
#include "core/net/listing.h"
#include "core/net/paths.h"
#include "core/online/role.h"

#include <string.h>

#define WATCHER_INTERVAL (45 * CLOCK_MILLISECOND)
/* For how long a visitor who was turned away is told why. */
#define PARTING_TIME (2 * CLOCK_SECOND)
/* Silence this long may mean that this side's address has changed, or that the relay has gone. */
#define WORRYING_SILENCE (400 * CLOCK_MILLISECOND)
/* After this much, a place may go to another: most likely the same person, starting again. */
#define ABSENTEE_SILENCE (2 * CLOCK_SECOND)

/* So few may wait that those with the secret always find a place. */
enum { MAX_VISITORS = 16, MAX_WAITING_WITHOUT_SECRET = 6, MAX_KNOCKS = 3 };

enum { FAR_BEHIND_TICKS = 2 * SIM_TICK_RATE };

enum standing { ABSENT, ARRIVING, KNOCKING, OPPONENT, WATCHER, PARTING };

struct visitor {
    enum standing standing;
    struct peer peer;
    int64_t since;
    enum farewell farewell;
    bool was_admitted;
    uint32_t ticks_received; /* A watcher's, of the latest match. */
};

struct hosting {
    struct online online;
    struct acceptor acceptor;
    struct visitor visitors[MAX_VISITORS];
    uint64_t next_seed;
    bool terms_are_rounds;
    uint32_t number; /* For announcements. */
    int64_t next_announcement;
};

static int count_visitors(const struct hosting *host, enum standing standing)
{
    int count = 0;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        count += host->visitors[i].standing == standing;
    }
    return count;
}

/* Nobody has agreed to the new one. */
static void renew_offer(struct hosting *host)
{
    struct online *online = &host->online;
    online->offer = (uint16_t)(online->offer % UINT16_MAX + 1);
    host->terms_are_rounds = false;
}

enum news { NEWS_WATCHING, NEWS_OTHER_RULES, NEWS_LOST, NEWS_LEFT };

static void tell(struct hosting *host, const struct visitor *visitor, enum news news)
{
    const char *given = visitor->peer.status.side.players[0].name;
    const char *name = given[0] != '\0' ? given : _("A guest");
    struct error *line = &host->online.news;
    switch (news) {
    case NEWS_WATCHING:
        error_format(line, "%s is watching", name);
        break;
    case NEWS_OTHER_RULES:
        error_format(line, "%s cannot join: their Ringside has other rules, so update the older",
                     name);
        break;
    case NEWS_LOST:
        error_format(line, "%s has lost the connection", name);
        break;
    case NEWS_LEFT:
        error_format(line, "%s has left", name);
        break;
    }
    host->online.has_news = true;
}

static bool has_secret(const struct connection *connection)
{
    return connection->entry == CONNECTION_BY_CODE;
}

static void add_visitor(struct hosting *host, const struct connection *connection)
{
    struct visitor *vacant = NULL;
    int strangers = 0;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->standing == ABSENT) {
            vacant = visitor;
        } else if (visitor->peer.connection.id == connection->id) {
            return;
        } else {
            strangers += !visitor->was_admitted && !has_secret(&visitor->peer.connection);
        }
    }
    if (vacant != NULL && (has_secret(connection) || strangers < MAX_WAITING_WITHOUT_SECRET)) {
        *vacant = (struct visitor){.standing = ARRIVING, .since = host->online.now};
        peer_init(&vacant->peer, connection, host->online.now);
    }
}

static void dismiss(struct hosting *host, struct visitor *visitor, enum farewell farewell)
{
    struct online *online = &host->online;
    if (visitor->standing == OPPONENT) {
        role_follow_ending(online, true);
        role_stop_round(online, farewell == FAREWELL_SILENCE ? ONLINE_LOST : ONLINE_LEFT);
        online->other = NULL;
        renew_offer(host);
    }
    visitor->standing = PARTING;
    visitor->farewell = farewell;
    visitor->since = online->now;
}

/* Whoever has a place that the newcomer wants, and seems to have left without a word. An opponent
 * keeps theirs during a match, and otherwise for longer if they have said that they are away. */
static struct visitor *find_absentee(struct hosting *host, const struct visitor *newcomer)
{
    const struct online *online = &host->online;
    const bool watches = newcomer->peer.status.role == STATUS_WATCHER;
    for (size_t i = 0; i < MAX_VISITORS && (watches || !role_is_playing(online)); i++) {
        struct visitor *visitor = &host->visitors[i];
        const int64_t patience =
            !watches && visitor->peer.status.away ? ONLINE_LONGEST_GAP : ABSENTEE_SILENCE;
        if (visitor->standing == (watches ? WATCHER : OPPONENT) &&
            role_silence(online, &visitor->peer) > patience) {
            return visitor;
        }
    }
    return NULL;
}

static enum farewell lack_of_room(const struct hosting *host, const struct visitor *visitor)
{
    if (visitor->peer.status.role == STATUS_WATCHER) {
        return count_visitors(host, WATCHER) < ONLINE_MAX_WATCHERS ? FAREWELL_NONE
                                                                   : FAREWELL_NO_ROOM_TO_WATCH;
    }
    return host->online.other == NULL ? FAREWELL_NONE : FAREWELL_SEAT_TAKEN;
}

static void admit(struct hosting *host, struct visitor *visitor)
{
    struct visitor *absentee = find_absentee(host, visitor);
    if (absentee != NULL && lack_of_room(host, visitor) != FAREWELL_NONE) {
        dismiss(host, absentee, FAREWELL_SILENCE);
    }
    const enum farewell refusal = lack_of_room(host, visitor);
    if (refusal != FAREWELL_NONE) {
        dismiss(host, visitor, refusal);
        return;
    }
    visitor->was_admitted = true;
    if (visitor->peer.status.role == STATUS_WATCHER) {
        visitor->standing = WATCHER;
        tell(host, visitor, NEWS_WATCHING);
    } else {
        visitor->standing = OPPONENT;
        host->online.other = &visitor->peer;
        renew_offer(host);
    }
}

static void receive_arrival(struct hosting *host, struct visitor *visitor)
{
    if (has_secret(&visitor->peer.connection) ||
        (lack_of_room(host, visitor) != FAREWELL_NONE && find_absentee(host, visitor) == NULL)) {
        admit(host, visitor);
    } else if (count_visitors(host, KNOCKING) < MAX_KNOCKS) {
        visitor->standing = KNOCKING;
    } else {
        dismiss(host, visitor, FAREWELL_BUSY);
    }
}

static void part_with(struct hosting *host, struct visitor *visitor, enum farewell farewell)
{
    if (farewell == FAREWELL_OTHER_RULES) {
        tell(host, visitor, NEWS_OTHER_RULES);
    } else if (visitor->was_admitted) {
        tell(host, visitor, farewell == FAREWELL_SILENCE ? NEWS_LOST : NEWS_LEFT);
    }
    dismiss(host, visitor, farewell == FAREWELL_SILENCE ? farewell : FAREWELL_LEAVING);
}

static void review(struct hosting *host, struct visitor *visitor)
{
    const int64_t now = host->online.now;
    const struct peer *peer = &visitor->peer;
    const bool is_late = visitor->standing == ARRIVING ? now - visitor->since > ONLINE_LONGEST_GAP
                                                       : role_time_left(&host->online, peer) < 0;
    if (role_silence(&host->online, peer) > WORRYING_SILENCE) {
        membership_hurry(&host->online.transport->membership);
    }
    if (visitor->standing == PARTING) {
        if (peer->status.farewell != FAREWELL_NONE || now - visitor->since > PARTING_TIME) {
            visitor->standing = ABSENT;
        }
    } else if (peer->status.farewell != FAREWELL_NONE) {
        part_with(host, visitor, peer->status.farewell);
    } else if (is_late) {
        part_with(host, visitor, FAREWELL_SILENCE);
    } else if (peer->status.role > STATUS_WATCHER) {
        dismiss(host, visitor, FAREWELL_DECLINED);
    } else if (visitor->standing == ARRIVING && peer->has_status) {
        receive_arrival(host, visitor);
    } else if (visitor->standing == OPPONENT) {
        role_follow_ending(&host->online, false);
    }
}

/* One who comes after a match has ended sees it too, for as long as its terms stand. */
static bool needs_feed(const struct hosting *host, const struct visitor *visitor)
{
    const struct online *online = &host->online;
    return visitor->standing == WATCHER && online->round != NULL &&
           (role_is_in_round(online, &visitor->peer) ||
            (host->terms_are_rounds && visitor->peer.status.round != online->round->number));
}

static bool others_have_settled(const struct hosting *host)
{
    const struct online *online = &host->online;
    bool settled = online->other == NULL || !role_is_in_round(online, online->other);
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        settled = settled && !needs_feed(host, &host->visitors[i]);
    }
    return settled;
}

/* Between matches, the terms follow whoever is there. */
static void seat_players(struct hosting *host)
{
    struct online *online = &host->online;
    struct online_terms *terms = &online->state.terms;
    const struct online_terms before = *terms;
    terms_seat(terms, online->state.sim, &online->options.side,
               online->other != NULL ? &online->other->status.side : NULL);
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const struct online_player *was = &before.seats[seat];
        const struct online_player *is = &terms->seats[seat];
        if (terms->setup.seat_count != before.setup.seat_count || is->kind != was->kind) {
            renew_offer(host);
        } else if (strcmp(is->name, was->name) != 0 || strcmp(is->character, was->character) != 0) {
            host->terms_are_rounds = false;
        }
    }
}

static bool opponent_is_ready(const struct online *online)
{
    return online->other != NULL && online->other->status.ready_for == online->offer;
}

static void begin_if_agreed(struct hosting *host)
{
    struct online *online = &host->online;
    if (online->ready_for != online->offer || !opponent_is_ready(online) ||
        (online->round != NULL && !online->state.settled)) {
        return;
    }
    online->state.terms.setup.seed = host->next_seed++;
    const int latest = online->round != NULL ? online->round->number : 0;
    role_begin_round(online, (uint16_t)(latest % UINT16_MAX + 1));
    renew_offer(host);
    host->terms_are_rounds = true;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        host->visitors[i].ticks_received = 0;
    }
}

static void update_state(struct hosting *host)
{
    struct online *online = &host->online;
    struct online_state *state = &online->state;
    role_update_state(online, others_have_settled(host));
    state->has_opponent = online->other != NULL;
    state->ready[ONLINE_HOST_TEAM] = online->ready_for == online->offer;
    state->ready[ONLINE_GUEST_TEAM] = opponent_is_ready(online);
    state->watchers = count_visitors(host, WATCHER);
    reach_update(&state->reach, online->transport, !role_is_playing(online));

    const struct visitor *first = NULL;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        const struct visitor *visitor = &host->visitors[i];
        if (visitor->standing == KNOCKING && (first == NULL || visitor->since < first->since)) {
            first = visitor;
        }
    }
    state->has_knock = first != NULL;
    if (first != NULL) {
        const struct peer *peer = &first->peer;
        state->knock = (struct online_knock){.id = peer->connection.id,
                                             .watching = peer->status.role == STATUS_WATCHER,
                                             .check = peer->connection.cipher.check};
        memcpy(state->knock.name, peer->status.side.players[0].name, sizeof state->knock.name);
    }
}

static void publish(const struct hosting *host, struct visitor *visitor)
{
    const struct online *online = &host->online;
    const struct online_state *state = &online->state;
    struct status status = {
        .role = STATUS_DOORKEEPER, .away = online->away, .asking = visitor->standing == KNOCKING};
    if (visitor->was_admitted) {
        status = role_status(online, STATUS_HOST);
        status.offer = online->offer;
        status.terms = state->terms;
        status.terms_are_rounds = host->terms_are_rounds;
        status.has_opponent = state->has_opponent;
        status.opponent_ready = state->ready[ONLINE_GUEST_TEAM];
        status.opponent_paused = state->paused[ONLINE_GUEST_TEAM];
        status.watchers = (uint8_t)state->watchers;
    }
    status.farewell = visitor->farewell;
    peer_publish(&visitor->peer, &status);
}

static struct message *message_for(struct hosting *host, const struct visitor *visitor)
{
    struct online *online = &host->online;
    struct message *message = &online->message;
    if (visitor->standing == OPPONENT) {
        return role_message_for_other(online);
    }
    message->has_exchange = needs_feed(host, visitor);
    if (message->has_exchange) {
        round_fill_for_watcher(online->round, visitor->ticks_received, &message->exchange);
    }
    return message;
}

/* A guest repeats its proof on every path until it hears from the host. The way that the first came
 * may not lead back, or not any more. */
static void answer_proof(struct hosting *host, struct visitor *visitor, const struct route *route,
                         const struct packet *packet)
{
    if (visitor->standing == ARRIVING && packet->kind == PACKET_PROOF &&
        packet->connection == visitor->peer.connection.id) {
        visitor->peer.connection.route = *route;
        publish(host, visitor);
        peer_send(&visitor->peer, host->online.transport, message_for(host, visitor));
    }
}

static void hear(struct online *online, const struct route *route, const struct packet *packet)
{
    struct hosting *host = (struct hosting *)online;
    struct message *message = &online->message;
    struct connection connection;
    if (acceptor_hear(&host->acceptor, online->transport, route, packet, &connection)) {
        add_visitor(host, &connection);
    }
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->standing == ABSENT) {
            continue;
        }
        answer_proof(host, visitor, route, packet);
        paths_echo(online->transport, &visitor->peer.connection, route, packet);
        if (!peer_receive(&visitor->peer, online->now, route, packet, message) ||
            !message->has_exchange || online->round == NULL) {
            continue;
        }
        const struct exchange *exchange = &message->exchange;
        if (visitor->standing == OPPONENT) {
            round_receive(online->round, exchange);
        } else if (exchange->round == online->round->number &&
                   exchange->received > visitor->ticks_received) {
            visitor->ticks_received = exchange->received;
        }
    }
}

static int64_t interval_for(const struct hosting *host, const struct visitor *visitor)
{
    if (visitor->standing == OPPONENT && role_is_in_round(&host->online, &visitor->peer)) {
        return ROLE_MATCH_INTERVAL;
    }
    /* One who is far behind gets long packets, and a relay carries only so much from a host. */
    return needs_feed(host, visitor) &&
                   round_confirmed(host->online.round) < visitor->ticks_received + FAR_BEHIND_TICKS
               ? WATCHER_INTERVAL
               : ROLE_IDLE_INTERVAL;
}

static void announce(struct hosting *host)
{
    const struct online *online = &host->online;
    if (online->options.unattended || transport_is_in_browser(online->transport) ||
        online->now < host->next_announcement) {
        return;
    }
    struct announcement announcement = {.can_play = online->other == NULL,
                                        .can_watch = online->state.watchers < ONLINE_MAX_WATCHERS,
                                        .host = host->number};
    memcpy(announcement.game, online->state.terms.game, sizeof announcement.game);
    memcpy(announcement.name, online->options.side.players[0].name, sizeof announcement.name);
    listing_announce(online->transport->endpoint, &announcement);
    host->next_announcement = online->now + LISTING_INTERVAL;
}

static void update(struct online *online)
{
    struct hosting *host = (struct hosting *)online;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        if (host->visitors[i].standing != ABSENT) {
            review(host, &host->visitors[i]);
        }
    }
    if (!role_is_playing(online)) {
        seat_players(host);
        begin_if_agreed(host);
    }
    update_state(host);
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->standing == ABSENT) {
            continue;
        }
        publish(host, visitor);
        if (peer_is_due(&visitor->peer, online->now, interval_for(host, visitor))) {
            peer_send(&visitor->peer, online->transport, message_for(host, visitor));
        }
    }
    announce(host);
}

static void say_farewell(struct online *online, enum farewell farewell)
{
    struct hosting *host = (struct hosting *)online;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->standing != ABSENT) {
            visitor->farewell = visitor->standing == PARTING ? visitor->farewell : farewell;
            publish(host, visitor);
            peer_send_last(&visitor->peer, online->transport, message_for(host, visitor));
        }
    }
}

static const struct role_type host_type = {hear, update, say_farewell, sizeof(struct hosting)};

static struct endpoint *open_port(const struct online_options *options, struct error *error)
{
    char advertised[ADDRESS_HOST_SIZE];
    uint16_t wanted = options->port;
    if (wanted == 0) {
        address_split(options->advertise, advertised, &wanted, error);
    }
    struct address address = options->bind;
    address.port = wanted != 0 ? wanted : ONLINE_DEFAULT_PORT;
    struct endpoint *endpoint = network_open(options->network, &address, false, error);
    if (endpoint == NULL && wanted == 0) {
        address.port = 0;
        endpoint = network_open(options->network, &address, false, error);
    }
    return endpoint;
}

struct online *online_host(const struct online_options *options, const char *game,
                           const struct sim *sim, const struct sim_setup *setup,
                           struct error *error)
{
    struct endpoint *endpoint = open_port(options, error);
    if (endpoint == NULL) {
        return NULL;
    }
    struct hosting *host = (struct hosting *)role_new(&host_type, options, ONLINE_HOST, endpoint);
    struct online_state *state = &host->online.state;
    state->sim = sim;
    state->terms = terms_make(game, sim, setup);
    reach_start(
        &state->reach, host->online.transport,
        &(struct reach_options){options->relay, options->advertise, !options->spares_router});
    host->acceptor.secret = state->reach.code.secret;
    host->acceptor.takes_knocks = !options->unattended;
    host->next_seed = setup->seed;
    host->number = 1 + cipher_random_below(UINT32_MAX);
    host->next_announcement = host->online.now;
    renew_offer(host);
    seat_players(host);
    update_state(host);
    return &host->online;
}

void online_set_options(struct online *online, const struct sim_setup *setup, const char *court)
{
    struct online_terms *terms = &online->state.terms;
    court = online_is_id(court) ? court : "";
    struct sim_setup singles = *setup;
    struct error error;
    singles.seat_count = SIM_TEAMS;
    sim_choose_rules(online->state.sim, &singles);
    if (online->type == &host_type && !role_is_playing(online) &&
        sim_check_setup(online->state.sim, &singles, &error) &&
        (memcmp(terms->setup.options, setup->options, sizeof setup->options) != 0 ||
         strcmp(terms->court, court) != 0)) {
        memcpy(terms->setup.options, setup->options, sizeof setup->options);
        utf8_copy(terms->court, sizeof terms->court, court);
        renew_offer((struct hosting *)online);
        seat_players((struct hosting *)online);
    }
}

void online_answer_knock(struct online *online, uint32_t id, bool admitted)
{
    if (online->type != &host_type || online->state.phase == ONLINE_CLOSED) {
        return;
    }
    struct hosting *host = (struct hosting *)online;
    for (size_t i = 0; i < MAX_VISITORS; i++) {
        struct visitor *visitor = &host->visitors[i];
        if (visitor->standing != KNOCKING || visitor->peer.connection.id != id) {
            continue;
        }
        if (admitted) {
            admit(host, visitor);
        } else {
            dismiss(host, visitor, FAREWELL_DECLINED);
        }
    }
    update_state(host);
}
