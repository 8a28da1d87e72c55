#include "core/scene/controllers.h"

#include "core/input/devices.h"
#include "core/store/controls.h"
#include "core/store/settings.h"

enum device controllers_last_used(const struct host *host)
{
    return host->devices->next.device;
}

bool controllers_connected(const struct host *host, enum device device)
{
    return device != DEVICE_NONE && host->devices->states[device].connected;
}

const struct device_identity *controllers_identity(const struct host *host, enum device device)
{
    return &host->devices->states[device].identity;
}

struct input controllers_idle_input(const struct host *host)
{
    return devices_idle_input(host->devices);
}

int controllers_joystick_count(const struct host *host)
{
    int count = 0;
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        count += host->devices->joysticks[i].attached;
    }
    return count;
}

const struct joystick *controllers_joystick(const struct host *host, int index)
{
    for (size_t i = 0; i < DEVICES_MAX_JOYSTICKS; i++) {
        if (host->devices->joysticks[i].attached && index-- == 0) {
            return &host->devices->joysticks[i];
        }
    }
    return NULL;
}

void controllers_ignore(struct host *host, const struct device_identity *model, bool ignored)
{
    controls_ignore(host->store, host->devices, model, ignored);
}

void controllers_seat(struct host *host, struct seats seats, const int *players)
{
    controls_seat(host->store, host->desktop, host->devices, seats, players);
}

void controllers_unseat(struct host *host)
{
    controllers_seat(host, (struct seats){0}, NULL);
}

const struct binding *controllers_binding(const struct host *host, enum device device,
                                          enum binding_role role)
{
    return &host->devices->states[device].bindings.roles[role];
}

void controllers_bind(struct host *host, enum device device, int player,
                      const struct binding_changes *changes)
{
    controls_bind(host->store, host->desktop, host->devices, device, player, changes);
}

bool controllers_find_conflict(const struct host *host, enum device device, enum binding_role role,
                               struct binding_conflict *conflict)
{
    return devices_find_conflict(host->devices, device, role, conflict);
}

bool controllers_key_is_bound(const struct host *host, int code)
{
    for (enum device keys = DEVICE_CURSOR_KEYS; keys < DEVICE_FIRST_PAD; keys++) {
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            if (binding_has(controllers_binding(host, keys, role), code)) {
                return true;
            }
        }
    }
    return false;
}

struct label controllers_label(const struct host *host, enum device device, int code)
{
    return label_shown(host->desktop, device, controllers_identity(host, device)->style, code);
}

struct label controllers_action_label(const struct host *host, enum device device,
                                      enum action action)
{
    return controllers_label(host, device, devices_action_code(host->devices, device, action));
}

struct label controllers_role_label(const struct host *host, enum device device,
                                    enum binding_role role)
{
    const struct binding *binding = controllers_binding(host, device, role);
    return binding->count > 0 ? controllers_label(host, device, binding->codes[0])
                              : (struct label){0};
}

void controllers_settle(struct host *host)
{
    devices_settle(host->devices);
}

void controllers_rumble(struct host *host, enum device device, int percent)
{
    if (device_is_pad(device) && settings_get(host->store, &settings_rumble) != 0) {
        int *wish = &host->devices->states[device].rumble;
        *wish = int_max(*wish, percent);
    }
}
