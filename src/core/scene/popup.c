#include "core/scene/popup.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"

#include <assert.h>
#include <stdlib.h>

enum { NARROWEST = 240, WIDEST = 480, PADDING = 10, NOTE_GAP = 24 };

struct popup_scene {
    struct scene scene;
    char *title;
    char *labels[POPUP_MAX_ITEMS];
    char *notes[POPUP_MAX_ITEMS];
    int values[POPUP_MAX_ITEMS];
    struct rect window;
    struct menu menu;
    int *answer;
};

void popup_add(struct popup *popup, int value, const char *label, const char *note)
{
    assert(popup->count < POPUP_MAX_ITEMS);
    popup->items[popup->count++] = (struct popup_item){value, label, note};
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct popup_scene *popup = (struct popup_scene *)scene;
    const struct menu_event event = menu_update(&popup->menu, input, scene->services);
    if (event.chosen) {
        *popup->answer = popup->values[popup->menu.focus];
    }
    return event.chosen || event.back ? scene_pop() : scene_stay();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct popup_scene *popup = (const struct popup_scene *)scene;
    struct canvas *canvas = &screen->canvas;
    theme_window(canvas, popup->window, popup->title, THEME_GOLD);
    menu_draw(&popup->menu, canvas, (const char *const *)popup->labels);
    for (int row = popup->menu.top; row < menu_end(&popup->menu); row++) {
        const struct rect area = menu_row_rect(&popup->menu, row);
        struct text_style style = {THEME_DIM, .align = TEXT_ALIGN_RIGHT};
        style.max_width = area.w - text_width(style, popup->labels[row]) - 2 * PADDING - NOTE_GAP;
        if (style.max_width > 0) {
            text_draw(canvas, area.x + area.w - PADDING, area.y + 2, style, popup->notes[row]);
        }
    }
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    menu_add_hints(hints, "back");
}

static void destroy(struct scene *scene)
{
    struct popup_scene *popup = (struct popup_scene *)scene;
    for (int row = 0; row < popup->menu.count; row++) {
        free(popup->labels[row]);
        free(popup->notes[row]);
    }
    free(popup->title);
    free(popup);
}

static const struct scene_type popup_type = {
    .name = "popup",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
};

struct scene *popup_open(struct services *services, const char *title, const struct popup *popup,
                         int *answer)
{
    struct popup_scene *scene = memory_new(1, sizeof *scene);
    scene->scene = (struct scene){.type = &popup_type, .services = services, .still = true};
    scene->title = memory_string(title);
    scene->answer = answer;
    *answer = POPUP_UNANSWERED;

    const struct text_style style = {0};
    int width = text_width((struct text_style){.font = FONT_LARGE}, title);
    for (int row = 0; row < popup->count; row++) {
        const struct popup_item *item = &popup->items[row];
        scene->values[row] = item->value;
        scene->labels[row] = memory_string(item->label);
        scene->notes[row] = memory_string(item->note != NULL ? item->note : "");
        width = int_max(width, text_width(style, item->label) +
                                   text_width(style, scene->notes[row]) + 2 * PADDING + NOTE_GAP);
    }
    const int height = popup->count * MENU_SMALL_ROW;
    scene->window = theme_window_rect(int_clamp(width, NARROWEST, WIDEST), height);
    scene->menu =
        (struct menu){menu_at_foot(scene->window, height), MENU_SMALL_ROW, .count = popup->count};
    menu_focus(&scene->menu, popup->focus);
    return &scene->scene;
}
