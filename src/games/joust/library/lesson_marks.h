/* Which lessons the user has beaten, as settings.ini remembers them. An id is one word. */
#ifndef GAMES_JOUST_LIBRARY_LESSON_MARKS_H
#define GAMES_JOUST_LIBRARY_LESSON_MARKS_H

#include "core/store/store.h"

bool lesson_marks_has(struct store *store, const char *id);

/* Returns whether the mark is new. */
bool lesson_marks_add(struct store *store, const char *id);

#endif
