#include "games/volleyring/view/poses.h"

#include "games/volleyring/rules/tuning.h"

#include <stdlib.h>

enum {
    STRIDE = 12,         /* Pixels run for each frame. */
    FOLLOW_THROUGH = 16, /* Steps for which a strike's pose is held. */
    GETTING_UP = 8,      /* The last steps of a recovery. */
    REACTION_TIME = 48,  /* Of the pause, spent cheering or slumping. */
    WAVE_TIME = 12,
    BLINK_PERIOD = 170,
    BLINK_TIME = 8,

    /* The results window takes the middle of the screen, so the players gather at the walls. */
    PODIUM_DISTANCE = 110,
    PARTNER_DISTANCE = 82,
    HOP_TIME = 30,
    HOP_HEIGHT = 20,
    HOPS = 3, /* And then a dance, for as long as two more. */
    ROUTINE_TIME = (HOPS + 2) * HOP_TIME,
};

static enum volley_pose striking_pose(const struct volley_player *player)
{
    if (player->shot == VOLLEY_BLOCK) {
        return VOLLEY_POSE_BLOCK;
    }
    if (player->stance_time >= FOLLOW_THROUGH) {
        return VOLLEY_POSE_JUMP;
    }
    return player->shot == VOLLEY_SPIKE ? VOLLEY_POSE_SPIKE : VOLLEY_POSE_STRIKE;
}

static enum volley_pose resting_pose(const struct volley_state *confirmed, int seat, int ticks)
{
    if (confirmed->phase == VOLLEY_PAUSE && confirmed->timer < REACTION_TIME) {
        if (sim_team(seat) != confirmed->server) {
            return VOLLEY_POSE_SLUMP;
        }
        return confirmed->timer / WAVE_TIME % 2 == 0 ? VOLLEY_POSE_CHEER : VOLLEY_POSE_DANCE;
    }
    const bool blinks = (ticks + (seat + 1) * BLINK_PERIOD / 5) % BLINK_PERIOD < BLINK_TIME;
    return blinks ? VOLLEY_POSE_BLINK : VOLLEY_POSE_STAND;
}

static struct volley_figure place(const struct volley_state *state, int seat)
{
    const struct volley_player *player = &state->players[seat];
    return (struct volley_figure){
        .pose = VOLLEY_POSE_JUMP,
        .facing = volley_facing(seat),
        .x = player->x + VOLLEY_RING_SIZE / 2,
        .y = VOLLEY_GROUND - player->jump,
    };
}

struct volley_figure volley_poses_playing(const struct volley_state *state,
                                          const struct volley_state *confirmed, int seat, int ticks)
{
    const struct volley_player *player = &state->players[seat];
    struct volley_figure figure = place(state, seat);
    switch ((enum volley_stance)player->stance) {
    case VOLLEY_STANDING:
        figure.pose = player->heading != 0 ? VOLLEY_POSE_RUN : resting_pose(confirmed, seat, ticks);
        figure.frame = player->heading != 0 ? player->x / STRIDE : 0;
        figure.facing = player->heading != 0 ? player->heading : figure.facing;
        break;
    case VOLLEY_JUMPING:
        break;
    case VOLLEY_BLOCKING:
        figure.pose = VOLLEY_POSE_BLOCK;
        break;
    case VOLLEY_STRIKING:
        figure.pose = striking_pose(player);
        break;
    case VOLLEY_LANDING:
        figure.pose = VOLLEY_POSE_LAND;
        break;
    case VOLLEY_DIVING:
    case VOLLEY_RECOVERING:
        figure.pose = player->stance == VOLLEY_RECOVERING && player->delay <= GETTING_UP
                          ? VOLLEY_POSE_LAND
                          : VOLLEY_POSE_DIVE;
        figure.facing = player->leap != 0 ? player->leap : figure.facing;
        break;
    }
    return figure;
}

static void dance(struct volley_figure *figure, int ticks)
{
    const int time = ticks % ROUTINE_TIME;
    if (time < HOPS * HOP_TIME) {
        const int height = volley_hop(time % HOP_TIME, HOP_TIME, HOP_HEIGHT);
        figure->pose = height < HOP_HEIGHT / 4 ? VOLLEY_POSE_LAND : VOLLEY_POSE_CHEER;
        figure->y -= height < HOP_HEIGHT / 4 ? 0 : height;
    } else {
        figure->pose = VOLLEY_POSE_DANCE;
        figure->facing *= time / (HOP_TIME / 2) % 2 == 0 ? 1 : -1;
    }
}

struct volley_figure volley_poses_celebrating(const struct volley_state *state, int seat, int ticks)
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
        return figure;
    }
    if (rested < 0) {
        figure.facing = int_sign(way);
        figure.pose = VOLLEY_POSE_RUN;
        figure.frame = figure.x / STRIDE;
    } else if (sim_team(seat) == state->server) {
        dance(&figure, rested);
    } else {
        figure.pose = VOLLEY_POSE_SLUMP;
    }
    return figure;
}
