#include "games/joust/ui/hill/left_out.h"

#include "core/os/path.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/workshop/workshop.h"

enum { WINDOW_CELLS = 90, NAME_CELLS = 44, DETAIL_LINES = 4 };

struct left_out {
    struct scene scene;
    const struct roster *roster;
    int selected;
    bool *edited;
};

size_t left_out_count(const struct roster *roster)
{
    return roster->reject_count + roster->skip_count;
}

/* NULL if the file at that index is no warrior at all. */
static const struct roster_reject *reject_at(const struct roster *roster, int index)
{
    return (size_t)index < roster->reject_count ? &roster->rejects[index] : NULL;
}

static const struct roster_skip *skip_at(const struct roster *roster, int index)
{
    return &roster->skips[(size_t)index - roster->reject_count];
}

static const char *why(struct ui *ui, const struct roster *roster, int index)
{
    const struct roster_reject *reject = reject_at(roster, index);
    return reject != NULL ? error_view_summary(ui, &reject->error)
                          : _(skip_at(roster, index)->reason);
}

void left_out_add_line(struct ui *ui, const struct roster *roster, int index)
{
    const struct roster_reject *reject = reject_at(roster, index);
    const char *name = path_name(reject != NULL ? reject->path : skip_at(roster, index)->path);
    const bool narrow = ui_room(ui).narrow;
    ui_text(ui,
            (struct ui_look){
                reject != NULL ? THEME_BAD : THEME_TEXT, .cut = true,
                .width = int_min(ui_cells(ui, NAME_CELLS), text_width(ui_room(ui).text, name)),
                .grow = narrow},
            name);
    if (!narrow) {
        ui_text(ui, (struct ui_look){THEME_DIM, .align = TEXT_ALIGN_RIGHT, .grow = 1},
                why(ui, roster, index));
    }
}

static void add_detail(struct ui *ui, const struct roster *roster, int index)
{
    const struct roster_reject *reject = reject_at(roster, index);
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, DETAIL_LINES)});
    if (reject != NULL) {
        error_view_add(ui, &reject->error);
    } else {
        ui_text(ui, UI_BODY, why(ui, roster, index));
        ui_text(ui, UI_DIM,
                _("A hill is made of the warriors that lie directly in its folder. Anything else "
                  "is passed over."));
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct left_out *list = (struct left_out *)scene;
    const struct roster *roster = list->roster;
    ui_modal(ui, (struct ui_dialog){.title = _("Left out of the hill"),
                                    .colour = THEME_BAD,
                                    .width = ui_cells(ui, WINDOW_CELLS)});
    const struct ui_rows rows = ui_list(
        ui,
        (struct ui_list){
            {.id = "files"}, {.verb = ""}, (int)left_out_count(roster), .looks_first = true},
        &list->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        left_out_add_line(ui, roster, i);
        ui_end(ui);
    }
    ui_end(ui);
    ui_rule(ui);
    add_detail(ui, roster, list->selected);
    const struct roster_reject *reject = reject_at(roster, list->selected);
    if (reject != NULL &&
        (ui_action(ui, "fix", ACTION_CONFIRM, _("Fix it in the workshop")) || rows.chosen)) {
        *list->edited = true;
        return scene_replace(workshop_open(scene->services, reject->path));
    }
    const bool closed =
        ui_command(ui, (struct ui_command){"close", .action = action_bit(ACTION_SWITCH),
                                           .unlisted = true}) != 0;
    const bool back = ui_back(ui);
    ui_end(ui);
    return back || closed ? scene_pop() : scene_stay();
}

static const struct scene_type left_out_type = {
    .name = "left out", .overlay = true, .frame = frame, .destroy = scene_free};

struct scene *left_out_open(struct services *services, const struct roster *roster, bool *edited)
{
    struct left_out *list = scene_new(&left_out_type, services, sizeof *list);
    list->scene.still = true;
    list->roster = roster;
    list->edited = edited;
    return &list->scene;
}
