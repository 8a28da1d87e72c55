/* A character as it is to be drawn, and how the frames of its poses are timed. */
#ifndef GAMES_VOLLEYRING_VIEW_FIGURE_H
#define GAMES_VOLLEYRING_VIEW_FIGURE_H

#include "games/volleyring/packs/sheet.h"

enum { VOLLEY_RUN_CYCLE = 36 }; /* Pixels, for all the frames of a run of more than two. */

struct volley_figure {
    enum volley_pose pose;
    int facing; /* 1 for right, -1 for left. */
    int x;      /* Between its feet. */
    int y;
    int frame; /* Of the pose. They go round, so -1 is the last. */
};

static inline bool volley_is_animated(const struct volley_sheet *sheet, enum volley_pose pose)
{
    return sheet->poses[pose].drawn && sheet->poses[pose].count > 1;
}

/* The pose's frames go round and round. */
void volley_figure_loop(struct volley_figure *figure, enum volley_pose pose, int ticks);

/* They share the duration, and the last one stays. */
void volley_figure_play(struct volley_figure *figure, const struct volley_sheet *sheet,
                        enum volley_pose pose, int time, int duration);

/* By the x that it has got to and the way it faces, so that its feet keep pace with the ground. */
void volley_figure_run(struct volley_figure *figure, const struct volley_sheet *sheet, int x);

/* Standing, with a blink now and then. */
void volley_figure_idle(struct volley_figure *figure, int seat, int ticks);

/* A cheer, and then a dance. A dance of one frame takes turns with the cheer. */
void volley_figure_rejoice(struct volley_figure *figure, const struct volley_sheet *sheet,
                           int ticks);

#endif
