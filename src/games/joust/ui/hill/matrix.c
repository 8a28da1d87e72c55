#include "games/joust/ui/hill/matrix.h"

#include "games/joust/ui/scores/score_view.h"

#include <math.h>
#include <string.h>

/* In characters. */
enum {
    MARGIN_CELLS = 3,
    LEAST_NAME = 7, /* A score makes way for this much of a name. */
    USUAL_NAME = 13,
    LONGEST_NAME = 30,
    LEAST_HEADING = 7, /* With less room, a column has its rank and not its name. */
    LEVEL_HEADING = 9, /* A column this wide has its name level. */
};

enum {
    NAMES_PERCENT = 46,  /* The most of the width that the ranking takes. */
    PLENTY_OF_ROWS = 15, /* Headings may have the room that is left after so many rows. */
    PLENTY_FOR_A_FINGER = 7,
    LEAST_LINES = 5,
    WHEEL_ROWS = 3,
    PAD = 3,
};

/* Dark figures show on every win, and light ones on the rest. */
enum {
    NARROW_WIN_COLOUR = 0x3C87AE,
    NARROW_LOSS_COLOUR = 0x4A2B33,
    WIDE_LOSS_COLOUR = 0xA8420C,
    EVEN_COLOUR = THEME_LINE,
    DIAGONAL_COLOUR = THEME_SHADOW,
    CURSOR_BAND_PERCENT = 14,
};

enum heading { HEADING_RANK, HEADING_UPWARD, HEADING_LEVEL };

/* Where the parts lie in a rectangle. */
struct layout {
    struct text_style text;
    struct rect names;
    struct rect headings;
    struct rect grid;
    enum heading heading;
    int rows; /* How many fit. */
    int columns;
    int cell_width;
    int cell_height;
    int rank_cells;
    int score_cells; /* 0 if there is no room for scores. */
};

static int count_of(const struct matrix *matrix)
{
    return (int)matrix->hill->count;
}

static int score_cells_at(const struct matrix *matrix, int place)
{
    return (int)strlen(score_view_number(matrix->standings[place].score, matrix->method).text);
}

static struct layout lay_out(const struct matrix *matrix, struct rect rect, struct ui_room room)
{
    const int count = count_of(matrix);
    const int letter = text_cell_width(room.text);
    const int line = text_cell_height(room.text);
    struct layout layout = {
        .text = room.text,
        .rank_cells = (int)log10(count) + 1,
        .score_cells = int_max(score_cells_at(matrix, 0), score_cells_at(matrix, count - 1)),
    };

    const int least_width = int_max(MARGIN_CELLS * letter + 2, room.target);
    const int figures = (layout.rank_cells + layout.score_cells + 2) * letter + 2 * PAD;
    const int names =
        int_min(rect.w * NAMES_PERCENT / 100,
                int_clamp(rect.w - 2 * count * least_width, figures + USUAL_NAME * letter,
                          figures + LONGEST_NAME * letter));
    layout.score_cells = names >= figures + LEAST_NAME * letter ? layout.score_cells : 0;
    layout.columns = int_clamp((rect.w - names - PAD) / least_width, 1, count);
    layout.cell_width = int_max(1, (rect.w - names - PAD) / layout.columns);

    /* Where lines are few, so would rows be. A finger can still pick one, and then watch it. */
    const int least_height = int_max(line + 1, room.low ? room.target * 2 / 3 : room.target);
    const int plenty = int_min(count, room.target > 0 ? PLENTY_FOR_A_FINGER : PLENTY_OF_ROWS);
    const int spare =
        int_min(rect.h - plenty * least_height - PAD, (USUAL_NAME - 1) * letter + PAD);
    layout.heading = layout.cell_width >= LEVEL_HEADING * letter ? HEADING_LEVEL
                     : spare >= LEAST_HEADING * letter + PAD     ? HEADING_UPWARD
                                                                 : HEADING_RANK;
    const int headings = layout.heading == HEADING_RANK ? line + PAD : int_max(spare, line + PAD);
    layout.rows = int_clamp((rect.h - headings - PAD) / least_height, 1, count);
    layout.cell_height = int_max(1, (rect.h - headings - PAD) / layout.rows);

