#include "games/volleyring/rules/rules.h"

#include "core/sim/variants.h"
#include "games/volleyring/rules/bot.h"
#include "games/volleyring/rules/fields.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/relaxed.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/shot.h"
#include "games/volleyring/rules/special.h"

#include <stdlib.h>

enum {
    SECOND_RING_Y = 64,
    SWING_TIME = 6, /* The least between a player's touches of two rings. */
};

static void emit_at_ring(const struct volley_state *state, struct sim_events *events,
                         enum volley_event kind, int seat, int detail)
{
    sim_emit(events, (struct sim_event){
                         .kind = (int)kind,
                         .seat = seat,
                         .x = state->ring.x + VOLLEY_RING_SIZE / 2,
                         .y = state->ring.y + VOLLEY_RING_SIZE / 2,
                         .detail = detail,
                         .decisive = kind == VOLLEY_EVENT_FAULT,
                     });
}

static void emit_at_feet(const struct volley_state *state, struct sim_events *events,
                         enum volley_event kind, int seat, int detail)
{
    sim_emit(events, (struct sim_event){
                         .kind = (int)kind,
                         .seat = seat,
                         .x = state->players[seat].x + VOLLEY_RING_SIZE / 2,
                         .y = VOLLEY_GROUND,
                         .detail = detail,
                     });
}

static void enter(struct volley_state *state, enum volley_phase phase)
{
    state->phase = (int32_t)phase;
    state->timer = 0;
}

static void hang(struct volley_state *state, int seat, int x, int y)
{
    volley_shot_hang(state, x, y);
    state->mark_x = x;
    state->side = state->striker = sim_team(seat);
    state->striker_seat = seat;
    state->contacts = 0;
    state->rally = 0;
    state->force = 0;
    state->shot = state->attack = VOLLEY_RETURN;
    state->quality = VOLLEY_GOOD;
    for (int other = 0; other < state->seat_count; other++) {
        state->players[other].touching = 0;
    }
}

/* It blows the other way from the last point, and at first behind the server. */
static void turn_wind(struct volley_state *state)
{
    int32_t *wind = &state->ring.conditions.wind;
    const int way = *wind != 0 ? -int_sign(*wind) : volley_facing(state->server);
    *wind = way * rng_range(&state->rng, 1, VOLLEY_MAX_WIND);
}

/* A second ring hangs dead above the net, where it is nobody's. */
void volley_hang_ring(struct volley_state *state, int seat)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    state->server = sim_team(seat);
    state->fault = VOLLEY_NO_FAULT;
    state->other_at_fault = 0;
    if (state->variants.wind) {
        turn_wind(state);
    }
    hang(state, seat, volley_x_at_depth(seat, -tuning->serve_distance), tuning->serve_y);
    if (state->variants.two_rings) {
        state->other.ring.conditions = state->ring.conditions;
        volley_rings_swap(state);
        hang(state, volley_opponent(seat), VOLLEY_NET_X, SECOND_RING_Y);
        volley_rings_swap(state);
    }
    enter(state, VOLLEY_SERVE);
}

/* Partners take turns, by their team's score. */
static int serving_seat(const struct volley_state *state)
{
    return (state->server + state->score[state->server] * SIM_TEAMS) % state->seat_count;
}

static void init(void *memory, const struct sim_setup *setup)
{
    struct volley_state *state = memory;
    state->rules_version = setup->rules_version;
    state->seat_count = setup->seat_count;
    scoring_init(&state->scoring, state->score, &setup->options[VOLLEY_OPTION_SCORING]);
    state->variants = (struct volley_variants){
        .two_rings = setup->options[VOLLEY_OPTION_RINGS],
        .low_gravity = setup->options[VOLLEY_OPTION_GRAVITY],
        .wind = setup->options[VOLLEY_OPTION_WIND],
        .ice = setup->options[VOLLEY_OPTION_FLOOR],
        .one_touch = setup->options[VOLLEY_OPTION_TOUCHES],
        .specials = setup->options[VOLLEY_OPTION_SPECIALS],
    };
    state->ring.conditions.net = setup->options[VOLLEY_OPTION_NET];
    state->rng = rng_make(setup->seed, SIM_STREAM_RULES);
    state->server = rng_range(&state->rng, 0, SIM_TEAMS - 1);
    const struct volley_tuning *tuning = volley_tuning_of(state);
    for (int seat = 0; seat < state->seat_count; seat++) {
        const int distance = seat < SIM_TEAMS ? tuning->serve_distance : tuning->partner_distance;
        state->players[seat].x = volley_x_at_depth(seat, -distance);
    }
    volley_hang_ring(state, serving_seat(state));
}

