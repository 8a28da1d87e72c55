/* Two maps of the tape, with a row for each length and a cursor that both share: where a warrior
 * stands, and what it writes. They fill the screen's body. */
#ifndef GAMES_JOUST_UI_PROFILE_HEAT_MAP_H
#define GAMES_JOUST_UI_PROFILE_HEAT_MAP_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"
#include "games/joust/analysis/profiler.h"

struct heat_map {
    const struct profile_counts *counts; /* Borrowed. */
    const struct joust_rules *rules;
    int lengths[PROFILE_MAX_LENGTHS]; /* Those that were played, shortest first. */
    int row_count;
    int row;
    int cell;
};

struct heat_map heat_map_make(const struct profile_counts *counts, const struct joust_rules *rules);

/* Moves the cursor by the arrows and the mouse. */
void heat_map_update(struct heat_map *map, const struct input *input);

void heat_map_draw(const struct heat_map *map, struct canvas *canvas);

#endif
