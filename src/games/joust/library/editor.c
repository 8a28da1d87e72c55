#include "games/joust/library/editor.h"

#include "core/base/encoding.h"
#include "core/base/utf8.h"
#include "games/joust/library/difference.h"

#include <ctype.h>
#include <string.h>

/* A word move stops where one of these gives way to another. */
enum kind { KIND_BLANK, KIND_LETTER, KIND_SIGN };

struct editor editor_make(struct editor_shape shape, const char *text, size_t size)
{
    struct editor editor = {.shape = shape, .rows = {shape.columns, .editable = true}};
    buffer_append(&editor.text, text, size);
    rows_update(&editor.rows, editor.text.data, size, 0);
    return editor;
}

void editor_free(struct editor *editor)
{
    buffer_free(&editor->text);
    rows_free(&editor->rows);
    history_free(&editor->history);
}

void editor_unify_line_ends(struct buffer *text)
{
    const size_t size = text->size;
    size_t kept = 0;
    for (size_t at = 0; at < size; at++) {
        if (text->data[at] != '\r') {
            text->data[kept++] = text->data[at];
        } else if (text->data[at + 1] != '\n') {
            text->data[kept++] = '\n';
        }
    }
    buffer_resize(text, kept);
}

struct editor_span editor_selection(const struct editor *editor)
{
    return editor->anchor < editor->cursor ? (struct editor_span){editor->anchor, editor->cursor}
                                           : (struct editor_span){editor->cursor, editor->anchor};
}

void editor_scroll(struct editor *editor, int rows)
{
    editor->top = int_clamp(editor->top + rows, 0, editor->rows.count - editor->shape.height);
}

static void show_cursor(struct editor *editor)
{
    const int row = rows_find(&editor->rows, editor->cursor).index;
    editor_scroll(editor,
                  int_clamp(editor->top, row - editor->shape.height + 1, row) - editor->top);
}

void editor_reshape(struct editor *editor, int columns, int height)
{
    if (columns == editor->shape.columns && height == editor->shape.height) {
        return;
    }
    const int row = rows_find(&editor->rows, editor->cursor).index - editor->top;
    const bool shown = row >= 0 && row < editor->shape.height;
    if (columns != editor->shape.columns) {
        editor->top = rows_rewrap(&editor->rows, columns, editor->top);
        editor->wanted_cell = rows_cell(&editor->rows, editor->cursor);
    }
    editor->shape.columns = columns;
    editor->shape.height = height;
    editor_scroll(editor, 0);
    if (shown) {
        show_cursor(editor);
    }
}

void editor_place(struct editor *editor, size_t offset, bool select)
{
    editor->cursor = offset;
    editor->anchor = select ? editor->anchor : offset;
    editor->wanted_cell = rows_cell(&editor->rows, offset);
    editor->joining = false;
    show_cursor(editor);
}

/* All the bytes of a character past ASCII count as letters, so no run ends inside one. */
static enum kind kind_of(char byte)
{
    const uint8_t code = (uint8_t)byte;
    if (code <= ' ') {
        return KIND_BLANK;
    }
    return code > INT8_MAX || isalnum(code) ? KIND_LETTER : KIND_SIGN;
}

static size_t run_start(const struct buffer *text, size_t at, enum kind kind)
{
    while (at > 0 && kind_of(text->data[at - 1]) == kind) {
        at--;
    }
    return at;
}

static size_t run_end(const struct buffer *text, size_t at, enum kind kind)
{
    while (at < text->size && kind_of(text->data[at]) == kind) {
        at++;
    }
    return at;
}

/* How many rows a move goes down. */
static int descent(const struct editor *editor, enum editor_move move)
{
    const int page = editor->shape.height - 1;
    return (move == EDITOR_DOWN) - (move == EDITOR_UP) +
           page * ((move == EDITOR_PAGE_DOWN) - (move == EDITOR_PAGE_UP));
}

static size_t destination(const struct editor *editor, enum editor_move move)
{
    const struct buffer *text = &editor->text;
    const int row = rows_find(&editor->rows, editor->cursor).index + descent(editor, move);
    size_t at = editor->cursor;
    if (move == EDITOR_TEXT_START || row < 0) {
        return 0;
    }
    if (move == EDITOR_TEXT_END || row >= editor->rows.count) {
        return text->size;
    }
    switch (move) {
    case EDITOR_LEFT:
        return utf8_previous_letter(text->data, at);
    case EDITOR_RIGHT:
        if (at < text->size) {
            utf8_next_letter(text->data, text->size, &at);
        }
        return at;
    case EDITOR_WORD_LEFT:
        at = run_start(text, at, KIND_BLANK);
        return at > 0 ? run_start(text, at, kind_of(text->data[at - 1])) : 0;
    case EDITOR_WORD_RIGHT:
        at = run_end(text, at, KIND_BLANK);
        return run_end(text, at, kind_of(text->data[at]));
    case EDITOR_ROW_START:
        return rows_get(&editor->rows, row).start;
    case EDITOR_ROW_END:
        return rows_offset(&editor->rows, row, editor->shape.columns);
    default:
        return rows_offset(&editor->rows, row, editor->wanted_cell);
    }
}

