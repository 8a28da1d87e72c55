#include "core/platform/pads.h"

#include "core/base/utf8.h"
#include "core/platform/pad_mappings.h"
#include "core/platform/system.h"

enum { RUMBLE_MILLISECONDS_AT_FULL = 260 };

_Static_assert((int)CODE_PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "a mapped pad's buttons keep SDL's numbers");

void pads_start(const char *mappings)
{
    /* The button that confirms is the bottom one, on a Nintendo pad too. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Over Bluetooth, these rumble only if asked to. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    /* Without this subsystem there are no pads, and the keyboard still works. */
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 && mappings != NULL) {
        pad_mappings_load(mappings);
    }
}

static void close_pad(struct pad *pad)
{
    if (pad->controller != NULL) {
        SDL_GameControllerClose(pad->controller);
    }
    if (pad->joystick != NULL) {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (struct pad){0};
}

void pads_close(struct pads *pads)
{
    for (size_t i = 0; i < COUNT_OF(pads->at); i++) {
        close_pad(&pads->at[i]);
    }
}

static struct pad *find(struct pads *pads, SDL_JoystickID id)
{
    for (size_t i = 0; i < COUNT_OF(pads->at); i++) {
        SDL_Joystick *joystick = pads->at[i].joystick;
        if (joystick != NULL && SDL_JoystickInstanceID(joystick) == id) {
            return &pads->at[i];
        }
    }
    return NULL;
}

static enum pad_style style_of(SDL_GameController *controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    case SDL_CONTROLLER_TYPE_PS3:
        return PAD_PLAYSTATION_3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PAD_PLAYSTATION_4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION_5;
    default:
        return PAD_XBOX;
    }
}

static struct device_identity identify(const struct pad *pad)
{
    const char *name = SDL_JoystickName(pad->joystick);
    const char *serial = SDL_JoystickGetSerial(pad->joystick);
    struct device_identity identity = {.mapped = pad->controller != NULL};
    identity.style = identity.mapped ? style_of(pad->controller) : PAD_XBOX;
    utf8_copy(identity.name, sizeof identity.name, name != NULL ? name : "Joystick");
    utf8_copy(identity.serial, sizeof identity.serial, serial != NULL ? serial : "");
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad->joystick), identity.model,
                              sizeof identity.model);
    return identity;
}

static bool is_at_an_end(int value)
{
    return SDL_abs(value) > DEVICES_AXIS_MAX / 2;
}

/* A stick may have been held as it was plugged in. A pedal is still there when a button is pressed.
 */
static void confirm_rests(struct pad *pad)
{
    for (int axis = 0; axis < PADS_STICK_AXES; axis++) {
        if (is_at_an_end(SDL_JoystickGetAxis(pad->joystick, axis) - pad->stick_rests[axis])) {
            pad->stick_rests[axis] = 0;
        }
    }
}

static void note_resting_state(struct pad *pad)
{
    SDL_JoystickUpdate();
    for (int axis = 0; axis < PADS_STICK_AXES; axis++) {
        pad->stick_rests[axis] = SDL_JoystickGetAxis(pad->joystick, axis);
    }
    for (int button = 0; button < CODE_PAD_NUMBERED_BUTTONS; button++) {
        pad->stuck_buttons |= (uint64_t)SDL_JoystickGetButton(pad->joystick, button) << button;
    }
}

static void open_pad(struct pads *pads, int index, struct devices *devices)
{
    struct pad pad = {.joystick = SDL_JoystickOpen(index)};
    if (pad.joystick == NULL) {
        return;
    }
    const bool mapped = SDL_IsGameController(index) && system_pad_fits_mapping(index);
    pad.controller = mapped ? SDL_GameControllerOpen(index) : NULL;
    const struct device_identity identity = identify(&pad);
    pad.entry = devices_attach(devices, &identity);
    if (pad.entry == NULL) {
        close_pad(&pad);
        return;
    }
    if (pad.controller == NULL) {
        note_resting_state(&pad);
    }
    pads->at[pad.entry - devices->joysticks] = pad;
}

/* An event's device index may be stale by the time it is read, so look at them all. */
static void open_new_pads(struct pads *pads, struct devices *devices)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (find(pads, SDL_JoystickGetDeviceInstanceID(index)) == NULL) {
            open_pad(pads, index, devices);
        }
    }
}

