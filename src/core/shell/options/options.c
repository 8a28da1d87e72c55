#include "core/shell/options/options.h"

#include "core/scene/controllers.h"
#include "core/scene/setting_row.h"
#include "core/scene/share.h"
#include "core/shell/options/backing_up.h"
#include "core/shell/options/backup_list.h"
#include "core/shell/options/device_list.h"
#include "core/shell/options/icons.h"
#include "core/shell/options/rebind.h"

extern const struct asset_pack shell_assets;

/* In characters, and lines. */
enum { SETTINGS_WIDTH = 42, OTHERS_WIDTH = 30, ILLUSTRATED_WIDTH = 100, ABOUT_HEIGHT = 4 };

static const char *device_id(struct ui *ui, enum device device)
{
    return device_is_pad(device) ? ui_format(ui, "pad%d", device - DEVICE_FIRST_PAD + 1)
                                 : ui_format(ui, "keys%d", device + 1);
}

static void begin_group(struct ui *ui, enum icon icon, const char *title)
{
    const struct ui_room room = ui_room(ui);
    ui_panel(ui, title,
             (struct ui_box){.grow = 1, .large = !room.narrow, .colour = icon_colour(icon)});
    ui_row(ui, (struct ui_box){.grow = 1});
    if (room.columns >= ILLUSTRATED_WIDTH && !room.low) {
        icon_add(ui, icon);
    }
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
}

static void end_group(struct ui *ui)
{
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

static void add_sound(struct services *services, struct ui *ui)
{
    begin_group(ui, ICON_SOUND, _("Sound"));
    ui_setting_about(ui, services->store, &settings_music, _("How loud the tunes are."));
    ui_setting_about(ui, services->store, &settings_effects,
                     _("How loud strikes, points and menus are."));
    if (!share_is_offered(services)) { /* A browser shakes no pad. */
        ui_setting_about(ui, services->store, &settings_rumble,
                         _("Pads shake on strikes and points."));
    }
    end_group(ui);
}

static void add_picture(struct services *services, struct ui *ui)
{
    begin_group(ui, ICON_PICTURE, _("Picture"));
    ui_setting_about(ui, services->store, &settings_text_size,
                     _("Large text is easier to read from a sofa, or on a small screen."));
    ui_setting_about(ui, services->store, &settings_fit,
                     _("For a game's picture. Whole pixels keeps every pixel square, and Fit makes "
                       "the picture as large as it can be."));
    /* The window may be fullscreen, or not, whatever the setting says. */
    const struct ui_choice fullscreen = {settings_fullscreen.key, _(settings_fullscreen.label),
                                         choice_label(&choice_off_on[services->fullscreen]),
                                         .about = _("F11 and Alt+Enter switch this too.")};
    if (ui_choice_with(ui, fullscreen).across != 0) {
        services->fullscreen = !services->fullscreen;
    }
    ui_setting_about(ui, services->store, &settings_flashes,
                     _("Off stops the screen from flashing and shaking, in every game."));
    end_group(ui);
}

static bool add_device(const struct services *services, struct ui *ui, enum device device)
{
    const char *moves = "";
    for (enum binding_role role = 0; role < BINDING_PAUSE && !ui_room(ui).touch; role++) {
        moves = ui_format(ui, "%s %s", moves, controllers_role_label(services, device, role).text);
    }
    return ui_button_with(
        ui, (struct ui_button){device_id(ui, device), label_device(device), .note = moves});
}

/* These two return a scene to open, or NULL. */

static struct scene *add_controls(struct services *services, struct ui *ui)
{
    begin_group(ui, ICON_CONTROLS, _("Controls"));
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (controllers_connected(services, device) && add_device(services, ui, device)) {
            return rebind_new(services, device);
        }
    }
    const struct ui_button ignore = {
        "ignore", _("Ignore a device"),
        .about = _("Choose this if pedals, a sensor or a broken pad get in the way.")};
    if (controllers_joystick_count(services) > 0 && ui_button_with(ui, ignore)) {
        return device_list_new(services);
    }
    end_group(ui);
    return NULL;
}

static const char *place_of_data(const struct services *services, struct ui *ui)
{
    if (share_is_offered(services)) {
        return _("Everything is saved as you go, in this browser. It may clear that, so back up "
                 "now and then.");
    }
    return services->store->folder != NULL
               ? ui_format(ui, _("Everything is saved as you go, in %s"), services->store->folder)
               : _("Nothing is saved, since there is no data folder.");
}

static struct scene *add_data(struct services *services, struct ui *ui)
{
    begin_group(ui, ICON_DATA, _("Your data"));
    const bool backs_up = ui_button_with(
        ui, (struct ui_button){
                "back-up", _("Back up"),
                .about = _("Puts your settings, players, records, replays, packs and warriors in "
                           "one file: to keep safe, or to take to another computer or browser.")});
    const bool restores = ui_button_with(
        ui, (struct ui_button){
                "restore", _("Restore"),
                .about = _("Brings back a backup, from here or from any other computer or browser. "
                           "It asks first, and keeps whatever it replaces.")});
    ui_text(ui, UI_DIM, place_of_data(services, ui));
    end_group(ui);
    if (restores) {
        share_choose_files(services);
        return share_is_offered(services) ? NULL : backup_list_new(services);
    }
    return backs_up ? backing_up_new(services, BACKING_UP_DIALOG) : NULL;
}

static void add_about(const struct services *services, struct ui *ui)
{
    ui_panel(ui, NULL,
             (struct ui_box){"about", .height = ui_lines(ui, ABOUT_HEIGHT), .centred = true});
    if (ui_about(ui) != NULL) {
        ui_text(ui, UI_BODY, ui_about(ui));
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (ui_focused(ui, device_id(ui, device)) && controllers_connected(services, device)) {
            rebind_add_summary(ui, services, device);
        }
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct services *services = scene->services;
    /* A finger changes a row without resting on it first. */
    const bool explains = !ui_room(ui).touch;
    ui_begin_with(ui, (struct ui_page){.title = _("Options"), "Ringside " RINGSIDE_VERSION});
    ui_column(ui, (struct ui_box){"rows", .grow = 1, .scrolls = explains});
    ui_split(ui, (struct ui_box){.grow = 1});
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, SETTINGS_WIDTH), .grow = 5});
    add_sound(services, ui);
    add_picture(services, ui);
    ui_end(ui);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, OTHERS_WIDTH), .grow = 1});
    struct scene *controls = add_controls(services, ui);
    if (controls != NULL) {
        return scene_push(controls);
    }
    struct scene *data = add_data(services, ui);
    if (data != NULL) {
        return scene_push(data);
    }
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    if (explains) {
        add_about(services, ui);
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static const struct scene_type options_type = {
    .name = "options", .frame = frame, .destroy = scene_free};

struct scene *options_new(struct services *services)
{
    struct scene *options = scene_new(&options_type, services, sizeof *options);
    options->music = asset_get(&shell_assets, "launcher.mml");
    options->still = true;
    return options;
}

void options_check(struct store *store)
{
    static const struct setting *const all[] = {
        &settings_music, &settings_effects,    &settings_rumble, &settings_text_size,
        &settings_fit,   &settings_fullscreen, &settings_flashes};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        settings_get(store, all[i]);
    }
}
