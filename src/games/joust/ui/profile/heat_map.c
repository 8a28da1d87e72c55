#include "games/joust/ui/profile/heat_map.h"

#include "core/ui/commands.h"
#include "games/joust/ui/scores/score_view.h"

enum kind { KIND_TIME, KIND_WRITES, KIND_COUNT };

enum {
    LABEL_CELLS = 3,
    LEAST_LINES = 3,
    LEAST_LINES_FOR_KEY = 23,
    LONG_TAPE = 40,     /* Maps of longer tapes lie one above the other, if there is the height. */
    GRID_LINE_FROM = 6, /* Cells this large have a line between them. */
    KEY_CELLS = 6,
    COLD_COLOUR = 0x20244A,
    /* These three differ for colour-blind eyes too. */
    ADDING_COLOUR = 0x5AA9FF,
    MIXED_COLOUR = 0xF4F1E4,
    SUBTRACTING_COLOUR = 0xFF8A3D,
};

struct heat_map heat_map_make(const struct profile_counts *counts, const struct joust_rules *rules)
{
    struct heat_map map = {counts, .rules = rules};
    for (int row = 0; row < PROFILE_MAX_LENGTHS; row++) {
        if (counts->charges[row] > 0) {
            map.lengths[map.row_count++] = rules->min_length + row;
        }
    }
    map.row = map.row_count / 2;
    return map;
}

static struct profile_reading read_cell(const struct heat_map *map, int row, int cell)
{
    return profile_read(map->counts, map->lengths[row] - map->rules->min_length, cell);
}

/* From cold at 0 to hot at 100. */
static uint32_t heat_colour(int percent)
{
    static const uint32_t stops[] = {COLD_COLOUR, 0x5038A0, 0xC04880, THEME_SECOND, 0xFFF4B0};
    const int span = 100 / ((int)COUNT_OF(stops) - 1);
    const int stop = int_min(percent / span, (int)COUNT_OF(stops) - 2);
    return canvas_mix(stops[stop], stops[stop + 1], (percent - stop * span) * 100 / span);
}

static uint32_t colour_of(struct profile_reading reading, enum kind kind)
{
    if (kind == KIND_TIME) {
        return reading.time > 0 ? heat_colour(reading.time_heat) : THEME_BACKGROUND;
    }
    const uint32_t hue =
        canvas_mix(MIXED_COLOUR, reading.lean > 0 ? ADDING_COLOUR : SUBTRACTING_COLOUR,
                   int_max(reading.lean, -reading.lean));
    return canvas_mix(THEME_BACKGROUND, hue, reading.write_heat);
}

/* Within a map's box, clear of its labels. */
static struct rect grid_in(struct rect box, struct text_style text)
{
    const int labels = LABEL_CELLS * text_cell_width(text) + 2;
    return (struct rect){box.x + labels, box.y + 1, int_max(1, box.w - labels - 1),
                         int_max(1, box.h - text_cell_height(text) - 2)};
}

/* Where there are more cells than pixels, neighbours share one. */
static struct rect cell_rect(const struct heat_map *map, struct rect grid, int row, int cell)
{
    const int left = grid.w * cell / map->rules->max_length;
    const int top = grid.h * row / map->row_count;
    const int width = grid.w * (cell + 1) / map->rules->max_length - left;
    const int height = grid.h * (row + 1) / map->row_count - top;
    return (struct rect){grid.x + left, grid.y + top,
                         int_max(1, width - (grid.w >= GRID_LINE_FROM * map->rules->max_length)),
                         int_max(1, height - (grid.h >= GRID_LINE_FROM * map->row_count))};
}

/* As many labels as there is room for. */
static void draw_axes(const struct heat_map *map, const struct ui_place *place, struct rect grid)
{
    struct text_style style = place->room.text;
    const int line = text_cell_height(style);
    style.colour = THEME_DIM;
    const int row_step = (line * map->row_count + grid.h - 1) / grid.h;
    for (int row = row_step / 2; row < map->row_count; row += row_step) {
        const int y = grid.y + grid.h * (2 * row + 1) / (2 * map->row_count) - line / 2;
        if (y >= place->rect.y && y + line <= grid.y + grid.h + 1) {
            text_printf(place->canvas, place->rect.x, y, style, "%*d", LABEL_CELLS,
                        map->lengths[row]);
        }
    }
    const int label = (LABEL_CELLS + 1) * text_cell_width(style);
    int step = 5;
    while (step < map->rules->max_length && grid.w * step / map->rules->max_length < label) {
        step *= 2;
    }
    for (int cell = 0; cell < map->rules->max_length; cell += step) {
        const int x = cell_rect(map, grid, 0, cell).x;
        const struct score_text number = score_view_number(cell, RANKING_WINS);
        if (x + text_width(style, number.text) <= grid.x + grid.w) {
            text_draw(place->canvas, x, grid.y + grid.h + 1, style, number.text);
        }
    }
}

