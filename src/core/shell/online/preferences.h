/* The [online] section of settings.ini. */
#ifndef CORE_SHELL_ONLINE_PREFERENCES_H
#define CORE_SHELL_ONLINE_PREFERENCES_H

#include "core/store/settings.h"

extern const struct setting online_relay_setting;      /* ADDRESS:PORT, or empty. */
extern const struct setting online_advertise_setting;  /* Likewise. */
extern const struct setting online_delay_setting;      /* Automatic, or one more than the ticks. */
extern const struct setting online_player_settings[2]; /* See players.h. */

/* Says who is the first player here, or their partner. Nobody is both. */
void online_save_player(struct store *store, int index, int player);

/* Reads each, so that a bad one is reported at the start. */
void online_check_settings(struct store *store);

#endif
