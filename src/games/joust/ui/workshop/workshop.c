#include "games/joust/ui/workshop/workshop.h"

#include "core/scene/share.h"
#include "games/joust/ui/club/submit.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/workshop/files.h"
#include "games/joust/ui/workshop/page.h"
#include "games/joust/ui/workshop/scores.h"
#include "games/joust/ui/workshop/study.h"

#include <stdlib.h>

enum dialog { DIALOG_NONE, DIALOG_MENU, DIALOG_HILLS };

struct workshop {
    struct scene scene;
    struct files *files;
    struct scoring scoring;
    struct finder finder;
    struct study study;
    struct page page;

    enum dialog dialog;
    bool hill_changed;    /* A screen above has added a folder, or submitted to one. */
    enum command waiting; /* For the score to catch up. */
};

static struct document *document_of(const struct workshop *workshop)
{
    return files_document(workshop->files);
}

/* Commands */

/* After anything that may have replaced the document, or covered the screen. */
static struct scene_change follow(struct workshop *workshop, struct scene_change change)
{
    struct document *document = document_of(workshop);
    const enum files_news news = files_take_news(workshop->files);
    if (news == FILES_OTHER_WARRIOR) {
        scoring_follow_chosen_hill(&workshop->scoring, document);
    } else if (news == FILES_SAME_WARRIOR) {
        scoring_restart(&workshop->scoring, document);
    }
    if (news != FILES_NO_NEWS) {
        finder_start(&workshop->finder, &document->editor);
        workshop->page.turned_to_matches = false;
        workshop->waiting = COMMAND_NONE;
    }
    if (change.kind == SCENE_PUSH) {
        document_flush(document); /* A covered scene gets no more updates. */
    }
    return change;
}

static void go_to_problem(struct workshop *workshop)
{
    size_t offset = 0;
    if (scoring_problem(&workshop->scoring, document_of(workshop)->editor.cursor, &offset) !=
        NULL) {
        finder_go_near(&workshop->finder, offset);
    }
}

static struct scene_change submit(struct workshop *workshop)
{
    const struct scoring *scoring = &workshop->scoring;
    if (scoring->goal.lesson != NULL || scoring->hills.chosen < HILL_LIST_FIRST_FOLDER) {
        services_refuse(workshop->scene.services, _("Choose a folder as the hill first"));
        return scene_stay();
    }
    const struct hill_entry *hill = hill_list_chosen(&scoring->hills);
    return scene_push(submit_open(workshop->scene.services, hill->folder, hill->rules,
                                  document_of(workshop), &workshop->hill_changed));
}

static struct scene_change study(struct workshop *workshop, enum command command)
{
    if (scorer_score(workshop->scoring.scorer)->broken) {
        services_refuse(workshop->scene.services, _("Fix the error first"));
        return scene_stay();
    }
    switch (command) {
    case COMMAND_SUBMIT:
        return submit(workshop);
    case COMMAND_PROFILE:
        return study_profile(&workshop->study);
    case COMMAND_TUNE:
        return study_breed(&workshop->study, true);
    case COMMAND_BREED: /* What is bred will take this text's place. */
        return files_are_safe(workshop->files) ? study_breed(&workshop->study, false)
                                               : scene_stay();
    case COMMAND_RUN_TO_CURSOR:
        return study_run_to(&workshop->study, document_of(workshop)->editor.cursor);
    default:
        return study_go_to_cycle(&workshop->study);
    }
}

static struct scene_change run(struct workshop *workshop, enum command command)
{
    struct files *files = workshop->files;
    switch (command) {
    case COMMAND_NONE:
    case COMMAND_CLOSE_MENU:
        break;
    case COMMAND_MENU:
        workshop->dialog = DIALOG_MENU;
        break;
    case COMMAND_LEAVE:
        return files_leave(files);
    case COMMAND_WATCH:
        return workshop->scoring.matches.count > 0 ? study_watch(&workshop->study) : scene_stay();
    case COMMAND_SAVE:
        return files_save(files);
    case COMMAND_SAVE_AS:
        return files_save_as(files);
    case COMMAND_OPEN:
        return files_open(files, &workshop->scoring.hills);
    case COMMAND_NEW:
        return files_begin_anew(files);
    case COMMAND_REVERT:
        return files_revert(files);
    case COMMAND_DOWNLOAD:
        return files_download(files);
    case COMMAND_UPLOAD:
        share_choose_files(workshop->scene.services);
        break;
    case COMMAND_CHOOSE_HILL:
        workshop->dialog = DIALOG_HILLS;
        break;
    case COMMAND_SWITCH_RULES:
        scoring_switch_rules(&workshop->scoring, document_of(workshop));
        break;
    case COMMAND_SELECT_ALL:
    case COMMAND_CUT:
    case COMMAND_COPY:
    case COMMAND_PASTE:
        keys_apply(&document_of(workshop)->editor, commands_stroke(command),
                   workshop->scene.services);
        break;
    case COMMAND_FIND:
        return finder_ask(&workshop->finder);
    case COMMAND_FIND_NEXT:
    case COMMAND_FIND_PREVIOUS:
        return finder_find_again(&workshop->finder, command == COMMAND_FIND_NEXT ? 1 : -1);
    case COMMAND_BRACKET:
        finder_go_to_bracket(&workshop->finder);
        break;
    case COMMAND_PROBLEM:
        go_to_problem(workshop);
        break;
    default:
        workshop->waiting = command;
    }
    return scene_stay();
}

/* The screen */

