#include "games/volleyring/game.h"

#include "games/volleyring/packs/command.h"
#include "games/volleyring/rules/rules.h"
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
    .sides = {"Left", "Right"},
    .how_to_play = "Jump into the ring to send it over. Hold toward the net to lob, or to spike "
                   "from high beside it; hold away to set. Two touches a side. First to 15 wins.",
    .measures = RECORDS_BIT(RECORDS_WINS) | RECORDS_BIT(RECORDS_LONGEST_RALLY),
    .aid = "Landing mark",
    .opponent = opponent,
    .shows_last_rally = true,
};

const struct game volleyring_game = {
    .id = "volleyring",
    .title = "Volleyring",
    .about = "Volleyball with a life ring, at the end of the pier. Set it, lob it or spike it, "
             "against a friend or the computer.",
    .command = &volley_pack_command,
    .action = &action,
};
