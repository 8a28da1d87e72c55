/* An editor on the screen: its text with a cursor, a selection and errors, worked by the mouse, a
 * finger or the directions. The keys that type are the screen's to pass on: see keys.h. */
#ifndef GAMES_JOUST_UI_EDITOR_PANE_H
#define GAMES_JOUST_UI_EDITOR_PANE_H

#include "games/joust/library/search.h"
#include "games/joust/ui/source/sheet.h"

#define PANE_ID "code"

/* Zeroed at first. */
struct pane {
    struct sheet sheet; /* As it was last drawn. */
    int pull;
    int double_click_ticks; /* For how much longer a second click would select a word. */
    bool word_clicked;
    bool by_keys;                 /* A key has been pressed since the last touch. */
    char draft[INPUT_DRAFT_SIZE]; /* An input method's unfinished text. */
};

/* What is known of the text. Compiling lags behind typing, and fails on an error, so colours and
 * warnings come from the last version that compiled wherever the text is still the same. */
struct pane_marks {
    const struct warrior *compiled; /* Or NULL. */
    struct difference since;        /* From its text to the editor's. */
    const struct diagnostic *error; /* Or NULL. */
    bool cursor;
    struct search_pair pair; /* Brackets to pick out beside the cursor. */
    const char *found;       /* Text to pick out wherever it stands, or NULL. */
};

/* Adds it to the screen, where it grows. The editor takes the shape of as much of it as a phone's
 * keyboard leaves in view. */
void pane_add(struct ui *ui, struct pane *pane, struct editor *editor, struct pane_marks marks);

/* Once a tick. */
void pane_update(struct pane *pane, const struct input *input);

#endif
