/* A character's poses, each a list of frames, from its PNG file. */
#ifndef GAMES_VOLLEYRING_PACKS_SHEET_H
#define GAMES_VOLLEYRING_PACKS_SHEET_H

#include "games/volleyring/packs/fitting.h"
#include "games/volleyring/packs/manifest.h"
#include "games/volleyring/packs/planes.h"

struct volley_frames {
    int count;  /* At least 1. */
    bool drawn; /* Or else they are borrowed from the pose that it falls back on. */
    const struct volley_planes *items[VOLLEY_MAX_FRAMES];
};

struct volley_sheet {
    struct volley_frames poses[VOLLEY_POSE_COUNT];

    /* How it was read. */
    struct volley_size cell;
    int columns;
    int rows;
    struct volley_cells cells[VOLLEY_POSE_COUNT];
    bool named;   /* pack.ini names some of its poses. */
    bool fitted;  /* Or else its cells are shown as they were drawn. */
    bool reduced; /* It had too many colours. */
    struct volley_fitting fitting;

    int frame_count;
    struct volley_planes frames[];
};

/* Any number is a frame: they go round. All face right. */
static inline const struct volley_planes *volley_sheet_frame(const struct volley_sheet *sheet,
                                                             enum volley_pose pose, int frame)
{
    const struct volley_frames *frames = &sheet->poses[pose];
    return frames->items[int_wrap(frame, frames->count)];
}

enum { VOLLEY_LONGEST_SHEET = 16384, VOLLEY_LARGEST_SHEET_AREA = 4096 * 4096 };
extern const struct volley_picture_rule volley_sheet_rule;

/* One row of up to 13 cells of 16x16 or 32x32, which is all that the first packs could have. */
bool volley_sheet_is_plain(struct volley_size size);

/* The caller frees the sheet. The second takes a picture whose background is clear. Each line of
 * the notes tells of something that the user may not have meant. */
struct volley_sheet *volley_sheet_read(const void *bytes, size_t size,
                                       const struct volley_manifest *manifest, struct buffer *notes,
                                       struct error *error);
struct volley_sheet *volley_sheet_cut(const struct canvas *picture,
                                      const struct volley_manifest *manifest, struct buffer *notes,
                                      struct error *error);

#endif
