/* The numbers of the physical things that can be pressed. */
#ifndef CORE_INPUT_CODES_H
#define CORE_INPUT_CODES_H

enum { CODE_COUNT = 512 };

/* A key's position, whatever the layout prints on it: its USB usage, which is also SDL's scancode.
 * These are the ones that the arcade names, after a US keyboard. */
enum code_key {
    CODE_KEY_A = 4,
    CODE_KEY_D = 7,
    CODE_KEY_E = 8,
    CODE_KEY_F = 9,
    CODE_KEY_G = 10,
    CODE_KEY_H = 11,
    CODE_KEY_P = 19,
    CODE_KEY_Q = 20,
    CODE_KEY_R = 21,
    CODE_KEY_S = 22,
    CODE_KEY_T = 23,
    CODE_KEY_W = 26,
    CODE_KEY_X = 27,
    CODE_KEY_Y = 28,
    CODE_KEY_1 = 30,
    CODE_KEY_ENTER = 40,
    CODE_KEY_ESCAPE = 41,
    CODE_KEY_TAB = 43,
    CODE_KEY_SPACE = 44,
    CODE_KEY_COMMA = 54,
    CODE_KEY_FULL_STOP = 55,
    CODE_KEY_F11 = 68,
    CODE_KEY_PAGE_UP = 75,
    CODE_KEY_DELETE = 76,
    CODE_KEY_PAGE_DOWN = 78,
    CODE_KEY_RIGHT = 79,
    CODE_KEY_LEFT = 80,
    CODE_KEY_DOWN = 81,
    CODE_KEY_UP = 82,
    CODE_KEY_KEYPAD_ENTER = 88,
};

enum { CODE_PAD_AXES = 8, CODE_PAD_NUMBERED_BUTTONS = 64 };

/* A pad's controls. A joystick that SDL has no mapping for has numbered buttons instead of named
 * ones, and its first hat is the D-pad. */
enum code_pad {
    CODE_PAD_A,
    CODE_PAD_B,
    CODE_PAD_X,
    CODE_PAD_Y,
    CODE_PAD_BACK,
    CODE_PAD_GUIDE,
    CODE_PAD_START,
    CODE_PAD_LEFT_STICK,
    CODE_PAD_RIGHT_STICK,
    CODE_PAD_LB,
    CODE_PAD_RB,
    CODE_PAD_UP,
    CODE_PAD_DOWN,
    CODE_PAD_LEFT,
    CODE_PAD_RIGHT,
    CODE_PAD_AXIS, /* Two for each axis: negative, then positive. */
    CODE_PAD_STICK_LEFT = CODE_PAD_AXIS,
    CODE_PAD_STICK_RIGHT,
    CODE_PAD_STICK_UP,
    CODE_PAD_STICK_DOWN,
    CODE_PAD_SECOND_STICK_LEFT,
    CODE_PAD_SECOND_STICK_RIGHT,
    CODE_PAD_LT = CODE_PAD_AXIS + 2 * 4 + 1,
    CODE_PAD_RT = CODE_PAD_AXIS + 2 * 5 + 1,
    CODE_PAD_NUMBERED = CODE_PAD_AXIS + 2 * CODE_PAD_AXES,
    CODE_PAD_COUNT = CODE_PAD_NUMBERED + CODE_PAD_NUMBERED_BUTTONS,
};

#endif
