#include "core/shell/online/preferences.h"

#include "core/base/ascii.h"
#include "core/party/party.h"

static const struct choice delays[] = {
    {"automatic", N_("Automatic")}, {.id = "0"}, {.id = "1"}, {.id = "2"}, {.id = "3"}};

const struct setting online_relay_setting = {
    .section = "online", .key = "relay", .label = N_("Relay")};
const struct setting online_advertise_setting = {
    .section = "online", .key = "advertise", .label = N_("Public address")};
const struct setting online_upnp_setting = {"online",      "upnp",     N_("Open a port"),
                                            choice_off_on, .count = 2, .fallback = 1};
const struct setting online_firewall_setting = {"online", "firewall_explained", NULL, choice_off_on,
                                                .count = 2};
const struct setting online_delay_setting = {.section = "online",
                                             .key = "delay",
                                             .label = N_("Input delay"),
                                             .choices = delays,
                                             .count = COUNT_OF(delays)};
static const struct setting player_settings[2] = {
    {.section = "online", .key = "player1", .count = INT32_MAX},
    {.section = "online", .key = "player2", .count = INT32_MAX},
};

const char *online_relay_named(const char *text)
{
    if (ascii_equal_fold(text, ONLINE_NO_RELAY)) {
        return "";
    }
    return text[0] != '\0' ? text : RINGSIDE_RELAY;
}

int online_player_of(const struct services *services, int index, enum device device)
{
    const int own = services->party->members[device].person.player;
    const int usual = settings_get(services->store, &player_settings[index]);
    const bool taken = party_find(services->party, usual) != DEVICE_NONE ||
                       (index > 0 && usual == settings_get(services->store, &player_settings[0]));
    return own != PLAYERS_GUEST || taken ? own : usual;
}

void online_save_player(struct services *services, int index, enum device device, int player)
{
    struct store *store = services->store;
    if (!party_name_is_free(services->party, device, player)) {
        services_refuse(services, _("Someone here is playing under that name."));
        return;
    }
    store_begin(store);
    party_set_name(services->party, device, player);
    if (player != PLAYERS_GUEST && settings_get(store, &player_settings[1 - index]) == player) {
        settings_set(store, &player_settings[1 - index], PLAYERS_GUEST);
    }
    settings_set(store, &player_settings[index], player);
    store_commit_or_hold(store);
}

void online_check_settings(struct store *store)
{
    settings_text(store, &online_relay_setting);
    settings_text(store, &online_advertise_setting);
    settings_get(store, &online_upnp_setting);
    settings_get(store, &online_delay_setting);
    settings_get(store, &online_firewall_setting);
    for (size_t i = 0; i < COUNT_OF(player_settings); i++) {
        settings_get(store, &player_settings[i]);
    }
}
