#include "games/joust/ui/workshop/open_dialog.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/library.h"

#include <stdlib.h>
#include <string.h>

enum { DIALOG_CELLS = 70 };

struct open_dialog {
    struct scene scene;
    struct open_item *items; /* Never none: there is always a house hill. */
    size_t capacity;
    int count;
    int selected;
    bool deleting; /* It is asking whether to delete the selected draft. */
    struct open_item *choice;
};

void open_item_free(struct open_item *item)
{
    free(item->entry.path);
    free(item->entry.name);
    warrior_release(item->warrior);
    *item = (struct open_item){0};
}

static void add(struct open_dialog *dialog, struct open_item item)
{
    dialog->items =
        memory_grow(dialog->items, &dialog->capacity, (size_t)dialog->count + 1, sizeof item);
    dialog->items[dialog->count++] = item;
}

/* Takes the selected item out of the list. */
static struct open_item take(struct open_dialog *dialog)
{
    struct open_item *place = &dialog->items[dialog->selected];
    const struct open_item item = *place;
    memmove(place, place + 1, (size_t)(--dialog->count - dialog->selected) * sizeof item);
    dialog->selected = int_clamp(dialog->selected, 0, dialog->count - 1);
    return item;
}

static void add_drafts(struct open_dialog *dialog, const char *own_draft)
{
    struct draft_list drafts = draft_list(dialog->scene.services->store);
    for (size_t i = 0; i < drafts.count; i++) {
        if (own_draft == NULL || strcmp(drafts.entries[i].path, own_draft) != 0) {
            add(dialog, (struct open_item){OPEN_DRAFT, .entry = drafts.entries[i]});
            drafts.entries[i] = (struct draft_entry){0};
        }
    }
    draft_list_free(&drafts);
}

static void add_files(struct open_dialog *dialog, const char *folder, enum open_kind kind)
{
    struct file_list files;
    struct error ignored;
    if (folder != NULL && file_list(folder, &files, &ignored)) {
        for (size_t i = 0; i < files.count; i++) {
            char *path = path_join(folder, files.names[i]);
            const struct file_info info = file_inspect(path);
            if (info.kind == FILE_REGULAR) {
                const struct draft_entry entry = {path, memory_string(files.names[i]),
                                                  .modified = info.modified};
                add(dialog, (struct open_item){kind, .entry = entry});
            } else {
                free(path);
            }
        }
        file_list_free(&files);
    }
}

static void add_bundled(struct open_dialog *dialog, const struct joust_rules *rules)
{
    struct roster house = house_hill(rules);
    for (size_t i = 0; i < house.count; i++) {
        struct warrior *warrior = warrior_retain(house.warriors[i]);
        add(dialog,
            (struct open_item){OPEN_BUNDLED, .entry.name = memory_string(warrior_name(warrior)),
                               .warrior = warrior});
    }
    roster_free(&house);
}

static struct scene_change delete_draft(struct open_dialog *dialog)
{
    struct services *services = dialog->scene.services;
    struct error error;
    if (!draft_discard(services->store, &dialog->items[dialog->selected].entry, &error)) {
        return scene_push(dialog_error(services, _("Cannot delete it"), error.message));
    }
    struct open_item item = take(dialog);
    open_item_free(&item);
    return scene_stay();
}

static struct scene_change ask_to_delete(struct open_dialog *dialog, struct ui *ui)
{
    ui_modal(ui, (struct ui_dialog){"delete", _("Delete this draft?"), .colour = THEME_BAD});
    ui_text(ui, (struct ui_look){THEME_FIRST, .cut = true},
            dialog->items[dialog->selected].entry.name);
    ui_text(ui, UI_BODY, _("Its unsaved text will be gone for good."));
    const bool kept = ui_button(ui, "keep", _("Keep it"));
    const bool deleted = ui_button(ui, "discard", _("Delete it"));
    dialog->deleting = !ui_back(ui) && !kept && !deleted;
    ui_end(ui);
    return deleted ? delete_draft(dialog) : scene_stay();
}

