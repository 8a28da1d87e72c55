#include "games/pong/game.h"

#include "core/input/codes.h"
#include "games/pong/figures.h"
#include "games/pong/rivals.h"
#include "games/pong/rules/sim.h"
#include "games/pong/tour.h"
#include "games/pong/trials/trials.h"
#include "games/pong/view/tube.h"
#include "games/pong/view/variants.h"
#include "games/pong/view/view.h"

static const struct choice phosphors[PONG_PHOSPHORS] = {[PONG_WHITE] = {"white", N_("White")},
                                                        [PONG_GREEN] = {"green", N_("Green")},
                                                        [PONG_AMBER] = {"amber", N_("Amber")}};

static const struct setting options[PONG_OPTIONS] = {
    [PONG_OPTION_PHOSPHOR] = {.section = "pong",
                              .key = "phosphor",
                              .label = N_("Phosphor"),
                              .choices = phosphors,
                              .count = PONG_PHOSPHORS,
                              .fallback = PONG_GREEN},
};

/* The score line itself, so that the two cannot disagree. */
static void describe_result(const void *state, const enum sim_player players[SIM_MAX_SEATS],
                            char *text, size_t capacity)
{
    const struct pong_state *pong = state;
    if (pong->versus && pong->scoring.sets_to_win > 1) {
        snprintf(text, capacity, _("sets: %d - %d"), pong->scoring.sets[PONG_BOTTOM],
                 pong->scoring.sets[PONG_TOP]);
        return;
    }
    const struct pong_grid grid = pong_grid_of(state, pong_grid_player(pong, players));
    snprintf(text, capacity, "%s", grid.lines[PONG_SCORE_LINE]);
}

static const struct game_shortcut match = {
    .label = N_("Match to 7"),
    .about = N_("Match to 7 plays the computer as you would a friend: a miss is a point, and the "
                "first to 7 "
                "wins, unless the match settings say otherwise."),
    .option = "against_computer",
    .value = PONG_MATCH,
};

static const struct game_variant variants[PONG_VARIANTS] = {
    [PONG_TWO_BALLS] = {"balls=2", N_("Two balls"),
                        N_("Keep both in play. Aim one far from where the other will land.")},
    [PONG_SHRINKING] = {"paddles=shrinking", N_("Shrinking"),
                        N_("Each hit chips your paddle, until the next serve. Win early.")},
    [PONG_BRICKS] = {"bricks=on", N_("Bricks"),
                     N_("A brick breaks, and sends the ball back or aside. Find the gaps.")},
    [PONG_FOUR_WALLS] = {NULL, N_("Four walls"),
                         N_("Two against two: bottom and left play top and right.")},
};

static const struct game_preset presets[] = {
    {"pinball", N_("Pinball"), "balls=2 bricks=on"},
    {"quarry", N_("Quarry"), "paddles=shrinking bricks=on"},
    {"juggler", N_("Juggler"), "balls=2 paddles=shrinking"},
    {"overload", N_("Overload"), "balls=2 paddles=shrinking bricks=on"},
};

static const struct action_game action = {
    .sim = &pong_sim,
    .view = &pong_view,
    .assets = &pong_assets,
    .title_tune = "title.mml",
    .sides = {[PONG_BOTTOM] = N_("Bottom"),
              [PONG_TOP] = N_("Top"),
              [PONG_LEFT] = N_("Left"),
              [PONG_RIGHT] = N_("Right")},
    .how_to_play = N_("Each return scores, and speeds the ball up. The ends of the paddle send it "
                      "wide. One miss ends the game; two people play to 7 points. The computer "
                      "learns your habits."),
    .measures = RECORDS_BIT(RECORDS_WINS) | RECORDS_BIT(RECORDS_BEST_SCORE),
    .restart_key = CODE_KEY_R,
    .shortcut = &match,
    .variants = variants,
    .variant_count = COUNT_OF(variants),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .describe_result = describe_result,
    .figures = &pong_figures,
    .stops = pong_stops,
    .stop_count = PONG_STOP_COUNT,
    .trials = &pong_trials,
    .rivals = pong_rivals,
    .rival_count = PONG_RIVAL_COUNT,
};

const struct game pong_game = {
    .id = "pong",
    .title = "Pong",
    .about = N_("Pong in 45 by 25 characters: two rows of equals signs, and a letter o that only "
                "ever gets faster."),
    .options = options,
    .option_count = PONG_OPTIONS,
    .action = &action,
};
