#include "games/joust/engine/timeline.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The longest charge takes 376 snapshots: 170 KiB, or 12 MiB at the limit of nesting. */
enum { SNAPSHOT_INTERVAL = 1024 };

struct joust_timeline {
    struct stepper now;
    struct stepper end;
    struct buffer snapshots;
};

struct joust_timeline *joust_timeline_new(const struct warrior *left, const struct warrior *right,
                                          struct joust_charge charge)
{
    struct joust_timeline *timeline = memory_new(1, sizeof *timeline);
    struct stepper *end = &timeline->end;
    stepper_start(&timeline->now, left, right, charge);
    stepper_start(end, left, right, charge);
    for (uint32_t cycle = 0; end->cycle == cycle;) {
        buffer_append(&timeline->snapshots, end, stepper_size(end));
        cycle += SNAPSHOT_INTERVAL;
        stepper_run(end, cycle);
    }
    return timeline;
}

void joust_timeline_free(struct joust_timeline *timeline)
{
    if (timeline != NULL) {
        buffer_free(&timeline->snapshots);
        free(timeline);
    }
}

const struct stepper *joust_timeline_seek(struct joust_timeline *timeline, uint32_t cycle)
{
    struct stepper *now = &timeline->now;
    const uint32_t target = cycle < timeline->end.cycle ? cycle : timeline->end.cycle;
    const uint32_t snapshot = target / SNAPSHOT_INTERVAL;
    if (now->cycle > target || now->cycle / SNAPSHOT_INTERVAL < snapshot) {
        const size_t size = stepper_size(now);
        memcpy(now, timeline->snapshots.data + snapshot * size, size);
    }
    stepper_run(now, target);
    return now;
}

const struct stepper *joust_timeline_end(const struct joust_timeline *timeline)
{
    return &timeline->end;
}
