#include "core/platform/platform.h"

#include "core/base/memory.h"
#include "core/platform/keyboard.h"
#include "core/platform/pads.h"

#include <stdio.h>
#include <stdlib.h>

char *platform_data_folder(void)
{
    char *path = SDL_GetPrefPath("", "ringside");
    char *folder = path != NULL ? memory_string(path) : NULL;
    SDL_free(path);
    return folder;
}

bool platform_open(struct platform *platform, const struct platform_options *options,
                   struct error *error)
{
    *platform = (struct platform){.desktop = &keyboard_desktop};
    SDL_SetHint(SDL_HINT_APP_NAME, "Ringside");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* See core/os/signals.h. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    platform->pads = memory_new(1, sizeof *platform->pads);
    platform->video = video_open(error);
    platform->fonts = platform->video != NULL ? fonts_open(error) : NULL;
    if (platform->fonts == NULL) {
        platform_close(platform);
        return false;
    }
    pads_start(options->pad_mappings);

    struct error silence;
    platform->mixer = options->mute ? NULL : mixer_open(&silence);
    if (!options->mute && platform->mixer == NULL) {
        fprintf(stderr, "ringside: playing without sound: %s\n", silence.message);
    }
    return true;
}

void platform_close(struct platform *platform)
{
    mixer_close(platform->mixer);
    pads_close(platform->pads);
    free(platform->pads);
    fonts_close(platform->fonts);
    video_close(platform->video);
    SDL_Quit();
}

static void handle_window(struct platform *platform, const SDL_WindowEvent *event,
                          struct devices *devices, struct platform_news *news)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        platform->hidden = true;
        devices_lose_focus(devices);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        devices_lose_focus(devices);
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_EXPOSED:
        platform->hidden = false;
        news->needs_drawing = true;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        news->needs_drawing = true;
        break;
    default:
        break;
    }
}

static void move_mouse(const struct platform *platform, int x, int y, struct devices *devices)
{
    video_locate(platform->video, &x, &y);
    devices_move_mouse(devices, x, y);
}

static void handle(struct platform *platform, const SDL_Event *event, struct devices *devices,
                   struct platform_news *news)
{
    switch (event->type) {
    case SDL_QUIT:
        news->quit = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(platform, &event->window, devices, news);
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
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(platform, event->motion.x, event->motion.y, devices);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            move_mouse(platform, event->button.x, event->button.y, devices);
            devices_click(devices, event->type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEWHEEL:
        devices_scroll(devices, event->wheel.y);
        break;
    default:
        news->toggle_fullscreen ^= keyboard_asks_fullscreen(event);
        keyboard_handle(event, devices);
        pads_handle(platform->pads, event, devices);
        break;
    }
}

struct platform_news platform_poll(struct platform *platform, struct devices *devices)
{
    struct platform_news news = {0};
    pads_rumble(platform->pads, devices);
    /* What would not fit in this frame's news or input waits in SDL's queue for the next. */
    for (SDL_Event event;
         news.dropped == NULL && devices_have_room(devices) && SDL_PollEvent(&event) != 0;) {
        handle(platform, &event, devices, &news);
    }
    if (news.needs_drawing) {
        video_invalidate(platform->video);
    }
    return news;
}

void platform_set_typing(bool typing)
{
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}
