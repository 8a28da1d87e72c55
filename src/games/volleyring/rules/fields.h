/* The state's members by name: the columns of a trace, in their order. */
#ifndef GAMES_VOLLEYRING_RULES_FIELDS_H
#define GAMES_VOLLEYRING_RULES_FIELDS_H

#include "games/volleyring/rules/state.h"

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
    VOLLEY_MOVES_FIELDS(4)
/* clang-format on */

#endif