static void move_player(struct volley_state *state, int seat, uint8_t input,
                        struct sim_events *events)
{
    const struct volley_player *player = &state->players[seat];
    const bool stood = player->jump == 0;
    const int32_t stance = player->stance;
    if (volley_is_relaxed(state)) {
        volley_relaxed_move(state, seat, input);
    } else {
        volley_player_move(state, seat, input);
    }
    if (stood != (player->jump == 0)) {
        emit_at_feet(state, events, stood ? VOLLEY_EVENT_JUMP : VOLLEY_EVENT_LAND, seat,
                     stood ? player->stance : stance);
    }
    if (volley_special_arm(state, seat)) {
        emit_at_feet(state, events, VOLLEY_EVENT_ARM, seat, 0);
    }
}

static void call_fault(struct volley_state *state, enum volley_fault fault, int seat,
                       struct sim_events *events)
{
    const int winner = volley_opponent(seat);
    state->fault = (int32_t)fault;
    state->server = winner;
    const enum scoring_prize prize = scoring_award(&state->scoring, state->score, winner);
    enter(state, prize == SCORING_MATCH ? VOLLEY_OVER : VOLLEY_PAUSE);
    emit_at_ring(state, events, VOLLEY_EVENT_FAULT, seat, (int)fault);
}

static void mark_landing(struct volley_state *state)
{
    state->mark_x = volley_ring_landing(state->ring, volley_tuning_of(state)).x;
}

static void strike(struct volley_state *state, int seat, struct sim_events *events)
{
    if (volley_is_relaxed(state)) {
        volley_relaxed_strike(state, seat);
    } else {
        volley_shot_strike(state, seat);
    }
    struct volley_player *player = &state->players[seat];
    player->touching = 1;
    player->armed = 0;
    player->shot = state->shot;
    if (player->stance != VOLLEY_DIVING) {
        volley_player_take_stance(player, VOLLEY_STRIKING);
    }
    mark_landing(state);
    state->striker = sim_team(seat);
    state->striker_seat = seat;
    state->contacts++;
    state->strikes++;
    state->rally++;
    enter(state, VOLLEY_RALLY);
    emit_at_ring(state, events, VOLLEY_EVENT_STRIKE, seat, state->shot);
    if (state->contacts > volley_most_contacts(state)) {
        call_fault(state, VOLLEY_THIRD_CONTACT, state->striker, events);
    } else if (volley_special_charge(state)) {
        emit_at_ring(state, events, VOLLEY_EVENT_CHARGE, seat, 0);
    }
}

/* A jump strikes once, or each of two rings once. */
static bool is_spent(const struct volley_state *state, int seat)
{
    const bool has_struck = state->players[seat].stance == VOLLEY_STRIKING;
    if (!state->variants.two_rings) {
        return has_struck && !volley_is_relaxed(state);
    }
    return (has_struck && state->striker_seat == seat) ||
           (state->other.touching[seat] && state->other.ring.flight < SWING_TIME);
}

/* Nobody reaches over the net, and a ring dead above it is nobody's. So two teams never strike in
 * one step, and the count of contacts is back at 0 before the other side can strike. */
static bool may_strike(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    const bool just_struck =
        state->contacts > 0 && state->ring.flight < volley_tuning_of(state)->contact_time;
    return player->jump > 0 && !player->touching && !is_spent(state, seat) && !just_struck &&
           volley_depth(seat, state->ring.x) < 0 &&
           (state->phase != VOLLEY_SERVE || seat == state->striker_seat);
}

/* Of two partners who both reach the ring, the one more nearly under it strikes. */
static void meet_players(struct volley_state *state, struct sim_events *events)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    int striker = -1;
    int least = VOLLEY_WIDTH;
    for (int seat = 0; seat < state->seat_count; seat++) {
        struct volley_player *player = &state->players[seat];
        const int distance = abs(player->x - state->ring.x);
        if (!volley_player_reaches(player, &state->ring, tuning)) {
            if (state->striker_seat != seat || state->ring.flight >= tuning->contact_time) {
                player->touching = 0;
            }
        } else if (may_strike(state, seat) && distance < least) {
            striker = seat;
            least = distance;
        }
    }
    if (striker >= 0) {
        strike(state, striker, events);
    }
}