    const int width = layout.columns * layout.cell_width;
    const int height = layout.rows * layout.cell_height;
    layout.grid =
        (struct rect){rect.x + rect.w - PAD - width, rect.y + rect.h - PAD - height, width, height};
    layout.names = (struct rect){rect.x, layout.grid.y, layout.grid.x - rect.x, height};
    layout.headings = (struct rect){layout.grid.x, rect.y, width, layout.grid.y - rect.y};
    return layout;
}

/* The view and the cursor */

bool matrix_scrolls(const struct matrix *matrix)
{
    return int_min(matrix->rows, matrix->columns) < count_of(matrix);
}

static void scroll_to(struct matrix *matrix, double top, double left)
{
    matrix->top = fmax(0, fmin(top, count_of(matrix) - matrix->rows));
    matrix->left = fmax(0, fmin(left, count_of(matrix) - matrix->columns));
}

static void place_cursor(struct matrix *matrix, int row, int column)
{
    row = matrix->row = int_clamp(row, 0, count_of(matrix) - 1);
    column = matrix->column = int_clamp(column, 0, count_of(matrix) - 1);
    scroll_to(matrix, fmin(row, fmax(matrix->top, row + 1 - matrix->rows)),
              fmin(column, fmax(matrix->left, column + 1 - matrix->columns)));
}

struct matrix matrix_make(const struct hill *hill, const struct standing *standings,
                          enum ranking_method method)
{
    const int count = (int)hill->count;
    return (struct matrix){hill, standings, method, .column = 1, .rows = count, .columns = count};
}

static int place_of(const struct standing *standings, size_t warrior)
{
    int place = 0;
    while (standings[place].warrior != warrior) {
        place++;
    }
    return place;
}

void matrix_reorder(struct matrix *matrix, const struct standing *standings,
                    enum ranking_method method)
{
    const int row = place_of(standings, matrix->standings[matrix->row].warrior);
    const int column = place_of(standings, matrix->standings[matrix->column].warrior);
    matrix->standings = standings;
    matrix->method = method;
    place_cursor(matrix, row, column);
}

void matrix_page(struct matrix *matrix, int pages)
{
    const int cells = pages * int_min(matrix->rows, matrix->columns);
    scroll_to(matrix, matrix->top + cells, matrix->left + cells);
    place_cursor(matrix, matrix->row + cells, matrix->column + cells);
}

void matrix_centre(struct matrix *matrix, int row, int column)
{
    scroll_to(matrix, floor(row - matrix->rows / 2.0), floor(column - matrix->columns / 2.0));
    place_cursor(matrix, row, column);
}

/* Drawing */

int matrix_margin(const struct matrix *matrix, int row, int column)
{
    const struct joust_result result = hill_result(matrix->hill, matrix->standings[row].warrior,
                                                   matrix->standings[column].warrior);
    return score_view_margin(&result);
}

uint32_t matrix_colour(const struct matrix *matrix, int margin)
{
    const int percent = 100 * margin / matrix->hill->plan.count;
    if (margin == 0) {
        return EVEN_COLOUR;
    }
    return margin > 0 ? canvas_mix(NARROW_WIN_COLOUR, THEME_FIRST, percent)
                      : canvas_mix(NARROW_LOSS_COLOUR, WIDE_LOSS_COLOUR, -percent);
}

/* Without the line between it and the next. */
static struct rect cell_rect(const struct matrix *matrix, const struct layout *layout, int row,
                             int column)
{
    return (struct rect){layout->grid.x + column * layout->cell_width -
                             (int)lround(matrix->left * layout->cell_width),
                         layout->grid.y + row * layout->cell_height -
                             (int)lround(matrix->top * layout->cell_height),
                         layout->cell_width - 1, layout->cell_height - 1};
}

