#include "games/joust/ui/title/picker.h"

#include "core/os/path.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/error_view.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <stdlib.h>

/* In characters. */
enum { LIST_WIDTH = 38, DETAIL_WIDTH = 28, LONGEST_TAB = 20 };

enum { LINES_FOR_A_PICTURE = 24, NARROW_LINES_FOR_A_PICTURE = 44 };

enum { MOST_TABS = 1 + HILL_LIST_MAX_FOLDERS };

struct picker {
    struct scene scene;
    struct pairing *pairing;
    enum joust_side side;
    struct hill_list hills;
    int tab; /* The bundled warriors with the user's own, and then each added folder. */
    bool folder_added;
    struct roster bundled;      /* Empty for an added folder. */
    struct hill_builder *files; /* The tab's folder, which `job` reads in the background. */
    struct job *job;            /* NULL once it has. */
    struct tableau tableau;
    int count; /* Of the rows. */
    int selected;
    bool moved;                /* The user has selected a row. */
    struct source_view source; /* Of the selected warrior; empty for a broken file. */
};

/* A row of the list. It has either a warrior or an error. */
struct entry {
    const char *name;
    const char *origin;
    struct pairing_choice choice;
    const struct diagnostic *error;
};

static bool on_own_tab(const struct picker *picker)
{
    return picker->tab == 0;
}

static struct entry entry_at(const struct picker *picker, int row)
{
    size_t index = (size_t)row;
    if (row >= picker->count) {
        return (struct entry){"", .origin = ""};
    }
    if (index < picker->bundled.count) {
        struct warrior *warrior = picker->bundled.warriors[index];
        const bool lesson = index + HOUSE_LESSON_COUNT >= picker->bundled.count;
        return (struct entry){warrior_name(warrior), lesson ? _("lesson") : _("built in"),
                              .choice.warrior = warrior};
    }
    const struct roster *files = &picker->files->roster;
    index -= picker->bundled.count;
    if (index < files->count) {
        const bool own = on_own_tab(picker);
        return (struct entry){warrior_name(files->warriors[index]), own ? _("yours") : "",
                              .choice = {files->warriors[index], files->paths[index], own}};
    }
    const struct roster_reject *reject = &files->rejects[index - files->count];
    return (struct entry){path_name(reject->path), _("broken"), .error = &reject->error};
}

static void show_selected(struct picker *picker)
{
    source_view_show(&picker->source, entry_at(picker, picker->selected).choice.warrior);
}

static void select_present_choice(struct picker *picker)
{
    for (int row = 0; row < picker->count; row++) {
        const struct entry entry = entry_at(picker, row);
        if (entry.choice.warrior != NULL &&
            pairing_has(picker->pairing, picker->side, entry.choice)) {
            picker->selected = row;
        }
    }
    show_selected(picker);
}

static void take_files(struct picker *picker)
{
    const struct hill_builder *reader = picker->files;
    picker->count += (int)(reader->roster.count + reader->roster.reject_count);
    if (reader->refusal.message[0] != '\0') {
        services_notify(picker->scene.services, "%s", reader->refusal.message);
    }
    report_rejects(&reader->roster);
    if (!picker->moved) {
        select_present_choice(picker);
    }
}

/* The hill that an added folder's tab stands for. */
static const struct hill_entry *tab_hill(const struct picker *picker)
{
    return &picker->hills.entries[HILL_LIST_FIRST_FOLDER + picker->tab - 1];
}

static const struct joust_rules *tab_rules(const struct picker *picker)
{
    return on_own_tab(picker) ? picker->pairing->rules : tab_hill(picker)->rules;
}

static void close_tab(struct picker *picker)
{
    job_free(picker->job);
    source_view_free(&picker->source);
    hill_builder_free(picker->files);
    roster_free(&picker->bundled);
}

static void open_tab(struct picker *picker)
{
    close_tab(picker);
    const struct hill_entry *hill =
        on_own_tab(picker) ? &picker->hills.entries[HILL_LIST_YOURS] : tab_hill(picker);
    picker->bundled = on_own_tab(picker) ? pairing_bundled(tab_rules(picker)) : (struct roster){0};
    picker->files =
        hill_builder_new((struct hill_request){tab_rules(picker), .folder = hill->folder});
    picker->job = job_spawn(hill_builder_load_step, picker->files, JOB_ALL_CORES);
    picker->count = (int)picker->bundled.count;
    picker->moved = false;
    picker->selected = 0;
    select_present_choice(picker);
}

