#include "games/volleyring/view/poses.h"

#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/view/pen.h"

#include <stdlib.h>

enum {
    CROUCH_DISTANCE = 28, /* From where a falling ring will land. */
    WINDUP_TIME = 10,     /* Steps before a touch. */
    FOLLOW_THROUGH = 16,  /* Steps after one. */
    GETTING_UP = 8,       /* The last steps of a recovery. */
    LEAST_SKID = VOLLEY_FINE / 2,
    REACTION_TIME = 48, /* Of the pause, spent cheering or slumping, */
    SOLO_TIME = 60,     /* or by one who has a dance of several frames to show. */

    /* The results window takes the middle of the screen, so the players gather at the walls. */
    PODIUM_DISTANCE = 110,
    PARTNER_DISTANCE = 82,
    HOP_TIME = 30,
    HOP_HEIGHT = 20,
    HOPS = 3, /* And then a dance, for as long as two more. */
    ROUTINE_TIME = (HOPS + 2) * HOP_TIME,
    ENCORES = 3, /* Of a dance of several frames, after each hop. */
};

/* A spike, or any special. */
static bool has_smashed(const struct volley_state *state, int seat)
{
    bool smashed = state->players[seat].shot == VOLLEY_SPIKE;
    for (int ring = 0; ring < volley_ring_count(state); ring++) {
        const struct volley_state one = volley_rings_at(state, ring);
        smashed |= one.striker_seat == seat && one.ring.special != VOLLEY_NO_SPECIAL;
    }
    return smashed;
}

static bool awaits_ring(const struct volley_state *state, int seat)
{
    bool awaits = false;
    for (int ring = 0; ring < volley_ring_count(state); ring++) {
        const struct volley_state one = volley_rings_at(state, ring);
        awaits |= one.ring.vy > 0 && volley_depth(seat, one.mark_x) < 0 &&
                  abs(one.mark_x - state->players[seat].x) <= CROUCH_DISTANCE;
    }
    return awaits && state->phase == VOLLEY_RALLY;
}

/* Plays a copy on, with everyone's buttons as they are. Returns the steps until the seat's jump
 * meets a ring, or 0 if that is not soon. */
static int steps_to_touch(struct volley_state *future, int seat)
{
    uint8_t inputs[SIM_MAX_SEATS] = {0};
    for (int other = 0; other < future->seat_count; other++) {
        inputs[other] =
            volley_input_of(future->players[other].heading, future->players[other].held);
    }
    for (int steps = 1; steps <= WINDUP_TIME; steps++) {
        struct sim_events events = {0};
        volley_sim.step(future, inputs, &events);
        if (future->players[seat].stance == VOLLEY_STRIKING) {
            return steps;
        }
    }
    return 0;
}

static bool wind_up(struct volley_figure *figure, const struct volley_sheet *sheet,
                    const struct volley_state *state, int seat)
{
    struct volley_state future = *state;
    const int steps = steps_to_touch(&future, seat);
    const bool aims = state->players[seat].armed || (steps > 0 && has_smashed(&future, seat));
    if (aims && sheet->poses[VOLLEY_POSE_AIM].drawn) {
        volley_figure_play(figure, sheet, VOLLEY_POSE_AIM, steps > 0 ? WINDUP_TIME - steps : 0,
                           WINDUP_TIME);
        return true;
    }
    if (steps > 0 && sheet->poses[VOLLEY_POSE_WINDUP].drawn) {
        volley_figure_play(figure, sheet, VOLLEY_POSE_WINDUP, WINDUP_TIME - steps, WINDUP_TIME);
        return true;
    }
    return false;
}

/* A sheet with no fall has the whole of a jump in that one pose. */
static void fly(struct volley_figure *figure, const struct volley_sheet *sheet, int airtime,
                int jump_time)
{
    const bool falls = sheet->poses[VOLLEY_POSE_FALL].drawn;
    const int rise_time = falls ? jump_time * 3 / 5 : jump_time;
    if (falls && airtime >= rise_time) {
        volley_figure_loop(figure, VOLLEY_POSE_FALL, airtime - rise_time);
    } else {
        volley_figure_play(figure, sheet, VOLLEY_POSE_JUMP, airtime, rise_time);
    }
}

static void follow_through(struct volley_figure *figure, const struct volley_sheet *sheet,
                           const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    const int jump_time = volley_tuning_of(state)->jump_time;
    if (player->shot == VOLLEY_BLOCK) {
        volley_figure_loop(figure, VOLLEY_POSE_BLOCK, player->airtime);
    } else if (player->stance_time >= FOLLOW_THROUGH) {
        fly(figure, sheet, jump_time + player->stance_time, jump_time);
    } else {
        volley_figure_play(figure, sheet,
                           has_smashed(state, seat) ? VOLLEY_POSE_SPIKE : VOLLEY_POSE_STRIKE,
                           player->stance_time, FOLLOW_THROUGH);
    }
}

