#include "core/platform/platform.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/platform/keyboard.h"
#include "core/platform/modal.h"
#include "core/platform/pads.h"
#include "core/platform/pointers.h"
#include "core/platform/system.h"

#include <stdio.h>
#include <stdlib.h>

/* A window manager changes a window's size and its state in separate steps. */
#define SETTLING_TIME (500 * CLOCK_MILLISECOND)

bool platform_open(struct platform *platform, const struct platform_options *options,
                   struct error *error)
{
    *platform = (struct platform){0};
    console_guard_streams();
    SDL_SetHint(SDL_HINT_APP_NAME, "Ringside");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* See core/os/signals.h. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    /* An input method shows its own candidates, and we its unfinished text, however long. */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    platform->pointers = memory_new(1, sizeof *platform->pointers);
    platform->pads = memory_new(1, sizeof *platform->pads);
    platform->keyboard = memory_new(1, sizeof *platform->keyboard);
    platform->window = window_open(error);
    platform->fonts = platform->window != NULL ? fonts_open(error) : NULL;
    if (platform->fonts == NULL) {
        platform_close(platform);
        return false;
    }
    platform->video = video_new(platform->window);
    platform->pointers->window = platform->window;
    platform->touch = system_expects_fingers();
    platform->desktop = system_desktop(platform->window);
    system_set_typing(platform->window, false, (struct rect){0}); /* SDL begins by typing. */
    pads_start(options->pad_mappings);

    struct error silence;
    platform->mixer = options->mute ? NULL : mixer_new();
    if (!options->mute && !mixer_open_device(platform->mixer, &silence)) {
        fprintf(stderr, "ringside: playing without sound: %s\n", silence.message);
    }
    return true;
}

void platform_close(struct platform *platform)
{
    mixer_free(platform->mixer);
    pads_close(platform->pads);
    free(platform->pads);
    fonts_close(platform->fonts);
    free(platform->keyboard);
    free(platform->pointers);
    video_free(platform->video);
    window_close(platform->window);
    SDL_Quit();
}

static void handle_window(struct platform *platform, const SDL_WindowEvent *event,
                          struct devices *devices, struct platform_news *news)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        platform->minimised = true;
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        devices_lose_focus(devices);
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_EXPOSED:
        platform->minimised = false;
        news->needs_drawing = true;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        devices_cancel_touches(devices); /* What was under them has moved. */
        news->needs_drawing = true;
        break;
    default:
        break;
    }
}

static void handle(struct platform *platform, const SDL_Event *event, struct devices *devices,
                   struct platform_news *news)
{
    switch (event->type) {
    case SDL_QUIT:
        news->quit = true;
        break;
    case SDL_WINDOWEVENT:
        platform->last_window_event = platform->now;
        handle_window(platform, &event->window, devices, news);
        break;
    case SDL_AUDIODEVICEREMOVED:
        if (event->adevice.iscapture == 0) {
            mixer_close_device(platform->mixer);
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        news->needs_drawing = true;
        break;
    case SDL_DROPFILE:
        news->dropped = memory_string(event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        news->link = platform->desktop->sharing != NULL ? memory_string(event->drop.file) : NULL;
        SDL_free(event->drop.file);
        break;
    case SYSTEM_LINK_COPIED:
        news->link_copied = true;
        break;
    case SYSTEM_COVERED:
        platform->soon_covered = event->user.code;
        break;
    case SYSTEM_BACK_UP:
        news->back_up = true;
        break;
    default:
        news->toggle_fullscreen ^= keyboard_asks_fullscreen(event);
        keyboard_handle(platform->keyboard, event, devices);
        pointers_handle(platform->pointers, event, video_placement(platform->video), devices);
        pads_handle(platform->pads, event, devices);
        break;
    }
}

/* What no event tells. */
static void watch_window(struct platform *platform, struct devices *devices,
                         struct platform_news *news)
{
    const bool hidden = platform->minimised || window_is_unseen(platform->window);
    if (hidden && !platform->hidden) {
        devices_lose_focus(devices);
    }
    news->needs_drawing = news->needs_drawing || (platform->hidden && !hidden);
    platform->hidden = hidden;

    /* SDL passes on what pads do only to the window that has the focus. */
    const bool in_background = !hidden && !window_can_have_focus(platform->window);
    if (in_background != platform->pads_in_background) {
        platform->pads_in_background = in_background;
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, in_background ? "1" : "0");
    }
    if (platform->now - platform->last_window_event < SETTLING_TIME) {
        const bool fullscreen = window_is_fullscreen(platform->window);
        news->fullscreen_changed = fullscreen != platform->fullscreen;
        platform->fullscreen = fullscreen;
    }
}

/* The layout follows the pointer that is in use, and a phone's keyboard, but not under a press. */
static void settle_display(struct platform *platform, const struct devices *devices,
                           struct platform_news *news)
{
    if (devices_are_pressing(devices)) {
        return;
    }
    const enum pointer_kind used = platform->pointers->used;
    const bool touch = used != POINTER_NONE ? used == POINTER_FINGER : platform->touch;
    news->needs_drawing |= touch != platform->touch || platform->covered != platform->soon_covered;
    platform->touch = touch;
    platform->covered = platform->soon_covered;
    platform->pointers->used = POINTER_NONE;
}

struct platform_news platform_poll(struct platform *platform, struct devices *devices, int64_t now)
{
    platform->now = now;
    mixer_seek_device(platform->mixer, now);
    struct platform_news news = {0};
    pads_rumble(platform->pads, devices);
    /* What would not fit in this frame's news or input waits in SDL's queue for the next. */
    for (SDL_Event event; news.dropped == NULL && news.link == NULL && devices_have_room(devices) &&
                          modal_poll_event(&event);) {
        handle(platform, &event, devices, &news);
    }
    watch_window(platform, devices, &news);
    settle_display(platform, devices, &news);
    if (news.needs_drawing) {
        video_invalidate(platform->video);
    }
    return news;
}

struct display platform_display(const struct platform *platform)
{
    const struct rect size = window_size(platform->window);
    return (struct display){size.w, size.h, .density = window_density(platform->window),
                            .covered = platform->covered, .touch = platform->touch};
}

void platform_set_typing(struct platform *platform, bool typing, struct rect place)
{
    place = typing ? placement_project(video_placement(platform->video), place) : (struct rect){0};
    if (typing != platform->typing || !rect_equal(place, platform->typing_place)) {
        platform->typing = typing;
        platform->typing_place = place;
        system_set_typing(platform->window, typing, place);
    }
}
