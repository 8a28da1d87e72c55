/* An overlay that shows the progress of a run of jobs, and closes after the last. They are the
 * business of the scene below, which must stop or finish them if it is destroyed first. */
#ifndef CORE_SCENE_WAIT_H
#define CORE_SCENE_WAIT_H

#include "core/job/job.h"
#include "core/scene/scene.h"

struct wait {
    const char *title;
    /* Called at first, and whenever the job that it last lent is done. NULL ends the wait. */
    struct job *(*next)(void *context);
    void *context;
    bool *cancelled; /* Optional: lets the user leave early, and is then set. */
    struct job *job; /* The only one, in place of `next`. */
};

/* It borrows all that it is given. */
struct scene *wait_new(struct services *services, struct wait wait);

#endif
