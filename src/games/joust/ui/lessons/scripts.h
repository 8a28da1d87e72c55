/* What the lessons say, and which charges they show. Their words go through _(). */
#ifndef GAMES_JOUST_UI_LESSONS_SCRIPTS_H
#define GAMES_JOUST_UI_LESSONS_SCRIPTS_H

#include "games/joust/engine/rules.h"

enum course_id { COURSE_SYMBOLS, COURSE_CLASSIC, COURSE_MODERN, COURSE_COUNT };

enum { COURSE_MAX_LESSONS = 7, LESSON_MAX_EXAMPLES = 3 };

/* In place of a length. */
enum { SCRIPT_FIRST_WIN = 0, SCRIPT_FIRST_LOSS = -1 };

struct example_script {
    const char *label;
    /* The id of a lesson in the course, or a partner's name; or NULL for the house warrior against
     * which the lesson gains most on the one before. */
    const char *opponent;
    struct joust_charge charge;
};

struct lesson_script {
    const char *id; /* Its warrior's name, and its mark in the settings. It must never change. */
    const char *title;
    const char *idea;
    struct example_script examples[LESSON_MAX_EXAMPLES];
    const char *remark; /* The comment above the code that is to be improved; or NULL. */
    int score_in_2009;  /* Or 0. */

    /* For a symbol. Other lessons have their warriors in assets, and play the house hill. */
    char symbol;
    const char *text;
    const char *task;
    const char *exercise; /* A faulty warrior, to be improved against this partner: */
    const char *partner;
};

struct course_script {
    const char *title;
    const char *about;
    enum joust_rule_set rules;
    const struct lesson_script *lessons;
    int count;
};

extern const struct course_script course_scripts[COURSE_COUNT];

struct partner_script {
    const char *name;
    const char *remark;
    const char *code;
};

/* NULL if there is no practice partner of that name. */
const struct partner_script *scripts_partner(const char *name);

#endif
