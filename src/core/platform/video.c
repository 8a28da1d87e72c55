#include "core/platform/video.h"

#include "core/base/memory.h"
#include "core/gfx/placement.h"
#include "core/platform/layer.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SCALE = 2 };

struct video {
    SDL_Window *window;
    SDL_Renderer *renderer;
    struct layer canvas;
    struct layer stage;
    struct layer cover; /* What the canvas draws over the stage. */
    struct rect cover_bounds;
    struct placement placement;
    uint32_t backdrop;
};

/* With no display, SDL settles for a driver that shows nothing, and would run unseen. */
static bool start_display(struct error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return ERROR_FAIL(error, "no display: %s", SDL_GetError());
    }
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                        strcmp(driver, "evdev") == 0;
    return !unseen || (asked != NULL && asked[0] != '\0') ||
           ERROR_FAIL(error, "no display: neither DISPLAY nor WAYLAND_DISPLAY leads to one");
}

/* Whether the renderer that was just made is OpenGL with no graphics card behind it. */
static bool is_emulated_gl(void)
{
    enum { GL_RENDERER_NAME = 0x1F01 };
    const char *(*get_string)(unsigned name) = NULL;
    if (SDL_GL_GetCurrentContext() != NULL) {
        void *address = SDL_GL_GetProcAddress("glGetString");
        memcpy(&get_string, &address, sizeof address);
    }
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static SDL_Renderer *create_renderer(SDL_Window *window)
{
    /* A hint, since a flag would rule out every renderer that cannot wait. */
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    /* In a virtual machine or a remote session, SDL's own software costs a fraction as much. */
    if (renderer != NULL && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == NULL &&
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && is_emulated_gl()) {
        SDL_DestroyRenderer(renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    }
    return renderer;
}

struct video *video_open(struct error *error)
{
    if (!start_display(error)) {
        return NULL;
    }
    struct video *video = memory_new(1, sizeof *video);
    video->window = SDL_CreateWindow("Ringside", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     SCREEN_WIDTH * FIRST_SCALE, SCREEN_HEIGHT * FIRST_SCALE,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    video->renderer = video->window != NULL ? create_renderer(video->window) : NULL;
    if (video->renderer == NULL) {
        error_format(error, "cannot open a window on the display: %s", SDL_GetError());
        video_close(video);
        return NULL;
    }
    SDL_SetWindowMinimumSize(video->window, SCREEN_WIDTH, SCREEN_HEIGHT);
    return video;
}

void video_invalidate(struct video *video)
{
    layer_free(&video->canvas);
    layer_free(&video->stage);
    layer_free(&video->cover);
    video->backdrop = CANVAS_CLEAR; /* No screen has that one, so the next is drawn whole. */
}

void video_close(struct video *video)
{
    if (video == NULL) {
        return;
    }
    video_invalidate(video);
    if (video->renderer != NULL) {
        SDL_DestroyRenderer(video->renderer);
    }
    if (video->window != NULL) {
        SDL_DestroyWindow(video->window);
    }
    free(video);
}

/* Paints the part of `outer` that is not `inner`. */
static void fill_around(const struct video *video, struct rect outer, struct rect inner)
{
    const int below = inner.y + inner.h;
    const int beyond = inner.x + inner.w;
    const SDL_Rect sides[] = {
        {outer.x, outer.y, outer.w, inner.y - outer.y},
        {outer.x, below, outer.w, outer.y + outer.h - below},
        {outer.x, inner.y, inner.x - outer.x, inner.h},
        {beyond, inner.y, outer.x + outer.w - beyond, inner.h},
    };
    SDL_SetRenderDrawColor(video->renderer, (Uint8)(video->backdrop >> 16),
                           (Uint8)(video->backdrop >> 8), (Uint8)video->backdrop, SDL_ALPHA_OPAQUE);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (!SDL_RectEmpty(&sides[i])) {
            SDL_RenderFillRect(video->renderer, &sides[i]);
        }
    }
}

/* `disturbed` says that the canvas has just been drawn over some of the stage's area. */
static void draw_stage(struct video *video, const struct screen *screen, bool disturbed)
{
    const struct placement *placement = &video->placement;
    const bool changed = !rect_empty(layer_update(&video->stage, video->renderer, &screen->stage));
    if (disturbed || changed) {
        layer_draw(&video->stage, video->renderer, canvas_bounds(&screen->stage), placement->stage);
        layer_draw(&video->cover, video->renderer, layer_bounds(&video->cover),
                   placement_project(placement, video->cover_bounds));
    }
}

void video_present(struct video *video, const struct screen *screen, bool fit)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(video->renderer, &width, &height);
    const struct placement placement = placement_of(screen, width, height, fit);
    const bool rearranged = memcmp(&placement, &video->placement, sizeof placement) != 0 ||
                            screen->backdrop != video->backdrop;
    video->placement = placement;
    video->backdrop = screen->backdrop;

    struct rect part = layer_update(&video->canvas, video->renderer, &screen->canvas);
    if (rearranged || !rect_empty(rect_intersect(part, screen->stage_area))) {
        video->cover_bounds =
            layer_update_cover(&video->cover, video->renderer, &screen->canvas, screen->stage_area);
    }
    /* At a scale that is not whole, a part would not land on the pixels that it has in the whole.
     */
    const bool seams = placement.canvas.w % SCREEN_WIDTH != 0 && !rect_empty(part);
    if (rearranged || seams || !layer_keeps_pixels(video->renderer)) {
        part = canvas_bounds(&screen->canvas);
        fill_around(video, placement.window, placement.canvas);
    }
    layer_draw(&video->canvas, video->renderer, part, placement_project(&placement, part));
    if (!rect_empty(screen->stage_area)) {
        draw_stage(video, screen, !rect_empty(rect_intersect(part, screen->stage_area)));
    }
    SDL_RenderPresent(video->renderer);
}

void video_set_fullscreen(struct video *video, bool fullscreen)
{
    SDL_SetWindowFullscreen(video->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void video_show_mouse(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void video_set_icon(struct video *video, const struct canvas *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * (int)sizeof(uint32_t),
        SDL_PIXELFORMAT_RGB888);
    SDL_SetWindowIcon(video->window, surface);
    SDL_FreeSurface(surface);
}

int video_refresh_rate(const struct video *video)
{
    SDL_DisplayMode mode;
    return SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(video->window), &mode) == 0
               ? mode.refresh_rate
               : 0;
}

void video_locate(const struct video *video, int *x, int *y)
{
    /* On a dense display the mouse moves in points, which are larger than pixels. */
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(video->window, &width, &height);
    *x = *x * video->placement.window.w / int_max(1, width);
    *y = *y * video->placement.window.h / int_max(1, height);
    placement_unproject(&video->placement, x, y);
}