/* The second ring is served to the server, as the first leaves. */
static void toss_other(struct volley_state *state)
{
    state->other.ring.conditions = state->ring.conditions;
    volley_rings_swap(state);
    volley_shot_toss(state, state->striker_seat);
    mark_landing(state);
    state->rally = 1;
    volley_rings_swap(state);
}

static void wait_for_serve(struct volley_state *state, struct sim_events *events)
{
    volley_net_move(&state->ring.conditions);
    if (++state->timer == volley_tuning_of(state)->serve_time) {
        mark_landing(state);
        enter(state, VOLLEY_RALLY);
    }
    meet_players(state, events);
    if (state->variants.two_rings && state->phase == VOLLEY_RALLY) {
        toss_other(state);
    }
}

static void play_ring(struct volley_state *state, struct sim_events *events)
{
    if (volley_ring_fly(&state->ring, volley_tuning_of(state))) {
        emit_at_ring(state, events, VOLLEY_EVENT_BOUNCE, state->side, 0);
    }
    if (state->ring.special != VOLLEY_NO_SPECIAL && state->ring.flight == VOLLEY_SWOOP_TIME) {
        emit_at_ring(state, events, VOLLEY_EVENT_SWOOP, state->striker_seat, state->ring.special);
    }
    const enum volley_fault fault = volley_ring_fault(&state->ring);
    if (fault != VOLLEY_NO_FAULT) {
        call_fault(state, fault, fault == VOLLEY_NETTED ? state->striker : state->side, events);
        return;
    }
    if (volley_depth(state->side, state->ring.x) > 0) {
        state->side = volley_opponent(state->side);
        state->contacts = 0;
        state->attack = state->shot;
    }
    meet_players(state, events);
}

/* The first fault of either ring ends the rally. */
static void play_rally(struct volley_state *state, struct sim_events *events)
{
    play_ring(state, events);
    if (state->variants.two_rings && state->phase == VOLLEY_RALLY) {
        volley_rings_swap(state);
        play_ring(state, events);
        volley_rings_swap(state);
        state->other_at_fault = state->phase != VOLLEY_RALLY;
    }
}

/* The fault's own tick keeps the speed and the contacts that caused it. They are cleared here. */
static void sit_out_pause(struct volley_state *state, struct sim_events *events)
{
    volley_ring_place(&state->ring, state->ring.x, state->ring.y);
    volley_net_move(&state->ring.conditions);
    state->contacts = state->other.contacts = 0;
    if (++state->timer == volley_tuning_of(state)->pause_time) {
        scoring_serve(&state->scoring, state->score);
        volley_hang_ring(state, serving_seat(state));
        emit_at_ring(state, events, VOLLEY_EVENT_SERVE, state->striker_seat, 0);
    }
}

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct volley_state *state = memory;
    for (int seat = 0; seat < state->seat_count; seat++) {
        move_player(state, seat, inputs[seat], events);
    }
    switch ((enum volley_phase)state->phase) {
    case VOLLEY_SERVE:
        wait_for_serve(state, events);
        break;
    case VOLLEY_RALLY:
        play_rally(state, events);
        break;
    case VOLLEY_PAUSE:
        sit_out_pause(state, events);
        break;
    case VOLLEY_OVER:
        break;
    }
}

static struct sim_outcome outcome(const void *memory)
{
    const struct volley_state *state = memory;
    const bool over = state->phase == VOLLEY_OVER;
    return (struct sim_outcome){
        .over = over,
        .winner = (uint8_t)(over ? state->server + 1 : 0),
        .score = {scoring_result(&state->scoring, state->score, 0),
                  scoring_result(&state->scoring, state->score, 1)},
        .rally = volley_rings_rally(state),
    };
}

static const struct choice speeds[VOLLEY_SPEED_COUNT] = {
    [VOLLEY_MSX1] = {"msx1", N_("MSX1")},
    [VOLLEY_NORMAL] = {"normal", N_("Normal")},
    [VOLLEY_TURBO_R] = {"turbo r", N_("Turbo R")},
};

static const struct choice ways[] = {[VOLLEY_STANDARD] = {"standard", N_("Standard")},
                                     [VOLLEY_RELAXED] = {"relaxed", N_("Relaxed")}};
