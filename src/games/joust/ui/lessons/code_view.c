#include "games/joust/ui/lessons/code_view.h"

#include "games/joust/ui/source/highlight.h"

enum { SHORT_COLUMNS = 17, SHORT_ROWS = 4, LONG_CODE_ROWS = 5 };

struct painting {
    const struct warrior *warrior;
    size_t next;
};

struct extent {
    int columns;
    int rows;
};

/* Of the code alone. */
static struct extent extent_of(const struct warrior *warrior)
{
    struct extent extent = {0};
    int column = 0;
    for (size_t at = 0; at < warrior_text_size(warrior); at++) {
        if (warrior_role(warrior, at) != WARRIOR_COMMENT) {
            extent.rows += column++ == 0;
            extent.columns = int_max(extent.columns, column);
        } else if (warrior_text(warrior)[at] == '\n') {
            column = 0;
        }
    }
    return extent;
}

bool code_view_is_short(const struct warrior *warrior)
{
    const struct extent extent = extent_of(warrior);
    return extent.columns <= SHORT_COLUMNS && extent.rows <= SHORT_ROWS;
}

static void paint_short(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    const struct warrior *warrior = painting->warrior;
    const char *text = warrior_text(warrior);
    struct text_style style = place->room.heading;
    struct rect cell = {place->rect.x, place->rect.y, text_cell_width(style),
                        text_cell_height(style)};
    for (size_t at = 0; at < warrior_text_size(warrior); at++) {
        if (warrior_role(warrior, at) != WARRIOR_COMMENT) {
            style.colour = highlight_code(text[at]);
            if (at == painting->next) {
                canvas_fill(place->canvas, cell, THEME_FIRST);
                style.colour = THEME_BACKGROUND;
            }
            text_draw_character(place->canvas, cell.x, cell.y, style, (uint32_t)text[at]);
            cell.x += cell.w;
        } else if (text[at] == '\n' && cell.x > place->rect.x) {
            cell.x = place->rect.x;
            cell.y += cell.h;
        }
    }
}

void code_view_add(struct ui *ui, struct source_view *source, size_t next)
{
    const struct ui_room room = ui_room(ui);
    if (code_view_is_short(source->warrior)) {
        const struct extent extent = extent_of(source->warrior);
        const struct painting painting = {source->warrior, next};
        ui_picture(ui, (struct ui_box){.width = extent.columns * text_cell_width(room.heading),
                                       .height = extent.rows * text_cell_height(room.heading),
                                       .paint = paint_short,
                                       .context = ui_keep(ui, &painting, sizeof painting)});
        return;
    }
    const struct source_mark mark = {next, next + 1, THEME_FIRST, 100, .ink = THEME_BACKGROUND};
    source_view_add(ui, source,
                    (struct source_options){
                        {"code", .height = sheet_height(room.text, LONG_CODE_ROWS), .grow = 1},
                        {"", .pointer_only = true},
                        &mark,
                        .mark_count = 1,
                        .follows = true});
}
