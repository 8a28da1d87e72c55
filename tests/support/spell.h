/* Entering text with no keyboard. */
#ifndef TESTS_SUPPORT_SPELL_H
#define TESTS_SUPPORT_SPELL_H

#include "support/driver.h"

/* Picks each letter from the board of keys, by a pad, DRIVER_MOUSE or DRIVER_FINGER, and fails if
 * no page has one. "done" is left to the caller. */
void spell(struct driver *driver, int pad, const char *text);

/* On the board in a card, whose ids have that prefix. */
void spell_on(struct driver *driver, int pad, const char *prefix, const char *text);

#endif
