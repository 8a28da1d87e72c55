#include "games/volleyring/rules/fields.h"

enum { GLIDE = 24 }; /* More than anything moves in a step. */

#define AT(member) .offset = offsetof(struct volley_state, member)

/* clang-format off */
#define PLAYER(prefix, index, member) \
    {prefix #member, AT(players[index].member), .since = 2, .seat = (index)}

/* What the first rules had of a player, for the seats that they lacked. */
#define PARTNER(prefix, index) \
    {prefix "x", AT(players[index].x), .glide = GLIDE, .since = 2, .seat = (index)}, \
    {prefix "jump", AT(players[index].jump), .glide = GLIDE, .since = 2, .seat = (index)}, \
    PLAYER(prefix, index, airtime), PLAYER(prefix, index, heading), PLAYER(prefix, index, touching)

#define MOVES(prefix, index) \
    PLAYER(prefix, index, stance), PLAYER(prefix, index, stance_time), \
    PLAYER(prefix, index, shot), PLAYER(prefix, index, leap), PLAYER(prefix, index, delay), \
    PLAYER(prefix, index, held), PLAYER(prefix, index, pressed), PLAYER(prefix, index, press_time)
/* clang-format on */

const struct sim_field volley_fields[] = {
    {"ring_x", AT(ring.x), .glide = GLIDE},
    {"ring_y", AT(ring.y), .glide = GLIDE},
    {"ring_vx", AT(ring.vx)},
    {"ring_vy", AT(ring.vy)},
    {"p1_x", AT(players[0].x), .glide = GLIDE},
    {"p1_jump", AT(players[0].jump), .glide = GLIDE},
    {"p2_x", AT(players[1].x), .glide = GLIDE},
    {"p2_jump", AT(players[1].jump), .glide = GLIDE},
    {"contacts", AT(contacts)},
    {"strikes", AT(strikes)},
    {"score1", AT(score[0])},
    {"score2", AT(score[1])},
    {"ring_fine_x", AT(ring.fine_x)},
    {"ring_fine_y", AT(ring.fine_y)},
    {"ring_flight", AT(ring.flight)},
    {"p1_airtime", AT(players[0].airtime)},
    {"p1_heading", AT(players[0].heading)},
    {"p1_touching", AT(players[0].touching)},
    {"p2_airtime", AT(players[1].airtime)},
    {"p2_heading", AT(players[1].heading)},
    {"p2_touching", AT(players[1].touching)},
    {"rally", AT(rally)},
    {"phase", AT(phase)},
    {"timer", AT(timer)},
    {"server", AT(server)},
    {"side", AT(side)},
    {"striker", AT(striker)},
    {"fault", AT(fault)},
    {"rules_version", AT(rules_version)},
    {"rng", AT(rng.state)},
    {"mark_x", AT(mark_x), .since = 2},
    {"pace", AT(ring.pace), .since = 2},
    {"shot", AT(shot), .since = 2},
    {"quality", AT(quality), .since = 2},
    {"attack", AT(attack), .since = 2},
    {"striker_seat", AT(striker_seat), .since = 2},
    {"seats", AT(seat_count), .since = 2},
    SCORING_FIELDS(offsetof(struct volley_state, scoring), 2),
    MOVES("p1_", 0),
    MOVES("p2_", 1),
    PARTNER("p3_", 2),
    MOVES("p3_", 2),
    PARTNER("p4_", 3),
    MOVES("p4_", 3),
};

_Static_assert(COUNT_OF(volley_fields) == VOLLEY_FIELD_COUNT,
               "every member of the state needs a field");
