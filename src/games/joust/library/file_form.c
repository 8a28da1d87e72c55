#include "games/joust/library/file_form.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The text's lines are matched with the original's, in order, for their ends. Each search goes at
 * most this far ahead. */
enum { LOOKAHEAD = 256 };

struct line {
    uint32_t start; /* In the decoded original. */
    uint32_t size;  /* Without its end. */
};

struct form {
    struct buffer decoded;
    struct line *lines; /* Those that have an end. */
    size_t line_count;
    size_t next_line;
};

static void list_lines(struct form *form)
{
    const char *text = form->decoded.data;
    size_t capacity = 0;
    size_t start = 0;
    for (size_t at = 0; at < form->decoded.size; at++) {
        if (text[at] == '\n' || text[at] == '\r') {
            const struct line line = {(uint32_t)start, (uint32_t)(at - start)};
            form->lines = memory_grow(form->lines, &capacity, form->line_count + 1, sizeof line);
            form->lines[form->line_count++] = line;
            at += text[at] == '\r' && text[at + 1] == '\n';
            start = at + 1;
        }
    }
}

/* The end that this line had, or else that of the line in whose place it stands. */
static const char *line_end(struct form *form, const char *text, size_t size)
{
    if (form->line_count == 0) {
        return "\n";
    }
    size_t found = form->next_line < form->line_count ? form->next_line : form->line_count - 1;
    const size_t reach = form->next_line + (size > 0 ? LOOKAHEAD : 1);
    for (size_t i = form->next_line; i < reach && i < form->line_count; i++) {
        const struct line *line = &form->lines[i];
        if (line->size == size && memcmp(form->decoded.data + line->start, text, size) == 0) {
            found = i;
            form->next_line = i + 1;
            break;
        }
    }
    const char *end = form->decoded.data + form->lines[found].start + form->lines[found].size;
    if (end[0] == '\n') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

struct buffer file_form_encode(const struct buffer *original, const struct buffer *text)
{
    struct form form = {0};
    encoding_decode(&form.decoded, original->data, original->size);
    list_lines(&form);

    struct buffer ended = {0};
    bool after_cr = false;
    for (size_t at = 0; at < text->size;) {
        const char *line = text->data + at;
        const char *newline = memchr(line, '\n', text->size - at);
        const size_t size = newline != NULL ? (size_t)(newline - line) : text->size - at;
        buffer_append(&ended, line, size);
        if (newline != NULL) {
            const char *end = line_end(&form, line, size);
            /* An empty line's LF must not join the CR before it into one line end. */
            end = size == 0 && after_cr && end[0] == '\n' ? "\r" : end;
            after_cr = strcmp(end, "\r") == 0;
            buffer_append(&ended, end, strlen(end));
        }
        at += size + 1;
    }
    struct buffer out = {0};
    encoding_encode(&out, original, buffer_text(&ended), ended.size);
    buffer_free(&ended);
    buffer_free(&form.decoded);
    free(form.lines);
    return out;
}
