#include "core/export/exporter.h"

#include "core/base/memory.h"
#include "core/export/gif_writer.h"
#include "core/export/png_writer.h"
#include "core/job/job.h"
#include "core/text/text.h"

#include <assert.h>
#include <stdlib.h>

enum {
    TIME_UNITS_A_SECOND = 100,
    LAST_FRAME_TIME = 150, /* So that the end can be seen before the clip starts again. */
    /* When a frame is let in, three may be yet to reach the file: the one before it, which the
     * writer holds back, itself, and the clip's last. */
    RESERVED_FRAMES = 3,
    BATCH = 6, /* Frames drawn in a step. */
};

struct exporter {
    struct clip *clip;
    struct canvas frames[BATCH]; /* By their number, going round. The job only reads them. */
    int drawn;
    int reached; /* The frame that the clip is at. */

    struct job *job; /* It owns the rest while it runs. */
    int encoded;
    struct gif_writer *gif; /* One of these, once the clip is prepared. */
    struct png_writer *png;
    struct buffer file;
    bool good;
    struct error error;
};

struct exporter *exporter_new(struct clip *clip, const struct fonts *fonts)
{
    struct exporter *exporter = memory_new(1, sizeof *exporter);
    exporter->clip = clip;
    for (int i = 0; i < (clip->kind == CLIP_ANIMATION ? BATCH : 1); i++) {
        exporter->frames[i] = canvas_make(clip->width, clip->height, fonts);
    }
    return exporter;
}

void exporter_free(struct exporter *exporter)
{
    if (exporter != NULL) {
        job_free(exporter->job);
        gif_writer_free(exporter->gif);
        png_writer_free(exporter->png);
        buffer_free(&exporter->file);
        for (int i = 0; i < BATCH; i++) {
            canvas_free(&exporter->frames[i]);
        }
        clip_free(exporter->clip);
        free(exporter);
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
           frame + spread * (uint64_t)exporter->encoded / (uint64_t)exporter->clip->frame_count;
}

static bool encode_animation(struct job *job, void *context)
{
    (void)job;
    struct exporter *exporter = context;
    const int frame = exporter->encoded;
    const bool last = frame == exporter->clip->frame_count - 1;
    if (last || has_room(exporter)) {
        gif_writer_add(exporter->gif, &exporter->frames[frame % BATCH], time_of(frame));
    }
    if (last) {
        exporter->good =
            gif_writer_finish(exporter->gif, time_of(frame) + LAST_FRAME_TIME, &exporter->error);
    }
    return ++exporter->encoded == exporter->drawn;
}

static bool encode_still(struct job *job, void *context)
{
    (void)job;
    struct exporter *exporter = context;
    const bool done = png_writer_step(exporter->png);
    exporter->good = done && png_writer_finish(exporter->png, &exporter->error);
    return done;
}

static bool start(struct exporter *exporter)
{
    struct clip *clip = exporter->clip;
    if (clip->type->prepare != NULL && !clip->type->prepare(clip)) {
        return false;
    }
    if (clip->kind == CLIP_ANIMATION) {
        exporter->gif = gif_writer_new(clip->width, clip->height, clip->scale, &exporter->file);
    } else {
        exporter->png = png_writer_new(exporter->frames, clip->scale, &exporter->file);
    }
    return true;
}

/* False if it must wait for a font. It then goes on from the frame that lacked it. */
static bool draw_batch(struct exporter *exporter)
{
    struct clip *clip = exporter->clip;
    do {
        for (; exporter->reached < exporter->drawn; exporter->reached++) {
            clip->type->advance(clip);
        }
        struct canvas *frame = &exporter->frames[exporter->drawn % BATCH];
        const unsigned stand_ins = text_stand_ins(frame);
        frame->clip = canvas_bounds(frame);
        clip->type->draw(clip, frame);
        if (text_stand_ins(frame) != stand_ins) {
            return false;
        }
    } while (++exporter->drawn < clip->frame_count && exporter->drawn % BATCH != 0);
    return true;
}

bool exporter_step(struct exporter *exporter)
{
    const bool started = exporter->gif != NULL || exporter->png != NULL;
    if ((!started && !start(exporter)) || (exporter->job != NULL && !job_is_done(exporter->job))) {
        return false;
    }
    if (exporter->drawn == exporter->clip->frame_count) {
        return true;
    }
    if (!draw_batch(exporter)) {
        return false;
    }
    job_free(exporter->job);
    exporter->job = job_spawn(exporter->gif != NULL ? encode_animation : encode_still, exporter, 1);
    return false;
}

void exporter_run(struct exporter *exporter)
{
    while (!exporter_step(exporter)) {
        if (exporter->job != NULL) {
            job_join(exporter->job);
        } else {
            job_pump(0); /* The clip may be waiting for a job that has no thread. */
        }
    }
}

const struct canvas *exporter_frame(const struct exporter *exporter)
{
    return exporter->drawn > 0 ? exporter->frames : NULL;
}

int exporter_percent(const struct exporter *exporter)
{
    return 100 * exporter->drawn / int_max(1, exporter->clip->frame_count);
}

const struct buffer *exporter_file(const struct exporter *exporter, struct error *error)
{
    if (!exporter->good) {
        *error = exporter->error;
    }
    return exporter->good ? &exporter->file : NULL;
}
