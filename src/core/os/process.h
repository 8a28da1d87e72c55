/* Another program, run with no shell, and spoken to through its standard input and output. Its
 * standard error is ours. Time limits are in nanoseconds. Use this module from one thread. */
#ifndef CORE_OS_PROCESS_H
#define CORE_OS_PROCESS_H

#include "core/base/error.h"

enum { PROCESS_MAX_LINE = 255, PROCESS_MAX_RUNNING = 8, PROCESS_MAX_ARGUMENTS = 8 };

enum process_result {
    PROCESS_OK,
    PROCESS_TIMED_OUT, /* It runs, but has not read or answered. */
    PROCESS_GONE,      /* It has ended, or closed its end of the pipe. */
    PROCESS_LINE_TOO_LONG,
};

/* How a process ended. */
struct process_exit {
    enum { PROCESS_EXITED, PROCESS_CRASHED, PROCESS_STOPPED_BY_US } kind;
    int code; /* The exit status, or the number of the signal. */
};

struct child_process;

/* `path` is not looked for in PATH. `arguments` follow the program's name, and end with NULL. The
 * error begins with the path. Release the result with process_end. */
struct child_process *process_spawn(const char *path, const char *const *arguments,
                                    struct error *error);

/* Why a program that would not start, or that failed at once, may have done so: a fault in the way
 * that a script was saved. NULL if none is seen. */
const char *process_script_fault(const char *path);

enum process_result process_write(struct child_process *child, const void *bytes, size_t size,
                                  int64_t time_limit);

/* The next line, without its LF or CRLF, and with a '?' for each NUL. It is valid until the next
 * read. Any other result than PROCESS_OK gives as much of a line as has come. */
enum process_result process_read_line(struct child_process *child, const char **line,
                                      int64_t time_limit);

/* Closes its input and gives it that long to leave. Then ends it and whatever it started, and frees
 * it. Ctrl+C, or a request to end this program, ends them too. */
struct process_exit process_end(struct child_process *child, int64_t time_limit);

#endif
