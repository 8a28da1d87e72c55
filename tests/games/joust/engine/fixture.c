#include "fixture.h"

#include "support/testing.h"

#include <string.h>

struct warrior *fixture_warrior(enum joust_rule_set set, const char *text)
{
    return fixture_warrior_under(joust_rules_get(set), text);
}

struct warrior *fixture_warrior_under(const struct joust_rules *rules, const char *text)
{
    struct diagnostic error;
    struct warrior *warrior = warrior_parse("test", text, strlen(text), rules, &error);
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

int fixture_first_dispute(struct referee *referee, const struct warrior *left,
                          const struct warrior *right, const struct joust_plan *plan)
{
    struct referee_verdict verdicts[JOUST_MAX_CHARGES];
    struct stepper stepper;
    referee_verdicts(left, right, plan, verdicts);
    struct joust_result result;
    while (!referee_play_slice(referee, left, right, plan, &result)) {
    }
    for (int i = 0; i < plan->count; i++) {
        stepper_start(&stepper, left, right, plan->charges[i]);
        stepper_run(&stepper, UINT32_MAX);
        if (joust_result_charge(&result, i) != stepper.winner ||
            verdicts[i].winner != stepper.winner || verdicts[i].cycles != stepper.cycle ||
            memcmp(verdicts[i].tape, stepper.tape, sizeof stepper.tape) != 0) {
            return i;
        }
    }
    return -1;
}

void fixture_repeat(struct buffer *out, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        buffer_append(out, text, strlen(text));
    }
}
