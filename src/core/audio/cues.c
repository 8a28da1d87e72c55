#include "core/audio/cues.h"

void cues_play(struct cues *cues, const struct asset *effect)
{
    cues_play_at(cues, effect, 0);
}

void cues_play_at(struct cues *cues, const struct asset *effect, int pan)
{
    for (size_t i = 0; i < cues->count; i++) {
        if (cues->effects[i] == effect) {
            return;
        }
    }
    if (cues->count < CUES_MAX_EFFECTS) {
        cues->pans[cues->count] = int_clamp(pan, CUES_PAN_LEFT, CUES_PAN_RIGHT);
        cues->effects[cues->count++] = effect;
    }
}

void cues_add(struct cues *cues, const struct cues *more)
{
    for (size_t i = 0; i < more->count; i++) {
        cues_play_at(cues, more->effects[i], more->pans[i]);
    }
}
