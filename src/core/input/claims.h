/* Decides which job each control does, when bindings ask for one control twice. A control gets one
 * job, so it never moves two seats, and no seat is left without a way to move. */
#ifndef CORE_INPUT_CLAIMS_H
#define CORE_INPUT_CLAIMS_H

#include "core/input/bindings.h"

enum { CLAIMS_MAX_DEVICES = 2 }; /* The key sets share the keyboard. A pad stands alone. */

/* Where a binding comes from, weakest first. */
enum claim_source { CLAIM_DEFAULT, CLAIM_NAME, CLAIM_DEVICE };

struct claim {
    struct binding binding;
    enum claim_source source;
    int32_t order; /* Higher for one that was bound later; 0 if that is not known. */
};

/* What one device asks for. */
struct claims {
    enum device device;
    bool mapped;
    bool seated;
    struct claim roles[BINDING_ROLES];
    struct bindings own; /* The device's, even where `roles` has a name's in their place. */
};

/* Gives bindings to each of the devices, which share their controls. A control goes to a device
 * that has a seat, then to the later binding, then to the stronger source. A role that loses all
 * its controls gets a free one, and so do left and right if they ask for none. */
void claims_settle(const struct claims *claims, int count, struct bindings *granted);

#endif
