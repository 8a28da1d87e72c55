/* The state's members by name: the columns of a trace, in their order. */
#ifndef GAMES_VOLLEYRING_RULES_FIELDS_H
#define GAMES_VOLLEYRING_RULES_FIELDS_H

#include "games/volleyring/rules/state.h"

enum { VOLLEY_FIELD_COUNT = sizeof(struct volley_state) / sizeof(int32_t) };

extern const struct sim_field volley_fields[];

#endif
