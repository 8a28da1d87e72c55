#include "core/input/devices.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/sim/sim.h"

#include <stdlib.h>
#include <string.h>

/* What is known of each code. */
enum {
    DOWN = 1,
    FRESH = 2,    /* It has gone down since the last poll. */
    SETTLED = 4,  /* See devices_settle. */
    GLANCING = 8, /* It is the weaker half of a slanting push, which plays but works no menu. */
};

/* A stick must go further to press than to stay pressed, so that a wobble is not a second press. */
enum { PRESS_TILT = DEVICES_AXIS_MAX * 45 / 100, RELEASE_TILT = DEVICES_AXIS_MAX * 30 / 100 };

enum { REPEAT_DELAY = 22, REPEAT_INTERVAL = 5 };

struct devices *devices_new(void)
{
    struct devices *devices = memory_new(1, sizeof *devices);
    for (enum device keys = DEVICE_CURSOR_KEYS; keys < DEVICE_FIRST_PAD; keys++) {
        devices->states[keys].connected = true;
        devices->states[keys].bindings = *bindings_default(keys, true);
        devices->states[keys].wanted = devices->states[keys].bindings;
    }
    devices->next.code = INPUT_NO_CODE;
    return devices;
}

static void use(struct devices *devices, enum device device)
{
    if (devices->next.device != device) {
        devices->next.device = device;
        devices->next.code = INPUT_NO_CODE;
    }
    devices->next.active = true;
}

void devices_press(struct devices *devices, enum device device, int code, bool down)
{
    if (code < 0 || code >= CODE_COUNT) {
        return;
    }
    uint8_t *flags = &devices->states[device].codes[code];
    if (!down) {
        *flags &= FRESH;
    } else if ((*flags & DOWN) == 0) {
        *flags = DOWN | FRESH;
        use(devices, device);
        devices->next.code = code;
    }
}

void devices_tilt(struct devices *devices, enum device pad, int axis, int value)
{
    if (axis >= CODE_PAD_AXES) {
        return;
    }
    devices->states[pad].axes[axis] = value;
    for (int side = 0; side < 2; side++) {
        const int code = CODE_PAD_AXIS + 2 * axis + side;
        const int tilt = side == 0 ? -value : value;
        const bool was_down = (devices->states[pad].codes[code] & DOWN) != 0;
        devices_press(devices, pad, code, tilt > (was_down ? RELEASE_TILT : PRESS_TILT));
    }
}

void devices_type(struct devices *devices, struct stroke stroke)
{
    use(devices, DEVICE_CURSOR_KEYS);
    if (devices->next.stroke_count < INPUT_MAX_STROKES) {
        devices->next.strokes[devices->next.stroke_count++] = stroke;
    }
}

bool devices_have_room(const struct devices *devices)
{
    return devices->next.stroke_count <= INPUT_MAX_STROKES / 2;
}

void devices_move_mouse(struct devices *devices, int x, int y)
{
    struct mouse *mouse = &devices->next.mouse;
    if (x != mouse->x || y != mouse->y) {
        mouse->x = x;
        mouse->y = y;
        mouse->moved = true;
        devices->next.active = true;
    }
}

void devices_click(struct devices *devices, bool down)
{
    struct mouse *mouse = &devices->next.mouse;
    mouse->held = down;
    if (down) {
        mouse->clicked = true;
        mouse->press_x = mouse->x;
        mouse->press_y = mouse->y;
        use(devices, DEVICE_CURSOR_KEYS);
    }
}

void devices_scroll(struct devices *devices, int notches)
{
    devices->next.mouse.wheel += notches;
    devices->next.active = true;
}

void devices_touch(struct devices *devices, int place, int x, int y, bool down)
{
    struct finger *finger = &devices->next.fingers[place];
    if (down && !finger->down) {
        *finger = (struct finger){.began = true, .start_x = x, .start_y = y};
    }
    finger->ended = finger->down && !down;
    finger->down = down;
    finger->x = x;
    finger->y = y;
    use(devices, DEVICE_CURSOR_KEYS);
}

void devices_cancel_touch(struct devices *devices, int place)
{
    if (devices->next.fingers[place].down) {
        devices->next.fingers[place] = (struct finger){0};
        devices->next.active = true;
    }
}

