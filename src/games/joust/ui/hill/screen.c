#include "games/joust/ui/hill/screen.h"

#include "games/joust/hill/report.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/club/history_screen.h"
#include "games/joust/ui/evening/setup.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/hill/left_out.h"
#include "games/joust/ui/hill/notice.h"
#include "games/joust/ui/hill/ranked.h"
#include "games/joust/ui/profile/screen.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

enum { TAB_CELLS = 18 };
enum { PAGELESS = 20 }; /* So few warriors need no hint about pages. */

struct hill_screen {
    struct scene scene;
    struct hill_list hills;
    const struct joust_rules *rules;
    enum ranking_method own_method; /* The hill's, until the user ranks it by another. */
    enum ranking_method method;
    struct hill_job *hill_job;
    struct scene *pending; /* A scene to open in the next update, or NULL. */
    struct warrior *bred;  /* The breed screen's answer. */
    bool stale;            /* A screen above may have changed the files or the chosen hill. */
    bool menu_open;
    struct tableau ground;
    struct ranked ranked; /* Of use only while there is a hill. */
};

/* Starts on the chosen hill. */
static void compute(struct hill_screen *screen)
{
    const struct hill_entry *entry = hill_list_chosen(&screen->hills);
    if (screen->rules != entry->rules || screen->own_method != entry->method) {
        screen->rules = entry->rules;
        screen->method = screen->own_method = entry->method;
    }
    ranked_free(&screen->ranked);
    hill_job_free(screen->hill_job);
    screen->hill_job =
        hill_job_start((struct hill_request){entry->rules, entry->folder, .house = entry->house});
    screen->scene.still = false;
}

static bool has_hill(const struct hill_screen *screen)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    return report != NULL && report->hill != NULL;
}

/* NULL unless it has left something out. */
static const struct roster *roster_with_left_out(const struct hill_screen *screen)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    return report != NULL && !report->gone && left_out_count(report->roster) > 0 ? report->roster
                                                                                 : NULL;
}

static size_t warrior_at(const struct hill_screen *screen, int place)
{
    return screen->ranked.matrix.standings[place].warrior;
}

static struct scene *open_profile(const struct hill_screen *screen)
{
    return profile_open(screen->scene.services, screen->ranked.matrix.hill,
                        warrior_at(screen, screen->ranked.matrix.row));
}

static struct scene *open_match(const struct hill_screen *screen, int charge)
{
    const struct matrix *matrix = &screen->ranked.matrix;
    const struct hill *hill = matrix->hill;
    return theatre_open(screen->scene.services, hill->warriors[warrior_at(screen, matrix->row)],
                        hill->warriors[warrior_at(screen, matrix->column)], &hill->plan, charge);
}

static struct scene *open_workshop(struct hill_screen *screen, const char *path)
{
    screen->stale = true;
    return workshop_open(screen->scene.services, path);
}

/* Each function that adds a part of the screen returns the scene that it leads to, if one has been
 * chosen; and then it may leave the rest unsaid. */

static struct scene *add_warrior_items(struct hill_screen *screen, struct ui *ui)
{
    const struct roster *roster = hill_job_report(screen->hill_job)->roster;
    const size_t warrior = warrior_at(screen, screen->ranked.matrix.row);
    const char *path = roster->paths[warrior];
    const struct score_text name =
        score_view_short_name(warrior_name(roster->warriors[warrior]), ui_room(ui).columns / 4);
    if (ui_button_with(ui, (struct ui_button){"profile", _("Profile"), .note = name.text})) {
        return open_profile(screen);
    }
    if (ui_button_with(ui, (struct ui_button){"edit", path != NULL ? _("Edit") : _("Edit a copy"),
                                              .note = name.text})) {
        screen->stale = true;
        return path != NULL ? open_workshop(screen, path)
                            : workshop_open_copy(screen->scene.services, roster->warriors[warrior]);
    }
    return NULL;
}

