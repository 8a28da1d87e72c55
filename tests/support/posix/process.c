#include "support/process.h"

#include "core/base/memory.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, CANNOT_RUN = 127, KILLED = 128 };

static _Noreturn void become(const char *const *arguments, const char *const *environment)
{
    for (; environment != NULL && *environment != NULL; environment++) {
        if (strchr(*environment, '=') != NULL) {
            putenv(memory_string(*environment));
        } else {
            unsetenv(*environment);
        }
    }
    static const char *const emulator[] = {EMULATOR NULL};
    const bool ours = strncmp(arguments[0], BUILD_FOLDER, strlen(BUILD_FOLDER)) == 0;
    char *copies[MAX_ARGUMENTS + 1];
    size_t count = 0;
    for (const char *const *word = emulator; ours && *word != NULL; word++) {
        copies[count++] = memory_string(*word);
    }
    do {
        copies[count++] = memory_string(*arguments++);
    } while (count < MAX_ARGUMENTS && *arguments != NULL);
    copies[count] = NULL;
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
