/* Finding things in an editor's text: a piece of text, and a bracket's partner. */
#ifndef GAMES_JOUST_LIBRARY_SEARCH_H
#define GAMES_JOUST_LIBRARY_SEARCH_H

#include "games/joust/library/editor.h"

#define SEARCH_NOWHERE SIZE_MAX

/* Selects the next place after the selection, or with a negative `way` before it, at which the text
 * stands, going round. Letter case does not matter in ASCII. False if it stands nowhere. */
bool search_select(struct editor *editor, const char *wanted, int way);

struct search_pair {
    size_t bracket; /* At the cursor, or else just before it; or SEARCH_NOWHERE. */
    size_t partner; /* SEARCH_NOWHERE if it has none. */
};

/* Square brackets, parentheses and braces, each matched as they are written. */
struct search_pair search_brackets(const struct editor *editor);

#endif
