/* Spelling a new name with a pad, in the room that a card has and without holding anyone else up.
 */
#ifndef CORE_SHELL_PARTY_SPELLER_H
#define CORE_SHELL_PARTY_SPELLER_H

#include "core/scene/scene.h"
#include "core/ui/keyboard.h"
#include "core/ui/line.h"

struct speller {
    struct line line;
    struct ui_keyboard board;
    struct error objection; /* Empty for none. */
};

/* Makes one ready, even if it is zeroed, and releases whatever it held. */
void speller_clear(struct speller *speller);

/* The name so far, and a board of keys whose ids have the prefix. */
void speller_add(struct speller *speller, struct ui *ui, const struct services *services,
                 const char *prefix);

/* A character, or STROKE_BACKSPACE. */
void speller_press(struct speller *speller, struct ui *ui, const struct services *services,
                   uint32_t key);

/* Returns the player of that name, who is added if need be; or objects, and returns the guest. */
int speller_finish(struct speller *speller, struct ui *ui, struct store *store);

#endif
