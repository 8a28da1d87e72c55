/* The platform where the arcade is a program among others, and runs its own loop. */
#include "core/platform/system.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/signals.h"
#include "core/platform/keyboard.h"
#include "core/platform/modal.h"

static bool open_link(const char *url)
{
    return SDL_OpenURL(url) == 0;
}

const struct desktop *system_desktop(struct window *window)
{
    static struct desktop desktop;
    desktop = *keyboard_desktop(window_handle(window));
    desktop.open_link = open_link;
    desktop.asks_about_firewall = SDL_strcmp(SDL_GetPlatform(), "Windows") == 0;
    return &desktop;
}

bool system_pad_fits_mapping(int index)
{
    (void)index;
    return true;
}

char *platform_data_folder(void)
{
    file_ignore_bad_data_home();
    char *path = SDL_GetPrefPath("", "ringside");
    char *folder = path != NULL ? memory_string(path) : NULL;
    SDL_free(path);
    return folder;
}

/* SDL knows of a touch screen, but not whether there is a mouse too. */
bool system_expects_fingers(void)
{
    return false;
}

void system_set_typing(const struct window *window, bool typing, struct rect place)
{
    const int points = window_mouse_size(window).w;
    const int pixels = int_max(1, window_size(window).w);
    SDL_SetTextInputRect(&(SDL_Rect){place.x * points / pixels, place.y * points / pixels,
                                     place.w * points / pixels, place.h * points / pixels});
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void platform_set_audible(bool audible)
{
    (void)audible;
}

struct run {
    const struct platform_loop *loop;
    int64_t next;
    bool ended;
};

static void run_frame(void *context)
{
    struct run *run = context;
    run->ended = run->ended || signals_asked_to_stop() ||
                 !run->loop->frame(run->loop->context, clock_now(), &run->next);
}

int platform_run(const struct platform_loop *loop)
{
    for (struct run run = {.loop = loop}; !run.ended; run_frame(&run)) {
        clock_sleep(run.next - clock_now());
        modal_pump(run_frame, &run);
    }
    return loop->finish(loop->context);
}
