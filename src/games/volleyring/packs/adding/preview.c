#include "games/volleyring/packs/adding/preview.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/text_entry.h"
#include "core/scene/wait.h"
#include "games/volleyring/packs/adding/paint.h"
#include "games/volleyring/packs/adding/picker.h"
#include "games/volleyring/packs/adding/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POSE_TICKS = 90, CLOCK_PERIOD = 1 << 24 };
enum { CONTROL_COLUMNS = 38, PICTURE_COLUMNS = 22, POSE_COLUMNS = 8, LIST_COLUMNS = 44 };
enum { WORTH_A_WAIT = 4 * 1000 * 1000 }; /* Nanoseconds: most pictures then show with no flicker. */

struct preview {
    struct scene scene;
    struct view_art *art;
    struct haul *haul;
    struct volley_finds finds;
    int chosen;
    bool listing; /* The finds, in place of the controls. */

    struct volley_draft *draft;
    struct job *loading;          /* While there is either of these, */
    struct volley_saving *saving; /* the draft is its own. */
    bool sets_height;             /* Which side of the cell is being typed. */
    struct canvas court;          /* As the stage shows it. */
    enum volley_pose pose;        /* That the stage plays while none has the focus. */
    int ticks;
};

static const struct volley_sheet *bundled_sheet(const struct preview *preview, int character)
{
    return volley_pack_sheet(volley_catalogue_of(preview->art)->character_packs[character]);
}

static void show_court(struct preview *preview)
{
    const struct volley_draft *draft = preview->draft;
    const struct volley_size stage = {VOLLEY_SHOWN_WIDTH, VOLLEY_SHOWN_HEIGHT};
    canvas_free(&preview->court);
    if (draft->broken || !draft->has_court) {
        preview->court =
            volley_backdrop_for(volley_catalogue_of(preview->art)->court_packs[0]->court, stage);
        return;
    }
    const struct buffer *file = &draft->parts[VOLLEY_PART_COURT]->bytes;
    if (draft->manifest.fit != VOLLEY_FIT_YES &&
        volley_backdrop_is_plain(volley_picture_measure(file->data, file->size))) {
        preview->court = canvas_make(draft->scenery.width, draft->scenery.height, NULL);
        canvas_paste(&preview->court, 0, 0, &draft->scenery);
    } else {
        preview->court = volley_backdrop_cover(&draft->scenery, stage);
    }
}

static void finish_loading(struct preview *preview, int64_t patience)
{
    if (preview->loading != NULL && job_join_within(preview->loading, patience)) {
        job_free(preview->loading);
        preview->loading = NULL;
        preview->pose = VOLLEY_POSE_STAND;
        show_court(preview);
    }
}

static void load(struct preview *preview)
{
    preview->loading = job_spawn(volley_draft_load, preview->draft, 1);
    finish_loading(preview, WORTH_A_WAIT);
}

static void choose(struct preview *preview, int find)
{
    job_free(preview->loading);
    volley_draft_free(preview->draft);
    preview->chosen = int_wrap(find, (int)preview->finds.count);
    preview->draft = volley_draft_new(&preview->finds.items[preview->chosen]);
    load(preview);
}

/* NULL while there is nothing to show. */
static struct volley_draft *shown_draft(const struct preview *preview)
{
    return preview->loading != NULL || preview->saving != NULL || preview->draft->broken
               ? NULL
               : preview->draft;
}

static bool is_broken(const struct preview *preview)
{
    return preview->loading == NULL && preview->saving == NULL && preview->draft->broken;
}

static const char *pose_id(struct ui *ui, enum volley_pose pose)
{
    return ui_format(ui, "pose-%s", volley_pose_kinds[pose].key);
}

static enum volley_pose shown_pose(const struct preview *preview, struct ui *ui)
{
    for (enum volley_pose pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        if (ui_focused(ui, pose_id(ui, pose))) {
            return pose;
        }
    }
    return preview->pose;
}

struct marked_sheet {
    const struct volley_grid *grid;
    const struct volley_cells *cells;
};

