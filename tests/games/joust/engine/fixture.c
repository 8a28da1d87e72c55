#include "fixture.h"

#include "support/testing.h"

#include <string.h>

struct warrior *fixture_warrior(enum joust_rule_set set, const char *text)
{
    struct diagnostic error;
    struct warrior *warrior =
        warrior_parse("test", text, strlen(text), joust_rules_get(set), &error);
    if (warrior == NULL) {
        fail_msg("%.400s\n%d:%d: %s", text, error.line, error.column, error.message);
    }
    return warrior;
}

struct diagnostic fixture_error(enum joust_rule_set set, const char *text)
{
    struct diagnostic error = {0};
    if (warrior_parse("test", text, strlen(text), joust_rules_get(set), &error) != NULL) {
        fail_msg("%.400s should not parse", text);
    }
    return error;
}

struct joust_result fixture_step_match(const struct warrior *left, const struct warrior *right,
                                       const struct joust_plan *plan)
{
    struct joust_result result = {0};
    struct stepper stepper;
    for (int i = 0; i < plan->count; i++) {
        stepper_start(&stepper, left, right, plan->charges[i]);
        stepper_run(&stepper, UINT32_MAX);
        joust_result_record(&result, i, stepper.winner);
    }
    return result;
}

void fixture_repeat(struct buffer *out, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        buffer_append(out, text, strlen(text));
    }
}
