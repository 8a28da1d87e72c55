/* An overlay that asks for one line of text, or for a number, in a field with all of the editor's
 * keys. For a pad it can give way to a board of letters: see core/scene/text_entry.h. */
#ifndef GAMES_JOUST_UI_EDITOR_PROMPT_H
#define GAMES_JOUST_UI_EDITOR_PROMPT_H

#include "core/scene/scene.h"

struct prompt {
    const char *title;
    const char *help; /* One line, under the field. */
    const char *verb; /* For the hint, such as "save". */
    const char *text; /* Offered, and selected. */
    size_t limit;     /* In bytes. */
    uint32_t highest; /* If not 0, a pad can step the text as a number from 0 to this. */

    /* Takes the answer and closes the prompt, or objects and leaves it open. */
    bool (*accept)(void *context, const char *text, struct error *objection);
    void *context;
};

/* It copies `help` and `text`, and borrows the rest. */
struct scene *prompt_open(struct services *services, struct prompt prompt);

#endif
