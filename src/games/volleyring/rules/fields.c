#include "games/volleyring/rules/fields.h"

enum { GLIDE = 24 }; /* More than anything moves in a step. */

#define AT(member) .offset = offsetof(struct volley_state, member)

/* clang-format off */
#define PLAYER(number, member) \
    {"p" #number "_" #member, AT(players[(number) - 1].member), .since = 2, .seat = (number) - 1}

/* What the first rules had of a player, for the seats that they lacked. */
#define PARTNER(number) \
    {"p" #number "_x", AT(players[(number) - 1].x), .glide = GLIDE, .since = 2, \
     .seat = (number) - 1}, \
    {"p" #number "_jump", AT(players[(number) - 1].jump), .glide = GLIDE, .since = 2, \
     .seat = (number) - 1}, \
    PLAYER(number, airtime), PLAYER(number, heading), PLAYER(number, touching)

#define MOVES(number) \
    PLAYER(number, stance), PLAYER(number, stance_time), \
    PLAYER(number, shot), PLAYER(number, leap), PLAYER(number, delay), \
    PLAYER(number, held), PLAYER(number, pressed), PLAYER(number, press_time), \
    PLAYER(number, fatigue)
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
    {"ring_weight", AT(ring.weight), .since = 2},
    {"shot", AT(shot), .since = 2},
    {"quality", AT(quality), .since = 2},
    {"force", AT(force), .since = 2},
    {"attack", AT(attack), .since = 2},
    {"striker_seat", AT(striker_seat), .since = 2},
    {"seats", AT(seat_count), .since = 2},
    SCORING_FIELDS(offsetof(struct volley_state, scoring), 2),
    MOVES(1),
    MOVES(2),
    PARTNER(3),
    MOVES(3),
    PARTNER(4),
    MOVES(4),
};

_Static_assert(COUNT_OF(volley_fields) == VOLLEY_FIELD_COUNT,
               "every member of the state needs a field");
