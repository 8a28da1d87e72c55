/* Bindings and seats, as settings.ini keeps them. */
#ifndef CORE_STORE_CONTROLS_H
#define CORE_STORE_CONTROLS_H

#include "core/input/desktop.h"
#include "core/input/devices.h"
#include "core/input/seats.h"
#include "core/store/store.h"

/* How the section of each pad's bindings begins. */
#define CONTROLS_PAD_SECTION "pad "

/* Sets a connected device's bindings from the file, with the defaults for what it lacks. */
void controls_load(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device);

/* Changes a binding, and saves it. */
void controls_bind(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device, enum binding_role role, const struct binding *binding);

/* From now on, each joystick that comes is ignored if the file says so of its model. */
void controls_apply_ignored(struct store *store, struct devices *devices);

/* Ignores a model or lets it back, and saves that. */
void controls_ignore(struct store *store, struct devices *devices,
                     const struct device_identity *model, bool ignored);

struct seats controls_load_seats(struct store *store, const char *game);
void controls_save_seat(struct store *store, const char *game, int side, enum seat seat);

#endif
