/* Cuts what a child process prints into lines, for each system's form of process.h. */
#ifndef CORE_OS_LINE_READER_H
#define CORE_OS_LINE_READER_H

#include "core/os/process.h"

/* A zeroed one is ready. */
struct line_reader {
    char unread[PROCESS_MAX_LINE + sizeof "\r\n" - 1];
    size_t unread_size;
    char line[PROCESS_MAX_LINE + 1];
};

/* Reads at most `size` bytes, and sets it to how many came. */
typedef enum process_result line_source(struct child_process *child, char *bytes, size_t *size,
                                        int64_t deadline);

/* As process_read_line, into the reader's `line`. */
enum process_result line_reader_next(struct line_reader *reader, line_source *source,
                                     struct child_process *child, int64_t deadline);

#endif
