#include "games/volleyring/rules/bot.h"

#include "games/volleyring/rules/flair.h"
#include "games/volleyring/rules/meeting.h"
#include "games/volleyring/rules/misjudge.h"
#include "games/volleyring/rules/partner.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/rules/skating.h"

#include <stdlib.h>

enum {
    REACTIONS_A_SECOND = 5, /* At most, however fast the match is played. */
    HOME_SPREAD = 8,
    SHORTEST_WALK = 6, /* It does not shuffle about for less. */
    SERVE_WAIT = 24,
    SERVE_WAIT_SPREAD = 25,
    SERVE_AIRTIME = 10,
    QUICK_PERCENT = 5, /* Of serves, for each player on court, that it sends straight back. */
    SWING_LEAD = 2,    /* Steps before the meeting at which it holds the shot's direction. */
    SWING_FOLLOW = 14,
    AIM_TIME = 8, /* Steps before its jump at which it aims. */
    BACK_COURT = 92,
    STRETCH_STEP = 3, /* Pixels off the sweet spot, by which it gives up place for height. */
    FULL_STRETCH = 18,
    POISE_PERCENT = 70, /* Of the way to the top of a jump, from which it has time to aim. */
    AWKWARDNESS = 10,   /* Trouble, in hundredths, of each step and pixel from the best contact. */
    LEAST_DIVE_AIRTIME = 3,
    SPRAWL_TROUBLE = 15, /* Of lying on the floor while a second ring is in play. */

    FOLLOW_THROUGH = 24, /* Pixels that it comes forward after a set, ready to attack or to turn. */
    DROP_DELAY = 17,     /* Steps more, if it expects nothing but drops. */
    SPIKE_SPEED = 8,     /* Pixels from the net for each step that a block waits for a spike, */
    LOW_NET_LAG = 6,     /* and the same for pixels that the net is low by. */
};

/* Of a style's errors. */
enum {
    OWN_RING_ERROR = 60, /* Percent: its own side's ring is easier to read, */
    SERVE_ERROR = 42,    /* and so is a serve, whatever the score. */
    LEAST_ERROR = 15,    /* Percent, however far it trails. */
    MOST_MERCY = 5,      /* In points. */
};

/* What one decision goes by. */
struct outlook {
    const struct volley_state *seen; /* The court, a reaction time ago. */
    const struct volley_player *self;
    const struct volley_tuning *tuning;
    const struct volley_style *style;
    struct sim_bot *bot;
    struct volley_mind *mind;
};

/* The ring as it must be by now. */
static struct volley_chase chase_of(const struct outlook *look)
{
    struct volley_chase chase = {
        .tuning = look->tuning,
        .seat = look->bot->seat,
        .player = *look->self,
        .ring = look->seen->ring,
    };
    for (int step = 0;
         step < look->style->reaction && volley_ring_fault(&chase.ring) == VOLLEY_NO_FAULT;
         step++) {
        volley_ring_fly(&chase.ring, look->tuning);
    }
    return chase;
}

static int misjudge(const struct outlook *look, int most)
{
    const struct volley_state *seen = look->seen;
    const int team = sim_team(look->bot->seat);
    const int lead = int_clamp(seen->score[team] - seen->score[1 - team], -MOST_MERCY, MOST_MERCY);
    int percent = 100 + seen->ring.pace * look->style->nerves;
    if (seen->striker == team) {
        percent = OWN_RING_ERROR;
    }
    const int easing = lead * (lead > 0 ? look->style->mercy : look->style->grit);
    percent = seen->rally == 1 ? SERVE_ERROR : percent * int_max(LEAST_ERROR, 100 + easing) / 100;
    /* Or two pairs would save each other's fumbles for ever. */
    const bool scrambles = seen->quality == VOLLEY_FUMBLE && seen->seat_count > SIM_TEAMS;
    return volley_misjudge(&look->bot->rng,
                           (most * percent + 50) / 100 + (scrambles ? seen->ring.pace : 0));
}

/* How far the direction that is held for a shot carries a player toward the net. */
static int swing_of(const struct outlook *look, enum volley_shot shot)
{
    return volley_forward_of(shot) * SWING_LEAD * look->tuning->steer_speed;
}

