#include "games/joust/ui/editor/pane.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_ROWS = 2,
    LEAST_LINES = 10, /* For the gutter, which would otherwise widen at the tenth line. */
    DOUBLE_CLICK_TICKS = 20,
    SELECTION_COLOUR = 0x34468C,
    CURSOR_ROW_TINT = 50,
    ERROR_ROW_TINT = 12,
    MARK_TINT = 30,
};

struct painting {
    struct pane *pane;
    struct editor *editor;
    struct pane_marks marks;
};

struct mark_list {
    struct source_mark *marks;
    size_t count;
    size_t capacity;
};

static void add_mark(struct mark_list *list, struct source_mark mark)
{
    list->marks = memory_grow(list->marks, &list->capacity, list->count + 1, sizeof mark);
    list->marks[list->count++] = mark;
}

static size_t letter_end(const struct buffer *text, size_t at)
{
    if (at < text->size) {
        utf8_next_letter(text->data, text->size, &at);
    }
    return at;
}

static struct source_mark underline(size_t start, size_t end, uint32_t colour)
{
    return (struct source_mark){start, end, colour, MARK_TINT, THEME_TEXT, .underlined = true};
}

static void mark_found(struct mark_list *list, const struct editor *editor, const char *found)
{
    const struct rows *rows = &editor->rows;
    const size_t end =
        rows_get(rows, int_min(rows->count, editor->top + editor->shape.height) - 1).end;
    for (size_t at = rows_get(rows, editor->top).start; at < end; at++) {
        if (ascii_has_prefix_fold(rows->text + at, found)) {
            add_mark(list, (struct source_mark){at, at + strlen(found), THEME_SECOND, MARK_TINT,
                                                .ink = THEME_TEXT});
            at += strlen(found) - 1;
        }
    }
}

static void mark_warnings(struct mark_list *list, const struct buffer *text,
                          const struct pane_marks *marks)
{
    size_t count = 0;
    const struct diagnostic *warnings = warrior_warnings(marks->compiled, &count);
    for (size_t i = 0; i < count; i++) {
        const size_t at = difference_follow(marks->since, warnings[i].offset);
        add_mark(list, underline(at, letter_end(text, at), THEME_GOLD));
    }
}

static bool has_placed_error(const struct pane_marks *marks)
{
    return marks->error != NULL && marks->error->line > 0;
}

/* Each mark covers those before it, so that no text lies on two tints at once. */
static struct mark_list list_marks(const struct editor *editor, const struct pane_marks *marks)
{
    struct mark_list list = {0};
    if (marks->compiled != NULL) {
        mark_warnings(&list, &editor->text, marks);
    }
    if (marks->found != NULL && marks->found[0] != '\0') {
        mark_found(&list, editor, marks->found);
    }
    const size_t ends[] = {marks->pair.bracket, marks->pair.partner};
    for (size_t i = 0; marks->cursor && i < COUNT_OF(ends) && ends[i] != SEARCH_NOWHERE; i++) {
        add_mark(&list, underline(ends[i], ends[i] + 1,
                                  ends[1] != SEARCH_NOWHERE ? THEME_GOOD : THEME_BAD));
    }
    const struct editor_span selection = editor_selection(editor);
    add_mark(&list, (struct source_mark){selection.start, selection.end, SELECTION_COLOUR, 100,
                                         .ink = THEME_TEXT});
    if (has_placed_error(marks)) {
        const size_t at = marks->error->offset;
        add_mark(&list, (struct source_mark){at, letter_end(&editor->text, at), THEME_BAD, 100,
                                             .ink = THEME_BACKGROUND});
    }
    return list;
}

static struct sheet_text text_of(const struct editor *editor)
{
    return (struct sheet_text){&editor->rows, .top = editor->top};
}

/* Empty if that byte is out of view. */
static struct rect cell_in_view(const struct sheet *sheet, const struct editor *editor, size_t at)
{
    const struct sheet_text text = text_of(editor);
    struct rect rows = sheet->area;
    rows.h = sheet->height * sheet->row_height;
    return rect_intersect(rows, sheet_cell(sheet, &text, at));
}

static void shade_row(const struct sheet *sheet, struct canvas *canvas, struct rect cell,
                      uint32_t colour, int percent)
{
    canvas_fill(canvas, (struct rect){sheet->area.x, cell.y, sheet->area.w, cell.h},
                canvas_mix(THEME_PANEL, colour, percent));
}

static void draw_text(const struct sheet *sheet, struct canvas *canvas, const struct editor *editor,
                      const struct pane_marks *marks, struct mark_list list)
{
    const struct rect cursor = cell_in_view(sheet, editor, editor->cursor);
    if (marks->cursor) {
        shade_row(sheet, canvas, cursor, THEME_LINE, CURSOR_ROW_TINT);
    }
    if (has_placed_error(marks)) {
        shade_row(sheet, canvas, cell_in_view(sheet, editor, marks->error->offset), THEME_BAD,
                  ERROR_ROW_TINT);
    }
    const struct sheet_text text = {&editor->rows, editor->top, marks->compiled,
                                    marks->since,  list.marks,  list.count};
    sheet_draw(sheet, &text, canvas);
    if (marks->cursor) {
        const int width = cursor.w / FONT_LARGE_WIDTH + 1;
        canvas_fill(canvas, (struct rect){cursor.x - 1, cursor.y, width, cursor.h}, THEME_GOLD);
    }
}

