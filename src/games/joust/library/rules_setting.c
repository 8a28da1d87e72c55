#include "games/joust/library/rules_setting.h"

#include "games/joust/engine/replay.h"

static const struct choice rule_sets[JOUST_RULE_SET_COUNT] = {
    [JOUST_CLASSIC] = {"classic", N_("Classic")},
    [JOUST_MODERN] = {"modern", N_("Modern")},
};

const struct setting rules_setting = {
    .section = JOUST_GAME_ID,
    .key = "rules",
    .label = N_("Rules"),
    .choices = rule_sets,
    .count = JOUST_RULE_SET_COUNT,
    .fallback = JOUST_CLASSIC,
};

const struct joust_rules *rules_setting_get(struct store *store)
{
    return joust_rules_get((enum joust_rule_set)settings_get(store, &rules_setting));
}
