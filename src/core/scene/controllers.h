/* What a scene may know of the keyboard and the pads beyond its `struct input`, and ask of them. */
#ifndef CORE_SCENE_CONTROLLERS_H
#define CORE_SCENE_CONTROLLERS_H

#include "core/input/bindings.h"
#include "core/input/labels.h"
#include "core/input/seats.h"
#include "core/scene/host.h"

enum device controllers_last_used(const struct host *host);

/* False for DEVICE_NONE. */
bool controllers_connected(const struct host *host, enum device device);

const struct device_identity *controllers_identity(const struct host *host, enum device device);

/* An input that says what is connected, and that nothing has happened. */
struct input controllers_idle_input(const struct host *host);

/* Everything that is plugged in, used or not. NULL past the last. */
int controllers_joystick_count(const struct host *host);
const struct joystick *controllers_joystick(const struct host *host, int index);

/* Ignores a model for good, or lets it back. */
void controllers_ignore(struct host *host, const struct device_identity *model, bool ignored);

/* Says who has which device, with a player (see players.h) for each seat, so that their bindings
 * are in force. That outlasts an unplugging. */
void controllers_seat(struct host *host, struct seats seats, const int *players);
void controllers_unseat(struct host *host);

/* The one in force. */
const struct binding *controllers_binding(const struct host *host, enum device device,
                                          enum binding_role role);

/* Changes the bindings of the player who has the device or, for the guest, the device's own. */
void controllers_bind(struct host *host, enum device device, int player,
                      const struct binding_changes *changes);

/* Finds one of this role's, on the device or, for the keyboard, on either key set. */
bool controllers_find_conflict(const struct host *host, enum device device, enum binding_role role,
                               struct binding_conflict *conflict);

/* Whether either key set has a use for the key in play. */
bool controllers_key_is_bound(const struct host *host, int code);

/* What the user sees on a control; on the one for a menu action; and on the first one for a role,
 * which is empty if it has none. */
struct label controllers_label(const struct host *host, enum device device, int code);
struct label controllers_action_label(const struct host *host, enum device device,
                                      enum action action);
struct label controllers_role_label(const struct host *host, enum device device,
                                    enum binding_role role);

/* Whatever is down has had its effect, and must be pressed anew. */
void controllers_settle(struct host *host);

/* Does nothing unless it is a pad, and the user likes rumble. */
void controllers_rumble(struct host *host, enum device device, int percent);

#endif