void devices_cancel_touches(struct devices *devices)
{
    for (int place = 0; place < INPUT_MAX_FINGERS; place++) {
        devices_cancel_touch(devices, place);
    }
}

bool devices_is_pressed(const struct devices *devices, enum device device)
{
    bool pressed = false;
    for (int code = 0; devices->next.active && code < CODE_COUNT; code++) {
        pressed |= (devices->states[device].codes[code] & FRESH) != 0;
    }
    return pressed;
}

bool devices_are_pressing(const struct devices *devices)
{
    bool pressing = devices->next.mouse.held || devices->next.mouse.clicked;
    for (int place = 0; place < INPUT_MAX_FINGERS; place++) {
        pressing |= devices->next.fingers[place].down || devices->next.fingers[place].ended;
    }
    return pressing;
}

void devices_draft(struct devices *devices, const char *text)
{
    if (strcmp(devices->next.draft, text) != 0) { /* Input methods often say that they have none. */
        utf8_copy(devices->next.draft, sizeof devices->next.draft, text);
        use(devices, DEVICE_CURSOR_KEYS);
    }
}

void devices_lose_focus(struct devices *devices)
{
    devices->next.focus_lost = true;
    devices->next.draft[0] = '\0';
    devices_cancel_touches(devices);
    devices->next.mouse.held = false;
}

/* Whether any code of the binding has one of the wanted flags, and none of the others. */
static bool any_code(const struct devices *devices, enum device device,
                     const struct binding *binding, int wanted, int unwanted)
{
    /* Both key sets are on the one keyboard. */
    const uint8_t *codes = devices->states[device_is_pad(device) ? device : 0].codes;
    for (int i = 0; i < binding->count; i++) {
        const uint8_t flags = codes[binding->codes[i]];
        if ((flags & wanted) != 0 && (flags & unwanted) == 0) {
            return true;
        }
    }
    return false;
}

static const struct binding *action_binding(const struct devices *devices, enum device device,
                                            enum action action)
{
    return bindings_for_menus(device, devices->states[device].identity.mapped, action);
}

static uint8_t buttons(const struct devices *devices, enum device device)
{
    const struct binding *roles = devices->states[device].bindings.roles;
    const bool left = any_code(devices, device, &roles[BINDING_LEFT], DOWN | FRESH, 0);
    const bool right = any_code(devices, device, &roles[BINDING_RIGHT], DOWN | FRESH, 0);
    const bool jump = any_code(devices, device, &roles[BINDING_JUMP], DOWN | FRESH, SETTLED);
    const bool dive = any_code(devices, device, &roles[BINDING_DIVE], DOWN | FRESH, SETTLED);
    return (uint8_t)((left ? SIM_LEFT : 0) | (right ? SIM_RIGHT : 0) | (jump ? SIM_JUMP : 0) |
                     (dive ? SIM_DIVE : 0));
}

/* Jump and dive, which are a key set's up and down; and a pad's own up and down. */
static uint8_t upright_buttons(const struct devices *devices, enum device device, uint8_t held)
{
    bool up = (held & SIM_JUMP) != 0;
    bool down = (held & SIM_DIVE) != 0;
    if (device_is_pad(device)) {
        up |=
            any_code(devices, device, action_binding(devices, device, ACTION_UP), DOWN | FRESH, 0);
        down |= any_code(devices, device, action_binding(devices, device, ACTION_DOWN),
                         DOWN | FRESH, 0);
    }
    return (uint8_t)((up ? SIM_LEFT : 0) | (down ? SIM_RIGHT : 0));
}

static void poll_device(const struct devices *devices, enum device device, bool typing,
                        struct input *input)
{
    struct device_input *own = &input->devices[device];
    own->connected = true;
    own->plugged = devices->states[device].plugged && !devices->states[device].returned;
    own->buttons = buttons(devices, device);
    own->upright = upright_buttons(devices, device, own->buttons);
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (typing && !device_is_pad(device) && action != ACTION_BACK) {
            continue;
        }
        const struct binding *binding = action_binding(devices, device, action);
        if (any_code(devices, device, binding, DOWN | FRESH, SETTLED | GLANCING)) {
            own->held |= action_bit(action);
        }
        if (any_code(devices, device, binding, FRESH, GLANCING)) {
            own->pressed |= action_bit(action);
        }
    }
    const struct binding *pause = &devices->states[device].bindings.roles[BINDING_PAUSE];
    input->pause = input->pause || any_code(devices, device, pause, FRESH, GLANCING);
    input->pressed |= own->pressed;
    input->held |= own->held;
}