static struct scene *add_menu(struct hill_screen *screen, struct ui *ui)
{
    struct services *services = screen->scene.services;
    const struct roster *left_out = roster_with_left_out(screen);
    ui_modal(ui, (struct ui_dialog){.id = "menu", .title = _("Menu")});
    struct scene *next = has_hill(screen) ? add_warrior_items(screen, ui) : NULL;
    if (next != NULL) {
        return next;
    }
    if (has_hill(screen) && ui_button(ui, "evening", _("Watch the hill"))) {
        return evening_setup_open(services);
    }
    if (screen->hills.chosen >= HILL_LIST_FIRST_FOLDER && ui_button(ui, "history", _("History"))) {
        return history_screen_open(services, hill_list_chosen(&screen->hills));
    }
    if (ui_button(ui, "write", _("Write a warrior for this hill"))) {
        return open_workshop(screen, NULL);
    }
    if (has_hill(screen) && ui_button(ui, "breed", _("Breed a warrior for this hill"))) {
        const struct breed_request request = {screen->ranked.matrix.hill,
                                              .hill_name = hill_list_chosen(&screen->hills)->name};
        return breed_screen_open(services, request, &screen->bred);
    }
    if (left_out != NULL && ui_button(ui, "left-out", _("See what was left out"))) {
        return left_out_open(services, left_out, &screen->stale);
    }
    if (ui_button(ui, "add-folder", _("Add a folder…"))) {
        return browser_open(services, &screen->stale);
    }
    if (screen->hills.chosen >= HILL_LIST_FIRST_FOLDER &&
        ui_button_with(ui, (struct ui_button){"forget", _("Forget this folder"),
                                              .note = _("its files stay")})) {
        hill_list_forget_chosen(&screen->hills, services->store);
        compute(screen);
        screen->menu_open = false;
    }
    if (ui_back(ui) ||
        ui_command(ui, (struct ui_command){"close", .action = action_bit(ACTION_START),
                                           .unlisted = true})) {
        screen->menu_open = false;
    }
    ui_end(ui);
    return NULL;
}

static struct scene *add_tabs(struct hill_screen *screen, struct ui *ui)
{
    struct hill_list *hills = &screen->hills;
    const char *labels[HILL_LIST_MAX];
    for (int i = 0; i < hills->count; i++) {
        labels[i] =
            ui_format(ui, "%s", score_view_short_name(hills->entries[i].name, TAB_CELLS).text);
    }
    int open = hills->chosen;
    ui_row(ui, (struct ui_box){0});
    if (ui_tabs(ui, (struct ui_tabs){"hills", labels, hills->count, _("Hill")}, &open)) {
        hill_list_choose(hills, screen->scene.services->store, open);
        compute(screen);
    }
    ui_flow(ui, (struct ui_box){0});
    const bool adds =
        ui_button_with(ui, (struct ui_button){"add", ui_room(ui).narrow ? "+" : _("Add a folder…"),
                                              .pointer_only = true});
    ui_end(ui);
    ui_end(ui);
    return adds ? browser_open(screen->scene.services, &screen->stale) : NULL;
}

static struct scene *add_no_hill(struct hill_screen *screen, struct ui *ui)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    const enum notice_answer answer =
        notice_add_no_hill(ui, &screen->ground, report, &screen->hills);
    if (answer == NOTICE_AGAIN) {
        compute(screen);
    }
    return answer == NOTICE_WORKSHOP ? open_workshop(screen, NULL) : NULL;
}

static struct scene *add_hill(struct hill_screen *screen, struct ui *ui)
{
    const struct ranked_event event = ranked_add(ui, &screen->ranked);
    const bool on_match = screen->ranked.matrix.row != screen->ranked.matrix.column;
    if (ui_action(ui, "open", ACTION_CONFIRM, on_match ? _("Watch") : _("Profile")) ||
        event.chosen) {
        return on_match ? open_match(screen, event.charge) : open_profile(screen);
    }
    return NULL;
}

static struct scene *add_left_out(struct hill_screen *screen, struct ui *ui,
                                  const struct roster *roster)
{
    const size_t count = left_out_count(roster);
    const char *label = ui_format(ui, P_("%zu left out", "%zu left out", count), count);
    bool chosen = ui_action(ui, "left-out", ACTION_SWITCH, label);
    if (!ui_room(ui).low && !ui_room(ui).touch) {
        const struct ui_event line = ui_card(ui, (struct ui_box){.id = "first-left-out"},
                                             (struct ui_control){.pointer_only = true});
        chosen = chosen || line.chosen;
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, UI_IN(THEME_GOLD), label);
        ui_picture(ui, (struct ui_box){0});
        left_out_add_line(ui, roster, 0);
        ui_end(ui);
        ui_end(ui);
    }
    return chosen ? left_out_open(screen->scene.services, roster, &screen->stale) : NULL;
}

static void add_commands(struct hill_screen *screen, struct ui *ui)
{
    if (ui_action(ui, "menu", ACTION_START, _("Menu"))) {
        screen->menu_open = true;
    }
    if (ui_action(ui, "ranking", ACTION_EXTRA, _("Rank by"))) {
        screen->method = (screen->method + 1) % RANKING_METHOD_COUNT;
        if (has_hill(screen)) {
            ranked_rank_by(&screen->ranked, screen->method);
        }
    }
    if (!hill_list_chosen(&screen->hills)->club &&
        ui_action(ui, "rules", ACTION_SPECIAL, _("Rules"))) {
        hill_list_switch_rules(&screen->hills, screen->scene.services->store);
        compute(screen);
    }
    if (has_hill(screen)) {
        const int pages = ui_command(
            ui, (struct ui_command){"page", _("Page"), action_bit(ACTION_FORWARD),
                                    action_bit(ACTION_REWIND), .repeats = true, .shortcut = true,
                                    .unlisted = screen->ranked.matrix.hill->count <= PAGELESS});
        if (pages != 0) {
            matrix_page(&screen->ranked.matrix, pages);
        }
    }
}

