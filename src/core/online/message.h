/* What a sealed packet holds. Nothing in one depends on another having arrived: a side repeats its
 * whole status until it is acknowledged, and likewise every input.
 * See docs/developers/protocol.md. */
#ifndef CORE_ONLINE_MESSAGE_H
#define CORE_ONLINE_MESSAGE_H

#include "core/online/terms.h"

enum { ONLINE_MAX_WATCHERS = 4 };
enum { EXCHANGE_MAX_TICKS = 1024, EXCHANGE_MAX_RUNS = 120, EXCHANGE_LEAD_SCALE = 16 };

enum online_ending {
    ONLINE_UNDER_WAY,
    ONLINE_FINISHED,
    ONLINE_LEFT,
    ONLINE_LOST, /* The connection was. */
    ONLINE_MISMATCH,
};

/* Why a side is closing the connection. */
enum farewell {
    FAREWELL_NONE,
    FAREWELL_LEAVING,
    FAREWELL_SILENCE,
    FAREWELL_OTHER_RULES,
    FAREWELL_DECLINED,
    FAREWELL_SEAT_TAKEN,
    FAREWELL_NO_ROOM_TO_WATCH,
    FAREWELL_BUSY,
};

enum status_role { STATUS_PLAYER, STATUS_WATCHER, STATUS_DOORKEEPER, STATUS_HOST };

/* All that a side has to say, but inputs. A host is only a doorkeeper to a guest whom it has not
 * admitted, and tells nothing of the game. */
struct status {
    enum status_role role;
    enum farewell farewell;
    bool away;      /* Its window is hidden, and it may fall silent for a long while. */
    uint16_t round; /* The latest match that it has begun, from 1. */
    enum online_ending ending;
    uint32_t final_ticks; /* Of that match, once it has ended. */
    bool paused;
    uint16_t ready_for; /* The offer on which it will play, or 0. */

    struct online_side side; /* A guest's. */
    bool asking;             /* A doorkeeper's: the host's user is being asked. */

    /* A host's: */
    uint16_t offer; /* Changes whenever the terms need agreeing to again. */
    struct online_terms terms;
    bool terms_are_rounds; /* They are still those on which `round` began. */
    bool has_opponent;
    bool opponent_ready;
    bool opponent_paused;
    uint8_t watchers;
};

/* A match's traffic. */
struct exchange {
    uint16_t round;
    uint32_t received;  /* How many ticks of the other's inputs the sender has. */
    uint32_t tick;      /* That the sender is showing. */
    int16_t lead;       /* How far it seems to be ahead, in EXCHANGE_LEAD_SCALE to a tick. */
    uint32_t confirmed; /* Its last confirmed tick, and the hash of the state there. */
    uint32_t hash;
    uint8_t seats; /* Bit n: it has inputs for seat n. */
    uint32_t first;
    uint32_t count; /* Encoding may send fewer. */
    uint8_t inputs[EXCHANGE_MAX_TICKS][SIM_MAX_SEATS];
};

struct message {
    uint16_t stamp; /* The sender's clock, in milliseconds. */
    bool has_echo;
    uint16_t echo; /* The last stamp that it got, plus the time that it has held it. */
    uint16_t revision_seen;

    bool has_status;
    uint16_t revision;
    struct status status;

    bool has_exchange;
    struct exchange exchange;
};

/* These return the size. The message is not changed. */
size_t message_encode(struct message *message, uint8_t bytes[PACKET_MAX_MESSAGE]);
size_t message_encode_status(struct status *status, uint8_t bytes[PACKET_MAX_MESSAGE]);

bool message_decode(const uint8_t *bytes, size_t size, struct message *message);

#endif
