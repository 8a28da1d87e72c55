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

static void check_result(const cJSON *item, const struct joust_rules *rules, bool by_stepper)
{
    struct warrior *left = fixture_warrior(rules->set, field(item, "left"));
    struct warrior *right = fixture_warrior(rules->set, field(item, "right"));
    const struct joust_plan plan = joust_plan_all_lengths(rules);
    const struct joust_result result = by_stepper ? fixture_step_match(left, right, &plan)
                                                  : referee_match(left, right, &plan, NULL);
    char line[JOUST_RESULT_LINE_SIZE];
    joust_result_line(&result, &plan, line);
    expect(item, "result", line);
    warrior_release(left);
    warrior_release(right);
}

static void check_cases(bool by_stepper)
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
            check_result(item, rules, by_stepper);
        }
        cJSON_Delete(item);
    }
    assert_int_equal(count, CASE_COUNT);
    buffer_free(&file);
}

TEST(the_stepper_gives_every_expected_result)
{
    check_cases(true);
}

TEST(the_referee_gives_every_expected_result)
{
    check_cases(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stepper_gives_every_expected_result),
        cmocka_unit_test(the_referee_gives_every_expected_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
