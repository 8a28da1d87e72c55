/* For the tests of the study screens: an arcade with a scratch folder, a pad, and BF Joust. */
#ifndef TESTS_GAMES_JOUST_UI_STUDY_VISIT_H
#define TESTS_GAMES_JOUST_UI_STUDY_VISIT_H

#include "support/driver.h"

enum visit_screen { VISIT_HILL, VISIT_LESSONS, VISIT_WORKSHOP };

/* A scratch folder whose "temporary" stands in for the system's until visit_end. */
struct scratch *visit_scratch(void);

/* Starts the arcade, and goes from the title to that screen with pad 0. */
struct driver *visit_start(struct scratch *scratch, enum visit_screen screen);

/* Stops the arcade, which must exit well, and frees the folder. */
void visit_end(struct driver *driver, struct scratch *scratch);

/* Runs until the text has gone from the screen, allowing a minute. */
void visit_await_no(struct driver *driver, const char *text);

#endif
