/* A warrior's source on the screen: wrapped into numbered rows, coloured, and with a scroll bar.
 * Every screen that shows a source, the editor included, draws it through this. */
#ifndef GAMES_JOUST_UI_EDITOR_PANE_VIEW_H
#define GAMES_JOUST_UI_EDITOR_PANE_VIEW_H

#include "core/scene/scroll_bar.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/difference.h"
#include "games/joust/library/rows.h"

enum { PANE_VIEW_STEP_ROWS = SCROLL_BAR_WHEEL_ROWS }; /* For a press. */

struct pane_view {
    struct rect area; /* The scroll bar stands just to the right of it. */
    int gutter;       /* The width of the line numbers. With 0 the text is plain, in one colour. */
    int row_height;
    struct rows rows;
    int top; /* The first row in view. */

    /* The colours come from this warrior, which is borrowed, wherever the text is still as its own.
     * Elsewhere, and if it is NULL, they are guessed. */
    const struct warrior *warrior;
    struct difference since; /* From its text to the one shown. */
};

/* A view of a warrior's own text. Release it with pane_view_free. */
struct pane_view pane_view_make(const struct warrior *warrior, struct rect area);
void pane_view_free(struct pane_view *view);

/* Where that byte is: its own column, and its row's index and line. */
struct row pane_view_find(const struct pane_view *view, size_t offset);

/* The cell of that byte on the screen, which may lie above or below the area. */
struct rect pane_view_cell(const struct pane_view *view, size_t offset);

/* Scrolls only if it must, to bring that byte of the text into view. */
void pane_view_reveal(struct pane_view *view, size_t offset);

void pane_view_scroll(struct pane_view *view, int rows);
void pane_view_page(struct pane_view *view, int pages);

/* Scrolls, and returns true, if the wheel has turned over the view or its bar is being dragged. */
bool pane_view_follow_mouse(struct pane_view *view, const struct input *input);

void pane_view_draw(const struct pane_view *view, struct canvas *canvas);

/* Tints what is in view of the bytes from `start` to before `end`. */
void pane_view_tint(const struct pane_view *view, struct canvas *canvas, size_t start, size_t end,
                    uint32_t colour, int percent);

/* Picks out the character at that offset, if it is in view. */
void pane_view_draw_mark(const struct pane_view *view, struct canvas *canvas, size_t offset,
                         uint32_t ink, uint32_t paper);

#endif