static const struct {
    const char *label;
    uint32_t colour;
} kinds[] = {[OPEN_DRAFT] = {N_("draft"), THEME_SECOND},
             [OPEN_FILE] = {N_("yours"), THEME_FIRST},
             [OPEN_HILL_FILE] = {N_("hill"), THEME_GOOD},
             [OPEN_BUNDLED] = {N_("house"), THEME_DIM}};

/* Where there is no room for one line, the name has one of its own. */
static void add_item(struct ui *ui, const struct open_item *item)
{
    const struct ui_room room = ui_room(ui);
    struct ui_look kind = {.colour = kinds[item->kind].colour};
    for (enum open_kind each = OPEN_DRAFT; each <= OPEN_BUNDLED && !room.narrow; each++) {
        kind.width = int_max(kind.width,
                             text_natural_width(room.text, _(kinds[each].label)) + ui_cells(ui, 1));
    }
    char date[sizeof "2026-12-25 18:30"];
    clock_format_date(item->entry.modified / CLOCK_SECOND, date, sizeof date);
    const char *remark = item->kind == OPEN_BUNDLED ? _("opens as a copy") : date;
    const struct ui_look name = {.cut = true, .grow = !room.narrow};
    if (room.narrow) {
        ui_column(ui, (struct ui_box){.grow = 1, .centred = true, .tight = true});
        ui_text(ui, name, item->entry.name);
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, kind, _(kinds[item->kind].label));
        ui_text(ui, (struct ui_look){THEME_FAINT, .align = TEXT_ALIGN_RIGHT, .grow = 1}, remark);
        ui_end(ui);
        ui_end(ui);
    } else {
        ui_text(ui, kind, _(kinds[item->kind].label));
        ui_text(ui, name, item->entry.name);
        ui_text(ui, UI_IN(THEME_FAINT), remark);
    }
}

static struct scene_change open_dialog_frame(struct scene *scene, struct ui *ui)
{
    struct open_dialog *dialog = (struct open_dialog *)scene;
    if (dialog->deleting) {
        return ask_to_delete(dialog, ui);
    }
    ui_modal(ui, (struct ui_dialog){"open", _("Open a warrior"),
                                    .width = ui_cells(ui, DIALOG_CELLS), .tall = true});
    /* A finger must be able to select a draft, to delete it. */
    const bool has_drafts = dialog->items[0].kind == OPEN_DRAFT;
    const struct ui_list list = {
        {"warriors", .grow = 1}, {.verb = _("Open")}, dialog->count, has_drafts};
    const struct ui_rows rows = ui_list(ui, list, &dialog->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        add_item(ui, &dialog->items[i]);
        ui_end(ui);
    }
    ui_end(ui);
    const bool opens = has_drafts && ui_room(ui).touch &&
                       ui_command(ui, (struct ui_command){"open", .label = _("Open")});
    dialog->deleting = dialog->items[dialog->selected].kind == OPEN_DRAFT &&
                       ui_action(ui, "delete", ACTION_EXTRA, _("Delete"));
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    ui_end(ui);
    if (rows.chosen || opens) {
        *dialog->choice = take(dialog);
    }
    return rows.chosen || opens || cancelled ? scene_pop() : scene_stay();
}

static void open_dialog_destroy(struct scene *scene)
{
    struct open_dialog *dialog = (struct open_dialog *)scene;
    for (int i = 0; i < dialog->count; i++) {
        open_item_free(&dialog->items[i]);
    }
    free(dialog->items);
    free(dialog);
}

static const struct scene_type open_dialog_type = {
    .name = "open", .overlay = true, .frame = open_dialog_frame, .destroy = open_dialog_destroy};

struct scene *open_dialog_new(struct services *services, const struct joust_rules *rules,
                              const char *hill_folder, const char *own_draft,
                              struct open_item *choice)
{
    struct open_dialog *dialog = scene_new(&open_dialog_type, services, sizeof *dialog);
    dialog->scene.still = true;
    dialog->choice = choice;
    add_drafts(dialog, own_draft);
    char *own = library_folder(services->store);
    add_files(dialog, own, OPEN_FILE);
    add_files(dialog, hill_folder, OPEN_HILL_FILE);
    free(own);
    add_bundled(dialog, rules);
    return &dialog->scene;
}
