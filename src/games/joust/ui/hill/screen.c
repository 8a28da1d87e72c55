#include "games/joust/ui/hill/screen.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "games/joust/hill/report.h"
#include "games/joust/ui/hill/board.h"
#include "games/joust/ui/hill/rejects.h"
#include "games/joust/ui/parts/library.h"
#include "games/joust/ui/parts/rules_setting.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>
#include <string.h>

static void compute(struct hill_screen *screen)
{
    struct store *store = screen->scene.host->store;
    if (screen->rules != rules_setting_get(store)) {
        screen->rules = rules_setting_get(store);
        screen->method = screen->rules->ranking;
    }
    struct survey_request request = {screen->rules, .house = screen->source == SOURCE_HOUSE ||
                                                             screen->source == SOURCE_BOTH};
    char *yours = library_folder(store);
    if (screen->source == SOURCE_DROPPED) {
        request.folder = screen->dropped;
    } else if (screen->source != SOURCE_HOUSE) {
        request.folder = yours;
    }
    listing_free(&screen->listing);
    survey_start(screen->survey, request);
    free(yours);
    screen->scene.still = false;
}

static void take_folder(struct hill_screen *screen, const char *folder)
{
    size_t size = strlen(folder);
    while (size > 1 && folder[size - 1] == '/') {
        size--;
    }
    free(screen->dropped);
    screen->dropped = memory_copy(folder, size);
    screen->source = SOURCE_DROPPED;
}

static void take_options(struct hill_screen *screen, const struct input *input)
{
    struct host *host = screen->scene.host;
    const int count = hill_screen_source_count(screen);
    const int step = input_pressed(input, ACTION_NEXT) - input_pressed(input, ACTION_PREVIOUS);
    enum source source = (enum source)int_wrap((int)screen->source + step, count);
    for (enum source tab = 0; (int)tab < count; tab++) {
        source = input_clicked(input, board_tab_area(screen, tab)) ? tab : source;
    }
    if (input_pressed(input, ACTION_SPECIAL)) {
        settings_cycle(host->store, &rules_setting, 1);
    }
    if (source != screen->source || input_pressed(input, ACTION_SPECIAL)) {
        screen->source = source;
        host_play(host, HOST_SOUND_MOVE);
        compute(screen);
    }
    if (input_pressed(input, ACTION_EXTRA)) {
        screen->method = (screen->method + 1) % RANKING_METHOD_COUNT;
        host_play(host, HOST_SOUND_MOVE);
        if (hill_screen_has_hill(screen)) {
            matrix_reorder(&screen->matrix,
                           survey_report(screen->survey)->rankings[screen->method].standings,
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
    if (!matrix_scrolls(matrix) && screen->listing.warrior != warrior) {
        listing_free(&screen->listing);
        screen->listing = listing_make(warrior, board_listing_area());
    }
}

static struct scene_change work_matrix(struct hill_screen *screen, const struct input *input)
{
    struct host *host = screen->scene.host;
    struct matrix *matrix = &screen->matrix;
    const struct matrix before = *matrix;
    if (matrix_scrolls(matrix)) {
        matrix_drag_view(matrix, input, board_overview_area());
    } else {
        listing_follow_wheel(&screen->listing, &input->mouse);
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
        const char *path = survey_report(screen->survey)->roster.paths[left];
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
    const struct survey_report *report = survey_report(screen->survey);
    return report != NULL && report->roster.reject_count > 0;
}

/* The house hill is done in a moment, so there is nothing in it worth stopping for. */
static bool cancellable(const struct hill_screen *screen)
{
    return screen->source != SOURCE_HOUSE && survey_progress(screen->survey).stage < SURVEY_DONE;
}

static void take_report(struct hill_screen *screen, const struct survey_report *report)
{
    for (size_t i = 0; i < report->roster.reject_count; i++) {
        report_diagnostic(report->roster.rejects[i].path, &report->roster.rejects[i].error);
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
        survey_cancel(screen->survey);
    }
    take_options(screen, input);
    if (survey_update(screen->survey)) {
        take_report(screen, survey_report(screen->survey));
    }
    const enum survey_stage stage = survey_progress(screen->survey).stage;
    scene->still = stage >= SURVEY_DONE;
    screen->ticks += !scene->still;
    if (has_rejects(screen) &&
        (input_pressed(input, ACTION_SWITCH) || input_clicked(input, board_footer_area()))) {
        return enter(screen, rejects_open(scene->host, &survey_report(screen->survey)->roster,
                                          &screen->edited));
    }
    if (hill_screen_has_hill(screen)) {
        return work_matrix(screen, input);
    }
    if (input_pressed(input, ACTION_CONFIRM) && stage == SURVEY_CANCELLED) {
        compute(screen);
    } else if (input_pressed(input, ACTION_CONFIRM) && stage == SURVEY_DONE) {
        screen->edited = true;
        return enter(screen, workshop_open(scene->host, NULL));
    }
    return scene_stay();
}

static void screen_hints(const struct scene *scene, struct hints *hints)
{
    const struct hill_screen *screen = (const struct hill_screen *)scene;
    const enum survey_stage stage = survey_progress(screen->survey).stage;
    if (hill_screen_has_hill(screen)) {
        hints_add(hints, ACTION_CONFIRM, "watch");
        hints_add(hints, ACTION_START, "edit");
        if (matrix_scrolls(&screen->matrix)) {
            hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "page");
        }
    } else if (stage >= SURVEY_DONE) {
        hints_add(hints, ACTION_CONFIRM, stage == SURVEY_DONE ? "workshop" : "start again");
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
    if ((screen->edited && screen->source != SOURCE_HOUSE) ||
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
    listing_free(&screen->listing);
    survey_free(screen->survey);
    free(screen->knight);
    free(screen->dropped);
    free(screen);
}

static const struct scene_type screen_type = {.name = "hill",
                                              .update = screen_update,
                                              .draw = board_draw,
                                              .hints = screen_hints,
                                              .destroy = screen_destroy,
                                              .resume = screen_resume,
                                              .drop = screen_drop};

struct scene *hill_screen_open(struct host *host, const char *folder)
{
    struct hill_screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &screen_type, .host = host};
    screen->survey = survey_new();
    screen->knight = knight_art_new();
    screen->matrix.area = board_matrix_area();
    if (folder != NULL) {
        take_folder(screen, folder);
    }
    compute(screen);
    return &screen->scene;
}
