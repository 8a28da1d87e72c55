/* Results, fast. The referee gives what the stepper would, without playing every cycle.
 * Both warriors must be compiled for the same rules, the plan's, which allow its lengths. */
#ifndef GAMES_JOUST_ENGINE_REFEREE_H
#define GAMES_JOUST_ENGINE_REFEREE_H

#include "games/joust/engine/warrior.h"

struct referee_verdict {
    enum joust_side winner;
    uint32_t cycles;
    uint8_t tape[JOUST_MAX_LENGTH]; /* As the charge ended; 0 beyond its length. */
};

struct joust_result referee_play(const struct warrior *left, const struct warrior *right,
                                 const struct joust_plan *plan);

/* The same, with a verdict for each charge. */
struct joust_result referee_verdicts(const struct warrior *left, const struct warrior *right,
                                     const struct joust_plan *plan,
                                     struct referee_verdict *verdicts);

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge);

/* For playing matches one after another in a job. It remembers what it has worked out about the
 * warriors, in under a megabyte, but they need not outlive it. Release with referee_free, which
 * accepts NULL. */
struct referee;

struct referee *referee_new(void);
void referee_free(struct referee *referee);

/* Plays a few milliseconds of a match. Call it again with the same arguments until it returns true,
 * with the result. */
bool referee_play_slice(struct referee *referee, const struct warrior *left,
                        const struct warrior *right, const struct joust_plan *plan,
                        struct joust_result *result);

#endif
