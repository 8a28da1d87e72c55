/* Frames go on while Windows runs a loop of its own: the real window, under the real loop. */
#include "core/os/clock.h"
#include "core/platform/platform.h"
#include "support/testing.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <stdlib.h>

enum { FRAMES_HELD = 20, FRAMES_AFTER = 3, PATIENCE_MILLISECONDS = 60000 };

struct trial {
    struct platform platform;
    struct devices *devices;
    HWND window;
    DWORD mode; /* The flag by which Windows tells that it is in the loop. */
    int held;   /* Frames that ran within it. */
    int after;
    bool within_frame;
    bool reentered;
    bool saw_quit;
    int64_t last;
    bool went_back;
};

static bool is_held(const struct trial *trial)
{
    GUITHREADINFO info = {.cbSize = sizeof info};
    return GetGUIThreadInfo(GetCurrentThreadId(), &info) && (info.flags & trial->mode) != 0;
}

static void let_go(const struct trial *trial)
{
    PostMessageW(trial->window, WM_KEYDOWN, VK_ESCAPE, 0);
    PostMessageW(trial->window, WM_KEYDOWN, VK_ESCAPE, 0); /* From a menu to its bar, and out. */
}

/* As a driver might, in the middle of a frame. */
static void dispatch_timers(void)
{
    MSG message;
    Sleep(2 * USER_TIMER_MINIMUM);
    if (PeekMessageW(&message, NULL, WM_TIMER, WM_TIMER, PM_REMOVE)) {
        DispatchMessageW(&message);
    }
}

static bool frame(void *context, int64_t now, int64_t *next)
{
    struct trial *trial = context;
    trial->reentered |= trial->within_frame;
    trial->went_back |= now < trial->last;
    trial->last = now;
    trial->within_frame = true;
    const bool quit = platform_poll(&trial->platform, trial->devices, now).quit;
    if (is_held(trial)) {
        trial->saw_quit |= quit;
        trial->held++;
        if (trial->held == 1) {
            SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
            dispatch_timers();
        } else if (trial->held == FRAMES_HELD) {
            let_go(trial);
        }
    } else if (trial->held > 0) {
        trial->after++;
    }
    trial->within_frame = false;
    *next = now + CLOCK_MILLISECOND;
    return trial->after < FRAMES_AFTER;
}

static int finish(void *context)
{
    (void)context;
    return 0;
}

static Uint32 give_up(Uint32 interval, void *context)
{
    (void)interval;
    fprintf(stderr, "Only %d frames ran within the loop\n", ((const struct trial *)context)->held);
    ExitProcess(1);
}

static void hold(WPARAM command, LPARAM detail, DWORD mode)
{
    struct trial trial = {.devices = devices_new(), .mode = mode};
    struct error error;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    assert_true(platform_open(&trial.platform, &(struct platform_options){.mute = true}, &error));
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    assert_true(SDL_GetWindowWMInfo(window_handle(trial.platform.window), &info));
    trial.window = info.info.win.window;
    const SDL_TimerID watchdog = SDL_AddTimer(PATIENCE_MILLISECONDS, give_up, &trial);

    PostMessageW(trial.window, WM_SYSCOMMAND, command, detail);
    platform_run(&(struct platform_loop){.frame = frame, .finish = finish, .context = &trial});

    SDL_RemoveTimer(watchdog);
    platform_close(&trial.platform);
    free(trial.devices);
    assert_true(trial.held >= FRAMES_HELD);
    assert_true(trial.saw_quit);
    assert_false(trial.reentered);
    assert_false(trial.went_back);
}

TEST(frames_go_on_while_the_window_is_dragged)
{
    hold(SC_MOVE | HTCAPTION, 0, GUI_INMOVESIZE);
}

TEST(frames_go_on_while_the_window_is_resized)
{
    hold(SC_SIZE | WMSZ_BOTTOMRIGHT, 0, GUI_INMOVESIZE);
}

TEST(frames_go_on_while_its_menu_is_open)
{
    hold(SC_MOUSEMENU | HTSYSMENU, 0, GUI_INMENUMODE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_go_on_while_the_window_is_dragged),
        cmocka_unit_test(frames_go_on_while_the_window_is_resized),
        cmocka_unit_test(frames_go_on_while_its_menu_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
