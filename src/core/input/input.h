/* What the people at the arcade did during one tick. Scenes read this and nothing lower. */
#ifndef CORE_INPUT_INPUT_H
#define CORE_INPUT_INPUT_H

#include "core/gfx/rect.h"

enum { DEVICE_MAX_PADS = 8 };

/* Something that a person can play with. Pad n, from 0, is DEVICE_FIRST_PAD + n. */
enum device {
    DEVICE_NONE = -1,
    DEVICE_CURSOR_KEYS,
    DEVICE_SECOND_KEYS,
    DEVICE_FIRST_PAD,
    DEVICE_COUNT = DEVICE_FIRST_PAD + DEVICE_MAX_PADS,
};

static inline bool device_is_pad(enum device device)
{
    return device >= DEVICE_FIRST_PAD;
}

static inline uint32_t device_bit(enum device device)
{
    return UINT32_C(1) << device;
}

/* The key set that shares the keyboard with this one. A pad is its own. */
static inline enum device device_neighbour(enum device device)
{
    if (device_is_pad(device)) {
        return device;
    }
    return device == DEVICE_CURSOR_KEYS ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS;
}

enum { DEVICES_MODEL_SIZE = 33, DEVICES_NAME_SIZE = 64 };

/* Whose names are printed on a pad. The codes are positions, and the same for all. */
enum pad_style { PAD_XBOX, PAD_NINTENDO, PAD_PLAYSTATION_3, PAD_PLAYSTATION_4, PAD_PLAYSTATION_5 };

struct device_identity {
    char name[DEVICES_NAME_SIZE];
    char model[DEVICES_MODEL_SIZE]; /* Identical pads share it... */
    int copy;                       /* ...and differ in this, which counts from 1. */
    bool mapped;
    enum pad_style style;
    char serial[DEVICES_NAME_SIZE]; /* Empty if it tells none. */
};

/* Anything that the system calls a joystick: a pad, but also a sensor, pedals or an odd keyboard.
 */
struct joystick {
    bool attached;
    bool ignored;
    struct device_identity identity;
    enum device device; /* DEVICE_NONE while it is not a pad in use. */
};

/* What works the screens, from any device. bindings.c gives the keys. */
enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,  /* A */
    ACTION_BACK,     /* B */
    ACTION_EXTRA,    /* X */
    ACTION_SPECIAL,  /* Y */
    ACTION_PREVIOUS, /* LB */
    ACTION_NEXT,     /* RB */
    ACTION_REWIND,   /* LT */
    ACTION_FORWARD,  /* RT */
    ACTION_SWITCH,   /* Back */
    ACTION_START,    /* Start */
    ACTION_COUNT,
};

enum {
    ACTION_DIRECTIONS = 1 << ACTION_UP | 1 << ACTION_DOWN | 1 << ACTION_LEFT | 1 << ACTION_RIGHT
};

/* Keys that type no character, numbered past the last that does. */
enum stroke_key {
    STROKE_LEFT = 0x110000,
    STROKE_RIGHT,
    STROKE_UP,
    STROKE_DOWN,
    STROKE_HOME,
    STROKE_END,
    STROKE_PAGE_UP,
    STROKE_PAGE_DOWN,
    STROKE_BACKSPACE,
    STROKE_DELETE,
    STROKE_ENTER,
    STROKE_TAB,
};

/* A key press as an editor wants it: in the user's layout, in order, and repeating while held. */
struct stroke {
    uint32_t key; /* A stroke_key, or the character typed. With `control`, a lower-case letter. */
    bool shift;
    bool control; /* Ctrl, or Command. */
};

/* In the canvas's pixels. */
struct mouse {
    int x;
    int y;
    bool moved;
    bool clicked; /* The left button went down in this tick, at press_x, press_y. */
    bool held;
    int press_x;
    int press_y;
    int wheel; /* Notches; positive is away from the user. */
};

/* A finger on the screen, in the canvas's pixels. It keeps its place among the fingers. */
struct finger {
    bool down;
    bool began; /* In this tick. A quick tap both begins and ends in one. */
    bool ended; /* It was lifted. One that the system takes away just ceases to be `down`. */
    int x;
    int y;
    int start_x;
    int start_y;
};

/* One device's part in a tick. */
struct device_input {
    bool connected;
    bool plugged;     /* It was connected in this tick, and is not just back in its own place. */
    uint8_t buttons;  /* sim_button bits, through its bindings: held, or tapped since last tick. */
    uint8_t upright;  /* For a seat that moves so: SIM_LEFT for up, and SIM_RIGHT for down. */
    uint32_t pressed; /* Its own share of the actions pressed... */
    uint32_t held;    /* ...and of those held. */
};

enum { INPUT_MAX_STROKES = 64, INPUT_MAX_FINGERS = 8, INPUT_DRAFT_SIZE = 96, INPUT_NO_CODE = -1 };

struct input {
    uint32_t held; /* Sets of actions, by bit. Use the functions below. */
    uint32_t pressed;
    uint32_t repeated;
    bool active;        /* Anything was pressed or typed, or the mouse was used. */
    enum device device; /* The last one used. The whole keyboard counts as the cursor keys. */
    int code;           /* The key or pad control (see codes.h) that it newly pressed, if any. */
    struct device_input devices[DEVICE_COUNT];
    struct mouse mouse;
    struct finger fingers[INPUT_MAX_FINGERS];
    char draft[INPUT_DRAFT_SIZE]; /* An input method's unfinished text, to be shown at the caret. */
    struct stroke strokes[INPUT_MAX_STROKES];
    size_t stroke_count;
    bool pause; /* A control that is bound to pause was pressed. */
    bool focus_lost;
};

static inline uint32_t action_bit(enum action action)
{
    return UINT32_C(1) << action;
}

static inline bool input_held(const struct input *input, enum action action)
{
    return (input->held & action_bit(action)) != 0;
}

/* It went down in this tick. */
static inline bool input_pressed(const struct input *input, enum action action)
{
    return (input->pressed & action_bit(action)) != 0;
}

/* Pressed, or held long enough to repeat. */
static inline bool input_repeated(const struct input *input, enum action action)
{
    return (input->repeated & action_bit(action)) != 0;
}

/* -1, 0 or 1, from a pair of repeating actions. */
static inline int input_step(const struct input *input, enum action less, enum action more)
{
    return input_repeated(input, more) - input_repeated(input, less);
}

/* A finger came down in this tick. */
static inline bool input_touched(const struct input *input)
{
    bool touched = false;
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        touched = touched || input->fingers[i].began;
    }
    return touched;
}

/* Any key, button, click or finger. */
static inline bool input_any_press(const struct input *input)
{
    return input->code != INPUT_NO_CODE || input->pressed != 0 || input->mouse.clicked ||
           input_touched(input);
}

/* The key at that position (see codes.h) was the last to go down in this tick. */
static inline bool input_key(const struct input *input, int code)
{
    return input->device == DEVICE_CURSOR_KEYS && input->code == code;
}

#endif
