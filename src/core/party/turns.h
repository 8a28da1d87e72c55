/* Whose turn it is, when the party has more people than a match has seats. */
#ifndef CORE_PARTY_TURNS_H
#define CORE_PARTY_TURNS_H

#include "core/input/seats.h"
#include "core/party/party.h"

/* Those who are connected, the longest waiting first: so the first N are next for N seats. Of those
 * who last played together, whoever has played more matches in a row, or else in all, comes later.
 */
struct party_list turns_queue(const struct party *party);

/* The members who have these seats have just played. */
void turns_note_played(struct party *party, struct seats seats);

/* Sends a member to the back of the queue. */
void turns_pass(struct party *party, enum device device);

/* Those who have these seats join. Unless `idle_too`, a pad that nobody has touched does not. */
void turns_join_seated(struct party *party, struct seats seats, bool idle_too);

/* Seats those who are next. One who has a seat keeps it. The others take first the unchosen seats,
 * then those of members whose turn is over, then the computer's, and last anyone else's. */
struct seats turns_deal(const struct party *party, struct seats seats);

#endif
