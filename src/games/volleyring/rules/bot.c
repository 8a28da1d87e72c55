#include "games/volleyring/rules/bot.h"

#include "games/volleyring/rules/meeting.h"
#include "games/volleyring/rules/misjudge.h"
#include "games/volleyring/rules/partner.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"

#include <stdlib.h>

enum {
    HOME_SPREAD = 8,
    SHORTEST_WALK = 6, /* It does not shuffle about for less. */
    SERVE_WAIT = 24,
    SERVE_WAIT_SPREAD = 25,
    SERVE_AIRTIME = 10,
    SWING_LEAD = 3, /* Steps before the meeting at which it holds the shot's direction. */
    SWING_FOLLOW = 14,
    AIM_OFFSET = 9, /* How far off the sweet spot it takes the ring, to play long or short. */
    BACK_COURT = 92,
    SMALL_STRETCH = 6,
    FULL_STRETCH = 16,
    DIVE_AIRTIME = 9,
    CREEP_PERCENT = 90, /* Pixels that it comes forward, of the bias, against one who drops. */
    BLOCK_AIRTIME = 11, /* Steps into its jump as the spiker strikes. */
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
static struct volley_chase chase_of(const struct outlook *look, int seat)
{
    struct volley_chase chase = {
        .tuning = look->tuning,
        .seat = seat,
        .player = seat == look->bot->seat ? *look->self : look->seen->players[seat],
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
    return volley_misjudge(&look->bot->rng, (most * percent + 50) / 100);
}

static enum volley_shot pick_shot(const struct outlook *look, bool can_spike, bool can_drop)
{
    return volley_tactics_pick_shot(&look->mind->tactics, look->seen, look->bot, look->style,
                                    can_spike, can_drop);
}

/* The direction that a shot needs held: 1 toward the net, -1 away, or 0. */
static int forward_of(enum volley_shot shot)
{
    return (shot == VOLLEY_LOB || shot == VOLLEY_SPIKE) -
           (shot == VOLLEY_SET || shot == VOLLEY_DROP);
}

static struct volley_plan plan_meeting(const struct outlook *look, enum volley_task task,
                                       const struct volley_meeting *meeting, enum volley_shot shot)
{
    const int swing = forward_of(shot) * SWING_LEAD * look->tuning->steer_speed;
    const bool deep = -volley_depth(look->bot->seat, look->seen->mark_x) >= BACK_COURT;
    const int error =
        misjudge(look, look->style->place_error + (deep ? look->style->deep_error : 0));
    const int meet_at = look->mind->clock + meeting->steps;
    const int late = misjudge(look, look->style->timing_error);
    return (struct volley_plan){
        .task = task,
        .stand_x = meeting->stand_x + (error - swing) * volley_facing(look->bot->seat),
        .press_at = meet_at - meeting->airtime + late,
        .meet_at = meet_at,
        .shot = shot,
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
        .shot = pick_shot(look, false, true),
    };
}

/* For a ring that it can only just get to, if at all. */
static struct volley_plan plan_rescue(const struct outlook *look, const struct volley_chase *chase,
                                      enum volley_shot shot)
{
    struct volley_meeting meeting;
    const bool dives = rng_chance(&look->bot->rng, look->style->dive_percent);
    if (volley_meeting_by_jump(chase, VOLLEY_SWEET_SPOT, FULL_STRETCH, &meeting)) {
        return plan_meeting(look, VOLLEY_TO_STRIKE, &meeting, shot);
    }
    meeting = volley_meeting_at_last(chase);
    if (dives) {
        meeting.airtime = DIVE_AIRTIME;
    }
    return plan_meeting(look, dives ? VOLLEY_TO_DIVE : VOLLEY_TO_STRIKE, &meeting, shot);
}

static struct volley_plan plan_strike(const struct outlook *look)
{
    const struct volley_state *seen = look->seen;
    const int seat = look->bot->seat;
    const struct volley_chase chase = chase_of(look, seat);
    const bool first_touch = seen->striker != sim_team(seat) || seen->contacts == 0;
    const bool hard = seen->shot == VOLLEY_SPIKE || seen->shot == VOLLEY_BLOCK;
    const bool cushions = first_touch && hard && look->style->dive_percent > 0;
    const bool sets = first_touch && seen->rally > 0 &&
                      (cushions || rng_chance(&look->bot->rng, look->style->set_percent));
    const int ahead = VOLLEY_SWEET_SPOT + (sets ? 0 : look->mind->tactics.aim * AIM_OFFSET);
    struct volley_meeting meeting;
    if (!volley_meeting_by_jump(&chase, ahead, SMALL_STRETCH, &meeting)) {
        return plan_rescue(look, &chase, sets ? VOLLEY_SET : VOLLEY_RETURN);
    }
    const bool can_spike = seen->rally != 1 && volley_shot_can_spike(&meeting.ring, seat);
    const bool can_drop =
        !first_touch && -volley_depth(seat, meeting.ring.x) <= VOLLEY_SPIKE_DISTANCE;
    const enum volley_shot shot = sets ? VOLLEY_SET : pick_shot(look, can_spike, can_drop);
    struct volley_plan plan = plan_meeting(look, VOLLEY_TO_STRIKE, &meeting, shot);
    plan.may_feint = can_spike && can_drop;
    return plan;
}

/* The other side has the ring. It goes up to block if they could spike it. */
static struct volley_plan plan_defence(const struct outlook *look)
{
    const struct volley_state *seen = look->seen;
    const int seat = look->bot->seat;
    const int bias = look->mind->tactics.spike_bias * look->style->wit / 100;
    const int percent = look->style->block_percent + bias;
    if (!look->mind->tactics.saw_set) {
        return plan_wait(look, look->style->home);
    }
    if (!volley_partner_is_in_front(seen, seat) || !rng_chance(&look->bot->rng, percent)) {
        return plan_wait(look, look->style->guard + int_min(bias, 0) * CREEP_PERCENT / 100);
    }
    struct volley_chase chase = chase_of(look, seen->striker_seat);
    chase.player = (struct volley_player){.x = seen->mark_x};
    struct volley_meeting meeting;
    if (!volley_meeting_by_jump(&chase, VOLLEY_SWEET_SPOT, FULL_STRETCH, &meeting) ||
        !volley_shot_can_spike(&meeting.ring, chase.seat)) {
        return plan_wait(look, look->style->home);
    }
    const int meet_at = look->mind->clock + meeting.steps;
    return (struct volley_plan){
        .task = VOLLEY_TO_BLOCK,
        .stand_x = VOLLEY_NET_X,
        .press_at = meet_at - BLOCK_AIRTIME + misjudge(look, look->style->timing_error),
        .meet_at = meet_at,
    };
}

static struct volley_plan make_plan(const struct outlook *look)
{
    const struct volley_state *seen = look->seen;
    const int seat = look->bot->seat;
    if (seen->phase == VOLLEY_SERVE && seen->striker_seat == seat) {
        return plan_serve(look);
    }
    if (seen->phase != VOLLEY_RALLY) {
        return plan_wait(look, look->style->home);
    }
    if (volley_depth(seat, seen->mark_x) >= 0) {
        return plan_defence(look);
    }
    const bool spent = seen->striker == sim_team(seat) && seen->contacts >= VOLLEY_MAX_CONTACTS;
    if (spent || !volley_partner_claims(seen, look->bot)) {
        return plan_wait(look, look->style->home);
    }
    return plan_strike(look);
}

static uint8_t follow_plan(const struct outlook *look)
{
    struct volley_plan *plan = &look->mind->plan;
    const struct volley_player *self = look->self;
    const int clock = look->mind->clock;
    const int gap = plan->stand_x - self->x;
    plan->walking = plan->walking && abs(gap) >= look->tuning->run_speed;
    int heading = plan->walking ? gap : 0;
    if (plan->task == VOLLEY_TO_WAIT || clock < plan->press_at) {
        return volley_input_of(heading, 0);
    }
    const bool ready = self->jump == 0 && self->delay <= 1 && self->held == 0;
    if (plan->task == VOLLEY_TO_STRIKE && (self->jump > 0 || ready) &&
        clock >= plan->meet_at - SWING_LEAD) {
        if (plan->may_feint) {
            plan->shot = pick_shot(look, true, true);
            plan->may_feint = false;
        }
        heading = forward_of(plan->shot) * volley_facing(look->bot->seat);
        plan->walking = false;
    }
    const int button = plan->task == VOLLEY_TO_DIVE ? SIM_DIVE : SIM_JUMP;
    const bool struck = self->stance == VOLLEY_STRIKING && self->stance_time == 0;
    if (struck || clock > plan->meet_at + SWING_FOLLOW) {
        *plan = (struct volley_plan){0};
        return 0;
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
    const struct outlook look = {
        .seen = &mind->sights[(mind->clock - style->reaction) % slots],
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
        volley_tactics_observe(&mind->tactics, look.seen, bot, style);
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
    return volley_is_relaxed(state) ? volley_relaxed_bot(state, bot)
                                    : volley_bot_in_style(state, bot, volley_style_of(bot));
}
