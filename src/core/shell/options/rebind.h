/* Changing what one key set's keys, or one pad's buttons, do in play. */
#ifndef CORE_SHELL_OPTIONS_REBIND_H
#define CORE_SHELL_OPTIONS_REBIND_H

#include "core/input/bindings.h"
#include "core/scene/scene.h"

/* An overlay, which closes if the device goes. */
struct scene *rebind_new(struct host *host, enum device device);

/* The same screen for bindings that are the caller's, and must outlive it. Nothing is saved. */
struct scene *rebind_new_editing(struct host *host, enum device device, struct bindings *edited);

/* The device's controls as they stand, with any conflicts. */
void rebind_draw_summary(struct canvas *canvas, struct rect area, const struct host *host,
                         enum device device);

#endif
