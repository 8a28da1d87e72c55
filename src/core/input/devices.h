/* The state of the keyboard, the mouse and the pads. The platform reports each change as it comes;
 * once a tick, devices_poll sums them up as a `struct input`. */
#ifndef CORE_INPUT_DEVICES_H
#define CORE_INPUT_DEVICES_H

#include "core/input/bindings.h"
#include "core/input/codes.h"

enum { DEVICES_AXIS_MAX = 32767 };

struct device_state {
    bool connected;
    bool plugged;
    struct device_identity identity;
    struct bindings bindings;
    int rumble; /* A wish, in percent of full strength, for the platform to grant and clear. */
    int axes[CODE_PAD_AXES];
    uint8_t codes[CODE_COUNT];
};

struct devices {
    struct device_state states[DEVICE_COUNT];
    struct input next; /* What has come in since the last poll. */
    int held_ticks[ACTION_COUNT];
};

/* The keyboard, and no pads. The caller frees the result. */
struct devices *devices_new(void);

/* Gives the pad the first free place, and fills in its `copy`. DEVICE_NONE if all are taken. */
enum device devices_plug(struct devices *devices, const struct device_identity *identity);
void devices_unplug(struct devices *devices, enum device pad);

/* A key (report it as DEVICE_CURSOR_KEYS) or a pad's button has gone down or up. */
void devices_press(struct devices *devices, enum device device, int code, bool down);
void devices_tilt(struct devices *devices, enum device pad, int axis, int value);
void devices_type(struct devices *devices, struct stroke stroke);
void devices_move_mouse(struct devices *devices, int x, int y);
void devices_click(struct devices *devices, bool down);
void devices_scroll(struct devices *devices, int notches);
void devices_lose_focus(struct devices *devices);

/* Whether one more event's worth of text would fit before the next poll. */
bool devices_have_room(const struct devices *devices);

/* While `typing`, keys give no action but Esc's. */
struct input devices_poll(struct devices *devices, bool typing);

/* An input that says what is connected, and that nothing has happened. */
struct input devices_idle_input(const struct devices *devices);

/* Whatever is down has had its effect: until it is pressed anew it neither works a menu nor jumps.
 * It still runs, so that a direction can be held through a pause. */
void devices_settle(struct devices *devices);

/* The control that a hint should name for an action. */
int devices_action_code(const struct devices *devices, enum device device, enum action action);

/* Finds another role that one of this role's codes also has, on this pad or in either key set. */
bool devices_find_conflict(const struct devices *devices, enum device device,
                           enum binding_role role, enum device *other_device,
                           enum binding_role *other_role);

#endif
