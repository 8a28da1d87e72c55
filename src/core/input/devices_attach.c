/* The part of devices.h that is about pads coming and going. */
#include "core/input/devices.h"

#include <string.h>

static bool same_model(const struct device_identity *a, const struct device_identity *b)
{
    return strcmp(a->model, b->model) == 0;
}

/* The first free place that this pad may have left, or DEVICE_NONE; and how many there are. */
static enum device old_place(const struct devices *devices, const struct device_identity *identity,
                             int *count)
{
    enum device first = DEVICE_NONE;
    *count = 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const struct device_state *state = &devices->states[pad];
        if (!state->connected && same_model(&state->identity, identity) &&
            strcmp(state->identity.serial, identity->serial) == 0) {
            first = ++*count == 1 ? pad : first;
        }
    }
    return first;
}

static enum device first_pad(const struct devices *devices, bool connected)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (devices->states[pad].connected == connected) {
            return pad;
        }
    }
    return DEVICE_NONE;
}

static bool copy_is_taken(const struct devices *devices, const struct device_identity *identity)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const struct device_state *state = &devices->states[pad];
        if (state->connected && state->identity.copy == identity->copy &&
            same_model(&state->identity, identity)) {
            return true;
        }
    }
    return false;
}

enum device devices_plug(struct devices *devices, const struct device_identity *identity)
{
    int old_places = 0;
    const enum device old = old_place(devices, identity, &old_places);
    const enum device pad = old != DEVICE_NONE ? old : first_pad(devices, false);
    if (pad == DEVICE_NONE) {
        return DEVICE_NONE;
    }
    struct device_state *state = &devices->states[pad];
    struct device_identity numbered = *identity;
    numbered.copy = old != DEVICE_NONE ? state->identity.copy : 1;
    while (copy_is_taken(devices, &numbered)) {
        numbered.copy++;
    }
    *state = (struct device_state){
        .connected = true,
        .plugged = true,
        .returned = old_places == 1,
        .identity = numbered,
        .seated = state->seated,
        .player = state->player,
        .wanted = *bindings_default(pad, identity->mapped),
        .bindings = *bindings_default(pad, identity->mapped),
    };
    /* Whoever plugs in a pad means to use it, so the hints turn to it. */
    if (devices->next.code == INPUT_NO_CODE && !device_is_pad(devices->next.device)) {
        devices->next.device = pad;
    }
    return pad;
}

void devices_unplug(struct devices *devices, enum device pad)
{
    struct device_state *state = &devices->states[pad];
    state->connected = state->plugged = false;
    memset(state->codes, 0, sizeof state->codes);
    if (devices->next.device == pad) {
        /* The hints turn to another pad if there is one, and else to the keyboard. */
        const enum device heir = first_pad(devices, true);
        devices->next.device = heir != DEVICE_NONE ? heir : DEVICE_CURSOR_KEYS;
        devices->next.code = INPUT_NO_CODE;
    }
}

void devices_wake(struct devices *devices, struct joystick *joystick)
{
    if (joystick->device == DEVICE_NONE && !joystick->ignored) {
        joystick->device = devices_plug(devices, &joystick->identity);
    }
}

static void wake_if_known(struct devices *devices, struct joystick *joystick)
{
    int old_places = 0;
    if (joystick->identity.mapped ||
        old_place(devices, &joystick->identity, &old_places) != DEVICE_NONE) {
        devices_wake(devices, joystick);
    }
}

static void put_to_sleep(struct devices *devices, struct joystick *joystick)
{
    if (joystick->device != DEVICE_NONE) {
        devices_unplug(devices, joystick->device);
        joystick->device = DEVICE_NONE;
    }
}

struct joystick *devices_attach(struct devices *devices, const struct device_identity *identity)
{
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        struct joystick *joystick = &devices->joysticks[i];
        if (!joystick->attached) {
            *joystick = (struct joystick){
                .attached = true,
                .ignored = devices->is_ignored != NULL &&
                           devices->is_ignored(devices->ignored_context, identity),
                .identity = *identity,
                .device = DEVICE_NONE,
            };
            wake_if_known(devices, joystick);
            return joystick;
        }
    }
    return NULL;
}

void devices_detach(struct devices *devices, struct joystick *joystick)
{
    put_to_sleep(devices, joystick);
    joystick->attached = false;
}

void devices_ignore(struct devices *devices, const struct device_identity *model, bool ignored)
{
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        struct joystick *joystick = &devices->joysticks[i];
        if (joystick->attached && same_model(&joystick->identity, model)) {
            joystick->ignored = ignored;
            (ignored ? put_to_sleep : wake_if_known)(devices, joystick);
        }
    }
}
