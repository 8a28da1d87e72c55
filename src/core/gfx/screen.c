#include "core/gfx/screen.h"

#include "core/base/memory.h"
#include "core/gfx/placement.h"

#include <stdlib.h>

struct screen screen_make(const struct fonts *fonts)
{
    const struct rect window = placement_first_window(0, 0);
    struct screen screen = {.canvas = {.fonts = fonts}, .blend = 1};
    screen_show_on(&screen, (struct display){window.w, window.h, .density = 100});
    return screen;
}

void screen_show_on(struct screen *screen, struct display display)
{
    screen->display = display;
    screen->sizes = display_sizes(display);
    const int width = int_max(1, display.width / screen->sizes.scale);
    const int height = int_max(1, display.height / screen->sizes.scale);
    if (width != screen->canvas.width || height != screen->canvas.height) {
        const struct fonts *fonts = screen->canvas.fonts;
        free(screen->canvas.touched);
        canvas_free(&screen->canvas);
        screen->canvas = canvas_make(width, height, fonts);
        screen->canvas.touched = memory_new((size_t)height, sizeof(bool));
        screen->ground = 0;
    }
}

void screen_free(struct screen *screen)
{
    free(screen->canvas.touched);
    canvas_free(&screen->canvas);
    canvas_free(&screen->stage);
}

static void start_frame(struct screen *screen, uint32_t backdrop, bool open)
{
    struct canvas *canvas = &screen->canvas;
    const uint32_t ground = open ? CANVAS_CLEAR | backdrop : backdrop;
    canvas->clip = canvas_bounds(canvas);
    for (int y = 0, top = 0; y <= canvas->height; y++) {
        if (y == canvas->height || (!canvas->touched[y] && ground == screen->ground)) {
            canvas_fill(canvas, (struct rect){0, top, canvas->width, y - top}, ground);
            top = y + 1;
        }
    }
    for (int y = 0; y < canvas->height; y++) {
        canvas->touched[y] = false;
    }
    screen->ground = ground;
    screen->stage_area = open ? screen->canvas.clip : (struct rect){0};
    screen->stage_place = screen->picture = (struct rect){0};
    screen->backdrop = backdrop;
    screen->veils = 0;
}

void screen_clear(struct screen *screen, uint32_t backdrop)
{
    start_frame(screen, backdrop, false);
}

void screen_open(struct screen *screen, uint32_t backdrop)
{
    start_frame(screen, backdrop, true);
}

struct canvas *screen_stage(struct screen *screen, struct rect room, int width, int height)
{
    if (rect_empty(screen->stage_area)) { /* An open frame is clear already. */
        canvas_fill(&screen->canvas, room, CANVAS_CLEAR | screen->backdrop);
    }
    screen->stage_area = rect_union(screen->stage_area, room);
    const struct stage_placement placed = placement_stage(screen, room, width, height);
    if (screen->stage.width != placed.width || screen->stage.height != placed.height) {
        canvas_free(&screen->stage);
        screen->stage = canvas_make(placed.width, placed.height, screen->canvas.fonts);
    }
    screen->stage.clip = canvas_bounds(&screen->stage);
    screen->stage_place = placed.place;
    screen->picture = placed.room;
    return &screen->stage;
}

void screen_tint(struct screen *screen, uint32_t colour, int percent)
{
    canvas_tint(&screen->canvas, canvas_bounds(&screen->canvas), colour, percent);
    if (!rect_empty(screen->stage_area)) {
        canvas_tint(&screen->stage, canvas_bounds(&screen->stage), colour, percent);
    }
    screen->backdrop = canvas_mix(screen->backdrop, colour, percent);
    screen->veils++;
}
