/* What a character can be seen doing, and the cells of a sheet that show it. */
#ifndef GAMES_VOLLEYRING_PACKS_POSE_H
#define GAMES_VOLLEYRING_PACKS_POSE_H

#include "core/base/buffer.h"

enum volley_pose {
    VOLLEY_POSE_STAND,
    VOLLEY_POSE_RUN,
    VOLLEY_POSE_JUMP,
    VOLLEY_POSE_STRIKE,
    VOLLEY_POSE_SPIKE,
    VOLLEY_POSE_BLOCK,
    VOLLEY_POSE_DIVE,
    VOLLEY_POSE_LAND,
    VOLLEY_POSE_CHEER,
    VOLLEY_POSE_DANCE,
    VOLLEY_POSE_SLUMP,
    VOLLEY_POSE_BLINK,
    VOLLEY_POSE_CROUCH,
    VOLLEY_POSE_FALL,
    VOLLEY_POSE_WINDUP,
    VOLLEY_POSE_AIM,
    VOLLEY_POSE_SKID,
    VOLLEY_POSE_ENTER,
    VOLLEY_POSE_COUNT,
};

struct volley_pose_kind {
    const char *key;           /* In pack.ini. */
    const char *label;         /* In N_(). */
    enum volley_pose fallback; /* One that comes before it. */
    bool optional;             /* A match does without it, and borrows nothing. */
};

extern const struct volley_pose_kind volley_pose_kinds[VOLLEY_POSE_COUNT];

enum {
    VOLLEY_MAX_FRAMES = 64,
    VOLLEY_FRAME_TIME = 6, /* Ticks, in a pose that goes round. */
};

/* A pose's frames. Cells count from 0 here, and from 1 wherever people read or write them. */
struct volley_cells {
    int count;
    uint16_t items[VOLLEY_MAX_FRAMES];
};

/* Does nothing if there is no room. */
void volley_cells_add(struct volley_cells *cells, int cell);

/* Such as "1 3-6, 9", or "" for none. False, with no change, if the text is anything else. */
bool volley_cells_parse(struct volley_cells *cells, const char *text);
void volley_cells_write(const struct volley_cells *cells, struct buffer *out);

/* Where no pose is named, so many cells are poses in a fixed order. This gives those of them that a
 * sheet of `count` cells has. */
enum { VOLLEY_ORDERED_CELLS = 13 };
void volley_cells_in_order(struct volley_cells poses[VOLLEY_POSE_COUNT], int count);

#endif
