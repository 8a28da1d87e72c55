/* Decodes exported files, as a viewer would. A file that is not sound fails the test. */
#ifndef TESTS_CORE_EXPORT_PICTURE_H
#define TESTS_CORE_EXPORT_PICTURE_H

#include "core/base/buffer.h"
#include "core/gfx/canvas.h"

struct picture {
    struct canvas canvas; /* The last frame. Release it with canvas_free. */
    int frame_count;
    int duration; /* In hundredths of a second. */
};

/* `see`, unless NULL, is shown each frame with the time at which it appears. */
struct picture picture_from_gif(const struct buffer *file,
                                void (*see)(const struct canvas *frame, int time));
struct picture picture_from_png(const struct buffer *file);

/* Either kind, by the extension. */
struct picture picture_read(const char *path);

#endif
