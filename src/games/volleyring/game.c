#include "games/volleyring/game.h"

#include "games/volleyring/figures.h"
#include "games/volleyring/packs/command.h"
#include "games/volleyring/packs/install.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/rules/style.h"
#include "games/volleyring/training/game.h"
#include "games/volleyring/view/view.h"

static enum seat opponent(enum device spare)
{
    return seat_of_device(spare);
}

/* In the order of enum volley_rival. In Relaxed only the level counts. */
static const struct game_rival rivals[] = {
    {"dabble", "Dabble", "skerry",
     N_("Gets flustered when the ring keeps coming back. Just send it over once more."),
     .level = SIM_EASY},
    {"lofty", "Lofty", "dulse",
     N_("Lobs all day from the back wall, and hates to leave it. Set, then drop it short."),
     .level = SIM_EASY},
    {"limpet", "Limpet", "nipper",
     N_("Returns anything soft and never attacks. Only a spike will shift a limpet."),
     .level = SIM_NORMAL},
    {"breaker", "Breaker", "skerry",
     N_("Sets and spikes, every single time. Meet it at the net with a block."),
     .level = SIM_NORMAL},
    {"squall", "Squall", "pip",
     N_("Lives at the net and jumps at sets, but is lost going backward. Lob, or drop as the block "
        "goes up."),
     .level = SIM_NORMAL},
    {"admiral", "The Admiral", "dulse",
     N_("Learns any habit, and trusts it. Spike until the block comes, then drop until it goes."),
     .level = SIM_HARD},
};

_Static_assert(COUNT_OF(rivals) == VOLLEY_RIVAL_END - VOLLEY_BEGINNER, "each rival needs a style");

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
    .shows_last_rally = true,
    .count_figures = volley_count_figures,
    .rivals = rivals,
    .rival_count = COUNT_OF(rivals),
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
