#include "core/export/exporter.h"

#include "core/base/memory.h"
#include "core/export/gif_writer.h"
#include "core/export/png_writer.h"
#include "core/job/job.h"

#include <assert.h>
#include <stdlib.h>

enum {
    TIME_UNITS_A_SECOND = 100,
    LAST_FRAME_TIME = 150, /* So that the end can be seen before the clip starts again. */
    /* When a frame is let in, three may be yet to reach the file: the one before it, which the
     * writer holds back, itself, and the clip's last. */
    RESERVED_FRAMES = 3,
};

struct exporter *exporter_new(struct clip *clip, const struct fonts *fonts)
{
    struct exporter *exporter = memory_new(1, sizeof *exporter);
    exporter->clip = clip;
    exporter->canvas = canvas_make(clip->width, clip->height, fonts);
    return exporter;
}

void exporter_free(struct exporter *exporter)
{
    if (exporter != NULL) {
        gif_writer_free(exporter->gif);
        png_writer_free(exporter->png);
        buffer_free(&exporter->file);
        canvas_free(&exporter->canvas);
        clip_free(exporter->clip);
        free(exporter);
    }
}

static void draw(struct exporter *exporter)
{
    exporter->canvas.clip = canvas_bounds(&exporter->canvas);
    exporter->clip->type->draw(exporter->clip, &exporter->canvas);
}

static void start(struct exporter *exporter)
{
    const struct clip *clip = exporter->clip;
    if (clip->kind == CLIP_ANIMATION) {
        exporter->gif = gif_writer_new(clip->width, clip->height, clip->scale, &exporter->file);
    } else {
        draw(exporter);
        exporter->frames_done = 1;
        exporter->png = png_writer_new(&exporter->canvas, clip->scale, &exporter->file);
    }
}

static int time_of(int frame)
{
    return frame * TIME_UNITS_A_SECOND / CLIP_FRAME_RATE;
}

/* Whether the file is within its share of the limit, by this frame. The share starts at the size of
 * a frame, since the first is a whole picture. */
static bool has_room(const struct exporter *exporter)
{
    const uint64_t frame = gif_writer_frame_limit(exporter->gif);
    assert((RESERVED_FRAMES + 1) * frame < EXPORTER_GIF_LIMIT);
    const uint64_t spread = EXPORTER_GIF_LIMIT - (RESERVED_FRAMES + 1) * frame;
    return exporter->file.size <
           frame + spread * (uint64_t)exporter->frames_done / (uint64_t)exporter->clip->frame_count;
}

static bool add_frame(struct exporter *exporter)
{
    const bool last = exporter->frames_done == exporter->clip->frame_count - 1;
    if (last || has_room(exporter)) {
        draw(exporter);
        gif_writer_add(exporter->gif, &exporter->canvas, time_of(exporter->frames_done));
    }
    exporter->frames_done++;
    if (!last) {
        exporter->clip->type->advance(exporter->clip);
    }
    return last;
}

bool exporter_step(struct exporter *exporter)
{
    if (exporter->gif != NULL) {
        return add_frame(exporter);
    }
    if (exporter->png != NULL) {
        return png_writer_step(exporter->png);
    }
    struct clip *clip = exporter->clip;
    if (clip->type->prepare == NULL || clip->type->prepare(clip)) {
        start(exporter);
    }
    return false;
}

bool exporter_finish(struct exporter *exporter, struct error *error)
{
    if (exporter->png != NULL) {
        return png_writer_finish(exporter->png, error);
    }
    return gif_writer_finish(exporter->gif, time_of(exporter->frames_done - 1) + LAST_FRAME_TIME,
                             error);
}

bool exporter_run(struct exporter *exporter, struct error *error)
{
    while (!exporter_step(exporter)) {
        job_pump(0); /* The clip may be waiting for a job that has no thread. */
    }
    return exporter_finish(exporter, error);
}
