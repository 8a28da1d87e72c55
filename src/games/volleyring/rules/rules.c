#include "games/volleyring/rules/rules.h"

#include "games/volleyring/rules/bot.h"
#include "games/volleyring/rules/fields.h"
#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/shot.h"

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

static void enter(struct volley_state *state, enum volley_phase phase)
{
    state->phase = (int32_t)phase;
    state->timer = 0;
}

static void hang_ring(struct volley_state *state)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const int x = volley_x_at_depth(state->server, -tuning->serve_distance);
    state->ring = volley_ring_at(x, tuning->serve_y);
    state->mark_x = x;
    scoring_serve(&state->scoring, state->score);
    state->side = state->server;
    state->striker_seat = state->server;
    state->striker = state->server;
    state->rally = 0;
    state->fault = VOLLEY_NO_FAULT;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        state->players[seat].touching = 0;
    }
    enter(state, VOLLEY_SERVE);
}

static void init(void *memory, const struct sim_setup *setup)
{
    struct volley_state *state = memory;
    state->rules_version = setup->rules_version;
    state->seat_count = setup->seat_count;
    scoring_init(&state->scoring, state->score, &setup->options[VOLLEY_OPTION_SCORING]);
    state->rng = rng_make(setup->seed, SIM_STREAM_RULES);
    state->server = rng_range(&state->rng, 0, SIM_TEAMS - 1);
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        state->players[seat].x = volley_x_at_depth(seat, -volley_tuning_of(state)->serve_distance);
    }
    hang_ring(state);
}

static void move_player(struct volley_state *state, int seat, uint8_t input,
                        struct sim_events *events)
{
    struct volley_player *player = &state->players[seat];
    const bool stood = player->jump == 0;
    volley_player_move(player, seat, input, volley_tuning_of(state));
    if (stood != (player->jump == 0)) {
        sim_emit(events, (struct sim_event){
                             .kind = stood ? VOLLEY_EVENT_JUMP : VOLLEY_EVENT_LAND,
                             .seat = seat,
                             .x = player->x + VOLLEY_RING_SIZE / 2,
                             .y = VOLLEY_GROUND,
                         });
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

static void strike(struct volley_state *state, int seat, struct sim_events *events)
{
    const enum volley_shot shot = volley_shot_choose(state, seat);
    state->ring = volley_shot_launch(state, seat, shot);
    state->players[seat].touching = 1;
    state->players[seat].shot = state->shot = (int32_t)shot;
    state->mark_x = volley_ring_landing(state->ring, volley_tuning_of(state)).x;
    state->striker = state->striker_seat = seat;
    state->contacts++;
    state->strikes++;
    state->rally++;
    enter(state, VOLLEY_RALLY);
    emit_at_ring(state, events, VOLLEY_EVENT_STRIKE, seat, (int)shot);
    if (state->contacts > VOLLEY_MAX_CONTACTS) {
        call_fault(state, VOLLEY_THIRD_CONTACT, seat, events);
    }
}

/* Nobody reaches over the net, and a ring dead above it is nobody's. So two players never strike in
 * one step, and the count of contacts is back at 0 before the other side can strike. */
static void meet_player(struct volley_state *state, int seat, struct sim_events *events)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    struct volley_player *player = &state->players[seat];
    if (!volley_player_reaches(player, &state->ring, tuning)) {
        if (state->striker != seat || state->ring.flight >= tuning->contact_time) {
            player->touching = 0;
        }
    } else if (player->jump > 0 && !player->touching && volley_depth(seat, state->ring.x) < 0) {
        strike(state, seat, events);
    }
}

static void wait_for_serve(struct volley_state *state, struct sim_events *events)
{
    if (++state->timer == volley_tuning_of(state)->serve_time) {
        enter(state, VOLLEY_RALLY);
    }
    meet_player(state, state->server, events);
}

static void play_rally(struct volley_state *state, struct sim_events *events)
{
    if (volley_ring_fly(&state->ring, volley_tuning_of(state))) {
        emit_at_ring(state, events, VOLLEY_EVENT_BOUNCE, state->side, 0);
    }
    const enum volley_fault fault = volley_ring_fault(&state->ring);
    if (fault != VOLLEY_NO_FAULT) {
        call_fault(state, fault, fault == VOLLEY_NETTED ? state->striker : state->side, events);
        return;
    }
    if (volley_depth(state->side, state->ring.x) > 0) {
        state->side = volley_opponent(state->side);
        state->contacts = 0;
    }
    /* The far player goes first: he cannot strike, so he sees the same ring in either seat. */
    meet_player(state, volley_opponent(state->side), events);
    meet_player(state, state->side, events);
}

/* The fault's own tick keeps the speed and the contacts that caused it. They are cleared here. */
static void sit_out_pause(struct volley_state *state, struct sim_events *events)
{
    state->ring = volley_ring_at(state->ring.x, state->ring.y);
    state->contacts = 0;
    if (++state->timer == volley_tuning_of(state)->pause_time) {
        hang_ring(state);
        emit_at_ring(state, events, VOLLEY_EVENT_SERVE, state->server, 0);
    }
}

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct volley_state *state = memory;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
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
        .rally = state->rally,
    };
}

static const char *const speed_names[VOLLEY_SPEED_COUNT] = {
    [VOLLEY_MSX1] = "MSX1",
    [VOLLEY_NORMAL] = "Normal",
    [VOLLEY_TURBO_R] = "Turbo R",
};

static const char *const side_names[SIM_TEAMS] = {"Left", "Right"};

static const struct sim_option options[] = {
    [VOLLEY_OPTION_SPEED] = {"speed", "Speed", speed_names, 0, VOLLEY_TURBO_R, VOLLEY_NORMAL},
    SCORING_OPTIONS(VOLLEY_OPTION_SCORING, VOLLEY_WINNING_SCORE, side_names),
};

static bool check(const struct sim_setup *setup, struct error *error)
{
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

const struct sim volley_sim = {
    .rules_version = VOLLEY_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT | SIM_JUMP,
    .max_seats = SIM_TEAMS,
    .options = options,
    .option_count = COUNT_OF(options),
    .format_1_options = 1,
    .state_size = sizeof(struct volley_state),
    .bot_memory_size = sizeof(struct volley_plan),
    .fields = volley_fields,
    .field_count = VOLLEY_FIELD_COUNT,
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = volley_bot,
    .tick_rate = tick_rate,
    .check = check,
};
