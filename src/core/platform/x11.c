#include "core/platform/x11.h"

#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>

enum { MOST_STATES = 32 };

static bool find(SDL_Window *window, SDL_SysWMinfo *info)
{
    SDL_VERSION(&info->version);
    return SDL_GetWindowWMInfo(window, info) && info->subsystem == SDL_SYSWM_X11;
}

bool x11_get_fullscreen(SDL_Window *window, bool *fullscreen)
{
    SDL_SysWMinfo info;
    if (!find(window, &info)) {
        return false;
    }
    Display *display = info.info.x11.display;
    const Atom wanted = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char *states = NULL;
    XGetWindowProperty(display, info.info.x11.window, XInternAtom(display, "_NET_WM_STATE", False),
                       0, MOST_STATES, False, XA_ATOM, &type, &format, &count, &unread, &states);
    *fullscreen = false;
    for (unsigned long i = 0; i < count; i++) {
        *fullscreen = *fullscreen || ((const Atom *)(void *)states)[i] == wanted;
    }
    if (states != NULL) {
        XFree(states);
    }
    return true;
}

bool x11_get_dpi(SDL_Window *window, float *dpi)
{
    SDL_SysWMinfo info;
    const char *setting =
        find(window, &info) ? XGetDefault(info.info.x11.display, "Xft", "dpi") : NULL;
    if (setting != NULL) {
        *dpi = (float)SDL_atof(setting);
    }
    return setting != NULL;
}

bool x11_clipboard_has_owner(SDL_Window *window)
{
    SDL_SysWMinfo info;
    if (!find(window, &info)) {
        return false;
    }
    Display *display = info.info.x11.display;
    return XGetSelectionOwner(display, XInternAtom(display, "CLIPBOARD", False)) != None;
}
