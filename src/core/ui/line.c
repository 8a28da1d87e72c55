#include "core/ui/line.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void show(struct line *line, const char *text)
{
    buffer_splice(&line->text, 0, line->text.size, text, strlen(text));
    line_place(line, line->text.size, false);
}

void line_set(struct line *line, const char *text)
{
    line_free(line);
    *line = (struct line){.longest = line->longest, .most_bytes = line->most_bytes};
    show(line, text);
}

void line_free(struct line *line)
{
    buffer_free(&line->text);
    buffer_free(&line->undone);
    buffer_free(&line->replaced);
}

struct line_span line_selection(const struct line *line)
{
    return line->anchor < line->caret ? (struct line_span){line->anchor, line->caret}
                                      : (struct line_span){line->caret, line->anchor};
}

void line_select_all(struct line *line)
{
    line->anchor = 0;
    line_place(line, line->text.size, true);
}

void line_place(struct line *line, size_t at, bool select)
{
    line->caret = at;
    line->anchor = select ? line->anchor : at;
    line->typing = false;
}

/* Moving */

static bool in_word(char byte)
{
    return isalnum((unsigned char)byte) || (unsigned char)byte > SCHAR_MAX;
}

/* Past the gap beside that place, and then past a word. */
static size_t pass_word(const struct line *line, size_t at, bool forward)
{
    for (bool begun = false; at != (forward ? line->text.size : 0);) {
        const bool inside = in_word(line->text.data[forward ? at : at - 1]);
        if (begun && !inside) {
            break;
        }
        begun = inside;
        at = forward ? at + 1 : at - 1;
    }
    return at;
}

void line_select_word(struct line *line)
{
    const size_t end = pass_word(line, line->caret, true);
    line->anchor = pass_word(line, end, false);
    line_place(line, end, true);
}

static size_t step(const struct line *line, bool forward, bool by_word)
{
    size_t at = line->caret;
    if (by_word) {
        return pass_word(line, at, forward);
    }
    if (forward && at < line->text.size) {
        utf8_next_letter(line->text.data, line->text.size, &at);
    }
    return !forward && at > 0 ? utf8_previous_letter(line->text.data, at) : at;
}

static void move(struct line *line, struct stroke stroke, bool forward)
{
    const struct line_span span = line_selection(line);
    if (span.start < span.end && !stroke.shift && !stroke.control) {
        line_place(line, forward ? span.end : span.start, false);
    } else {
        line_place(line, step(line, forward, stroke.control), stroke.shift);
    }
}

/* Changing */

static void keep(struct buffer *stack, const struct line *line)
{
    buffer_append(stack, buffer_text(&line->text), line->text.size + 1);
}

static void bring_back(struct line *line, struct buffer *from, struct buffer *to)
{
    if (from->size == 0) {
        return;
    }
    size_t start = from->size - 1;
    while (start > 0 && from->data[start - 1] != '\0') {
        start--;
    }
    keep(to, line);
    show(line, from->data + start);
    buffer_resize(from, start);
}

static void replace_selection(struct line *line, const struct buffer *text)
{
    const struct line_span span = line_selection(line);
    if (span.start == span.end && text->size == 0) {
        return;
    }
    if (!line->typing) {
        keep(&line->replaced, line);
    }
    buffer_resize(&line->undone, 0);
    buffer_splice(&line->text, span.start, span.end - span.start, buffer_text(text), text->size);
    line_place(line, span.start + text->size, false);
}

/* In place of the selection, less any control characters. */
static enum line_outcome insert(struct line *line, const char *text)
{
    const struct line_span span = line_selection(line);
    const char *old = buffer_text(&line->text);
    const size_t kept_bytes = line->text.size - (span.end - span.start);
    size_t length =
        utf8_length(old, line->text.size) - utf8_length(old + span.start, span.end - span.start);
    struct buffer taken = {0};
    bool full = false;
    for (size_t at = 0, size = strlen(text); at < size && !full;) {
        const uint32_t character = utf8_next(text, size, &at);
        const size_t so_far = taken.size;
        if (!utf8_is_control(character)) {
            utf8_append(&taken, character);
            full = (line->longest != 0 && ++length > line->longest) ||
                   (line->most_bytes != 0 && kept_bytes + taken.size > line->most_bytes);
        }
        buffer_resize(&taken, full ? so_far : taken.size);
    }
    if (taken.size > 0) {
        replace_selection(line, &taken);
    }
    buffer_free(&taken);
    return full ? LINE_FULL : LINE_DONE;
}

static enum line_outcome type(struct line *line, uint32_t character)
{
    struct buffer text = {0};
    const size_t kept = line->replaced.size;
    const bool typing = line->typing;
    utf8_append(&text, character);
    const enum line_outcome outcome = insert(line, text.data);
    line->typing = typing || line->replaced.size != kept;
    buffer_free(&text);
    return outcome;
}

static void erase(struct line *line, bool forward, bool by_word)
{
    const bool selected = line->anchor != line->caret;
    line_place(line, selected ? line->caret : step(line, forward, by_word), true);
    replace_selection(line, &(struct buffer){0});
}

/* False if nothing is selected, which leaves the clipboard as it is. */
static bool copy(const struct line *line, const struct desktop *desktop)
{
    const struct line_span span = line_selection(line);
    if (span.start < span.end) {
        char *text = memory_copy(line->text.data + span.start, span.end - span.start);
        desktop->copy(text);
        free(text);
    }
    return span.start < span.end;
}

static enum line_outcome paste(struct line *line, const struct desktop *desktop)
{
    char *text = desktop->paste();
    if (text == NULL) {
        return LINE_PASTE_FAILED;
    }
    line->typing = false;
    const enum line_outcome outcome = text[0] != '\0' ? insert(line, text) : LINE_CLIPBOARD_EMPTY;
    free(text);
    return outcome;
}

static enum line_outcome press_with_control(struct line *line, struct stroke stroke,
                                            const struct desktop *desktop)
{
    if (stroke.key == 'a') {
        line_select_all(line);
    } else if (stroke.key == 'c') {
        copy(line, desktop);
    } else if (stroke.key == 'x' && copy(line, desktop)) {
        erase(line, false, false);
    } else if (stroke.key == 'z' && !stroke.shift) {
        bring_back(line, &line->replaced, &line->undone);
    } else if (stroke.key == 'z' || stroke.key == 'y') {
        bring_back(line, &line->undone, &line->replaced);
    }
    return stroke.key == 'v' ? paste(line, desktop) : LINE_DONE;
}

enum line_outcome line_press(struct line *line, struct stroke stroke, const struct desktop *desktop)
{
    if (stroke.key < STROKE_LEFT) {
        return stroke.control ? press_with_control(line, stroke, desktop) : type(line, stroke.key);
    }
    if (stroke.key == STROKE_LEFT || stroke.key == STROKE_RIGHT) {
        move(line, stroke, stroke.key == STROKE_RIGHT);
    } else if (stroke.key == STROKE_HOME || stroke.key == STROKE_END) {
        line_place(line, stroke.key == STROKE_END ? line->text.size : 0, stroke.shift);
    } else if (stroke.key == STROKE_BACKSPACE || stroke.key == STROKE_DELETE) {
        erase(line, stroke.key == STROKE_DELETE, stroke.control);
    }
    return LINE_DONE;
}