static void paint_sheet(const void *context, const struct ui_place *place)
{
    const struct marked_sheet *marked = context;
    const struct rect box = rect_inset(place->rect, THEME_GAP);
    theme_panel(place->canvas, place->rect);
    volley_paint_sheet(place->canvas, marked->grid,
                       volley_paint_place_sheet(marked->grid->picture, box), marked->cells);
}

static void add_pictures(const struct preview *preview, struct ui *ui)
{
    const struct volley_draft *draft = shown_draft(preview);
    const enum volley_pose pose = shown_pose(preview, ui);
    const bool character = draft != NULL && draft->has_character;
    const bool broken = is_broken(preview);
    struct ui_box box = {.height = 2 * VOLLEY_POSE_SIZE, .grow = 1};
    ui_column(ui, (struct ui_box){broken ? "fault" : "stage", ui_cells(ui, PICTURE_COLUMNS),
                                  .grow = 2, .centred = true});
    if (draft == NULL) {
        ui_text(ui, UI_CENTRED_IN(broken ? THEME_BAD : THEME_DIM),
                broken ? preview->draft->fault.message : _("Reading"));
        ui_end(ui);
        return;
    }
    const struct volley_showing showing = {
        &preview->court,
        {character ? draft->sheet : bundled_sheet(preview, 0), bundled_sheet(preview, 1)},
        pose,
        preview->ticks,
        .close = !draft->has_court};
    const struct marked_sheet marked = {&draft->grid, &draft->cutting.poses[pose]};
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = preview->listing && !ui_room(ui).narrow});
    box.aspect = ui_room(ui).narrow ? 56 : 0;
    box.paint = volley_paint_stage;
    box.context = ui_keep(ui, &showing, sizeof showing);
    ui_picture(ui, box);
    if (character) {
        box.paint = paint_sheet;
        box.context = ui_keep(ui, &marked, sizeof marked);
        ui_picture(ui, box);
    }
    ui_end(ui);
    if (character) {
        ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = true},
                volley_picker_describe(ui, draft, pose));
    }
    ui_end(ui);
}

static bool accept_name(void *context, const char *text, struct error *error)
{
    struct volley_draft *draft = context;
    char *name = volley_draft_name(draft);
    const bool same = strcmp(name, text) == 0;
    if (!volley_manifest_read_name(text, name, error)) {
        return false;
    }
    draft->renamed = draft->renamed || !same;
    return true;
}

static bool accept_side(void *context, const char *text, struct error *error)
{
    const struct preview *preview = context;
    struct volley_draft *draft = preview->draft;
    struct volley_size cell = draft->cutting.cell;
    uint64_t side = 0;
    if (!number_parse(text, VOLLEY_LEAST_CELL, VOLLEY_LARGEST_CELL, &side, error)) {
        return false;
    }
    *(preview->sets_height ? &cell.h : &cell.w) = (int)side;
    return volley_draft_set_cell(draft, cell) ||
           ERROR_FAIL(error, "a sheet of %dx%d cannot be cut into cells of %dx%d",
                      draft->picture.width, draft->picture.height, cell.w, cell.h);
}

/* These return the scene that a control opens, or NULL. */

static struct scene *add_side(struct preview *preview, struct ui *ui, bool down)
{
    struct volley_draft *draft = preview->draft;
    const char *label = down ? _("Cell height") : _("Cell width");
    const char *value = ui_format(ui, "%d", down ? draft->cutting.cell.h : draft->cutting.cell.w);
    const struct ui_event event = ui_choice_with(
        ui, (struct ui_choice){down ? "height" : "width", label, value, .verb = _("Type")});
    if (event.across != 0) {
        const struct volley_size cell = volley_draft_next_cell(draft, down, event.across);
        if (volley_size_equal(cell, draft->cutting.cell) || !volley_draft_set_cell(draft, cell)) {
            ui_play(ui, UI_SOUND_REFUSE);
        }
    } else if (event.chosen) {
        preview->sets_height = down;
        return text_entry_new(preview->scene.services,
                              (struct text_entry){label, .text = value, .selected = true,
                                                  .highest = VOLLEY_LARGEST_CELL,
                                                  .accept = accept_side, .context = preview});
    }
    return NULL;
}