static struct scene_change ask_for_hill(struct workshop *workshop, struct ui *ui)
{
    struct scoring *scoring = &workshop->scoring;
    const int answer = scores_ask_for_hill(ui, scoring);
    workshop->dialog = answer == SCORES_UNANSWERED ? DIALOG_HILLS : DIALOG_NONE;
    if (answer >= 0) {
        hill_list_choose(&scoring->hills, workshop->scene.services->store, answer);
        scoring_follow_chosen_hill(scoring, document_of(workshop));
    }
    return answer == SCORES_ADD_A_FOLDER
               ? scene_push(browser_open(workshop->scene.services, &workshop->hill_changed))
               : scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct workshop *workshop = (struct workshop *)scene;
    const bool asking = files_are_asking(workshop->files);
    enum command command = page_add(
        ui, &workshop->page,
        (struct page_subject){document_of(workshop), &workshop->scoring, &workshop->finder},
        !asking && workshop->dialog == DIALOG_NONE);
    if (asking) {
        return follow(workshop, files_ask(workshop->files, ui));
    }
    if (workshop->dialog == DIALOG_HILLS) {
        return follow(workshop, ask_for_hill(workshop, ui));
    }
    if (workshop->dialog == DIALOG_MENU) {
        command = commands_ask(ui, share_is_offered(scene->services));
        workshop->dialog = command == COMMAND_NONE ? DIALOG_MENU : DIALOG_NONE;
    }
    if (command >= COMMAND_SELECT_ALL && command <= COMMAND_PROBLEM) {
        page_turn_to_code(ui, &workshop->page);
    }
    return files_have_work(workshop->files) ? scene_stay()
                                            : follow(workshop, run(workshop, command));
}

/* Time */

/* Takes what the screens above have left. */
static void resume(struct scene *scene)
{
    struct workshop *workshop = (struct workshop *)scene;
    if (workshop->study.bred != NULL) {
        files_start_bred(workshop->files, workshop->study.bred);
    } else if (workshop->study.tuned != NULL) {
        files_take_tuned(workshop->files, workshop->study.tuned);
    }
    study_free(&workshop->study);
    if (workshop->hill_changed) {
        workshop->hill_changed = false;
        scoring_follow_chosen_hill(&workshop->scoring, document_of(workshop));
    }
    follow(workshop, scene_stay());
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct workshop *workshop = (struct workshop *)scene;
    struct scoring *scoring = &workshop->scoring;
    struct scene_change change = study_update(&workshop->study);
    change = follow(workshop, change.kind == SCENE_STAY ? files_update(workshop->files) : change);

    const struct document *document = document_of(workshop);
    if (scoring_update(scoring, document) && scorer_score(scoring->scorer)->broken &&
        document->editor.revision == 0) {
        go_to_problem(workshop); /* A file that opens with an error was opened to be fixed. */
    }
    finder_update(&workshop->finder);
    const bool moving = page_update(&workshop->page, scoring, input);
    scene->still = !moving && !scorer_busy(scoring->scorer);

    const enum command waiting = workshop->waiting;
    if (waiting != COMMAND_NONE && change.kind == SCENE_STAY && workshop->dialog == DIALOG_NONE &&
        !files_are_asking(workshop->files) && scoring_is_current(scoring, document)) {
        workshop->waiting = COMMAND_NONE;
        change = follow(workshop, study(workshop, waiting));
    }
    return change;
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    struct workshop *workshop = (struct workshop *)scene;
    workshop->dialog = DIALOG_NONE;
    *change = scene_stay();
    if (!add_folder_drop(scene->services, path, &workshop->hill_changed, change) &&
        files_are_safe(workshop->files)) {
        files_start_file(workshop->files, path);
    }
    follow(workshop, *change);
    return true;
}

static void destroy(struct scene *scene)
{
    struct workshop *workshop = (struct workshop *)scene;
    files_free(workshop->files);
    scoring_free(&workshop->scoring);
    study_free(&workshop->study);
    page_free(&workshop->page);
    free(workshop);
}

static const struct scene_type workshop_type = {.name = "workshop",
                                                .frame = frame,
                                                .update = update,
                                                .destroy = destroy,
                                                .resume = resume,
                                                .drop = drop};

static struct workshop *workshop_new(struct services *services)
{
    struct workshop *workshop = scene_new(&workshop_type, services, sizeof *workshop);
    workshop->files = files_new(services);
    workshop->scoring.services = services;
    workshop->finder.services = services;
    workshop->study.scoring = &workshop->scoring;
    return workshop;
}

/* Once it has a document. */
static struct scene *begin(struct workshop *workshop, struct scoring_goal goal)
{
    files_take_news(workshop->files);
    workshop->scoring.goal = goal;
    scoring_restart(&workshop->scoring, document_of(workshop));
    finder_start(&workshop->finder, &document_of(workshop)->editor);
    return &workshop->scene;
}

struct scene *workshop_open_lesson(struct services *services, const struct warrior *warrior,
                                   struct scoring_goal goal)
{
    struct workshop *workshop = workshop_new(services);
    files_start_copy(workshop->files, warrior);
    return begin(workshop, goal);
}

struct scene *workshop_open_copy(struct services *services, const struct warrior *warrior)
{
    return workshop_open_lesson(services, warrior, (struct scoring_goal){0});
}

struct scene *workshop_open_bred(struct services *services, const struct warrior *warrior)
{
    struct workshop *workshop = workshop_new(services);
    files_start_bred(workshop->files, warrior);
    return begin(workshop, (struct scoring_goal){0});
}

struct scene *workshop_open(struct services *services, const char *path)
{
    struct workshop *workshop = workshop_new(services);
    if (path != NULL) {
        files_start_file(workshop->files, path);
    }
    if (document_of(workshop) == NULL) {
        files_start_new(workshop->files);
        files_offer_draft(workshop->files, NULL);
    }
    return begin(workshop, (struct scoring_goal){0});
}
