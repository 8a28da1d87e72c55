#include "games/joust/ui/profile/heat_map.h"

#include "core/ui/theme.h"

#include <math.h>

enum kind { KIND_TIME, KIND_WRITES, KIND_COUNT };

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    READOUT_HEIGHT = FONT_SMALL_HEIGHT + 2 * THEME_GAP + 2,
    MAPS_HEIGHT = THEME_CONTENT_HEIGHT - THEME_HEADER_HEIGHT - READOUT_HEIGHT - THEME_GAP,
    PADDING = 6,
    TITLE_HEIGHT = FONT_SMALL_HEIGHT + THEME_GAP,
    AXIS_HEIGHT = FONT_SMALL_HEIGHT + 1,
    LABELS_WIDTH = 3 * FONT_SMALL_WIDTH + THEME_GAP,
    LONG_TAPE = 40,     /* Maps of longer tapes lie one above the other. */
    GRID_LINE_FROM = 6, /* Cells this large have a line between them. */
    KEY_STEPS = 8,
    KEY_STEP_WIDTH = 4,
    COLD_COLOUR = 0x20244A,
    MIXED_COLOUR = 0xF0E8C8,
    FAINTEST_WRITE = 15, /* Percent, so that a single write shows. */
};

/* The scales are logarithmic, over this many powers of ten. */
static const double time_decades = 3;  /* Down from all of the time. */
static const double write_decades = 3; /* Up from one write in ten charges. */

static const struct rect readout_panel = {THEME_MARGIN, THEME_CONTENT_HEIGHT - READOUT_HEIGHT,
                                          WIDTH, READOUT_HEIGHT};

/* A cell's figures, for the average charge. */
struct reading {
    double time; /* From 0 to 1. */
    double pluses;
    double minuses;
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

static struct reading read_cell(const struct heat_map *map, int row, int cell)
{
    const int index = map->lengths[row] - map->rules->min_length;
    const struct profile_cell *sums = &map->counts->cells[index][cell];
    const double charges = map->counts->charges[index];
    return (struct reading){(double)sums->time / PROFILE_TIME_UNIT / charges,
                            (double)sums->pluses / charges, (double)sums->minuses / charges};
}

static struct rect panel_of(const struct heat_map *map, enum kind kind)
{
    struct rect panel = {THEME_MARGIN, THEME_HEADER_HEIGHT, WIDTH, MAPS_HEIGHT};
    if (map->rules->max_length > LONG_TAPE) {
        panel.h = (panel.h - THEME_GAP) / 2;
        panel.y += (int)kind * (panel.h + THEME_GAP);
    } else {
        panel.w = (panel.w - THEME_GAP) / 2;
        panel.x += (int)kind * (panel.w + THEME_GAP);
    }
    return panel;
}

static struct rect cell_rect(const struct heat_map *map, enum kind kind, int row, int cell)
{
    const struct rect inside = rect_inset(panel_of(map, kind), PADDING);
    const struct rect grid = {inside.x + LABELS_WIDTH, inside.y + TITLE_HEIGHT,
                              inside.w - LABELS_WIDTH, inside.h - TITLE_HEIGHT - AXIS_HEIGHT};
    const int left = grid.w * cell / map->rules->max_length;
    const int top = grid.h * row / map->row_count;
    return (struct rect){grid.x + left, grid.y + top,
                         grid.w * (cell + 1) / map->rules->max_length - left,
                         grid.h * (row + 1) / map->row_count - top};
}

void heat_map_update(struct heat_map *map, const struct input *input)
{
    const struct mouse *mouse = &input->mouse;
    map->row =
        int_clamp(map->row + input_step(input, ACTION_UP, ACTION_DOWN), 0, map->row_count - 1);
    map->cell = int_clamp(map->cell + input_step(input, ACTION_LEFT, ACTION_RIGHT), 0,
                          map->lengths[map->row] - 1);
    for (int row = 0; row < map->row_count && (mouse->moved || mouse->clicked); row++) {
        for (int cell = 0; cell < map->lengths[row]; cell++) {
            if (rect_contains(cell_rect(map, KIND_TIME, row, cell), mouse->x, mouse->y) ||
                rect_contains(cell_rect(map, KIND_WRITES, row, cell), mouse->x, mouse->y)) {
                map->row = row;
                map->cell = cell;
            }
        }
    }
}

/* From cold at 0 to hot at 100. */
static uint32_t heat_colour(int percent)
{
    static const uint32_t stops[] = {COLD_COLOUR, 0x5038A0, 0xC04880, THEME_SECOND, 0xFFF4B0};
    const int span = 100 / ((int)COUNT_OF(stops) - 1);
    const int stop = int_min(percent / span, (int)COUNT_OF(stops) - 2);
    return canvas_mix(stops[stop], stops[stop + 1], (percent - stop * span) * 100 / span);
}

static uint32_t colour_of(struct reading reading, enum kind kind)
{
    const double writes = reading.pluses + reading.minuses;
    if ((kind == KIND_TIME ? reading.time : writes) == 0) {
        return THEME_BACKGROUND;
    }
    if (kind == KIND_TIME) {
        return heat_colour(
            int_clamp((int)(100 + 100 * log10(reading.time) / time_decades), 0, 100));
    }
    const int lean = (int)(100 * (reading.pluses - reading.minuses) / writes);
    const uint32_t hue =
        canvas_mix(MIXED_COLOUR, lean > 0 ? THEME_GOOD : THEME_BAD, int_max(lean, -lean));
    return canvas_mix(
        THEME_BACKGROUND, hue,
        int_clamp((int)(100 * log10(10 * writes) / write_decades), FAINTEST_WRITE, 100));
}

/* The key to the colours, ending at `right`. */
static void draw_key(struct canvas *canvas, int right, int y, enum kind kind)
{
    struct text_style style = {THEME_DIM, .align = TEXT_ALIGN_RIGHT};
    if (kind == KIND_WRITES) {
        static const struct {
            const char *word;
            uint32_t colour;
        } keys[] = {{"subtracts", THEME_BAD}, {"both", MIXED_COLOUR}, {"adds", THEME_GOOD}};
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            style.colour = keys[i].colour;
            text_draw(canvas, right, y, style, keys[i].word);
            right -= text_width(style, keys[i].word) + THEME_MARGIN;
        }
        return;
    }
    text_draw(canvas, right, y, style, "100%");
    right -= text_width(style, "100%") + THEME_GAP;
    for (int step = KEY_STEPS; step >= 0; step--, right -= KEY_STEP_WIDTH) {
        canvas_fill(
            canvas,
            (struct rect){right - KEY_STEP_WIDTH, y + 2, KEY_STEP_WIDTH, FONT_SMALL_HEIGHT - 4},
            heat_colour(100 * step / KEY_STEPS));
    }
    text_draw(canvas, right - THEME_GAP, y, style, "0.1%");
}

