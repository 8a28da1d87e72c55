#include "core/os/console.h"

#include <fcntl.h>
#include <unistd.h>

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

void console_guard_streams(void)
{
    /* Each open takes the lowest free descriptor. Writing to these fails. */
    int descriptor = 0;
    while ((descriptor = open("/dev/null", O_RDONLY)) >= 0 && descriptor <= STDERR_FILENO) {
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
}

struct console_mute console_mute_errors(void)
{
    const struct console_mute mute = {fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)};
    const int nowhere = mute.saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return mute;
}

void console_unmute_errors(struct console_mute mute)
{
    if (mute.saved >= 0) {
        dup2(mute.saved, STDERR_FILENO);
        close(mute.saved);
    }
}
