#include "core/scene/scene.h"

#include <stdlib.h>

void scene_update_preview(struct scene *scene)
{
    static const struct input no_input = {.code = INPUT_NO_CODE};
    const struct cues before = scene->services->cues;
    scene->type->update(scene, &no_input);
    scene->services->cues = before;
}

static void paint_old(const void *context, const struct ui_place *place)
{
    const struct scene *scene = context;
    scene->type->draw(scene, place->screen);
}

void scene_embed(struct scene *scene, struct ui *ui)
{
    if (scene->type->frame == NULL) {
        ui_picture(ui, (struct ui_box){.grow = 1, .paint = paint_old, .context = scene});
        return;
    }
    scene->type->frame(scene, ui);
}

void scene_free(struct scene *scene)
{
    free(scene);
}
