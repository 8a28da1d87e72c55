/* Rows of source in a rectangle: numbered, coloured and marked, with a scroll bar. Every screen
 * that shows a source, the editor included, draws and scrolls it through this. */
#ifndef GAMES_JOUST_UI_SOURCE_SHEET_H
#define GAMES_JOUST_UI_SOURCE_SHEET_H

#include "core/ui/ui.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/difference.h"
#include "games/joust/library/rows.h"

enum { SHEET_STEP_ROWS = 3 }; /* For a press, or a notch of the wheel. */

/* Where the rows lie. A zeroed one shows none. */
struct sheet {
    struct rect area;
    struct text_style text;
    int gutter; /* The width of the line numbers. */
    int row_height;
    int columns;
    int height; /* In whole rows. */
};

/* With room for line numbers up to `lines`. */
struct sheet sheet_fit(struct rect area, struct text_style text, int lines);

/* The height of a sheet of so many rows. */
int sheet_height(struct text_style text, int rows);

/* Picks out the bytes from `start` to before `end`. Later marks lie over earlier ones. */
struct source_mark {
    size_t start;
    size_t end;
    uint32_t paper;
    int percent;  /* How far the background is tinted toward that. */
    uint32_t ink; /* 0 leaves code its colours, and brightens comments. */
    bool underlined;
};

struct sheet_text {
    const struct rows *rows;
    int top; /* The first row in view. */
    /* The colours come from this warrior wherever the text is still as its own. Elsewhere, and if
     * it is NULL, they are guessed. */
    const struct warrior *warrior;
    struct difference since; /* From its text to the one shown. */
    const struct source_mark *marks;
    size_t mark_count;
};

void sheet_draw(const struct sheet *sheet, const struct sheet_text *text, struct canvas *canvas);

/* The cell at which that byte starts, which may lie above or below the area. */
struct rect sheet_cell(const struct sheet *sheet, const struct sheet_text *text, size_t offset);

/* The place between two characters that is nearest to a point. Above or below the area is the row
 * just out of view, so that dragging there scrolls. */
size_t sheet_offset_at(const struct sheet *sheet, const struct sheet_text *text, int x, int y);

/* Whether the mouse's button went down on the scroll bar, and is still down. */
bool sheet_bar_held(const struct sheet *sheet, const struct sheet_text *text, const struct ui *ui,
                    struct ui_event event);

/* By how many rows the wheel, the bar or a finger scrolls it. `*pull` keeps the part of a row by
 * which a finger has pulled it so far. */
int sheet_scrolled(const struct sheet *sheet, const struct sheet_text *text, const struct ui *ui,
                   struct ui_event event, int *pull);

#endif
