/* The state's members by name: the columns of a trace, in their order. */
#ifndef GAMES_VOLLEYRING_RULES_FIELDS_H
#define GAMES_VOLLEYRING_RULES_FIELDS_H

#include "games/volleyring/rules/rules.h"

enum { VOLLEY_GLIDE = 24 }; /* More than anything moves in a step. */

/* clang-format off */
#define VOLLEY_AT(member) .offset = offsetof(struct volley_state, member)

#define VOLLEY_SEAT_FIELD(number, member) \
    "p" #number "_" #member, VOLLEY_AT(players[(number) - 1].member), .since = 2, \
    .seat = (number) - 1

/* What the first rules had of a player, for the seats that they lacked. */
#define VOLLEY_PARTNER_FIELDS(number) \
    {VOLLEY_SEAT_FIELD(number, x), .glide = VOLLEY_GLIDE}, \
    {VOLLEY_SEAT_FIELD(number, jump), .glide = VOLLEY_GLIDE}, \
    {VOLLEY_SEAT_FIELD(number, airtime)}, {VOLLEY_SEAT_FIELD(number, heading)}, \
    {VOLLEY_SEAT_FIELD(number, touching)}

#define VOLLEY_MOVES_FIELDS(number) \
    {VOLLEY_SEAT_FIELD(number, stance)}, {VOLLEY_SEAT_FIELD(number, stance_time)}, \
    {VOLLEY_SEAT_FIELD(number, shot)}, {VOLLEY_SEAT_FIELD(number, leap)}, \
    {VOLLEY_SEAT_FIELD(number, delay)}, {VOLLEY_SEAT_FIELD(number, fatigue)}, \
    {VOLLEY_SEAT_FIELD(number, held)}, {VOLLEY_SEAT_FIELD(number, pressed)}, \
    {VOLLEY_SEAT_FIELD(number, press_time)}

/* In a match that has that variant on. */
#define VOLLEY_WITH(option) .variants = SIM_OPTION_BIT(VOLLEY_OPTION_##option)
#define VOLLEY_VARIANT_FIELD(option, name, member) \
    name, VOLLEY_AT(member), .since = 2, VOLLEY_WITH(option)
#define VOLLEY_OTHER_FIELD(name, member) VOLLEY_VARIANT_FIELD(RINGS, "ring2_" name, other.member)

