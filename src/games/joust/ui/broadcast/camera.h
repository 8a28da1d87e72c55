/* Where the knights are as they catch up with their pointers, and what the camera shows of them.
 *
 * Two who are near each other share one picture. As they part it splits, and each part follows one;
 * the part with a flag in danger grows. An upright picture always has one above the other. In a
 * charge it goes only by the cycle on show. */
#ifndef GAMES_JOUST_UI_BROADCAST_CAMERA_H
#define GAMES_JOUST_UI_BROADCAST_CAMERA_H

#include "core/gfx/rect.h"
#include "games/joust/analysis/show.h"

/* It holds for a picture of any size. Places are in cells, and arrays by side. */
struct camera {
    double knights[2];
    double aims[2];
    double heights[JOUST_MAX_LENGTH]; /* They follow the cells, so that a quick one does not
                                         flicker. */
    double lean; /* From -1 to 1: toward the left flag's danger, or the right's. */
};

/* After each tick of the show. */
void camera_update(struct camera *camera, const struct show *show);

/* About how far the cell is from 0. */
int camera_height(const struct camera *camera, int cell);

/* In the art's pixels, before the zoom. */
enum { CAMERA_TAPE_DEPTH = 13 }; /* Below the ground line. */

/* A part of the picture, in the canvas's pixels. */
struct camera_pane {
    struct rect room; /* The ground is laid out across all of this... */
    struct rect area; /* ...and this much shows. */
    int zoom;
    int width;  /* Of the whole ground. */
    int scroll; /* How much of that lies left of the room. */
    int margin; /* From each end of it to the middle of the flag's cell. */
    double pitch;
};

/* Returns how many panes there are, 1 or 2. If it is `still`, one shows the whole tape. */
int camera_frame(const struct camera *camera, const struct show *show, struct rect room, bool still,
                 struct camera_pane panes[2]);

/* The middle of a cell, or a place between two. */
int camera_x(const struct camera_pane *pane, double cell);

#endif
