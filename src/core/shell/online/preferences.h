/* The [online] section of settings.ini. */
#ifndef CORE_SHELL_ONLINE_PREFERENCES_H
#define CORE_SHELL_ONLINE_PREFERENCES_H

#include "core/input/input.h"
#include "core/scene/services.h"
#include "core/store/settings.h"

/* For a relay, in place of the build's own. */
#define ONLINE_NO_RELAY "none"

extern const struct setting online_relay_setting;     /* ADDRESS:PORT, ONLINE_NO_RELAY or empty. */
extern const struct setting online_advertise_setting; /* ADDRESS:PORT, or empty. */
extern const struct setting online_upnp_setting;
extern const struct setting online_delay_setting;    /* Automatic, or one more than the ticks. */
extern const struct setting online_firewall_setting; /* Whether its question has been explained. */

/* The relay that such a text stands for, or "". Empty text stands for the build's own. */
const char *online_relay_named(const char *text);

/* The first player here, or their partner: the name that the device has in the party or, if it has
 * none, the one that last played online. */
int online_player_of(const struct services *services, int index, enum device device);

/* Gives the name to both. Nobody is the first player and the partner too. */
void online_save_player(struct services *services, int index, enum device device, int player);

/* Reads each, so that a bad one is reported at the start. */
void online_check_settings(struct store *store);

#endif
