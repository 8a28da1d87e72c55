/* A session that joins another's, to play or to watch. */
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/net/dialer.h"
#include "core/online/role.h"

struct guest {
    struct online online;
    struct dialer dialer;
    struct peer host;
    bool answered; /* A sealed packet has come. */
    bool refused;  /* By this side, with the state's problem saying why. */
};

static void follow_host(struct guest *guest)
{
    struct online *online = &guest->online;
    struct online_state *state = &online->state;
    const struct status *status = &guest->host.status;
    if (status->role != STATUS_HOST || guest->refused) {
        return;
    }
    const struct sim *sim = online->options.find_sim(online->options.games, status->terms.game);
    guest->refused =
        !terms_check(&status->terms, sim, &state->problem) ||
        (state->sim != NULL && sim != state->sim &&
         !ERROR_FAIL(&state->problem, "the host has changed to another game: join again"));
    if (guest->refused) {
        return;
    }
    state->sim = sim;
    state->terms = status->terms;
    online->offer = status->offer;
    const uint16_t latest = online->round != NULL ? online->round->number : 0;
    if (status->terms_are_rounds && status->round != latest &&
        (online->has_agreed || state->role == ONLINE_WATCHER)) {
        role_begin_round(online, status->round);
    }
}

static void hear(struct online *online, const struct route *route, const struct packet *packet)
{
    struct guest *guest = (struct guest *)online;
    struct message *message = &online->message;
    paths_hear(&guest->dialer.paths, online->transport, &guest->host.connection, route, packet);
    if (!guest->dialer.welcomed) {
        dialer_hear(&guest->dialer, online->transport, route, packet);
        if (guest->dialer.welcomed) {
            peer_init(&guest->host, &guest->dialer.connection, online->now);
        }
        return;
    }
    if (!peer_receive(&guest->host, online->now, route, packet, message)) {
        return;
    }
    if (!guest->answered) {
        guest->answered = true;
        online->other = &guest->host;
        online->state.check = guest->host.connection.cipher.check;
        online->state.host_is_away = false;
    }
    paths_note_source(&guest->dialer.paths, online->transport, route);
    if (message->has_status) {
        follow_host(guest);
    }
    if (message->has_exchange && online->round != NULL) {
        round_receive(online->round, &message->exchange);
    }
}

static void publish(struct guest *guest, enum farewell farewell)
{
    const struct online *online = &guest->online;
    struct status status =
        role_status(online, online->state.role == ONLINE_WATCHER ? STATUS_WATCHER : STATUS_PLAYER);
    status.farewell = farewell;
    status.side = online->options.side;
    peer_publish(&guest->host, &status);
}

static const char *explain_farewell(enum farewell farewell)
{
    switch (farewell) {
    case FAREWELL_SILENCE:
        return _("the connection was lost for more than ten seconds");
    case FAREWELL_DECLINED:
        return _("the host has not let you in");
    case FAREWELL_SEAT_TAKEN:
        return _("the host already has an opponent, but you can join to watch");
    case FAREWELL_NO_ROOM_TO_WATCH:
        return _("four people are watching already, and there is no room for more");
    case FAREWELL_BUSY:
        return _("others are waiting for the host's answer: try again in a moment");
    default:
        return _("the host has left");
    }
}

/* True if it has closed the session. */
static bool close_if_ended(struct guest *guest)
{
    struct online *online = &guest->online;
    const enum farewell farewell =
        role_time_left(online, &guest->host) < 0 ? FAREWELL_SILENCE : guest->host.status.farewell;
    role_follow_ending(online, farewell != FAREWELL_NONE);
    if (guest->refused) {
        role_close(online, FAREWELL_OTHER_RULES);
    } else if (farewell != FAREWELL_NONE) {
        error_format(&online->state.problem, "%s", explain_farewell(farewell));
        online->state.remedy =
            farewell == FAREWELL_SEAT_TAKEN ? ONLINE_WATCH_INSTEAD : ONLINE_TRY_AGAIN;
        role_close(online, farewell == FAREWELL_SILENCE ? farewell : FAREWELL_LEAVING);
    }
    return online->state.phase == ONLINE_CLOSED;
}

static void update_state(struct guest *guest)
{
    struct online *online = &guest->online;
    struct online_state *state = &online->state;
    const struct status *status = &guest->host.status;
    role_update_state(online, !role_is_in_round(online, &guest->host));
    if (state->sim == NULL) {
        state->phase = status->asking ? ONLINE_KNOCKING : ONLINE_CONNECTING;
        return;
    }
    state->has_opponent = status->has_opponent;
    state->watchers = status->watchers;
    state->ready[ONLINE_HOST_TEAM] = status->ready_for == status->offer;
    state->ready[ONLINE_GUEST_TEAM] = online->ready_for == status->offer;
    if (state->role == ONLINE_WATCHER) {
        state->ready[ONLINE_GUEST_TEAM] = status->opponent_ready;
        state->paused[ONLINE_HOST_TEAM] = status->paused;
        state->paused[ONLINE_GUEST_TEAM] = status->opponent_paused;
    }
}

static void dial(struct guest *guest)
{
    struct online *online = &guest->online;
    struct online_state *state = &online->state;
    state->host_is_away = online->transport->membership.state == MEMBERSHIP_HOST_AWAY;
    if (dialer_update(&guest->dialer, online->transport, &state->problem)) {
        return;
    }
    if (dialer_seems_blocked(&guest->dialer, online->transport) &&
        guest->dialer.code.page[0] != '\0') {
        state->remedy = ONLINE_USE_A_BROWSER;
        error_format(&state->problem,
                     "neither the host nor its relay answers, so this network may be blocking "
                     "UDP. A browser needs none, and can open the same link");
    }
    role_close(online, FAREWELL_LEAVING);
}

static void update(struct online *online)
{
    struct guest *guest = (struct guest *)online;
    if (!guest->answered) {
        dial(guest);
        return;
    }
    paths_update(&guest->dialer.paths, online->transport, &guest->host.connection);
    if (close_if_ended(guest)) {
        return;
    }
    update_state(guest);
    publish(guest, FAREWELL_NONE);
    const bool in_match =
        online->state.role == ONLINE_GUEST && role_is_in_round(online, &guest->host);
    if (peer_is_due(&guest->host, online->now,
                    in_match ? ROLE_MATCH_INTERVAL : ROLE_IDLE_INTERVAL)) {
        peer_send(&guest->host, online->transport, role_message_for_other(online));
    }
}

static void say_farewell(struct online *online, enum farewell farewell)
{
    struct guest *guest = (struct guest *)online;
    if (guest->answered) {
        publish(guest, farewell);
        peer_send_last(&guest->host, online->transport, role_message_for_other(online));
    }
}

static const struct role_type guest_type = {hear, update, say_farewell, sizeof(struct guest)};

struct online *online_join(const struct online_options *options, const struct code *code,
                           bool watching, struct error *error)
{
    struct code ways = *code;
    if (options->relay[0] != '\0') {
        utf8_copy(ways.relay, sizeof ways.relay, options->relay);
    }
    if (code_is_letters(code) && ways.relay[0] == '\0' && options->network->page == NULL) {
        error_format(error, "%s is a room's code, and needs the address of the host's relay",
                     code->room.letters);
        return NULL;
    }
    struct endpoint *endpoint = network_open(options->network, &options->bind, false, error);
    if (endpoint == NULL) {
        return NULL;
    }
    struct online *online =
        role_new(&guest_type, options, watching ? ONLINE_WATCHER : ONLINE_GUEST, endpoint);
    dialer_start(&((struct guest *)online)->dialer, online->transport, &ways);
    return online;
}
