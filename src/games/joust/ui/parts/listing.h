/* A warrior's source, wrapped into numbered rows, with its comments dimmed. Drawing costs the same
 * for any size of text, even on one line. A listing borrows its warrior. */
#ifndef GAMES_JOUST_UI_PARTS_LISTING_H
#define GAMES_JOUST_UI_PARTS_LISTING_H

#include "core/gfx/canvas.h"
#include "core/input/input.h"
#include "games/joust/engine/warrior.h"

enum { LISTING_STEP_ROWS = 3 }; /* For a notch of the wheel, or a press. */

struct listing_place {
    size_t offset;
    int row;
    int line;   /* From 1. */
    int column; /* From 1, in characters. */
};

struct listing {
    const struct warrior *warrior;
    struct rect area;
    int gutter; /* In characters, as is the width of a row: */
    int columns;
    struct listing_place *bookmarks; /* The starts of rows, at regular intervals. */
    size_t bookmark_count;
    int row_count;
    int top; /* The first row in view. */
};

/* Release it with listing_free. */
struct listing listing_make(const struct warrior *warrior, struct rect area);
void listing_free(struct listing *listing);

struct listing_place listing_find(const struct listing *listing, size_t offset);

/* Scrolls only if it must, to bring that byte of the text into view. */
void listing_reveal(struct listing *listing, size_t offset);

void listing_scroll(struct listing *listing, int rows);
void listing_page(struct listing *listing, int pages);

/* Scrolls, and returns true, if the wheel has turned over the listing. */
bool listing_follow_wheel(struct listing *listing, const struct mouse *mouse);

/* If there is more than fits, a thin scroll bar stands just to the right of the area. */
void listing_draw(const struct listing *listing, struct canvas *canvas);

/* Picks out the character at that offset, if it is in view. */
void listing_draw_mark(const struct listing *listing, struct canvas *canvas, size_t offset,
                       uint32_t ink, uint32_t paper);

#endif
