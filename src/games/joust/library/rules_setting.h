/* The rule set that the user has chosen, which all the joust screens share. */
#ifndef GAMES_JOUST_LIBRARY_RULES_SETTING_H
#define GAMES_JOUST_LIBRARY_RULES_SETTING_H

#include "core/store/settings.h"
#include "games/joust/engine/rules.h"

/* Its values are those of enum joust_rule_set. */
extern const struct setting rules_setting;

const struct joust_rules *rules_setting_get(struct store *store);

#endif
