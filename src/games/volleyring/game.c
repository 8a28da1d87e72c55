#include "games/volleyring/game.h"

#include "games/volleyring/rules/rules.h"
#include "games/volleyring/view/art.h"
#include "games/volleyring/view/cast.h"
#include "games/volleyring/view/view.h"

static const char *const speed_names[VOLLEY_SPEED_COUNT] = {
    [VOLLEY_MSX1] = "MSX1",
    [VOLLEY_NORMAL] = "Normal",
    [VOLLEY_TURBO_R] = "Turbo R",
};

static const struct setting options[] = {
    [VOLLEY_OPTION_SPEED] = {.section = "volleyring",
                             .key = "speed",
                             .label = "Speed",
                             .names = speed_names,
                             .count = VOLLEY_SPEED_COUNT,
                             .fallback = VOLLEY_NORMAL},
};

static const struct action_game action = {
    .sim = &volley_sim,
    .view = &volley_view,
    .assets = &volleyring_assets,
    .title_tune = "title.mml",
    .seat_name = volley_cast_name,
    .seat_colour = volley_cast_colour,
    .how_to_play = "Jump into the ring to send it over. Hold toward the net to lob, or to spike "
                   "from high beside it; hold away to set. Two touches a side. First to 15 wins.",
    .measures = RECORDS_BIT(RECORDS_WINS) | RECORDS_BIT(RECORDS_LONGEST_RALLY),
    .pads_pair_up = true,
    .shows_last_rally = true,
};

const struct game volleyring_game = {
    .id = "volleyring",
    .title = "Puffin Quoits",
    .about = "Volleyball with a life ring, at the end of the pier. Set it, lob it or spike it, "
             "against a friend or the computer.",
    .options = options,
    .option_count = COUNT_OF(options),
    .action = &action,
};
