/* The built bfjoust, run from a shell in a folder of warriors as a user would run it. */
#ifndef TESTS_GAMES_JOUST_CLI_PROMPT_H
#define TESTS_GAMES_JOUST_CLI_PROMPT_H

#include "support/process.h"

/* For cmocka. The state is the folder's scratch. */
int enter_folder(void **state);
int leave_folder(void **state);

/* Runs a line of shell, which must end with that status. */
struct process run(const char *line, int status);

/* The same, and it must print just these; or print them among other things. */
void expect(const char *line, int status, const char *out, const char *err);
void expect_parts(const char *line, int status, const char *out, const char *err);

#endif
