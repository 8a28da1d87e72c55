#include "core/os/line_reader.h"

#include <string.h>

static enum process_result read_more(struct line_reader *reader, line_source *source,
                                     struct child_process *child, int64_t deadline)
{
    size_t size = sizeof reader->unread - reader->unread_size;
    if (size == 0) {
        return PROCESS_LINE_TOO_LONG;
    }
    const enum process_result result =
        source(child, reader->unread + reader->unread_size, &size, deadline);
    reader->unread_size += result == PROCESS_OK ? size : 0;
    return result;
}

enum process_result line_reader_next(struct line_reader *reader, line_source *source,
                                     struct child_process *child, int64_t deadline)
{
    enum process_result result = PROCESS_OK;
    const char *end = NULL;
    while (result == PROCESS_OK &&
           (end = memchr(reader->unread, '\n', reader->unread_size)) == NULL) {
        result = read_more(reader, source, child, deadline);
    }
    size_t size = end != NULL ? (size_t)(end - reader->unread) : reader->unread_size;
    const size_t taken = end != NULL ? size + 1 : 0;
    size -= size > 0 && reader->unread[size - 1] == '\r';
    if (size > PROCESS_MAX_LINE) {
        size = PROCESS_MAX_LINE;
        result = PROCESS_LINE_TOO_LONG;
    }
    for (size_t i = 0; i < size; i++) {
        reader->line[i] = (char)(reader->unread[i] != '\0' ? reader->unread[i] : '?');
    }
    reader->line[size] = '\0';
    reader->unread_size -= taken;
    memmove(reader->unread, reader->unread + taken, reader->unread_size);
    return result;
}
