/* A course's lessons as a row of cards, for the mouse or a finger. */
#ifndef GAMES_JOUST_UI_LESSONS_CARDS_H
#define GAMES_JOUST_UI_LESSONS_CARDS_H

#include "core/store/store.h"
#include "core/ui/ui.h"
#include "games/joust/ui/lessons/course.h"

/* Their ids are "lesson-0" and so on. Where there is little room, each has only its symbol or its
 * number. Returns the one that is chosen, or else `open`. */
int cards_add(struct ui *ui, const struct course *course, struct store *store, int open);

/* Whether they have their titles. */
bool cards_are_titled(const struct ui *ui, const struct course *course);

#endif
