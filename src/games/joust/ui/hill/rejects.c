#include "games/joust/ui/hill/rejects.h"

#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/workshop/workshop.h"

enum {
    INSIDE_WIDTH = 608,
    MOST_ROWS = 12,
    DETAIL_HEIGHT = ERROR_VIEW_HEIGHT + 2 * THEME_MARGIN,
    NAME_SHARE = 3, /* A file's name takes at most a third of a line. */
};

struct rejects {
    struct scene scene;
    struct rect window;
    struct menu menu;
    const struct roster *roster;
    bool *edited;
};

void rejects_draw_line(struct canvas *canvas, struct rect area, const struct roster_reject *reject,
                       uint32_t name_colour)
{
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT) / 2;
    const struct text_style name = {name_colour, .max_width = area.w / NAME_SHARE};
    const int x = text_draw(canvas, area.x, y, name, path_name(reject->path)) + FONT_SMALL_WIDTH;
    text_draw(canvas, x, y, (struct text_style){THEME_DIM, .max_width = area.x + area.w - x},
              error_summary(&reject->error).text);
}

static struct scene_change rejects_update(struct scene *scene, const struct input *input)
{
    struct rejects *rejects = (struct rejects *)scene;
    const struct menu_event event = menu_update(&rejects->menu, input, scene->host);
    if (event.chosen) {
        *rejects->edited = true;
        return scene_replace(
            workshop_open(scene->host, rejects->roster->rejects[rejects->menu.focus].path));
    }
    return event.back || input_pressed(input, ACTION_SWITCH) ? scene_pop() : scene_stay();
}

static void rejects_draw(const struct scene *scene, struct screen *screen)
{
    const struct rejects *rejects = (const struct rejects *)scene;
    const struct menu *menu = &rejects->menu;
    struct canvas *canvas = &screen->canvas;
    theme_window(canvas, rejects->window, "Left out of the hill", THEME_BAD);
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        const struct rect rect = menu_row_rect(menu, row);
        rejects_draw_line(canvas, rect_centred(rect, rect.w - 2 * THEME_MARGIN, rect.h),
                          &rejects->roster->rejects[row],
                          row == menu->focus ? THEME_GOLD : THEME_TEXT);
    }
    const struct rect detail = menu_at_foot(rejects->window, DETAIL_HEIGHT);
    theme_box(canvas, detail, THEME_BACKGROUND);
    error_view_draw(canvas, rect_inset(detail, THEME_MARGIN),
                    &rejects->roster->rejects[menu->focus].error);
}

static void rejects_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_CONFIRM, "mend it in the workshop");
    hints_add(hints, ACTION_BACK, "back");
}

static const struct scene_type rejects_type = {.name = "left out",
                                               .overlay = true,
                                               .update = rejects_update,
                                               .draw = rejects_draw,
                                               .hints = rejects_hints,
                                               .destroy = scene_free};

struct scene *rejects_open(struct host *host, const struct roster *roster, bool *edited)
{
    struct rejects *rejects = memory_new(1, sizeof *rejects);
    rejects->scene = (struct scene){&rejects_type, host, .still = true};
    const int count = (int)roster->reject_count;
    const int list_height = int_min(count, MOST_ROWS) * MENU_SMALL_ROW;
    const int height = list_height + THEME_MARGIN + DETAIL_HEIGHT;
    rejects->window = theme_window_rect(INSIDE_WIDTH, height);
    rejects->menu =
        (struct menu){menu_at_foot(rejects->window, height), MENU_SMALL_ROW, .count = count};
    rejects->menu.area.h = list_height;
    rejects->roster = roster;
    rejects->edited = edited;
    return &rejects->scene;
}
