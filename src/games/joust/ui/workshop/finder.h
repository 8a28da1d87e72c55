/* Finding a place in the workshop's text: a piece of text, a bracket's partner, or a problem. */
#ifndef GAMES_JOUST_UI_WORKSHOP_FINDER_H
#define GAMES_JOUST_UI_WORKSHOP_FINDER_H

#include "core/scene/scene.h"
#include "games/joust/library/search.h"

enum { FINDER_MAX_QUERY = 60 }; /* In bytes. */

/* Set `services`, and give it an editor with finder_start. */
struct finder {
    struct services *services;
    struct editor *editor;
    char query[FINDER_MAX_QUERY + 1];
    bool query_shown;        /* Until the next edit. */
    struct search_pair pair; /* The brackets at the cursor, as of these: */
    uint64_t revision;
    size_t cursor;
};

/* It borrows the editor, and keeps its query. */
void finder_start(struct finder *finder, struct editor *editor);

/* After any edit or move. */
void finder_update(struct finder *finder);

/* Asks what to find, offering the selection or else the last query. */
struct scene_change finder_ask(struct finder *finder);

/* The next place or, with a negative `way`, the one before. It asks if there is no query yet. */
struct scene_change finder_find_again(struct finder *finder, int way);

void finder_go_to_bracket(const struct finder *finder);

/* To an offset of a text that may have changed since. */
void finder_go_near(const struct finder *finder, size_t offset);

#endif
