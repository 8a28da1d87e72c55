#include "games/joust/ui/hill/screen.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/scene/popup.h"
#include "games/joust/hill/report.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/hill/left_out.h"
#include "games/joust/ui/hill/view.h"
#include "games/joust/ui/profile/screen.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

enum command {
    COMMAND_NONE = POPUP_UNANSWERED,
    COMMAND_PROFILE,
    COMMAND_EDIT,
    COMMAND_WRITE,
    COMMAND_BREED,
    COMMAND_ADD_FOLDER,
    COMMAND_FORGET_FOLDER,
    COMMAND_LEFT_OUT,
};

enum { MENU_NAME_CELLS = 31 };

static void list_tabs(struct hill_screen *screen)
{
    screen->tabs = (struct tabs){hill_view_tabs_area(), .open = screen->hills.chosen};
    for (int i = 0; i < screen->hills.count; i++) {
        tabs_add(&screen->tabs, screen->hills.entries[i].name);
    }
    tabs_add(&screen->tabs, "+");
}

/* Starts on the chosen hill. */
static void compute(struct hill_screen *screen)
{
    const struct hill_entry *entry = hill_list_chosen(&screen->hills);
    if (screen->rules != entry->rules) {
        screen->rules = entry->rules;
        screen->method = entry->rules->ranking;
    }
    list_tabs(screen);
    source_view_free(&screen->source);
    hill_job_free(screen->hill_job);
    screen->hill_job =
        hill_job_start((struct hill_request){entry->rules, entry->folder, .house = entry->house});
    screen->scene.still = false;
}

static size_t warrior_at(const struct hill_screen *screen, int place)
{
    return screen->matrix.standings[place].warrior;
}

static bool has_left_out(const struct hill_screen *screen)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    return report != NULL && left_out_count(report->roster) > 0;
}

static struct scene *open_menu(struct hill_screen *screen)
{
    struct popup popup = {0};
    struct score_text name;
    if (hill_screen_has_hill(screen)) {
        const struct roster *roster = hill_job_report(screen->hill_job)->roster;
        const size_t warrior = warrior_at(screen, screen->matrix.row);
        name = score_view_short_name(warrior_name(roster->warriors[warrior]), MENU_NAME_CELLS);
        popup_add(&popup, COMMAND_PROFILE, "Profile", name.text);
        popup_add(&popup, COMMAND_EDIT, roster->paths[warrior] != NULL ? "Edit" : "Edit a copy",
                  name.text);
    }
    popup_add(&popup, COMMAND_WRITE, "Write a warrior for this hill", NULL);
    if (hill_screen_has_hill(screen)) {
        popup_add(&popup, COMMAND_BREED, "Breed a warrior for this hill", NULL);
    }
    if (has_left_out(screen)) {
        popup_add(&popup, COMMAND_LEFT_OUT, "See what was left out", NULL);
    }
    popup_add(&popup, COMMAND_ADD_FOLDER, "Add a folder" TEXT_ELLIPSIS, NULL);
    if (screen->hills.chosen >= HILL_LIST_FIRST_FOLDER) {
        popup_add(&popup, COMMAND_FORGET_FOLDER, "Forget this folder", "its files stay");
    }
    return popup_open(screen->scene.services, hill_list_chosen(&screen->hills)->name, &popup,
                      &screen->command);
}

static struct scene *edit_row(struct hill_screen *screen)
{
    const struct roster *roster = hill_job_report(screen->hill_job)->roster;
    const size_t warrior = warrior_at(screen, screen->matrix.row);
    return roster->paths[warrior] != NULL
               ? workshop_open(screen->scene.services, roster->paths[warrior])
               : workshop_open_copy(screen->scene.services, roster->warriors[warrior]);
}

static struct scene_change run(struct hill_screen *screen, enum command command)
{
    struct services *services = screen->scene.services;
    switch (command) {
    case COMMAND_NONE:
        break;
    case COMMAND_PROFILE:
        return scene_push(
            profile_open(services, screen->matrix.hill, warrior_at(screen, screen->matrix.row)));
    case COMMAND_EDIT:
    case COMMAND_WRITE:
        screen->stale = true;
        return scene_push(command == COMMAND_EDIT ? edit_row(screen)
                                                  : workshop_open(services, NULL));
    case COMMAND_BREED:
        return scene_push(breed_screen_open(
            services,
            (struct breed_request){screen->matrix.hill,
                                   .hill_name = hill_list_chosen(&screen->hills)->name},
            &screen->bred));
    case COMMAND_ADD_FOLDER:
        return scene_push(browser_open(services, &screen->stale));
    case COMMAND_FORGET_FOLDER:
        hill_list_forget_chosen(&screen->hills, services->store);
        compute(screen);
        break;
    case COMMAND_LEFT_OUT:
        return scene_push(
            left_out_open(services, hill_job_report(screen->hill_job)->roster, &screen->stale));
    }
    return scene_stay();
}

