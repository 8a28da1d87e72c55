#include "core/scene/scene.h"

#include <stdlib.h>

void scene_update_preview(struct scene *scene)
{
    static const struct input no_input = {.code = INPUT_NO_CODE};
    const struct cues before = scene->services->cues;
    scene->type->update(scene, &no_input);
    scene->services->cues = before;
}

void scene_embed(struct scene *scene, struct ui *ui)
{
    scene->type->frame(scene, ui);
}

void scene_free(struct scene *scene)
{
    free(scene);
}
