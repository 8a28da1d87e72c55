/* A file that a command was asked to write. It is checked before the work begins, and again when it
 * is written. Without --force it replaces only an empty file or one of its own kind. Devices and
 * pipes are written through. Every error begins with the path. */
#ifndef CORE_OS_OUTPUT_H
#define CORE_OS_OUTPUT_H

#include "core/base/buffer.h"
#include "core/base/flags.h"

/* The fields of a `struct flag`, for the table of each command that has an output. */
#define OUTPUT_FORCE_FLAG "force", .kind = FLAG_SWITCH

struct output_kind {
    const char *name; /* To follow "is not", as "a replay" does. */
    size_t telling;   /* How many bytes from a file's start tell whether it is one. */
    bool (*recognise)(const void *bytes, size_t size); /* Gets those, or all of a shorter file. */
};

struct output_request {
    const char *path;
    const struct output_kind *kind;
    bool force;
    const struct buffer *spent; /* Optional: contents that may be replaced, whatever their kind. */
};

struct output;

/* NULL if the file cannot be written, or may not be replaced. It changes nothing on the disk. */
struct output *output_open(struct output_request request, struct error *error);

/* Accepts NULL. */
void output_close(struct output *output);

/* Writes the result. If the file may no longer be replaced, the result goes beside it under a free
 * name, and this fails with an error that gives the name. */
bool output_write(struct output *output, const void *bytes, size_t size, struct error *error);

/* Keeps the result so far of work that will end with output_write. It fails only if the bytes could
 * be saved under no name. A device or a pipe gets only the final result. */
bool output_update(struct output *output, const void *bytes, size_t size, struct error *error);

#endif
