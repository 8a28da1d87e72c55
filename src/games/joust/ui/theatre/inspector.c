#include "games/joust/ui/theatre/inspector.h"

#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"

enum {
    PADDING = 4,
    LENS_CELLS = 7,
    LENS_BOX_HEIGHT = 15,
    LENS_HEIGHT = LENS_BOX_HEIGHT + FONT_SMALL_HEIGHT + 2,
    MOST_REPEATS = 6,
};

struct inspector inspector_make(struct rect area, const struct stepper *state, enum joust_side side)
{
    struct rect source = rect_inset(area, PADDING);
    source.y += LENS_HEIGHT;
    source.h = (source.h - LENS_HEIGHT) / FONT_SMALL_HEIGHT * FONT_SMALL_HEIGHT - FONT_SMALL_HEIGHT;
    struct inspector inspector = {
        .area = area,
        .side = side,
        .source = source_view_make(state->sides[side].warrior, source),
        .revealed = SIZE_MAX,
    };
    inspector_update(&inspector, state);
    return inspector;
}

void inspector_free(struct inspector *inspector)
{
    source_view_free(&inspector->source);
}

void inspector_update(struct inspector *inspector, const struct stepper *state)
{
    const size_t offset = stepper_offset(state, inspector->side);
    if (offset != inspector->revealed) {
        inspector->revealed = offset;
        source_view_reveal(&inspector->source, offset);
    }
}

static void draw_lens_cell(const struct inspector *inspector, const struct stepper *state,
                           struct canvas *canvas, struct rect box, int cell)
{
    const enum joust_side enemy = tape_enemy(inspector->side);
    const uint32_t colour = theme_side_colour((int)inspector->side);
    const bool here = cell == state->sides[inspector->side].pointer;
    const int value = tape_value(state, cell);
    canvas_fill(canvas, box, canvas_mix(THEME_BACKGROUND, colour, here ? 35 : 0));
    canvas_outline(canvas, box, here ? colour : THEME_LINE);
    if (cell == state->sides[enemy].pointer) {
        canvas_fill(canvas, (struct rect){box.x, box.y + box.h - 2, box.w, 2},
                    theme_side_colour((int)enemy));
    }
    struct text_style style = {.colour = value != 0 || here ? THEME_TEXT : THEME_FAINT,
                               .align = TEXT_ALIGN_CENTRE};
    const int middle = box.x + (box.w + 1) / 2;
    text_printf(canvas, middle, box.y + 1, style, "%d", value);
    if (cell == 0 || cell == state->charge.length - 1) {
        style.colour = theme_side_colour(cell == 0 ? JOUST_LEFT : JOUST_RIGHT);
        text_draw(canvas, middle, box.y + box.h, style, "flag");
    } else {
        style.colour = here ? THEME_DIM : THEME_FAINT;
        text_printf(canvas, middle, box.y + box.h, style, "%d", cell);
    }
}

static void draw_lens(const struct inspector *inspector, const struct stepper *state,
                      struct canvas *canvas)
{
    const struct rect inside = rect_inset(inspector->area, PADDING);
    const int pitch = inside.w / LENS_CELLS;
    const int first = int_clamp(state->sides[inspector->side].pointer - LENS_CELLS / 2, 0,
                                state->charge.length - LENS_CELLS);
    for (int i = 0; i < LENS_CELLS; i++) {
        const struct rect box = {inside.x + i * pitch + 1, inside.y, pitch - 2, LENS_BOX_HEIGHT};
        draw_lens_cell(inspector, state, canvas, box, first + i);
    }
}

/* A repeat that would outlast the charge has no total. */
static void describe_repeat(struct buffer *text, const char *name, struct stepper_repeat repeat,
                            uint32_t cycle_limit)
{
    buffer_printf(text, "%s %u", name, (unsigned)repeat.done + 1);
    if (repeat.total < cycle_limit) {
        buffer_printf(text, " of %u", (unsigned)repeat.total);
    }
}

/* "repeat 2 of 3, round 4 of 5": the innermost, and the one around it if there is room. */
static void describe_repeats(struct buffer *text, const struct stepper_repeat *repeats,
                             size_t count, uint32_t cycle_limit, int columns)
{
    if (count > 0) {
        describe_repeat(text, "repeat", repeats[0], cycle_limit);
    }
    const size_t innermost = text->size;
    if (count > 1) {
        describe_repeat(text, ", round", repeats[1], cycle_limit);
    }
    if ((int)text->size > columns) {
        buffer_resize(text, innermost);
    }
}

static void draw_status(const struct inspector *inspector, const struct stepper *state,
                        struct canvas *canvas, const struct stepper_repeat *repeats, size_t count)
{
    const struct rect inside = rect_inset(inspector->area, PADDING);
    const int y = inside.y + inside.h - FONT_SMALL_HEIGHT + 2;
    const size_t offset = stepper_offset(state, inspector->side);
    struct text_style style = {.colour = theme_side_colour((int)inspector->side)};
    canvas_fill(canvas, (struct rect){inside.x, y - 2, inside.w, 1}, THEME_LINE);
    if (offset == warrior_text_size(inspector->source.warrior)) {
        text_draw(canvas, inside.x, y, style, "the program has ended");
        return;
    }
    const struct row place = source_view_find(&inspector->source, offset);
    const int end = text_printf(canvas, inside.x, y, style, "line %d:%d", place.line, place.column);
    struct buffer text = {0};
    describe_repeats(&text, repeats, count, state->rules->cycle_limit,
                     (inside.x + inside.w - end) / FONT_SMALL_WIDTH - 1);
    style.align = TEXT_ALIGN_RIGHT;
    style.colour = THEME_TEXT;
    text_draw(canvas, inside.x + inside.w, y, style, buffer_text(&text));
    buffer_free(&text);
}

void inspector_draw(const struct inspector *inspector, const struct stepper *state,
                    struct canvas *canvas)
{
    const uint32_t colour = theme_side_colour((int)inspector->side);
    struct stepper_repeat repeats[MOST_REPEATS];
    const size_t count = stepper_repeats(state, inspector->side, repeats, MOST_REPEATS);
    theme_panel(canvas, inspector->area);
    draw_lens(inspector, state, canvas);
    source_view_draw(&inspector->source, canvas);
    for (size_t i = 0; i < count; i++) {
        source_view_draw_mark(&inspector->source, canvas, repeats[i].offset, colour, THEME_LINE);
    }
    source_view_draw_mark(&inspector->source, canvas, stepper_offset(state, inspector->side),
                          THEME_BACKGROUND, colour);
    draw_status(inspector, state, canvas, repeats, count);
}