/* It leaves any shot but a set to be picked when the time comes. */
static struct volley_plan plan_meeting(const struct outlook *look, enum volley_task task,
                                       const struct volley_meeting *meeting, bool sets)
{
    const enum volley_shot shot = sets ? VOLLEY_SET : VOLLEY_RETURN;
    const bool deep = -volley_depth(look->bot->seat, look->seen->mark_x) >= BACK_COURT;
    const int error =
        misjudge(look, look->style->place_error + (deep ? look->style->deep_error : 0));
    const int meet_at = look->mind->clock + meeting->steps;
    const int late = misjudge(look, look->style->timing_error);
    return (struct volley_plan){
        .task = task,
        .stand_x =
            meeting->stand_x + (error - swing_of(look, shot)) * volley_facing(look->bot->seat),
        .press_at = meet_at - meeting->airtime + late,
        .meet_at = meet_at,
        .shot = shot,
        .look = sets ? VOLLEY_LOOKS : VOLLEY_TO_AIM,
        .opening = {.ring = meeting->ring, .airtime = meeting->airtime},
    };
}

static struct volley_plan plan_wait(const struct outlook *look, int alone)
{
    const int distance = volley_partner_home(look->seen, look->bot, alone) +
                         volley_misjudge(&look->bot->rng, HOME_SPREAD);
    const int home = volley_x_at_depth(look->bot->seat, -distance);
    return (struct volley_plan){.stand_x = abs(home - look->self->x) < SHORTEST_WALK ? look->self->x
                                                                                     : home};
}

static struct volley_plan plan_serve(const struct outlook *look)
{
    const int walk = abs(look->seen->ring.x - look->self->x) / look->tuning->run_speed;
    const int press_at = look->mind->clock + volley_meeting_wait(look->self, look->tuning) +
                         int_max(walk, look->style->reaction + SERVE_WAIT) +
                         rng_range(&look->bot->rng, 0, SERVE_WAIT_SPREAD);
    return (struct volley_plan){
        .task = VOLLEY_TO_STRIKE,
        .stand_x = look->seen->ring.x,
        .press_at = press_at,
        .meet_at = press_at + SERVE_AIRTIME / 2,
        .look = VOLLEY_TO_AIM,
        .opening = {.ring = look->seen->ring, .airtime = SERVE_AIRTIME},
    };
}

/* It runs for as long as it can, and leaves the ground as late as still gets it there. */
static struct volley_plan plan_dive(const struct outlook *look, const struct volley_chase *chase)
{
    const struct volley_tuning *tuning = look->tuning;
    struct volley_meeting meeting = volley_meeting_at_last(chase);
    const int lack = abs(meeting.stand_x - look->self->x) - meeting.steps * tuning->run_speed;
    meeting.airtime = int_clamp(lack / (tuning->dive_speed - tuning->run_speed), LEAST_DIVE_AIRTIME,
                                tuning->dive_time - LEAST_DIVE_AIRTIME);
    return plan_meeting(look, VOLLEY_TO_DIVE, &meeting, false);
}

/* Only a first touch feels the ring's force and pace. */
static int trouble_of(const struct outlook *look, struct volley_reception reception)
{
    if (volley_touch_of(look->seen, look->bot->seat) == VOLLEY_FIRST_TOUCH) {
        reception.force = look->seen->force;
        reception.pace = look->seen->ring.pace;
    }
    return volley_reception_trouble(&reception, look->seen);
}

/* Returns its trouble, which is the most if there is none. */
static int best_jump(const struct outlook *look, const struct volley_chase *chase,
                     struct volley_meeting *best)
{
    const int top = look->tuning->jump_time / 2;
    int least = VOLLEY_BEATEN;
    *best = volley_meeting_at_last(chase);
    struct volley_meeting meeting;
    for (int stretch = 0; stretch <= FULL_STRETCH; stretch += STRETCH_STEP) {
        if (!volley_meeting_by_jump(chase, VOLLEY_SWEET_SPOT, stretch, &meeting)) {
            continue;
        }
        const int lead = abs((meeting.ring.x - meeting.stand_x) * volley_facing(chase->seat) -
                             VOLLEY_SWEET_SPOT);
        const int trouble =
            trouble_of(look, (struct volley_reception){.airtime = meeting.airtime, .lead = lead}) +
            (top - meeting.airtime + lead) * AWKWARDNESS / 100;
        if (trouble < least) {
            *best = meeting;
            least = trouble;
        }
    }
    return least;
}

