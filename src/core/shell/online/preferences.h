/* The [online] section of settings.ini. */
#ifndef CORE_SHELL_ONLINE_PREFERENCES_H
#define CORE_SHELL_ONLINE_PREFERENCES_H

#include "core/input/input.h"
#include "core/scene/services.h"
#include "core/store/settings.h"

extern const struct setting online_relay_setting;     /* ADDRESS:PORT, or empty. */
extern const struct setting online_advertise_setting; /* Likewise. */
extern const struct setting online_delay_setting;     /* Automatic, or one more than the ticks. */

/* The first player here, or their partner: the name that the device has in the party or, if it has
 * none, the one that last played online. */
int online_player_of(const struct services *services, int index, enum device device);

/* Gives the name to both. Nobody is the first player and the partner too. */
void online_save_player(struct services *services, int index, enum device device, int player);

/* Reads each, so that a bad one is reported at the start. */
void online_check_settings(struct store *store);

#endif
