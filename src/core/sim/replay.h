/* The .replay container, which every game shares: a summary for lists, and a body that only its
 * game understands. docs/developers/formats.md gives the layout. */
#ifndef CORE_SIM_REPLAY_H
#define CORE_SIM_REPLAY_H

#include "core/base/buffer.h"
#include "core/base/error.h"

enum {
    REPLAY_FORMAT_VERSION = 2,           /* That is written. Every earlier one is read. */
    REPLAY_MAX_SIZE = 128 * 1024 * 1024, /* Of a file, and of its body once unpacked. */
    REPLAY_SIGNATURE_SIZE = 8,
    REPLAY_GAME_SIZE = 32,
    REPLAY_NAME_SIZE = 256,
    REPLAY_MAX_PLAYERS = 4,
};

struct replay_summary {
    char game[REPLAY_GAME_SIZE];
    uint16_t rules_version;
    int64_t date; /* Seconds since 1970. 0 from a command line, whose output is reproducible. */
    uint64_t seed;
    char players[REPLAY_MAX_PLAYERS][REPLAY_NAME_SIZE]; /* By seat. The last two may be empty. */
    uint32_t ticks;
    uint32_t score[2];
    uint8_t winner; /* 1 or 2, or 0 for none. */
    uint32_t hash;  /* Of the final state. */
};

struct replay {
    struct replay_summary summary;
    struct buffer body;
    bool format_1; /* It was read from a file of that format, whose body may be laid out otherwise.
                    */
};

void replay_free(struct replay *replay);

/* Appends the file's bytes. */
void replay_encode(const struct replay *replay, struct buffer *out);

/* Checks the container: the error says whether the file is empty, no replay, newer, cut or damaged.
 * It is for the game to check that the body plays as the summary says. On success the caller
 * releases the replay with replay_free. */
bool replay_decode(const void *bytes, size_t size, struct replay *replay, struct error *error);

/* As replay_decode, without unpacking the body. */
bool replay_decode_summary(const void *bytes, size_t size, struct replay_summary *summary,
                           struct error *error);

/* Whether that would succeed. */
bool replay_is_sound(const void *bytes, size_t size);

/* Whether the bytes begin as a replay does. */
bool replay_has_signature(const void *bytes, size_t size);

/* Refuses rules that this release does not have: `newest` is the latest that the game knows. */
bool replay_check_rules(const struct replay_summary *summary, uint16_t newest, struct error *error);

/* Refuses a replay whose summary differs from what playing its body gave. */
bool replay_check_result(const struct replay_summary *stored, const struct replay_summary *played,
                         struct error *error);

#endif
