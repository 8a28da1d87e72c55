/* A page can start no program, so none of the rest is ever reached. */
#include "core/os/process.h"

#include <stdlib.h>

struct child_process *process_spawn(const char *path, const char *const *arguments,
                                    struct error *error)
{
    (void)arguments;
    error_format(error, "%s: cannot run: a browser runs no other programs", path);
    return NULL;
}

const char *process_script_fault(const char *path)
{
    (void)path;
    return NULL;
}

enum process_result process_write(struct child_process *child, const void *bytes, size_t size,
                                  int64_t time_limit)
{
    (void)child, (void)bytes, (void)size, (void)time_limit;
    abort();
}

enum process_result process_read_line(struct child_process *child, const char **line,
                                      int64_t time_limit)
{
    (void)child, (void)line, (void)time_limit;
    abort();
}

struct process_exit process_end(struct child_process *child, int64_t time_limit)
{
    (void)child, (void)time_limit;
    abort();
}
