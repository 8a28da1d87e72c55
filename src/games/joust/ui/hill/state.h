/* The hill screen's state, shared by its two parts: screen.c takes the input, and view.c draws. */
#ifndef GAMES_JOUST_UI_HILL_STATE_H
#define GAMES_JOUST_UI_HILL_STATE_H

#include "core/scene/scene.h"
#include "core/scene/tabs.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/hill/hill_job.h"
#include "games/joust/ui/hill/matrix.h"
#include "games/joust/ui/source/source_view.h"

struct hill_screen {
    struct scene scene;
    struct hill_list hills;
    struct tabs tabs; /* One for each hill, and one more that adds a folder. */
    const struct joust_rules *rules;
    enum ranking_method method;
    struct hill_job *hill_job;
    struct scene *pending; /* A scene to open in the next update, or NULL. */
    int command;           /* The menu's answer. */
    struct warrior *bred;  /* The breed screen's answer. */
    bool stale;            /* A screen above may have changed the files or the chosen hill. */
    struct knight_art *knight;
    int ticks;

    /* These two are of use only while there is a hill. The source is of the row's warrior, and
     * stands in for the overview when the whole matrix fits. */
    struct matrix matrix;
    struct source_view source;
};

static inline bool hill_screen_has_hill(const struct hill_screen *screen)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    return report != NULL && report->hill != NULL;
}

#endif
