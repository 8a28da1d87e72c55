#include "games/joust/ui/hill/screen.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/hill/report.h"
#include "games/joust/ui/hill/rejects.h"
#include "games/joust/ui/hill/view.h"
#include "games/joust/ui/library/library.h"
#include "games/joust/ui/library/rules_setting.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

static void compute(struct hill_screen *screen)
{
    struct store *store = screen->scene.host->store;
    if (screen->rules != rules_setting_get(store)) {
        screen->rules = rules_setting_get(store);
        screen->method = screen->rules->ranking;
    }
    struct hill_request request = {screen->rules, .house = screen->tabs.open == TAB_HOUSE ||
                                                           screen->tabs.open == TAB_BOTH};
    char *yours = library_folder(store);
    if (screen->tabs.open == TAB_DROPPED) {
        request.folder = screen->dropped;
    } else if (screen->tabs.open != TAB_HOUSE) {
        request.folder = yours;
    }
    source_view_free(&screen->source);
    hill_job_free(screen->hill_job);
    screen->hill_job = hill_job_start(request);
    free(yours);
    screen->scene.still = false;
}

static void take_folder(struct hill_screen *screen, const char *folder)
{
    free(screen->dropped);
    screen->dropped = file_absolute_path(folder);
    screen->tabs.count = TAB_DROPPED;
    screen->tabs.open = TAB_DROPPED;
    tabs_add(&screen->tabs, path_name(screen->dropped));
}

static void take_options(struct hill_screen *screen, const struct input *input)
{
    struct host *host = screen->scene.host;
    const int step = input_pressed(input, ACTION_NEXT) - input_pressed(input, ACTION_PREVIOUS);
    if (tabs_update(&screen->tabs, input, step, host)) {
        compute(screen);
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        settings_cycle(host->store, &rules_setting, 1);
        host_play(host, HOST_SOUND_MOVE);
        compute(screen);
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        screen->method = (screen->method + 1) % RANKING_METHOD_COUNT;
        host_play(host, HOST_SOUND_MOVE);
        if (hill_screen_has_hill(screen)) {
            matrix_reorder(&screen->matrix,
                           hill_job_report(screen->hill_job)->rankings[screen->method].standings,
                           screen->method);
        }
    }
}

static struct scene_change enter(struct hill_screen *screen, struct scene *scene)
{
    host_play(screen->scene.host, HOST_SOUND_CHOOSE);
    return scene_push(scene);
}

static void list_focused_warrior(struct hill_screen *screen)
{
    const struct matrix *matrix = &screen->matrix;
    const struct warrior *warrior = matrix->hill->warriors[matrix->standings[matrix->row].warrior];
    if (!matrix_scrolls(matrix) && screen->source.warrior != warrior) {
        source_view_free(&screen->source);
        screen->source = source_view_make(warrior, hill_view_source_area());
    }
}

static struct scene_change work_matrix(struct hill_screen *screen, const struct input *input)
{
    struct host *host = screen->scene.host;
    struct matrix *matrix = &screen->matrix;
    const struct matrix before = *matrix;
    if (matrix_scrolls(matrix)) {
        matrix_drag_view(matrix, input, hill_view_overview_area());
    } else {
        source_view_follow_mouse(&screen->source, input);
    }
    const bool chosen = matrix_update(matrix, input);
    const size_t left = matrix->standings[matrix->row].warrior;
    const size_t right = matrix->standings[matrix->column].warrior;
    const struct hill *hill = matrix->hill;
    list_focused_warrior(screen);
    if (chosen) {
        return enter(screen, theatre_open(host, hill->warriors[left], hill->warriors[right],
                                          &hill->plan, 0));
    }
    if (input_pressed(input, ACTION_START)) {
        const char *path = hill_job_report(screen->hill_job)->roster->paths[left];
        screen->edited = true;
        return enter(screen, path != NULL ? workshop_open(host, path)
                                          : workshop_open_copy(host, hill->warriors[left],
                                                               WORKSHOP_NO_GOAL));
    }
    if (!input->mouse.moved && (matrix->row != before.row || matrix->column != before.column)) {
        host_play(host, HOST_SOUND_MOVE);
    }
    return scene_stay();
}

static bool has_rejects(const struct hill_screen *screen)
{
    const struct hill_report *report = hill_job_report(screen->hill_job);
    return report != NULL && report->roster->reject_count > 0;
}