static struct scene_change choose(struct hill_screen *screen, enum command command)
{
    services_play(screen->scene.services, UI_SOUND_CHOOSE);
    return run(screen, command);
}

/* Returns whether the tab that adds a folder was clicked. The buttons pass over it. */
static bool work_tabs(struct hill_screen *screen, const struct input *input)
{
    struct hill_list *hills = &screen->hills;
    const int step = input_pressed(input, ACTION_NEXT) - input_pressed(input, ACTION_PREVIOUS);
    const int wanted = int_wrap(hills->chosen + step, hills->count);
    if (!tabs_update(&screen->tabs, input, wanted - hills->chosen, screen->scene.services)) {
        return false;
    }
    if (screen->tabs.open == hills->count) {
        screen->tabs.open = hills->chosen;
        return true;
    }
    hill_list_choose(hills, screen->scene.services->store, screen->tabs.open);
    compute(screen);
    return false;
}

static void take_options(struct hill_screen *screen, const struct input *input)
{
    struct services *services = screen->scene.services;
    if (input_pressed(input, ACTION_SPECIAL)) {
        hill_list_switch_rules(&screen->hills, services->store);
        services_play(services, UI_SOUND_MOVE);
        compute(screen);
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        screen->method = (screen->method + 1) % RANKING_METHOD_COUNT;
        services_play(services, UI_SOUND_MOVE);
        if (hill_screen_has_hill(screen)) {
            matrix_reorder(&screen->matrix,
                           hill_job_report(screen->hill_job)->rankings[screen->method].standings,
                           screen->method);
        }
    }
}

static void show_row_source(struct hill_screen *screen)
{
    const struct matrix *matrix = &screen->matrix;
    const struct warrior *warrior = matrix->hill->warriors[warrior_at(screen, matrix->row)];
    if (!matrix_scrolls(matrix) && screen->source.warrior != warrior) {
        source_view_free(&screen->source);
        screen->source = source_view_make(warrior, hill_view_source_area());
    }
}

static struct scene_change watch(struct hill_screen *screen, int charge)
{
    const struct matrix *matrix = &screen->matrix;
    const struct hill *hill = matrix->hill;
    services_play(screen->scene.services, UI_SOUND_CHOOSE);
    return scene_push(
        theatre_open(screen->scene.services, hill->warriors[warrior_at(screen, matrix->row)],
                     hill->warriors[warrior_at(screen, matrix->column)], &hill->plan, charge));
}

static struct scene_change work_matrix(struct hill_screen *screen, const struct input *input)
{
    struct matrix *matrix = &screen->matrix;
    const struct matrix before = *matrix;
    if (matrix_scrolls(matrix)) {
        matrix_drag_view(matrix, input, hill_view_overview_area());
    } else {
        source_view_follow_mouse(&screen->source, input);
    }
    const bool chosen = matrix_update(matrix, input);
    const int clicked = input->mouse.clicked
                            ? score_view_charge_at(hill_view_strip_area(), &matrix->hill->plan,
                                                   input->mouse.press_x, input->mouse.press_y)
                            : -1;
    show_row_source(screen);
    if (matrix->row != matrix->column && (chosen || clicked >= 0)) {
        return watch(screen, int_max(0, clicked));
    }
    if (chosen) {
        return choose(screen, COMMAND_PROFILE);
    }
    if (!input->mouse.moved && (matrix->row != before.row || matrix->column != before.column)) {
        services_play(screen->scene.services, UI_SOUND_MOVE);
    }
    return scene_stay();
}

/* The house hill is done in a moment, so there is nothing in it worth stopping for. */
static bool cancellable(const struct hill_screen *screen)
{
    return screen->hills.chosen != HILL_LIST_HOUSE &&
           hill_job_progress(screen->hill_job).stage < HILL_JOB_DONE;
}

static void take_report(struct hill_screen *screen, const struct hill_report *report)
{
    for (size_t i = 0; i < report->roster->reject_count; i++) {
        report_diagnostic(report->roster->rejects[i].path, &report->roster->rejects[i].error);
    }
    if (report->hill != NULL) {
        matrix_show(&screen->matrix, report->hill, report->rankings[screen->method].standings,
                    screen->method);
        show_row_source(screen);
    }
}

