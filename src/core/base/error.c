#include "core/base/error.h"

#include "core/base/buffer.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_format(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, translate(format), arguments);
    va_end(arguments);
}

void error_prefix(struct error *error, const char *context)
{
    /* A very long context is cut, so that it cannot crowd out the cause. */
    const struct error cause = *error;
    snprintf(error->message, sizeof error->message, "%.*s: %s", ERROR_MESSAGE_SIZE / 2, context,
             cause.message);
}

const char *error_cause(const struct error *error, const char *context)
{
    const size_t size = strlen(context);
    const bool prefixed =
        strncmp(error->message, context, size) == 0 && strncmp(error->message + size, ": ", 2) == 0;
    return prefixed ? error->message + size + 2 : error->message;
}

void error_from_errno(struct error *error, const char *path, const char *failure)
{
    snprintf(error->message, sizeof error->message, "%s", strerror(errno));
    error_prefix(error, translate(failure));
    error_prefix(error, path);
}

struct error error_sentence(const char *message)
{
    const size_t size = strlen(message);
    struct buffer text = {0};
    size_t at = 0;
    if (size > 0) {
        utf8_append(&text, utf8_capital(utf8_next(message, size, &at)));
    }
    buffer_append(&text, message + at, size - at);
    struct error sentence;
    /* Translators: ends a sentence. */
    error_format(&sentence, "%s.", text.data);
    buffer_free(&text);
    return sentence;
}
