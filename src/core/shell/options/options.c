#include "core/shell/options/options.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "core/shell/options/device_list.h"
#include "core/shell/options/rebind.h"
#include "core/store/settings.h"

#include <stdio.h>

extern const struct asset_pack shell_assets;

static const struct {
    const struct setting *setting;
    const char *about;
} rows[] = {
    {&settings_music, "How loud the tunes are."},
    {&settings_effects, "How loud strikes, points and menus are."},
    {&settings_rumble, "Pads shake on strikes and points."},
    {&settings_fit, "Whole pixels keeps every pixel square and crisp, and may leave a border, but "
                    "never a huge one.\n\n"
                    "Fit fills as much of the window as it can."},
    {&settings_fullscreen, "F11 and Alt+Enter switch this too."},
    {&settings_flashes, "Off stops the screen from flashing and shaking, in every game."},
};

/* After the settings come the devices that are connected, a row for ignoring joysticks if there are
 * any, and then Back. */
enum { SETTING_ROWS = COUNT_OF(rows) };
enum { ROW_HEIGHT = 25, LIST_WIDTH = 356, ABOUT_HEIGHT = 112, VOLUME_STEP = 10, METER_HEIGHT = 8 };

struct options {
    struct scene scene;
    struct menu menu;
    enum device devices[DEVICE_COUNT];
    int device_count;
};

static int back_row(const struct options *options)
{
    return options->menu.count - 1;
}

/* DEVICE_NONE for any other kind of row. */
static enum device device_at(const struct options *options, int row)
{
    const int index = row - SETTING_ROWS;
    return index >= 0 && index < options->device_count ? options->devices[index] : DEVICE_NONE;
}

/* The window may be fullscreen, or not, whatever the setting says. */
static int value_of(const struct host *host, const struct setting *setting)
{
    return setting == &settings_fullscreen ? host->fullscreen : settings_get(host->store, setting);
}

static void list_devices(struct options *options)
{
    int count = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (controllers_connected(options->scene.host, device)) {
            options->devices[count++] = device;
        }
    }
    options->device_count = count;
    options->menu.count =
        SETTING_ROWS + count + (controllers_joystick_count(options->scene.host) > 0) + 1;
    menu_focus(&options->menu, options->menu.focus);
}

/* An overlay may be changing which devices there are. */
static void pump(struct scene *scene)
{
    list_devices((struct options *)scene);
}

static void adjust(struct host *host, const struct setting *setting, int step, bool go_round)
{
    struct store *store = host->store;
    if (setting == &settings_fullscreen) {
        host->fullscreen = !host->fullscreen;
        return;
    }
    if (setting->names != NULL) {
        settings_cycle(store, setting, step);
        return;
    }
    const int old = settings_get(store, setting);
    const int top = setting->count - 1;
    const int value = go_round && old == top ? 0 : int_clamp(old + step * VOLUME_STEP, 0, top);
    if (value != old) {
        settings_set(store, setting, value);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct options *options = (struct options *)scene;
    list_devices(options);
    const struct menu_event event = menu_update(&options->menu, input, scene->host);
    const int row = options->menu.focus;
    if (event.back || (event.chosen && row == back_row(options))) {
        return scene_pop();
    }
    if (row < SETTING_ROWS) {
        const int step = menu_adjustment(event, scene->host);
        if (step != 0) {
            adjust(scene->host, rows[row].setting, step, input_pressed(input, ACTION_CONFIRM));
        }
    } else if (event.chosen) {
        const enum device device = device_at(options, row);
        return scene_push(device != DEVICE_NONE ? rebind_new(scene->host, device)
                                                : device_list_new(scene->host));
    }
    return scene_stay();
}

static void draw_row(const struct options *options, struct canvas *canvas, int row)
{
    char text[64] = "Back";
    if (row >= SETTING_ROWS) {
        if (device_at(options, row) != DEVICE_NONE) {
            snprintf(text, sizeof text, "Controls: %s", label_device(device_at(options, row)));
        } else if (row < back_row(options)) {
            snprintf(text, sizeof text, "Ignore a device");
        }
        menu_draw_row(&options->menu, canvas, row, text, NULL);
        return;
    }
    const struct setting *setting = rows[row].setting;
    const int value = value_of(options->scene.host, setting);
    snprintf(text, sizeof text, "%d%%", value);
    menu_draw_row(&options->menu, canvas, row, setting->label,
                  setting->names != NULL ? setting->names[value] : text);
}

static void draw_about(const struct options *options, struct canvas *canvas, struct rect area)
{
    struct store *store = options->scene.host->store;
    const int row = options->menu.focus;
    const struct text_style heading = {.colour = THEME_TEXT, .font = FONT_LARGE};
    const struct text_style words = {.colour = THEME_DIM};
    const int top = FONT_LARGE_HEIGHT + THEME_GAP;
    const struct rect below = {area.x, area.y + top, area.w, area.h - top};
    if (row < SETTING_ROWS) {
        const struct setting *setting = rows[row].setting;
        text_draw(canvas, area.x, area.y, heading, setting->label);
        const int height = text_draw_wrapped(canvas, below, words, rows[row].about);
        if (setting->names == NULL) {
            theme_progress(
                canvas,
                (struct rect){below.x, below.y + height + THEME_MARGIN, below.w, METER_HEIGHT},
                settings_get(store, setting), setting->count - 1, THEME_GOLD);
        }
    } else if (device_at(options, row) != DEVICE_NONE) {
        text_draw(canvas, area.x, area.y, heading, "Controls");
        text_draw_wrapped(canvas, below, words,
                          "Choose this to change what moves, jumps, dives and pauses. Each pad "
                          "keeps its own. The menus' controls never change.");
    } else if (row < back_row(options)) {
        text_draw(canvas, area.x, area.y, heading, "Devices");
        text_draw_wrapped(canvas, below, words,
                          "Choose this if pedals, a sensor or a broken pad get in the way.");
    } else {
        char text[ERROR_MESSAGE_SIZE];
        snprintf(text, sizeof text,
                 "Settings, records, replays and all the rest are saved as you go, in %s",
                 store->folder != NULL ? store->folder : "no folder, since there is none");
        text_draw(canvas, area.x, area.y, heading, "Your data");
        text_draw_wrapped(canvas, below, words, text);
    }
}

/* Those of the device in focus, or else of the one last used. */
static void draw_controls(const struct options *options, struct canvas *canvas, struct rect area)
{
    const struct host *host = options->scene.host;
    const enum device device = device_at(options, options->menu.focus);
    rebind_draw_summary(canvas, area, host,
                        device != DEVICE_NONE ? device : controllers_last_used(host));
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
    if (((const struct options *)scene)->menu.focus < SETTING_ROWS) {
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

struct scene *options_new(struct host *host)
{
    struct options *options = memory_new(1, sizeof *options);
    const struct rect body = THEME_BODY;
    options->scene = (struct scene){.type = &options_type,
                                    .host = host,
                                    .music = asset_get(&shell_assets, "launcher.mml"),
                                    .still = true};
    options->menu = (struct menu){
        .area = rect_inset((struct rect){body.x, body.y, LIST_WIDTH, body.h}, THEME_GAP),
        .row_height = ROW_HEIGHT,
    };
    list_devices(options);
    return &options->scene;
}

void options_check(struct store *store)
{
    for (int row = 0; row < SETTING_ROWS; row++) {
        settings_get(store, rows[row].setting);
    }
}
