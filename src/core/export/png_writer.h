/* Encodes a canvas as a PNG, in memory. */
#ifndef CORE_EXPORT_PNG_WRITER_H
#define CORE_EXPORT_PNG_WRITER_H

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/gfx/canvas.h"

struct png_writer;

/* It borrows the canvas, which it enlarges by `scale`, and appends to `out`. */
struct png_writer *png_writer_new(const struct canvas *canvas, int scale, struct buffer *out);

/* Accepts NULL. */
void png_writer_free(struct png_writer *writer);

/* Encodes a few more rows. Returns whether it has stopped: at the end, or on a failure. */
bool png_writer_step(struct png_writer *writer);

/* Once it has stopped: whether the file is whole. */
bool png_writer_finish(const struct png_writer *writer, struct error *error);

#endif
