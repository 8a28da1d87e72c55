#include "games/volleyring/packs/backdrop.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/file.h"
#include "games/volleyring/packs/folder.h"
#include "games/volleyring/rules/state.h"

#include <stdlib.h>

enum { LARGEST_KEPT_FILE = 2 * 1024 * 1024 };

static const struct volley_size least = {128, 72};
static const struct volley_size largest = {4096, 2304};
static const struct volley_size largest_plain = {1024, 512};
static const struct volley_size enough = {512, 360}; /* For the stage of any usual window. */

static bool is_between(struct volley_size size, struct volley_size low, struct volley_size high)
{
    return size.w >= low.w && size.w <= high.w && size.h >= low.h && size.h <= high.h;
}

static bool is_court(int width, int height)
{
    return is_between((struct volley_size){width, height}, least, largest);
}

/* Too large to be unpacked within a frame. */
static bool is_large(struct volley_size size)
{
    return !is_between(size, least, largest_plain);
}

bool volley_backdrop_is_plain(struct volley_size size)
{
    return is_between(size, (struct volley_size){VOLLEY_WIDTH, VOLLEY_HEIGHT}, largest_plain);
}

struct volley_picture_rule volley_backdrop_rule(struct volley_size size)
{
    return (struct volley_picture_rule){is_court, .in_words = N_("from 128x72 to 4096x2304"),
                                        .shrink = int_min(size.w / enough.w, size.h / enough.h)};
}

bool volley_backdrop_check(const void *bytes, size_t size, bool thorough, struct error *error)
{
    const struct volley_size measured = volley_picture_measure(bytes, size);
    if (!thorough && is_court(measured.w, measured.h) && is_large(measured) &&
        volley_picture_is_intact(bytes, size)) {
        return true;
    }
    struct volley_picture_rule rule = volley_backdrop_rule((struct volley_size){0});
    rule.middle_rows = 2;
    struct canvas picture;
    const bool good = volley_picture_read(bytes, size, rule, &picture, error);
    canvas_free(&picture);
    return good;
}

struct volley_backdrop *volley_backdrop_new(const void *bytes, size_t size, const char *path,
                                            enum volley_fit fit)
{
    struct volley_backdrop *backdrop = memory_new(1, sizeof *backdrop);
    backdrop->size = volley_picture_measure(bytes, size);
    backdrop->covers = fit == VOLLEY_FIT_YES || !volley_backdrop_is_plain(backdrop->size);
    if (backdrop->covers && size > LARGEST_KEPT_FILE) {
        backdrop->path = memory_string(path);
    } else {
        buffer_append(&backdrop->file, bytes, size);
    }
    return backdrop;
}

void volley_backdrop_free(struct volley_backdrop *backdrop)
{
    if (backdrop != NULL) {
        job_free(backdrop->job);
        volley_picture_abandon(backdrop->reader);
        buffer_free(&backdrop->file);
        free(backdrop->path);
        canvas_free(&backdrop->picture);
        free(backdrop);
    }
}

static struct canvas end_reading(struct volley_reader *reader)
{
    struct canvas picture;
    struct error error;
    if (!volley_picture_end(reader, &picture, &error)) {
        picture = canvas_make(1, 1, NULL);
        picture.pixels[0] = CANVAS_CLEAR;
    }
    return picture;
}

static bool unpack_more(struct job *job, void *context)
{
    (void)job;
    struct volley_backdrop *backdrop = context;
    if (backdrop->reader == NULL) {
        struct error unread;
        if (backdrop->path != NULL) {
            file_read(backdrop->path, VOLLEY_PICTURE_LIMIT, &backdrop->file, &unread);
        }
        backdrop->reader = volley_picture_begin(backdrop->file.data, backdrop->file.size,
                                                volley_backdrop_rule(backdrop->size));
    }
    if (volley_picture_step(backdrop->reader)) {
        return false;
    }
    backdrop->picture = end_reading(backdrop->reader);
    backdrop->reader = NULL;
    buffer_free(&backdrop->file);
    return true;
}

bool volley_backdrop_prepare(struct volley_backdrop *backdrop)
{
    if (backdrop->job == NULL && backdrop->picture.pixels == NULL && is_large(backdrop->size)) {
        backdrop->job = job_spawn(unpack_more, backdrop, 1);
    }
    return backdrop->job == NULL || job_is_done(backdrop->job);
}

struct canvas volley_backdrop_cover(const struct canvas *picture, struct volley_size stage)
{
    const bool by_width = stage.w * picture->height > stage.h * picture->width;
    const int shown = by_width ? stage.w : stage.h;
    const int drawn = by_width ? picture->width : picture->height;
    const int left = (picture->width * shown - stage.w * drawn) / 2;
    const int top = (picture->height * shown - stage.h * drawn) / 2;
    struct canvas cover = canvas_make(stage.w, stage.h, NULL);
    for (int y = 0; y < stage.h; y++) {
        for (int x = 0; x < stage.w; x++) {
            const struct rect area = {left + x * drawn, top + y * drawn, drawn, drawn};
            canvas_row(&cover, y)[x] = volley_picture_average(picture, picture->clip, area, shown);
        }
    }
    return cover;
}

struct canvas volley_backdrop_for(struct volley_backdrop *backdrop, struct volley_size stage)
{
    if (!backdrop->covers) {
        struct volley_picture_rule rule = volley_backdrop_rule((struct volley_size){0});
        rule.middle_rows = stage.h + 2; /* Either may be odd. */
        return end_reading(volley_picture_begin(backdrop->file.data, backdrop->file.size, rule));
    }
    if (backdrop->job != NULL) {
        job_join(backdrop->job);
        job_free(backdrop->job);
        backdrop->job = NULL;
    } else if (backdrop->picture.pixels == NULL) {
        job_run(unpack_more, backdrop, 1);
    }
    return volley_backdrop_cover(&backdrop->picture, stage);
}
