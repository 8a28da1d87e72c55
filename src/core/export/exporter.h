/* Turns a clip into the bytes of a file, so that a screen can go on meanwhile. Frames are drawn a
 * few at a time on the main thread, which alone may use the fonts, and a job encodes them. */
#ifndef CORE_EXPORT_EXPORTER_H
#define CORE_EXPORT_EXPORTER_H

#include "core/base/buffer.h"
#include "core/export/clip.h"

/* Every GIF is smaller. If its frames would not fit, some are left out, evenly, and it runs for
 * as long as ever. */
enum { EXPORTER_GIF_LIMIT = 8000000 };

struct exporter;

/* Becomes the clip's owner. */
struct exporter *exporter_new(struct clip *clip, const struct fonts *fonts);

/* Accepts NULL. */
void exporter_free(struct exporter *exporter);

/* Draws the next frames, if the job is ready for them. It never waits. True once all is done. */
bool exporter_step(struct exporter *exporter);

/* Every step, for a caller with nothing else to do. */
void exporter_run(struct exporter *exporter);

/* A recent frame, or NULL before the first. */
const struct canvas *exporter_frame(const struct exporter *exporter);

int exporter_percent(const struct exporter *exporter);

/* Once all is done: the bytes, which the exporter keeps, or NULL with an error. */
const struct buffer *exporter_file(const struct exporter *exporter, struct error *error);

#endif
