/* Changing what one key set's keys, or one pad's buttons, do in play. */
#ifndef CORE_SHELL_OPTIONS_REBIND_H
#define CORE_SHELL_OPTIONS_REBIND_H

#include "core/scene/scene.h"

/* An overlay, which closes if the device goes. */
struct scene *rebind_new(struct services *services, enum device device);

/* The same screen for the named player who has the device. */
struct scene *rebind_new_for(struct services *services, enum device device, int player);

/* The device's controls as they stand, with any conflicts. */
void rebind_draw_summary(struct canvas *canvas, struct rect area, const struct services *services,
                         enum device device);

#endif
