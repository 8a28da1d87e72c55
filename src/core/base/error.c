#include "core/base/error.h"

#include "core/base/translate.h"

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
