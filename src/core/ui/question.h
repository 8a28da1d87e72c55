/* A question with a safe answer, and one that destroys something. See ui.h. */
#ifndef CORE_UI_QUESTION_H
#define CORE_UI_QUESTION_H

#include "core/ui/ui.h"

enum ui_answer { UI_UNANSWERED, UI_NO, UI_YES };

struct ui_question {
    const char *id; /* The dialog's. The answers are "no" and "yes". */
    const char *title;
    const char *subject; /* What it is about, as a user named that, or NULL. */
    const char *text;
    const char *no; /* NULL for "Cancel". It has the focus, and going back gives it too. */
    const char *yes;
    uint32_t deaf_to;
};

/* A whole dialog. */
enum ui_answer ui_ask(struct ui *ui, struct ui_question question);

/* For a dialog that has more to show: its last part, which closes it. */
enum ui_answer ui_answers(struct ui *ui, const char *no, const char *yes);

#endif
