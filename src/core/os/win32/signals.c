#include "core/os/signals.h"

#include "core/os/win32/win32.h"

#include <stdatomic.h>

static atomic_bool asked;

/* It runs on a thread of its own. When the console is closing, Windows ends the program as soon as
 * this returns, and otherwise allows it five seconds. */
static BOOL WINAPI note(DWORD event)
{
    asked = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_watch(void)
{
    SetConsoleCtrlHandler(note, TRUE);
}

bool signals_asked_to_stop(void)
{
    return asked;
}