static void draw_axes(const struct heat_map *map, struct canvas *canvas, enum kind kind)
{
    const bool long_tape = map->rules->max_length > LONG_TAPE;
    const int row_step = long_tape ? 4 : 5;
    const int cell_step = long_tape ? 20 : 5;
    for (int row = 0; row < map->row_count; row += row_step) {
        const struct rect first = cell_rect(map, kind, row, 0);
        text_printf(canvas, first.x - THEME_GAP, first.y + (first.h - FONT_SMALL_HEIGHT) / 2,
                    (struct text_style){THEME_DIM, .align = TEXT_ALIGN_RIGHT}, "%d",
                    map->lengths[row]);
    }
    for (int cell = 0; cell < map->rules->max_length; cell += cell_step) {
        const struct rect last = cell_rect(map, kind, map->row_count - 1, cell);
        text_printf(canvas, last.x + last.w / 2, last.y + last.h + 2,
                    (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, "%d", cell);
    }
    if (!long_tape) {
        const struct rect corner = cell_rect(map, kind, 0, map->rules->max_length - 1);
        text_draw_wrapped(canvas,
                          (struct rect){corner.x + corner.w - 22 * FONT_SMALL_WIDTH, corner.y + 2,
                                        22 * FONT_SMALL_WIDTH, 3 * FONT_SMALL_HEIGHT},
                          (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
                          "A row for each length,\nfrom its own flag\nto the enemy's");
    }
}

static void draw_map(const struct heat_map *map, struct canvas *canvas, enum kind kind)
{
    const struct rect panel = panel_of(map, kind);
    const struct rect inside = rect_inset(panel, PADDING);
    theme_panel(canvas, panel);
    text_draw(canvas, inside.x, inside.y, (struct text_style){.colour = THEME_TEXT},
              kind == KIND_TIME ? "Where it stands" : "What it writes");
    draw_key(canvas, inside.x + inside.w, inside.y, kind);
    draw_axes(map, canvas, kind);
    for (int row = 0; row < map->row_count; row++) {
        for (int cell = 0; cell < map->lengths[row]; cell++) {
            struct rect rect = cell_rect(map, kind, row, cell);
            rect.w -= rect.w >= GRID_LINE_FROM;
            rect.h -= rect.h >= GRID_LINE_FROM;
            canvas_fill(canvas, rect, colour_of(read_cell(map, row, cell), kind));
        }
    }
    const struct rect cursor = cell_rect(map, kind, map->row, map->cell);
    canvas_outline(canvas, (struct rect){cursor.x - 1, cursor.y - 1, cursor.w + 1, cursor.h + 1},
                   THEME_TEXT);
}

void heat_map_draw(const struct heat_map *map, struct canvas *canvas)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        draw_map(map, canvas, kind);
    }
    const struct reading reading = read_cell(map, map->row, map->cell);
    const int length = map->lengths[map->row];
    const char *enemy = map->cell == length - 1 ? ", the enemy's flag" : "";
    const int y = readout_panel.y + THEME_GAP + 1;
    theme_panel(canvas, readout_panel);
    const int x = text_printf(
        canvas, readout_panel.x + THEME_MARGIN, y, (struct text_style){.colour = THEME_GOLD},
        "Tape of %d, cell %d%s: ", length, map->cell, map->cell == 0 ? ", its own flag" : enemy);
    text_printf(canvas, x, y, (struct text_style){.colour = THEME_TEXT},
                "%.1f%% of its time; adds %.1f and subtracts %.1f a charge", 100 * reading.time,
                reading.pluses, reading.minuses);
}
