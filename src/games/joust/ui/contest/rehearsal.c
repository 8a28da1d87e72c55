#include "games/joust/ui/contest/rehearsal.h"

#include "core/base/memory.h"
#include "core/os/thread.h"

#include <stdlib.h>

struct rehearsal *rehearsal_new(const struct warrior *left, const struct warrior *right,
                                struct joust_charge charge)
{
    struct rehearsal *rehearsal = memory_new(1, sizeof *rehearsal);
    *rehearsal = (struct rehearsal){.warriors = {left, right}, .charge = charge};
    return rehearsal;
}

static void play(void *context)
{
    struct rehearsal *rehearsal = context;
    rehearsal->timeline = joust_timeline_new(rehearsal->warriors[JOUST_LEFT],
                                             rehearsal->warriors[JOUST_RIGHT], rehearsal->charge);
    rehearsal->story = story_new(joust_timeline_end(rehearsal->timeline));
}

void rehearsal_begin(struct rehearsal *rehearsal)
{
    rehearsal->thread = thread_start(play, rehearsal);
}

void rehearsal_complete(struct rehearsal *rehearsal)
{
    if (rehearsal->thread == NULL) {
        play(rehearsal);
        return;
    }
    thread_join(rehearsal->thread);
    rehearsal->thread = NULL;
}

void rehearsal_free(struct rehearsal *rehearsal)
{
    if (rehearsal == NULL) {
        return;
    }
    if (rehearsal->thread != NULL) {
        thread_join(rehearsal->thread);
    }
    story_free(rehearsal->story);
    joust_timeline_free(rehearsal->timeline);
    free(rehearsal);
}
