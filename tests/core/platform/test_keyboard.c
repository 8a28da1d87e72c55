/* X11 follows a key with its character whatever else is held. */
#include "core/platform/keyboard.h"
#include "support/testing.h"

#include <stdlib.h>

enum { CYRILLIC_EF = 0x444 };

static void assert_gives(SDL_Scancode scancode, SDL_Keycode symbol, Uint16 modifiers,
                         const char *text, struct stroke expected)
{
    struct keyboard keyboard = {0};
    struct devices *devices = devices_new();
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {scancode, symbol, modifiers, 0}}};
    keyboard_handle(&keyboard, &event, devices);
    event = (SDL_Event){.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    keyboard_handle(&keyboard, &event, devices);
    const struct input input = devices_poll(devices, true);
    assert_int_equal(input.stroke_count, expected.key != 0);
    assert_int_equal(input.strokes[0].key, expected.key);
    assert_int_equal(input.strokes[0].control, expected.control);
    free(devices);
}

TEST(a_shortcut_types_nothing)
{
    const struct stroke nothing = {0};
    const struct stroke select_all = {.key = 'a', .control = true};
    assert_gives(SDL_SCANCODE_MINUS, '-', KMOD_LCTRL, "-", nothing);
    assert_gives(SDL_SCANCODE_PERIOD, '.', KMOD_RCTRL | KMOD_LSHIFT, ">", nothing);
    assert_gives(SDL_SCANCODE_MINUS, '-', KMOD_LALT, "-", nothing);
    assert_gives(SDL_SCANCODE_MINUS, '-', KMOD_LCTRL | KMOD_LALT, "-", nothing);
    assert_gives(SDL_SCANCODE_A, 'a', KMOD_LGUI, "a", select_all);
    assert_gives(SDL_SCANCODE_A, CYRILLIC_EF, KMOD_LCTRL, "ф", select_all);
    assert_gives(SDL_SCANCODE_Q, 'a', KMOD_LCTRL, "", select_all);
}

TEST(altgr_types_however_the_system_reports_it)
{
    static const Uint16 forms[] = {KMOD_RALT, KMOD_MODE, KMOD_LCTRL | KMOD_RALT,
                                   KMOD_LCTRL | KMOD_LALT, KMOD_LALT};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_gives(SDL_SCANCODE_8, '8', forms[i], "[", (struct stroke){.key = '['});
        assert_gives(SDL_SCANCODE_F, 'f', forms[i], "[", (struct stroke){.key = '['});
    }
    assert_gives(SDL_SCANCODE_A, CYRILLIC_EF, KMOD_NUM, "ф", (struct stroke){.key = CYRILLIC_EF});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shortcut_types_nothing),
        cmocka_unit_test(altgr_types_however_the_system_reports_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
