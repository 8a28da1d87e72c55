#include "core/shell/options/device_list.h"

#include "core/scene/controllers.h"

#include <string.h>

static void toggle(struct services *services, struct ui *ui, const struct joystick *joystick)
{
    const char *own_model = controllers_identity(services, ui_device(ui))->model;
    if (!joystick->ignored && strcmp(own_model, joystick->identity.model) == 0) {
        ui_play(ui, UI_SOUND_REFUSE);
        services_notify(
            services, "%s",
            _("That would ignore the pad in your hands. Use the keyboard or the mouse."));
    } else {
        controllers_ignore(services, &joystick->identity, !joystick->ignored);
    }
}

static const char *state_of(const struct joystick *joystick)
{
    if (joystick->ignored) {
        return _("Ignored");
    }
    return joystick->device != DEVICE_NONE ? label_device(joystick->device) : _("Waiting");
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct services *services = scene->services;
    ui_modal(ui, (struct ui_dialog){.title = _("Ignore a device")});
    ui_text(ui, UI_CAPTION,
            _("An ignored model does nothing, from now on. A device that is not a known pad waits "
              "until one of its buttons is pressed."));
    for (int i = 0; i < controllers_joystick_count(services); i++) {
        const struct joystick *joystick = controllers_joystick(services, i);
        if (ui_choice(ui, ui_format(ui, "device%d", i + 1), joystick->identity.name,
                      state_of(joystick)) != 0) {
            toggle(services, ui, joystick);
        }
    }
    const bool done = ui_button_with(ui, (struct ui_button){"done", _("Done"), .primary = true});
    return ui_back(ui) || done ? scene_pop() : scene_stay();
}

static const struct scene_type device_list_type = {
    .name = "device list", .overlay = true, .frame = frame, .destroy = scene_free};

struct scene *device_list_new(struct services *services)
{
    struct scene *list = scene_new(&device_list_type, services, sizeof *list);
    list->still = true;
    return list;
}
