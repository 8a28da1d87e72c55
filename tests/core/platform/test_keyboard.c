/* X11 follows a key with its character whatever else is held, and macOS reports the keys that an
 * input method takes. */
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

static void compose(struct keyboard *keyboard, struct devices *devices, Uint32 type,
                    const char *text)
{
    SDL_Event event = {.type = type};
    if (type == SDL_TEXTEDITING_EXT) {
        event.editExt.text = SDL_strdup(text);
    } else {
        SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text,
                    sizeof event.text.text);
    }
    keyboard_handle(keyboard, &event, devices);
}

static struct input press(struct keyboard *keyboard, struct devices *devices, SDL_Scancode scancode,
                          SDL_Keycode symbol)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {scancode, symbol, 0, 0}}};
    keyboard_handle(keyboard, &event, devices);
    event.type = SDL_KEYUP;
    keyboard_handle(keyboard, &event, devices);
    return devices_poll(devices, true);
}

TEST(unfinished_text_shows_and_has_the_keys_until_it_is_finished)
{
    enum { MOUNTAIN = 0x5C71 };
    static const char sentence[] = "やまだたろうともうします";
    struct keyboard keyboard = {0};
    struct devices *devices = devices_new();
    compose(&keyboard, devices, SDL_TEXTEDITING, "やま");
    assert_string_equal(devices_poll(devices, true).draft, "やま");
    compose(&keyboard, devices, SDL_TEXTEDITING_EXT, sentence);
    assert_int_equal(press(&keyboard, devices, SDL_SCANCODE_RETURN, SDLK_RETURN).stroke_count, 0);
    struct input input = press(&keyboard, devices, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
    assert_int_equal(input.pressed, 0);
    assert_string_equal(input.draft, sentence);

    compose(&keyboard, devices, SDL_TEXTINPUT, "山");
    input = press(&keyboard, devices, SDL_SCANCODE_RETURN, SDLK_RETURN);
    assert_string_equal(input.draft, "");
    assert_int_equal(input.stroke_count, 2);
    assert_int_equal(input.strokes[0].key, MOUNTAIN);
    assert_int_equal(input.strokes[1].key, STROKE_ENTER);
    free(devices);
}

TEST(unfinished_text_goes_with_the_focus_or_when_typing_ends)
{
    struct keyboard keyboard = {0};
    struct devices *devices = devices_new();
    compose(&keyboard, devices, SDL_TEXTEDITING, "민");
    devices_lose_focus(devices);
    assert_string_equal(devices_poll(devices, true).draft, "");
    compose(&keyboard, devices, SDL_TEXTEDITING, "민");
    assert_string_equal(devices_poll(devices, false).draft, "");
    assert_int_equal(press(&keyboard, devices, SDL_SCANCODE_RETURN, SDLK_RETURN).stroke_count, 1);
    free(devices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shortcut_types_nothing),
        cmocka_unit_test(altgr_types_however_the_system_reports_it),
        cmocka_unit_test(unfinished_text_shows_and_has_the_keys_until_it_is_finished),
        cmocka_unit_test(unfinished_text_goes_with_the_focus_or_when_typing_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
