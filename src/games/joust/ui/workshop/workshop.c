#include "games/joust/ui/workshop/workshop.h"

#include "core/base/memory.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/library/rules_setting.h"
#include "games/joust/ui/scores/challenge.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/commands.h"
#include "games/joust/ui/workshop/view.h"

#include <stdlib.h>

static void report_edit(struct workshop *workshop, enum keys_outcome outcome)
{
    if (outcome != KEYS_DONE) {
        host_play(workshop->scene.host, HOST_SOUND_REFUSE);
        host_notify(workshop->scene.host, "%s",
                    keys_complaint(outcome, "That would pass the limit of 16 MiB a warrior"));
    }
}

static void go_to_problem(struct workshop *workshop)
{
    size_t offset = 0;
    struct editor *editor = &workshop->document->editor;
    if (workshop_view_problem(workshop, &offset) != NULL) {
        /* By row and cell, because the text may have changed since the problem was found. */
        offset = offset < editor->text.size ? offset : editor->text.size;
        const struct rows *rows = &editor->rows;
        editor_place(editor,
                     rows_offset(rows, rows_find(rows, offset).index, rows_cell(rows, offset)),
                     false);
        workshop->on_matches = false;
    }
}

static enum command shortcut_command(struct stroke stroke)
{
    switch (stroke.control ? stroke.key : 0) {
    case 's':
        return stroke.shift ? COMMAND_SAVE_AS : COMMAND_SAVE;
    case 'o':
        return COMMAND_OPEN;
    case 'n':
        return COMMAND_NEW;
    case 'r':
        return COMMAND_RULES;
    case 'm':
        return COMMAND_MENU;
    default:
        return COMMAND_NONE;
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
    workshop->on_matches = !workshop->on_matches && workshop->matches.count > 0;
    host_play(workshop->scene.host, HOST_SOUND_MOVE);
}

/* Adds to the input the actions that strokes stand for. Returns any command among them. */
static enum command take_strokes(struct workshop *workshop, struct input *input)
{
    enum command command = COMMAND_NONE;
    for (size_t i = 0; i < input->stroke_count; i++) {
        const struct stroke stroke = input->strokes[i];
        if (shortcut_command(stroke) != COMMAND_NONE) {
            command = shortcut_command(stroke);
        } else if (stroke.control && stroke.key == 'e') {
            go_to_problem(workshop);
        } else if (stroke.key == STROKE_TAB) {
            switch_focus(workshop);
        } else if (workshop->on_matches && list_action(stroke) != 0) {
            input->pressed |= list_action(stroke);
            input->repeated |= list_action(stroke);
        } else {
            workshop->on_matches = false;
            report_edit(workshop, keys_apply(&workshop->document->editor, stroke,
                                             workshop->scene.host->desktop));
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
        host_play(workshop->scene.host, HOST_SOUND_REFUSE);
    }
}

static void follow_clicks(struct workshop *workshop, const struct input *input)
{
    if (input_clicked(input, workshop->matches.area)) {
        workshop->on_matches = workshop->matches.count > 0;
    } else if (input_clicked(input, rect_union(workshop->pane.area, workshop->palette.area))) {
        workshop->on_matches = false;
    } else if (input_clicked(input, workshop_view_status_area())) {
        go_to_problem(workshop);
    }
    pane_update(&workshop->pane, &workshop->document->editor, input);
}

/* There is most to learn from a loss, so the match opens at the first. */
static struct scene *watch(const struct workshop *workshop)
{
    const struct score *score = scorer_score(workshop->scorer);
    const struct hill *hill = score->hill;
    const size_t opponent = score->opponents->hill->standings[workshop->matches.focus].warrior;
    const struct joust_result result = challenge_result(hill, opponent);
    return theatre_open(workshop->scene.host, scorer_warrior(score), hill->warriors[opponent],
                        &hill->plan, score_view_first_win(&result, &hill->plan, JOUST_RIGHT));
}

static struct scene_change take_input(struct workshop *workshop, struct input input)
{
    workshop->by_pad = device_is_pad(input.device);
    follow_clicks(workshop, &input);
    enum command command = take_strokes(workshop, &input);
    if (input_pressed(&input, ACTION_SWITCH)) {
        switch_focus(workshop);
    }
    if (workshop->on_matches) {
        const struct menu_event event =
            menu_update(&workshop->matches, &input, workshop->scene.host);
        if (event.chosen) {
            return scene_push(watch(workshop));
        }
        workshop->on_matches = !event.back;
    } else {
        edit_by_actions(workshop, &input);
        if (input_pressed(&input, ACTION_BACK)) {
            host_play(workshop->scene.host, HOST_SOUND_BACK);
            command = COMMAND_LEAVE;
        }
    }
    if (input_pressed(&input, ACTION_SPECIAL)) {
        command = COMMAND_SAVE;
    } else if (input_pressed(&input, ACTION_START)) {
        command = COMMAND_MENU;
    }
    return commands_run(workshop, command);
}

static void keep_score(struct workshop *workshop)
{
    const struct document *document = workshop->document;
    const struct buffer *text = &document->editor.text;
    const bool edited =
        workshop->score_due || workshop->scored_revision != document->editor.revision;
    if (edited) {
        scorer_submit(workshop->scorer, document->name, text);
        workshop->scored_revision = document->editor.revision;
        workshop->score_due = false;
    }
    if (workshop->baseline_due || workshop->baseline_hash != document->base_hash) {
        scorer_submit_baseline(workshop->scorer, &document->base);
        workshop->baseline_hash = document->base_hash;
        workshop->baseline_due = false;
    }
    const bool renewed = scorer_update(workshop->scorer);
    const struct score *score = scorer_score(workshop->scorer);
    const struct warrior *scored = scorer_warrior(score);
    if (scored != NULL && (edited || renewed)) {
        workshop->since_scored = difference_find(warrior_text(scored), warrior_text_size(scored),
                                                 text->data, text->size);
        workshop_view_list_matches(workshop, (int)score->hill->count - 1);
    }
    if (renewed && score->broken && document->editor.revision == 0) {
        go_to_problem(workshop); /* A file that opens with an error was opened to be fixed. */
    }
    workshop->scene.still = !scorer_busy(workshop->scorer);
    workshop->busy_ticks = workshop->scene.still ? 0 : workshop->busy_ticks + 1;
}

static struct scene_change workshop_update(struct scene *scene, const struct input *input)
{
    struct workshop *workshop = (struct workshop *)scene;
    struct scene_change change = commands_follow_up(workshop);
    if (change.kind == SCENE_STAY) {
        change = take_input(workshop, *input);
    }
    if (document_update(workshop->document)) {
        host_notify(scene->host, "Reloaded: the file was changed outside");
    }
    keep_score(workshop);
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
        return false;
    }
    struct scene *objection = commands_guard(workshop);
    if (objection == NULL) {
        commands_start_file(workshop, path);
    }
    *change = objection != NULL ? scene_push(objection) : scene_stay();
    return true;
}

static void workshop_hints(const struct scene *scene, struct hints *hints)
{
    const struct workshop *workshop = (const struct workshop *)scene;
    if (workshop->on_matches) {
        hints_add_shortcut(hints, ACTION_CONFIRM, "Enter", "watch");
    } else if (workshop->by_pad) {
        hints_add(hints, ACTION_CONFIRM, "write");
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "pick");
        hints_add(hints, ACTION_EXTRA, "erase");
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "undo, redo");
    } else {
        hints_add_shortcut(hints, ACTION_REWIND, "Ctrl+Z", "undo");
        hints_add_shortcut(hints, ACTION_FORWARD, "Ctrl+Y", "redo");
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
    open_item_free(&workshop->question.offered);
    open_item_free(&workshop->question.chosen);
    free(workshop->question.save_path);
    free(workshop);
}

static const struct scene_type workshop_type = {.name = "workshop",
                                                .update = workshop_update,
                                                .draw = workshop_view_draw,
                                                .hints = workshop_hints,
                                                .destroy = workshop_destroy,
                                                .drop = workshop_drop};

static struct workshop *workshop_new(struct host *host, const struct joust_rules *rules)
{
    struct workshop *workshop = memory_new(1, sizeof *workshop);
    workshop->scene = (struct scene){&workshop_type, host, .typing = true};
    workshop->rules = rules;
    workshop_view_lay_out(workshop);
    return workshop;
}

struct scene *workshop_open_copy(struct host *host, const struct warrior *warrior, int goal)
{
    struct workshop *workshop = workshop_new(host, warrior_rules(warrior));
    commands_start_copy(workshop, warrior);
    workshop->goal = goal;
    return &workshop->scene;
}

struct scene *workshop_open(struct host *host, const char *path)
{
    struct workshop *workshop = workshop_new(host, rules_setting_get(host->store));
    if (path != NULL) {
        commands_start_file(workshop, path);
    }
    if (workshop->document == NULL) {
        commands_start_new(workshop);
        workshop->next = COMMAND_OFFER_ANY_DRAFT;
    }
    return &workshop->scene;
}
