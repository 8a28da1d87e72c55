#include "core/shell/options/device_list.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"

#include <string.h>

enum { WIDTH = 420, ROW_HEIGHT = 20, MOST_ROWS = 9, ABOUT_HEIGHT = 3 * FONT_SMALL_HEIGHT };

static const char about[] = "An ignored model does nothing, from now on. A device that is not a "
                            "known pad waits until one of its buttons is pressed.";

/* A row for each joystick, and then Done. */
struct device_list {
    struct scene scene;
    struct rect window;
    struct menu menu;
};

static void lay_out(struct device_list *list)
{
    list->menu.count = controllers_joystick_count(list->scene.services) + 1;
    const int height = int_min(list->menu.count, MOST_ROWS) * ROW_HEIGHT;
    list->window = theme_window_rect(WIDTH, ABOUT_HEIGHT + height);
    list->menu.area = menu_at_foot(list->window, height);
    menu_focus(&list->menu, list->menu.focus);
}

static void toggle(struct services *services, const struct joystick *joystick, enum device chooser)
{
    const char *own_model = controllers_identity(services, chooser)->model;
    if (!joystick->ignored && strcmp(own_model, joystick->identity.model) == 0) {
        services_play(services, UI_SOUND_REFUSE);
        services_notify(services,
                        "That would ignore the pad in your hands. Use the keyboard or the mouse.");
    } else {
        controllers_ignore(services, &joystick->identity, !joystick->ignored);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct device_list *list = (struct device_list *)scene;
    lay_out(list);
    const struct menu_event event = menu_update(&list->menu, input, scene->services);
    const struct joystick *joystick = controllers_joystick(scene->services, list->menu.focus);
    if (event.back || (event.chosen && joystick == NULL)) {
        return scene_pop();
    }
    if (joystick != NULL && menu_adjustment(event, scene->services) != 0) {
        toggle(scene->services, joystick, input->device);
    }
    return scene_stay();
}

static const char *state_of(const struct joystick *joystick)
{
    if (joystick->ignored) {
        return "Ignored";
    }
    return joystick->device != DEVICE_NONE ? label_device(joystick->device) : "Waiting";
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct device_list *list = (const struct device_list *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect inside = theme_window(canvas, list->window, "Ignore a device", THEME_GOLD);
    text_draw_wrapped(canvas, (struct rect){inside.x, inside.y, inside.w, ABOUT_HEIGHT},
                      (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE}, about);
    menu_draw_frame(&list->menu, canvas);
    for (int row = list->menu.top; row < menu_end(&list->menu); row++) {
        const struct joystick *joystick = controllers_joystick(scene->services, row);
        menu_draw_row(&list->menu, canvas, row, joystick != NULL ? joystick->identity.name : "Done",
                      joystick != NULL ? state_of(joystick) : NULL);
    }
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    menu_add_hints(hints, "back");
}

static const struct scene_type device_list_type = {
    .name = "device list",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *device_list_new(struct services *services)
{
    struct device_list *list = memory_new(1, sizeof *list);
    list->scene = (struct scene){.type = &device_list_type, .services = services, .still = true};
    list->menu.row_height = ROW_HEIGHT;
    lay_out(list);
    return &list->scene;
}
