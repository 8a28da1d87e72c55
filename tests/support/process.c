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
    char *copies[MAX_ARGUMENTS + 1] = {memory_string(arguments[0])};
    for (size_t i = 1; i < MAX_ARGUMENTS && arguments[i] != NULL; i++) {
        copies[i] = memory_string(arguments[i]);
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

static void collect(FILE *capture, struct buffer *text)
{
    char chunk[BUFSIZ];
    size_t size = 0;
    rewind(capture);
    do {
        size = fread(chunk, 1, sizeof chunk, capture);
        buffer_append(text, chunk, size);
    } while (size > 0);
    fclose(capture);
}

void process_wait(struct process *process)
{
    int status = 0;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status);
    collect(process->captures[0], &process->out);
    collect(process->captures[1], &process->err);
}

void process_free(struct process *process)
{
    buffer_free(&process->out);
    buffer_free(&process->err);
}

struct process process_run(const char *const *arguments, const char *const *environment)
{
    struct process process = process_start(arguments, environment);
    process_wait(&process);
    return process;
}
