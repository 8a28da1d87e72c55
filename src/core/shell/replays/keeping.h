/* Replays from outside join the list, once they are verified: all of them, or none. Both of these
 * take the files out of the import. */
#ifndef CORE_SHELL_REPLAYS_KEEPING_H
#define CORE_SHELL_REPLAYS_KEEPING_H

#include "core/import/import.h"
#include "core/scene/scene.h"

/* At once, with a notice. Returns its new path for the caller to free, or NULL with an error. */
char *keeping_one(struct services *services, struct import *import, struct error *error);

/* For several: overlays that wait, and then say what came of it. */
struct scene *keeping_new(struct services *services, struct import *import);

#endif
