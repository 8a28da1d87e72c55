#include "core/scene/scene.h"

#include "core/base/memory.h"

#include <stdlib.h>

void *scene_new(const struct scene_type *type, struct services *services, size_t size)
{
    struct scene *scene = memory_new(1, size);
    *scene = (struct scene){.type = type, .services = services};
    return scene;
}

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
