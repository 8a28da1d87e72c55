/* Which keys and pad controls do what. Those for play can be rebound. Those for menus are fixed, so
 * that no rebinding can lock anyone out. */
#ifndef CORE_INPUT_BINDINGS_H
#define CORE_INPUT_BINDINGS_H

#include "core/input/input.h"

enum { BINDING_MAX_CODES = 3 };

/* Any of its codes will do. The first is the one that hints show. */
struct binding {
    int count;
    int codes[BINDING_MAX_CODES];
};

enum binding_role {
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_JUMP,
    BINDING_DIVE,
    BINDING_PAUSE,
    BINDING_ROLES
};

/* One device's controls for play. */
struct bindings {
    struct binding roles[BINDING_ROLES];
};

/* New bindings for some of the roles. */
struct binding_changes {
    bool has[BINDING_ROLES];
    struct bindings bindings;
};

/* A control that two roles were bound to. */
struct binding_conflict {
    int code;
    enum device device; /* Of the other role. */
    enum binding_role role;
    bool lost; /* The other role has the control. */
};

/* `mapped` is false for a joystick that SDL has no mapping for. */
const struct bindings *bindings_default(enum device device, bool mapped);

const struct binding *bindings_for_menus(enum device device, bool mapped, enum action action);

bool binding_has(const struct binding *binding, int code);
void binding_remove(struct binding *binding, int code);
bool binding_equal(const struct binding *a, const struct binding *b);

/* As files have it: "left", "right", "jump", "dive" or "pause". */
const char *bindings_role_id(enum binding_role role);

/* As a player reads it: "Jump". */
const char *bindings_role_label(enum binding_role role);

#endif
