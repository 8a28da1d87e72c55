/* The window. */
#ifndef CORE_PLATFORM_VIDEO_H
#define CORE_PLATFORM_VIDEO_H

#include "core/base/error.h"
#include "core/gfx/screen.h"

struct video;

/* Fails if there is no display. */
struct video *video_open(struct error *error);
void video_close(struct video *video);

void video_present(struct video *video, const struct screen *screen, bool fit);

/* The window's contents, and perhaps its textures, have been lost. */
void video_invalidate(struct video *video);

void video_set_fullscreen(struct video *video, bool fullscreen);
void video_show_mouse(bool shown);
void video_set_icon(struct video *video, const struct canvas *icon);

/* Of the display that the window is on, or 0 if unknown. */
int video_refresh_rate(const struct video *video);

/* Turns a mouse position into one on the canvas. */
void video_locate(const struct video *video, int *x, int *y);

#endif
