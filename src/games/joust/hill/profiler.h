/* Steps through every charge that one warrior plays on a hill, as the work of a job, and counts
 * what it does. The warrior is always on the left, so cells count from its own flag. */
#ifndef GAMES_JOUST_HILL_PROFILER_H
#define GAMES_JOUST_HILL_PROFILER_H

#include "core/job/job.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/hill/hill.h"

enum {
    PROFILE_MAX_LENGTHS = 33, /* How many lengths of tape any rules allow. */
    PROFILE_TIME_UNIT = 1000000,
    /* Charges are counted by their cycles on a logarithmic scale, from this many up. */
    PROFILE_SHORTEST_CYCLES = 10,
    PROFILE_BUCKETS_A_DECADE = 4,
    PROFILE_BUCKETS = 19,
};

/* Sums over all the charges on one length of tape. */
struct profile_cell {
    uint64_t time; /* Each charge shares out PROFILE_TIME_UNIT, so that long ones count no more. */
    uint64_t pluses;
    uint64_t minuses;
};

/* Bytes of the text, from an instruction that never ran to the last of those that follow it. */
struct profile_stretch {
    size_t start;
    size_t end;
};

struct profile_counts {
    /* The first index is the tape's length, less the shortest that the rules allow. */
    uint32_t charges[PROFILE_MAX_LENGTHS];
    struct profile_cell cells[PROFILE_MAX_LENGTHS][JOUST_MAX_LENGTH];
    uint32_t durations[PROFILE_BUCKETS][JOUST_NEITHER + 1]; /* By winner. */
    uint32_t losses[STEPPER_FLAG_FELL + 1];                 /* The charges lost, by cause. */
};

struct profile {
    struct profile_counts counts;
    size_t instructions; /* As written. */
    size_t dead_instructions;
    struct profile_stretch *dead;
    size_t dead_count;
};

/* A cell's figures for the average charge, and how a heat map shows them. */
struct profile_reading {
    double time; /* From 0 to 1. */
    double pluses;
    double minuses;
    int time_heat; /* These two are from 0 to 100, on logarithmic scales. */
    int write_heat;
    int lean; /* From -100 if it only subtracts, to 100 if it only adds. */
};

/* The row is the first index of the counts, and must have charges. */
struct profile_reading profile_read(const struct profile_counts *counts, int row, int cell);

struct profiler;

/* It borrows the hill. Release it with profiler_free. */
struct profiler *profiler_new(const struct hill *hill, size_t warrior);
void profiler_free(struct profiler *profiler);

/* A job_step, whose context is the profiler. The job's progress counts charges. */
bool profiler_step(struct job *job, void *context);

/* Once the work has finished. */
const struct profile *profiler_result(const struct profiler *profiler);

#endif
