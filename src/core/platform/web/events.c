/* What the page tells the program. Each becomes the event that SDL would give on a desktop.
 *
 * SDL's own driver for browsers is left out. It knows keys by their letters rather than their
 * places, keeps the page from seeing a paste, and has no way to raise a phone's keyboard. */
#include "core/platform/system.h"

#include <SDL.h>
#include <emscripten.h>

void events_key(int scancode, int character, bool down, bool repeat, int modifiers);
void events_text(const char *text);
void events_draft(const char *text);
void events_clipboard(const char *text);
void events_mouse_move(int x, int y);
void events_mouse_button(int x, int y, bool down);
void events_wheel(int notches);
void events_finger(int phase, int id, float x, float y);
void events_covered(int rows);
void events_file(const char *path);
bool events_file_is_waiting(void);
void events_link(const char *fragment);
void events_link_copied(void);
void events_back_up(void);
void events_resize(void);
void events_redraw(void);
void events_blur(void);
void events_visibility(bool visible);

/* `character` is what the key types in the user's layout, or 0. `modifiers` are SDL's. */
EMSCRIPTEN_KEEPALIVE void events_key(int scancode, int character, bool down, bool repeat,
                                     int modifiers)
{
    const SDL_Keysym key = {
        .scancode = (SDL_Scancode)scancode,
        .sym = character != 0 ? character : SDL_GetKeyFromScancode((SDL_Scancode)scancode),
        .mod = (Uint16)modifiers,
    };
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .repeat = repeat, .keysym = key}});
}

/* One character. */
EMSCRIPTEN_KEEPALIVE void events_text(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

/* The event owns the text. */
static void push_with_text(SDL_Event *event, char **member, const char *text)
{
    *member = SDL_strdup(text);
    if (SDL_PushEvent(event) != 1) {
        SDL_free(*member);
    }
}

EMSCRIPTEN_KEEPALIVE void events_draft(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTEDITING_EXT};
    push_with_text(&event, &event.editExt.text, text);
}

EMSCRIPTEN_KEEPALIVE void events_clipboard(const char *text)
{
    SDL_SetClipboardText(text);
}

EMSCRIPTEN_KEEPALIVE void events_mouse_move(int x, int y)
{
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

EMSCRIPTEN_KEEPALIVE void events_mouse_button(int x, int y, bool down)
{
    const Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

EMSCRIPTEN_KEEPALIVE void events_wheel(int notches)
{
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

/* The phases are in page/pointers.js. The place is in parts of the picture's width and height. */
EMSCRIPTEN_KEEPALIVE void events_finger(int phase, int id, float x, float y)
{
    static const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP,
                                   SYSTEM_FINGER_CANCELLED};
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = types[phase], .fingerId = id, .x = x, .y = y}});
}

EMSCRIPTEN_KEEPALIVE void events_covered(int rows)
{
    SDL_PushEvent(&(SDL_Event){.user = {.type = SYSTEM_COVERED, .code = rows}});
}

static void push_drop(SDL_EventType type, const char *text)
{
    SDL_Event event = {.type = type};
    push_with_text(&event, &event.drop.file, text);
}

EMSCRIPTEN_KEEPALIVE void events_file(const char *path)
{
    push_drop(SDL_DROPFILE, path);
}

EMSCRIPTEN_KEEPALIVE bool events_file_is_waiting(void)
{
    return SDL_HasEvent(SDL_DROPFILE);
}

EMSCRIPTEN_KEEPALIVE void events_link(const char *fragment)
{
    push_drop(SDL_DROPTEXT, fragment);
}

EMSCRIPTEN_KEEPALIVE void events_link_copied(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SYSTEM_LINK_COPIED});
}

EMSCRIPTEN_KEEPALIVE void events_back_up(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SYSTEM_BACK_UP});
}

static void push_window_event(SDL_WindowEventID id)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)id}});
}

EMSCRIPTEN_KEEPALIVE void events_resize(void)
{
    push_window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
}

EMSCRIPTEN_KEEPALIVE void events_redraw(void)
{
    push_window_event(SDL_WINDOWEVENT_EXPOSED);
}

EMSCRIPTEN_KEEPALIVE void events_blur(void)
{
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
}

EMSCRIPTEN_KEEPALIVE void events_visibility(bool visible)
{
    push_window_event(visible ? SDL_WINDOWEVENT_SHOWN : SDL_WINDOWEVENT_HIDDEN);
}
