#include "games/joust/ui/theatre/inspector.h"

#include "core/ui/widgets.h"
#include "games/joust/analysis/tape.h"

enum {
    MOST_LENS_CELLS = 9,
    LENS_CHARACTERS = 5, /* For each of them. */
    LENS_PADDING = 2,
    LENS_PERCENT = 25,
    MOST_REPEATS = 6,
    LEAST_COLUMNS = 16,
};

struct inspector inspector_make(const struct match_playback *playback, enum joust_side side)
{
    struct inspector inspector = {playback, .side = side};
    source_view_show(&inspector.source, playback->warriors[side]);
    return inspector;
}

void inspector_free(struct inspector *inspector)
{
    source_view_free(&inspector->source);
}

static void draw_lens_cell(const struct inspector *inspector, const struct ui_place *place,
                           struct rect box, int cell)
{
    const struct stepper *state = inspector->playback->now;
    struct canvas *canvas = place->canvas;
    const enum joust_side enemy = tape_enemy(inspector->side);
    const uint32_t colour = theme_side_colour((int)inspector->side);
    const bool here = cell == state->sides[inspector->side].pointer;
    const int value = tape_value(state, cell);
    canvas_fill(canvas, box, canvas_mix(THEME_BACKGROUND, colour, here ? LENS_PERCENT : 0));
    canvas_outline(canvas, box, here ? colour : THEME_LINE);
    if (cell == state->sides[enemy].pointer) {
        canvas_fill(canvas, (struct rect){box.x, box.y + box.h - 2, box.w, 2},
                    theme_side_colour((int)enemy));
    }
    struct text_style style = place->room.text;
    style.colour = value != 0 || here ? THEME_TEXT : THEME_FAINT;
    style.align = TEXT_ALIGN_CENTRE;
    const int middle = box.x + (box.w + 1) / 2;
    text_printf(canvas, middle, box.y + 1, style, "%d", value);
    const bool flag = cell == 0 || cell == state->charge.length - 1;
    style.colour = flag ? theme_side_colour(cell == 0 ? JOUST_LEFT : JOUST_RIGHT) : THEME_FAINT;
    if (flag && text_width(style, _("flag")) <= box.w) {
        text_draw(canvas, middle, box.y + box.h, style, _("flag"));
    } else {
        text_printf(canvas, middle, box.y + box.h, style, "%d", cell);
    }
}

static void paint_lens(const void *context, const struct ui_place *place)
{
    const struct inspector *inspector = context;
    const struct stepper *state = inspector->playback->now;
    const struct rect area = place->rect;
    const int most =
        int_clamp(area.w / (LENS_CHARACTERS * text_cell_width(place->room.text) - LENS_PADDING), 1,
                  MOST_LENS_CELLS);
    const int count = (most - 1) | 1; /* Odd, so that the pointer's cell is in the middle. */
    const int first = int_clamp(state->sides[inspector->side].pointer - count / 2, 0,
                                state->charge.length - count);
    for (int i = 0; i < count; i++) {
        const int left = (area.w + LENS_PADDING) * i / count;
        const int right = (area.w + LENS_PADDING) * (i + 1) / count - LENS_PADDING;
        const struct rect box = {area.x + left, area.y, right - left,
                                 area.h - text_cell_height(place->room.text)};
        draw_lens_cell(inspector, place, box, first + i);
    }
}

/* The innermost, and the one around it. One that would outlast the charge has no total. */
static const char *describe_repeat(struct ui *ui, struct stepper_repeat repeat, bool inner,
                                   uint32_t cycle_limit)
{
    const unsigned number = (unsigned)repeat.done + 1;
    if (repeat.total >= cycle_limit) {
        return ui_format(ui, inner ? _("repeat %u") : _("round %u"), number);
    }
    return ui_format(ui, inner ? _("repeat %u of %u") : _("round %u of %u"), number,
                     (unsigned)repeat.total);
}

/* As much as fits in one line of that width. It asks for no room, since the panel would then change
 * its shape in play, and its source be wrapped again. */
static void add_status(struct ui *ui, const struct inspector *inspector,
                       const struct stepper_repeat *repeats, size_t count, int width)
{
    const struct stepper *state = inspector->playback->now;
    const struct text_style text = ui_room(ui).text;
    const uint32_t colour = theme_side_colour((int)inspector->side);
    const size_t offset = stepper_offset(state, inspector->side);
    const struct row place = source_view_find(&inspector->source, offset);
    const char *where = offset == warrior_text_size(inspector->source.warrior)
                            ? _("finished")
                            : ui_format(ui, _("line %d:%d"), place.line, place.column);
    const char *counts = "";
    for (size_t i = 0; i < count && i < 2; i++) {
        const char *next = describe_repeat(ui, repeats[i], i == 0, state->rules->cycle_limit);
        const char *longer = i == 0 ? next : ui_format(ui, "%s, %s", counts, next);
        if (text_width(text, where) + text_width(text, longer) + ui_lines(ui, 2) + THEME_GAP >
            width) {
            break;
        }
        counts = longer;
    }
    ui_row(ui, (struct ui_box){0});
    ui_seat_mark(ui, (int)inspector->side, colour);
    ui_text(ui, (struct ui_look){colour, .cut = true, .grow = 1}, where);
    ui_text(ui, (struct ui_look){.cut = true}, counts);
    ui_end(ui);
}

static void paint_outline(const void *context, const struct ui_place *place)
{
    const struct inspector *inspector = context;
    canvas_outline(place->canvas, place->rect, theme_side_colour((int)inspector->side));
}

struct ui_event inspector_add(struct ui *ui, struct inspector *inspector,
                              struct inspector_look look)
{
    const struct stepper *state = inspector->playback->now;
    const uint32_t colour = theme_side_colour((int)inspector->side);
    struct stepper_repeat repeats[MOST_REPEATS];
    struct source_mark marks[MOST_REPEATS + 1];
    const size_t count = stepper_repeats(state, inspector->side, repeats, MOST_REPEATS);
    for (size_t i = 0; i < count; i++) {
        marks[i] = (struct source_mark){repeats[i].offset, repeats[i].offset + 1, THEME_LINE, 100,
                                        .ink = colour};
    }
    const size_t next = stepper_offset(state, inspector->side);
    marks[count] = (struct source_mark){next, next + 1, colour, 100, .ink = THEME_BACKGROUND};

    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, LEAST_COLUMNS),
                             .grow = look.grow,
                             .colour = colour,
                             .paint = look.outlined ? paint_outline : NULL,
                             .context = inspector});
    if (look.lens) {
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, 2) + LENS_PADDING + 1,
                                       .paint = paint_lens,
                                       .context = inspector});
    }
    const struct ui_event event =
        source_view_add(ui, &inspector->source,
                        (struct source_options){
                            .box = {inspector->side == JOUST_LEFT ? "left-code" : "right-code",
                                    .height = ui_lines(ui, 2), .grow = 1},
                            .control.pointer_only = true,
                            .marks = marks,
                            .mark_count = count + 1,
                            .follows = true,
                            .large = look.large,
                        });
    if (look.lens && inspector->side == JOUST_RIGHT && state->charge.kettle) {
        ui_text(ui, UI_DIM, _("kettle: + and - are swapped"));
    }
    add_status(ui, inspector, repeats, count, event.rect.w);
    ui_end(ui);
    return event;
}
