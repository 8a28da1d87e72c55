#include "games/volleyring/rules/partner.h"

#include "games/volleyring/rules/meeting.h"

#include <stdlib.h>

/* In pixels. */
enum {
    FRONT_HOME = 42,
    BACK_HOME = 84,
    PERSON_ROOM = 24,  /* A ring that comes down this near a person is theirs. */
    PERSON_FAVOUR = 8, /* And one is, that they are only this much further from. */
    PASS_FAVOUR = 70,  /* Whoever has touched the ring leaves it to a partner this much further. */
};

static int partner_of(int seat)
{
    return (seat + SIM_TEAMS) % SIM_MAX_SEATS;
}

static bool is_alone(const struct volley_state *state, const struct sim_bot *bot)
{
    return state->seat_count == SIM_TEAMS || bot->players[partner_of(bot->seat)] == SIM_IDLE;
}

static bool has_person(const struct volley_state *state, const struct sim_bot *bot)
{
    return !is_alone(state, bot) && !sim_is_computer(bot->players[partner_of(bot->seat)]);
}

static bool has_touched(const struct volley_state *state, int seat)
{
    return state->contacts > 0 && state->striker_seat == seat;
}

/* How far a seat is from the ring, with the time that it cannot move counted as distance. */
static int effort(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    return abs(state->mark_x - player->x) + volley_meeting_wait(player, volley_tuning_of(state)) +
           (has_touched(state, seat) ? PASS_FAVOUR : 0);
}

bool volley_partner_is_there(const struct volley_state *state, const struct sim_bot *bot)
{
    const int partner = partner_of(bot->seat);
    return has_person(state, bot) && state->phase == VOLLEY_RALLY && !has_touched(state, partner) &&
           abs(state->mark_x - state->players[partner].x) <= PERSON_ROOM;
}

bool volley_partner_claims(const struct volley_state *state, const struct sim_bot *bot)
{
    if (is_alone(state, bot)) {
        return true;
    }
    const int partner = partner_of(bot->seat);
    const int own = effort(state, bot->seat) + (has_person(state, bot) ? PERSON_FAVOUR : 0);
    const int other = effort(state, partner);
    return !volley_partner_is_there(state, bot) &&
           (own < other || (own == other && bot->seat < partner));
}

bool volley_partner_is_in_front(const struct volley_state *state, int seat)
{
    if (state->seat_count == SIM_TEAMS) {
        return true;
    }
    const int partner = partner_of(seat);
    const int lead = (state->players[seat].x - state->players[partner].x) * volley_facing(seat);
    return lead > 0 || (lead == 0 && seat > partner);
}

int volley_partner_home(const struct volley_state *state, const struct sim_bot *bot, int alone)
{
    if (is_alone(state, bot)) {
        return alone;
    }
    const int partner = partner_of(bot->seat);
    const bool partner_serves = state->phase == VOLLEY_SERVE && state->striker_seat == partner;
    const bool partner_is_back =
        -volley_depth(partner, state->players[partner].x) > (FRONT_HOME + BACK_HOME) / 2;
    const bool in_front =
        has_person(state, bot) ? partner_is_back : volley_partner_is_in_front(state, bot->seat);
    return partner_serves || in_front ? FRONT_HOME : BACK_HOME;
}
