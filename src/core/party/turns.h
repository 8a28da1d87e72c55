/* Whose turn it is, when the party has more people than a match has seats. */
#ifndef CORE_PARTY_TURNS_H
#define CORE_PARTY_TURNS_H

#include "core/input/seats.h"
#include "core/party/party.h"

/* Those who are connected, the longest waiting first: so the first N are next for N seats. Of those
 * who last played together, whoever has played more matches in a row comes later. */
struct party_list turns_queue(const struct party *party);

/* The members who have these seats have just played. */
void turns_note_played(struct party *party, struct seats seats);

/* Seats those who are next. One who has a seat keeps it. The others take first the unchosen seats,
 * then those of members whose turn is over, then the computer's, and last anyone else's. */
struct seats turns_deal(const struct party *party, struct seats seats);

#endif
