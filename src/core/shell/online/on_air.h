/* Wraps the arcade's own play or results screen for an online match. It adds the badges, lets the
 * host answer the door, and pauses the match for everyone whenever something covers it. */
#ifndef CORE_SHELL_ONLINE_ON_AIR_H
#define CORE_SHELL_ONLINE_ON_AIR_H

#include "core/shell/match/live_match.h"
#include "core/shell/online/visit.h"

/* These take the scene. The results close by themselves when another match begins. */
struct scene *on_air_play(struct visit *visit, struct live_match *live, struct scene *play);
struct scene *on_air_results(struct visit *visit, struct live_match *live, struct scene *results);

/* Takes the dialog, and shows it over the court of a match that was cut short. */
struct scene *on_air_stopped(struct live_match *live, struct scene *dialog);

#endif
