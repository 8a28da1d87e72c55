#include "games/joust/ui/workshop/workshop.h"

#include "core/base/memory.h"
#include "core/scene/popup.h"
#include "core/scene/share.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/workshop/commands.h"
#include "games/joust/ui/workshop/files.h"
#include "games/joust/ui/workshop/scoring.h"
#include "games/joust/ui/workshop/tools.h"
#include "games/joust/ui/workshop/view.h"

#include <stdlib.h>

static void report_edit(struct workshop *workshop, enum keys_outcome outcome)
{
    if (outcome != KEYS_DONE) {
        services_play(workshop->scene.services, UI_SOUND_REFUSE);
        services_notify(workshop->scene.services, "%s",
                        keys_complaint(outcome, "That would pass the limit of 16 MiB a warrior"));
    }
}

/* The keyboard is always typing here, so the list of matches is given its keys as actions. */
static uint32_t list_action(struct stroke stroke)
{
    switch (stroke.key) {
    case STROKE_UP:
        return action_bit(ACTION_UP);
    case STROKE_DOWN:
        return action_bit(ACTION_DOWN);
    case STROKE_LEFT:
        return action_bit(ACTION_LEFT);
    case STROKE_RIGHT:
        return action_bit(ACTION_RIGHT);
    case STROKE_PAGE_UP:
        return action_bit(ACTION_PREVIOUS);
    case STROKE_PAGE_DOWN:
        return action_bit(ACTION_NEXT);
    case STROKE_ENTER:
    case ' ':
        return action_bit(ACTION_CONFIRM);
    default:
        return 0;
    }
}

static void switch_focus(struct workshop *workshop)
{
    workshop->on_matches = !workshop->on_matches && workshop->matches.menu.count > 0;
    services_play(workshop->scene.services, UI_SOUND_MOVE);
}

/* Adds to the input the actions that strokes stand for. Returns any command among them, or NULL. */
static workshop_command *take_strokes(struct workshop *workshop, struct input *input)
{
    workshop_command *command = NULL;
    for (size_t i = 0; i < input->stroke_count; i++) {
        const struct stroke stroke = input->strokes[i];
        if (commands_find(stroke) != NULL) {
            command = commands_find(stroke);
        } else if (stroke.key == STROKE_TAB) {
            switch_focus(workshop);
        } else if (workshop->on_matches && list_action(stroke) != 0) {
            input->pressed |= list_action(stroke);
            input->repeated |= list_action(stroke);
        } else {
            workshop->on_matches = false;
            report_edit(workshop, keys_apply(&workshop->document->editor, stroke,
                                             workshop->scene.services->desktop));
        }
    }
    return command;
}

static void edit_by_actions(struct workshop *workshop, const struct input *input)
{
    static const enum editor_move moves[] = {[ACTION_UP] = EDITOR_UP,
                                             [ACTION_DOWN] = EDITOR_DOWN,
                                             [ACTION_LEFT] = EDITOR_LEFT,
                                             [ACTION_RIGHT] = EDITOR_RIGHT};
    struct editor *editor = &workshop->document->editor;
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        if (input_repeated(input, action)) {
            editor_move(editor, moves[action], false);
        }
    }
    const uint32_t character = palette_update(&workshop->palette, input);
    if (character != 0 && !editor_type(editor, character)) {
        report_edit(workshop, KEYS_TOO_LONG);
    }
    if (input_repeated(input, ACTION_EXTRA)) {
        editor_erase(editor, EDITOR_LEFT);
    }
    if ((input_pressed(input, ACTION_REWIND) && !editor_undo(editor)) ||
        (input_pressed(input, ACTION_FORWARD) && !editor_redo(editor))) {
        services_play(workshop->scene.services, UI_SOUND_REFUSE);
    }
}

static void follow_clicks(struct workshop *workshop, const struct input *input)
{
    if (input_clicked(input, workshop->matches.menu.area)) {
        workshop->on_matches = workshop->matches.menu.count > 0;
    } else if (input_clicked(input, rect_union(workshop->pane.area, workshop->palette.area))) {
        workshop->on_matches = false;
    } else if (input_clicked(input, workshop_view_status_area())) {
        tools_go_to_problem(workshop);
    }
    pane_update(&workshop->pane, &workshop->document->editor, input);
}

static struct scene_change take_input(struct workshop *workshop, struct input input)
{
    const struct mouse *mouse = &input.mouse;
    workshop->by_pad = device_is_pad(input.device);
    follow_clicks(workshop, &input);
    workshop_command *command = take_strokes(workshop, &input);
    if (input_pressed(&input, ACTION_SWITCH)) {
        switch_focus(workshop);
    }
    if (mouse->wheel != 0) {
        const bool over_list = rect_contains(workshop->matches.menu.area, mouse->x, mouse->y);
        workshop->on_matches = over_list && workshop->matches.menu.count > 0;
    }
    if (workshop->on_matches) {
        const struct menu_event event =
            match_list_update(&workshop->matches, &input, workshop->scene.services);
        command = event.chosen ? tools_watch : command;
        workshop->on_matches = !event.back;
    } else {
        edit_by_actions(workshop, &input);
        if (input_pressed(&input, ACTION_BACK)) {
            services_play(workshop->scene.services, UI_SOUND_BACK);
            command = files_leave;
        }
    }
    if (input_pressed(&input, ACTION_SPECIAL)) {
        command = files_save;
    } else if (input_pressed(&input, ACTION_START)) {
        command = commands_open_menu;
    } else if (input_clicked(&input, workshop_view_hill_area())) {
        command = scoring_choose_hill;
    }
    return command != NULL ? command(workshop) : scene_stay();
}

