#include "core/scene/scene.h"

#include <stdlib.h>

void scene_free(struct scene *scene)
{
    free(scene);
}