static struct volley_plan plan_strike(const struct outlook *look)
{
    const struct volley_state *seen = look->seen;
    const struct volley_chase chase = chase_of(look);
    struct volley_meeting meeting;
    const int dive_trouble = trouble_of(look, (struct volley_reception){.dives = true}) +
                             (seen->variants.two_rings ? SPRAWL_TROUBLE : 0);
    const bool would_dive =
        best_jump(look, &chase, &meeting) >= int_min(dive_trouble, VOLLEY_BEATEN) &&
        rng_chance(&look->bot->rng, look->style->dive_percent);
    if (seen->ring.special == VOLLEY_NO_SPECIAL ? would_dive
                                                : seen->ring.special == VOLLEY_ANCHOR) {
        return plan_dive(look, &chase);
    }
    const bool may_set =
        volley_touch_of(seen, chase.seat) == VOLLEY_FIRST_TOUCH && volley_most_contacts(seen) > 1;
    const bool hard = seen->shot == VOLLEY_SPIKE || seen->shot == VOLLEY_BLOCK;
    const bool cushions = hard && look->style->dive_percent > 0;
    const int quick = seen->rally == 1 ? QUICK_PERCENT * seen->seat_count : 0;
    const bool sets =
        may_set && (cushions || rng_chance(&look->bot->rng, look->style->set_percent - quick));

    struct volley_plan plan = plan_meeting(look, VOLLEY_TO_STRIKE, &meeting, sets);
    plan.opening.may_aim = 100 * meeting.airtime >= POISE_PERCENT * look->tuning->jump_time / 2;
    if (volley_flair_decides(seen, look->bot, &plan.shot, &plan.calls)) {
        plan.look = VOLLEY_LOOKS;
    }
    return plan;
}

/* It means to be at the top of its jump as a spike comes by. The more drops it has seen, the later
 * it goes up, to be still in the air for one of those. */
static struct volley_plan plan_block(const struct outlook *look,
                                     const struct volley_expectation *expectation)
{
    const struct volley_ring *seen = &look->seen->ring;
    const struct volley_ring ring =
        volley_threat_falling_to(*seen, expectation->spike_y, look->tuning);
    const int struck_at = look->mind->clock - look->style->reaction + ring.flight - seen->flight;
    const int lag = int_max(0, -volley_net_lift(&ring.conditions)) / LOW_NET_LAG;
    const int meet_at = struck_at + volley_depth(look->bot->seat, ring.x) / SPIKE_SPEED + lag +
                        expectation->drop_percent * DROP_DELAY / 100;
    return (struct volley_plan){
        .task = VOLLEY_TO_BLOCK,
        .stand_x = VOLLEY_NET_X,
        .press_at =
            meet_at - look->tuning->jump_time / 2 + misjudge(look, look->style->timing_error),
        .meet_at = meet_at,
    };
}

/* The other side has the ring. */
static struct volley_plan plan_defence(const struct outlook *look)
{
    const struct volley_expectation expectation =
        volley_anticipate(&look->mind->anticipation, look->seen, look->bot, look->style);
    if (expectation.guard.blocks && volley_partner_is_in_front(look->seen, look->bot->seat)) {
        const struct volley_plan block = plan_block(look, &expectation);
        const int walk = abs(block.stand_x - look->self->x) - look->tuning->block_distance;
        if (look->mind->clock + walk / look->tuning->run_speed <= block.press_at) {
            return block;
        }
    }
    return plan_wait(look, expectation.guard.place);
}

static struct volley_plan make_plan(const struct outlook *look)
{
    const struct volley_state *seen = look->seen;
    const int seat = look->bot->seat;
    if (seen->phase == VOLLEY_SERVE && seen->striker_seat == seat) {
        return plan_serve(look);
    }
    if (seen->phase == VOLLEY_PAUSE) {
        return plan_wait(look, look->style->home);
    }
    if (volley_depth(seat, seen->mark_x) >= 0) {
        return plan_defence(look);
    }
    const bool spent =
        seen->striker == sim_team(seat) && seen->contacts >= volley_most_contacts(seen);
    if (spent || seen->phase == VOLLEY_SERVE || !volley_partner_claims(seen, look->bot)) {
        return plan_wait(look, look->style->home);
    }
    return plan_strike(look);
}

static void pick_shot(const struct outlook *look)
{
    struct volley_plan *plan = &look->mind->plan;
    const int seat = look->bot->seat;
    const struct volley_stroke stroke = volley_tactics_pick(
        &look->mind->tactics, look->seen, look->bot, look->style, &plan->opening, plan->look);
    plan->shot = stroke.shot;
    if (plan->look++ == VOLLEY_TO_AIM) {
        const int x =
            plan->stand_x - (stroke.lead + swing_of(look, stroke.shot)) * volley_facing(seat);
        plan->stand_x = volley_player_confine(seat, x, look->tuning);
        plan->walking = true;
    }
}

