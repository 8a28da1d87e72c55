#include "games/joust/ui/theatre/reason_list.h"

#include "core/ui/theme.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/field.h"

enum {
    COUNT_RIGHT = 26,
    WORDS_X = COUNT_RIGHT + THEME_MARGIN,
    GRID_WIDTH = 147, /* At most. */
    GRID_HEIGHT = 16,
    LENGTHS_A_LABEL = 10,
};

/* A column for each length that the rules allow, and a row for each polarity. */
struct grid {
    struct rect area;
    int pitch;
    int rows;
    const struct joust_rules *rules;
};

static struct grid grid_in(struct rect row, const struct joust_plan *plan)
{
    const int columns = plan->rules->max_length - plan->rules->min_length + 1;
    const int pitch = GRID_WIDTH / columns;
    return (struct grid){
        .area = {row.x + row.w - THEME_MARGIN - columns * pitch,
                 row.y + (row.h - GRID_HEIGHT) / 2 + 1, columns * pitch, GRID_HEIGHT},
        .pitch = pitch,
        .rows = plan->charges[plan->count - 1].kettle ? 2 : 1,
        .rules = plan->rules,
    };
}

static struct rect grid_cell(const struct grid *grid, struct joust_charge charge)
{
    const int height = grid->area.h / grid->rows;
    return (struct rect){grid->area.x + (charge.length - grid->rules->min_length) * grid->pitch,
                         grid->area.y + charge.kettle * height, grid->pitch - 1, height - 1};
}

static void draw_heading(const struct joust_plan *plan, struct rect row, struct canvas *canvas)
{
    const struct grid grid = grid_in(row, plan);
    const int y = row.y - FONT_SMALL_HEIGHT - 1;
    struct text_style style = {.colour = THEME_DIM};
    canvas_fill(canvas, (struct rect){row.x, row.y - REASON_LIST_HEADING, row.w, 1}, THEME_LINE);
    text_draw(canvas, row.x + THEME_GAP, y, style, "Charges won, and why");
    style = (struct text_style){.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT};
    text_draw(canvas, grid.area.x - 2 * THEME_MARGIN, y, style,
              grid.rows > 1 ? "sieve above kettle, by tape length" : "by tape length");
    style = (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    for (int length = plan->rules->min_length; length <= plan->rules->max_length;
         length += LENGTHS_A_LABEL) {
        const struct rect cell = grid_cell(&grid, (struct joust_charge){.length = length});
        text_printf(canvas, cell.x + cell.w / 2 + 1, y, style, "%d", length);
    }
}

static void draw_row(const struct reason *reason, const struct match_playback *playback,
                     struct rect row, struct canvas *canvas)
{
    const struct joust_plan *plan = &playback->plan;
    const struct grid grid = grid_in(row, plan);
    const uint32_t colour = score_view_winner_colour(reason->winner);
    text_printf(canvas, row.x + COUNT_RIGHT, row.y + (row.h - FONT_LARGE_HEIGHT) / 2 + 1,
                (struct text_style){colour, FONT_LARGE, .align = TEXT_ALIGN_RIGHT}, "%d",
                reason->count);

    const struct caption words = caption_reason(playback, reason);
    const struct text_style style = {.colour = THEME_DIM,
                                     .max_width = grid.area.x - THEME_GAP - row.x - WORDS_X};
    const struct rect line = {row.x + WORDS_X, row.y + 2, text_width(style, words.text),
                              FONT_SMALL_HEIGHT};
    field_draw_caption(&words, canvas, line, THEME_TEXT);
    struct buffer tapes = {0};
    reasons_describe_tapes(plan, reason->charges, style.max_width / FONT_SMALL_WIDTH, &tapes);
    text_draw(canvas, line.x, line.y + line.h + 1, style, buffer_text(&tapes));
    buffer_free(&tapes);

    for (int charge = 0; charge < plan->count; charge++) {
        canvas_fill(canvas, grid_cell(&grid, plan->charges[charge]),
                    (reason->charges & reasons_bit(charge)) != 0 ? colour : THEME_BACKGROUND);
    }
}

void reason_list_draw(const struct reasons *reasons, const struct match_playback *playback,
                      const struct menu *menu, struct canvas *canvas)
{
    draw_heading(&playback->plan, menu_row_rect(menu, menu->top), canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        draw_row(&reasons->items[row], playback, menu_row_rect(menu, row), canvas);
    }
}