/* An unmapped trigger, pedal or throttle rests at one end of its axis, and must not count as
 * pressed. */
static int from_rest(const struct pad *pad, int axis, int value)
{
    Sint16 rest = 0;
    if (axis < PADS_STICK_AXES) {
        rest = pad->stick_rests[axis];
    } else {
        SDL_JoystickGetAxisInitialState(pad->joystick, axis, &rest);
    }
    return is_at_an_end(rest) ? (value - rest) / 2 : value;
}

/* Whether the event is a button going down, by somebody's hand. */
static bool is_press(struct pad *pad, const SDL_Event *event)
{
    const bool down = event->type == SDL_JOYBUTTONDOWN;
    if ((!down && event->type != SDL_JOYBUTTONUP) ||
        event->jbutton.button >= CODE_PAD_NUMBERED_BUTTONS) {
        return false;
    }
    const uint64_t bit = UINT64_C(1) << event->jbutton.button;
    pad->stuck_buttons &= down ? UINT64_MAX : ~bit;
    return down && (pad->stuck_buttons & bit) == 0;
}

static void handle_unmapped(struct pad *pad, enum device device, const SDL_Event *event,
                            struct devices *devices)
{
    if (event->type == SDL_JOYAXISMOTION) {
        devices_tilt(devices, device, event->jaxis.axis,
                     from_rest(pad, event->jaxis.axis, event->jaxis.value));
    } else if (event->type == SDL_JOYHATMOTION && event->jhat.hat == 0) {
        devices_press(devices, device, CODE_PAD_UP, (event->jhat.value & SDL_HAT_UP) != 0);
        devices_press(devices, device, CODE_PAD_DOWN, (event->jhat.value & SDL_HAT_DOWN) != 0);
        devices_press(devices, device, CODE_PAD_LEFT, (event->jhat.value & SDL_HAT_LEFT) != 0);
        devices_press(devices, device, CODE_PAD_RIGHT, (event->jhat.value & SDL_HAT_RIGHT) != 0);
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               event->jbutton.button < CODE_PAD_NUMBERED_BUTTONS) {
        devices_press(devices, device, CODE_PAD_NUMBERED + event->jbutton.button,
                      is_press(pad, event));
    }
}

static void handle_mapped(enum device device, const SDL_Event *event, struct devices *devices)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        devices_tilt(devices, device, event->caxis.axis, event->caxis.value);
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               event->cbutton.button <= CODE_PAD_RIGHT) {
        devices_press(devices, device, event->cbutton.button,
                      event->type == SDL_CONTROLLERBUTTONDOWN);
    }
}

void pads_handle(struct pads *pads, const SDL_Event *event, struct devices *devices)
{
    if (event->type < SDL_JOYAXISMOTION || event->type > SDL_CONTROLLERBUTTONUP) {
        return;
    }
    if (event->type == SDL_JOYDEVICEADDED) {
        open_new_pads(pads, devices);
        return;
    }
    /* Every other event in that range starts as this one does, with an instance id. */
    struct pad *pad = find(pads, event->jdevice.which);
    if (pad == NULL) {
        return;
    }
    if (event->type == SDL_JOYDEVICEREMOVED) {
        devices_detach(devices, pad->entry);
        close_pad(pad);
        return;
    }
    if (pad->entry->device == DEVICE_NONE && is_press(pad, event)) {
        confirm_rests(pad);
        devices_wake(devices, pad->entry);
    }
    const enum device device = pad->entry->device;
    if (device != DEVICE_NONE && pad->controller != NULL) {
        handle_mapped(device, event, devices);
    } else if (device != DEVICE_NONE) {
        handle_unmapped(pad, device, event, devices);
    }
}

void pads_rumble(const struct pads *pads, struct devices *devices)
{
    for (const struct pad *pad = pads->at; pad < pads->at + COUNT_OF(pads->at); pad++) {
        if (pad->entry == NULL || pad->entry->device == DEVICE_NONE) {
            continue;
        }
        int *percent = &devices->states[pad->entry->device].rumble;
        if (*percent > 0) {
            const Uint16 strength = (Uint16)(UINT16_MAX * *percent / 100);
            SDL_JoystickRumble(pad->joystick, strength, strength,
                               (Uint32)(RUMBLE_MILLISECONDS_AT_FULL * *percent / 100));
        }
        *percent = 0;
    }
}
