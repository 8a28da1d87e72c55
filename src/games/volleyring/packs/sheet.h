/* A character's poses, and a ring, from their PNG files. */
#ifndef GAMES_VOLLEYRING_PACKS_SHEET_H
#define GAMES_VOLLEYRING_PACKS_SHEET_H

#include "games/volleyring/packs/planes.h"

enum { VOLLEY_POSE_SIZE = 32 };

/* In the order of a sheet's cells, which users have drawn. So a new pose goes at the end. */
enum volley_pose {
    VOLLEY_POSE_STAND,
    VOLLEY_POSE_RUN_1,
    VOLLEY_POSE_RUN_2,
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
    VOLLEY_POSE_COUNT,
};

struct volley_sheet {
    struct volley_planes rightward[VOLLEY_POSE_COUNT];
    struct volley_planes leftward[VOLLEY_POSE_COUNT];
    int drawn; /* How many poses the file has. The rest are copies. */
};

/* The caller frees the sheet. */
struct volley_sheet *volley_sheet_read(const void *bytes, size_t size, struct error *error);

/* The caller frees the ring. */
struct volley_planes *volley_sheet_read_ring(const void *bytes, size_t size, struct error *error);

#endif