static void stand(struct volley_figure *figure, const struct volley_sheet *sheet,
                  const struct volley_state *state, const struct volley_state *confirmed, int seat,
                  int ticks)
{
    const struct volley_player *player = &state->players[seat];
    const bool skids = abs(player->speed) >= LEAST_SKID && player->speed * player->heading <= 0;
    const int reaction_time =
        volley_is_animated(sheet, VOLLEY_POSE_DANCE) ? SOLO_TIME : REACTION_TIME;
    const bool reacts = confirmed->phase == VOLLEY_PAUSE && confirmed->timer < reaction_time;
    if (skids && sheet->poses[VOLLEY_POSE_SKID].drawn) {
        figure->facing = int_sign(player->speed);
        volley_figure_loop(figure, VOLLEY_POSE_SKID, player->stance_time);
    } else if (player->heading != 0) {
        figure->facing = player->heading;
        volley_figure_run(figure, sheet, player->x);
    } else if (reacts && sim_team(seat) == confirmed->server) {
        volley_figure_rejoice(figure, sheet, confirmed->timer);
    } else if (reacts) {
        volley_figure_loop(figure, VOLLEY_POSE_SLUMP, confirmed->timer);
    } else if (sheet->poses[VOLLEY_POSE_CROUCH].drawn && awaits_ring(state, seat)) {
        volley_figure_loop(figure, VOLLEY_POSE_CROUCH, player->stance_time);
    } else {
        volley_figure_idle(figure, seat, ticks);
    }
}

static void dive(struct volley_figure *figure, const struct volley_sheet *sheet,
                 const struct volley_player *player, int dive_time)
{
    figure->facing = player->leap != 0 ? player->leap : figure->facing;
    figure->pose = VOLLEY_POSE_DIVE;
    if (player->stance == VOLLEY_DIVING) {
        figure->frame = player->airtime * (sheet->poses[VOLLEY_POSE_DIVE].count - 1) / dive_time;
    } else if (player->delay > GETTING_UP) {
        figure->frame = -1;
    } else {
        volley_figure_play(figure, sheet, VOLLEY_POSE_LAND, GETTING_UP - player->delay, GETTING_UP);
    }
}

static struct volley_figure place(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    return (struct volley_figure){
        .facing = volley_facing(seat),
        .x = player->x + VOLLEY_RING_SIZE / 2,
        .y = VOLLEY_GROUND - player->jump,
    };
}

struct volley_figure volley_poses_playing(const struct volley_sheet *sheet,
                                          const struct volley_state *state,
                                          const struct volley_state *confirmed, int seat, int ticks)
{
    const struct volley_tuning *tuning = volley_tuning_of(state);
    const struct volley_player *player = &state->players[seat];
    struct volley_figure figure = place(state, seat);
    switch ((enum volley_stance)player->stance) {
    case VOLLEY_STANDING:
        stand(&figure, sheet, state, confirmed, seat, ticks);
        break;
    case VOLLEY_JUMPING:
        if (!wind_up(&figure, sheet, state, seat)) {
            fly(&figure, sheet, player->airtime, tuning->jump_time);
        }
        break;
    case VOLLEY_BLOCKING:
        volley_figure_loop(&figure, VOLLEY_POSE_BLOCK, player->airtime);
        break;
    case VOLLEY_STRIKING:
        follow_through(&figure, sheet, state, seat);
        break;
    case VOLLEY_LANDING:
        volley_figure_play(&figure, sheet, VOLLEY_POSE_LAND, player->stance_time,
                           player->stance_time + player->delay);
        break;
    case VOLLEY_DIVING:
    case VOLLEY_RECOVERING:
        dive(&figure, sheet, player, tuning->dive_time);
        break;
    }
    return figure;
}

static void hop(struct volley_figure *figure, int time)
{
    const int height = volley_hop(time, HOP_TIME, HOP_HEIGHT);
    if (height < HOP_HEIGHT / 4) {
        figure->pose = VOLLEY_POSE_LAND;
    } else {
        volley_figure_loop(figure, VOLLEY_POSE_CHEER, time);
        figure->y -= height;
    }
}

/* One who has only a frame to dance with hops more, and turns from side to side. */
static void dance(struct volley_figure *figure, const struct volley_sheet *sheet, int ticks)
{
    const bool own = volley_is_animated(sheet, VOLLEY_POSE_DANCE);
    const int own_time = ENCORES * sheet->poses[VOLLEY_POSE_DANCE].count * VOLLEY_FRAME_TIME;
    const int hopping = own ? HOP_TIME : HOPS * HOP_TIME;
    const int time = ticks % (own ? hopping + own_time : ROUTINE_TIME);
    if (time < hopping) {
        hop(figure, time % HOP_TIME);
    } else {
        volley_figure_loop(figure, VOLLEY_POSE_DANCE, time - hopping);
        figure->facing *= own || time / (HOP_TIME / 2) % 2 == 0 ? 1 : -1;
    }
}

struct volley_figure volley_poses_celebrating(const struct volley_sheet *sheet,
                                              const struct volley_state *state, int seat, int ticks)
{
    const struct volley_player *player = &state->players[seat];
    const int speed = volley_tuning_of(state)->run_speed;
    const int distance = seat < SIM_TEAMS ? PODIUM_DISTANCE : PARTNER_DISTANCE;
    const int way = volley_x_at_depth(seat, -distance) - player->x;
    const int rested = ticks - abs(way) / speed;
    const int fall = int_min(ticks, VOLLEY_HEIGHT);
    struct volley_figure figure = place(state, seat);
    figure.x += int_clamp(way, -fall * speed, fall * speed);
    figure.y = int_min(VOLLEY_GROUND, figure.y + fall * fall / 4);
    if (figure.y < VOLLEY_GROUND) {
        volley_figure_loop(&figure, VOLLEY_POSE_FALL, ticks);
    } else if (rested < 0) {
        figure.facing = int_sign(way);
        volley_figure_run(&figure, sheet, figure.x);
    } else if (sim_team(seat) == state->server) {
        dance(&figure, sheet, rested);
    } else {
        volley_figure_loop(&figure, VOLLEY_POSE_SLUMP, rested);
    }
    return figure;
}