/* Half way down the place. What has partly scrolled out of view has no text. */
static void draw_in(struct canvas *canvas, struct rect place, struct text_style style,
                    const char *text)
{
    const int width = text_width(style, text);
    struct rect taken = rect_centred(place, width, text_cell_height(style));
    if (style.align != TEXT_ALIGN_CENTRE) {
        taken.x = style.align == TEXT_ALIGN_LEFT ? place.x : place.x + place.w - width;
    }
    style.align = TEXT_ALIGN_LEFT;
    if (rect_equal(rect_intersect(taken, canvas->clip), taken)) {
        text_draw(canvas, taken.x, taken.y, style, text);
    }
}

static struct text_style styled(struct text_style style, uint32_t colour, enum text_align align)
{
    style.colour = colour;
    style.align = align;
    return style;
}

static void draw_cell(const struct matrix *matrix, const struct layout *layout,
                      const struct ui_place *place, int row, int column)
{
    const struct rect cell = cell_rect(matrix, layout, row, column);
    if (row == column) {
        canvas_fill(place->canvas, cell, DIAGONAL_COLOUR);
        return;
    }
    const int margin = matrix_margin(matrix, row, column);
    const struct text_style large = place->room.heading;
    const bool roomy =
        cell.w > (MARGIN_CELLS + 1) * text_cell_width(large) && cell.h > text_cell_height(large);
    canvas_fill(place->canvas, cell, matrix_colour(matrix, margin));
    draw_in(place->canvas, cell,
            styled(roomy ? large : layout->text, margin > 0 ? THEME_SHADOW : THEME_TEXT,
                   TEXT_ALIGN_CENTRE),
            score_view_number(margin, RANKING_WINS).text);
}

static struct score_text name_at(const struct matrix *matrix, int place, int cells)
{
    return score_view_short_name(
        warrior_name(matrix->hill->warriors[matrix->standings[place].warrior]), cells);
}

static struct score_text rank_at(const struct matrix *matrix, int place)
{
    return score_view_number((double)matrix->standings[place].rank, RANKING_WINS);
}

/* The row's band is filled as far as its score goes between the worst and the best. */
static void draw_standing(const struct matrix *matrix, const struct layout *layout,
                          struct canvas *canvas, int row)
{
    const struct standing *standing = &matrix->standings[row];
    const struct rect cell = cell_rect(matrix, layout, row, 0);
    const struct rect band = {layout->names.x, cell.y, layout->names.w - 2, cell.h};
    const double low = fmin(0, matrix->standings[count_of(matrix) - 1].score);
    const double range = matrix->standings[0].score - low;
    const int length = range > 0 ? (int)((standing->score - low) / range * band.w) : 0;
    canvas_fill(canvas, band,
                row == matrix->row ? canvas_mix(THEME_PANEL, THEME_FIRST, CURSOR_BAND_PERCENT)
                                   : THEME_PANEL);
    canvas_fill(canvas, (struct rect){band.x, band.y, length, band.h}, THEME_LINE);

    const int letter = text_cell_width(layout->text);
    const struct rect words = {band.x + PAD, band.y, band.w - 2 * PAD, band.h};
    const struct rect rank = {words.x, words.y, layout->rank_cells * letter, words.h};
    const int cells =
        words.w / letter - layout->rank_cells - 1 - layout->score_cells - (layout->score_cells > 0);
    const uint32_t other = row == matrix->column ? THEME_SECOND : THEME_TEXT;
    draw_in(canvas, rank,
            styled(layout->text, standing->rank == 1 ? THEME_GOLD : THEME_DIM, TEXT_ALIGN_RIGHT),
            rank_at(matrix, row).text);
    draw_in(canvas, (struct rect){rank.x + rank.w + letter, words.y, cells * letter, words.h},
            styled(layout->text, row == matrix->row ? THEME_FIRST : other, TEXT_ALIGN_LEFT),
            name_at(matrix, row, cells).text);
    if (layout->score_cells > 0) {
        draw_in(canvas, words, styled(layout->text, THEME_DIM, TEXT_ALIGN_RIGHT),
                score_view_number(standing->score, matrix->method).text);
    }
}

