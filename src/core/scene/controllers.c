#include "core/scene/controllers.h"

#include "core/input/devices.h"
#include "core/store/controls.h"
#include "core/store/settings.h"

bool controllers_connected(const struct services *services, enum device device)
{
    return device != DEVICE_NONE && services->devices->states[device].connected;
}

const struct device_identity *controllers_identity(const struct services *services,
                                                   enum device device)
{
    return &services->devices->states[device].identity;
}

struct input controllers_idle_input(const struct services *services)
{
    return devices_idle_input(services->devices);
}

int controllers_joystick_count(const struct services *services)
{
    int count = 0;
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        count += services->devices->joysticks[i].attached;
    }
    return count;
}

const struct joystick *controllers_joystick(const struct services *services, int index)
{
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        if (services->devices->joysticks[i].attached && index-- == 0) {
            return &services->devices->joysticks[i];
        }
    }
    return NULL;
}

void controllers_ignore(struct services *services, const struct device_identity *model,
                        bool ignored)
{
    controls_ignore(services->store, services->devices, model, ignored);
}

void controllers_seat(struct services *services, struct seats seats, const int *players)
{
    controls_seat(services->store, services->desktop, services->devices, seats, players);
}

void controllers_unseat(struct services *services)
{
    controllers_seat(services, (struct seats){0}, NULL);
}

void controllers_lend(struct services *services, enum device device, int player)
{
    services->devices->states[device].player = player;
    controls_load(services->store, services->desktop, services->devices, device);
}

const struct binding *controllers_binding(const struct services *services, enum device device,
                                          enum binding_role role)
{
    return &services->devices->states[device].bindings.roles[role];
}

void controllers_bind(struct services *services, enum device device, int player,
                      const struct binding_changes *changes)
{
    controls_bind(services->store, services->desktop, services->devices, device, player, changes);
}

bool controllers_find_conflict(const struct services *services, enum device device,
                               enum binding_role role, struct binding_conflict *conflict)
{
    return devices_find_conflict(services->devices, device, role, conflict);
}

bool controllers_key_is_bound(const struct services *services, int code)
{
    for (enum device keys = DEVICE_CURSOR_KEYS; keys < DEVICE_FIRST_PAD; keys++) {
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            if (binding_has(controllers_binding(services, keys, role), code)) {
                return true;
            }
        }
    }
    return false;
}

struct label controllers_label(const struct services *services, enum device device, int code)
{
    return label_shown(services->desktop, device, controllers_identity(services, device)->style,
                       code);
}

struct label controllers_action_label(const struct services *services, enum device device,
                                      enum action action)
{
    return controllers_label(services, device,
                             devices_action_code(services->devices, device, action));
}

struct label controllers_role_label(const struct services *services, enum device device,
                                    enum binding_role role)
{
    const struct binding *binding = controllers_binding(services, device, role);
    return binding->count > 0 ? controllers_label(services, device, binding->codes[0])
                              : (struct label){0};
}

void controllers_settle(struct services *services)
{
    devices_settle(services->devices);
}

void controllers_rumble(struct services *services, enum device device, int percent)
{
    if (device_is_pad(device) && settings_get(services->store, &settings_rumble) != 0) {
        int *wish = &services->devices->states[device].rumble;
        *wish = int_max(*wish, percent);
    }
}