void editor_move(struct editor *editor, enum editor_move move, bool select)
{
    const struct editor_span span = editor_selection(editor);
    if (!select && span.start < span.end && (move == EDITOR_LEFT || move == EDITOR_RIGHT)) {
        editor_place(editor, move == EDITOR_LEFT ? span.start : span.end, false);
        return;
    }
    const int wanted_cell = editor->wanted_cell;
    if (move == EDITOR_PAGE_UP || move == EDITOR_PAGE_DOWN) {
        editor_scroll(editor, descent(editor, move));
    }
    editor_place(editor, destination(editor, move), select);
    if (descent(editor, move) != 0) {
        editor->wanted_cell = wanted_cell;
    }
}

void editor_select_all(struct editor *editor)
{
    editor->anchor = 0;
    editor_place(editor, editor->text.size, true);
}

void editor_select_word(struct editor *editor)
{
    const enum kind kind = kind_of(editor->text.data[editor->cursor]);
    editor->anchor = run_start(&editor->text, editor->cursor, kind);
    editor_place(editor, run_end(&editor->text, editor->cursor, kind), true);
}

static void splice(struct editor *editor, size_t at, size_t removed, const struct buffer *inserted)
{
    buffer_splice(&editor->text, at, removed, inserted->data, inserted->size);
    rows_update(&editor->rows, editor->text.data, editor->text.size, at);
    editor->revision++;
}

/* Takes over `inserted`. The caller must then place the cursor. */
static void edit(struct editor *editor, struct editor_span span, struct buffer inserted, bool join)
{
    struct change change = {span.start, {0}, inserted, editor->cursor, editor->anchor};
    buffer_append(&change.removed, editor->text.data + span.start, span.end - span.start);
    splice(editor, span.start, change.removed.size, &inserted);
    history_add(&editor->history, change, join);
}

/* Takes over `text`. */
static bool insert(struct editor *editor, struct buffer text, bool join)
{
    const struct editor_span span = editor_selection(editor);
    const bool fits =
        editor->text.size - (span.end - span.start) + text.size <= editor->shape.limit;
    if (fits && text.size > 0) {
        edit(editor, span, text, join);
        editor_place(editor, span.start + text.size, false);
    } else {
        buffer_free(&text);
    }
    return fits;
}

bool editor_type(struct editor *editor, uint32_t character)
{
    struct buffer text = {0};
    utf8_append(&text, character);
    const bool typed = insert(editor, text, editor->joining);
    editor->joining = typed && character > ' ';
    return typed;
}

bool editor_paste(struct editor *editor, const char *text)
{
    struct buffer clean = {0};
    encoding_decode(&clean, text, strlen(text));
    editor_unify_line_ends(&clean);
    return insert(editor, clean, false);
}

void editor_erase(struct editor *editor, enum editor_move move)
{
    struct editor_span span = editor_selection(editor);
    const bool selected = span.start < span.end;
    if (!selected) {
        const size_t to = destination(editor, move);
        span = to < span.start ? (struct editor_span){to, span.end}
                               : (struct editor_span){span.start, to};
    }
    if (span.start < span.end) {
        edit(editor, span, (struct buffer){0}, editor->joining);
        editor_place(editor, span.start, false);
        editor->joining = !selected;
    }
}

static bool inside_character(const struct buffer *text, size_t at)
{
    return at < text->size && ((uint8_t)text->data[at] & 0xC0) == 0x80;
}

void editor_replace_all(struct editor *editor, const struct buffer *text)
{
    const struct difference changed =
        difference_find(editor->text.data, editor->text.size, text->data, text->size);
    if (changed.start == changed.old_end && changed.start == changed.new_end) {
        return;
    }
    struct buffer inserted = {0};
    buffer_append(&inserted, buffer_text(text) + changed.start, changed.new_end - changed.start);
    size_t cursor = difference_follow(changed, editor->cursor);
    while (inside_character(text, cursor)) {
        cursor--;
    }
    edit(editor, (struct editor_span){changed.start, changed.old_end}, inserted, false);
    editor_place(editor, cursor, false);
}

void editor_end_step(struct editor *editor)
{
    editor->joining = false;
}

bool editor_undo(struct editor *editor)
{
    const struct change *change = history_undo(&editor->history);
    if (change != NULL) {
        splice(editor, change->at, change->inserted.size, &change->removed);
        editor->anchor = change->anchor;
        editor_place(editor, change->cursor, true);
    }
    return change != NULL;
}

bool editor_redo(struct editor *editor)
{
    const struct change *change = history_redo(&editor->history);
    if (change != NULL) {
        splice(editor, change->at, change->removed.size, &change->inserted);
        size_t end = change->at + change->inserted.size;
        while (inside_character(&editor->text, end)) {
            end++;
        }
        editor_place(editor, end, false);
    }
    return change != NULL;
}
