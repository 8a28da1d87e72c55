#include "core/job/job.h"
#include "core/os/clock.h"
#include "support/testing.h"

#include <stdatomic.h>

enum { PARTS = 50, SLICES = 3, WORKERS = 4 };

/* Each round shares out parts of several slices, and the next step checks that all have ended. The
 * plain fields would be data races if the job did not keep its promises. */
struct work {
    int rounds; /* Negative for no end. */
    int round;
    int slices[PARTS];
    size_t holding[WORKERS]; /* One more than the part that each worker is in. */
    atomic_int faults;
    atomic_int calls;
};

static bool part(struct job *job, void *context, size_t index, int worker)
{
    struct work *work = context;
    work->calls++;
    const bool resumed = work->slices[index] % SLICES != 0;
    work->faults +=
        worker >= job_workers(job) || work->holding[worker] != (resumed ? index + 1 : 0);
    const bool ended = ++work->slices[index] % SLICES == 0;
    work->holding[worker] = ended ? 0 : index + 1;
    job_advance(job, ended);
    return ended;
}

static bool step(struct job *job, void *context)
{
    struct work *work = context;
    work->calls++;
    for (size_t i = 0; i < PARTS; i++) {
        work->faults += work->slices[i] != work->round * SLICES;
    }
    if (work->round == work->rounds) {
        return true;
    }
    if (work->round++ == 0) {
        job_expect(job, (size_t)int_max(work->rounds, 0) * PARTS);
    }
    job_share(job, part, work, PARTS);
    return false;
}

static void assert_whole(const struct work *work)
{
    assert_int_equal(work->faults, 0);
    assert_int_equal(work->calls, work->rounds * (PARTS * SLICES + 1) + 1);
}

TEST(every_slice_runs_once_and_steps_run_alone)
{
    for (int workers = 1; workers <= WORKERS; workers++) {
        struct work spawned = {.rounds = 40};
        struct job *job = job_spawn(step, &spawned, workers);
        assert_true(job_join(job));
        assert_true(job_is_done(job));
        assert_int_equal(job_progress(job).done, 40 * PARTS);
        assert_int_equal(job_progress(job).total, 40 * PARTS);
        job_free(job);
        assert_whole(&spawned);

        struct work direct = {.rounds = 40};
        job_run(step, &direct, workers);
        assert_whole(&direct);
    }
}

TEST(a_stopped_job_starts_no_more_slices)
{
    for (int i = 0; i < 50; i++) {
        struct work work = {.rounds = -1};
        struct job *job = job_spawn(step, &work, WORKERS);
        assert_false(job_join_within(job, i * CLOCK_MILLISECOND / 50));
        job_stop(job);
        const int calls = work.calls;
        assert_false(job_join(job));
        assert_in_range(work.calls, calls, calls + WORKERS);
        assert_int_equal(work.faults, 0);
        job_free(job);
    }
    job_free(NULL);
}

static bool meet(struct job *job, void *context, size_t index, int worker)
{
    (void)job;
    (void)worker;
    atomic_bool *arrived = context;
    arrived[index] = true;
    return arrived[1 - index];
}

static bool share_meeting(struct job *job, void *context)
{
    const atomic_bool *arrived = context;
    if (arrived[0]) {
        return true;
    }
    job_share(job, meet, context, 2);
    return false;
}

TEST(parts_run_side_by_side)
{
    atomic_bool arrived[2] = {false, false};
    struct job *job = job_spawn(share_meeting, arrived, 2);
    assert_true(job_join_within(job, 60 * CLOCK_SECOND));
    job_free(job);
}

TEST(with_no_threads_jobs_take_turns_in_the_pump)
{
    job_use_threads(false);
    struct work short_work = {.rounds = 2};
    struct work endless = {.rounds = -1};
    struct job *first = job_spawn(step, &short_work, WORKERS);
    struct job *second = job_spawn(step, &endless, WORKERS);
    assert_int_equal(short_work.calls + endless.calls, 0);
    while (!job_is_done(first)) {
        const int calls = short_work.calls + endless.calls;
        assert_true(job_pump(0));
        assert_int_equal(short_work.calls + endless.calls, calls + 1);
    }
    assert_whole(&short_work);
    assert_int_equal(endless.calls, short_work.calls - 1);
    job_free(second);
    assert_false(job_pump(CLOCK_SECOND));
    job_free(first);

    struct work joined = {.rounds = 2};
    first = job_spawn(step, &joined, WORKERS);
    assert_true(job_join(first));
    job_free(first);
    assert_whole(&joined);
    job_use_threads(true);
}

struct gate {
    atomic_bool reached;
    atomic_bool open;
    int releases;
};

static bool wait_at_gate(struct job *job, void *context)
{
    (void)job;
    struct gate *gate = context;
    gate->reached = true;
    while (!gate->open) {
        clock_sleep(CLOCK_MILLISECOND);
    }
    return false;
}

static void release_gate(void *context)
{
    ((struct gate *)context)->releases++;
}

TEST(an_abandoned_job_is_not_waited_for_and_is_released_when_its_slice_ends)
{
    struct gate gate = {0};
    struct job *job = job_spawn(wait_at_gate, &gate, 1);
    while (!gate.reached) {
        job_join_within(job, CLOCK_MILLISECOND);
    }
    job_abandon(job, release_gate);
    job_pump(0);
    assert_int_equal(gate.releases, 0);
    gate.open = true;
    while (gate.releases == 0) {
        clock_sleep(CLOCK_MILLISECOND);
        job_pump(0);
    }
    job_pump(0);
    assert_int_equal(gate.releases, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slice_runs_once_and_steps_run_alone),
        cmocka_unit_test(a_stopped_job_starts_no_more_slices),
        cmocka_unit_test(parts_run_side_by_side),
        cmocka_unit_test(with_no_threads_jobs_take_turns_in_the_pump),
        cmocka_unit_test(an_abandoned_job_is_not_waited_for_and_is_released_when_its_slice_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
