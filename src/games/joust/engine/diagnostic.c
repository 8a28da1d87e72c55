#include "games/joust/engine/diagnostic.h"

#include <string.h>

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* Lines end with LF, CRLF or a lone CR. */
static int line_number(const char *text, size_t line_start)
{
    int line = 1;
    for (size_t at = 0; at < line_start; at++) {
        line += text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n');
    }
    return line;
}

/* A tab becomes one space, so that the caret lines up whatever the tab stops are. */
static void append_shown(struct buffer *out, const char *text, size_t from, size_t to)
{
    while (from < to) {
        const uint32_t character = utf8_next(text, to, &from);
        const uint32_t stand_in = character == '\t' ? ' ' : '?';
        utf8_append(out, utf8_is_control(character) ? stand_in : character);
    }
}

static void take_excerpt(struct diagnostic *diagnostic, const char *text, size_t size,
                         size_t line_start)
{
    size_t from = diagnostic->offset;
    size_t to = diagnostic->offset;
    int shown = 0;
    for (; shown < DIAGNOSTIC_REACH && from > line_start; shown++) {
        from = utf8_previous(text, from);
    }
    for (; shown <= 2 * DIAGNOSTIC_REACH && to < size && !is_line_end(text[to]); shown++) {
        utf8_next(text, size, &to);
    }
    for (; shown <= 2 * DIAGNOSTIC_REACH && from > line_start; shown++) {
        from = utf8_previous(text, from);
    }

    struct buffer excerpt = {0};
    buffer_printf(&excerpt, "%s", from > line_start ? "..." : "");
    append_shown(&excerpt, text, from, diagnostic->offset);
    diagnostic->caret = excerpt.size;
    append_shown(&excerpt, text, diagnostic->offset, to);
    buffer_printf(&excerpt, "%s", to < size && !is_line_end(text[to]) ? "..." : "");
    utf8_copy(diagnostic->excerpt, sizeof diagnostic->excerpt, excerpt.data);
    buffer_free(&excerpt);
}

struct diagnostic diagnostic_at(enum diagnostic_kind kind, const char *text, size_t size,
                                size_t offset, const char *message)
{
    size_t line_start = offset;
    while (line_start > 0 && !is_line_end(text[line_start - 1])) {
        line_start--;
    }
    struct diagnostic diagnostic = diagnostic_of_file(message);
    diagnostic.kind = kind;
    diagnostic.offset = offset;
    diagnostic.line = line_number(text, line_start);
    diagnostic.column = 1 + (int)utf8_length(text + line_start, offset - line_start);
    take_excerpt(&diagnostic, text, size, line_start);
    return diagnostic;
}

struct diagnostic diagnostic_of_file(const char *message)
{
    struct diagnostic diagnostic = {.kind = DIAGNOSTIC_ERROR};
    utf8_copy(diagnostic.message, sizeof diagnostic.message, message);
    return diagnostic;
}

void diagnostic_summary(struct buffer *out, const struct diagnostic *diagnostic)
{
    if (diagnostic->line > 0) {
        buffer_printf(out, "%d:%d: ", diagnostic->line, diagnostic->column);
    }
    buffer_printf(out, diagnostic->kind == DIAGNOSTIC_ERROR ? "%s" : _("warning: %s"),
                  diagnostic->message);
}

void diagnostic_format(struct buffer *out, const char *file, const struct diagnostic *diagnostic)
{
    utf8_append_printable(out, file, strlen(file));
    buffer_printf(out, "%s", diagnostic->line > 0 ? ":" : ": ");
    diagnostic_summary(out, diagnostic);
    if (diagnostic->line > 0) {
        int indent = 0;
        for (size_t at = 0; at < diagnostic->caret;) {
            indent += utf8_width(utf8_next(diagnostic->excerpt, diagnostic->caret, &at));
        }
        buffer_printf(out, "\n%s\n%*s^", diagnostic->excerpt, indent, "");
    }
}
