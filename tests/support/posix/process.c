#include "support/process.h"

#include "core/base/memory.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, CANNOT_RUN = 127, KILLED = 128 };

/* Under qemu, each built program is started through a script of the same name. */
static char *runnable(const char *argument)
{
    const bool built = strncmp(argument, BUILT_PROGRAMS, strlen(BUILT_PROGRAMS)) == 0;
    return built ? memory_printf("%s%s", RUNNABLE_PROGRAMS, argument + strlen(BUILT_PROGRAMS))
                 : memory_string(argument);
}

static _Noreturn void become(const char *const *arguments, const char *const *environment)
{
    for (; environment != NULL && *environment != NULL; environment++) {
        if (strchr(*environment, '=') != NULL) {
            putenv(memory_string(*environment));
        } else {
            unsetenv(*environment);
        }
    }
    char *copies[MAX_ARGUMENTS + 1] = {runnable(arguments[0])};
    for (size_t i = 1; i < MAX_ARGUMENTS && arguments[i] != NULL; i++) {
        copies[i] = runnable(arguments[i]);
    }
    execvp(copies[0], copies);
    _exit(CANNOT_RUN);
}

struct process process_start(const char *const *arguments, const char *const *environment)
{
    struct process process = {.captures = {tmpfile(), tmpfile()}};
    assert_true(process.captures[0] != NULL && process.captures[1] != NULL);
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0) {
        dup2(fileno(process.captures[0]), STDOUT_FILENO);
        dup2(fileno(process.captures[1]), STDERR_FILENO);
        become(arguments, environment);
    }
    return process;
}

int process_wait_for_status(const struct process *process)
{
    int status = 0;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status);
}