static struct scene *add_settings(struct preview *preview, struct ui *ui)
{
    struct volley_draft *draft = preview->draft;
    struct volley_manifest *manifest = &draft->manifest;
    struct scene *opened = NULL;
    if (volley_draft_can_be_either(draft) &&
        ui_choice(ui, "kind", _("It is"), draft->has_court ? _("A court") : _("A character")) !=
            0) {
        volley_draft_change_kind(draft);
        load(preview);
        return NULL;
    }
    if (draft->has_character) {
        struct scene *width = add_side(preview, ui, false);
        struct scene *height = add_side(preview, ui, true);
        opened = width != NULL ? width : height;
        if (ui_choice(ui, "facing", _("Drawn facing"),
                      manifest->layout.faces_left ? _("Left") : _("Right")) != 0) {
            manifest->layout.faces_left = !manifest->layout.faces_left;
            volley_draft_cut(draft);
        }
    }
    const bool fitted = volley_draft_is_fitted(draft);
    if (volley_draft_has_plain_part(draft) &&
        ui_choice(ui, "fit", _("Size"), fitted ? _("Fitted") : _("As drawn")) != 0) {
        manifest->fit = fitted ? VOLLEY_FIT_NO : VOLLEY_FIT_YES;
        volley_draft_cut(draft);
        show_court(preview);
    }
    if (ui_button_with(ui, (struct ui_button){"name", _("Name"), volley_draft_name(draft),
                                              .cut_note = true})) {
        opened = text_entry_new(preview->scene.services,
                                (struct text_entry){_("Name"), .text = volley_draft_name(draft),
                                                    .selected = true, .longest = VOLLEY_NAME_LENGTH,
                                                    .accept = accept_name, .context = draft});
    }
    return opened;
}

static void add_notes(const struct preview *preview, struct ui *ui)
{
    const struct volley_draft *draft = preview->draft;
    if (draft->has_character && draft->sheet == NULL) {
        ui_text(ui, UI_IN(THEME_BAD), _("No character stands in cells of this size."));
    } else if (draft->has_character && !draft->guessed && draft->manifest.layout.cell.w == 0 &&
               volley_grid_doubts(draft->cutting.cell, draft->likely)) {
        ui_text(ui, UI_IN(THEME_GOLD),
                ui_format(ui, _("The sheet looks like cells of %dx%d."), draft->likely.w,
                          draft->likely.h));
    } else if (draft->has_character && draft->guessed) {
        ui_text(ui, UI_IN(THEME_GOLD), _("Cells and poses are a guess."));
    }
    if (draft->sheet != NULL && draft->sheet->reduced) {
        ui_text(ui, UI_DIM, ui_format(ui, _("Colours are reduced to %d."), VOLLEY_MAX_PLANES));
    }
    if (volley_saving_replaces(draft, preview->art)) {
        ui_text(ui, UI_DIM, _("It replaces the pack of this name, whose files are kept."));
    }
}

static struct scene *add_controls(struct preview *preview, struct ui *ui)
{
    struct scene *opened = NULL;
    const int count = (int)preview->finds.count;
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, CONTROL_COLUMNS), .centred = true});
    if (count > 1) {
        const struct ui_event event = ui_choice_with(
            ui, (struct ui_choice){"picture", _("Picture"),
                                   ui_format(ui, _("%d of %d"), preview->chosen + 1, count),
                                   .verb = _("List")});
        preview->listing = event.chosen && event.across == 0;
        if (event.across != 0) {
            choose(preview, preview->chosen + event.across);
        } else if (event.chosen) {
            ui_focus(ui, "finds");
        }
    }
    if (shown_draft(preview) != NULL) {
        opened = add_settings(preview, ui);
    }
    const struct volley_draft *draft = shown_draft(preview);
    const bool whole = draft != NULL && (!draft->has_character || draft->sheet != NULL);
    const struct ui_button save = {"save", _("Add to the game"), .primary = true, .first = true,
                                   .disabled = !whole};
    if (!is_broken(preview) && ui_button_with(ui, save) && opened == NULL) {
        struct services *services = preview->scene.services;
        preview->saving = volley_saving_start(services->store, preview->draft, preview->haul);
        opened = wait_new(services,
                          (struct wait){_("Saving"), .job = volley_saving_job(preview->saving)});
    } else if (draft != NULL) {
        add_notes(preview, ui);
    }
    ui_end(ui);
    return opened;
}

