/* PNG files, of any colour type and depth, as canvases. */
#ifndef GAMES_VOLLEYRING_PACKS_PICTURE_H
#define GAMES_VOLLEYRING_PACKS_PICTURE_H

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/gfx/canvas.h"

struct volley_size {
    int w;
    int h;
};

static inline bool volley_size_equal(struct volley_size a, struct volley_size b)
{
    return a.w == b.w && a.h == b.h;
}

/* The sizes that a picture may have, and how much of it is wanted. */
struct volley_picture_rule {
    bool (*allows)(int width, int height);
    const char *in_words; /* Completes "it must be ...". */
    /* At most one of these is not 0. */
    int middle_rows; /* As many are left off the top as off the foot, to keep about these. */
    int shrink;      /* Each square of that side becomes one pixel. */
};

/* A pixel that is less than half opaque becomes CANVAS_CLEAR. The size is checked before anything
 * is unpacked. On success the caller releases the picture with canvas_free. */
bool volley_picture_read(const void *bytes, size_t size, struct volley_picture_rule rule,
                         struct canvas *picture, struct error *error);

/* The same, a few milliseconds at a time: step until that returns false, and then end. Ending reads
 * whatever is left. That, or abandoning it, frees the reader, which borrows the bytes. */
struct volley_reader *volley_picture_begin(const void *bytes, size_t size,
                                           struct volley_picture_rule rule);
bool volley_picture_step(struct volley_reader *reader);
bool volley_picture_end(struct volley_reader *reader, struct canvas *picture, struct error *error);
void volley_picture_abandon(struct volley_reader *reader); /* Accepts NULL. */

/* What a file's first bytes say, or 0x0 if they are not a PNG's. */
enum { VOLLEY_PICTURE_HEADER_SIZE = 24 };
struct volley_size volley_picture_measure(const void *bytes, size_t size);

/* Whether it has its end, and all its checksums are right. Far quicker than reading it. */
bool volley_picture_is_intact(const void *bytes, size_t size);

/* Fills an empty buffer with the picture's file. */
void volley_picture_write(const struct canvas *picture, struct buffer *file);

/* For what is bundled, or has been read before: a failure is our own bug, and ends the program. */
void volley_picture_expect(bool read, const char *name, const struct error *error);

/* For sprites. If no pixel is clear, those of the top left pixel's colour become so, unless that is
 * all of them. */
void volley_picture_clear_background(struct canvas *picture);

/* The average colour of an area, which is measured in `parts` of a pixel. It is clear if more than
 * half of it is clear, or lies outside `within`. */
uint32_t volley_picture_average(const struct canvas *picture, struct rect within, struct rect area,
                                int parts);

#endif
