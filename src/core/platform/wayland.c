#include "core/platform/wayland.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/shared_memory.h"

#include <SDL_syswm.h>
#include <stdlib.h>
#include <string.h>
#include <wayland-client.h>

#define HIDDEN_AFTER CLOCK_SECOND

enum { BUFFERS = 3 };

const bool wayland_is_built_in = true;

struct picture_buffer {
    struct wl_buffer *handle; /* NULL until it is first needed. */
    struct shared_memory memory;
    int width;
    int height;
    bool busy; /* The compositor has it. */
};

/* Its events arrive while SDL polls for its own. */
struct wayland {
    struct wl_display *display;
    struct wl_surface *surface;
    struct wl_registry *registry;
    struct wl_shm *shm;
    struct wl_seat *seat;
    bool has_keyboard;
    struct wl_callback *frame; /* Not NULL while the compositor has yet to ask for the next. */
    int64_t frame_started;
    struct picture_buffer buffers[BUFFERS];
};

static void on_capabilities(void *context, struct wl_seat *seat, uint32_t capabilities)
{
    (void)seat;
    ((struct wayland *)context)->has_keyboard = (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0;
}

static void on_global(void *context, struct wl_registry *registry, uint32_t id, const char *name,
                      uint32_t version)
{
    static const struct wl_seat_listener seat_listener = {.capabilities = on_capabilities};
    struct wayland *wayland = context;
    (void)version; /* The first of each is enough. */
    if (wayland->shm == NULL && strcmp(name, wl_shm_interface.name) == 0) {
        wayland->shm = wl_registry_bind(registry, id, &wl_shm_interface, 1);
    } else if (wayland->seat == NULL && strcmp(name, wl_seat_interface.name) == 0) {
        wayland->seat = wl_registry_bind(registry, id, &wl_seat_interface, 1);
        wl_seat_add_listener(wayland->seat, &seat_listener, wayland);
    }
}

static void on_global_gone(void *context, struct wl_registry *registry, uint32_t id)
{
    (void)context;
    (void)registry;
    (void)id;
}

struct wayland *wayland_open(SDL_Window *window)
{
    static const struct wl_registry_listener listener = {on_global, on_global_gone};
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_WAYLAND) {
        return NULL;
    }
    struct wayland *wayland = memory_new(1, sizeof *wayland);
    wayland->display = info.info.wl.display;
    wayland->surface = info.info.wl.surface;
    wayland->registry = wl_display_get_registry(wayland->display);
    wl_registry_add_listener(wayland->registry, &listener, wayland);
    wl_display_roundtrip(wayland->display);
    return wayland;
}

static void free_buffer(struct picture_buffer *buffer)
{
    if (buffer->handle != NULL) {
        wl_buffer_destroy(buffer->handle);
    }
    shared_memory_free(&buffer->memory);
    *buffer = (struct picture_buffer){0};
}

void wayland_close(struct wayland *wayland)
{
    for (size_t i = 0; i < BUFFERS; i++) {
        free_buffer(&wayland->buffers[i]);
    }
    void *const proxies[] = {wayland->frame, wayland->seat, wayland->shm, wayland->registry};
    for (size_t i = 0; i < COUNT_OF(proxies); i++) {
        if (proxies[i] != NULL) {
            wl_proxy_destroy(proxies[i]);
        }
    }
    free(wayland);
}

static void on_frame(void *context, struct wl_callback *frame, uint32_t time)
{
    (void)time;
    wl_callback_destroy(frame);
    ((struct wayland *)context)->frame = NULL;
}

void wayland_start_frame(struct wayland *wayland)
{
    static const struct wl_callback_listener listener = {on_frame};
    if (wayland->frame == NULL) {
        wayland->frame = wl_surface_frame(wayland->surface);
        wayland->frame_started = clock_now();
        wl_callback_add_listener(wayland->frame, &listener, wayland);
    }
}

static void on_release(void *buffer, struct wl_buffer *handle)
{
    (void)handle;
    ((struct picture_buffer *)buffer)->busy = false;
}

static bool fit_buffer(struct wl_shm *shm, struct picture_buffer *buffer,
                       const SDL_Surface *picture)
{
    static const struct wl_buffer_listener listener = {on_release};
    if (buffer->width == picture->w && buffer->height == picture->h) {
        return true;
    }
    free_buffer(buffer);
    const int size = picture->pitch * picture->h;
    if (!shared_memory_make(&buffer->memory, (size_t)size)) {
        return false;
    }
    struct wl_shm_pool *pool = wl_shm_create_pool(shm, buffer->memory.descriptor, size);
    buffer->handle = wl_shm_pool_create_buffer(pool, 0, picture->w, picture->h, picture->pitch,
                                               WL_SHM_FORMAT_XRGB8888);
    wl_shm_pool_destroy(pool);
    wl_buffer_add_listener(buffer->handle, &listener, buffer);
    buffer->width = picture->w;
    buffer->height = picture->h;
    return true;
}

void wayland_show(struct wayland *wayland, const SDL_Surface *picture)
{
    for (size_t i = 0; i < BUFFERS; i++) {
        struct picture_buffer *buffer = &wayland->buffers[i];
        if (!buffer->busy && fit_buffer(wayland->shm, buffer, picture)) {
            memcpy(buffer->memory.bytes, picture->pixels, buffer->memory.size);
            buffer->busy = true;
            wl_surface_attach(wayland->surface, buffer->handle, 0, 0);
            wl_surface_damage(wayland->surface, 0, 0, INT32_MAX, INT32_MAX);
            break;
        }
    }
    wl_surface_commit(wayland->surface);
    wl_display_flush(wayland->display);
}

bool wayland_is_hidden(const struct wayland *wayland)
{
    return wayland->frame != NULL && clock_now() - wayland->frame_started > HIDDEN_AFTER;
}

bool wayland_has_keyboard(const struct wayland *wayland)
{
    return wayland->has_keyboard;
}
