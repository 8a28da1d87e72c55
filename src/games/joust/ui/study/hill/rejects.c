#include "games/joust/ui/study/hill/rejects.h"

#include "core/base/memory.h"
#include "core/base/path.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/ui/study/study.h"

enum {
    LIST_HEIGHT = 14 * MENU_SMALL_ROW + 2 * THEME_GAP,
    NAME_SHARE = 3, /* A file's name takes at most a third of a line. */
};

struct rejects {
    struct scene scene;
    struct menu menu;
    const struct roster *roster;
    bool *edited;
};

static struct rect list_panel(void)
{
    return (struct rect){THEME_BODY.x, THEME_BODY.y, THEME_BODY.w, LIST_HEIGHT};
}

void rejects_draw_line(struct canvas *canvas, struct rect area, const struct roster_reject *reject,
                       uint32_t name_colour)
{
    const int y = area.y + (area.h - FONT_SMALL_HEIGHT) / 2;
    const struct text_style name = {name_colour, .max_width = area.w / NAME_SHARE};
    const int x = text_draw(canvas, area.x, y, name, path_name(reject->path)) + FONT_SMALL_WIDTH;
    struct buffer summary = {0};
    diagnostic_summary(&summary, &reject->error);
    text_draw(canvas, x, y, (struct text_style){THEME_DIM, .max_width = area.x + area.w - x},
              summary.data);
    buffer_free(&summary);
}

static struct scene_change rejects_update(struct scene *scene, const struct input *input)
{
    struct rejects *rejects = (struct rejects *)scene;
    const struct menu_event event = menu_update(&rejects->menu, input, scene->host);
    if (event.chosen) {
        *rejects->edited = true;
        return scene_replace(
            study_workshop(scene->host, rejects->roster->rejects[rejects->menu.focus].path));
    }
    return event.back || input_pressed(input, ACTION_SWITCH) ? scene_pop() : scene_stay();
}

static void draw_detail(struct canvas *canvas, const struct diagnostic *error)
{
    const int top = THEME_BODY.y + LIST_HEIGHT + THEME_GAP;
    const struct rect panel = {THEME_BODY.x, top, THEME_BODY.w, THEME_CONTENT_HEIGHT - top};
    const struct rect area = rect_inset(panel, THEME_MARGIN);
    const int y = area.y + area.h - 2 * FONT_LARGE_HEIGHT;
    theme_panel(canvas, panel);
    text_draw_wrapped(canvas, (struct rect){area.x, area.y, area.w, y - area.y},
                      (struct text_style){.colour = THEME_BAD}, error->message);
    if (error->line > 0) {
        const int caret = (int)utf8_length(error->excerpt, error->caret) * FONT_LARGE_WIDTH;
        text_draw(canvas, area.x, y,
                  (struct text_style){THEME_TEXT, FONT_LARGE, .max_width = area.w}, error->excerpt);
        text_draw(canvas, area.x + caret, y + FONT_LARGE_HEIGHT,
                  (struct text_style){THEME_BAD, .font = FONT_LARGE}, TEXT_UP);
    }
}

static void rejects_draw(const struct scene *scene, struct screen *screen)
{
    const struct rejects *rejects = (const struct rejects *)scene;
    const struct menu *menu = &rejects->menu;
    struct canvas *canvas = &screen->canvas;
    theme_header(canvas, "Left out of the hill", NULL);
    theme_panel(canvas, list_panel());
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        const struct rect rect = menu_row_rect(menu, row);
        rejects_draw_line(canvas, rect_centred(rect, rect.w - 2 * THEME_MARGIN, rect.h),
                          &rejects->roster->rejects[row],
                          row == menu->focus ? THEME_GOLD : THEME_TEXT);
    }
    draw_detail(canvas, &rejects->roster->rejects[menu->focus].error);
}

static void rejects_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_CONFIRM, "mend it in the workshop");
    hints_add(hints, ACTION_BACK, "back");
}

static const struct scene_type rejects_type = {.name = "left out",
                                               .update = rejects_update,
                                               .draw = rejects_draw,
                                               .hints = rejects_hints,
                                               .destroy = scene_free};

struct scene *rejects_open(struct host *host, const struct roster *roster, bool *edited)
{
    struct rejects *rejects = memory_new(1, sizeof *rejects);
    rejects->scene = (struct scene){&rejects_type, host, .still = true};
    rejects->menu = (struct menu){rect_inset(list_panel(), THEME_GAP), MENU_SMALL_ROW,
                                  .count = (int)roster->reject_count};
    rejects->roster = roster;
    rejects->edited = edited;
    return &rejects->scene;
}
