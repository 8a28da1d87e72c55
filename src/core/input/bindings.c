#include "core/input/bindings.h"

#include "core/base/choice.h"
#include "core/input/codes.h"

#include <string.h>

#define BUTTON(number) (CODE_PAD_NUMBERED + (number)-1)

static const struct bindings cursor_keys = {{
    [BINDING_LEFT] = {1, {CODE_KEY_LEFT}},
    [BINDING_RIGHT] = {1, {CODE_KEY_RIGHT}},
    [BINDING_JUMP] = {1, {CODE_KEY_UP}},
    [BINDING_DIVE] = {1, {CODE_KEY_DOWN}},
    [BINDING_PAUSE] = {1, {CODE_KEY_P}},
}};

static const struct bindings second_keys = {{
    [BINDING_LEFT] = {2, {CODE_KEY_A, CODE_KEY_F}},
    [BINDING_RIGHT] = {2, {CODE_KEY_D, CODE_KEY_H}},
    [BINDING_JUMP] = {2, {CODE_KEY_W, CODE_KEY_T}},
    [BINDING_DIVE] = {2, {CODE_KEY_S, CODE_KEY_G}},
}};

static const struct bindings pad = {{
    [BINDING_LEFT] = {2, {CODE_PAD_LEFT, CODE_PAD_STICK_LEFT}},
    [BINDING_RIGHT] = {2, {CODE_PAD_RIGHT, CODE_PAD_STICK_RIGHT}},
    [BINDING_JUMP] = {2, {CODE_PAD_A, CODE_PAD_UP}},
    [BINDING_DIVE] = {2, {CODE_PAD_B, CODE_PAD_DOWN}},
    [BINDING_PAUSE] = {1, {CODE_PAD_START}},
}};

/* Start is the eighth button of most such pads, and the tenth of most others. */
static const struct bindings joystick = {{
    [BINDING_LEFT] = {2, {CODE_PAD_LEFT, CODE_PAD_STICK_LEFT}},
    [BINDING_RIGHT] = {2, {CODE_PAD_RIGHT, CODE_PAD_STICK_RIGHT}},
    [BINDING_JUMP] = {2, {BUTTON(1), CODE_PAD_UP}},
    [BINDING_DIVE] = {2, {BUTTON(2), CODE_PAD_DOWN}},
    [BINDING_PAUSE] = {2, {BUTTON(8), BUTTON(10)}},
}};

static const struct binding keyboard_menus[ACTION_COUNT] = {
    [ACTION_UP] = {1, {CODE_KEY_UP}},
    [ACTION_DOWN] = {1, {CODE_KEY_DOWN}},
    [ACTION_LEFT] = {1, {CODE_KEY_LEFT}},
    [ACTION_RIGHT] = {1, {CODE_KEY_RIGHT}},
    [ACTION_CONFIRM] = {3, {CODE_KEY_ENTER, CODE_KEY_SPACE, CODE_KEY_KEYPAD_ENTER}},
    [ACTION_BACK] = {1, {CODE_KEY_ESCAPE}},
    [ACTION_EXTRA] = {2, {CODE_KEY_X, CODE_KEY_DELETE}},
    [ACTION_SPECIAL] = {1, {CODE_KEY_Y}},
    [ACTION_PREVIOUS] = {2, {CODE_KEY_Q, CODE_KEY_PAGE_UP}},
    [ACTION_NEXT] = {2, {CODE_KEY_E, CODE_KEY_PAGE_DOWN}},
    [ACTION_REWIND] = {1, {CODE_KEY_COMMA}},
    [ACTION_FORWARD] = {1, {CODE_KEY_FULL_STOP}},
    [ACTION_SWITCH] = {1, {CODE_KEY_TAB}},
    [ACTION_START] = {1, {CODE_KEY_P}},
};

