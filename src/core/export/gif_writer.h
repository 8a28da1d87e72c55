/* Encodes canvases as a looping GIF, in memory. Each frame holds only what has changed since the
 * one before, with a palette of its own. Times are in hundredths of a second from the start. */
#ifndef CORE_EXPORT_GIF_WRITER_H
#define CORE_EXPORT_GIF_WRITER_H

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/gfx/canvas.h"

struct gif_writer;

/* For canvases of that size, enlarged by `scale`. It appends to `out`, which must outlive it. */
struct gif_writer *gif_writer_new(int width, int height, int scale, struct buffer *out);

/* Accepts NULL. */
void gif_writer_free(struct gif_writer *writer);

/* A frame that shows from that time on. It reaches the buffer with the next that differs, or at the
 * finish, since only then is its length known. */
void gif_writer_add(struct gif_writer *writer, const struct canvas *canvas, int time);

/* Ends the file at that time, after at least one frame. */
bool gif_writer_finish(struct gif_writer *writer, int time, struct error *error);

/* The most bytes that any one frame can take. */
size_t gif_writer_frame_limit(const struct gif_writer *writer);

#endif