static uint8_t follow_plan(const struct outlook *look)
{
    struct volley_plan *plan = &look->mind->plan;
    const struct volley_player *self = look->self;
    const int clock = look->mind->clock;
    if (plan->shot == VOLLEY_SET && self->jump == 0 && clock >= plan->press_at - AIM_TIME &&
        !volley_juggling_may_set(&look->mind->juggling, look->seen, look->bot->seat)) {
        plan->look = VOLLEY_TO_AIM;
    }
    if (plan->task == VOLLEY_TO_STRIKE && plan->look == VOLLEY_TO_AIM &&
        clock >= plan->press_at - AIM_TIME) {
        pick_shot(look);
    }
    const int gap = plan->stand_x - self->x;
    plan->walking = plan->walking && abs(gap) >= look->tuning->run_speed;
    const bool dives = plan->task == VOLLEY_TO_DIVE && clock >= plan->press_at;
    const int walk = plan->walking ? gap : 0;
    int heading = dives ? walk : volley_skating_heading(self, walk, look->tuning);
    if (plan->task == VOLLEY_TO_WAIT || clock < plan->press_at) {
        return volley_input_of(heading, 0);
    }
    const bool ready = self->jump == 0 && self->delay <= 1 && self->held == 0;
    if (plan->task == VOLLEY_TO_STRIKE && (self->jump > 0 || ready) &&
        clock >= plan->meet_at - SWING_LEAD) {
        if (plan->look == VOLLEY_TO_SWING) {
            pick_shot(look);
        }
        heading = volley_forward_of(plan->shot) * volley_facing(look->bot->seat);
        plan->walking = false;
    }
    const int button = dives ? SIM_DIVE : SIM_JUMP;
    const bool struck = self->stance == VOLLEY_STRIKING && self->stance_time == 0;
    if (struck || clock > plan->meet_at + SWING_FOLLOW) {
        const int step =
            plan->shot == VOLLEY_SET ? FOLLOW_THROUGH * volley_facing(look->bot->seat) : 0;
        *plan = (struct volley_plan){
            .walking = true,
            .stand_x = volley_player_confine(look->bot->seat, self->x + step, look->tuning)};
        return 0;
    }
    if (plan->calls && self->airtime == 1) {
        return volley_input_of(heading, SIM_DIVE);
    }
    return volley_input_of(heading, ready ? button : 0);
}

uint8_t volley_bot_in_style(const struct volley_state *state, struct sim_bot *bot,
                            const struct volley_style *style)
{
    struct volley_mind *mind = bot->memory;
    const int slots = (int)COUNT_OF(mind->sights);
    mind->sights[++mind->clock % slots] = *state;
    if (mind->clock <= style->reaction) {
        return 0;
    }
    const struct volley_state seen = volley_juggling_focus(
        &mind->sights[(mind->clock - style->reaction) % slots], state, bot->seat, style->reaction);
    const struct outlook look = {
        .seen = &seen,
        .self = &state->players[bot->seat],
        .tuning = volley_tuning_of(state),
        .style = style,
        .bot = bot,
        .mind = mind,
    };
    const bool first_look = mind->clock == style->reaction + 1;
    const bool is_new =
        first_look || mind->strikes != look.seen->strikes || mind->phase != look.seen->phase;
    const bool gives_way = mind->plan.task == VOLLEY_TO_STRIKE && look.self->jump == 0 &&
                           volley_partner_is_there(look.seen, bot);
    if (is_new) {
        mind->strikes = look.seen->strikes;
        mind->phase = look.seen->phase;
        volley_anticipation_observe(&mind->anticipation, look.seen, bot->seat);
        volley_tactics_observe(&mind->tactics, look.seen, bot->seat);
        volley_juggling_observe(&mind->juggling, look.seen, bot->seat, style);
    }
    if (is_new || gives_way) {
        mind->plan = make_plan(&look);
        mind->plan.stand_x = volley_player_confine(bot->seat, mind->plan.stand_x, look.tuning);
        mind->plan.walking = true;
    }
    return follow_plan(&look);
}

uint8_t volley_bot(const void *memory, struct sim_bot *bot)
{
    const struct volley_state *state = memory;
    if (volley_is_relaxed(state)) {
        return volley_relaxed_bot(state, bot);
    }
    struct volley_style style = *volley_style_of(bot);
    style.reaction = int_max(style.reaction, bot->tick_rate / REACTIONS_A_SECOND);
    return volley_bot_in_style(state, bot, &style);
}
