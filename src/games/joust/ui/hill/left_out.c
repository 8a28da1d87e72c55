#include "games/joust/ui/hill/left_out.h"

#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/scene/menu.h"
#include "core/ui/theme.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/workshop/workshop.h"

enum {
    INSIDE_WIDTH = 608,
    MOST_ROWS = 12,
    DETAIL_HEIGHT = ERROR_VIEW_HEIGHT + 2 * THEME_MARGIN,
    NAME_SHARE = 3, /* A file's name takes at most a third of a line. */
};

struct left_out {
    struct scene scene;
    struct rect window;
    struct menu menu;
    const struct roster *roster;
    bool *edited;
};

size_t left_out_count(const struct roster *roster)
{
    return roster->reject_count + roster->skip_count;
}

/* NULL if the file at that index is no warrior at all. */
static const struct roster_reject *reject_at(const struct roster *roster, int index)
{
    return (size_t)index < roster->reject_count ? &roster->rejects[index] : NULL;
}

static const struct roster_skip *skip_at(const struct roster *roster, int index)
{
    return &roster->skips[(size_t)index - roster->reject_count];
}

void left_out_draw_line(struct canvas *canvas, struct rect area, const struct roster *roster,
                        int index, uint32_t name_colour)
{
    const struct roster_reject *reject = reject_at(roster, index);
    const char *path = reject != NULL ? reject->path : skip_at(roster, index)->path;
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT) / 2;
    const struct text_style name = {name_colour, .max_width = area.w / NAME_SHARE};
    const int x = text_draw(canvas, area.x, y, name, path_name(path)) + FONT_SMALL_WIDTH;
    const struct text_style why = {THEME_DIM, .max_width = area.x + area.w - x};
    if (reject != NULL) {
        text_draw(canvas, x, y, why, error_summary(&reject->error).text);
    } else {
        text_printf(canvas, x, y, why, "is %s", skip_at(roster, index)->reason);
    }
}

static struct scene_change left_out_update(struct scene *scene, const struct input *input)
{
    struct left_out *list = (struct left_out *)scene;
    const struct menu_event event = menu_update(&list->menu, input, scene->services);
    const struct roster_reject *reject = reject_at(list->roster, list->menu.focus);
    if (event.chosen && reject != NULL) {
        *list->edited = true;
        return scene_replace(workshop_open(scene->services, reject->path));
    }
    return event.back || input_pressed(input, ACTION_SWITCH) ? scene_pop() : scene_stay();
}

static void left_out_draw(const struct scene *scene, struct screen *screen)
{
    const struct left_out *list = (const struct left_out *)scene;
    const struct menu *menu = &list->menu;
    struct canvas *canvas = &screen->canvas;
    theme_window(canvas, list->window, "Left out of the hill", THEME_BAD);
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        const struct rect rect = menu_row_rect(menu, row);
        left_out_draw_line(canvas, rect_centred(rect, rect.w - 2 * THEME_MARGIN, rect.h),
                           list->roster, row, row == menu->focus ? THEME_GOLD : THEME_TEXT);
    }
    const struct rect detail = menu_at_foot(list->window, DETAIL_HEIGHT);
    theme_box(canvas, detail, THEME_BACKGROUND);
    const struct roster_reject *reject = reject_at(list->roster, menu->focus);
    if (reject != NULL) {
        error_view_draw(canvas, rect_inset(detail, THEME_MARGIN), &reject->error);
    } else {
        text_draw_wrapped(
            canvas, rect_inset(detail, THEME_MARGIN), (struct text_style){.colour = THEME_DIM},
            "A hill is made of the warriors that lie directly in its folder. Sub-folders, and "
            "files whose names or contents show them to be something else, are passed over.");
    }
}

static void left_out_hints(const struct scene *scene, struct hints *hints)
{
    const struct left_out *list = (const struct left_out *)scene;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    if (reject_at(list->roster, list->menu.focus) != NULL) {
        hints_add(hints, ACTION_CONFIRM, "fix it in the workshop");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static const struct scene_type left_out_type = {.name = "left out",
                                                .overlay = true,
                                                .update = left_out_update,
                                                .draw = left_out_draw,
                                                .hints = left_out_hints,
                                                .destroy = scene_free};

struct scene *left_out_open(struct services *services, const struct roster *roster, bool *edited)
{
    struct left_out *list = memory_new(1, sizeof *list);
    list->scene = (struct scene){&left_out_type, services, .still = true};
    const int count = (int)left_out_count(roster);
    const int list_height = int_min(count, MOST_ROWS) * MENU_SMALL_ROW;
    const int height = list_height + THEME_MARGIN + DETAIL_HEIGHT;
    list->window = theme_window_rect(INSIDE_WIDTH, height);
    list->menu = (struct menu){menu_at_foot(list->window, height), MENU_SMALL_ROW, .count = count};
    list->menu.area.h = list_height;
    list->roster = roster;
    list->edited = edited;
    return &list->scene;
}
