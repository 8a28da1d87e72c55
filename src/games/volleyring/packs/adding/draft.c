#include "games/volleyring/packs/adding/draft.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/path.h"
#include "games/volleyring/packs/adding/guess.h"
#include "games/volleyring/packs/ring.h"

#include <stdlib.h>
#include <string.h>

struct volley_draft *volley_draft_new(const struct volley_find *find)
{
    struct volley_draft *draft = memory_new(1, sizeof *draft);
    draft->find = find;
    return draft;
}

void volley_draft_free(struct volley_draft *draft)
{
    if (draft == NULL) {
        return;
    }
    volley_picture_abandon(draft->reader);
    volley_collage_free(draft->collage);
    buffer_free(&draft->pasted.bytes);
    buffer_free(&draft->warnings);
    canvas_free(&draft->picture);
    canvas_free(&draft->scenery);
    free(draft->sheet);
    free(draft);
}

static struct volley_size size_of(const struct haul_file *file)
{
    return volley_picture_measure(file->bytes.data, file->bytes.size);
}

static bool is_pack(const struct volley_draft *draft)
{
    return draft->find->kind == VOLLEY_FIND_PACK;
}

static bool has_plain_sheet(const struct volley_draft *draft)
{
    return is_pack(draft) && draft->has_character &&
           volley_sheet_is_plain(size_of(draft->parts[VOLLEY_PART_SHEET]));
}

bool volley_draft_can_be_either(const struct volley_draft *draft)
{
    return draft->find->kind == VOLLEY_FIND_PICTURE && draft->parts[VOLLEY_PART_COURT] != NULL;
}

char *volley_draft_name(struct volley_draft *draft)
{
    return draft->has_character ? draft->manifest.name : draft->manifest.court;
}

bool volley_draft_has_plain_part(const struct volley_draft *draft)
{
    return (draft->has_court &&
            volley_backdrop_is_plain(size_of(draft->parts[VOLLEY_PART_COURT]))) ||
           has_plain_sheet(draft);
}

bool volley_draft_is_fitted(const struct volley_draft *draft)
{
    return draft->manifest.fit == VOLLEY_FIT_YES ||
           (draft->manifest.fit == VOLLEY_FIT_UNSAID && !draft->has_court && draft->sheet != NULL &&
            draft->sheet->fitted);
}

void volley_draft_cut(struct volley_draft *draft)
{
    struct buffer notes = {0};
    free(draft->sheet);
    draft->sheet = draft->has_character
                       ? volley_sheet_cut(&draft->picture, &draft->manifest, &notes, &draft->fault)
                       : NULL;
    buffer_free(&notes);
}

static void use_cutting(struct volley_draft *draft, const struct volley_cutting *cutting)
{
    struct volley_layout *layout = &draft->manifest.layout;
    struct volley_cells *stand = &layout->poses[VOLLEY_POSE_STAND];
    draft->cutting = *cutting;
    volley_grid_lay(&draft->grid, &draft->picture, cutting->cell);
    /* A pack that needed no cell gets none, which would change how it is shown. */
    const bool needless = has_plain_sheet(draft) && draft->given.layout.cell.w == 0 &&
                          cutting->cell.w == draft->picture.height && draft->grid.rows == 1;
    layout->cell = needless ? (struct volley_size){0} : cutting->cell;
    memcpy(layout->poses, cutting->poses, sizeof layout->poses);
    if (cutting->in_order) {
        memset(layout->poses, 0, sizeof layout->poses);
    } else if (stand->count == 0) {
        volley_guess_add_drawn(stand, &draft->grid, 0, volley_grid_count(&draft->grid), 1);
        stand->count = int_min(1, stand->count);
    }
    volley_draft_cut(draft);
}

static bool has_named_cells(const struct volley_grid *grid, const struct volley_layout *layout)
{
    bool has = volley_layout_names_poses(layout);
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        for (int i = 0; i < layout->poses[pose].count; i++) {
            has = has && layout->poses[pose].items[i] < volley_grid_count(grid);
        }
    }
    return has;
}

static void guess_cutting(struct volley_draft *draft, struct volley_size cell)
{
    struct volley_cutting cutting = {cell, .in_order = true};
    struct volley_grid grid;
    const bool laid = volley_grid_lay(&grid, &draft->picture, cell);
    if (has_named_cells(&grid, &draft->given.layout)) {
        cutting.in_order = false;
        memcpy(cutting.poses, draft->given.layout.poses, sizeof cutting.poses);
    } else if (laid) {
        cutting.in_order =
            !volley_guess_poses(&grid, draft->parts[VOLLEY_PART_SHEET]->name, cutting.poses);
    }
    if (cutting.in_order) {
        volley_cells_in_order(cutting.poses, volley_grid_count(&grid));
    }
    draft->guessed = true;
    use_cutting(draft, &cutting);
}