/* The house hill is done in a moment, so there is nothing in it worth stopping for. */
static bool cancellable(const struct hill_screen *screen)
{
    return screen->tabs.open != TAB_HOUSE &&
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
    }
    if (hill_screen_has_hill(screen)) {
        list_focused_warrior(screen);
    }
}

static struct scene_change screen_update(struct scene *scene, const struct input *input)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if (input_pressed(input, ACTION_BACK)) {
        host_play(scene->host, HOST_SOUND_BACK);
        if (!cancellable(screen)) {
            return scene_pop();
        }
        hill_job_cancel(screen->hill_job);
    }
    take_options(screen, input);
    if (hill_job_update(screen->hill_job)) {
        take_report(screen, hill_job_report(screen->hill_job));
    }
    const enum hill_job_stage stage = hill_job_progress(screen->hill_job).stage;
    scene->still = stage >= HILL_JOB_DONE;
    screen->ticks += !scene->still;
    if (has_rejects(screen) &&
        (input_pressed(input, ACTION_SWITCH) || input_clicked(input, hill_view_footer_area()))) {
        return enter(screen, rejects_open(scene->host, hill_job_report(screen->hill_job)->roster,
                                          &screen->edited));
    }
    if (hill_screen_has_hill(screen)) {
        return work_matrix(screen, input);
    }
    if (input_pressed(input, ACTION_CONFIRM) && stage == HILL_JOB_CANCELLED) {
        compute(screen);
    } else if (input_pressed(input, ACTION_CONFIRM) && stage == HILL_JOB_DONE) {
        screen->edited = true;
        return enter(screen, workshop_open(scene->host, NULL));
    }
    return scene_stay();
}

static void screen_hints(const struct scene *scene, struct hints *hints)
{
    const struct hill_screen *screen = (const struct hill_screen *)scene;
    const enum hill_job_stage stage = hill_job_progress(screen->hill_job).stage;
    if (hill_screen_has_hill(screen)) {
        hints_add(hints, ACTION_CONFIRM, "watch");
        hints_add(hints, ACTION_START, "edit");
        if (matrix_scrolls(&screen->matrix)) {
            hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "page");
        }
    } else if (stage >= HILL_JOB_DONE) {
        hints_add(hints, ACTION_CONFIRM, stage == HILL_JOB_DONE ? "workshop" : "start again");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "hill");
    hints_add(hints, ACTION_SPECIAL, "rules");
    hints_add(hints, ACTION_EXTRA, "ranking");
    if (has_rejects(screen)) {
        hints_add(hints, ACTION_SWITCH, "errors");
    }
    hints_add(hints, ACTION_BACK, cancellable(screen) ? "cancel" : "back");
}

static void screen_resume(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if ((screen->edited && screen->tabs.open != TAB_HOUSE) ||
        screen->rules != rules_setting_get(scene->host->store)) {
        compute(screen);
    }
    screen->edited = false;
}

static bool screen_drop(struct scene *scene, const char *path, struct scene_change *change)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    if (file_inspect(path).kind != FILE_FOLDER) {
        return false;
    }
    take_folder(screen, path);
    compute(screen);
    *change = scene_stay();
    return true;
}

static void screen_destroy(struct scene *scene)
{
    struct hill_screen *screen = (struct hill_screen *)scene;
    source_view_free(&screen->source);
    hill_job_free(screen->hill_job);
    free(screen->knight);
    free(screen->dropped);
    free(screen);
}

static const struct scene_type screen_type = {.name = "hill",
                                              .update = screen_update,
                                              .draw = hill_view_draw,
                                              .hints = screen_hints,
                                              .destroy = screen_destroy,
                                              .resume = screen_resume,
                                              .drop = screen_drop};

struct scene *hill_screen_open(struct host *host, const char *folder)
{
    struct hill_screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &screen_type, .host = host};
    screen->knight = knight_art_new();
    screen->matrix.area = hill_view_matrix_area();
    screen->tabs =
        (struct tabs){hill_view_tabs_area(), {"House", "Yours", "Both"}, .count = TAB_DROPPED};
    if (folder != NULL) {
        take_folder(screen, folder);
    }
    compute(screen);
    return &screen->scene;
}
