/* What a scene may know of the keyboard and the pads beyond its `struct input`, and ask of them. */
#ifndef CORE_SCENE_CONTROLLERS_H
#define CORE_SCENE_CONTROLLERS_H

#include "core/input/bindings.h"
#include "core/input/labels.h"
#include "core/input/seats.h"
#include "core/scene/services.h"

/* False for DEVICE_NONE. */
bool controllers_connected(const struct services *services, enum device device);

const struct device_identity *controllers_identity(const struct services *services,
                                                   enum device device);

/* An input that says what is connected, and that nothing has happened. */
struct input controllers_idle_input(const struct services *services);

/* Everything that is plugged in, used or not. NULL past the last. */
int controllers_joystick_count(const struct services *services);
const struct joystick *controllers_joystick(const struct services *services, int index);

/* Ignores a model for good, or lets it back. */
void controllers_ignore(struct services *services, const struct device_identity *model,
                        bool ignored);

/* Says who has which device, with a player (see players.h) for each seat, so that their bindings
 * are in force. That outlasts an unplugging. */
void controllers_seat(struct services *services, struct seats seats, const int *players);
void controllers_unseat(struct services *services);

/* Puts a player's bindings in force on a device that has no seat, until the next seating. */
void controllers_lend(struct services *services, enum device device, int player);

/* The one in force. */
const struct binding *controllers_binding(const struct services *services, enum device device,
                                          enum binding_role role);

/* Changes the bindings of the player who has the device or, for the guest, the device's own. */
void controllers_bind(struct services *services, enum device device, int player,
                      const struct binding_changes *changes);

/* Finds one of this role's, on the device or, for the keyboard, on either key set. */
bool controllers_find_conflict(const struct services *services, enum device device,
                               enum binding_role role, struct binding_conflict *conflict);

/* Whether either key set has a use for the key in play. */
bool controllers_key_is_bound(const struct services *services, int code);

/* What the user sees on a control; on the one for a menu action; and on the first one for a role,
 * which is empty if it has none. */
struct label controllers_label(const struct services *services, enum device device, int code);
struct label controllers_action_label(const struct services *services, enum device device,
                                      enum action action);
struct label controllers_role_label(const struct services *services, enum device device,
                                    enum binding_role role);

/* Whatever is down has had its effect, and must be pressed anew. */
void controllers_settle(struct services *services);

/* Does nothing unless it is a pad, and the user likes rumble. */
void controllers_rumble(struct services *services, enum device device, int percent);

#endif
