#include "games/volleyring/training/lessons.h"

#include "core/base/translate.h"
#include "games/volleyring/rules/shot.h"

#include <stdlib.h>

enum {
    NEAR_ENOUGH = 22, /* Pixels from the mark, for a miss to be one of timing. */
    LATE_JUMP = 10,   /* Steps before the ring is down. */
    TIMING_SLIP = 7,  /* Steps from the top of the jump, for a mishit to be one of timing. */
    TIRED = 20,       /* Fatigue enough to take the blame. */
    EARLY_BLOCK = 14, /* Steps before the spike. */
};

const struct training_task training_tasks[TRAINING_LESSON_COUNT] = {
    [TRAINING_RETURN] =
        {NC_("shot", "Return"),
         N_("Run to the mark and jump into the ring. Hold no direction as you hit it."),
         VOLLEY_RETURN, 142, 228, TRAINING_SOFT_FEED},
    [TRAINING_LOB] = {NC_("shot", "Lob"),
                      N_("Jump into the ring, and hold toward the net to send it high and deep."),
                      VOLLEY_LOB, 204, 240, TRAINING_SOFT_FEED},
    [TRAINING_SET] =
        {NC_("shot", "Set"),
         N_("Hold away from the net to keep it on your side. This tames a spike, too."), VOLLEY_SET,
         76, 110, TRAINING_SOFT_FEED},
    [TRAINING_SPIKE] =
        {NC_("shot", "Spike"),
         N_("Set it, run to the net, and meet it at the top of a jump, holding toward."),
         VOLLEY_SPIKE, 136, 240, TRAINING_SOFT_FEED},
    [TRAINING_DIVE] = {NC_("shot", "Dive"),
                       N_("When a ring is too far to run to, press dive just before it lands."),
                       VOLLEY_DIG, 0, 0, TRAINING_FAR_FEED},
    [TRAINING_BLOCK] = {NC_("shot", "Block"),
                        N_("Stand right at the net, and jump just as the spiker does."),
                        VOLLEY_BLOCK, 92, 102, TRAINING_SPIKE_FEED},
};

static const char *const verdict_texts[TRAINING_VERDICT_COUNT] = {
    [TRAINING_HIT] = N_("Good!"),
    [TRAINING_PERFECT_HIT] = N_("Perfect!"),
    [TRAINING_TOO_FAR] = N_("Too far away: run to the mark"),
    [TRAINING_NO_JUMP] = N_("Jump: it passes through you standing"),
    [TRAINING_TOO_EARLY] = N_("Too early: wait, then jump"),
    [TRAINING_TOO_LATE] = N_("Too late: jump sooner"),
    [TRAINING_OFF_CENTRE] = N_("Off centre: get right under the ring"),
    [TRAINING_TIRED] = N_("Out of breath: jump only once"),
    [TRAINING_HOLD_NOTHING] = N_("Let go of the direction as you hit"),
    [TRAINING_HOLD_TOWARD] = N_("Hold toward the net as you hit"),
    [TRAINING_HOLD_AWAY] = N_("Hold away from the net as you hit"),
    [TRAINING_SET_FIRST] = N_("Set it first: hold away from the net"),
    [TRAINING_TOO_LOW] = N_("Too low to spike: jump sooner"),
    [TRAINING_NETTED] = N_("Net: meet it higher, right overhead"),
    [TRAINING_OFF_TARGET] = N_("Off target: get right under the ring"),
    [TRAINING_JUMP_INSTEAD] = N_("That was a dive: jump for this one"),
    [TRAINING_DIVE_INSTEAD] = N_("Dive for this one"),
    [TRAINING_DIVED_EARLY] = N_("Too early: dive as it nears the ground"),
    [TRAINING_DIVED_SHORT] = N_("Short: run to it, and dive sooner"),
    [TRAINING_NOT_AT_NET] = N_("Go right up to the net"),
    [TRAINING_NO_BLOCK] = N_("Jump when the spiker does"),
};

const char *training_verdict_text(enum training_verdict verdict)
{
    return _(verdict_texts[verdict]);
}

enum training_verdict training_explain_mishit(const struct training_state *state,
                                              const struct volley_player *before)
{
    const int slip = before->airtime + 1 - volley_tuning_of(&state->court)->jump_time / 2;
    if (before->fatigue >= TIRED) {
        return TRAINING_TIRED;
    }
    if (abs(slip) < TIMING_SLIP) {
        return TRAINING_OFF_CENTRE;
    }
    return slip < 0 ? TRAINING_TOO_LATE : TRAINING_TOO_EARLY;
}

