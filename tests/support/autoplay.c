#include "support/autoplay.h"

void match_run(struct match *match, uint32_t tick_limit)
{
    const uint8_t nothing[SIM_MAX_SEATS] = {0};
    while (!match_over(match) && match->recording.ticks < tick_limit) {
        match_step(match, nothing);
    }
}
