#include "core/platform/keyboard.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/platform/x11.h"

#include <string.h>

_Static_assert((int)CODE_KEY_UP == (int)SDL_SCANCODE_UP, "keys keep SDL's scancodes");

/* The clipboard is the whole program's, and so is the window through which it is reached. */
static SDL_Window *clipboard_window;

/* SDL gives an empty text for every failure, and on X11 an error for only some. */
static char *paste(void)
{
    SDL_ClearError();
    char *clipboard = SDL_GetClipboardText();
    const bool nothing = clipboard == NULL || clipboard[0] == '\0';
    const bool failed =
        nothing && (SDL_GetError()[0] != '\0' || x11_clipboard_has_owner(clipboard_window));
    char *text = failed ? NULL : memory_string(nothing ? "" : clipboard);
    SDL_free(clipboard);
    return text;
}

static void copy(const char *text)
{
    SDL_SetClipboardText(text);
}

static const char *key_name(int code)
{
    return SDL_GetScancodeName((SDL_Scancode)code);
}

static const char *key_label(int code)
{
    /* The fonts could not show a letter beyond Latin-1, and such keyboards print the Latin too. */
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)code);
    return key > UINT8_MAX ? key_name(code) : SDL_GetKeyName(key);
}

static int key_named(const char *name)
{
    const SDL_Scancode code = SDL_GetScancodeFromName(name);
    return code != SDL_SCANCODE_UNKNOWN ? (int)code : INPUT_NO_CODE;
}

const struct desktop *keyboard_desktop(SDL_Window *window)
{
    static const struct desktop desktop = {
        .paste = paste,
        .copy = copy,
        .key_label = key_label,
        .key_name = key_name,
        .key_named = key_named,
    };
    clipboard_window = window;
    return &desktop;
}

bool keyboard_asks_fullscreen(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat != 0) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

/* 0 for a key that makes no stroke, or whose character will come as text. */
static uint32_t stroke_key(SDL_Keysym key, bool control)
{
    static const struct {
        SDL_Keycode key;
        enum stroke_key stroke;
    } editing[] = {
        {SDLK_LEFT, STROKE_LEFT},      {SDLK_RIGHT, STROKE_RIGHT},
        {SDLK_UP, STROKE_UP},          {SDLK_DOWN, STROKE_DOWN},
        {SDLK_HOME, STROKE_HOME},      {SDLK_END, STROKE_END},
        {SDLK_PAGEUP, STROKE_PAGE_UP}, {SDLK_PAGEDOWN, STROKE_PAGE_DOWN},
        {SDLK_DELETE, STROKE_DELETE},  {SDLK_BACKSPACE, STROKE_BACKSPACE},
        {SDLK_RETURN, STROKE_ENTER},   {SDLK_KP_ENTER, STROKE_ENTER},
        {SDLK_TAB, STROKE_TAB},
    };
    for (size_t i = 0; i < COUNT_OF(editing); i++) {
        if (key.sym == editing[i].key) {
            return editing[i].stroke;
        }
    }
    if (control && key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (uint32_t)key.sym;
    }
    /* In a layout with no Latin letters, shortcuts go by position. */
    const bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return control && letter && key.sym > UINT8_MAX ? 'a' + key.scancode - SDL_SCANCODE_A : 0;
}

/* Some systems report AltGr, which types brackets on many keyboards, as Ctrl and Alt. */
static bool is_shortcut(SDL_Keysym key)
{
    const bool control = (key.mod & KMOD_CTRL) != 0 && (key.mod & (KMOD_ALT | KMOD_MODE)) == 0;
    return control || (key.mod & KMOD_GUI) != 0;
}

/* X11 sends a key's character even when it is part of a shortcut. With the left Alt, one that
 * differs from the key's own was composed, as a Mac's Option does. */
static bool is_typed(SDL_Keysym key, uint32_t character)
{
    const bool plain_alt = (key.mod & KMOD_LALT) != 0 && (int)character == key.sym;
    return !is_shortcut(key) && !plain_alt;
}

static void press(const SDL_KeyboardEvent *event, struct devices *devices)
{
    const SDL_Keysym key = event->keysym;
    /* Alt's combinations belong to the desktop: Alt+Enter must not also confirm. */
    const bool alt = (key.mod & KMOD_ALT) != 0;
    if (alt && (key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_TAB)) {
        return;
    }
    const bool control = is_shortcut(key);
    const struct stroke stroke = {stroke_key(key, control), (key.mod & KMOD_SHIFT) != 0, control};
    if (stroke.key != 0) {
        devices_type(devices, stroke);
    }
    if (event->repeat == 0 && key.scancode != SDL_SCANCODE_F11) {
        devices_press(devices, DEVICE_CURSOR_KEYS, (int)key.scancode, true);
    }
}

void keyboard_handle(struct keyboard *keyboard, const SDL_Event *event, struct devices *devices)
{
    if (event->type == SDL_KEYDOWN && devices->next.draft[0] != '\0') {
        keyboard->pressed = (SDL_Keysym){0}; /* The key is the input method's. */
    } else if (event->type == SDL_KEYDOWN) {
        keyboard->pressed = event->key.keysym;
        press(&event->key, devices);
    } else if (event->type == SDL_KEYUP) {
        keyboard->pressed = (SDL_Keysym){0};
        devices_press(devices, DEVICE_CURSOR_KEYS, (int)event->key.keysym.scancode, false);
    } else if (event->type == SDL_TEXTEDITING) {
        devices_draft(devices, event->edit.text);
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        devices_draft(devices, event->editExt.text);
        SDL_free(event->editExt.text);
    } else if (event->type == SDL_TEXTINPUT) {
        devices_draft(devices, "");
        const char *text = event->text.text;
        for (size_t at = 0; text[at] != '\0';) {
            const uint32_t character = utf8_next(text, strlen(text), &at);
            if (is_typed(keyboard->pressed, character)) {
                devices_type(devices, (struct stroke){.key = character});
            }
        }
    }
}