static const struct choice sides[SIM_TEAMS] = {{"left", N_("Left")}, {"right", N_("Right")}};

static const struct choice rings[] = {{.id = "1"}, {.id = "2"}};
static const struct choice gravities[] = {{"normal", N_("Normal")}, {"low", N_("Low")}};
static const struct choice nets[] = {
    [VOLLEY_USUAL_NET] = {"normal", N_("Normal")},
    [VOLLEY_LOW_NET] = {"low", N_("Low")},
    [VOLLEY_HIGH_NET] = {"high", N_("High")},
    [VOLLEY_MOVING_NET] = {"moving", N_("Moving")},
};
static const struct choice floors[] = {{"normal", N_("Normal")}, {"ice", N_("Ice")}};
static const struct choice touches[] = {{.id = "2"}, {.id = "1"}};

static const struct sim_option options[] = {
    [VOLLEY_OPTION_SPEED] = {"speed", N_("Speed"), speeds, .most = VOLLEY_TURBO_R,
                             .fallback = VOLLEY_NORMAL},
    [VOLLEY_OPTION_WAY] = {"rules", N_("Rules"), ways, .most = VOLLEY_RELAXED,
                           .fallback = VOLLEY_STANDARD},
    SCORING_OPTIONS(VOLLEY_OPTION_SCORING, VOLLEY_WINNING_SCORE, sides),
    [VOLLEY_OPTION_RINGS] = {"rings", N_("Rings"), rings, .most = 1, .variant = true},
    [VOLLEY_OPTION_GRAVITY] = {"gravity", N_("Gravity"), gravities, .most = 1, .variant = true},
    [VOLLEY_OPTION_NET] = {"net", N_("Net"), nets, .most = VOLLEY_MOVING_NET, .variant = true},
    [VOLLEY_OPTION_WIND] = {"wind", N_("Wind"), choice_off_on, .most = 1, .variant = true},
    [VOLLEY_OPTION_FLOOR] = {"floor", N_("Floor"), floors, .most = 1, .variant = true},
    [VOLLEY_OPTION_TOUCHES] = {"touches", N_("Touches"), touches, .most = 1, .variant = true},
    [VOLLEY_OPTION_SPECIALS] = {"specials", N_("Specials"), choice_off_on, .most = 1,
                                .variant = true},
};

static uint16_t choose_rules(const struct sim_setup *setup)
{
    return volley_newest_version((enum volley_way)setup->options[VOLLEY_OPTION_WAY]);
}

static bool applies(const struct sim_setup *setup, int option)
{
    return scoring_applies(&setup->options[VOLLEY_OPTION_SCORING], option - VOLLEY_OPTION_SCORING);
}

static bool check(const struct sim_setup *setup, struct error *error)
{
    const bool relaxed = volley_way_of(setup->rules_version) == VOLLEY_RELAXED;
    if (relaxed && setup->seat_count > SIM_TEAMS) {
        return ERROR_FAIL(error, "doubles needs the Standard rules: Relaxed is for two players");
    }
    if (relaxed && variants_on(&volley_sim, setup) != 0) {
        return ERROR_FAIL(error, "variants need the Standard rules: Relaxed cannot have %s",
                          variants_write(&volley_sim, setup).text);
    }
    return scoring_check(&setup->options[VOLLEY_OPTION_SCORING], error);
}

static int tick_rate(const struct sim_setup *setup)
{
    static const int rates[VOLLEY_SPEED_COUNT] = {
        [VOLLEY_MSX1] = 45,
        [VOLLEY_NORMAL] = SIM_TICK_RATE,
        [VOLLEY_TURBO_R] = 90,
    };
    return rates[setup->options[VOLLEY_OPTION_SPEED]];
}

static const struct sim_field fields[] = {VOLLEY_FIELDS};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct volley_state),
               "every member of the state needs a field");

const struct sim volley_sim = {
    .rules_version = VOLLEY_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT | SIM_JUMP | SIM_DIVE,
    .max_seats = SIM_MAX_SEATS,
    .options = options,
    .option_count = COUNT_OF(options),
    .format_1_options = 1,
    .state_size = sizeof(struct volley_state),
    .bot_memory_size = sizeof(union volley_bot_memory),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = volley_bot,
    .tick_rate = tick_rate,
    .choose_rules = choose_rules,
    .applies = applies,
    .check = check,
};