static const struct binding pad_menus[ACTION_COUNT] = {
    [ACTION_UP] = {2, {CODE_PAD_UP, CODE_PAD_STICK_UP}},
    [ACTION_DOWN] = {2, {CODE_PAD_DOWN, CODE_PAD_STICK_DOWN}},
    [ACTION_LEFT] = {2, {CODE_PAD_LEFT, CODE_PAD_STICK_LEFT}},
    [ACTION_RIGHT] = {2, {CODE_PAD_RIGHT, CODE_PAD_STICK_RIGHT}},
    [ACTION_CONFIRM] = {1, {CODE_PAD_A}},
    [ACTION_BACK] = {1, {CODE_PAD_B}},
    [ACTION_EXTRA] = {1, {CODE_PAD_X}},
    [ACTION_SPECIAL] = {1, {CODE_PAD_Y}},
    [ACTION_PREVIOUS] = {1, {CODE_PAD_LB}},
    [ACTION_NEXT] = {1, {CODE_PAD_RB}},
    [ACTION_REWIND] = {2, {CODE_PAD_LT, CODE_PAD_SECOND_STICK_LEFT}},
    [ACTION_FORWARD] = {2, {CODE_PAD_RT, CODE_PAD_SECOND_STICK_RIGHT}},
    [ACTION_SWITCH] = {1, {CODE_PAD_BACK}},
    [ACTION_START] = {1, {CODE_PAD_START}},
};

/* Where a joystick differs from a pad. */
static const struct binding joystick_menus[ACTION_COUNT] = {
    [ACTION_CONFIRM] = {1, {BUTTON(1)}},
    [ACTION_BACK] = {1, {BUTTON(2)}},
    [ACTION_EXTRA] = {1, {BUTTON(3)}},
    [ACTION_SPECIAL] = {1, {BUTTON(4)}},
    [ACTION_PREVIOUS] = {1, {BUTTON(5)}},
    [ACTION_NEXT] = {1, {BUTTON(6)}},
    [ACTION_REWIND] = {1, {BUTTON(11)}},
    [ACTION_FORWARD] = {1, {BUTTON(12)}},
    [ACTION_SWITCH] = {2, {BUTTON(7), BUTTON(9)}},
    [ACTION_START] = {2, {BUTTON(8), BUTTON(10)}},
};

const struct bindings *bindings_default(enum device device, bool mapped)
{
    if (device_is_pad(device)) {
        return mapped ? &pad : &joystick;
    }
    return device == DEVICE_SECOND_KEYS ? &second_keys : &cursor_keys;
}

const struct binding *bindings_for_menus(enum device device, bool mapped, enum action action)
{
    if (!device_is_pad(device)) {
        return &keyboard_menus[action];
    }
    return mapped || joystick_menus[action].count == 0 ? &pad_menus[action]
                                                       : &joystick_menus[action];
}

bool binding_has(const struct binding *binding, int code)
{
    for (int i = 0; i < binding->count; i++) {
        if (binding->codes[i] == code) {
            return true;
        }
    }
    return false;
}

void binding_remove(struct binding *binding, int code)
{
    struct binding kept = {0};
    for (int i = 0; i < binding->count; i++) {
        if (binding->codes[i] != code) {
            kept.codes[kept.count++] = binding->codes[i];
        }
    }
    *binding = kept;
}

bool binding_equal(const struct binding *a, const struct binding *b)
{
    return a->count == b->count &&
           memcmp(a->codes, b->codes, (size_t)a->count * sizeof *a->codes) == 0;
}

static const struct choice roles[BINDING_ROLES] = {
    [BINDING_LEFT] = {"left", N_("Left")},    [BINDING_RIGHT] = {"right", N_("Right")},
    [BINDING_JUMP] = {"jump", N_("Jump")},    [BINDING_DIVE] = {"dive", N_("Dive")},
    [BINDING_PAUSE] = {"pause", N_("Pause")},
};

const char *bindings_role_id(enum binding_role role)
{
    return roles[role].id;
}

const char *bindings_role_label(enum binding_role role)
{
    return choice_label(&roles[role]);
}
