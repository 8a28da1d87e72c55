/* Back up, as the arcade offers it: to the shelf (see store/backup/shelf.h), or as a download. */
#ifndef CORE_SHELL_OPTIONS_BACKING_UP_H
#define CORE_SHELL_OPTIONS_BACKING_UP_H

#include "core/scene/scene.h"

/* A dialog has room for all that there is to say, and a notice needs no answer. */
enum backing_up_ending { BACKING_UP_DIALOG, BACKING_UP_NOTICE };

/* A flow of overlays. */
struct scene *backing_up_new(struct services *services, enum backing_up_ending ending);

#endif
