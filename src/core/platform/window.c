#include "core/platform/window.h"

#include "core/base/memory.h"
#include "core/gfx/placement.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "core/platform/wayland.h"
#include "core/platform/x11.h"

#include <stdlib.h>
#include <string.h>

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    struct wayland *wayland; /* NULL on any other desktop. */
    SDL_Surface *picture;    /* If not NULL, the renderer draws here, for wayland_show. */
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display, SDL settles for a driver that shows nothing, and would run unseen. */
static bool start_display(struct error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* A compositor steps aside for a fullscreen window without being asked. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const struct console_mute mute = console_mute_errors(); /* Each driver that fails says so. */
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    console_unmute_errors(mute);
    if (!started) {
        return ERROR_FAIL(error, "no display: %s", SDL_GetError());
    }
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
    return !unseen || (asked != NULL && asked[0] != '\0') ||
           ERROR_FAIL(error, "no display: neither DISPLAY nor WAYLAND_DISPLAY leads to one");
}

/* Asking OpenGL instead would load its emulator, which takes 70 MiB. */
static bool has_graphics_device(void)
{
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (file_inspect(devices[i]).kind != FILE_MISSING) {
            return true;
        }
    }
    return false;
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

static void drop_renderer(struct window *window)
{
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    SDL_FreeSurface(window->picture);
    window->renderer = NULL;
    window->picture = NULL;
}

struct rect window_size(const struct window *window)
{
    struct rect size = {0};
    if (window->picture != NULL ||
        SDL_GetRendererOutputSize(window->renderer, &size.w, &size.h) != 0) {
        SDL_GL_GetDrawableSize(window->handle, &size.w, &size.h); /* It needs no OpenGL. */
    }
    return size;
}

struct rect window_mouse_size(const struct window *window)
{
    struct rect size = {0};
    SDL_GetWindowSize(window->handle, &size.w, &size.h);
    return size;
}

/* Wayland and macOS give a window more pixels than its size. X11 and Windows only name a scale, for
 * which SDL's figure is right on Windows alone: on X11 it is the glass's. */
int window_density(const struct window *window)
{
    enum { PLAIN_DPI = 96, DENSEST = 500 };
    float dpi = 0;
    const bool named =
        driver_is("windows")
            ? SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->handle), NULL, &dpi, NULL) == 0
            : x11_get_dpi(window->handle, &dpi);
    const float scale =
        named ? dpi / PLAIN_DPI
              : (float)window_size(window).w / (float)int_max(1, window_mouse_size(window).w);
    return (int)SDL_roundf(SDL_clamp(100 * scale, 100, DENSEST));
}

static void make_software_renderer(struct window *window)
{
    drop_renderer(window);
    if (window->wayland != NULL) {
        const struct rect size = window_size(window);
        window->picture =
            SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_RGB888);
        window->renderer = SDL_CreateSoftwareRenderer(window->picture);
    } else {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    }
}

static bool create(struct window *window, bool software)
{
    SDL_Rect usable = {0};
    if (!driver_is("dummy")) { /* Its display is made up. */
        SDL_GetDisplayUsableBounds(0, &usable);
    }
    const struct rect size = placement_first_window(usable.w, usable.h);
    window->handle =
        SDL_CreateWindow("Ringside", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, DISPLAY_LEAST_SIDE, DISPLAY_LEAST_SIDE);
    if (software) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    } else {
        /* A hint, since a flag would rule out every renderer that cannot wait. */
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
    }
    window->wayland = wayland_open(window->handle); /* A renderer may make the window anew. */
    if (software) {
        make_software_renderer(window);
    }
    return window->renderer != NULL;
}

static void destroy(struct window *window)
{
    drop_renderer(window);
    if (window->wayland != NULL) {
        wayland_close(window->wayland);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (struct window){0};
}

struct window *window_open(struct error *error)
{
    if (!start_display(error)) {
        return NULL;
    }
    /* In a virtual machine or a remote session, SDL's software costs far less than OpenGL's. */
    const bool may_choose = SDL_GetHint(SDL_HINT_RENDER_DRIVER) == NULL &&
                            (driver_is("x11") || (driver_is("wayland") && wayland_is_built_in));
    struct window *window = memory_new(1, sizeof *window);
    bool made = (!may_choose || has_graphics_device()) && create(window, false);
    if (may_choose && (!made || is_emulated_gl())) {
        destroy(window);
        made = create(window, true);
    }
    if (!made) {
        error_format(error, "cannot open a window on the display: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(struct window *window)
{
    if (window != NULL) {
        destroy(window);
        free(window);
    }
}

SDL_Window *window_handle(const struct window *window)
{
    return window->handle;
}

SDL_Renderer *window_renderer(const struct window *window)
{
    return window->renderer;
}

SDL_Surface *window_pixels(struct window *window)
{
    if (window->picture != NULL) {
        const struct rect size = window_size(window);
        if (window->picture->w != size.w || window->picture->h != size.h) {
            make_software_renderer(window);
        }
        return window->picture;
    }
    SDL_RendererInfo info;
    const bool software = SDL_GetRendererInfo(window->renderer, &info) == 0 &&
                          (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    SDL_Surface *surface = software ? SDL_GetWindowSurface(window->handle) : NULL;
    const Uint32 format = surface != NULL ? surface->format->format : SDL_PIXELFORMAT_UNKNOWN;
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? surface : NULL;
}

void window_present(struct window *window)
{
    if (window->wayland != NULL) {
        wayland_start_frame(window->wayland);
    }
    SDL_RenderPresent(window->renderer);
    if (window->picture != NULL) {
        wayland_show(window->wayland, window->picture);
    }
}

static bool sdl_thinks_fullscreen(const struct window *window)
{
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

bool window_is_fullscreen(const struct window *window)
{
    bool fullscreen = false;
    return x11_get_fullscreen(window->handle, &fullscreen) ? fullscreen
                                                           : sdl_thinks_fullscreen(window);
}

void window_set_fullscreen(struct window *window, bool fullscreen)
{
    /* SDL would do nothing if it thought this was so already. */
    if (sdl_thinks_fullscreen(window) == fullscreen && window_is_fullscreen(window) != fullscreen) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_unseen(const struct window *window)
{
    return window->wayland != NULL && wayland_is_hidden(window->wayland);
}

bool window_can_have_focus(const struct window *window)
{
    return window->wayland == NULL || wayland_has_keyboard(window->wayland);
}

void window_keep_awake(bool awake)
{
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_show_mouse(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_set_icon(struct window *window, const struct canvas *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * (int)sizeof(uint32_t),
        SDL_PIXELFORMAT_RGB888);
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
}

int window_refresh_rate(const struct window *window)
{
    SDL_DisplayMode mode;
    return SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0
               ? mode.refresh_rate
               : 0;
}
