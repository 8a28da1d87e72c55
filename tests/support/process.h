/* Runs a built program as a user would, and collects what it prints. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include "core/base/buffer.h"

#include <stdio.h>
#include <sys/types.h>

struct process {
    pid_t id;
    FILE *captures[2];
    /* Once it has ended: */
    int status; /* The exit status, or 128 plus the signal that killed it. */
    struct buffer out;
    struct buffer err;
};

/* Both lists end with NULL. In `environment`, which may itself be NULL, "NAME=value" sets a
 * variable and a bare "NAME" removes it. */
struct process process_start(const char *const *arguments, const char *const *environment);
void process_wait(struct process *process);
void process_free(struct process *process);

/* The part of process_wait that differs between systems. */
int process_wait_for_status(const struct process *process);

/* Starts and waits. */
struct process process_run(const char *const *arguments, const char *const *environment);

#define PROCESS_RUN(...) process_run((const char *const[]){__VA_ARGS__, NULL}, NULL)

#endif
