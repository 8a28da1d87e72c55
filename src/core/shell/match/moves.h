/* The buttons that a game is played with, as the screens show them. */
#ifndef CORE_SHELL_MATCH_MOVES_H
#define CORE_SHELL_MATCH_MOVES_H

#include "core/game/game.h"
#include "core/input/bindings.h"

struct move {
    enum sim_button button;
    enum binding_role role;
    int across; /* Which way its arrow points. */
    int down;
};

enum { MOVES_MOST = 4 };

struct moves {
    struct move items[MOVES_MOST];
    int count;
};

/* Those that the game uses, as they are in that seat. */
struct moves moves_of(const struct game *game, int seat);

/* In the middle of the rectangle, as large as fits. */
void moves_draw_arrow(struct canvas *canvas, struct rect rect, struct move move, uint32_t colour);

#endif
