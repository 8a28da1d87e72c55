#include "core/ui/field.h"

#include "core/base/utf8.h"
#include "core/ui/tree.h"

#include <string.h>

enum { CARET_WIDTH = 2 };

/* The text with the draft in it, and how that lies in the box. */
struct view {
    const char *text;
    size_t size;
    struct line_span selection;
    struct line_span draft; /* The caret stands at its end. */
    struct line_span shown;
    struct text_style style;
    int inset;
    bool active;
};

static int x_of(const struct view *view, struct rect rect, size_t at)
{
    const size_t start = view->shown.start;
    const size_t end = at < view->shown.end ? at : view->shown.end;
    const int cells = end > start ? utf8_cells(view->text + start, end - start) : 0;
    return rect.x + view->inset + cells * text_cell_width(view->style);
}

static struct rect under(const struct view *view, struct rect rect, struct line_span span)
{
    const int x = x_of(view, rect, span.start);
    const int height = text_cell_height(view->style);
    return (struct rect){x, rect.y + (rect.h - height) / 2, x_of(view, rect, span.end) - x, height};
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct view *view = context;
    struct canvas *canvas = place->canvas;
    const struct rect text = under(view, place->rect, view->shown);
    const struct rect draft = under(view, place->rect, view->draft);
    theme_box(canvas, place->rect, place->focused ? THEME_GOLD : THEME_EDGE);
    theme_box(canvas, rect_inset(place->rect, 1), THEME_SHADOW);
    canvas_fill(canvas, under(view, place->rect, view->selection),
                canvas_mix(THEME_SHADOW, THEME_FIRST, 40));
    struct buffer shown = {0};
    buffer_append(&shown, view->text + view->shown.start, view->shown.end - view->shown.start);
    text_draw(canvas, text.x, text.y, view->style, shown.data);
    buffer_free(&shown);
    canvas_fill(canvas, (struct rect){draft.x, draft.y + draft.h, draft.w, 1}, THEME_TEXT);
    if (view->active) {
        canvas_fill(canvas, (struct rect){draft.x + draft.w - 1, draft.y, CARET_WIDTH, draft.h},
                    THEME_GOLD);
    }
}

/* In a heading's letters, if the longest text that it can take would fit so. */
static struct view view_of(struct ui *ui, const struct line *line, const char *draft, uint32_t key)
{
    const char *text = buffer_text(&line->text);
    struct view view = {
        .text = ui_format(ui, "%.*s%s%s", (int)line->caret, text, draft, text + line->caret),
        .size = line->text.size + strlen(draft),
        .selection = draft[0] == '\0' ? line_selection(line) : (struct line_span){0},
        .draft = {line->caret, line->caret + strlen(draft)},
        .inset = ui->gap + CARET_WIDTH,
    };
    struct ui_memory *memory = ui_remember(ui, key);
    const int room = memory->rect.w - 2 * view.inset;
    const bool large =
        line->longest != 0 && (int)line->longest * text_cell_width(ui->room.heading) <= room;
    view.style = large ? ui->room.heading : ui->room.text;

    const int columns = int_max(2, room / text_cell_width(view.style));
    const size_t earliest = utf8_tail(view.text, view.draft.end, columns);
    const size_t fullest = utf8_tail(view.text, view.size, columns);
    const size_t latest = fullest < view.draft.end ? fullest : view.draft.end;
    size_t start = utf8_head(view.text, latest, memory->scroll);
    start = start > earliest ? start : earliest;
    memory->scroll = memory->rect.w > 0 ? utf8_cells(view.text, start) : 0;
    view.shown =
        (struct line_span){start, start + utf8_head(view.text + start, view.size - start, columns)};
    return view;
}

/* A second click on one place selects the word there. */
static void follow_pointer(struct ui *ui, struct line *line, struct ui_event event, uint32_t key)
{
    const struct view view = view_of(ui, line, "", key);
    const int width = text_cell_width(view.style);
    const int from_start = event.x - event.rect.x - view.inset + width / 2;
    const int cells =
        utf8_cells(view.text, view.shown.start) + (from_start >= 0 ? from_start / width : -1);
    const size_t at = utf8_head(view.text, view.size, int_max(0, cells));
    const bool again = line->caret == at && line->anchor == at && at < view.size;
    if (event.chosen && again && !event.by_finger) {
        line_select_word(line);
    } else if (event.chosen || ui->input.mouse.moved) {
        line_place(line, at, !event.chosen);
    }
}

static void take_strokes(const struct ui *ui, struct ui_field field, struct line *line,
                         struct ui_typed *typed)
{
    for (size_t i = 0; i < ui->input.stroke_count; i++) {
        const struct stroke stroke = ui->input.strokes[i];
        const enum line_outcome outcome = line_press(line, stroke, field.desktop);
        typed->edited = true;
        typed->outcome = outcome != LINE_DONE ? outcome : typed->outcome;
        typed->spin += (stroke.key == STROKE_UP) - (stroke.key == STROKE_DOWN);
        typed->entered = typed->entered || stroke.key == STROKE_ENTER;
    }
}

struct ui_typed ui_field(struct ui *ui, struct ui_field field, struct line *line)
{
    const struct ui_box box = {field.id, .height = text_cell_height(ui->room.heading) + 2 * ui->gap,
                               .grow = ui->nodes[ui->open].kind != UI_COLUMN, .paint = paint};
    const struct ui_control control = {field.verb, field.first, .steps = true,
                                       .arrows = field.spins, .types = true};
    const int index = ui->count;
    const struct ui_event event = ui_custom(ui, box, control);
    const uint32_t key = ui->nodes[index].key;
    const bool active = event.focused || field.alone;
    const bool pointed = event.held || event.by_finger;

    struct ui_typed typed = {.entered = event.chosen && !pointed, .spin = -event.down};
    if (pointed) {
        follow_pointer(ui, line, event, key);
    }
    if (event.across != 0) {
        line_press(line, (struct stroke){.key = event.across < 0 ? STROKE_LEFT : STROKE_RIGHT},
                   field.desktop);
    }
    if (active) {
        take_strokes(ui, field, line, &typed);
    }
    if (typed.edited) {
        ui_focus(ui, field.id);
    }
    struct view view = view_of(ui, line, active ? ui->input.draft : "", key);
    view.active = active;
    ui->nodes[index].box.words = view.text;
    ui->nodes[index].box.context = ui_keep(ui, &view, sizeof view);
    return typed;
}