static enum training_verdict explain_block(const struct training_state *state)
{
    const struct volley_state *court = &state->court;
    const int distance = -volley_depth(TRAINING_LEARNER, court->players[TRAINING_LEARNER].x);
    if (state->move != VOLLEY_BLOCKING && distance > volley_tuning_of(court)->block_distance) {
        return TRAINING_NOT_AT_NET;
    }
    if (state->move == VOLLEY_STANDING || state->move == VOLLEY_DIVING) {
        return TRAINING_NO_BLOCK;
    }
    return state->struck - state->moved > EARLY_BLOCK ? TRAINING_TOO_EARLY : TRAINING_TOO_LATE;
}

static enum training_verdict explain_wrong_shot(const struct training_state *state,
                                                const struct volley_player *before)
{
    const enum volley_shot played = (enum volley_shot)state->court.shot;
    if (state->lesson == TRAINING_BLOCK) {
        return explain_block(state);
    }
    if (state->lesson == TRAINING_DIVE || played == VOLLEY_DIG) {
        return played == VOLLEY_DIG ? TRAINING_JUMP_INSTEAD : TRAINING_DIVE_INSTEAD;
    }
    if (state->lesson == TRAINING_SPIKE && state->court.contacts == 1) {
        return TRAINING_SET_FIRST;
    }
    if (state->lesson == TRAINING_SPIKE && played == VOLLEY_LOB) {
        const bool falling = before->airtime > volley_tuning_of(&state->court)->jump_time / 2;
        return falling ? TRAINING_TOO_EARLY : TRAINING_TOO_LOW;
    }
    if (state->lesson == TRAINING_RETURN) {
        return TRAINING_HOLD_NOTHING;
    }
    return state->lesson == TRAINING_SET ? TRAINING_HOLD_AWAY : TRAINING_HOLD_TOWARD;
}

enum training_verdict training_judge_touch(const struct training_state *state,
                                           const struct volley_player *before)
{
    const struct volley_state *court = &state->court;
    const struct training_task *task = &training_tasks[state->lesson];
    const bool sets_up = state->lesson == TRAINING_SPIKE && court->contacts == 1;
    if (court->shot != (int32_t)(sets_up ? VOLLEY_SET : task->shot)) {
        return explain_wrong_shot(state, before);
    }
    const bool clean = volley_is_clean(court->quality);
    if (sets_up) {
        return clean ? TRAINING_UNDECIDED : training_explain_mishit(state, before);
    }
    const bool aims = state->lesson != TRAINING_DIVE && state->lesson != TRAINING_BLOCK;
    if (!aims || (court->mark_x >= task->target_from && court->mark_x <= task->target_to)) {
        return court->quality == VOLLEY_PERFECT ? TRAINING_PERFECT_HIT : TRAINING_HIT;
    }
    if (!clean) {
        return training_explain_mishit(state, before);
    }
    return abs(court->mark_x - VOLLEY_NET_X) < VOLLEY_RING_SIZE ? TRAINING_NETTED
                                                                : TRAINING_OFF_TARGET;
}

static enum training_verdict explain_dive(const struct training_state *state)
{
    if (state->move != VOLLEY_DIVING) {
        return TRAINING_DIVE_INSTEAD;
    }
    const bool landed = state->court.players[TRAINING_LEARNER].stance != VOLLEY_DIVING;
    return landed ? TRAINING_DIVED_EARLY : TRAINING_DIVED_SHORT;
}

enum training_verdict training_judge_miss(const struct training_state *state)
{
    const struct volley_state *court = &state->court;
    if (state->lesson == TRAINING_BLOCK) {
        return explain_block(state);
    }
    if (state->lesson == TRAINING_DIVE && court->striker != TRAINING_LEARNER) {
        return explain_dive(state);
    }
    if (state->move == VOLLEY_DIVING) {
        return TRAINING_JUMP_INSTEAD;
    }
    if (abs(court->players[TRAINING_LEARNER].x - court->mark_x) > NEAR_ENOUGH) {
        return TRAINING_TOO_FAR;
    }
    if (state->move == VOLLEY_STANDING) {
        return TRAINING_NO_JUMP;
    }
    return state->timer - state->moved <= LATE_JUMP ? TRAINING_TOO_LATE : TRAINING_TOO_EARLY;
}
