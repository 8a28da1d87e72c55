#include "games/joust/ui/hill/matrix.h"

#include "core/scene/scroll_bar.h"
#include "core/ui/theme.h"
#include "games/joust/ui/scores/score_view.h"

enum {
    GRID_WIDTH = 300,
    GRID_HEIGHT = 210,
    MOST_SHOWN = 15,
    LARGE_FONT_CELL = 34, /* Cells this wide have room for large figures, */
    LEVEL_NAME_CELL = 60, /* and this wide, for a name that is not turned on its side. */
    HEADING_HEIGHT = MATRIX_HEIGHT - GRID_HEIGHT - 2,
    HEADING_CELLS = (HEADING_HEIGHT - THEME_GAP) / FONT_SMALL_WIDTH,
    LONGEST_NAME = 31,
    SCORE_GAP = 7,
    EVEN_COLOUR = 0x2E3050,
    DIAGONAL_COLOUR = 0x111427,
    NARROWEST_WIN_PERCENT = 26,
    WIDEST_WIN_PERCENT = 100,
    DARK_TEXT_PERCENT = 52,
    OFF_CURSOR_DIMMING = 14,
    OFF_CURSOR_TEXT_FADING = 25,
    BAR_PERCENT = 70,
};

static int count_of(const struct matrix *matrix)
{
    return (int)matrix->hill->count;
}

static int cells_shown(const struct matrix *matrix)
{
    return int_min(count_of(matrix), MOST_SHOWN);
}

static int cell_width(const struct matrix *matrix)
{
    return GRID_WIDTH / cells_shown(matrix);
}

static int cell_height(const struct matrix *matrix)
{
    return GRID_HEIGHT / cells_shown(matrix);
}

bool matrix_scrolls(const struct matrix *matrix)
{
    return cells_shown(matrix) < count_of(matrix);
}

static struct rect grid_rect(const struct matrix *matrix)
{
    const int width = cells_shown(matrix) * cell_width(matrix);
    return (struct rect){matrix->area.x + matrix->area.w - width, matrix->area.y + HEADING_HEIGHT,
                         width, cells_shown(matrix) * cell_height(matrix)};
}

struct rect matrix_corner(const struct matrix *matrix)
{
    return (struct rect){matrix->area.x, matrix->area.y, MATRIX_WIDTH - GRID_WIDTH - THEME_GAP,
                         HEADING_HEIGHT - FONT_SMALL_HEIGHT - THEME_GAP};
}

/* Without the line between it and the next. */
static struct rect cell_rect(const struct matrix *matrix, int row, int column)
{
    const struct rect grid = grid_rect(matrix);
    const int width = cell_width(matrix);
    const int height = cell_height(matrix);
    return (struct rect){grid.x + (column - matrix->left) * width,
                         grid.y + (row - matrix->top) * height, width - 1, height - 1};
}

static void scroll_to(struct matrix *matrix, int top, int left)
{
    const int last = count_of(matrix) - cells_shown(matrix);
    matrix->top = int_clamp(top, 0, last);
    matrix->left = int_clamp(left, 0, last);
}

static void place_cursor(struct matrix *matrix, int row, int column)
{
    matrix->row = int_clamp(row, 0, count_of(matrix) - 1);
    matrix->column = int_clamp(column, 0, count_of(matrix) - 1);
    const int reach = cells_shown(matrix) - 1;
    scroll_to(matrix, int_clamp(matrix->top, matrix->row - reach, matrix->row),
              int_clamp(matrix->left, matrix->column - reach, matrix->column));
}

