/* The two characters: their names, colours and poses, all from assets. Only the left one is stored;
 * the right one is its mirror image in other colours. */
#ifndef GAMES_VOLLEYRING_VIEW_CAST_H
#define GAMES_VOLLEYRING_VIEW_CAST_H

#include "core/gfx/sprite.h"
#include "games/volleyring/rules/state.h"

enum { VOLLEY_PLANES = 4, VOLLEY_PATTERN_SIZE = 16, VOLLEY_SPIN_FRAMES = 4 };

enum volley_pose {
    VOLLEY_STAND,
    VOLLEY_RUN_1,
    VOLLEY_RUN_2,
    VOLLEY_LEAP,
    VOLLEY_CHEER,
    VOLLEY_SLUMP,
    VOLLEY_SPIN, /* The first of its frames. */
    VOLLEY_POSE_COUNT = VOLLEY_SPIN + VOLLEY_SPIN_FRAMES,
};

struct volley_pattern {
    struct sprite planes[VOLLEY_PLANES];
};

struct volley_cast {
    struct volley_pattern rightward[VOLLEY_POSE_COUNT];
    struct volley_pattern leftward[VOLLEY_POSE_COUNT];
    uint32_t colours[SIM_TEAMS][VOLLEY_PLANES];
};

/* A character as it is to be drawn. */
struct volley_figure {
    int seat;
    enum volley_pose pose;
    int facing; /* 1 for right, -1 for left. */
    int x;      /* Between its feet. */
    int y;
    int scale;
};

const char *volley_cast_name(int seat);

void volley_cast_load(struct volley_cast *cast);

/* The colour that stands for a seat: that of its last plane. */
uint32_t volley_cast_colour(int seat);

void volley_cast_draw(const struct volley_cast *cast, struct canvas *canvas,
                      struct volley_figure figure);

#endif
