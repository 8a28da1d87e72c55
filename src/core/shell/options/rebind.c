#include "core/shell/options/rebind.h"

#include "core/base/memory.h"
#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/store/players.h"
#include "core/ui/theme.h"

#include <stdio.h>

/* The roles come first. */
enum { ROW_DEFAULTS = BINDING_ROLES, ROW_DONE, ROW_COUNT };

enum {
    WIDTH = 380,
    ROW_HEIGHT = 20,
    KEYS_X = 64,
    SUMMARY_TOP = 40,
    SUMMARY_ROW_HEIGHT = 27,
    /* Any button of a pad may be the one wanted, so none can mean "never mind". Time does. */
    LISTENING_TICKS = 5 * SCENE_TICK_RATE,
};

static const char *const labels[ROW_COUNT] = {
    [BINDING_LEFT] = "Left", [BINDING_RIGHT] = "Right", [BINDING_JUMP] = "Jump",
    [BINDING_DIVE] = "Dive", [BINDING_PAUSE] = "Pause", [ROW_DEFAULTS] = "Restore the defaults",
    [ROW_DONE] = "Done",
};

struct rebind {
    struct scene scene;
    enum device device;
    int player; /* Whose bindings change. The guest's are the device's own. */
    struct rect window;
    struct menu menu;
    int listening_ticks; /* Left, for the control that the role in focus is to have. */
};

static void bind_focused(const struct rebind *rebind, int code)
{
    struct binding_changes changes = {0};
    changes.has[rebind->menu.focus] = true;
    changes.bindings.roles[rebind->menu.focus] = (struct binding){1, {code}};
    controllers_bind(rebind->scene.services, rebind->device, rebind->player, &changes);
}

static void restore_defaults(const struct rebind *rebind)
{
    struct services *services = rebind->scene.services;
    const bool mapped = controllers_identity(services, rebind->device)->mapped;
    struct binding_changes changes = {.bindings = *bindings_default(rebind->device, mapped)};
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        changes.has[role] = true;
    }
    controllers_bind(services, rebind->device, rebind->player, &changes);
}

static void capture(struct rebind *rebind, const struct input *input)
{
    struct services *services = rebind->scene.services;
    const enum device source = device_is_pad(rebind->device) ? rebind->device : DEVICE_CURSOR_KEYS;
    rebind->listening_ticks--;
    if (input->device == source && input->code != INPUT_NO_CODE &&
        !input_key(input, CODE_KEY_ESCAPE)) {
        bind_focused(rebind, input->code);
        services_play(services, UI_SOUND_CHOOSE);
        rebind->listening_ticks = 0;
    } else if (input_pressed(input, ACTION_BACK) || input->mouse.clicked) {
        services_play(services, UI_SOUND_BACK);
        rebind->listening_ticks = 0;
    }
    controllers_settle(services);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct rebind *rebind = (struct rebind *)scene;
    if (!input->devices[rebind->device].connected) {
        return scene_pop();
    }
    if (rebind->listening_ticks > 0) {
        capture(rebind, input);
        return scene_stay();
    }
    const struct menu_event event = menu_update(&rebind->menu, input, scene->services);
    const int row = rebind->menu.focus;
    if (event.back || (event.chosen && row == ROW_DONE)) {
        return scene_pop();
    }
    if (event.chosen && row == ROW_DEFAULTS) {
        restore_defaults(rebind);
    } else if (event.chosen) {
        rebind->listening_ticks = LISTENING_TICKS;
    }
    return scene_stay();
}

static void draw_keys(struct canvas *canvas, int x, int y, const struct services *services,
                      enum device device, enum binding_role role)
{
    const struct binding *binding = controllers_binding(services, device, role);
    for (int i = 0; i < binding->count; i++) {
        const struct label label = controllers_label(services, device, binding->codes[i]);
        const struct rect rim = {x, y, theme_key_width(label.text), THEME_KEY_HEIGHT};
        theme_box(canvas, rect_inset(rim, -1), THEME_FAINT);
        x = theme_key(canvas, x, y, label.text, false) + THEME_MARGIN;
    }
    if (binding->count == 0) {
        text_draw(canvas, x, y + 1, (struct text_style){.colour = THEME_FAINT}, "none");
    }
}

