#include "games/joust/ui/parts/listing.h"

#include "core/base/memory.h"
#include "core/scene/theme.h"

#include "core/base/utf8.h"
#include "games/joust/ui/parts/figures.h"
#include "games/joust/ui/parts/highlight.h"
#include "games/joust/ui/parts/wrap.h"
#include <stdlib.h>

enum { BOOKMARK_ROWS = 32, BAR_GAP = 1, BAR_WIDTH = 2 };

/* Goes from the start of a row to the start of the next. */
static struct listing_place next_row(const struct listing *listing, struct listing_place start)
{
    const char *text = warrior_text(listing->warrior);
    const size_t size = warrior_text_size(listing->warrior);
    struct row row = {start.offset, start.line, start.column};
    wrap_advance(&row, text, size, listing->columns);
    /* There is no cursor here, so a line end that did not fit needs no row of its own. */
    if (row.column > 1 && (text[row.start] == '\n' || text[row.start] == '\r')) {
        wrap_advance(&row, text, size, listing->columns);
    }
    return (struct listing_place){row.start, start.row + 1, row.line, row.column};
}

static int gutter_width(const struct warrior *warrior)
{
    const char *text = warrior_text(warrior);
    const size_t size = warrior_text_size(warrior);
    size_t lines = 1;
    for (size_t i = 0; i < size; i++) {
        lines += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    }
    int width = 1;
    for (; lines > 0; lines /= 10) {
        width++;
    }
    return width;
}

struct listing listing_make(const struct warrior *warrior, struct rect area)
{
    struct listing listing = {.warrior = warrior, .area = area, .gutter = gutter_width(warrior)};
    listing.columns = area.w / FONT_SMALL_WIDTH - listing.gutter;
    size_t capacity = 0;
    struct listing_place at = {.line = 1, .column = 1};
    do {
        if (at.row % BOOKMARK_ROWS == 0) {
            listing.bookmarks =
                memory_grow(listing.bookmarks, &capacity, listing.bookmark_count + 1, sizeof at);
            listing.bookmarks[listing.bookmark_count++] = at;
        }
        at = next_row(&listing, at);
    } while (at.offset < warrior_text_size(warrior));
    listing.row_count = at.row;
    return listing;
}

void listing_free(struct listing *listing)
{
    free(listing->bookmarks);
    *listing = (struct listing){0};
}

static struct listing_place start_of_row(const struct listing *listing, int row)
{
    struct listing_place at = listing->bookmarks[row / BOOKMARK_ROWS];
    while (at.row < row) {
        at = next_row(listing, at);
    }
    return at;
}

static struct listing_place row_around(const struct listing *listing, size_t offset)
{
    size_t low = 0;
    size_t high = listing->bookmark_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (listing->bookmarks[middle].offset <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    for (struct listing_place at = listing->bookmarks[low];;) {
        const struct listing_place next = next_row(listing, at);
        if (next.offset > offset || next.row == listing->row_count) {
            return at;
        }
        at = next;
    }
}

static int cells_between(const struct listing *listing, size_t from, size_t to)
{
    return (int)utf8_length(warrior_text(listing->warrior) + from, to - from);
}

struct listing_place listing_find(const struct listing *listing, size_t offset)
{
    struct listing_place place = row_around(listing, offset);
    place.column += cells_between(listing, place.offset, offset);
    place.offset = offset;
    return place;
}

static int rows_in_view(const struct listing *listing)
{
    return listing->area.h / FONT_SMALL_HEIGHT;
}

void listing_scroll(struct listing *listing, int rows)
{
    listing->top = int_clamp(listing->top + rows, 0, listing->row_count - rows_in_view(listing));
}

bool listing_follow_wheel(struct listing *listing, const struct mouse *mouse)
{
    const bool turned = mouse->wheel != 0 && rect_contains(listing->area, mouse->x, mouse->y);
    if (turned) {
        listing_scroll(listing, -mouse->wheel * LISTING_STEP_ROWS);
    }
    return turned;
}

void listing_page(struct listing *listing, int pages)
{
    listing_scroll(listing, pages * (rows_in_view(listing) - 1));
}

void listing_reveal(struct listing *listing, size_t offset)
{
    const int row = row_around(listing, offset).row - listing->top;
    if (row < 0 || row >= rows_in_view(listing)) {
        listing_scroll(listing, row - rows_in_view(listing) / 2);
    }
}

static struct rect cell_rect(const struct listing *listing, int row, int cell)
{
    return (struct rect){listing->area.x + (listing->gutter + cell) * FONT_SMALL_WIDTH,
                         listing->area.y + (row - listing->top) * FONT_SMALL_HEIGHT,
                         FONT_SMALL_WIDTH, FONT_SMALL_HEIGHT};
}

static void draw_row(const struct listing *listing, struct canvas *canvas,
                     struct listing_place start, size_t end)
{
    const char *text = warrior_text(listing->warrior);
    struct rect cell = cell_rect(listing, start.row, 0);
    if (start.column == 1 || start.row == listing->top) {
        text_printf(canvas, cell.x - FONT_SMALL_WIDTH, cell.y,
                    (struct text_style){.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, "%d",
                    start.line);
    }
    for (size_t at = start.offset; at < end; cell.x += cell.w) {
        const bool comment = warrior_role(listing->warrior, at) == WARRIOR_COMMENT;
        const struct text_style style = {.colour = comment ? HIGHLIGHT_COMMENT
                                                           : highlight_code(text[at])};
        const uint32_t character = utf8_next(text, end, &at);
        if (!utf8_is_control(character)) {
            text_draw_character(canvas, cell.x, cell.y, style, character);
        }
    }
}

void listing_draw(const struct listing *listing, struct canvas *canvas)
{
    const int end = int_min(listing->row_count, listing->top + rows_in_view(listing));
    for (struct listing_place at = start_of_row(listing, listing->top); at.row < end;) {
        const struct listing_place next = next_row(listing, at);
        draw_row(listing, canvas, at, next.offset);
        at = next;
    }
    const struct rect area = listing->area;
    figures_draw_scroll_bar(canvas,
                            (struct rect){area.x + area.w + BAR_GAP, area.y, BAR_WIDTH, area.h},
                            listing->top, rows_in_view(listing), listing->row_count);
}

void listing_draw_mark(const struct listing *listing, struct canvas *canvas, size_t offset,
                       uint32_t ink, uint32_t paper)
{
    const size_t size = warrior_text_size(listing->warrior);
    const struct listing_place start = row_around(listing, offset);
    const struct rect cell =
        cell_rect(listing, start.row, cells_between(listing, start.offset, offset));
    if (offset < size && !rect_empty(rect_intersect(cell, listing->area))) {
        canvas_fill(canvas, (struct rect){cell.x - 1, cell.y - 1, cell.w + 1, cell.h + 1}, paper);
        text_draw_character(canvas, cell.x, cell.y, (struct text_style){.colour = ink},
                            utf8_next(warrior_text(listing->warrior), size, &offset));
    }
}