/* Reading upward from the middle of the place's foot. */
static void draw_upward(struct canvas *canvas, struct rect place, struct text_style style,
                        const char *text)
{
    struct canvas level = canvas_make(place.h, text_cell_height(style), canvas->fonts);
    const int x = place.x + (place.w - level.height) / 2;
    text_draw(&level, 0, 0, style, text);
    for (int down = 0; down < level.height; down++) {
        for (int along = 0; along < level.width; along++) {
            if (canvas_row(&level, down)[along] != 0) {
                canvas_plot(canvas, x + down, place.y + place.h - 1 - along, style.colour);
            }
        }
    }
    canvas_free(&level);
}

static void draw_heading(const struct matrix *matrix, const struct layout *layout,
                         struct canvas *canvas, int column)
{
    const struct rect cell = cell_rect(matrix, layout, 0, column);
    const struct rect place = {cell.x, layout->headings.y, cell.w, layout->headings.h - PAD};
    const int letter = text_cell_width(layout->text);
    const int line = text_cell_height(layout->text);
    const uint32_t colour = column == matrix->column ? THEME_SECOND : THEME_DIM;
    if (column == matrix->column) {
        canvas_fill(canvas, (struct rect){place.x, place.y, place.w, place.h + PAD},
                    canvas_mix(THEME_PANEL, THEME_SECOND, CURSOR_BAND_PERCENT));
    }
    if (layout->heading == HEADING_UPWARD) {
        draw_upward(canvas, place, styled(layout->text, colour, TEXT_ALIGN_LEFT),
                    name_at(matrix, column, place.h / letter).text);
    } else {
        const struct score_text words = layout->heading == HEADING_LEVEL
                                            ? name_at(matrix, column, cell.w / letter - 1)
                                            : rank_at(matrix, column);
        if (text_width(layout->text, words.text) <= cell.w) {
            draw_in(canvas, (struct rect){place.x, place.y + place.h - line, place.w, line},
                    styled(layout->text, colour, TEXT_ALIGN_CENTRE), words.text);
        }
    }
}

struct picture {
    const struct matrix *matrix;
    const char *warriors;
    const char *charges;
};

/* Above the ranking: what the scores are, and as much about the hill as there is room for. */
static void draw_corner(const struct picture *picture, const struct layout *layout,
                        const struct ui_place *place)
{
    const int line = text_cell_height(layout->text);
    struct rect room = {layout->names.x + PAD, layout->headings.y, layout->names.w - 2 * PAD - 2,
                        layout->headings.h - PAD - line};
    const char *method = score_view_ranking(picture->matrix->method);
    if (layout->score_cells > 0 && text_width(layout->text, method) <= room.w) {
        draw_in(place->canvas, (struct rect){room.x, room.y + room.h, room.w, line},
                styled(layout->text, THEME_FAINT, TEXT_ALIGN_RIGHT), method);
    }
    const struct text_style styles[] = {place->room.heading,
                                        styled(layout->text, THEME_DIM, TEXT_ALIGN_LEFT)};
    const char *const texts[] = {picture->warriors, picture->charges};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (text_least_width(styles[i], texts[i]) <= room.w &&
            text_wrapped_height(room.w, styles[i], texts[i]) <= room.h) {
            const int height = text_draw_wrapped(place->canvas, room, styles[i], texts[i]);
            room.y += height;
            room.h -= height;
        }
    }
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct picture *picture = context;
    const struct matrix *matrix = picture->matrix;
    const struct layout layout = lay_out(matrix, place->rect, place->room);
    const int end_row = int_min((int)ceil(matrix->top) + layout.rows, count_of(matrix));
    const int end_column = int_min((int)ceil(matrix->left) + layout.columns, count_of(matrix));
    struct canvas *canvas = place->canvas;
    draw_corner(picture, &layout, place);

    const struct rect whole = canvas_clip(canvas, layout.headings);
    for (int column = (int)matrix->left; column < end_column; column++) {
        draw_heading(matrix, &layout, canvas, column);
    }
    for (int row = (int)matrix->top; row < end_row; row++) {
        canvas->clip = rect_intersect(whole, layout.names);
        draw_standing(matrix, &layout, canvas, row);
        canvas->clip = rect_intersect(whole, layout.grid);
        for (int column = (int)matrix->left; column < end_column; column++) {
            draw_cell(matrix, &layout, place, row, column);
        }
    }
    const struct rect cursor = cell_rect(matrix, &layout, matrix->row, matrix->column);
    canvas->clip = rect_intersect(whole, rect_inset(layout.grid, -PAD));
    canvas_outline(canvas, rect_inset(cursor, -1), THEME_GOLD);
    canvas_outline(canvas, rect_inset(cursor, -2), THEME_GOLD);
    canvas_outline(canvas, rect_inset(cursor, -PAD), THEME_SHADOW);
    canvas->clip = whole;
}