static struct scene *add_poses(struct preview *preview, struct ui *ui)
{
    struct volley_draft *draft = preview->draft;
    struct scene *opened = NULL;
    const struct ui_room room = ui_room(ui);
    const bool spacious = ui_lines(ui, room.lines) > 16 * VOLLEY_POSE_SIZE && !room.narrow;
    ui_grid(ui, (struct ui_box){0});
    for (enum volley_pose pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        const struct volley_showing showing = {
            .players = {draft->sheet}, .pose = pose, .ticks = preview->ticks};
        const bool drawn = draft->sheet != NULL && draft->sheet->poses[pose].drawn;
        const struct ui_event event = ui_card(
            ui,
            (struct ui_box){pose_id(ui, pose), .width = ui_cells(ui, POSE_COLUMNS), .tight = true},
            (struct ui_control){_("Choose cells"),
                                .disabled = volley_grid_count(&draft->grid) == 0});
        ui_picture(ui, (struct ui_box){.height = (1 + spacious) * VOLLEY_POSE_SIZE + 2,
                                       .paint = volley_paint_pose,
                                       .context = ui_keep(ui, &showing, sizeof showing)});
        ui_text(ui, UI_CENTRED_IN(drawn ? THEME_TEXT : THEME_FAINT),
                _(volley_pose_kinds[pose].label));
        ui_end(ui);
        if (event.chosen && opened == NULL) {
            opened = volley_picker_new(preview->scene.services, draft, pose);
        }
    }
    ui_end(ui);
    return opened;
}

/* The end of its path, which is what tells it from the others. */
static const char *label_of(struct ui *ui, const struct volley_find *find, int columns)
{
    struct buffer label = {0};
    utf8_append_printable(&label, find->label, strlen(find->label));
    const char *text = buffer_text(&label);
    const size_t start = utf8_tail(text, label.size, columns);
    const bool several = find->kind != VOLLEY_FIND_PACK && find->kind != VOLLEY_FIND_PICTURE;
    text =
        ui_format(ui, "%s%s%s", start > 0 ? TEXT_ELLIPSIS : "", text + start, several ? "*" : "");
    buffer_free(&label);
    return text;
}

