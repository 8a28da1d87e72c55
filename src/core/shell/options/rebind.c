#include "core/shell/options/rebind.h"

#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/store/players.h"

/* Any button of a pad may be the one wanted, so none can mean "never mind". Time does. */
enum { LISTENING_TICKS = 5 * SCENE_TICK_RATE };

enum { DIALOG_WIDTH = 50 }; /* In characters. */

static void restore_defaults(const struct rebinder *rebinder)
{
    const bool mapped = controllers_identity(rebinder->services, rebinder->device)->mapped;
    struct binding_changes changes = {.bindings = *bindings_default(rebinder->device, mapped)};
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        changes.has[role] = true;
    }
    controllers_bind(rebinder->services, rebinder->device, rebinder->player, &changes);
}

/* The whole keyboard reports as the cursor keys. */
static enum device source_of(const struct rebinder *rebinder)
{
    return device_is_pad(rebinder->device) ? rebinder->device : DEVICE_CURSOR_KEYS;
}

uint32_t rebinder_listens_to(const struct rebinder *rebinder)
{
    return rebinder->listening_ticks > 0 ? UINT32_C(1) << source_of(rebinder) : 0;
}

void rebinder_listen(struct rebinder *rebinder, const struct input *input)
{
    /* The first tick has the press that chose the row. */
    if (rebinder->listening_ticks == 0 || rebinder->listening_ticks-- == LISTENING_TICKS) {
        return;
    }
    struct services *services = rebinder->services;
    if (input_key(input, CODE_KEY_ESCAPE) || input->mouse.clicked) {
        services_play(services, UI_SOUND_BACK);
        rebinder->listening_ticks = 0;
    } else if (input->device == source_of(rebinder) && input->code != INPUT_NO_CODE) {
        struct binding_changes changes = {0};
        changes.has[rebinder->role] = true;
        changes.bindings.roles[rebinder->role] = (struct binding){1, {input->code}};
        controllers_bind(services, rebinder->device, rebinder->player, &changes);
        services_play(services, UI_SOUND_CHOOSE);
        rebinder->listening_ticks = 0;
    }
    if (rebinder->listening_ticks == 0) {
        controllers_settle(services);
    }
}

static const char *name_controls(struct ui *ui, const struct services *services, enum device device,
                                 enum binding_role role)
{
    const struct binding *binding = controllers_binding(services, device, role);
    const char *names = C_("no key or button", "None");
    for (int i = 0; i < binding->count; i++) {
        names = ui_format(ui, "%s%s%s", i > 0 ? names : "", i > 0 ? ", " : "",
                          controllers_label(services, device, binding->codes[i]).text);
    }
    return names;
}

static void add_conflict(struct ui *ui, const struct services *services, enum device device,
                         enum binding_role role)
{
    struct binding_conflict conflict;
    if (!controllers_find_conflict(services, device, role, &conflict)) {
        return;
    }
    const char *other = bindings_role_label(conflict.role);
    if (conflict.device != device) {
        other = ui_format(ui, "%s (%s)", other, label_device(conflict.device));
    }
    const struct label control = controllers_label(services, device, conflict.code);
    ui_text(ui, UI_IN(conflict.lost ? THEME_BAD : THEME_DIM),
            conflict.lost
                /* Translators: a move, a key or button, and another move. */
                ? ui_format(ui, _("%s has lost %s to %s."), bindings_role_label(role), control.text,
                            other)
                : ui_format(ui, _("%s has taken %s from %s."), bindings_role_label(role),
                            control.text, other));
}

void rebinder_add(struct rebinder *rebinder, struct ui *ui, const char *prefix)
{
    const int seconds = (rebinder->listening_ticks + SCENE_TICK_RATE - 1) / SCENE_TICK_RATE;
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const char *note = name_controls(ui, rebinder->services, rebinder->device, role);
        if (seconds > 0 && role == rebinder->role) {
            note = ui_format(ui,
                             device_is_pad(rebinder->device) ? _("Press a button… %d")
                                                             : _("Press a key… %d"),
                             seconds);
        }
        if (ui_button_with(ui,
                           (struct ui_button){ui_format(ui, "%s%s", prefix, bindings_role_id(role)),
                                              bindings_role_label(role), .note = note})) {
            rebinder->role = role;
            rebinder->listening_ticks = LISTENING_TICKS;
        }
        add_conflict(ui, rebinder->services, rebinder->device, role);
    }
    if (ui_button(ui, ui_format(ui, "%sdefaults", prefix), _("Restore the defaults"))) {
        restore_defaults(rebinder);
    }
    ui_text(ui, UI_DIM, _("Jump and Dive also move a paddle up and down."));
}

static void add_identity(struct ui *ui, const struct services *services, enum device device)
{
    const struct device_identity *identity = controllers_identity(services, device);
    if (!device_is_pad(device)) {
        ui_text(ui, UI_DIM, _("Esc always pauses too."));
    } else if (identity->mapped) {
        ui_text(ui, UI_DIM, identity->name);
    } else {
        ui_text(ui, UI_DIM, ui_format(ui, _("Not a known pad: %s"), identity->name));
    }
}

void rebind_add_summary(struct ui *ui, const struct services *services, enum device device)
{
    ui_flow(ui, (struct ui_box){0});
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, UI_BODY, bindings_role_label(role));
        ui_key(ui, name_controls(ui, services, device, role));
        ui_end(ui);
    }
    ui_end(ui);
    add_identity(ui, services, device);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        add_conflict(ui, services, device, role);
    }
}

/* The overlay */

struct rebind {
    struct scene scene;
    struct rebinder rebinder;
};

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct rebinder *rebinder = &((struct rebind *)scene)->rebinder;
    const bool listening = rebinder->listening_ticks > 0;
    ui_modal(ui, (struct ui_dialog){.title = label_device(rebinder->device),
                                    .width = ui_cells(ui, DIALOG_WIDTH),
                                    .deaf_to = rebinder_listens_to(rebinder)});
    add_identity(ui, scene->services, rebinder->device);
    rebinder_add(rebinder, ui, "");
    const bool done = ui_button_with(ui, (struct ui_button){"done", _("Done"), .primary = true});
    if (!listening) {
        return ui_back(ui) || done ? scene_pop() : scene_stay();
    }
    /* The pad's own B would be bound, so only its time is a way out for it. */
    ui_note(ui, controllers_label(scene->services, DEVICE_CURSOR_KEYS, CODE_KEY_ESCAPE).text,
            _("Leave it as it is, or just wait"));
    if (ui_command(ui, (struct ui_command){"back", _("Cancel"), action_bit(ACTION_BACK),
                                           .unlisted = !ui_room(ui).touch}) != 0) {
        rebinder->listening_ticks = 0;
    }
    return done ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct rebinder *rebinder = &((struct rebind *)scene)->rebinder;
    if (!input->devices[rebinder->device].connected) {
        return scene_pop();
    }
    rebinder_listen(rebinder, input);
    return scene_stay();
}

static const struct scene_type rebind_type = {
    .name = "rebind", .overlay = true, .frame = frame, .update = update, .destroy = scene_free};

struct scene *rebind_new(struct services *services, enum device device)
{
    struct rebind *rebind = scene_new(&rebind_type, services, sizeof *rebind);
    rebind->scene.still = true;
    rebind->rebinder = (struct rebinder){services, device, .player = PLAYERS_GUEST};
    return &rebind->scene;
}
