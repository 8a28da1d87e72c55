/* Bindings and seats, as settings.ini and players.ini keep them. */
#ifndef CORE_STORE_CONTROLS_H
#define CORE_STORE_CONTROLS_H

#include "core/input/desktop.h"
#include "core/input/devices.h"
#include "core/input/seats.h"
#include "core/store/store.h"

/* How the section of each pad's bindings begins. */
#define CONTROLS_PAD_SECTION "pad "

/* Puts a connected device's bindings in force, and its neighbour's. Each role has the device's
 * binding or that of the player who has the device, whichever was made later. */
void controls_load(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device);

/* Says who has which device, with a player (see players.h) for each seat, and loads them all. */
void controls_seat(struct store *store, const struct desktop *desktop, struct devices *devices,
                   struct seats seats, const int *players);

/* Saves changes and puts them in force. They are the device's for the guest. Otherwise the player
 * has the device, and they follow that player to any other of its kind. */
void controls_bind(struct store *store, const struct desktop *desktop, struct devices *devices,
                   enum device device, int player, const struct binding_changes *changes);

/* From now on, each joystick that comes is ignored if the file says so of its model. */
void controls_apply_ignored(struct store *store, struct devices *devices);

/* Ignores a model or lets it back, and saves that. */
void controls_ignore(struct store *store, struct devices *devices,
                     const struct device_identity *model, bool ignored);

/* For when the files have been replaced: puts all their bindings in force, and ignores their
 * models. */
void controls_reload(struct store *store, const struct desktop *desktop, struct devices *devices);

struct seats controls_load_seats(struct store *store, const char *game);
void controls_save_seat(struct store *store, const char *game, int side, enum seat seat);

#endif