/* Judged at the poll, when both of the stick's axes have reported. A keyboard has none. */
static void mark_glancing(struct device_state *state)
{
    const int weaker = abs(state->axes[0]) < abs(state->axes[1]) ? 0 : 1;
    const int code = CODE_PAD_AXIS + 2 * weaker + (state->axes[weaker] > 0);
    if (state->axes[weaker] != 0 && state->codes[code] == (DOWN | FRESH)) {
        state->codes[code] |= GLANCING;
    }
}

static void add_repeats(struct devices *devices, struct input *input)
{
    input->repeated = input->pressed;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        int *ticks = &devices->held_ticks[action];
        *ticks = input_held(input, action) && !input_pressed(input, action) ? *ticks + 1 : 0;
        if (*ticks == REPEAT_DELAY) {
            *ticks -= REPEAT_INTERVAL;
            input->repeated |= action_bit(action);
        }
    }
}

/* What lasts from one tick to the next is where things are, and what is still down. */
static void start_next(struct input *next, const struct input *last)
{
    *next = (struct input){.device = last->device, .code = INPUT_NO_CODE, .mouse = last->mouse};
    next->mouse.moved = next->mouse.clicked = false;
    next->mouse.wheel = 0;
    for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
        next->fingers[i] = last->fingers[i];
        next->fingers[i].began = next->fingers[i].ended = false;
    }
    memcpy(next->draft, last->draft, sizeof next->draft);
}

struct input devices_poll(struct devices *devices, bool typing)
{
    if (!typing) {
        devices->next.draft[0] = '\0';
    }
    struct input input = devices->next;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (devices->states[device].connected) {
            mark_glancing(&devices->states[device]);
            poll_device(devices, device, typing, &input);
        }
    }
    add_repeats(devices, &input);

    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        struct device_state *state = &devices->states[device];
        state->plugged = false;
        for (int code = 0; input.active && code < CODE_COUNT; code++) {
            state->codes[code] &= DOWN | SETTLED | GLANCING;
        }
    }
    start_next(&devices->next, &input);
    return input;
}

struct input devices_idle_input(const struct devices *devices)
{
    struct input input = {.device = devices->next.device, .code = INPUT_NO_CODE};
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        input.devices[device].connected = devices->states[device].connected;
    }
    memcpy(input.draft, devices->next.draft, sizeof input.draft);
    return input;
}

void devices_settle(struct devices *devices)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        uint8_t *codes = devices->states[device].codes;
        for (int code = 0; code < CODE_COUNT; code++) {
            codes[code] |= (codes[code] & (DOWN | FRESH)) == DOWN ? SETTLED : 0;
        }
    }
    devices->next.mouse.held = false;
}

int devices_action_code(const struct devices *devices, enum device device, enum action action)
{
    return action_binding(devices, device, action)->codes[0];
}

static bool find_shared(const struct binding *a, const struct binding *b, int *code)
{
    for (int i = 0; i < a->count; i++) {
        if (binding_has(b, a->codes[i])) {
            *code = a->codes[i];
            return true;
        }
    }
    return false;
}

bool devices_find_conflict(const struct devices *devices, enum device device,
                           enum binding_role role, struct binding_conflict *conflict)
{
    const struct device_state *state = &devices->states[device];
    const enum device sharing[] = {device, device_neighbour(device)};
    for (size_t i = 0; i < COUNT_OF(sharing); i++) {
        for (enum binding_role other = 0; other < BINDING_ROLES; other++) {
            const bool same_job = other == role && (sharing[i] == device || role == BINDING_PAUSE);
            int code = INPUT_NO_CODE;
            if (!same_job && find_shared(&state->wanted.roles[role],
                                         &devices->states[sharing[i]].wanted.roles[other], &code)) {
                *conflict = (struct binding_conflict){
                    code, sharing[i], other, !binding_has(&state->bindings.roles[role], code)};
                return true;
            }
        }
    }
    return false;
}
