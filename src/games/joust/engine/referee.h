/* Results, fast. The referee gives what the stepper would, without playing every cycle.
 * Both warriors must be compiled for the same rules, which are those of any plan given. */
#ifndef GAMES_JOUST_ENGINE_REFEREE_H
#define GAMES_JOUST_ENGINE_REFEREE_H

#include "games/joust/engine/warrior.h"

#include <stdatomic.h>

struct referee_verdict {
    enum joust_side winner;
    uint32_t cycles;
    uint8_t tape[JOUST_MAX_LENGTH]; /* As the charge ended; 0 beyond its length. */
};

struct referee_verdict referee_charge(const struct warrior *left, const struct warrior *right,
                                      struct joust_charge charge);

/* Gives up between charges, with a result that means nothing, once another thread sets `*stop`.
 * `stop` may be NULL. */
struct joust_result referee_match(const struct warrior *left, const struct warrior *right,
                                  const struct joust_plan *plan, const atomic_bool *stop);

/* As referee_match, with a verdict for each charge of the plan. */
void referee_verdicts(const struct warrior *left, const struct warrior *right,
                      const struct joust_plan *plan, const atomic_bool *stop,
                      struct referee_verdict *verdicts);

#endif