static void paint_map(const void *context, const struct ui_place *place)
{
    const struct heat_map *map = context;
    const struct rect grid = grid_in(place->rect, place->room.text);
    draw_axes(map, place, grid);
    for (int row = 0; row < map->row_count; row++) {
        for (int cell = 0; cell < map->lengths[row]; cell++) {
            canvas_fill(place->canvas, cell_rect(map, grid, row, cell),
                        colour_of(read_cell(map, row, cell), (enum kind)place->index));
        }
    }
    canvas_outline(place->canvas, rect_inset(cell_rect(map, grid, map->row, map->cell), -1),
                   THEME_TEXT);
}

static void paint_heat_key(const void *context, const struct ui_place *place)
{
    (void)context;
    const struct rect rect = rect_inset(place->rect, 2);
    for (int x = 0; x < rect.w; x++) {
        canvas_fill(place->canvas, (struct rect){rect.x + x, rect.y, 1, rect.h},
                    heat_colour(100 * x / rect.w));
    }
}

static void add_key(struct ui *ui, enum kind kind)
{
    (kind == KIND_TIME ? ui_row : ui_flow)(ui, (struct ui_box){0});
    if (kind == KIND_TIME) {
        ui_text(ui, UI_DIM, "0.1%");
        ui_picture(ui, (struct ui_box){.width = ui_cells(ui, KEY_CELLS), .paint = paint_heat_key});
        ui_text(ui, UI_DIM, "100%");
    } else {
        ui_text(ui, UI_IN(ADDING_COLOUR), _("adds"));
        ui_text(ui, UI_IN(MIXED_COLOUR), C_("adds and subtracts", "both"));
        ui_text(ui, UI_IN(SUBTRACTING_COLOUR), _("subtracts"));
    }
    ui_end(ui);
}

static void place_cursor(struct heat_map *map, int row, int cell)
{
    map->row = int_clamp(row, 0, map->row_count - 1);
    map->cell = int_clamp(cell, 0, map->lengths[map->row] - 1);
}

static void add_map(struct ui *ui, struct heat_map *map, enum kind kind)
{
    const struct ui_room room = ui_room(ui);
    const char *title = kind == KIND_TIME ? _("Where it stands") : _("What it writes");
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    ui_split(ui, (struct ui_box){.tight = true});
    ui_text(ui,
            (struct ui_look){THEME_GOLD, .width = text_natural_width(room.text, title), .grow = 1},
            title);
    if (room.lines >= LEAST_LINES_FOR_KEY) {
        add_key(ui, kind);
    }
    ui_end(ui);
    const struct ui_box box = {kind == KIND_TIME ? "time" : "writes",
                               .height = ui_lines(ui, LEAST_LINES),
                               .grow = 1,
                               .paint = paint_map,
                               .context = map,
                               .index = (int)kind};
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){"", .drags = true, .pointer_only = true});
    if (event.pointed) {
        const struct rect grid = grid_in(event.rect, room.text);
        place_cursor(map, (event.y - grid.y) * map->row_count / grid.h,
                     (event.x - grid.x) * map->rules->max_length / grid.w);
    }
    ui_end(ui);
}

static void add_reading(struct ui *ui, const struct heat_map *map)
{
    const struct profile_reading reading = read_cell(map, map->row, map->cell);
    const int length = map->lengths[map->row];
    ui_flow(ui, (struct ui_box){.id = "reading"});
    ui_text(ui, UI_IN(THEME_GOLD),
            ui_format(ui,
                      map->cell == 0            ? _("Tape of %d, cell %d, its own flag:")
                      : map->cell == length - 1 ? _("Tape of %d, cell %d, the enemy's flag:")
                                                : _("Tape of %d, cell %d:"),
                      length, map->cell));
    ui_text(ui, UI_BODY,
            ui_format(ui, _("%.1f%% of its time; adds %.1f and subtracts %.1f a charge"),
                      100 * reading.time, reading.pluses, reading.minuses));
    ui_end(ui);
}

void heat_map_add(struct ui *ui, struct heat_map *map)
{
    const struct ui_room room = ui_room(ui);
    const int cells = ui_action_pair(ui, "cell", ACTION_LEFT, ACTION_RIGHT, _("Cell"));
    const int rows = ui_action_pair(ui, "length", ACTION_UP, ACTION_DOWN, _("Length"));
    place_cursor(map, map->row + rows, map->cell + cells);
    const bool beside = room.low || (!room.narrow && map->rules->max_length <= LONG_TAPE);
    ui_grid(ui, (struct ui_box){.grow = 1, .stacked = !beside});
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        add_map(ui, map, kind);
    }
    ui_end(ui);
    add_reading(ui, map);
    if (!room.low && !room.narrow) {
        ui_text(ui, UI_DIM, _("Each row is one length of tape, from its own flag to the enemy's."));
    }
}
