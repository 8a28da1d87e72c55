#include "core/os/console.h"

#include "core/base/utf8.h"

#include <errno.h>
#include <string.h>

void console_report(const char *text)
{
    struct buffer safe = {0};
    do {
        const size_t length = strcspn(text, "\n");
        utf8_append_printable(&safe, text, length);
        buffer_append(&safe, "\n", 1);
        text += length + (text[length] == '\n');
    } while (*text != '\0');
    fputs(safe.data, stderr);
    buffer_free(&safe);
}

int console_finish(const char *program, enum console_status status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output: %s\n", program, strerror(errno));
        return CONSOLE_FAILED;
    }
    return (int)status;
}
