#include "core/os/clock.h"
#include "games/joust/ui/hill/hill_job.h"
#include "support/scratch.h"
#include "support/testing.h"

static const struct joust_rules *classic(void)
{
    return joust_rules_get(JOUST_CLASSIC);
}

static const struct hill_report *await_report(struct hill_job *work)
{
    while (!hill_job_update(work)) {
        assert_null(hill_job_report(work));
        if (!job_pump(CLOCK_MILLISECOND)) {
            clock_sleep(CLOCK_MILLISECOND);
        }
    }
    return hill_job_report(work);
}

TEST(a_job_can_be_dropped_after_any_slice)
{
    job_use_threads(false);
    bool done = false;
    for (int slices = 0; !done; slices += 1 + slices / 4) {
        struct hill_job *work = hill_job_start((struct hill_request){classic(), .house = true});
        for (int i = 0; i < slices; i++) {
            job_pump(0);
        }
        done = hill_job_update(work);
        hill_job_cancel(work);
        assert_null(hill_job_report(work));
        hill_job_free(work);
    }
    job_use_threads(true);
}

TEST(a_folder_is_ranked_by_every_method_with_or_without_threads)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "falls.bf", "<");
    scratch_write(scratch, "sits.bf", ".");
    scratch_write(scratch, "wrong.bf", "[");
    for (int threads = 0; threads <= 1; threads++) {
        job_use_threads(threads);
        struct hill_job *work =
            hill_job_start((struct hill_request){classic(), .folder = scratch_path(scratch, "")});
        const struct hill_report *report = await_report(work);
        assert_int_equal(report->hill->count, 2);
        assert_int_equal(report->roster->reject_count, 1);
        for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
            const size_t best = report->rankings[method].standings[0].warrior;
            assert_string_equal(warrior_name(report->hill->warriors[best]), "sits");
        }
        hill_job_free(work);
    }
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_can_be_dropped_after_any_slice),
        cmocka_unit_test(a_folder_is_ranked_by_every_method_with_or_without_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
