#include "core/export/export_dialog.h"

#include "core/base/memory.h"
#include "core/export/exporter.h"
#include "core/export/point_clip.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/share.h"
#include "core/ui/theme.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 336,
    PREVIEW_HEIGHT = 192,
    BAR_HEIGHT = 6,
    HEIGHT = PREVIEW_HEIGHT + THEME_MARGIN + BAR_HEIGHT,
    LONGEST_TITLE = 80, /* In a file's name. */
};

static const int64_t work_a_frame = 8 * CLOCK_MILLISECOND;
static const char export_folder[] = "exports";

struct export_dialog {
    struct scene scene;
    char *heading;
    struct buffer stem; /* Of the files' names. */
    struct exporter *exporters[CLIP_KINDS];
    enum clip_kind current;
};

/* Only characters that every system allows in a name, with one '-' for each run of others. */
static void append_to_name(struct buffer *name, const char *text, size_t limit)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (; *text != '\0' && name->size < limit; text++) {
        if (strchr(allowed, *text) != NULL) {
            buffer_append(name, text, 1);
        } else if (name->size > 0 && name->data[name->size - 1] != '-') {
            buffer_append(name, "-", 1);
        }
    }
}

/* Within the data folder. The first copy has no number. The caller frees it. */
static char *name_of(const struct export_dialog *dialog, int copy, enum clip_kind kind)
{
    char *leaf = copy == 1
                     ? memory_printf("%s%s", dialog->stem.data, clip_extension(kind))
                     : memory_printf("%s_%d%s", dialog->stem.data, copy, clip_extension(kind));
    char *name = path_join(export_folder, leaf);
    free(leaf);
    return name;
}

static char *path_of(const struct export_dialog *dialog, int copy, enum clip_kind kind)
{
    char *name = name_of(dialog, copy, kind);
    char *path = store_path(dialog->scene.services->store, name);
    free(name);
    return path;
}

static bool is_taken(const struct export_dialog *dialog, int copy)
{
    bool taken = false;
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        char *path = path_of(dialog, copy, kind);
        taken = taken || (path != NULL && file_inspect(path).kind != FILE_MISSING);
        free(path);
    }
    return taken;
}

static void announce(const struct export_dialog *dialog, int copy)
{
    struct services *services = dialog->scene.services;
    char *animation = path_of(dialog, copy, CLIP_ANIMATION);
    char *still = path_of(dialog, copy, CLIP_STILL);
    if (share_file(services, still)) {
        share_file(services, animation);
    } else {
        services_notify(services, "Exported to %s, with a %s beside it", animation,
                        clip_extension(CLIP_STILL));
    }
    free(animation);
    free(still);
}

static bool save(const struct export_dialog *dialog, struct error *error)
{
    struct store *store = dialog->scene.services->store;
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        if (!exporter_finish(dialog->exporters[kind], error)) {
            return false;
        }
    }
    store_begin(store);
    int copy = 1;
    while (is_taken(dialog, copy)) {
        copy++;
    }
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        const struct buffer *file = &dialog->exporters[kind]->file;
        char *name = name_of(dialog, copy, kind);
        store_put_file(store, name, file->data, file->size);
        free(name);
    }
    const bool saved = store_commit(store, error);
    if (saved) {
        announce(dialog, copy);
    }
    return saved;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct export_dialog *dialog = (struct export_dialog *)scene;
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    if (dialog->current == CLIP_KINDS) {
        struct error error;
        const bool saved = save(dialog, &error);
        if (!saved) {
            services_notify(scene->services, "The export failed: %s", error.message);
        }
        services_play(scene->services, saved ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
        return scene_pop();
    }
    return scene_stay();
}

/* By the frame and not by the tick, or a slow machine would fall ever further behind. */
static void pump(struct scene *scene)
{
    struct export_dialog *dialog = (struct export_dialog *)scene;
    const int64_t deadline = clock_now() + work_a_frame;
    while (dialog->current < CLIP_KINDS && clock_now() < deadline) {
        dialog->current += exporter_step(dialog->exporters[dialog->current]);
    }
}

/* At half its size, unless it fits as it is. */
static void draw_preview(const struct canvas *frame, struct canvas *canvas, struct rect area)
{
    const int step = frame->width <= area.w && frame->height <= area.h ? 1 : 2;
    const struct rect place = rect_centred(area, frame->width / step, frame->height / step);
    const struct rect old_clip = canvas_clip(canvas, area);
    for (int y = 0; y < place.h; y++) {
        const uint32_t *upper = canvas_row(frame, y * step);
        const uint32_t *lower = canvas_row(frame, (y + 1) * step - 1);
        for (int x = 0, from = 0; x < place.w; x++, from += step) {
            canvas_plot(canvas, place.x + x, place.y + y,
                        canvas_mix(upper[from], lower[from + step - 1], 50));
        }
    }
    canvas->clip = old_clip;
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct export_dialog *dialog = (const struct export_dialog *)scene;
    const struct exporter *animation = dialog->exporters[CLIP_ANIMATION];
    struct canvas *canvas = &screen->canvas;
    const struct rect inside =
        theme_window(canvas, theme_window_rect(WIDTH, HEIGHT), dialog->heading, THEME_GOLD);
    if (animation->frames_done > 0) {
        draw_preview(&animation->canvas, canvas,
                     (struct rect){inside.x, inside.y, inside.w, PREVIEW_HEIGHT});
    }
    theme_progress(canvas,
                   (struct rect){inside.x, inside.y + HEIGHT - BAR_HEIGHT, inside.w, BAR_HEIGHT},
                   animation->frames_done, int_max(1, animation->clip->frame_count), THEME_GOLD);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_BACK, "cancel");
}

static void destroy(struct scene *scene)
{
    struct export_dialog *dialog = (struct export_dialog *)scene;
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        exporter_free(dialog->exporters[kind]);
    }
    buffer_free(&dialog->stem);
    free(dialog->heading);
    free(dialog);
}

static const struct scene_type export_type = {
    .name = "export",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
    .pump = pump,
};

struct scene *export_dialog_open(struct services *services, const char *title, const char *subject,
                                 struct clip *animation, struct clip *still)
{
    struct export_dialog *dialog = memory_new(1, sizeof *dialog);
    dialog->scene = (struct scene){.type = &export_type, .services = services, .keeps_awake = true};
    dialog->heading = memory_printf("Exporting %s", subject);
    append_to_name(&dialog->stem, title, LONGEST_TITLE);
    append_to_name(&dialog->stem, " ", SIZE_MAX);
    append_to_name(&dialog->stem, subject, SIZE_MAX);
    dialog->exporters[CLIP_ANIMATION] = exporter_new(animation, services->fonts);
    dialog->exporters[CLIP_STILL] = exporter_new(still, services->fonts);
    return &dialog->scene;
}

struct scene *export_dialog_open_point(struct services *services, const struct game *game,
                                       struct playback *playback, size_t point)
{
    const struct view_art *art = game_art(services, game);
    char subject[sizeof "point 18446744073709551615"];
    snprintf(subject, sizeof subject, "point %zu", point + 1);
    return export_dialog_open(services, game->id, subject,
                              point_clip_new(services, game, art, playback, point, CLIP_ANIMATION),
                              point_clip_new(services, game, art, playback, point, CLIP_STILL));
}