/* The house hill is done in a moment, so there is nothing in it worth stopping for. */
static bool cancellable(const struct hill_screen *screen)
{
    return screen->hills.chosen != HILL_LIST_HOUSE &&
           hill_job_progress(screen->hill_job).stage < HILL_JOB_DONE;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    /* Translators: as in "classic rules, ranked by wins". */
    const char *remark = ui_format(ui, _("%s, ranked by %s"), score_view_rules(screen->rules),
                                   score_view_ranking(screen->method));
    ui_begin_with(ui, (struct ui_page){.title = _("Rankings"), .remark = remark});
    struct scene *next = add_tabs(screen, ui);
    if (hill_job_progress(screen->hill_job).stage < HILL_JOB_DONE) {
        notice_add_progress(ui, &screen->ground, hill_job_progress(screen->hill_job));
    } else if (next == NULL) {
        next = has_hill(screen) ? add_hill(screen, ui) : add_no_hill(screen, ui);
    }
    if (next == NULL && roster_with_left_out(screen) != NULL) {
        next = add_left_out(screen, ui, roster_with_left_out(screen));
    }
    if (next != NULL) {
        return scene_push(next);
    }
    add_commands(screen, ui);
    if (ui_action(ui, "back", ACTION_BACK, cancellable(screen) ? _("Cancel") : _("Back"))) {
        if (!cancellable(screen)) {
            return scene_pop();
        }
        hill_job_cancel(screen->hill_job);
    }
    next = screen->menu_open ? add_menu(screen, ui) : NULL;
    screen->menu_open = screen->menu_open && next == NULL;
    return next != NULL ? scene_push(next) : scene_stay();
}

static void take_report(struct hill_screen *screen, const struct hill_report *report)
{
    report_rejects(report->roster);
    if (report->hill != NULL) {
        screen->ranked = ranked_make(report, screen->method, &screen->ground);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    (void)input;
    if (screen->bred != NULL) {
        screen->pending = workshop_open_bred(scene->services, screen->bred);
        screen->stale = true;
        warrior_release(screen->bred);
        screen->bred = NULL;
    }
    struct scene *pending = screen->pending;
    if (pending != NULL) {
        screen->pending = NULL;
        return scene_push(pending);
    }
    if (hill_job_update(screen->hill_job)) {
        take_report(screen, hill_job_report(screen->hill_job));
    }
    scene->still = hill_job_progress(screen->hill_job).stage >= HILL_JOB_DONE;
    screen->ground.ticks += !scene->still;
    return scene_stay();
}

/* The screens above share the settings, so the chosen hill may be another by now. */
static void resume(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    const int chosen = screen->hills.chosen;
    hill_list_load(&screen->hills, scene->services->store);
    if (screen->hills.chosen != chosen ||
        hill_list_chosen(&screen->hills)->rules != screen->rules ||
        (screen->stale && chosen != HILL_LIST_HOUSE)) {
        compute(screen);
    }
    screen->stale = false;
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    return add_folder_drop(scene->services, path, &((struct hill_screen *)scene)->stale, change);
}

static void destroy(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if (screen->pending != NULL) {
        screen->pending->type->destroy(screen->pending);
    }
    ranked_free(&screen->ranked);
    hill_job_free(screen->hill_job);
    hill_list_free(&screen->hills);
    warrior_release(screen->bred);
    tableau_free(&screen->ground);
    free(screen);
}

static const struct scene_type screen_type = {.name = "hill",
                                              .frame = frame,
                                              .update = update,
                                              .destroy = destroy,
                                              .resume = resume,
                                              .drop = drop};

struct scene *hill_screen_open(struct services *services)
{
    struct hill_screen *screen = scene_new(&screen_type, services, sizeof *screen);
    screen->ground = tableau_make();
    hill_list_load(&screen->hills, services->store);
    compute(screen);
    return &screen->scene;
}

struct scene *hill_screen_open_folder(struct services *services, const char *folder,
                                      const struct joust_rules *rules)
{
    struct hill_screen *screen = (struct hill_screen *)hill_screen_open(services);
    screen->pending = add_folder_open(services, folder, rules, &screen->stale);
    return &screen->scene;
}
