/* The breed screen's state, shared by its two parts: screen.c takes the input, and view.c draws. */
#ifndef GAMES_JOUST_UI_BREED_STATE_H
#define GAMES_JOUST_UI_BREED_STATE_H

#include "core/scene/menu.h"
#include "games/joust/analysis/breed_run.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/library/autosave.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/field.h"

/* The last is there only if the user chooses the hill. */
enum breed_row { BREED_ROW_START, BREED_ROW_OPPONENTS, BREED_ROW_HILL, BREED_ROW_COUNT };

struct breed_screen {
    struct scene scene;
    struct breed_request request; /* Its hill is NULL while a chosen one is being played. */
    struct warrior **result;

    /* Until the run starts: */
    struct menu menu;
    bool general;
    bool start_wanted;
    struct hill_list hills;
    struct hill_builder *builder;
    struct job *job; /* Which owns the builder while it runs. */

    struct breed_run run;
    struct source_view source; /* Of the best. */
    struct autosave *autosave;
    bool draft_due;

    /* The charge on show, or NULL: */
    struct match_playback *playback;
    struct field *field;
    int charge;
    int turn;
};

static inline bool breed_screen_running(const struct breed_screen *screen)
{
    return screen->run.breeder != NULL;
}

#endif
