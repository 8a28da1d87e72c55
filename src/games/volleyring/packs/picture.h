/* PNG files, of any colour type and depth, as canvases. */
#ifndef GAMES_VOLLEYRING_PACKS_PICTURE_H
#define GAMES_VOLLEYRING_PACKS_PICTURE_H

#include "core/base/error.h"
#include "core/gfx/canvas.h"

/* The sizes that a picture may have. */
struct volley_picture_rule {
    bool (*allows)(int width, int height);
    const char *in_words; /* Completes "it must be ...". */
    int middle_rows; /* If not 0, as many are left off the top as off the foot to keep about these.
                      */
};

/* A pixel that is less than half opaque becomes CANVAS_CLEAR. The size is checked before anything
 * is unpacked. On success the caller releases the picture with canvas_free. */
bool volley_picture_read(const void *bytes, size_t size, struct volley_picture_rule rule,
                         struct canvas *picture, struct error *error);

/* For what is bundled, or has been read before: a failure is our own bug, and ends the program. */
void volley_picture_expect(bool read, const char *name, const struct error *error);

/* For sprites. If no pixel is clear, those of the top left pixel's colour become so, unless that is
 * all of them. */
void volley_picture_clear_background(struct canvas *picture);

#endif
