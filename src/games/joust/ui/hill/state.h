/* The hill screen's state, shared by its two parts: screen.c takes the input, and board.c draws. */
#ifndef GAMES_JOUST_UI_HILL_STATE_H
#define GAMES_JOUST_UI_HILL_STATE_H

#include "core/scene/scene.h"
#include "games/joust/ui/hill/matrix.h"
#include "games/joust/ui/hill/survey.h"
#include "games/joust/ui/parts/knight.h"
#include "games/joust/ui/parts/listing.h"

enum source { SOURCE_HOUSE, SOURCE_YOURS, SOURCE_BOTH, SOURCE_DROPPED };

struct hill_screen {
    struct scene scene;
    enum source source;
    char *dropped; /* A folder, or NULL. */
    const struct joust_rules *rules;
    enum ranking_method method;
    struct survey *survey;
    bool edited; /* The workshop was opened, so the files may have changed. */
    struct knight_art *knight;
    int ticks;

    /* These two are of use only while there is a hill. The listing is of the row's warrior, and
     * stands in for the overview when the whole matrix fits. */
    struct matrix matrix;
    struct listing listing;
};

static inline int hill_screen_source_count(const struct hill_screen *screen)
{
    return SOURCE_DROPPED + (screen->dropped != NULL);
}

static inline bool hill_screen_has_hill(const struct hill_screen *screen)
{
    const struct survey_report *report = survey_report(screen->survey);
    return report != NULL && report->hill != NULL;
}

#endif