static void draw_conflict(struct canvas *canvas, int x, int y, enum text_align align,
                          const struct services *services, enum device device,
                          enum binding_role role)
{
    struct binding_conflict conflict;
    if (!controllers_find_conflict(services, device, role, &conflict)) {
        return;
    }
    char start[64] = "conflict: also";
    if (conflict.lost) {
        snprintf(start, sizeof start, "lost %s to",
                 controllers_label(services, device, conflict.code).text);
    }
    const bool elsewhere = conflict.device != device;
    text_printf(
        canvas, x, y,
        (struct text_style){.colour = conflict.lost ? THEME_BAD : THEME_DIM, .align = align},
        "%s %s%s%s", start, bindings_role_id(conflict.role), elsewhere ? ", " : "",
        elsewhere ? label_device(conflict.device) : "");
}

void rebind_draw_summary(struct canvas *canvas, struct rect area, const struct services *services,
                         enum device device)
{
    const struct device_identity *identity = controllers_identity(services, device);
    const struct rect clip = canvas_clip(canvas, area);
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_TEXT, .font = FONT_LARGE},
              label_device(device));
    text_printf(canvas, area.x, area.y + FONT_LARGE_HEIGHT + THEME_GAP,
                (struct text_style){.colour = THEME_FAINT, .max_width = area.w}, "%s%s",
                device_is_pad(device) && !identity->mapped ? "Unmapped: " : "",
                device_is_pad(device) ? identity->name : "Esc always pauses too.");
    int y = area.y + SUMMARY_TOP;
    for (enum binding_role role = 0; role < BINDING_ROLES; role++, y += SUMMARY_ROW_HEIGHT) {
        text_draw(canvas, area.x, y + 1, (struct text_style){.colour = THEME_DIM}, labels[role]);
        draw_keys(canvas, area.x + KEYS_X, y, services, device, role);
        draw_conflict(canvas, area.x, y + THEME_KEY_HEIGHT + 2, TEXT_ALIGN_LEFT, services, device,
                      role);
    }
    canvas->clip = clip;
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct rebind *rebind = (const struct rebind *)scene;
    struct canvas *canvas = &screen->canvas;
    theme_window(canvas, rebind->window, label_device(rebind->device), THEME_GOLD);
    menu_draw(&rebind->menu, canvas, labels);
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        const struct rect row = menu_row_rect(&rebind->menu, (int)role);
        const int y = row.y + (row.h - THEME_KEY_HEIGHT) / 2;
        if (rebind->listening_ticks > 0 && (int)role == rebind->menu.focus) {
            text_printf(canvas, row.x + KEYS_X, y + 1, (struct text_style){.colour = THEME_GOOD},
                        "Press %s" TEXT_ELLIPSIS " %d",
                        device_is_pad(rebind->device) ? "a button on this pad" : "a key",
                        (rebind->listening_ticks + SCENE_TICK_RATE - 1) / SCENE_TICK_RATE);
        } else {
            draw_keys(canvas, row.x + KEYS_X, y, scene->services, rebind->device, role);
            draw_conflict(canvas, row.x + row.w - THEME_GAP, y + 1, TEXT_ALIGN_RIGHT,
                          scene->services, rebind->device, role);
        }
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (((const struct rebind *)scene)->listening_ticks > 0) {
        hints_add_note(hints, "Esc", "or wait: leave it as it is");
    } else {
        menu_add_hints(hints, "back");
    }
}

static const struct scene_type rebind_type = {
    .name = "rebind",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *rebind_new_for(struct services *services, enum device device, int player)
{
    struct rebind *rebind = memory_new(1, sizeof *rebind);
    rebind->scene = (struct scene){.type = &rebind_type, .services = services, .still = true};
    rebind->device = device;
    rebind->player = player;
    rebind->window = theme_window_rect(WIDTH, ROW_COUNT * ROW_HEIGHT);
    rebind->menu = (struct menu){.area = menu_at_foot(rebind->window, ROW_COUNT * ROW_HEIGHT),
                                 .row_height = ROW_HEIGHT,
                                 .count = ROW_COUNT};
    return &rebind->scene;
}

struct scene *rebind_new(struct services *services, enum device device)
{
    return rebind_new_for(services, device, PLAYERS_GUEST);
}
