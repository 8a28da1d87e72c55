/* The screen that plays an evening's matches, with the table between them, and needs no press. */
#ifndef GAMES_JOUST_UI_EVENING_EVENING_H
#define GAMES_JOUST_UI_EVENING_EVENING_H

#include "core/scene/scene.h"
#include "games/joust/analysis/fixtures.h"

/* It copies the fixtures, whose hill must outlive it. */
struct scene *evening_open(struct services *services, const struct fixtures *fixtures);

/* About how long it would take. */
int evening_minutes(const struct fixtures *fixtures);

#endif
