/* Playing online, from hosting or joining until leaving: admission, agreeing on each match, pausing
 * it, and its watchers. It knows no game, and draws nothing. Pump it every frame, read its state,
 * and take each match's runner as it begins. */
#ifndef CORE_ONLINE_SESSION_H
#define CORE_ONLINE_SESSION_H

#include "core/online/message.h"
#include "core/online/reach.h"
#include "core/os/clock.h"
#include "core/runner/runner.h"

enum { ONLINE_DEFAULT_PORT = 27615, ONLINE_AUTOMATIC_DELAY = -1, ONLINE_COUNT_IN_BEATS = 3 };

#define ONLINE_BEAT (600 * CLOCK_MILLISECOND)
/* Ten seconds, and time for a packet to cross. */
#define ONLINE_LONGEST_GAP (10500 * CLOCK_MILLISECOND)
/* For a side that has said that it is away. */
#define ONLINE_LONGEST_ABSENCE (300 * CLOCK_SECOND)

enum online_role { ONLINE_HOST, ONLINE_GUEST, ONLINE_WATCHER };

struct online_options {
    struct network *network;
    struct address bind; /* With no family, all of the machine's. */
    /* "HOST:PORT", or empty. For a guest it takes the place of the code's. */
    char relay[ADDRESS_HOST_SIZE];
    struct online_side side;
    int delay; /* In ticks, or ONLINE_AUTOMATIC_DELAY. */

    /* For a host: */
    uint16_t port;                     /* If 0: the advertised one, else the default, else any. */
    char advertise[ADDRESS_HOST_SIZE]; /* Likewise. */
    bool spares_router;                /* It does not ask it for a port. */
    /* With nobody to press a button, the game is not listed, and only the secret lets in. */
    bool unattended;

    /* For a guest or a watcher: the game with that id, or NULL. */
    const struct sim *(*find_sim)(const void *games, const char *id);
    const void *games;
};

enum online_phase {
    ONLINE_CONNECTING,
    ONLINE_KNOCKING, /* The host is being asked. */
    ONLINE_LOBBY,    /* Before a match, or after one. */
    ONLINE_PLAYING,
    ONLINE_CLOSED,
};

/* What else a guest who could not join might try. */
enum online_remedy { ONLINE_TRY_AGAIN, ONLINE_WATCH_INSTEAD, ONLINE_USE_A_BROWSER };

enum online_quality { ONLINE_GOOD, ONLINE_FAIR, ONLINE_POOR, ONLINE_INTERRUPTED };

/* Of the link to the other side. */
struct online_link {
    int ping_ms;
    int loss_percent;
    enum online_quality quality;
    int64_t time_left; /* Until its silence would end the connection. */
    bool away;
    bool relayed;
};

/* Someone without the code's secret, who waits for the host's answer. */
struct online_knock {
    uint32_t id;
    char name[PACKET_NAME_SIZE];
    bool watching;
    int check; /* Their screen shows the same, unless someone stands between. */
};

struct online_state {
    enum online_role role;
    enum online_phase phase;
    struct error problem; /* Once it is closed: why, and what to do. */
    enum online_remedy remedy;
    bool host_is_away; /* While connecting. */
    int check;         /* While knocking. */

    /* From the lobby on: */
    const struct sim *sim;
    struct online_terms terms;
    bool has_opponent;
    bool ready[SIM_TEAMS];
    int watchers;
    struct online_link link;

    /* Of the latest match: */
    enum online_ending ending;
    bool paused[SIM_TEAMS];
    int count_in; /* The beats left before it goes on, or 0. */
    int delay;
    bool settled; /* It has ended, and everyone has seen that, or has had time to. */

    /* A host's: */
    struct reach reach;
    bool has_knock;
    struct online_knock knock;
};

struct online;

/* These open the port, and fail only if they cannot, or if a room's code comes with no relay. The
 * setup's seed is the first match's, and the next ones run upward from it. */
struct online *online_host(const struct online_options *options, const char *game,
                           const struct sim *sim, const struct sim_setup *setup,
                           struct error *error);
struct online *online_join(const struct online_options *options, const struct code *code,
                           bool watching, struct error *error);

/* Ends any match, tells the others, and closes the port. */
void online_leave(struct online *online);

/* Leaves too. Runners that were taken stay valid. Accepts NULL. */
void online_free(struct online *online);

void online_pump(struct online *online);

/* It lasts as long as the session. */
const struct online_state *online_state(const struct online *online);

/* The runner of a match that has begun since the last call, or NULL. The caller frees it. */
struct runner *online_take_runner(struct online *online);

/* A line for the user, such as that a watcher has come, or NULL. It lasts until the next pump. */
const char *online_take_news(struct online *online);

/* A match begins when both sides are ready. New options or seats make them both unready. */
void online_set_ready(struct online *online, bool ready);
void online_set_side(struct online *online, const struct online_side *side);

/* The match goes on, after a count, when neither side has it paused. */
void online_set_paused(struct online *online, bool paused);

/* While its window is hidden a side has the match paused. The system may freeze it, so the others
 * then wait longer. */
void online_set_away(struct online *online, bool away);

/* For a host. The setup gives only options; it is ignored during a match, or if it cannot be
 * played. */
void online_set_options(struct online *online, const struct sim_setup *setup, const char *court);
void online_answer_knock(struct online *online, uint32_t id, bool admitted);

#endif
