/* Turns a clip into the bytes of a file, a step at a time, so that a screen can go on between them.
 * It runs on the main thread, which alone may use the fonts. */
#ifndef CORE_EXPORT_EXPORTER_H
#define CORE_EXPORT_EXPORTER_H

#include "core/base/buffer.h"
#include "core/export/clip.h"

/* Every GIF is smaller. If its frames would not fit, some are left out, evenly, and it runs for
 * as long as ever. */
enum { EXPORTER_GIF_LIMIT = 8000000 };

/* Read its members freely; change them only through these functions. */
struct exporter {
    struct clip *clip;
    struct canvas canvas; /* The latest frame drawn. */
    int frames_done;
    struct buffer file;

    struct gif_writer *gif; /* At most one of these, once the clip is prepared. */
    struct png_writer *png;
};

/* Becomes the clip's owner. */
struct exporter *exporter_new(struct clip *clip, const struct fonts *fonts);

/* Accepts NULL. */
void exporter_free(struct exporter *exporter);

/* A few milliseconds of the work. Call it until it returns true, and then exporter_finish. */
bool exporter_step(struct exporter *exporter);

/* Completes `file`. */
bool exporter_finish(struct exporter *exporter, struct error *error);

/* Every step and the finish, for a caller with nothing else to do. */
bool exporter_run(struct exporter *exporter, struct error *error);

#endif