/* Input */

/* Returns whether it chooses the cell. */
static bool follow_pointer(struct matrix *matrix, const struct layout *layout,
                           struct ui_event event)
{
    const bool on_name = rect_contains(layout->names, event.x, event.y);
    if ((event.held && !event.chosen) ||
        (!on_name && !rect_contains(layout->grid, event.x, event.y))) {
        return false;
    }
    const int row = (int)(matrix->top + (event.y - layout->grid.y + 0.5) / layout->cell_height);
    int column = (int)(matrix->left + (event.x - layout->grid.x + 0.5) / layout->cell_width);
    if (on_name) {
        column = event.chosen ? row : matrix->column;
    }
    const bool again = row == matrix->row && column == matrix->column;
    place_cursor(matrix, row, column);
    return event.chosen && (again || !event.by_finger);
}

bool matrix_add(struct ui *ui, struct matrix *matrix)
{
    const size_t count = matrix->hill->count;
    const int charges = matrix->hill->plan.count;
    const struct picture picture = {
        matrix, ui_format(ui, P_("%zu warrior", "%zu warriors", count), count),
        ui_format(ui, P_("%d charge a match", "%d charges a match", charges), charges)};
    const struct ui_box box = {"matrix", .height = ui_lines(ui, LEAST_LINES), .grow = 1,
                               .paint = paint, .context = ui_keep(ui, &picture, sizeof picture)};
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){"", .first = true, .arrows = true, .drags = true});
    if (rect_empty(event.rect)) {
        return false;
    }
    const struct layout layout = lay_out(matrix, event.rect, ui_room(ui));
    const bool resized = layout.rows != matrix->rows || layout.columns != matrix->columns;
    if (layout.columns !=
        matrix->columns) { /* The window has changed: show the best, if the cursor allows. */
        matrix->top = matrix->row < layout.rows ? 0 : matrix->top;
        matrix->left = matrix->column < layout.columns ? 0 : matrix->left;
    }
    matrix->rows = layout.rows;
    matrix->columns = layout.columns;
    if (resized || event.down != 0 || event.across != 0) {
        place_cursor(matrix, matrix->row + event.down, matrix->column + event.across);
    }
    const double top = matrix->top;
    scroll_to(matrix, top - event.wheel * WHEEL_ROWS - (double)event.drag_y / layout.cell_height,
              matrix->left - (double)event.drag_x / layout.cell_width);
    if (event.wheel != 0) {
        place_cursor(matrix, matrix->row + (int)lround(matrix->top - top), matrix->column);
    }
    return event.pointed && follow_pointer(matrix, &layout, event);
}

static void paint_swatch(const void *context, const struct ui_place *place)
{
    canvas_fill(place->canvas, rect_inset(place->rect, 1), matrix_colour(context, place->index));
}

void matrix_add_key(struct ui *ui, const struct matrix *matrix)
{
    const int line = ui_lines(ui, 1);
    ui_flow(ui, (struct ui_box){.centred = true});
    for (int sign = 1; sign >= -1; sign -= 2) {
        ui_row(ui, (struct ui_box){0});
        ui_picture(ui, (struct ui_box){.width = line,
                                       .height = line,
                                       .tallest = line,
                                       .paint = paint_swatch,
                                       .context = matrix,
                                       .index = sign * matrix->hill->plan.count});
        ui_text(ui, UI_DIM, sign > 0 ? _("the row wins") : _("the column wins"));
        ui_picture(ui, (struct ui_box){0});
        ui_end(ui);
    }
    ui_end(ui);
}