static struct scene_change take_input(struct hill_screen *screen, const struct input *input)
{
    const enum hill_job_stage stage = hill_job_progress(screen->hill_job).stage;
    if (input_pressed(input, ACTION_START)) {
        return scene_push(open_menu(screen));
    }
    if (has_left_out(screen) &&
        (input_pressed(input, ACTION_SWITCH) || input_clicked(input, hill_view_footer_area()))) {
        return choose(screen, COMMAND_LEFT_OUT);
    }
    if (hill_screen_has_hill(screen)) {
        return work_matrix(screen, input);
    }
    if (input_pressed(input, ACTION_CONFIRM) && stage == HILL_JOB_CANCELLED) {
        compute(screen);
    } else if (input_pressed(input, ACTION_CONFIRM) && stage == HILL_JOB_DONE) {
        return choose(screen, COMMAND_WRITE);
    }
    return scene_stay();
}

static struct scene_change screen_update(struct scene *scene, const struct input *input)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if (screen->bred != NULL) {
        screen->pending = workshop_open_bred(scene->services, screen->bred);
        screen->stale = true;
        warrior_release(screen->bred);
        screen->bred = NULL;
    }
    struct scene *pending = screen->pending;
    const enum command command = screen->command;
    screen->pending = NULL;
    screen->command = COMMAND_NONE;
    if (pending != NULL || command != COMMAND_NONE) {
        return pending != NULL ? scene_push(pending) : run(screen, command);
    }
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        if (!cancellable(screen)) {
            return scene_pop();
        }
        hill_job_cancel(screen->hill_job);
    }
    if (work_tabs(screen, input)) {
        return run(screen, COMMAND_ADD_FOLDER);
    }
    take_options(screen, input);
    if (hill_job_update(screen->hill_job)) {
        take_report(screen, hill_job_report(screen->hill_job));
    }
    scene->still = hill_job_progress(screen->hill_job).stage >= HILL_JOB_DONE;
    screen->ticks += !scene->still;
    return take_input(screen, input);
}

static void screen_hints(const struct scene *scene, struct hints *hints)
{
    const struct hill_screen *screen = (const struct hill_screen *)scene;
    const enum hill_job_stage stage = hill_job_progress(screen->hill_job).stage;
    if (hill_screen_has_hill(screen)) {
        hints_add(hints, ACTION_CONFIRM,
                  screen->matrix.row == screen->matrix.column ? "profile" : "watch  ");
        if (matrix_scrolls(&screen->matrix)) {
            hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "page");
        }
    } else if (stage >= HILL_JOB_DONE) {
        hints_add(hints, ACTION_CONFIRM, stage == HILL_JOB_DONE ? "workshop" : "start again");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "hill");
    hints_add(hints, ACTION_SPECIAL, "rules");
    hints_add(hints, ACTION_EXTRA, "ranking");
    if (has_left_out(screen)) {
        hints_add(hints, ACTION_SWITCH, "left out");
    }
    hints_add(hints, ACTION_START, "menu");
    hints_add(hints, ACTION_BACK, cancellable(screen) ? "cancel" : "back");
}

/* The screens above share the settings, so the chosen hill may be another by now. */
static void screen_resume(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    const int chosen = screen->hills.chosen;
    hill_list_load(&screen->hills, scene->services->store);
    list_tabs(screen);
    if (screen->hills.chosen != chosen ||
        hill_list_chosen(&screen->hills)->rules != screen->rules ||
        (screen->stale && chosen != HILL_LIST_HOUSE)) {
        screen->command = COMMAND_NONE;
        compute(screen);
    }
    screen->stale = false;
}

static bool screen_drop(struct scene *scene, const char *path, struct scene_change *change)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    if (folder) {
        *change = scene_push(add_folder_open(scene->services, path, NULL, &screen->stale));
    }
    return folder;
}

static void screen_destroy(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if (screen->pending != NULL) {
        screen->pending->type->destroy(screen->pending);
    }
    source_view_free(&screen->source);
    hill_job_free(screen->hill_job);
    hill_list_free(&screen->hills);
    warrior_release(screen->bred);
    free(screen->knight);
    free(screen);
}

static const struct scene_type screen_type = {.name = "hill",
                                              .update = screen_update,
                                              .draw = hill_view_draw,
                                              .hints = screen_hints,
                                              .destroy = screen_destroy,
                                              .resume = screen_resume,
                                              .drop = screen_drop};

struct scene *hill_screen_open(struct services *services)
{
    struct hill_screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &screen_type, .services = services};
    screen->knight = knight_art_new();
    screen->matrix.area = hill_view_matrix_area();
    screen->command = COMMAND_NONE;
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
