#include "games/joust/hill/profiler.h"

#include "core/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* What one thread has counted. */
struct worker {
    struct stepper stepper;
    struct profile_counts counts;
    bool *ran; /* For each byte of the text, and one more for its end. */
};

struct profiler {
    const struct hill *hill;
    size_t index;
    const struct warrior *warrior;
    struct worker *workers;
    int worker_count;
    struct profile profile;
};

struct profile_reading profile_read(const struct profile_counts *counts, int row, int cell)
{
    /* Time's scale goes down from all of it, and that of writes up from one in ten charges. */
    enum { DECADES = 3, FAINTEST_WRITE = 20 };
    const struct profile_cell *sums = &counts->cells[row][cell];
    const double charges = counts->charges[row];
    struct profile_reading reading = {.time = (double)sums->time / PROFILE_TIME_UNIT / charges,
                                      .pluses = (double)sums->pluses / charges,
                                      .minuses = (double)sums->minuses / charges};
    const double writes = reading.pluses + reading.minuses;
    if (reading.time > 0) {
        reading.time_heat = int_clamp((int)(100 + 100 * log10(reading.time) / DECADES), 0, 100);
    }
    if (writes > 0) {
        reading.write_heat =
            int_clamp((int)(100 * log10(10 * writes) / DECADES), FAINTEST_WRITE, 100);
        reading.lean = (int)(100 * (reading.pluses - reading.minuses) / writes);
    }
    return reading;
}

struct profiler *profiler_new(const struct hill *hill, size_t warrior)
{
    struct profiler *profiler = memory_new(1, sizeof *profiler);
    profiler->hill = hill;
    profiler->index = warrior;
    profiler->warrior = hill->warriors[warrior];
    return profiler;
}

void profiler_free(struct profiler *profiler)
{
    for (int i = 0; i < profiler->worker_count; i++) {
        free(profiler->workers[i].ran);
    }
    free(profiler->workers);
    free(profiler->profile.dead);
    free(profiler);
}

static int bucket_of(uint32_t cycles)
{
    const double decades = log10((double)cycles / PROFILE_SHORTEST_CYCLES);
    return int_clamp((int)floor(decades * PROFILE_BUCKETS_A_DECADE), 0, PROFILE_BUCKETS - 1);
}

static void count_charge(struct worker *worker)
{
    struct stepper *stepper = &worker->stepper;
    const struct stepper_side *side = &stepper->sides[JOUST_LEFT];
    const int row = stepper->charge.length - stepper->rules->min_length;
    struct profile_cell *cells = worker->counts.cells[row];
    uint32_t stays[JOUST_MAX_LENGTH] = {0};
    while (!stepper->over) {
        const int cell = side->pointer;
        worker->ran[stepper_offset(stepper, JOUST_LEFT)] = true;
        stepper_step(stepper);
        stays[cell]++;
        cells[cell].pluses += side->last_op == '+';
        cells[cell].minuses += side->last_op == '-';
    }
    for (int cell = 0; cell < stepper->charge.length; cell++) {
        cells[cell].time += (uint64_t)stays[cell] * PROFILE_TIME_UNIT / stepper->cycle;
    }
    worker->counts.charges[row]++;
    worker->counts.durations[bucket_of(stepper->cycle)][stepper->winner]++;
    worker->counts.losses[side->loss] += stepper->winner == JOUST_RIGHT;
}

static bool play_charge(struct job *job, void *context, size_t index, int worker_index)
{
    const struct profiler *profiler = context;
    const struct hill *hill = profiler->hill;
    struct worker *worker = &profiler->workers[worker_index];
    size_t opponent = index / (size_t)hill->plan.count;
    opponent += opponent >= profiler->index;
    stepper_start(&worker->stepper, profiler->warrior, hill->warriors[opponent],
                  hill->plan.charges[index % (size_t)hill->plan.count]);
    count_charge(worker);
    job_advance(job, 1);
    return true;
}

static void add_counts(struct profile_counts *sum, const struct profile_counts *part)
{
    for (int row = 0; row < PROFILE_MAX_LENGTHS; row++) {
        sum->charges[row] += part->charges[row];
        for (int cell = 0; cell < JOUST_MAX_LENGTH; cell++) {
            sum->cells[row][cell].time += part->cells[row][cell].time;
            sum->cells[row][cell].pluses += part->cells[row][cell].pluses;
            sum->cells[row][cell].minuses += part->cells[row][cell].minuses;
        }
    }
    for (int bucket = 0; bucket < PROFILE_BUCKETS; bucket++) {
        for (enum joust_side winner = JOUST_LEFT; winner <= JOUST_NEITHER; winner++) {
            sum->durations[bucket][winner] += part->durations[bucket][winner];
        }
    }
    for (size_t cause = 0; cause < COUNT_OF(sum->losses); cause++) {
        sum->losses[cause] += part->losses[cause];
    }
}

static bool ever_ran(const struct profiler *profiler, size_t offset)
{
    bool ran = false;
    for (int i = 0; i < profiler->worker_count; i++) {
        ran = ran || profiler->workers[i].ran[offset];
    }
    return ran;
}

static void find_dead_code(struct profiler *profiler)
{
    struct profile *profile = &profiler->profile;
    size_t capacity = 0;
    bool in_stretch = false;
    for (size_t at = 0; at < warrior_text_size(profiler->warrior); at++) {
        if (warrior_role(profiler->warrior, at) != WARRIOR_INSTRUCTION) {
            continue;
        }
        const bool dead = !ever_ran(profiler, at);
        if (dead && !in_stretch) {
            profile->dead = memory_grow(profile->dead, &capacity, profile->dead_count + 1,
                                        sizeof *profile->dead);
            profile->dead[profile->dead_count++].start = at;
        }
        if (dead) {
            profile->dead[profile->dead_count - 1].end = at + 1;
        }
        profile->instructions++;
        profile->dead_instructions += dead;
        in_stretch = dead;
    }
}

bool profiler_step(struct job *job, void *context)
{
    struct profiler *profiler = context;
    if (profiler->workers != NULL) {
        for (int i = 0; i < profiler->worker_count; i++) {
            add_counts(&profiler->profile.counts, &profiler->workers[i].counts);
        }
        find_dead_code(profiler);
        return true;
    }
    profiler->worker_count = job_workers(job);
    profiler->workers = memory_new((size_t)profiler->worker_count, sizeof *profiler->workers);
    for (int i = 0; i < profiler->worker_count; i++) {
        profiler->workers[i].ran =
            memory_new(warrior_text_size(profiler->warrior) + 1, sizeof(bool));
    }
    const size_t charges = (profiler->hill->count - 1) * (size_t)profiler->hill->plan.count;
    job_expect(job, charges);
    job_share(job, play_charge, profiler, charges);
    return false;
}

const struct profile *profiler_result(const struct profiler *profiler)
{
    return &profiler->profile;
}
