/* Standard output and error, as both programs use them. */
#ifndef CORE_OS_CONSOLE_H
#define CORE_OS_CONSOLE_H

#include "core/base/common.h"

#include <stdio.h>

enum console_status { CONSOLE_DONE = 0, CONSOLE_FAILED = 1, CONSOLE_BAD_USAGE = 2 };

bool console_is_terminal(FILE *stream);

/* Writes the text and a newline to standard error. Control characters other than newlines become
 * '?', so that no file's name or contents can drive the terminal. */
void console_report(const char *text);

/* Call it before opening anything. A standard stream that came closed stays as good as closed, but
 * no file or socket can take its place and receive what is printed. */
void console_guard_streams(void);

/* Between these two, standard error goes nowhere: for libraries that chatter as they probe. */
struct console_mute {
    int saved;
};
struct console_mute console_mute_errors(void);
void console_unmute_errors(struct console_mute mute);

/* The exit status: `status`, or a reported failure if standard output could not be written. */
int console_finish(const char *program, enum console_status status);

#endif
