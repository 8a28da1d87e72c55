/* modal.h, for any system but Windows. */
#include "core/platform/modal.h"

void modal_pump(void (*frame)(void *context), void *context)
{
    (void)frame;
    (void)context;
}

bool modal_poll_event(SDL_Event *event)
{
    return SDL_PollEvent(event) != 0;
}
