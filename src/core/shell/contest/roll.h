/* A contest's people and the party. Someone who is a member has that device for their own; anyone
 * else borrows one for each match. */
#ifndef CORE_SHELL_CONTEST_ROLL_H
#define CORE_SHELL_CONTEST_ROLL_H

#include "core/scene/scene.h"
#include "core/shell/contest/schedule.h"

/* Finds each one's device, and takes in their looks, and the name that a guest has taken. */
void roll_call(struct services *services, struct contest *contest);

/* Before that, puts back in the party those whose devices are there, as after a restart. */
void roll_gather(struct services *services, struct contest *contest);

/* Likewise for one person, with no call. */
void roll_rejoin(struct services *services, struct contest *contest, int person);

/* After a call: brings in each member who is not yet in it, or says why not. It passes over those
 * whose `arrival` is no later than `since`. */
void roll_admit_party(struct services *services, struct contest *contest, uint32_t since);

/* Likewise for someone who has been in it before, and for a name. */
void roll_readmit(struct services *services, struct contest *contest, int person);
void roll_admit_name(struct services *services, struct contest *contest, int player);

/* They leave the party too and, once it has begun, their device forgets their name. */
void roll_dismiss(struct services *services, struct contest *contest, int person);

/* Whoever has that name, there or not; and whoever has that device for their own. Or -1. */
int roll_find_name(const struct contest *contest, int player);
int roll_find_device(const struct contest *contest, enum device device);

/* DEVICE_NONE while they must borrow. */
enum device roll_own_device(const struct services *services, const struct contest *contest,
                            int person);

/* Those present who must. */
contest_group roll_sharers(const struct services *services, const struct contest *contest);

/* The game whose characters stand for people outside a match. */
const struct game *roll_game(const struct services *services, const struct contest *contest);

/* Whether someone in it has that colour. True for COLOUR_NONE. */
bool roll_is_worn(const struct contest *contest, enum colour colour);

/* "Ann", or "Ann and Bo". It lasts as ui_format's strings do. */
const char *roll_names(struct ui *ui, const struct contest *contest, contest_group people);

#endif
