/* Pong's characters. Each is a figure in ASCII on a small monitor: see assets/pong/portraits.txt.
 */
#ifndef GAMES_PONG_VIEW_PORTRAIT_H
#define GAMES_PONG_VIEW_PORTRAIT_H

#include "core/game/view.h"

struct pong_pose {
    struct view_act act;
    bool gesturing; /* Now, and not only when it chooses to. */
};

/* A view's load_art, free_art and draw_character. */
struct view_art *pong_portraits_load(struct store *store);
void pong_portraits_free(struct view_art *art);
void pong_portrait_draw(const struct view_art *art, const struct view_seat *seat, int team,
                        struct view_act act, struct canvas *canvas, int x, int y, int scale);

void pong_portrait_draw_pose(const struct view_art *art, const struct view_seat *seat,
                             struct pong_pose pose, struct canvas *canvas, int x, int y, int scale);

#endif
