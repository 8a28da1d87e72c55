/* How the computer shares its half in doubles. Each answer holds in singles too, where it has the
 * half to itself. Partners go by the same state, so two computers agree without a word. */
#ifndef GAMES_VOLLEYRING_RULES_PARTNER_H
#define GAMES_VOLLEYRING_RULES_PARTNER_H

#include "games/volleyring/rules/state.h"

/* Whether a ring that is coming down in the bot's half is for it to play. */
bool volley_partner_claims(const struct volley_state *state, const struct sim_bot *bot);

/* Whether its partner is a person, who stands where the ring is coming down and may play it. */
bool volley_partner_is_there(const struct volley_state *state, const struct sim_bot *bot);

/* Whether nobody of the seat's team is nearer to the net. */
bool volley_partner_is_in_front(const struct volley_state *state, int seat);

/* How far from the net it should wait, if that would be `alone` in singles. */
int volley_partner_home(const struct volley_state *state, const struct sim_bot *bot, int alone);

#endif
