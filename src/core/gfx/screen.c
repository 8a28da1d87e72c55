#include "core/gfx/screen.h"

#include "core/gfx/placement.h"

struct screen screen_make(const struct fonts *fonts)
{
    return (struct screen){.canvas = canvas_make(SCREEN_WIDTH, SCREEN_HEIGHT, fonts),
                           .window = placement_first_window(0, 0),
                           .blend = 1};
}

void screen_free(struct screen *screen)
{
    canvas_free(&screen->canvas);
    canvas_free(&screen->stage);
}

void screen_clear(struct screen *screen, uint32_t backdrop)
{
    screen->canvas.clip = canvas_bounds(&screen->canvas);
    canvas_fill(&screen->canvas, screen->canvas.clip, backdrop);
    screen->stage_area = screen->picture = (struct rect){0};
    screen->backdrop = backdrop;
}

struct canvas *screen_stage(struct screen *screen, struct rect area, int width, int height)
{
    if (screen->stage.width != width || screen->stage.height != height) {
        canvas_free(&screen->stage);
        screen->stage = canvas_make(width, height, screen->canvas.fonts);
    }
    screen->stage.clip = canvas_bounds(&screen->stage);
    screen->stage_area = area;
    screen->picture = (struct rect){0};
    canvas_fill(&screen->canvas, area, CANVAS_CLEAR | screen->backdrop);
    return &screen->stage;
}

struct canvas *screen_full_stage(struct screen *screen, int width, int height)
{
    const struct rect size = placement_full_stage(screen->window, width, height, screen->fit);
    struct canvas *stage = screen_stage(screen, canvas_bounds(&screen->canvas), size.w, size.h);
    screen->picture = rect_centred(size, width, height);
    return stage;
}

void screen_tint(struct screen *screen, uint32_t colour, int percent)
{
    canvas_tint(&screen->canvas, canvas_bounds(&screen->canvas), colour, percent);
    if (!rect_empty(screen->stage_area)) {
        canvas_tint(&screen->stage, canvas_bounds(&screen->stage), colour, percent);
    }
    screen->backdrop = canvas_mix(screen->backdrop, colour, percent);
}