/* That of the hill, if it is an added folder. */
static void open_tab_of(struct picker *picker, int hill)
{
    picker->tab = int_max(0, hill - HILL_LIST_FIRST_FOLDER + 1);
    open_tab(picker);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct picker *picker = (struct picker *)scene;
    struct error error;
    (void)input;
    if (picker->folder_added) {
        picker->folder_added = false;
        hill_list_load(&picker->hills, scene->services->store);
        if (!pairing_load(picker->pairing, scene->services->store, &error)) {
            services_notify(scene->services, "%s", error.message);
        }
        open_tab_of(picker, picker->hills.chosen);
    }
    if (picker->job != NULL && job_is_done(picker->job)) {
        job_free(picker->job);
        picker->job = NULL;
        take_files(picker);
    }
    scene->still = picker->job == NULL;
    return scene_stay();
}

/* LB and RB turn the list's pages, so the tabs have another button. */
static void add_tabs(struct ui *ui, struct picker *picker)
{
    const char *labels[MOST_TABS] = {_("Built in, and yours")};
    int count = 1;
    for (int i = HILL_LIST_FIRST_FOLDER; i < picker->hills.count; i++) {
        labels[count++] = ui_format(
            ui, "%s", score_view_short_name(picker->hills.entries[i].name, LONGEST_TAB).text);
    }
    if (count == 1) {
        return;
    }
    bool changed = ui_tabs(ui, (struct ui_tabs){"folders", labels, .count = count}, &picker->tab);
    if (ui_command(ui, (struct ui_command){"next-folder", _("Folder"), action_bit(ACTION_SWITCH),
                                           .shortcut = true}) != 0) {
        picker->tab = (picker->tab + 1) % count;
        changed = true;
    }
    if (changed) {
        open_tab(picker);
    }
}

static const char *describe_list(struct ui *ui, const struct picker *picker)
{
    const int files = picker->count - (int)picker->bundled.count;
    if (picker->job != NULL) {
        return _("Reading the warriors…");
    }
    if (!on_own_tab(picker)) {
        return ui_format(ui, P_("%d warrior · %s", "%d warriors · %s", files), files,
                         score_view_rules(tab_rules(picker)));
    }
    return files == 0 ? _("You have not written one yet")
                      : ui_format(ui, P_("%d of your own", "%d of your own", files), files);
}

static bool is_stacked(const struct ui *ui)
{
    return ui_room(ui).columns < LIST_WIDTH + DETAIL_WIDTH;
}

/* Returns whether the selected one is chosen. Left and right scroll its source. */
static bool add_list(struct ui *ui, struct picker *picker)
{
    const bool stacked = is_stacked(ui);
    const struct ui_list list = {{"warriors", .grow = 1},
                                 {.first = true, .steps = true},
                                 picker->count,
                                 .looks_first = true};
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = stacked});
    const struct ui_rows rows = ui_list(ui, list, &picker->selected);
    for (int i = rows.first; i < rows.end; i++) {
        const struct entry entry = entry_at(picker, i);
        const bool sound = entry.error == NULL;
        ui_list_row(ui, i);
        score_view_add_name(ui, entry.name, sound ? THEME_TEXT : THEME_DIM, UI_PLAIN);
        ui_text(ui, UI_IN(sound ? THEME_FAINT : THEME_BAD), entry.origin);
        ui_end(ui);
    }
    ui_end(ui);
    ui_column(ui, (struct ui_box){.id = picker->job != NULL ? "reading" : "count"});
    ui_text(ui, UI_CAPTION, describe_list(ui, picker));
    ui_end(ui);
    ui_end(ui);
    if (rows.moved) {
        picker->moved = true;
        show_selected(picker);
    }
    if (rows.across != 0) {
        source_view_scroll(&picker->source, rows.across * SHEET_STEP_ROWS);
    }
    return rows.chosen;
}

/* The selected warrior, and the one that it would meet if the rules stay as they are. */
static void add_pair(struct ui *ui, const struct picker *picker, struct entry entry)
{
    const struct ui_room room = ui_room(ui);
    const bool pictured =
        room.lines >= (room.narrow ? NARROW_LINES_FOR_A_PICTURE : LINES_FOR_A_PICTURE);
    struct tableau_pair pair = {{KNIGHT_STAND, KNIGHT_STAND}, ui_lines(ui, 1)};
    pair.poses[picker->side] = entry.error == NULL ? KNIGHT_REAR : KNIGHT_UNHORSED;
    ui_column(ui, pictured
                      ? tableau_pair_box(ui, (struct ui_box){.grow = 1}, &picker->tableau, pair)
                      : (struct ui_box){0});
    ui_row(ui, (struct ui_box){0});
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (side == picker->side) {
            scoreboard_add_name(ui, entry.name, side, UI_PLAIN);
        } else if (pictured && tab_rules(picker) == picker->pairing->rules) {
            scoreboard_add_name(ui, warrior_name(picker->pairing->warriors[side]), side, UI_PLAIN);
        }
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_detail(struct ui *ui, struct picker *picker)
{
    const struct entry entry = entry_at(picker, picker->selected);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, DETAIL_WIDTH), .grow = 1});
    add_pair(ui, picker, entry);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1, .colour = theme_side_colour((int)picker->side)});
    if (entry.error != NULL) {
        error_view_add(ui, entry.error);
    } else {
        source_view_add(ui, &picker->source,
                        (struct source_options){
                            {"code", .grow = 1}, .control.pointer_only = true, .large = true});
    }
    ui_end(ui);
    ui_end(ui);
}

