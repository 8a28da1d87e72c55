/* The screens in which the workshop's warrior is studied and bred. But for watching, each needs a
 * score that is current and has no error. */
#ifndef GAMES_JOUST_UI_WORKSHOP_STUDY_H
#define GAMES_JOUST_UI_WORKSHOP_STUDY_H

#include "core/scene/scene.h"
#include "games/joust/ui/workshop/scoring.h"

/* Set `scoring`, which it borrows. Release it with study_free. */
struct study {
    const struct scoring *scoring;
    uint32_t cycle; /* The last that was asked for. */
    uint32_t last_cycle;
    bool cycle_due;

    /* What the breeder has left, for the workshop to take; or NULL. */
    struct warrior *bred;
    struct warrior *tuned;
};

/* Releases what the breeder has left. */
void study_free(struct study *study);

/* Even with an error, the list shows the last good text's matches, and this plays what it shows. */
struct scene_change study_watch(const struct study *study);

struct scene_change study_run_to(const struct study *study, size_t cursor);
struct scene_change study_go_to_cycle(struct study *study);
struct scene_change study_profile(const struct study *study);
struct scene_change study_breed(struct study *study, bool tune);

/* Once a tick: opens the theatre once a cycle has been given. */
struct scene_change study_update(struct study *study);

#endif
