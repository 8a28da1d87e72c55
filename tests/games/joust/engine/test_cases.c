/* The cases of cases.jsonl, whose results come from other referees. */
#include "fixture.h"

#include "core/os/file.h"
#include "games/joust/engine/referee.h"
#include "support/testing.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

enum { CASE_COUNT = 74, MAX_FILE_SIZE = 1024 * 1024 };

static const char *field(const cJSON *item, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, name));
}

static void expect(const cJSON *item, const char *name, const char *found)
{
    if (strcmp(found, field(item, name)) != 0) {
        fail_msg("%s: expected %s, found %s", field(item, "name"), field(item, name), found);
    }
}

static void check_error(const cJSON *item, const struct joust_rules *rules)
{
    const struct diagnostic error = fixture_error(rules->set, field(item, "left"));
    char place[32];
    snprintf(place, sizeof place, "%d:%d", error.line, error.column);
    expect(item, "error", place);
}

/* The stepper takes too long over the draws to play every charge, so it plays two. */
static void check_result(const cJSON *item, const struct joust_rules *rules)
{
    struct warrior *left = fixture_warrior(rules->set, field(item, "left"));
    struct warrior *right = fixture_warrior(rules->set, field(item, "right"));
    const struct joust_plan plan = joust_plan_all_lengths(rules);
    const struct joust_result result = referee_play(left, right, &plan);
    char line[JOUST_RESULT_LINE_SIZE];
    joust_result_line(&result, &plan, line);
    expect(item, "result", line);

    const struct joust_plan ends = {
        .rules = rules, .count = 2, .charges = {plan.charges[0], plan.charges[plan.count - 1]}};
    struct referee *referee = referee_new();
    assert_int_equal(fixture_first_dispute(referee, left, right, &ends), -1);
    referee_free(referee);
    warrior_release(left);
    warrior_release(right);
}

TEST(every_case_gives_its_expected_result_or_error)
{
    struct buffer file = {0};
    struct error error;
    assert_true(file_read(TEST_SOURCE_DIR "/cases.jsonl", MAX_FILE_SIZE, &file, &error));
    int count = 0;
    const char *rest = file.data;
    for (cJSON *item; (item = cJSON_ParseWithOpts(rest, &rest, false)) != NULL; count++) {
        const struct joust_rules *rules = joust_rules_find(field(item, "rules"), &error);
        if (field(item, "error") != NULL) {
            check_error(item, rules);
        } else {
            check_result(item, rules);
        }
        cJSON_Delete(item);
    }
    assert_int_equal(count, CASE_COUNT);
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_gives_its_expected_result_or_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
