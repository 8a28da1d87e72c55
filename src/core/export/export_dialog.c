#include "core/export/export_dialog.h"

#include "core/base/memory.h"
#include "core/export/export_files.h"
#include "core/export/exporter.h"
#include "core/export/point_clip.h"
#include "core/scene/share.h"

#include <stdlib.h>

enum { COLUMNS = 56, PREVIEW_ASPECT = 60, LEAST_PREVIEW_LINES = 4 };

struct export_dialog {
    struct scene scene;
    char *heading;
    struct exporter *exporters[CLIP_KINDS];
    const struct buffer *contents[CLIP_KINDS];
    enum clip_kind current;
    struct export_files *files;
    bool written;
    bool failed;
    struct error error;
};

/* By the frame and not by the tick, or a slow machine would fall ever further behind. */
static void pump(struct scene *scene)
{
    struct export_dialog *dialog = (struct export_dialog *)scene;
    const enum clip_kind kind = dialog->current;
    dialog->written = export_files_poll(dialog->files);
    if (kind == CLIP_KINDS || dialog->failed || !exporter_step(dialog->exporters[kind])) {
        return;
    }
    dialog->contents[kind] = exporter_file(dialog->exporters[kind], &dialog->error);
    dialog->failed = dialog->contents[kind] == NULL;
    if (!dialog->failed && ++dialog->current == CLIP_KINDS) {
        export_files_write(dialog->files, dialog->contents);
    }
}

static bool keep(struct export_dialog *dialog)
{
    struct services *services = dialog->scene.services;
    char *paths[CLIP_KINDS];
    if (!export_files_end(dialog->files, paths, &dialog->error)) {
        return false;
    }
    if (share_file(services, paths[CLIP_STILL])) {
        share_file(services, paths[CLIP_ANIMATION]);
    } else {
        services_notify(services, _("Exported to %s, with a %s beside it"), paths[CLIP_ANIMATION],
                        clip_extension(CLIP_STILL));
    }
    free(paths[CLIP_ANIMATION]);
    free(paths[CLIP_STILL]);
    return true;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    struct export_dialog *dialog = (struct export_dialog *)scene;
    if (!dialog->failed && !dialog->written) {
        return scene_stay();
    }
    const bool kept = !dialog->failed && keep(dialog);
    if (!kept) {
        services_notify(scene->services, _("The export failed: %s"), dialog->error.message);
    }
    services_play(scene->services, kept ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    return scene_pop();
}

/* Shrunk by the least whole number that makes it fit. */
static void paint_preview(const void *context, const struct ui_place *place)
{
    const struct canvas *frame = exporter_frame(context);
    if (frame == NULL) {
        return;
    }
    const struct rect area = place->rect;
    const int step = int_max((frame->width - 1) / area.w, (frame->height - 1) / area.h) + 1;
    const struct rect shown = rect_centred(area, frame->width / step, frame->height / step);
    for (int y = 0; y < shown.h; y++) {
        const uint32_t *upper = canvas_row(frame, y * step);
        const uint32_t *lower = canvas_row(frame, (y + 1) * step - 1);
        for (int x = 0, from = 0; x < shown.w; x++, from += step) {
            canvas_plot(place->canvas, shown.x + x, shown.y + y,
                        canvas_mix(upper[from], lower[from + step - 1], 50));
        }
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct export_dialog *dialog = (const struct export_dialog *)scene;
    const struct exporter *animation = dialog->exporters[CLIP_ANIMATION];
    ui_modal(ui, (struct ui_dialog){
                     .id = "export", .title = dialog->heading, .width = ui_cells(ui, COLUMNS)});
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, LEAST_PREVIEW_LINES),
                                   .aspect = PREVIEW_ASPECT,
                                   .paint = paint_preview,
                                   .context = animation});
    ui_progress(ui, exporter_percent(animation), 100, THEME_GOLD);
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    ui_end(ui);
    /* Once the files are being written, it is too late. */
    return cancelled && dialog->current < CLIP_KINDS ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct export_dialog *dialog = (struct export_dialog *)scene;
    export_files_free(dialog->files);
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        exporter_free(dialog->exporters[kind]);
    }
    free(dialog->heading);
    free(dialog);
}

static const struct scene_type export_type = {
    .name = "export",
    .overlay = true,
    .frame = frame,
    .update = update,
    .destroy = destroy,
    .pump = pump,
};

struct scene *export_dialog_open(struct services *services, const char *heading, const char *title,
                                 const char *subject, struct clip *animation, struct clip *still)
{
    struct export_dialog *dialog = scene_new(&export_type, services, sizeof *dialog);
    dialog->scene.keeps_awake = true;
    dialog->heading = memory_string(heading);
    dialog->files = export_files_new(services->store, title, subject);
    dialog->exporters[CLIP_ANIMATION] = exporter_new(animation, services->fonts);
    dialog->exporters[CLIP_STILL] = exporter_new(still, services->fonts);
    return &dialog->scene;
}

struct scene *export_dialog_open_point(struct services *services, const struct game *game,
                                       struct playback *playback, size_t point)
{
    const struct view_art *art = game_art(services, game);
    char *heading = memory_printf(_("Exporting point %d"), (int)point + 1);
    char *subject = memory_printf("point %d", (int)point + 1);
    struct scene *dialog =
        export_dialog_open(services, heading, game->id, subject,
                           point_clip_new(services, game, art, playback, point, CLIP_ANIMATION),
                           point_clip_new(services, game, art, playback, point, CLIP_STILL));
    free(heading);
    free(subject);
    return dialog;
}
