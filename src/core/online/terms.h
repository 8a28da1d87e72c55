/* What the two sides agree on before a match: the game, its options, and who sits where. The host
 * has the first team and the guest the second. */
#ifndef CORE_ONLINE_TERMS_H
#define CORE_ONLINE_TERMS_H

#include "core/net/packet.h"
#include "core/sim/match.h"

enum { ONLINE_SIDE_SEATS = SIM_MAX_SEATS / SIM_TEAMS };
enum { ONLINE_HOST_TEAM, ONLINE_GUEST_TEAM };

struct online_player {
    enum sim_player kind;
    char name[PACKET_NAME_SIZE];
    char character[PACKET_ID_SIZE];
    int style; /* See sim_bot. It is never sent. */
};

/* The players at one machine. */
struct online_side {
    uint8_t count; /* 1 or 2. */
    struct online_player players[ONLINE_SIDE_SEATS];
};

struct online_terms {
    char game[PACKET_ID_SIZE];
    uint16_t newest_rules; /* These two tell whether both sides have the same game. */
    uint32_t options_hash;
    struct sim_setup setup;
    struct online_player seats[SIM_MAX_SEATS];
    char court[PACKET_ID_SIZE];
};

/* The name is cut to fit. A character whose id cannot be sent gives way to the default. */
struct online_player online_player_make(enum sim_player kind, const char *name,
                                        const char *character);

/* An id is letters, digits, '-', '_' and '/'. It is only ever looked for in a list. */
bool online_is_id(const char *text);

/* The seat of a side's first or second player. */
static inline int online_seat(int team, int index)
{
    return team + index * SIM_TEAMS;
}

/* With nobody seated. */
struct online_terms terms_make(const char *game, const struct sim *sim,
                               const struct sim_setup *setup);

/* It is doubles if either side has two and the game allows it; one who comes alone then gets the
 * computer for a partner. `guest` is NULL while there is none. */
void terms_seat(struct online_terms *terms, const struct sim *sim, const struct online_side *host,
                const struct online_side *guest);

/* Whether a match on these terms would play here as it does on the host. `sim` may be NULL. */
bool terms_check(const struct online_terms *terms, const struct sim *sim, struct error *error);

struct match *terms_new_match(const struct online_terms *terms, const struct sim *sim);

#endif