static void add_list(struct preview *preview, struct ui *ui)
{
    const int columns = int_min(LIST_COLUMNS, ui_room(ui).columns - 4);
    const struct ui_list list = {
        {"finds", .width = ui_cells(ui, columns), .height = ui_lines(ui, 5), .grow = 1},
        {.first = true},
        (int)preview->finds.count,
        .looks_first = true};
    int selected = preview->chosen;
    const struct ui_rows rows = ui_list(ui, list, &selected);
    for (int i = rows.first; i < rows.end; i++) {
        const struct volley_find *find = &preview->finds.items[i];
        ui_list_row(ui, i);
        ui_text(ui,
                (struct ui_look){find->kind == VOLLEY_FIND_PICTURE ? THEME_TEXT : THEME_GOOD,
                                 .cut = true, .grow = 1},
                label_of(ui, find, columns - 6));
        ui_end(ui);
    }
    ui_end(ui);
    if (selected != preview->chosen) {
        choose(preview, selected);
    }
    if (ui_back(ui) || rows.chosen) {
        preview->listing = false;
        ui_focus(ui, "save");
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct preview *preview = (struct preview *)scene;
    const bool listing = preview->listing;
    struct scene *opened = NULL;
    if (preview->saving != NULL) {
        ui_swallow(ui);
    }
    ui_begin(ui, listing ? _("Which picture?") : _("A new pack"));
    if (!listing) {
        ui_text(ui, (struct ui_look){THEME_DIM, .cut = true},
                label_of(ui, &preview->finds.items[preview->chosen], ui_room(ui).columns - 8));
    }
    ui_split(ui, (struct ui_box){.grow = 1});
    add_pictures(preview, ui);
    if (listing) {
        add_list(preview, ui);
    } else {
        opened = add_controls(preview, ui);
    }
    ui_end(ui);
    if (!listing && opened == NULL && shown_draft(preview) != NULL &&
        preview->draft->has_character) {
        opened = add_poses(preview, ui);
    }
    if (opened != NULL) {
        return scene_push(opened);
    }
    return !listing && ui_action(ui, "back", ACTION_BACK, _("Close")) ? scene_pop() : scene_stay();
}

static struct scene_change finish_saving(struct preview *preview)
{
    struct services *services = preview->scene.services;
    struct buffer report = {0};
    const bool saved = volley_saving_end(preview->saving, preview->art, &report);
    preview->saving = NULL;
    struct scene *dialog =
        saved ? dialog_tell(services, _("Pack added"), report.data)
              : dialog_error(services, _("This pack cannot be added"), report.data);
    buffer_free(&report);
    services_play(services, saved ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    return saved && preview->finds.count == 1 ? scene_replace(dialog) : scene_push(dialog);
}

static struct scene *refuse(struct services *services, const char *cause, const char *warnings)
{
    char *text = memory_printf("%s\n%s", cause, warnings);
    text[strlen(text) - 1] = '\0';
    struct scene *dialog = dialog_error(services, _("This pack cannot be added"), text);
    free(text);
    return dialog;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    struct preview *preview = (struct preview *)scene;
    if (preview->saving != NULL) {
        return finish_saving(preview);
    }
    finish_loading(preview, 0);
    const struct volley_draft *draft = preview->draft;
    if (is_broken(preview) && preview->finds.count == 1) {
        return scene_replace(
            refuse(scene->services, draft->fault.message, buffer_text(&draft->warnings)));
    }
    preview->ticks = (preview->ticks + 1) % CLOCK_PERIOD;
    if (preview->ticks % POSE_TICKS == 0 && preview->loading == NULL && draft->sheet != NULL) {
        do {
            preview->pose = (preview->pose + 1) % VOLLEY_POSE_COUNT;
        } while (!draft->sheet->poses[preview->pose].drawn);
    }
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct preview *preview = (struct preview *)scene;
    if (preview->saving != NULL) {
        struct buffer unread = {0};
        volley_saving_end(preview->saving, preview->art, &unread);
        buffer_free(&unread);
    }
    job_free(preview->loading);
    volley_draft_free(preview->draft);
    volley_finds_free(&preview->finds);
    haul_free(preview->haul);
    canvas_free(&preview->court);
    free(preview);
}

/* For a drop that was named like a pack, and has no picture to make one of. */
static struct scene *refuse_haul(struct services *services, const struct haul *haul)
{
    struct volley_folder folder = {.path = path_name(haul->path)};
    struct file_list names = {memory_new(haul->count, sizeof(char *)), 0};
    for (size_t i = 0; i < haul->count && !haul->alone; i++) {
        char *within = strchr(haul->files[i].name, '/') + 1;
        if (strchr(within, '/') == NULL) {
            names.names[names.count++] = within;
        }
    }
    volley_folder_sort_out(&folder, &names);
    struct error error;
    if (haul->alone) {
        error_format(&error, "%s: is only part of a pack. Add the folder that holds it.",
                     folder.path);
    } else {
        error_format(&error, "%s: has neither %s nor %s, nor any other PNG file", folder.path,
                     VOLLEY_SHEET_FILE, VOLLEY_COURT_FILE);
    }
    struct scene *dialog = refuse(services, error.message, buffer_text(&folder.warnings));
    volley_folder_free(&folder);
    free(names.names);
    return dialog;
}

struct scene *volley_preview_new(struct services *services, struct view_art *art, struct haul *haul)
{
    static const struct scene_type type = {
        .name = "pack_preview", .frame = frame, .update = update, .destroy = destroy};
    struct preview *preview = scene_new(&type, services, sizeof *preview);
    preview->art = art;
    preview->haul = haul;
    preview->finds = volley_finds_in(haul);
    if (preview->finds.count == 0) {
        struct scene *dialog = refuse_haul(services, haul);
        destroy(&preview->scene);
        return dialog;
    }
    choose(preview, 0);
    return &preview->scene;
}
