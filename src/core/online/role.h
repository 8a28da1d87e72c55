/* The inside of a session, which session.c shares with its two roles: host.c and guest.c. */
#ifndef CORE_ONLINE_ROLE_H
#define CORE_ONLINE_ROLE_H

#include "core/online/peer.h"
#include "core/online/round.h"
#include "core/online/session.h"

/* Between packets, when no step has sent one: to an opponent in a match, and otherwise. */
#define ROLE_MATCH_INTERVAL (25 * CLOCK_MILLISECOND)
#define ROLE_IDLE_INTERVAL (100 * CLOCK_MILLISECOND)

struct role_type {
    void (*hear)(struct online *online, const struct route *route, const struct packet *packet);
    /* Acts on what was heard, brings the state up to date, and sends what is due. */
    void (*update)(struct online *online);
    /* Any match has been stopped. */
    void (*say_farewell)(struct online *online, enum farewell farewell);
    size_t size; /* Of the role's own struct, which begins with `struct online`. */
};

struct online {
    const struct role_type *type;
    struct online_options options;
    struct online_state state;
    struct transport *transport; /* NULL once it is closed. */
    int64_t now;
    int64_t awake_since; /* While it was away and frozen, it could not have heard anyone. */
    struct peer *other;  /* The opponent, or a watcher's host. NULL while there is none. */

    uint16_t offer;
    uint16_t ready_for;
    bool has_agreed; /* It has been ready since the last match began, if only for a moment. */
    bool paused;
    bool away;
    bool told_away; /* As of the last pump. */

    struct round *round; /* The latest, or NULL. */
    bool round_taken;
    int64_t goes_on_at;
    int64_t last_under_way;

    struct error news;
    bool has_news;
    struct message message; /* Scratch space. */
};

/* Takes the endpoint. */
struct online *role_new(const struct role_type *type, const struct online_options *options,
                        enum online_role role, struct endpoint *endpoint);

/* On the state's terms. */
void role_begin_round(struct online *online, uint16_t number);

bool role_is_playing(const struct online *online);

int64_t role_silence(const struct online *online, const struct peer *peer);

/* Until that silence ends the connection. It is below 0 once it has. */
int64_t role_time_left(const struct online *online, const struct peer *peer);

/* Whether that peer has yet to see the latest match end, and so needs its exchanges. */
bool role_is_in_round(const struct online *online, const struct peer *peer);

/* Takes the other's word on how the match ended. If it is `gone`, nothing more will come. */
void role_follow_ending(struct online *online, bool gone);

/* Ends any match where it stands. */
void role_stop_round(struct online *online, enum online_ending ending);

/* The members that both roles have. */
struct status role_status(const struct online *online, enum status_role role);

/* Brings up to date what both roles' states have, and whether the match is held. */
void role_update_state(struct online *online, bool others_have_settled);

/* The scratch message, with an exchange for the other side if that needs one. */
struct message *role_message_for_other(struct online *online);

/* The state's problem must say why. */
void role_close(struct online *online, enum farewell farewell);

#endif
