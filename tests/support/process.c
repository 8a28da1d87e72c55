/* The part of process.h that is the same on every system. */
#include "support/process.h"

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
    process->status = process_wait_for_status(process);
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
