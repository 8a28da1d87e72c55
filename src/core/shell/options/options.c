#include "core/shell/options/options.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/scene/share.h"
#include "core/shell/options/backup_list.h"
#include "core/shell/options/backups.h"
#include "core/shell/options/device_list.h"
#include "core/shell/options/rebind.h"
#include "core/store/settings.h"
#include "core/ui/theme.h"

#include <stdio.h>

extern const struct asset_pack shell_assets;

/* A browser shakes no pad, and scales the picture to the window by itself. */
static const struct option {
    const struct setting *setting;
    bool desktop_only;
    const char *about;
} settings[] = {
    {&settings_music, false, "How loud the tunes are."},
    {&settings_effects, false, "How loud strikes, points and menus are."},
    {&settings_rumble, true, "Pads shake on strikes and points."},
    {&settings_fit, true,
     "Whole pixels keeps every pixel square and crisp, and may leave a border, but never a huge "
     "one.\n\n"
     "Fit fills as much of the window as it can."},
    {&settings_fullscreen, false, "F11 and Alt+Enter switch this too."},
    {&settings_flashes, false, "Off stops the screen from flashing and shaking, in every game."},
};

/* In the order of the list. */
enum row_kind {
    ROW_SETTING,
    ROW_DEVICE,
    ROW_IGNORE,
    ROW_BACK_UP,
    ROW_RESTORE,
    ROW_BACK,
    ROW_KINDS
};

static const struct {
    const char *label;
    const char *heading;
    const char *about;
} wording[ROW_KINDS] = {
    [ROW_DEVICE] = {"Controls", "Controls",
                    "Choose this to change what moves, jumps, dives and pauses. Each pad keeps its "
                    "own. The menus' controls never change."},
    [ROW_IGNORE] = {"Ignore a device", "Devices",
                    "Choose this if pedals, a sensor or a broken pad get in the way."},
    [ROW_BACK_UP] = {"Back up", "Back up",
                     "Puts your settings, players, records, replays, packs and warriors in one "
                     "file: to keep safe, or to take to another computer or browser."},
    [ROW_RESTORE] = {"Restore", "Restore",
                     "Brings back a backup, from here or from any other computer or browser. It "
                     "asks first, and keeps whatever it replaces."},
    [ROW_BACK] = {"Back", "Your data",
                  "Settings, records, replays and all the rest are saved as you go, in "},
};

enum { ROW_HEIGHT = 23, LIST_WIDTH = 356, ABOUT_HEIGHT = 112, VOLUME_STEP = 10, METER_HEIGHT = 8 };

struct row {
    enum row_kind kind;
    const struct option *option; /* Of a setting's row. */
    enum device device;          /* Of a device's. */
};

struct options {
    struct scene scene;
    struct menu menu;
    struct row rows[COUNT_OF(settings) + DEVICE_COUNT + ROW_KINDS];
};

static const struct row *row_in_focus(const struct options *options)
{
    return &options->rows[options->menu.focus];
}

/* The window may be fullscreen, or not, whatever the setting says. */
static int value_of(const struct services *services, const struct setting *setting)
{
    return setting == &settings_fullscreen ? services->fullscreen
                                           : settings_get(services->store, setting);
}

static void list_rows(struct options *options)
{
    const struct services *services = options->scene.services;
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (!settings[i].desktop_only || !share_is_offered(services)) {
            options->rows[count++] = (struct row){ROW_SETTING, .option = &settings[i]};
        }
    }
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (controllers_connected(services, device)) {
            options->rows[count++] = (struct row){ROW_DEVICE, .device = device};
        }
    }
    for (enum row_kind kind = ROW_IGNORE; kind < ROW_KINDS; kind++) {
        if (kind != ROW_IGNORE || controllers_joystick_count(services) > 0) {
            options->rows[count++] = (struct row){.kind = kind};
        }
    }
    options->menu.count = count;
    menu_focus(&options->menu, options->menu.focus);
}

/* An overlay may be changing which devices there are. */
static void pump(struct scene *scene)
{
    list_rows((struct options *)scene);
}

static void adjust_volume(struct store *store, const struct setting *setting, int step,
                          bool go_round)
{
    store_begin(store);
    const int old = settings_get(store, setting);
    const int top = setting->count - 1;
    const int value = go_round && old == top ? 0 : int_clamp(old + step * VOLUME_STEP, 0, top);
    if (value != old) {
        settings_set(store, setting, value);
    }
    store_commit_or_hold(store);
}

static void adjust(struct services *services, const struct setting *setting, int step,
                   bool go_round)
{
    if (setting == &settings_fullscreen) {
        services->fullscreen = !services->fullscreen;
    } else if (setting->choices != NULL) {
        settings_cycle(services->store, setting, step);
    } else {
        adjust_volume(services->store, setting, step, go_round);
    }
}

