#include "games/joust/ui/workshop/open_dialog.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/editor.h"
#include "games/joust/library/library.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/source_view.h"

#include <stdlib.h>
#include <string.h>

enum { DIALOG_CELLS = 96, LIST_CELLS = 34, PREVIEW_CELLS = 28 };

enum { LARGEST_PREVIEW = 1 << 20 }; /* In bytes. More would hold up scrolling through the list. */

struct open_dialog {
    struct scene scene;
    struct open_item *items; /* Never none: there is always a house hill. */
    size_t capacity;
    int count;
    int selected;
    bool deleting; /* It is asking whether to delete the selected draft. */
    struct open_item *choice;
    struct buffer text;         /* Of the selected one, unless it is bundled. */
    struct source_view preview; /* Empty if that cannot be read. */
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

static bool read_text(const struct open_item *item, struct buffer *text)
{
    struct error ignored;
    if (item->kind == OPEN_DRAFT) {
        struct draft draft;
        if (!draft_read(item->entry.path, &draft, &ignored)) {
            return false;
        }
        buffer_append(text, buffer_text(&draft.text), draft.text.size);
        draft_free(&draft);
        return true;
    }
    struct buffer bytes = {0};
    const bool read = file_read(item->entry.path, LARGEST_PREVIEW, &bytes, &ignored);
    encoding_decode(text, buffer_text(&bytes), bytes.size);
    buffer_free(&bytes);
    return read;
}

static void show_selected(struct open_dialog *dialog)
{
    const struct open_item *item = &dialog->items[dialog->selected];
    source_view_show(&dialog->preview, item->warrior);
    buffer_free(&dialog->text);
    if (item->warrior == NULL && read_text(item, &dialog->text)) {
        editor_unify_line_ends(&dialog->text);
        source_view_show_text(&dialog->preview, buffer_text(&dialog->text), dialog->text.size);
    }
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
    show_selected(dialog);
    return scene_stay();
}

static struct scene_change ask_to_delete(struct open_dialog *dialog, struct ui *ui)
{
    const enum ui_answer answer =
        ui_ask(ui, (struct ui_question){"delete", _("Delete this draft?"),
                                        dialog->items[dialog->selected].entry.name,
                                        _("Its unsaved text will be gone for good."),
                                        .no = _("Keep it"), .yes = _("Delete it")});
    dialog->deleting = answer == UI_UNANSWERED;
    return answer == UI_YES ? delete_draft(dialog) : scene_stay();
}

static const struct {
    const char *label;
    uint32_t colour;
} kinds[] = {[OPEN_DRAFT] = {N_("draft"), THEME_SECOND},
             [OPEN_FILE] = {N_("yours"), THEME_FIRST},
             [OPEN_HILL_FILE] = {N_("hill"), THEME_GOOD},
             [OPEN_BUNDLED] = {N_("house"), THEME_DIM}};

/* Returns whether the selected one is chosen. */
static bool add_list(struct ui *ui, struct open_dialog *dialog, bool stacked)
{
    struct ui_look kind = {0};
    for (enum open_kind each = OPEN_DRAFT; each <= OPEN_BUNDLED; each++) {
        kind.width =
            int_max(kind.width, text_width(ui_room(ui).text, _(kinds[each].label)) + THEME_GAP);
    }
    const struct ui_list list = {{"warriors", ui_cells(ui, LIST_CELLS), .grow = stacked ? 2 : 0},
                                 {.verb = _("Open")},
                                 dialog->count,
                                 .looks_first = true};
    const struct ui_rows rows = ui_list(ui, list, &dialog->selected);
    for (int i = rows.first; i < rows.end; i++) {
        const struct open_item *item = &dialog->items[i];
        kind.colour = kinds[item->kind].colour;
        ui_list_row(ui, i);
        ui_text(ui, kind, _(kinds[item->kind].label));
        score_view_add_name(ui, item->entry.name, THEME_TEXT, UI_PLAIN);
        ui_end(ui);
    }
    ui_end(ui);
    if (rows.moved) {
        show_selected(dialog);
    }
    return rows.chosen;
}

static const char *describe(struct ui *ui, const struct open_item *item)
{
    char date[sizeof "2026-12-25 18:30"];
    clock_format_date(item->entry.modified / CLOCK_SECOND, date, sizeof date);
    if (item->kind == OPEN_BUNDLED) {
        return _("It opens as a copy");
    }
    /* Translators: a date and a time. */
    return ui_format(ui, item->kind == OPEN_DRAFT ? _("Left unsaved %s") : _("Last changed %s"),
                     date);
}

static void add_preview(struct ui *ui, struct open_dialog *dialog, bool with_text)
{
    const struct open_item *item = &dialog->items[dialog->selected];
    ui_panel(ui, NULL,
             (struct ui_box){"preview", .grow = with_text, .colour = kinds[item->kind].colour});
    ui_text(ui, UI_IN(kinds[item->kind].colour), describe(ui, item));
    if (with_text) {
        source_view_add(ui, &dialog->preview,
                        (struct source_options){{"code", .grow = 1}, .control.pointer_only = true});
    }
    ui_end(ui);
}

static struct scene_change open_dialog_frame(struct scene *scene, struct ui *ui)
{
    struct open_dialog *dialog = (struct open_dialog *)scene;
    if (dialog->deleting) {
        return ask_to_delete(dialog, ui);
    }
    ui_modal(ui, (struct ui_dialog){"open", _("Open a warrior"),
                                    .width = ui_cells(ui, DIALOG_CELLS), .tall = true});
    const struct ui_room room = ui_room(ui);
    const bool stacked = room.columns < LIST_CELLS + PREVIEW_CELLS;
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = stacked});
    bool opens = add_list(ui, dialog, stacked);
    add_preview(ui, dialog, !stacked || !room.low);
    ui_end(ui);
    opens |= room.touch && ui_command(ui, (struct ui_command){"open", .label = _("Open")}) != 0;
    dialog->deleting = dialog->items[dialog->selected].kind == OPEN_DRAFT &&
                       ui_action(ui, "delete", ACTION_EXTRA, _("Delete"));
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    ui_end(ui);
    if (opens) {
        *dialog->choice = take(dialog);
    }
    return opens || cancelled ? scene_pop() : scene_stay();
}

static void open_dialog_destroy(struct scene *scene)
{
    struct open_dialog *dialog = (struct open_dialog *)scene;
    for (int i = 0; i < dialog->count; i++) {
        open_item_free(&dialog->items[i]);
    }
    source_view_free(&dialog->preview);
    buffer_free(&dialog->text);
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
    show_selected(dialog);
    return &dialog->scene;
}
