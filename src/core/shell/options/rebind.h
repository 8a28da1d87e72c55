/* Changing what one key set's keys, or one pad's buttons, do in play. */
#ifndef CORE_SHELL_OPTIONS_REBIND_H
#define CORE_SHELL_OPTIONS_REBIND_H

#include "core/input/bindings.h"
#include "core/scene/scene.h"

/* The rows that do it, wherever they stand. Set the first three members, and zero the rest. */
struct rebinder {
    struct services *services;
    enum device device;
    int player; /* Whose bindings change. The guest's are the device's own. */
    enum binding_role role;
    int listening_ticks; /* Left, for the control that the role is to have. */
};

/* Their ids are the roles' and "defaults", after the prefix. */
void rebinder_add(struct rebinder *rebinder, struct ui *ui, const char *prefix);

/* The device, by bit, whose next press is to be bound; or 0. The screen must be deaf to it. */
uint32_t rebinder_listens_to(const struct rebinder *rebinder);

/* Once a tick. */
void rebinder_listen(struct rebinder *rebinder, const struct input *input);

/* An overlay with those rows, for the device's own bindings. It closes if the device goes. */
struct scene *rebind_new(struct services *services, enum device device);

/* The device's controls as they stand, with any conflicts. */
void rebind_add_summary(struct ui *ui, const struct services *services, enum device device);

#endif
