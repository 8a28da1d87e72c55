/* The hills that the screens play. All use the tapes that `bfjoust` draws by default, so that their
 * figures agree with its own. */
#ifndef GAMES_JOUST_UI_SCORES_CHALLENGE_H
#define GAMES_JOUST_UI_SCORES_CHALLENGE_H

#include "games/joust/hill/hill.h"
#include "games/joust/hill/roster.h"
#include "games/joust/ui/scores/job.h"

/* These three are for a job's work to call. They pass on the progress and any cancel, after which
 * they return NULL. The caller owns the hill. */
struct hill *challenge_play_roster(struct job *job, const struct roster *roster,
                                   const struct joust_rules *rules);
struct hill *challenge_play_house(struct job *job, const struct joust_rules *rules);
struct hill *challenge_play(struct job *job, const struct hill *house, struct warrior *challenger);

/* These are for a hill from challenge_play. The house warriors have the same indices in it. */
struct warrior *challenge_warrior(const struct hill *hill);
const struct standing *challenge_standing(const struct hill *hill);

/* With the challenger on the left. */
struct joust_result challenge_result(const struct hill *hill, size_t opponent);

/* The most charges that it could win. */
int challenge_most_wins(const struct hill *hill);

#endif
