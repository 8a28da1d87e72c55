#include "core/shell/options/busy.h"

#include "core/base/memory.h"

/* More than any one frame runs. */
enum { TICKS_SHOWN = 10 };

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

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    ui_modal(ui, (struct ui_dialog){.title = ((struct busy *)scene)->title});
    ui_text(ui, (struct ui_look){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, _("One moment…"));
    return scene_stay();
}

static const struct scene_type busy_type = {
    .name = "busy",
    .overlay = true,
    .frame = frame,
    .update = update,
    .destroy = scene_free,
};

struct scene *busy_new(struct services *services, const char *title)
{
    struct busy *busy = memory_new(1, sizeof *busy);
    *busy = (struct busy){.scene = {.type = &busy_type, .services = services}, .title = title};
    return &busy->scene;
}