/* After any edit or move. */
static void follow_text(struct workshop *workshop)
{
    const struct editor *editor = &workshop->document->editor;
    const bool edited = workshop->score_due || editor->revision != workshop->scored_revision;
    if (scoring_update(workshop) && scorer_score(workshop->scorer)->broken &&
        editor->revision == 0) {
        tools_go_to_problem(workshop); /* A file that opens with an error was opened to be fixed. */
    }
    if (edited || editor->cursor != workshop->pair_cursor) {
        workshop->pair = search_brackets(editor);
        workshop->pair_cursor = editor->cursor;
    }
    workshop->query_shown = workshop->query_shown && !edited;
}

static struct scene_change workshop_update(struct scene *scene, const struct input *input)
{
    struct workshop *workshop = (struct workshop *)scene;
    struct scene_change change = commands_follow_up(workshop);
    if (change.kind == SCENE_STAY) {
        change = take_input(workshop, *input);
    }
    if (document_update(workshop->document)) {
        services_notify(scene->services, "Reloaded: the file was changed outside");
    }
    follow_text(workshop);
    if (change.kind == SCENE_PUSH) {
        document_flush(workshop->document); /* A covered scene gets no more updates. */
    }
    return change;
}

static bool workshop_drop(struct scene *scene, const char *path, struct scene_change *change)
{
    struct workshop *workshop = (struct workshop *)scene;
    if (file_inspect(path).kind == FILE_FOLDER) {
        document_flush(workshop->document);
        *change = scene_push(
            add_folder_open(scene->services, path, NULL, &workshop->question.folder_added));
        return true;
    }
    struct scene *objection = files_guard(workshop);
    if (objection == NULL) {
        files_start_file(workshop, path);
    }
    *change = objection != NULL ? scene_push(objection) : scene_stay();
    return true;
}

static void workshop_hints(const struct scene *scene, struct hints *hints)
{
    const struct workshop *workshop = (const struct workshop *)scene;
    if (workshop->on_matches) {
        hints_add_shortcut(hints, ACTION_CONFIRM, "Enter", "watch");
        hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "charge");
    } else if (workshop->by_pad) {
        hints_add(hints, ACTION_CONFIRM, "write");
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "pick");
        hints_add(hints, ACTION_EXTRA, "erase");
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "undo, redo");
    } else {
        hints_add_shortcut(hints, ACTION_REWIND, "Ctrl+Z", "undo");
        hints_add_note(hints, "Ctrl+P", "profile");
        if (!share_is_offered(workshop->scene.services)) { /* A browser keeps this key. */
            hints_add_note(hints, "Ctrl+T", "tune");
        }
    }
    hints_add_shortcut(hints, ACTION_SWITCH, "Tab", workshop->on_matches ? "code" : "matches");
    hints_add_shortcut(hints, ACTION_SPECIAL, "Ctrl+S", "save");
    hints_add_shortcut(hints, ACTION_START, "Ctrl+M", "menu");
    hints_add(hints, ACTION_BACK, "back");
}

static void workshop_destroy(struct scene *scene)
{
    struct workshop *workshop = (struct workshop *)scene;
    document_close(workshop->document);
    scorer_free(workshop->scorer);
    match_list_free(&workshop->matches);
    hill_list_free(&workshop->hills);
    open_item_free(&workshop->question.offered);
    open_item_free(&workshop->question.chosen);
    warrior_release(workshop->question.bred);
    warrior_release(workshop->question.tuned);
    free(workshop->question.save_path);
    free(workshop);
}

static const struct scene_type workshop_type = {.name = "workshop",
                                                .update = workshop_update,
                                                .draw = workshop_view_draw,
                                                .hints = workshop_hints,
                                                .destroy = workshop_destroy,
                                                .drop = workshop_drop};

static struct workshop *workshop_new(struct services *services)
{
    struct workshop *workshop = memory_new(1, sizeof *workshop);
    workshop->scene = (struct scene){&workshop_type, services, .typing = true};
    workshop->question.menu_item = POPUP_UNANSWERED;
    workshop->question.hill = POPUP_UNANSWERED;
    workshop->pair = (struct search_pair){SEARCH_NOWHERE, SEARCH_NOWHERE};
    workshop_view_lay_out(workshop);
    return workshop;
}

struct scene *workshop_open_lesson(struct services *services, const struct warrior *warrior,
                                   struct workshop_goal goal)
{
    struct workshop *workshop = workshop_new(services);
    workshop->rules = warrior_rules(warrior);
    files_start_copy(workshop, warrior, goal);
    return &workshop->scene;
}

struct scene *workshop_open_copy(struct services *services, const struct warrior *warrior)
{
    return workshop_open_lesson(services, warrior, (struct workshop_goal){0});
}

struct scene *workshop_open_bred(struct services *services, const struct warrior *warrior)
{
    struct workshop *workshop = workshop_new(services);
    files_start_bred(workshop, warrior);
    return &workshop->scene;
}

struct scene *workshop_open(struct services *services, const char *path)
{
    struct workshop *workshop = workshop_new(services);
    if (path != NULL) {
        files_start_file(workshop, path);
    }
    if (workshop->document == NULL) {
        files_start_new(workshop);
        workshop->next = files_offer_any_draft;
    }
    return &workshop->scene;
}
