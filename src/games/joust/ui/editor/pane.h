/* An editor on the screen: a source view with a cursor, a selection and errors, and the mouse. */
#ifndef GAMES_JOUST_UI_EDITOR_PANE_H
#define GAMES_JOUST_UI_EDITOR_PANE_H

#include "games/joust/library/search.h"
#include "games/joust/ui/editor/pane_view.h"

enum { PANE_ROW_HEIGHT = 13 };

/* Fill in the first two. */
struct pane {
    struct rect area;
    bool bare; /* For text that is not a warrior: one colour, no line numbers, no scroll bar. */
    int double_click_ticks; /* For how much longer a second click would select a word. */
    bool word_clicked;
};

/* What is known of the text. Compiling lags behind typing, and fails on an error, so colours and
 * warnings come from the last version that compiled wherever the text is still the same. */
struct pane_marks {
    const struct warrior *compiled; /* Or NULL. */
    struct difference since;        /* From its text to the editor's. */
    const struct diagnostic *error; /* Or NULL. */
    bool cursor;
    const struct search_pair *pair; /* Brackets to pick out, or NULL. */
    const char *found;              /* Text to pick out wherever it stands, or NULL. */
};

/* The shape of an editor that fills the pane. */
struct editor_shape pane_shape(const struct pane *pane, size_t limit);

/* Clicks, drags and the wheel. Call it every tick. */
void pane_update(struct pane *pane, struct editor *editor, const struct input *input);

void pane_draw(const struct pane *pane, struct canvas *canvas, const struct editor *editor,
               const struct pane_marks *marks);

#endif
