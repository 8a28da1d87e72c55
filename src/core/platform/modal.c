#include "core/platform/modal.h"

#include <SDL_syswm.h> /* It brings in Windows' own calls. */

/* A timer's callback has no context. */
static struct {
    bool has_pumped; /* A test runs its frames with no loop, and so with no pump between them. */
    void (*frame)(void *context); /* NULL unless one may begin. */
    void *context;
} loop;

/* Windows' loop dispatches this. So might a call within the frame. */
static void CALLBACK on_timer(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window;
    (void)message;
    (void)timer;
    (void)time;
    void (*frame)(void *context) = loop.frame;
    if (frame != NULL) {
        loop.frame = NULL;
        SDL_JoystickUpdate(); /* The pump would, if it were not held up. */
        frame(loop.context);
        loop.frame = frame;
    }
}

/* After a press on the title bar, Windows dispatches nothing until the mouse has moved. */
static void SDLCALL on_message(void *context, void *window, unsigned message, Uint64 part,
                               Sint64 place)
{
    (void)context;
    (void)place;
    POINT mouse;
    if (message == WM_NCLBUTTONDOWN && part == HTCAPTION && GetCursorPos(&mouse) &&
        ScreenToClient(window, &mouse)) {
        PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(mouse.x, mouse.y));
    }
}

void modal_pump(void (*frame)(void *context), void *context)
{
    loop.has_pumped = true;
    loop.frame = frame;
    loop.context = context;
    SDL_SetWindowsMessageHook(on_message, NULL);
    const UINT_PTR timer = SetTimer(NULL, 0, USER_TIMER_MINIMUM, on_timer);
    SDL_PumpEvents();
    KillTimer(NULL, timer);
    loop.frame = NULL;
}

bool modal_poll_event(SDL_Event *event)
{
    return loop.has_pumped
               ? SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0
               : SDL_PollEvent(event) != 0;
}
