#include "games/joust/cli/site/html.h"

#include "core/base/utf8.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

void html_text(struct buffer *out, const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        const uint32_t character = utf8_next(text, size, &at);
        if (character == '\r') {
            buffer_append(out, "\n", at == size || text[at] != '\n');
        } else if (character == '<' || character == '>' || character == '&' || character == '"') {
            buffer_printf(out, "&#%d;", (int)character);
        } else {
            const bool spaces = character == '\n' || character == '\t';
            utf8_append(out, utf8_is_control(character) && !spaces ? UTF8_REPLACEMENT : character);
        }
    }
}

static bool skip(const char **format, const char *conversion)
{
    const bool found = strncmp(*format, conversion, strlen(conversion)) == 0;
    *format += found ? strlen(conversion) : 0;
    return found;
}

void html(struct buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    while (*format != '\0') {
        if (skip(&format, "%s")) {
            const char *text = va_arg(arguments, const char *);
            html_text(out, text, strlen(text));
        } else if (skip(&format, "%d")) {
            buffer_printf(out, "%d", va_arg(arguments, int));
        } else if (skip(&format, "%zu")) {
            buffer_printf(out, "%zu", va_arg(arguments, size_t));
        } else if (skip(&format, "%.*f")) {
            const int decimals = va_arg(arguments, int);
            buffer_printf(out, "%.*f", decimals, va_arg(arguments, double));
        } else if (skip(&format, "%%")) {
            buffer_append(out, "%", 1);
        } else {
            assert(*format != '%');
            buffer_append(out, format++, 1);
        }
    }
    va_end(arguments);
}
