#include "games/volleyring/training/game.h"

#include "games/volleyring/training/course.h"
#include "games/volleyring/training/view.h"
#include "games/volleyring/view/view.h"

#include <stdio.h>

static void describe_result(const void *state, const enum sim_player players[SIM_MAX_SEATS],
                            char *text, size_t capacity)
{
    (void)players;
    snprintf(text, capacity, "%d of %d lessons passed",
             training_sim.outcome(state).score[TRAINING_LEARNER], TRAINING_LESSON_COUNT);
}

static const struct action_game action = {
    .sim = &training_sim,
    .view = &training_view,
    .assets = &volleyring_assets,
    .sides = {"Learner", "Feeder"},
    .how_to_play = "Hit the target four times to pass each lesson.",
    .describe_result = describe_result,
};

const struct game training_game = {
    .id = "volleyring-training",
    .title = "Training",
    .about = "Return, lob, set, spike, dive and block, in about three minutes.",
    .action = &action,
};