#define VOLLEY_SEAT_VARIANT_FIELDS(number) \
    {VOLLEY_SEAT_FIELD(number, speed), VOLLEY_WITH(FLOOR)}, \
    {VOLLEY_SEAT_FIELD(number, slip), VOLLEY_WITH(FLOOR)}, \
    {VOLLEY_SEAT_FIELD(number, armed), VOLLEY_WITH(SPECIALS)}, \
    {VOLLEY_OTHER_FIELD("touching" #number, touching[(number) - 1]), .seat = (number) - 1}

#define VOLLEY_VARIANT_FIELDS \
    {VOLLEY_VARIANT_FIELD(RINGS, "two_rings", variants.two_rings)}, \
    {VOLLEY_VARIANT_FIELD(GRAVITY, "low_gravity", variants.low_gravity)}, \
    {VOLLEY_VARIANT_FIELD(NET, "net", ring.conditions.net)}, \
    {VOLLEY_VARIANT_FIELD(NET, "net_time", ring.conditions.net_time)}, \
    {VOLLEY_VARIANT_FIELD(WIND, "windy", variants.wind)}, \
    {VOLLEY_VARIANT_FIELD(WIND, "wind", ring.conditions.wind)}, \
    {VOLLEY_VARIANT_FIELD(FLOOR, "ice", variants.ice)}, \
    {VOLLEY_VARIANT_FIELD(TOUCHES, "one_touch", variants.one_touch)}, \
    {VOLLEY_VARIANT_FIELD(SPECIALS, "specials", variants.specials)}, \
    {VOLLEY_VARIANT_FIELD(SPECIALS, "meter1", meters[0])}, \
    {VOLLEY_VARIANT_FIELD(SPECIALS, "meter2", meters[1])}, \
    {VOLLEY_VARIANT_FIELD(SPECIALS, "ring_special", ring.special)}, \
    {VOLLEY_VARIANT_FIELD(SPECIALS, "ring_goal", ring.goal)}, \
    {VOLLEY_OTHER_FIELD("x", ring.x), .glide = VOLLEY_GLIDE}, \
    {VOLLEY_OTHER_FIELD("y", ring.y), .glide = VOLLEY_GLIDE}, \
    {VOLLEY_OTHER_FIELD("vx", ring.vx)}, \
    {VOLLEY_OTHER_FIELD("vy", ring.vy)}, \
    {VOLLEY_OTHER_FIELD("fine_x", ring.fine_x)}, \
    {VOLLEY_OTHER_FIELD("fine_y", ring.fine_y)}, \
    {VOLLEY_OTHER_FIELD("flight", ring.flight)}, \
    {VOLLEY_OTHER_FIELD("pace", ring.pace)}, \
    {VOLLEY_OTHER_FIELD("weight", ring.weight)}, \
    {VOLLEY_OTHER_FIELD("special", ring.special)}, \
    {VOLLEY_OTHER_FIELD("goal", ring.goal)}, \
    {VOLLEY_OTHER_FIELD("net", ring.conditions.net)}, \
    {VOLLEY_OTHER_FIELD("net_time", ring.conditions.net_time)}, \
    {VOLLEY_OTHER_FIELD("wind", ring.conditions.wind)}, \
    {VOLLEY_OTHER_FIELD("contacts", contacts)}, \
    {VOLLEY_OTHER_FIELD("rally", rally)}, \
    {VOLLEY_OTHER_FIELD("side", side)}, \
    {VOLLEY_OTHER_FIELD("striker", striker)}, \
    {VOLLEY_OTHER_FIELD("striker_seat", striker_seat)}, \
    {VOLLEY_OTHER_FIELD("shot", shot)}, \
    {VOLLEY_OTHER_FIELD("quality", quality)}, \
    {VOLLEY_OTHER_FIELD("force", force)}, \
    {VOLLEY_OTHER_FIELD("attack", attack)}, \
    {VOLLEY_OTHER_FIELD("mark_x", mark_x)}, \
    {VOLLEY_VARIANT_FIELD(RINGS, "ring2_at_fault", other_at_fault)}, \
    VOLLEY_SEAT_VARIANT_FIELDS(1), \
    VOLLEY_SEAT_VARIANT_FIELDS(2), \
    VOLLEY_SEAT_VARIANT_FIELDS(3), \
    VOLLEY_SEAT_VARIANT_FIELDS(4)

/* Entries for a table of fields, for a struct that is, or begins with, a struct volley_state. */
#define VOLLEY_FIELDS \
    {"ring_x", VOLLEY_AT(ring.x), .glide = VOLLEY_GLIDE}, \
    {"ring_y", VOLLEY_AT(ring.y), .glide = VOLLEY_GLIDE}, \
    {"ring_vx", VOLLEY_AT(ring.vx)}, \
    {"ring_vy", VOLLEY_AT(ring.vy)}, \
    {"p1_x", VOLLEY_AT(players[0].x), .glide = VOLLEY_GLIDE}, \
    {"p1_jump", VOLLEY_AT(players[0].jump), .glide = VOLLEY_GLIDE}, \
    {"p2_x", VOLLEY_AT(players[1].x), .glide = VOLLEY_GLIDE}, \
    {"p2_jump", VOLLEY_AT(players[1].jump), .glide = VOLLEY_GLIDE}, \
    {"contacts", VOLLEY_AT(contacts)}, \
    {"strikes", VOLLEY_AT(strikes)}, \
    {"score1", VOLLEY_AT(score[0])}, \
    {"score2", VOLLEY_AT(score[1])}, \
    {"ring_fine_x", VOLLEY_AT(ring.fine_x)}, \
    {"ring_fine_y", VOLLEY_AT(ring.fine_y)}, \
    {"ring_flight", VOLLEY_AT(ring.flight)}, \
    {"p1_airtime", VOLLEY_AT(players[0].airtime)}, \
    {"p1_heading", VOLLEY_AT(players[0].heading)}, \
    {"p1_touching", VOLLEY_AT(players[0].touching)}, \
    {"p2_airtime", VOLLEY_AT(players[1].airtime)}, \
    {"p2_heading", VOLLEY_AT(players[1].heading)}, \
    {"p2_touching", VOLLEY_AT(players[1].touching)}, \
    {"rally", VOLLEY_AT(rally)}, \
    {"phase", VOLLEY_AT(phase)}, \
    {"timer", VOLLEY_AT(timer)}, \
    {"server", VOLLEY_AT(server)}, \
    {"side", VOLLEY_AT(side)}, \
    {"striker", VOLLEY_AT(striker)}, \
    {"fault", VOLLEY_AT(fault)}, \
    {"rules_version", VOLLEY_AT(rules_version)}, \
    {"rng", VOLLEY_AT(rng.state)}, \
    {"mark_x", VOLLEY_AT(mark_x), .since = 2}, \
    {"pace", VOLLEY_AT(ring.pace), .since = 2}, \
    {"ring_weight", VOLLEY_AT(ring.weight), .since = 2}, \
    {"shot", VOLLEY_AT(shot), .since = 2}, \
    {"quality", VOLLEY_AT(quality), .since = 2}, \
    {"force", VOLLEY_AT(force), .since = 2}, \
    {"attack", VOLLEY_AT(attack), .since = 2}, \
    {"striker_seat", VOLLEY_AT(striker_seat), .since = 2}, \
    {"seats", VOLLEY_AT(seat_count), .since = 2}, \
    SCORING_FIELDS(offsetof(struct volley_state, scoring), 2), \
    VOLLEY_MOVES_FIELDS(1), \
    VOLLEY_MOVES_FIELDS(2), \
    VOLLEY_PARTNER_FIELDS(3), \
    VOLLEY_MOVES_FIELDS(3), \
    VOLLEY_PARTNER_FIELDS(4), \
    VOLLEY_MOVES_FIELDS(4), \
    VOLLEY_VARIANT_FIELDS
/* clang-format on */

#endif