/* Returns whether the selected one is chosen. */
static bool add_warriors(struct ui *ui, struct picker *picker)
{
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = is_stacked(ui)});
    bool chosen = add_list(ui, picker);
    add_detail(ui, picker);
    ui_end(ui);
    if (ui_room(ui).touch) {
        chosen |= ui_command(ui, (struct ui_command){"choose", .label = _("Choose")}) != 0;
    } else if (ui_focused(ui, "warriors")) {
        ui_note(ui,
                ui_format(ui, "%s %s", ui_action_name(ui, ACTION_LEFT),
                          ui_action_name(ui, ACTION_RIGHT)),
                _("Scroll the code"));
    }
    return chosen;
}

static void add_empty_folder(struct ui *ui, const struct picker *picker)
{
    tableau_begin_notice(ui, &picker->tableau, TABLEAU_AT_REST, _("There are no warriors here"));
    ui_column(ui, (struct ui_box){.id = "empty"});
    ui_text(ui, UI_CAPTION, _("Choose another tab, or put some in this folder:"));
    ui_text(ui, (struct ui_look){THEME_FIRST, .align = TEXT_ALIGN_CENTRE, .cut = true},
            tab_hill(picker)->folder);
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change choose(struct picker *picker, struct ui *ui)
{
    struct services *services = picker->scene.services;
    const struct pairing_choice choice = entry_at(picker, picker->selected).choice;
    if (choice.warrior == NULL) {
        ui_play(ui, UI_SOUND_REFUSE);
        return scene_stay();
    }
    if (warrior_rules(choice.warrior) != picker->pairing->rules) {
        services_notify(services, "%s",
                        warrior_rules(choice.warrior)->set == JOUST_CLASSIC
                            ? _("The rules are now classic, as on that hill")
                            : _("The rules are now modern, as on that hill"));
    }
    pairing_choose(picker->pairing, services->store, picker->side, choice);
    return scene_pop();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct picker *picker = (struct picker *)scene;
    ui_begin_with(ui,
                  (struct ui_page){
                      .title = picker->side == JOUST_LEFT ? _("Choose the left warrior")
                                                          : _("Choose the right warrior"),
                      .remark = ui_room(ui).narrow ? NULL : score_view_rules(tab_rules(picker))});
    add_tabs(ui, picker);
    bool chosen = false;
    if (picker->count > 0 || picker->job != NULL) {
        chosen = add_warriors(ui, picker);
    } else {
        add_empty_folder(ui, picker);
    }
    if (ui_action(ui, "add-folder", ACTION_SPECIAL, _("Add a folder"))) {
        return scene_push(browser_open(scene->services, &picker->folder_added));
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    return chosen ? choose(picker, ui) : scene_stay();
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    return add_folder_drop(scene->services, path, &((struct picker *)scene)->folder_added, change);
}

static void destroy(struct scene *scene)
{
    struct picker *picker = (struct picker *)scene;
    close_tab(picker);
    hill_list_free(&picker->hills);
    tableau_free(&picker->tableau);
    free(picker);
}

static const struct scene_type picker_type = {
    .name = "picker",
    .frame = frame,
    .update = update,
    .destroy = destroy,
    .drop = drop,
};

struct scene *picker_open(struct services *services, struct pairing *pairing, enum joust_side side)
{
    struct picker *picker = scene_new(&picker_type, services, sizeof *picker);
    picker->scene.music = asset_get(&joust_assets, "title.mml");
    picker->pairing = pairing;
    picker->side = side;
    picker->tableau = tableau_make();
    hill_list_load(&picker->hills, services->store);
    char *folder = path_folder(pairing->keys[side]);
    const int home = hill_list_find(&picker->hills, folder);
    const bool fits = hill_list_chosen(&picker->hills)->rules == pairing->rules;
    open_tab_of(picker, home < 0 && fits ? picker->hills.chosen : home);
    free(folder);
    return &picker->scene;
}
