/* One warrior's panel: a lens of the exact values around its pointer, its source with the next
 * instruction marked, and how far its repeats have got. */
#ifndef GAMES_JOUST_UI_THEATRE_INSPECTOR_H
#define GAMES_JOUST_UI_THEATRE_INSPECTOR_H

#include "games/joust/engine/stepper.h"
#include "games/joust/ui/source/source_view.h"

struct inspector {
    struct rect area;
    enum joust_side side;
    struct source_view source;
    size_t revealed; /* The offset last brought into view; until it changes, the user may scroll. */
};

/* It borrows the state's warrior. Release it with inspector_free. */
struct inspector inspector_make(struct rect area, const struct stepper *state,
                                enum joust_side side);
void inspector_free(struct inspector *inspector);

void inspector_update(struct inspector *inspector, const struct stepper *state);
void inspector_draw(const struct inspector *inspector, const struct stepper *state,
                    struct canvas *canvas);

#endif
