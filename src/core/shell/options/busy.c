#include "core/shell/options/busy.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"

/* More than any one frame runs. */
enum { TICKS_SHOWN = 10 };

enum { WIDTH = 240 };

struct busy {
    struct scene scene;
    const char *title;
    int ticks;
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    return ++((struct busy *)scene)->ticks < TICKS_SHOWN ? scene_stay() : scene_pop();
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct rect inside =
        theme_window(&screen->canvas, theme_window_rect(WIDTH, FONT_SMALL_HEIGHT),
                     ((const struct busy *)scene)->title, THEME_GOLD);
    text_draw_wrapped(&screen->canvas, inside,
                      (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                      "One moment" TEXT_ELLIPSIS);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene, (void)hints;
}

static const struct scene_type busy_type = {
    .name = "busy",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *busy_new(struct services *services, const char *title)
{
    struct busy *busy = memory_new(1, sizeof *busy);
    *busy = (struct busy){.scene = {.type = &busy_type, .services = services}, .title = title};
    return &busy->scene;
}