/* The text as it would be with the draft typed in, which pushes on what follows it. */
static void draw_drafted(const struct pane *pane, struct canvas *canvas,
                         const struct editor *editor, const struct warrior *compiled)
{
    struct editor copy = editor_make(editor->shape, editor->text.data, editor->text.size);
    copy.top = editor->top;
    copy.anchor = editor->anchor;
    copy.cursor = editor->cursor;
    editor_paste(&copy, pane->draft);
    struct pane_marks marks = {compiled, .cursor = true};
    if (compiled != NULL) {
        marks.since = difference_find(warrior_text(compiled), warrior_text_size(compiled),
                                      copy.text.data, copy.text.size);
    }
    struct source_mark draft = underline(editor_selection(editor).start, copy.cursor, THEME_FIRST);
    draw_text(&pane->sheet, canvas, &copy, &marks, (struct mark_list){&draft, .count = 1});
    editor_free(&copy);
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    struct pane *pane = painting->pane;
    struct editor *editor = painting->editor;
    struct rect area = place->rect;
    area.h = int_min(area.h, place->canvas->height - place->room.covered - area.y);
    pane->sheet =
        sheet_fit(area, place->room.text, int_max(LEAST_LINES, rows_lines(&editor->rows)));
    editor_reshape(editor, pane->sheet.columns, pane->sheet.height);
    if (pane->draft[0] != '\0' && painting->marks.cursor) {
        draw_drafted(pane, place->canvas, editor, painting->marks.compiled);
        return;
    }
    const struct mark_list list = list_marks(editor, &painting->marks);
    draw_text(&pane->sheet, place->canvas, editor, &painting->marks, list);
    free(list.marks);
}

static void click(struct pane *pane, struct editor *editor, size_t offset)
{
    pane->word_clicked = pane->double_click_ticks > 0 && offset == editor->cursor;
    pane->double_click_ticks = DOUBLE_CLICK_TICKS;
    editor_place(editor, offset, false);
    if (pane->word_clicked) {
        editor_select_word(editor);
    }
}

/* The mouse selects as it drags, where a finger would scroll. */
static void point(struct pane *pane, struct editor *editor, const struct mouse *mouse,
                  struct ui_event event)
{
    const struct sheet_text text = text_of(editor);
    const size_t offset = sheet_offset_at(&pane->sheet, &text, event.x, event.y);
    if (event.chosen) {
        click(pane, editor,
              event.by_finger
                  ? offset
                  : sheet_offset_at(&pane->sheet, &text, mouse->press_x, mouse->press_y));
    }
    if (event.held && !event.by_finger && !pane->word_clicked) {
        editor_place(editor, offset, true);
    }
}

void pane_add(struct ui *ui, struct pane *pane, struct editor *editor, struct pane_marks marks)
{
    const struct ui_room room = ui_room(ui);
    const struct painting painting = {pane, editor, marks};
    const struct ui_box box = {PANE_ID, .height = sheet_height(room.text, LEAST_ROWS), .grow = 1,
                               .paint = paint, .context = ui_keep(ui, &painting, sizeof painting)};
    /* A tap on what types raises a phone's keyboard, which code does not need. */
    const bool types = !room.touch || room.covered > 0 || pane->by_keys;
    const struct ui_event event =
        ui_custom(ui, box,
                  (struct ui_control){"", .first = true, .arrows = true, .types = types,
                                      .drags = true, .others = _("Matches")});

    const struct sheet_text text = text_of(editor);
    const int scrolled = sheet_scrolled(&pane->sheet, &text, ui, event, &pane->pull);
    if (scrolled != 0) {
        editor_scroll(editor, scrolled);
    } else if (event.pointed && !sheet_bar_held(&pane->sheet, &text, ui, event)) {
        point(pane, editor, &ui_input(ui)->mouse, event);
    }
    if (event.across != 0) {
        editor_move(editor, event.across < 0 ? EDITOR_LEFT : EDITOR_RIGHT, false);
    }
    if (event.down != 0) {
        editor_move(editor, event.down < 0 ? EDITOR_UP : EDITOR_DOWN, false);
    }
}

void pane_update(struct pane *pane, const struct input *input)
{
    pane->double_click_ticks = int_max(0, pane->double_click_ticks - 1);
    pane->by_keys |= input->device == DEVICE_CURSOR_KEYS && input->code != INPUT_NO_CODE;
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        pane->by_keys &= !input->fingers[i].began;
    }
    memcpy(pane->draft, input->draft, sizeof pane->draft);
}
