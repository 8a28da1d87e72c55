/* What went wrong, in words for the user. A function that bad input can defeat takes a
 * `struct error *` last, and fills it exactly when it returns false or NULL. */
#ifndef CORE_BASE_ERROR_H
#define CORE_BASE_ERROR_H

#include "core/base/common.h"

enum { ERROR_MESSAGE_SIZE = 1024 };

struct error {
    char message[ERROR_MESSAGE_SIZE];
};

/* It translates the format itself, so that is written with no _(). */
void error_format(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the message and yields false, for `return ERROR_FAIL(error, "...")`. It is a macro so that
 * the compiler and the analyser can see the false. */
#define ERROR_FAIL(error, ...) (error_format(error, __VA_ARGS__), false)

/* Turns the message into "context: message". */
void error_prefix(struct error *error, const char *context);

/* "path: failure: " and the cause in errno. It translates the failure, such as "cannot read". */
void error_from_errno(struct error *error, const char *path, const char *failure);

#define ERROR_FAIL_ERRNO(error, path, failure) (error_from_errno(error, path, failure), false)

/* The message without that context, if it begins with it. Points into the error. */
const char *error_cause(const struct error *error, const char *context);

/* A message with a capital and a full stop, to stand by itself on a screen. */
struct error error_sentence(const char *message);

#endif
