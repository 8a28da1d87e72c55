#include "core/audio/cues.h"

void cues_play(struct cues *cues, const struct asset *effect)
{
    for (size_t i = 0; i < cues->count; i++) {
        if (cues->effects[i] == effect) {
            return;
        }
    }
    if (cues->count < CUES_MAX_EFFECTS) {
        cues->effects[cues->count++] = effect;
    }
}
