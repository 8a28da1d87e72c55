#include "core/shell/online/preferences.h"

#include "core/shell/match/plan.h"

static const struct choice delays[] = {
    {"automatic", N_("Automatic")}, {.id = "0"}, {.id = "1"}, {.id = "2"}, {.id = "3"}};

const struct setting online_relay_setting = {
    .section = "online", .key = "relay", .label = N_("Relay")};
const struct setting online_advertise_setting = {
    .section = "online", .key = "advertise", .label = N_("Public address")};
const struct setting online_delay_setting = {.section = "online",
                                             .key = "delay",
                                             .label = N_("Input delay"),
                                             .choices = delays,
                                             .count = COUNT_OF(delays)};
const struct setting online_player_settings[2] = {
    {.section = "online", .key = "player1", .count = INT32_MAX},
    {.section = "online", .key = "player2", .count = INT32_MAX},
};

void online_save_player(struct store *store, int index, int player)
{
    match_plan_save_one_of(store, online_player_settings, COUNT_OF(online_player_settings), index,
                           player);
}

void online_check_settings(struct store *store)
{
    settings_text(store, &online_relay_setting);
    settings_text(store, &online_advertise_setting);
    settings_get(store, &online_delay_setting);
    for (size_t i = 0; i < COUNT_OF(online_player_settings); i++) {
        settings_get(store, &online_player_settings[i]);
    }
}
