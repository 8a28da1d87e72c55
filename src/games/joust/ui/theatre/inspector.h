/* One warrior's panel: a lens of the exact values around its pointer, its source with the next
 * instruction marked, and how far its repeats have got. */
#ifndef GAMES_JOUST_UI_THEATRE_INSPECTOR_H
#define GAMES_JOUST_UI_THEATRE_INSPECTOR_H

#include "games/joust/analysis/match_playback.h"
#include "games/joust/ui/source/source_view.h"

struct inspector {
    const struct match_playback *playback;
    enum joust_side side;
    struct source_view source;
};

/* It borrows the playback. Release it with inspector_free. */
struct inspector inspector_make(const struct match_playback *playback, enum joust_side side);
void inspector_free(struct inspector *inspector);

struct inspector_look {
    int grow;
    bool lens;
    bool outlined;
    bool large; /* See source_options. */
};

/* Returns what has happened to its source, whose id is "left-code" or "right-code". */
struct ui_event inspector_add(struct ui *ui, struct inspector *inspector,
                              struct inspector_look look);

#endif
