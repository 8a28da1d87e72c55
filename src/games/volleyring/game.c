#include "games/volleyring/game.h"

#include "games/volleyring/figures.h"
#include "games/volleyring/packs/command.h"
#include "games/volleyring/packs/install.h"
#include "games/volleyring/rivals.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/tour.h"
#include "games/volleyring/training/game.h"
#include "games/volleyring/trials/trials.h"
#include "games/volleyring/variants.h"
#include "games/volleyring/view/view.h"

static enum seat opponent(enum device spare)
{
    return seat_of_device(spare);
}

static const struct action_game action = {
    .sim = &volley_sim,
    .view = &volley_view,
    .assets = &volleyring_assets,
    .title_tune = "title.mml",
    .sides = {N_("Left"), N_("Right")},
    .how_to_play = N_(
        "Meet the ring at the top of a jump. Hold toward the net to lob, or to spike from beside "
        "it. Hold away to set, then again to drop. Dive for far rings. Two touches a side."),
    .measures = RECORDS_BIT(RECORDS_WINS) | RECORDS_BIT(RECORDS_LONGEST_RALLY),
    .aid = N_("Landing mark"),
    .opponent = opponent,
    .figures = &volley_figures,
    .variants = volley_variant_table,
    .variant_count = COUNT_OF(volley_variant_table),
    .presets = volley_presets,
    .preset_count = COUNT_OF(volley_presets),
    .rivals = volley_rivals,
    .rival_count = COUNT_OF(volley_rivals),
    .stops = volley_stops,
    .stop_count = VOLLEY_STOP_COUNT,
    .trials = &volley_trials,
    .training = &training_game,
};

const struct game volleyring_game = {
    .id = "volleyring",
    .title = "Volleyring",
    .about = N_("Volleyball with a life ring, at the end of the pier. Set it, lob it or spike it, "
                "against a friend or the computer."),
    .command = &volley_pack_command,
    .installer = &volley_installer,
    .action = &action,
};
