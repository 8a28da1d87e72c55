/* The pieces of an INI line: blanks, and values, which are quoted when they have to be.
 *
 * A bare value ends at a ';', or at a '#' that follows a blank. In double quotes those are text,
 * and \" \\ and \xNN stand for a quote, a backslash and any byte. Single and curly quotes are
 * accepted too, with no escapes. */
#ifndef CORE_BASE_INI_VALUE_H
#define CORE_BASE_INI_VALUE_H

#include "core/base/buffer.h"

/* The bytes from `start` up to `end`. */
struct ini_span {
    const char *start;
    const char *end;
};

/* Without the blanks at its ends, which include Unicode's spaces. */
struct ini_span ini_value_trim(struct ini_span span);

/* Appends the value that begins the rest of a line, as UTF-8. Returns its place, with any quotes.
 */
struct ini_span ini_value_read(struct ini_span rest, struct buffer *out);

/* Appends the value in a form that reads back as itself. */
void ini_value_write(const char *value, struct buffer *out);

#endif
