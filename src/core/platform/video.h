/* Draws screens in the window: through textures, or where there is no graphics card, straight into
 * its pixels. */
#ifndef CORE_PLATFORM_VIDEO_H
#define CORE_PLATFORM_VIDEO_H

#include "core/gfx/placement.h"
#include "core/platform/window.h"

struct video;

/* It borrows the window. */
struct video *video_new(struct window *window);
void video_free(struct video *video);

void video_present(struct video *video, const struct screen *screen);

/* The window's contents, and perhaps its textures, have been lost. */
void video_invalidate(struct video *video);

/* Of the screen that was last shown. */
const struct placement *video_placement(const struct video *video);

#endif
