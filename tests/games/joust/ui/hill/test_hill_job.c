#include "core/os/clock.h"
#include "games/joust/ui/hill/hill_job.h"
#include "support/scratch.h"
#include "support/testing.h"

static const struct joust_rules *classic(void)
{
    return joust_rules_get(JOUST_CLASSIC);
}

static const struct hill_report *await_report(struct hill_job *hill_job)
{
    while (!hill_job_update(hill_job)) {
        assert_null(hill_job_report(hill_job));
        clock_sleep(CLOCK_MILLISECOND);
    }
    return hill_job_report(hill_job);
}

TEST(a_job_reports_only_its_last_request)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "falls.bf", "<");
    scratch_write(scratch, "sits.bf", ".");
    scratch_write(scratch, "wrong.bf", "[");
    struct hill_job *hill_job = hill_job_new();
    for (int i = 0; i < 10; i++) {
        hill_job_start(hill_job, (struct hill_request){classic(), .house = true});
        hill_job_update(hill_job);
        clock_sleep(i * CLOCK_MILLISECOND);
    }
    hill_job_cancel(hill_job);
    assert_false(hill_job_update(hill_job));
    assert_int_equal(hill_job_progress(hill_job).stage, HILL_JOB_CANCELLED);

    hill_job_start(hill_job, (struct hill_request){classic(), .folder = scratch_path(scratch, "")});
    const struct hill_report *report = await_report(hill_job);
    assert_int_equal(report->hill->count, 2);
    assert_int_equal(report->roster.reject_count, 1);
    for (enum ranking_method method = 0; method < RANKING_METHOD_COUNT; method++) {
        const size_t best = report->rankings[method].standings[0].warrior;
        assert_string_equal(warrior_name(report->hill->warriors[best]), "sits");
    }
    hill_job_start(hill_job, (struct hill_request){classic(), .house = true});
    hill_job_update(hill_job);
    hill_job_free(hill_job);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_reports_only_its_last_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