bool volley_draft_set_cell(struct volley_draft *draft, struct volley_size cell)
{
    struct volley_grid grid;
    if (!volley_grid_lay(&grid, &draft->picture, cell)) {
        return false;
    }
    if (volley_size_equal(cell, draft->own.cell)) {
        draft->guessed = false;
        use_cutting(draft, &draft->own);
    } else {
        guess_cutting(draft, cell);
    }
    return true;
}

struct volley_size volley_draft_next_cell(const struct volley_draft *draft, bool down, int step)
{
    const int length = down ? draft->picture.height : draft->picture.width;
    const int likely = down ? draft->likely.h : draft->likely.w;
    struct volley_size cell = draft->cutting.cell;
    int *side = down ? &cell.h : &cell.w;
    while ((*side += step) >= VOLLEY_LEAST_CELL && *side <= length) {
        if (*side <= VOLLEY_LARGEST_CELL && (length % *side == 0 || *side == likely)) {
            return cell;
        }
    }
    return draft->cutting.cell;
}

void volley_draft_set_pose(struct volley_draft *draft, enum volley_pose pose,
                           const struct volley_cells *cells)
{
    draft->own = draft->cutting;
    draft->own.poses[pose] = *cells;
    draft->own.in_order = false;
    draft->guessed = false;
    use_cutting(draft, &draft->own);
}

/* As the pack would be read from the data folder, if it would be, and not plainly misread. */
static bool cut_as_given(struct volley_draft *draft)
{
    volley_draft_cut(draft);
    const struct volley_sheet *sheet = draft->sheet;
    if (sheet == NULL || (draft->given.layout.cell.w == 0 && !has_plain_sheet(draft) &&
                          !sheet->named && volley_grid_doubts(sheet->cell, draft->likely))) {
        return false;
    }
    draft->own = (struct volley_cutting){sheet->cell, .in_order = !sheet->named};
    memcpy(draft->own.poses, sheet->cells, sizeof sheet->cells);
    draft->cutting = draft->own;
    return volley_grid_lay(&draft->grid, &draft->picture, sheet->cell);
}

static void take_sheet(struct volley_draft *draft, struct canvas picture)
{
    draft->picture = picture;
    draft->likely = volley_guess_cell(&picture, draft->parts[VOLLEY_PART_SHEET]->name);
    if (!is_pack(draft) || !cut_as_given(draft)) {
        guess_cutting(draft, draft->likely);
    }
}

static void finish_collage(struct volley_draft *draft)
{
    struct volley_layout layout;
    draft->picture = volley_collage_sheet(draft->collage, &layout);
    volley_collage_free(draft->collage);
    draft->collage = NULL;
    draft->pasted.name = draft->find->label;
    volley_picture_write(&draft->picture, &draft->pasted.bytes);
    draft->parts[VOLLEY_PART_SHEET] = &draft->pasted;
    draft->likely = draft->own.cell = layout.cell;
    memcpy(draft->own.poses, layout.poses, sizeof layout.poses);
    draft->guessed = true;
    use_cutting(draft, &draft->own);
}

static void set_kind(struct volley_draft *draft, bool court)
{
    draft->has_court = court;
    draft->has_character = !court;
    draft->manifest.fit = court ? VOLLEY_FIT_YES : VOLLEY_FIT_UNSAID;
}

void volley_draft_change_kind(struct volley_draft *draft)
{
    char name[VOLLEY_NAME_SIZE];
    utf8_copy(name, sizeof name, volley_draft_name(draft));
    set_kind(draft, !draft->has_court);
    utf8_copy(volley_draft_name(draft), VOLLEY_NAME_SIZE, name);
    if (draft->picture.pixels != NULL) {
        volley_draft_cut(draft);
    }
}

/* A character can do without one of its later animations. */
static void break_off(struct volley_draft *draft, const struct haul_file *file)
{
    error_prefix(&draft->fault, file->name);
    if (draft->collage != NULL && volley_collage_skip(draft->collage)) {
        buffer_printf(&draft->warnings, "%s\n", draft->fault.message);
    } else {
        draft->broken = true;
    }
}