static struct scene_change choose(struct services *services, const struct row *row)
{
    switch (row->kind) {
    case ROW_DEVICE:
        return scene_push(rebind_new(services, row->device));
    case ROW_IGNORE:
        return scene_push(device_list_new(services));
    case ROW_BACK_UP:
        return scene_push(backups_save_new(services));
    case ROW_RESTORE:
        share_choose_files(services);
        return share_is_offered(services) ? scene_stay() : scene_push(backup_list_new(services));
    default:
        return scene_pop();
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct options *options = (struct options *)scene;
    list_rows(options);
    const struct menu_event event = menu_update(&options->menu, input, scene->services);
    const struct row *row = row_in_focus(options);
    if (event.back) {
        return scene_pop();
    }
    if (row->kind != ROW_SETTING) {
        return event.chosen ? choose(scene->services, row) : scene_stay();
    }
    const int step = menu_adjustment(event, scene->services);
    if (step != 0) {
        adjust(scene->services, row->option->setting, step, input_pressed(input, ACTION_CONFIRM));
    }
    return scene_stay();
}

static void draw_row(const struct options *options, struct canvas *canvas, int index)
{
    const struct row *row = &options->rows[index];
    char text[64];
    if (row->kind == ROW_SETTING) {
        const struct setting *setting = row->option->setting;
        const int value = value_of(options->scene.services, setting);
        snprintf(text, sizeof text, "%d%%", value);
        menu_draw_row(&options->menu, canvas, index, setting->label,
                      setting->choices != NULL ? choice_label(&setting->choices[value]) : text);
    } else if (row->kind == ROW_DEVICE) {
        snprintf(text, sizeof text, "%s: %s", wording[row->kind].label, label_device(row->device));
        menu_draw_row(&options->menu, canvas, index, text, NULL);
    } else {
        menu_draw_row(&options->menu, canvas, index, wording[row->kind].label, NULL);
    }
}

static const char *place_of_data(const struct services *services)
{
    if (share_is_offered(services)) {
        return "this browser. It may clear them, so back up now and then.";
    }
    return services->store->folder != NULL ? services->store->folder
                                           : "no folder, since there is none";
}

static void draw_about(const struct options *options, struct canvas *canvas, struct rect area)
{
    const struct services *services = options->scene.services;
    const struct row *row = row_in_focus(options);
    const struct text_style heading = {.colour = THEME_TEXT, .font = FONT_LARGE};
    const struct text_style words = {.colour = THEME_DIM};
    const int top = FONT_LARGE_HEIGHT + THEME_GAP;
    const struct rect below = {area.x, area.y + top, area.w, area.h - top};
    if (row->kind == ROW_SETTING) {
        const struct setting *setting = row->option->setting;
        text_draw(canvas, area.x, area.y, heading, setting->label);
        const int height = text_draw_wrapped(canvas, below, words, row->option->about);
        if (setting->choices == NULL) {
            theme_progress(
                canvas,
                (struct rect){below.x, below.y + height + THEME_MARGIN, below.w, METER_HEIGHT},
                settings_get(services->store, setting), setting->count - 1, THEME_GOLD);
        }
    } else {
        char text[ERROR_MESSAGE_SIZE];
        snprintf(text, sizeof text, "%s%s", wording[row->kind].about,
                 row->kind == ROW_BACK ? place_of_data(services) : "");
        text_draw(canvas, area.x, area.y, heading, wording[row->kind].heading);
        text_draw_wrapped(canvas, below, words, text);
    }
}

/* Those of the device in focus, or else of the one last used. */
static void draw_controls(const struct options *options, struct canvas *canvas, struct rect area)
{
    const struct services *services = options->scene.services;
    const struct row *row = row_in_focus(options);
    rebind_draw_summary(canvas, area, services,
                        row->kind == ROW_DEVICE ? row->device : controllers_last_used(services));
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct options *options = (const struct options *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect body = THEME_BODY;
    const struct rect about = {body.x + LIST_WIDTH + THEME_GAP, body.y,
                               body.w - LIST_WIDTH - THEME_GAP, ABOUT_HEIGHT};
    const struct rect controls = {about.x, about.y + about.h + THEME_GAP, about.w,
                                  body.h - about.h - THEME_GAP};
    theme_header(canvas, "Options", "Ringside " RINGSIDE_VERSION);
    theme_panel(canvas, rect_inset(options->menu.area, -THEME_GAP));
    menu_draw_frame(&options->menu, canvas);
    for (int row = options->menu.top; row < menu_end(&options->menu); row++) {
        draw_row(options, canvas, row);
    }
    theme_panel(canvas, about);
    draw_about(options, canvas, rect_inset(about, THEME_MARGIN));
    theme_panel(canvas, controls);
    draw_controls(options, canvas, rect_inset(controls, THEME_MARGIN));
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (row_in_focus((const struct options *)scene)->kind == ROW_SETTING) {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "change");
        hints_add(hints, ACTION_BACK, "back");
    } else {
        menu_add_hints(hints, "back");
    }
}

static const struct scene_type options_type = {
    .name = "options",
    .pump = pump,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *options_new(struct services *services)
{
    struct options *options = memory_new(1, sizeof *options);
    const struct rect body = THEME_BODY;
    options->scene = (struct scene){.type = &options_type,
                                    .services = services,
                                    .music = asset_get(&shell_assets, "launcher.mml"),
                                    .still = true};
    options->menu = (struct menu){
        .area = rect_inset((struct rect){body.x, body.y, LIST_WIDTH, body.h}, THEME_GAP),
        .row_height = ROW_HEIGHT,
    };
    list_rows(options);
    return &options->scene;
}

void options_check(struct store *store)
{
    settings_get(store, &settings_text_size);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        settings_get(store, settings[i].setting);
    }
}
