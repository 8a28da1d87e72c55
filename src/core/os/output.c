#include "core/os/output.h"

#include "core/base/memory.h"
#include "core/os/file_system.h"
#include "core/os/path.h"

#include <stdlib.h>
#include <string.h>

struct output {
    const struct output_kind *kind;
    bool force;
    char *given; /* The path as the user wrote it. */
    char
        *target; /* Where that led at first: /dev/stdout loses its way once its file is replaced. */
    struct buffer spent;
    char *refuge;        /* NULL, or where the result goes instead. */
    struct error reason; /* Why it goes there. */
};

static bool is_spent(const struct output *output, const char *path, uint64_t size)
{
    struct buffer contents = {0};
    struct error ignored;
    const bool spent =
        size == output->spent.size && file_read(path, output->spent.size, &contents, &ignored) &&
        contents.size == size && memcmp(contents.data, output->spent.data, contents.size) == 0;
    buffer_free(&contents);
    return spent;
}

static bool is_of_kind(const struct output_kind *kind, const char *path, uint64_t size)
{
    struct buffer start = {0};
    buffer_resize(&start, size < kind->telling ? (size_t)size : kind->telling);
    const bool is_one =
        file_read_start(path, start.data, start.size) && kind->recognise(start.data, start.size);
    buffer_free(&start);
    return is_one;
}

static bool may_replace(const struct output *output, const char *path, struct error *error)
{
    const struct file_info old = file_inspect(path);
    if (output->force || old.kind != FILE_REGULAR || old.size == 0 ||
        is_spent(output, path, old.size) || is_of_kind(output->kind, path, old.size)) {
        return true;
    }
    error_format(error, "is not %s, so it is left alone (--force replaces it)", output->kind->name);
    error_prefix(error, path);
    return false;
}

struct output *output_open(struct output_request request, struct error *error)
{
    struct output *output = memory_new(1, sizeof *output);
    output->kind = request.kind;
    output->force = request.force;
    output->given = memory_string(request.path);
    output->target = file_system_follow_links(request.path);
    if (request.spent != NULL) {
        buffer_append(&output->spent, request.spent->data, request.spent->size);
    }
    if (!file_check_write(request.path, error) || !may_replace(output, request.path, error)) {
        output_close(output);
        return NULL;
    }
    return output;
}

void output_close(struct output *output)
{
    if (output != NULL) {
        free(output->given);
        free(output->target);
        free(output->refuge);
        buffer_free(&output->spent);
        free(output);
    }
}

/* "mine-2.bf" for "mine.bf", or the first after it that is free. */
static char *free_path_beside(const char *path)
{
    const char *extension = path_extension(path);
    for (unsigned number = 2;; number++) {
        char *other = memory_printf("%.*s-%u%s", (int)(extension - path), path, number, extension);
        if (file_inspect(other).kind == FILE_MISSING) {
            return other;
        }
        free(other);
    }
}

static bool replace(const struct output *output, const char *path, const void *bytes, size_t size,
                    struct error *error)
{
    return may_replace(output, path, error) && file_write(path, bytes, size, error);
}

static bool is_stream(const struct output *output)
{
    return file_inspect(output->target).kind == FILE_OTHER;
}

/* Whether the bytes were saved under any name. */
static bool save(struct output *output, const void *bytes, size_t size, struct error *error)
{
    struct error cause;
    if (output->refuge != NULL) {
        if (replace(output, output->refuge, bytes, size, &cause)) {
            return true;
        }
    } else if (replace(output, output->target, bytes, size, &cause)) {
        return true;
    } else {
        error_format(&output->reason, "%s", error_cause(&cause, output->target));
        error_prefix(&output->reason, output->given);
    }
    *error = output->reason;
    if (is_stream(output)) {
        return false;
    }
    free(output->refuge);
    output->refuge = free_path_beside(output->target);
    return file_write(output->refuge, bytes, size, &cause);
}

bool output_write(struct output *output, const void *bytes, size_t size, struct error *error)
{
    return save(output, bytes, size, error) &&
           (output->refuge == NULL ||
            ERROR_FAIL(error, "%s; the result is in %s", output->reason.message, output->refuge));
}

bool output_update(struct output *output, const void *bytes, size_t size, struct error *error)
{
    if (is_stream(output)) {
        return true;
    }
    const bool saved = save(output, bytes, size, error);
    if (saved) {
        buffer_splice(&output->spent, 0, output->spent.size, bytes, size);
    }
    return saved;
}