void matrix_show(struct matrix *matrix, const struct hill *hill, const struct standing *standings,
                 enum ranking_method method)
{
    *matrix = (struct matrix){matrix->area, hill, standings, method, .column = 1};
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

/* True if a cell or a name is clicked. */
static bool follow_mouse(struct matrix *matrix, const struct input *input)
{
    const struct mouse *mouse = &input->mouse;
    const struct rect grid = grid_rect(matrix);
    const int x = mouse->clicked ? mouse->press_x : mouse->x;
    const int y = mouse->clicked ? mouse->press_y : mouse->y;
    if (mouse->wheel != 0 && (matrix_scrolls(matrix) || rect_contains(matrix->area, x, y))) {
        const int top = matrix->top;
        scroll_to(matrix, top - mouse->wheel * SCROLL_BAR_WHEEL_ROWS, matrix->left);
        place_cursor(matrix, matrix->row + matrix->top - top, matrix->column);
    }
    const struct rect rows = {matrix->area.x, grid.y, matrix->area.w, grid.h};
    if (!(mouse->clicked || (mouse->moved && !mouse->held)) || !rect_contains(rows, x, y)) {
        return false;
    }
    const int row = matrix->top + (y - grid.y) / cell_height(matrix);
    if (x >= grid.x) {
        place_cursor(matrix, row, matrix->left + (x - grid.x) / cell_width(matrix));
    } else {
        place_cursor(matrix, row, mouse->clicked ? row : matrix->column);
    }
    return mouse->clicked;
}

bool matrix_update(struct matrix *matrix, const struct input *input)
{
    /* Pages go along the diagonal, where neighbours in the ranking meet. */
    const int page = input_step(input, ACTION_REWIND, ACTION_FORWARD) * cells_shown(matrix);
    scroll_to(matrix, matrix->top + page, matrix->left + page);
    place_cursor(matrix, matrix->row + page + input_step(input, ACTION_UP, ACTION_DOWN),
                 matrix->column + page + input_step(input, ACTION_LEFT, ACTION_RIGHT));
    return follow_mouse(matrix, input) || input_pressed(input, ACTION_CONFIRM);
}

/* The row's wins less the column's. */
static int margin_of(const struct hill *hill, const struct standing *standings, int row, int column)
{
    const struct joust_result result =
        hill_result(hill, standings[row].warrior, standings[column].warrior);
    return score_view_margin(&result);
}

static int strength_of(int margin, int charges)
{
    const int lead = int_max(margin, -margin);
    return lead == 0 ? 0
                     : NARROWEST_WIN_PERCENT +
                           (WIDEST_WIN_PERCENT - NARROWEST_WIN_PERCENT) * lead / charges;
}

static uint32_t colour_of(int margin, int charges)
{
    return canvas_mix(EVEN_COLOUR, margin > 0 ? THEME_FIRST : THEME_SECOND,
                      strength_of(margin, charges));
}

static void draw_cell(const struct matrix *matrix, struct canvas *canvas, int row, int column)
{
    const struct rect cell = cell_rect(matrix, row, column);
    if (row == column) {
        canvas_fill(canvas, cell, DIAGONAL_COLOUR);
        return;
    }
    const struct hill *hill = matrix->hill;
    const int margin = margin_of(hill, matrix->standings, row, column);
    const bool crossed = row == matrix->row || column == matrix->column;
    const bool light = strength_of(margin, hill->plan.count) > DARK_TEXT_PERCENT;
    const uint32_t fill = canvas_mix(colour_of(margin, hill->plan.count), THEME_PANEL,
                                     crossed ? 0 : OFF_CURSOR_DIMMING);
    const struct text_style style = {canvas_mix(light ? THEME_BACKGROUND : THEME_TEXT, fill,
                                                crossed ? 0 : OFF_CURSOR_TEXT_FADING),
                                     cell.w >= LARGE_FONT_CELL ? FONT_LARGE : FONT_SMALL,
                                     .align = TEXT_ALIGN_CENTRE};
    canvas_fill(canvas, cell, fill);
    text_printf(canvas, cell.x + (cell.w + 1) / 2,
                cell.y + (cell.h - text_cell_height(style) + 1) / 2, style, "%d", margin);
}

static struct score_text name_at(const struct matrix *matrix, int place, int cells)
{
    return score_view_short_name(
        warrior_name(matrix->hill->warriors[matrix->standings[place].warrior]),
        int_min(cells, LONGEST_NAME));
}

/* The row's band is filled as far as its score goes between the worst and the best. */
static void draw_standing(const struct matrix *matrix, struct canvas *canvas, int row)
{
    const struct standing *standing = &matrix->standings[row];
    const struct rect cell = cell_rect(matrix, row, matrix->left);
    const struct rect band = {matrix->area.x, cell.y, cell.x - matrix->area.x - 2, cell.h};
    const double worst = matrix->standings[count_of(matrix) - 1].score;
    const double low = worst < 0 ? worst : 0;
    const double range = matrix->standings[0].score - low;
    const int length = range > 0 ? (int)((standing->score - low) / range * band.w) : 0;
    canvas_fill(canvas, (struct rect){band.x, band.y, length, band.h},
                row == matrix->row ? canvas_mix(THEME_LINE, THEME_FIRST, 20)
                                   : canvas_mix(THEME_PANEL, THEME_LINE, BAR_PERCENT));

    const int digits = count_of(matrix) < 100 ? 2 : 3 + (count_of(matrix) >= 1000);
    const int y = band.y + (band.h - FONT_SMALL_HEIGHT) / 2;
    const int name_x = band.x + (digits + 1) * FONT_SMALL_WIDTH + 2;
    const uint32_t other = row == matrix->column ? THEME_SECOND : THEME_TEXT;
    const uint32_t colour = row == matrix->row ? THEME_FIRST : other;
    const struct score_text score = score_view_number(standing->score, matrix->method);
    const struct text_style figure = {THEME_DIM, .align = TEXT_ALIGN_RIGHT};
    const int name_end = band.x + band.w - text_width(figure, score.text) - SCORE_GAP;
    text_printf(canvas, name_x - FONT_SMALL_WIDTH, y,
                (struct text_style){standing->rank == 1 ? THEME_GOLD : THEME_DIM,
                                    .align = TEXT_ALIGN_RIGHT},
                "%zu", standing->rank);
    text_draw(canvas, name_x, y, (struct text_style){.colour = colour},
              name_at(matrix, row, (name_end - name_x) / FONT_SMALL_WIDTH).text);
    text_draw(canvas, band.x + band.w - 2, y, figure, score.text);
}

/* Reading upward from x, y, which is the text's top left corner once it is turned. */
static void draw_upward(struct canvas *canvas, int x, int y, uint32_t colour, const char *text)
{
    struct canvas level = canvas_make(HEADING_HEIGHT, FONT_SMALL_HEIGHT, canvas->fonts);
    text_draw(&level, 0, 0, (struct text_style){.colour = colour}, text);
    for (int down = 0; down < level.height; down++) {
        for (int along = 0; along < level.width; along++) {
            if (canvas_row(&level, down)[along] != 0) {
                canvas_plot(canvas, x + down, y - along, colour);
            }
        }
    }
    canvas_free(&level);
}

static void draw_heading(const struct matrix *matrix, struct canvas *canvas, int column)
{
    const struct rect cell = cell_rect(matrix, matrix->top, column);
    const uint32_t colour = column == matrix->column ? THEME_SECOND : THEME_DIM;
    const int middle = cell.x + (cell.w + 1) / 2;
    if (cell.w + 1 >= LEVEL_NAME_CELL) {
        text_draw(canvas, middle, cell.y - FONT_SMALL_HEIGHT - THEME_GAP,
                  (struct text_style){colour, .align = TEXT_ALIGN_CENTRE},
                  name_at(matrix, column, cell.w / FONT_SMALL_WIDTH).text);
    } else {
        draw_upward(canvas, middle - FONT_SMALL_HEIGHT / 2, cell.y - THEME_GAP, colour,
                    name_at(matrix, column, HEADING_CELLS).text);
    }
}

void matrix_draw(const struct matrix *matrix, struct canvas *canvas)
{
    const int shown = cells_shown(matrix);
    const int y = grid_rect(matrix).y - FONT_SMALL_HEIGHT - 2;
    text_draw(canvas, grid_rect(matrix).x - 4, y,
              (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
              ranking_method_name(matrix->method));
    for (int i = 0; i < shown; i++) {
        draw_heading(matrix, canvas, matrix->left + i);
        draw_standing(matrix, canvas, matrix->top + i);
        for (int j = 0; j < shown; j++) {
            draw_cell(matrix, canvas, matrix->top + i, matrix->left + j);
        }
    }
    const struct rect cursor = cell_rect(matrix, matrix->row, matrix->column);
    canvas_outline(canvas, rect_inset(cursor, -1), THEME_TEXT);
    canvas_outline(canvas, rect_inset(cursor, -2), THEME_TEXT);
    canvas_outline(canvas, rect_inset(cursor, -3), THEME_BACKGROUND);
}

/* A pixel of the overview shows the mean of the cells that it covers. */
static uint32_t overview_pixel(const struct hill *hill, const struct standing *standings, int size,
                               int x, int y)
{
    const int count = (int)hill->count;
    const int top = y * count / size;
    const int left = x * count / size;
    int sum = 0;
    int matches = 0;
    for (int row = top; row < int_max(top + 1, (y + 1) * count / size); row++) {
        for (int column = left; column < int_max(left + 1, (x + 1) * count / size); column++) {
            if (row != column) {
                sum += margin_of(hill, standings, row, column);
                matches++;
            }
        }
    }
    return matches > 0 ? colour_of(sum / matches, hill->plan.count) : DIAGONAL_COLOUR;
}

struct canvas matrix_overview(const struct hill *hill, const struct standing *standings)
{
    struct canvas overview = canvas_make(MATRIX_OVERVIEW_SIZE, MATRIX_OVERVIEW_SIZE, NULL);
    for (int y = 0; y < overview.height; y++) {
        for (int x = 0; x < overview.width; x++) {
            canvas_plot(&overview, x, y, overview_pixel(hill, standings, overview.width, x, y));
        }
    }
    return overview;
}

void matrix_draw_view(const struct matrix *matrix, struct canvas *canvas, struct rect place)
{
    const int count = count_of(matrix);
    const int size = (cells_shown(matrix) * place.w + count - 1) / count;
    const struct rect view = {place.x + matrix->left * place.w / count,
                              place.y + matrix->top * place.h / count, size, size};
    canvas_outline(canvas, view, THEME_BACKGROUND);
    canvas_outline(canvas, rect_inset(view, -1), THEME_TEXT);
    canvas_outline(canvas, rect_inset(view, -2), THEME_BACKGROUND);
}

void matrix_drag_view(struct matrix *matrix, const struct input *input, struct rect place)
{
    if (input_dragging(input, place)) {
        const int row = (input->mouse.y - place.y) * count_of(matrix) / place.h;
        const int column = (input->mouse.x - place.x) * count_of(matrix) / place.w;
        scroll_to(matrix, row - cells_shown(matrix) / 2, column - cells_shown(matrix) / 2);
        place_cursor(matrix, row, column);
    }
}
