/* The state of the keyboard, the mouse and the pads. The platform reports each change as it comes;
 * once a tick, devices_poll sums them up as a `struct input`. */
#ifndef CORE_INPUT_DEVICES_H
#define CORE_INPUT_DEVICES_H

#include "core/input/bindings.h"
#include "core/input/codes.h"

enum { DEVICES_AXIS_MAX = 32767, DEVICES_MAX_JOYSTICKS = 32 };

struct device_state {
    bool connected;
    bool plugged;
    bool returned;                   /* It is surely the pad that had this place before. */
    struct device_identity identity; /* It outlasts the pad, to know it again. */
    bool seated;
    int player;               /* Who has it, if it has a seat: see store/players.h. */
    struct bindings wanted;   /* As they were bound. */
    struct bindings bindings; /* In force: see claims.h. */
    int rumble; /* A wish, in percent of full strength, for the platform to grant and clear. */
    int axes[CODE_PAD_AXES];
    uint8_t codes[CODE_COUNT];
};

struct devices {
    struct device_state states[DEVICE_COUNT];
    struct input next; /* What has come in since the last poll. */
    int held_ticks[ACTION_COUNT];
    struct joystick joysticks[DEVICES_MAX_JOYSTICKS];
    /* Unless NULL, it is asked about each joystick that comes. */
    bool (*is_ignored)(void *context, const struct device_identity *identity);
    void *ignored_context;
};

/* The keyboard, and no pads. The caller frees the result. */
struct devices *devices_new(void);

/* A joystick has come; NULL if there are too many. It is plugged as a pad at once if it is mapped
 * or has been one before, and otherwise when it is woken by a press of one of its buttons. */
struct joystick *devices_attach(struct devices *devices, const struct device_identity *identity);
void devices_wake(struct devices *devices, struct joystick *joystick);
void devices_detach(struct devices *devices, struct joystick *joystick);

/* Takes the joysticks of that model out of use, or lets them back. */
void devices_ignore(struct devices *devices, const struct device_identity *model, bool ignored);

/* Gives the pad the place that it had before, or else the first free one, and fills in its `copy`.
 * DEVICE_NONE if all are taken. */
enum device devices_plug(struct devices *devices, const struct device_identity *identity);
void devices_unplug(struct devices *devices, enum device pad);

/* A key (report it as DEVICE_CURSOR_KEYS) or a pad's button has gone down or up. */
void devices_press(struct devices *devices, enum device device, int code, bool down);
void devices_tilt(struct devices *devices, enum device pad, int axis, int value);
void devices_type(struct devices *devices, struct stroke stroke);
void devices_move_mouse(struct devices *devices, int x, int y);
void devices_click(struct devices *devices, bool down);
void devices_scroll(struct devices *devices, int notches);
/* Finger `place`, below INPUT_MAX_FINGERS, has come down, moved, or been lifted there. */
void devices_touch(struct devices *devices, int place, int x, int y, bool down);
/* It is gone without having been lifted: it is no longer `down`, and has not `ended`. */
void devices_cancel_touch(struct devices *devices, int place);
void devices_cancel_touches(struct devices *devices);
/* An input method's unfinished text is now this. */
void devices_draft(struct devices *devices, const char *text);
void devices_lose_focus(struct devices *devices);

/* Whether any of its keys or buttons has gone down since the last poll. */
bool devices_is_pressed(const struct devices *devices, enum device device);

/* Whether the mouse's button or a finger is down, or has been since the last poll. */
bool devices_are_pressing(const struct devices *devices);

/* Whether one more event's worth of text would fit before the next poll. */
bool devices_have_room(const struct devices *devices);

/* While `typing`, keys give no action but Esc's. Otherwise there is no draft. */
struct input devices_poll(struct devices *devices, bool typing);

/* An input that says what is connected, and that nothing has happened. */
struct input devices_idle_input(const struct devices *devices);

/* Whatever is down has had its effect: until it is pressed anew it neither works a menu nor jumps
 * or dives. It still runs, so that a direction can be held through a pause. */
void devices_settle(struct devices *devices);

/* The control that a hint should name for an action. */
int devices_action_code(const struct devices *devices, enum device device, enum action action);

/* Finds one of this role's, on the device or, for the keyboard, on either key set. */
bool devices_find_conflict(const struct devices *devices, enum device device,
                           enum binding_role role, struct binding_conflict *conflict);

#endif
