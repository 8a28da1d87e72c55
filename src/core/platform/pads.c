#include "core/platform/pads.h"

#include "core/base/utf8.h"

enum { RUMBLE_MILLISECONDS_AT_FULL = 260 };

_Static_assert((int)CODE_PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "a mapped pad's buttons keep SDL's numbers");

void pads_start(const char *mappings)
{
    /* The button that confirms is the bottom one, on a Nintendo pad too. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Without this subsystem there are no pads, and the keyboard still works. */
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 && mappings != NULL) {
        SDL_GameControllerAddMappingsFromFile(mappings);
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
    for (enum device device = DEVICE_FIRST_PAD; device < DEVICE_COUNT; device++) {
        close_pad(&pads->at[device]);
    }
}

static enum device find(const struct pads *pads, SDL_JoystickID id)
{
    for (enum device device = DEVICE_FIRST_PAD; device < DEVICE_COUNT; device++) {
        SDL_Joystick *joystick = pads->at[device].joystick;
        if (joystick != NULL && SDL_JoystickInstanceID(joystick) == id) {
            return device;
        }
    }
    return DEVICE_NONE;
}

static void open_pad(struct pads *pads, int index, struct devices *devices)
{
    struct pad pad = {.joystick = SDL_JoystickOpen(index)};
    if (pad.joystick == NULL) {
        return;
    }
    pad.controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    const char *name = SDL_JoystickName(pad.joystick);
    struct device_identity identity = {.mapped = pad.controller != NULL};
    utf8_copy(identity.name, sizeof identity.name, name != NULL ? name : "");
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick), identity.model,
                              sizeof identity.model);
    const enum device device = devices_plug(devices, &identity);
    if (device == DEVICE_NONE) {
        close_pad(&pad);
    } else {
        pads->at[device] = pad;
    }
}

/* An event's device index may be stale by the time it is read, so look at them all. */
static void open_new_pads(struct pads *pads, struct devices *devices)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (find(pads, SDL_JoystickGetDeviceInstanceID(index)) == DEVICE_NONE) {
            open_pad(pads, index, devices);
        }
    }
}

/* An unmapped trigger or throttle rests at one end of its axis, and must not count as pressed. */
static int from_rest(SDL_Joystick *joystick, int axis, int value)
{
    Sint16 rest = 0;
    const bool lever = axis >= 2 && SDL_JoystickGetAxisInitialState(joystick, axis, &rest) &&
                       SDL_abs(rest) > DEVICES_AXIS_MAX / 2;
    return lever ? (value - rest) / 2 : value;
}

static void handle_unmapped(const struct pad *pad, enum device device, const SDL_Event *event,
                            struct devices *devices)
{
    if (event->type == SDL_JOYAXISMOTION) {
        devices_tilt(devices, device, event->jaxis.axis,
                     from_rest(pad->joystick, event->jaxis.axis, event->jaxis.value));
    } else if (event->type == SDL_JOYHATMOTION && event->jhat.hat == 0) {
        devices_press(devices, device, CODE_PAD_UP, (event->jhat.value & SDL_HAT_UP) != 0);
        devices_press(devices, device, CODE_PAD_DOWN, (event->jhat.value & SDL_HAT_DOWN) != 0);
        devices_press(devices, device, CODE_PAD_LEFT, (event->jhat.value & SDL_HAT_LEFT) != 0);
        devices_press(devices, device, CODE_PAD_RIGHT, (event->jhat.value & SDL_HAT_RIGHT) != 0);
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               event->jbutton.button < CODE_PAD_NUMBERED_BUTTONS) {
        devices_press(devices, device, CODE_PAD_NUMBERED + event->jbutton.button,
                      event->type == SDL_JOYBUTTONDOWN);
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
    const enum device device = find(pads, event->jdevice.which);
    if (device == DEVICE_NONE) {
        return;
    }
    if (event->type == SDL_JOYDEVICEREMOVED) {
        close_pad(&pads->at[device]);
        devices_unplug(devices, device);
    } else if (pads->at[device].controller != NULL) {
        handle_mapped(device, event, devices);
    } else {
        handle_unmapped(&pads->at[device], device, event, devices);
    }
}

void pads_rumble(const struct pads *pads, struct devices *devices)
{
    for (enum device device = DEVICE_FIRST_PAD; device < DEVICE_COUNT; device++) {
        const int percent = devices->states[device].rumble;
        if (percent > 0 && pads->at[device].joystick != NULL) {
            const Uint16 strength = (Uint16)(UINT16_MAX * percent / 100);
            SDL_JoystickRumble(pads->at[device].joystick, strength, strength,
                               (Uint32)(RUMBLE_MILLISECONDS_AT_FULL * percent / 100));
        }
        devices->states[device].rumble = 0;
    }
}
