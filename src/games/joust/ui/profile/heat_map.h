/* Two maps of the tape, with a row for each length and a cursor that both share: where a warrior
 * stands, and what it writes. */
#ifndef GAMES_JOUST_UI_PROFILE_HEAT_MAP_H
#define GAMES_JOUST_UI_PROFILE_HEAT_MAP_H

#include "core/ui/ui.h"
#include "games/joust/hill/profiler.h"

struct heat_map {
    const struct profile_counts *counts; /* Borrowed. */
    const struct joust_rules *rules;
    int lengths[PROFILE_MAX_LENGTHS]; /* Those that were played, shortest first. */
    int row_count;
    int row;
    int cell;
};

struct heat_map heat_map_make(const struct profile_counts *counts, const struct joust_rules *rules);

/* Adds them to a column, as "time" and "writes", with the figures of the cell under the cursor. */
void heat_map_add(struct ui *ui, struct heat_map *map);

#endif
