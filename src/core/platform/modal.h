/* While a window is dragged or resized, or its menu is open, Windows runs a loop of its own within
 * the call that takes the window's messages. So there they are taken only between frames, and
 * frames go on from inside that call. Other systems hold nothing up. */
#ifndef CORE_PLATFORM_MODAL_H
#define CORE_PLATFORM_MODAL_H

#include "core/base/common.h"

#include <SDL.h>

/* Between frames. It calls `frame`, one at a time, for as long as the system keeps it waiting. */
void modal_pump(void (*frame)(void *context), void *context);

/* Within a frame, as SDL_PollEvent. */
bool modal_poll_event(SDL_Event *event);

#endif