static bool is_within_limit(struct volley_draft *draft, const struct haul_file *file)
{
    const size_t kibibytes = file->limit / 1024;
    if (file->size <= file->limit) {
        return true;
    }
    return kibibytes < 1024
               ? ERROR_FAIL(&draft->fault, "larger than the limit of %zu KiB", kibibytes)
               : ERROR_FAIL(&draft->fault, "larger than the limit of %zu MiB", kibibytes / 1024);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_out_pack(struct volley_draft *draft)
{
    const struct volley_find *find = draft->find;
    const size_t start = strlen(find->label) + 1;
    struct file_list list = {memory_new(find->count, sizeof(char *)), find->count};
    for (size_t i = 0; i < find->count; i++) {
        list.names[i] = find->members[i].file->name + start;
    }
    qsort(list.names, list.count, sizeof(char *), compare_names);
    struct volley_folder folder = {.path = find->label};
    volley_folder_sort_out(&folder, &list);
    for (size_t i = 0; i < find->count; i++) {
        const struct haul_file *file = find->members[i].file;
        const enum volley_part part = volley_part_named(file->name + start);
        if (part != VOLLEY_PART_COUNT &&
            strcmp(path_name(folder.part_paths[part]), file->name + start) == 0) {
            draft->parts[part] = file;
        }
    }
    buffer_append(&draft->warnings, folder.warnings.data, folder.warnings.size);
    volley_folder_free(&folder);
    free(list.names);
}

/* What these two have to warn of is told when the pack is saved. */
static void begin_pack(struct volley_draft *draft)
{
    sort_out_pack(draft);
    const struct haul_file *text = draft->parts[VOLLEY_PART_MANIFEST];
    const struct haul_file *ring = draft->parts[VOLLEY_PART_RING];
    struct buffer unsaid = {0};
    struct volley_planes *planes = NULL;
    if (text != NULL && (!is_within_limit(draft, text) ||
                         !volley_manifest_read(&draft->given, text->name, buffer_text(&text->bytes),
                                               text->bytes.size, &unsaid, &draft->fault))) {
        break_off(draft, text);
    } else if (ring != NULL) {
        planes = volley_ring_read(ring->bytes.data, ring->bytes.size, &unsaid, &draft->fault);
        if (planes == NULL) {
            break_off(draft, ring);
        }
    }
    free(planes);
    buffer_free(&unsaid);
    draft->manifest = draft->given;
    volley_manifest_name_after(&draft->manifest, path_name(draft->find->label));
    draft->has_character = draft->parts[VOLLEY_PART_SHEET] != NULL;
    draft->has_court = draft->parts[VOLLEY_PART_COURT] != NULL;
}

static void begin_pictures(struct volley_draft *draft)
{
    const struct volley_member *first = &draft->find->members[0];
    const struct volley_size size = size_of(first->file);
    char title[VOLLEY_NAME_SIZE];
    volley_words_title(first->file->name, first->doing.subject, title);
    volley_manifest_name_after(&draft->manifest, title[0] != '\0' ? title : _("Newcomer"));
    if (draft->find->kind != VOLLEY_FIND_PICTURE) {
        draft->collage = volley_collage_new(draft->find);
    } else {
        draft->parts[VOLLEY_PART_SHEET] = first->file;
        if (volley_backdrop_rule(size).allows(size.w, size.h)) {
            draft->parts[VOLLEY_PART_COURT] = first->file;
        }
    }
    set_kind(draft, draft->parts[VOLLEY_PART_COURT] != NULL);
}

static const struct haul_file *file_in_hand(const struct volley_draft *draft)
{
    return draft->collage != NULL ? volley_collage_wants(draft->collage)->file
                                  : draft->parts[draft->reading];
}

static void begin_reading(struct volley_draft *draft, enum volley_part part)
{
    draft->reading = part;
    const struct haul_file *file = file_in_hand(draft);
    if (!is_within_limit(draft, file)) {
        break_off(draft, file);
        return;
    }
    draft->reader = volley_picture_begin(
        file->bytes.data, file->bytes.size,
        part == VOLLEY_PART_COURT ? volley_backdrop_rule(size_of(file)) : volley_sheet_rule);
}

static void end_reading(struct volley_draft *draft)
{
    const struct haul_file *file = file_in_hand(draft);
    struct canvas picture;
    const bool read = volley_picture_end(draft->reader, &picture, &draft->fault);
    draft->reader = NULL;
    if (!read) {
        break_off(draft, file);
    } else if (draft->reading == VOLLEY_PART_COURT) {
        draft->scenery = picture;
        if (!is_pack(draft)) {
            set_kind(draft, volley_guess_is_court(&picture, file->name));
        }
    } else {
        volley_picture_clear_background(&picture);
        if (draft->collage != NULL) {
            volley_collage_take(draft->collage, &picture);
            canvas_free(&picture);
        } else {
            take_sheet(draft, picture);
        }
    }
}

bool volley_draft_load(struct job *job, void *context)
{
    (void)job;
    struct volley_draft *draft = context;
    if (!draft->begun) {
        draft->begun = true;
        (is_pack(draft) ? begin_pack : begin_pictures)(draft);
    } else if (draft->reader != NULL) {
        if (!volley_picture_step(draft->reader)) {
            end_reading(draft);
        }
    } else if (draft->collage != NULL && volley_collage_wants(draft->collage) == NULL) {
        finish_collage(draft);
    } else if (draft->has_court && draft->scenery.pixels == NULL) {
        begin_reading(draft, VOLLEY_PART_COURT);
    } else if (draft->has_character && draft->picture.pixels == NULL) {
        begin_reading(draft, VOLLEY_PART_SHEET);
    } else {
        return true;
    }
    return draft->broken;
}
