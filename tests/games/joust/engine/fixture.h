/* Warriors and results from strings, for the joust tests. */
#ifndef TESTS_GAMES_JOUST_ENGINE_FIXTURE_H
#define TESTS_GAMES_JOUST_ENGINE_FIXTURE_H

#include "games/joust/engine/referee.h"
#include "games/joust/engine/stepper.h"

/* Fails the test unless the text parses. The caller releases the warrior. */
struct warrior *fixture_warrior(enum joust_rule_set set, const char *text);

/* The same, under rules of the test's own, which must outlive the warrior. */
struct warrior *fixture_warrior_under(const struct joust_rules *rules, const char *text);

/* Fails the test if the text parses. */
struct diagnostic fixture_error(enum joust_rule_set set, const char *text);

/* The index of the first charge whose winner, cycles or last tape the referee and the stepper
 * differ on, or -1. The winners also come from the given referee, with all that it remembers. */
int fixture_first_dispute(struct referee *referee, const struct warrior *left,
                          const struct warrior *right, const struct joust_plan *plan);

/* Appends the text that many times. */
void fixture_repeat(struct buffer *out, const char *text, size_t times);

#endif
