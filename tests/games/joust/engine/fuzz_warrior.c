/* Any bytes either parse or get an error with a place in them. What parses then fights: the text
 * after a | is the right warrior, and the referee must end each charge as the stepper does. */
#include "fixture.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* Low, so that neither counts nor draws slow the search. */
enum { CYCLE_LIMIT = 2500 };

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void check_diagnostic(const struct diagnostic *diagnostic)
{
    struct buffer shown = {0};
    diagnostic_format(&shown, "file", diagnostic);
    require(diagnostic->line > 0 && diagnostic->column > 0);
    require(diagnostic->caret < strlen(diagnostic->excerpt));
    for (size_t at = 0; at < shown.size;) {
        const uint32_t character = utf8_next(shown.data, shown.size, &at);
        require(character == '\n' || !utf8_is_control(character));
    }
    buffer_free(&shown);
}

static struct warrior *parse(const uint8_t *data, size_t size, const struct joust_rules *rules)
{
    struct diagnostic error;
    struct warrior *warrior = warrior_parse("fuzz", data, size, rules, &error);
    size_t count = 1;
    const struct diagnostic *all = warrior != NULL ? warrior_warnings(warrior, &count) : &error;
    for (size_t i = 0; i < count; i++) {
        check_diagnostic(&all[i]);
    }
    return warrior;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct joust_rules rules = *joust_rules_get(size % 2 == 0 ? JOUST_CLASSIC : JOUST_MODERN);
    rules.cycle_limit = CYCLE_LIMIT;
    rules.min_length = 2;
    const uint8_t *bar = size > 0 ? memchr(data, '|', size) : NULL;
    const size_t split = bar != NULL ? (size_t)(bar - data) : size;
    struct warrior *left = parse(data, split, &rules);
    struct warrior *right = parse(data + split, size - split, &rules);
    if (left != NULL && right != NULL) {
        const struct joust_plan plan = {
            .rules = &rules, .count = 2, .charges = {{2, false}, {10, true}}};
        struct referee *referee = referee_new();
        require(fixture_first_dispute(referee, left, right, &plan) < 0);
        referee_free(referee);
    }
    warrior_release(left);
    warrior_release(right);
    return 0;
}
