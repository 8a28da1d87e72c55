#include "games/joust/ui/art/acting.h"

#include "games/joust/analysis/tape.h"

static enum knight_pose pose_of(const struct match_playback *playback, enum joust_side side,
                                bool behind)
{
    static const enum knight_pose poses[ACTIVITY_KIND_COUNT] = {
        [ACTIVITY_READY] = KNIGHT_STAND,    [ACTIVITY_RIDE] = KNIGHT_GALLOP,
        [ACTIVITY_RETREAT] = KNIGHT_GALLOP, [ACTIVITY_SWEEP] = KNIGHT_GALLOP,
        [ACTIVITY_BUILD] = KNIGHT_DIG,      [ACTIVITY_DIG] = KNIGHT_DIG,
        [ACTIVITY_CHURN] = KNIGHT_DIG,      [ACTIVITY_LOOP] = KNIGHT_DIG,
        [ACTIVITY_WAIT] = KNIGHT_STAND,     [ACTIVITY_WATCH] = KNIGHT_STAND,
        [ACTIVITY_DISGUISE] = KNIGHT_DIG,   [ACTIVITY_DEFEND] = KNIGHT_THRUST,
        [ACTIVITY_ATTACK] = KNIGHT_THRUST,  [ACTIVITY_FINISHED] = KNIGHT_SLEEP,
        [ACTIVITY_LOCK] = KNIGHT_THRUST,    [ACTIVITY_LOCKED] = KNIGHT_DIG,
        [ACTIVITY_SCOUT] = KNIGHT_GALLOP,
    };
    const struct stepper *now = playback->now;
    if (now->sides[side].loss != STEPPER_NOT_LOST) {
        return KNIGHT_UNHORSED;
    }
    if (now->over) {
        return now->winner == side ? KNIGHT_REAR : KNIGHT_SLEEP;
    }
    return behind ? KNIGHT_GALLOP : poses[match_playback_activity(playback, side)];
}

struct knight acting_knight(const struct match_playback *playback, enum joust_side side,
                            bool behind, int ticks, int scale)
{
    const bool turned = match_playback_activity(playback, side) == ACTIVITY_RETREAT;
    return (struct knight){
        .side = side,
        .pose = pose_of(playback, side, behind),
        .facing = turned ? -tape_forward(side) : tape_forward(side),
        .ticks = ticks + 7 * (int)side, /* Out of step with each other. */
        .scale = scale,
    };
}
