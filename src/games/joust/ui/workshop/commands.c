#include "games/joust/ui/workshop/commands.h"

#include "core/base/memory.h"
#include "core/gfx/text.h"
#include "core/os/clock.h"
#include "core/scene/dialog.h"
#include "games/joust/ui/editor/prompt.h"
#include "games/joust/ui/library/library.h"
#include "games/joust/ui/library/rules_setting.h"
#include "games/joust/ui/workshop/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char new_warrior[] = "Change anything and watch the score move\n"
                                  "Words are only comments\n"
                                  "\n"
                                  "(>)*9       ride out\n"
                                  "(>[-])*-1   clear every cell on the way to the flag\n";

static struct editor_shape shape(const struct workshop *workshop)
{
    return pane_shape(&workshop->pane, WARRIOR_MAX_SIZE);
}

static void restart_scoring(struct workshop *workshop)
{
    scorer_free(workshop->scorer);
    workshop->scorer = scorer_new((struct hill_request){workshop->rules, .house = true});
    workshop->baseline_due = true;
    workshop->score_due = true;
    workshop->goal = WORKSHOP_NO_GOAL;
    workshop_view_list_matches(workshop, 0);
    workshop->on_matches = false;
}

/* A NULL document could not be opened, and `trouble` says why. */
static void start(struct workshop *workshop, struct document *document, enum command next)
{
    if (document == NULL) {
        return;
    }
    if (workshop->document != NULL) {
        document_close(workshop->document);
    }
    workshop->document = document;
    workshop->next = next;
    restart_scoring(workshop);
}

void commands_start_new(struct workshop *workshop)
{
    struct store *store = workshop->scene.host->store;
    start(workshop, document_new(store, shape(workshop), "my-warrior", new_warrior), COMMAND_NONE);
    /* After the first count, so that typing a digit changes the score. */
    editor_place(&workshop->document->editor, strcspn(new_warrior, "9") + 1, false);
}

void commands_start_copy(struct workshop *workshop, const struct warrior *warrior)
{
    char *name = memory_printf("my-%s", warrior_name(warrior));
    start(workshop,
          document_new(workshop->scene.host->store, shape(workshop), name, warrior_text(warrior)),
          COMMAND_OFFER_DRAFT);
    size_t code = 0;
    while (code < workshop->document->editor.text.size &&
           warrior_role(warrior, code) == WARRIOR_COMMENT) {
        code++;
    }
    editor_place(&workshop->document->editor, code, false);
    free(name);
}

void commands_start_file(struct workshop *workshop, const char *path)
{
    start(workshop,
          document_open(workshop->scene.host->store, shape(workshop), path, &workshop->trouble),
          COMMAND_OFFER_DRAFT);
}

static void start_item(struct workshop *workshop, struct open_item *item)
{
    if (item->kind == OPEN_DRAFT) {
        start(workshop,
              document_resume(workshop->scene.host->store, shape(workshop), &item->entry,
                              &workshop->trouble),
              COMMAND_NONE);
    } else if (item->kind == OPEN_FILE) {
        commands_start_file(workshop, item->entry.path);
    } else if (item->kind == OPEN_BUNDLED) {
        commands_start_copy(workshop, item->warrior);
    }
    open_item_free(item);
}

static struct scene *ask(struct workshop *workshop, const char *title, const char *text,
                         const char *const *labels, const enum command *commands, int count)
{
    workshop->question.commands = commands;
    return dialog_ask(workshop->scene.host, title, text, labels, count, &workshop->question.answer);
}

struct scene *commands_guard(struct workshop *workshop)
{
    static const char *const labels[] = {"Stay", "Copy it to the clipboard and leave"};
    static const enum command commands[] = {COMMAND_NONE, COMMAND_COPY_AND_LEAVE};
    if (document_flush(workshop->document)) {
        return NULL;
    }
    return ask(workshop, "Your text is not kept anywhere",
               "Neither the data folder nor the temporary folder can be written.", labels, commands,
               COUNT_OF(commands));
}

static struct scene *ask_menu(struct workshop *workshop)
{
    static const enum command commands[] = {COMMAND_SAVE, COMMAND_SAVE_AS, COMMAND_OPEN,
                                            COMMAND_NEW,  COMMAND_RULES,   COMMAND_REVERT};
    const bool classic = workshop->rules->set == JOUST_CLASSIC;
    const char *const labels[] = {"Save",
                                  "Save as" TEXT_ELLIPSIS,
                                  "Open" TEXT_ELLIPSIS,
                                  "New warrior",
                                  classic ? "Switch to modern rules" : "Switch to classic rules",
                                  "Take back all unsaved edits"};
    return ask(workshop, "Workshop", "", labels, commands, COUNT_OF(commands));
}

static struct scene *ask_conflict(struct workshop *workshop)
{
    static const char *const labels[] = {"Save mine under another name",
                                         "Load the file, and keep mine as a draft",
                                         "Overwrite the file with mine"};
    static const enum command commands[] = {COMMAND_SAVE_AS, COMMAND_RELOAD, COMMAND_OVERWRITE};
    return ask(workshop, "The file has changed",
               "Something else wrote to it while you had unsaved edits.", labels, commands,
               COUNT_OF(commands));
}

/* Offers the newest draft, of that name unless it is NULL. */
static struct scene_change offer_draft(struct workshop *workshop, const char *name)
{
    static const char *const labels[] = {"Carry on with it", "Leave it for later"};
    static const enum command commands[] = {COMMAND_RESUME_DRAFT, COMMAND_NONE};
    struct open_item *offered = &workshop->question.offered;
    struct draft_list drafts = draft_list(workshop->scene.host->store);
    open_item_free(offered);
    for (size_t i = 0; i < drafts.count && offered->kind == OPEN_NOTHING; i++) {
        if (name == NULL || strcmp(drafts.entries[i].name, name) == 0) {
            *offered = (struct open_item){OPEN_DRAFT, .entry = drafts.entries[i]};
            drafts.entries[i] = (struct draft_entry){0};
        }
    }
    draft_list_free(&drafts);
    if (offered->kind == OPEN_NOTHING) {
        return scene_stay();
    }
    char date[sizeof "2026-12-25 18:30"];
    clock_format_date(offered->entry.modified / CLOCK_SECOND, date, sizeof date);
    char *text = memory_printf("From %s: %s", date, offered->entry.name);
    struct scene *dialog =
        ask(workshop, "You have an unsaved draft", text, labels, commands, COUNT_OF(commands));
    free(text);
    return scene_push(dialog);
}

static void resume_offered(struct workshop *workshop)
{
    const int goal = workshop->goal;
    start_item(workshop, &workshop->question.offered);
    workshop->goal = goal;
}

static struct scene *ask_protected(struct workshop *workshop)
{
    static const char *const labels[] = {"Save under another name", "Replace it all the same"};
    static const enum command commands[] = {COMMAND_SAVE_AS, COMMAND_OVERWRITE_PROTECTED};
    return ask(workshop, "The file is write-protected", workshop->document->path, labels, commands,
               COUNT_OF(commands));
}

static struct scene_change write_file(struct workshop *workshop, const char *path, bool force)
{
    struct host *host = workshop->scene.host;
    struct error error;
    if (!force && file_inspect(path).read_only) {
        return scene_push(ask_protected(workshop));
    }
    if (!document_save(workshop->document, path, force, &error)) {
        return scene_push(dialog_error(host, "Cannot save", error.message));
    }
    workshop->score_due = true; /* Its name may have changed. */
    host_play(host, HOST_SOUND_CHOOSE);
    host_notify(host, "Saved %s", workshop->document->name);
    return scene_stay();
}

static bool accept_name(void *context, const char *name, struct error *objection)
{
    struct workshop *workshop = context;
    workshop->question.save_path = library_new_path(workshop->scene.host->store, name, objection);
    return workshop->question.save_path != NULL;
}

/* It offers a free name, so a pad need only agree. */
static struct scene_change save_as(struct workshop *workshop)
{
    char *name = library_free_name(workshop->scene.host->store, workshop->document->name);
    struct scene *prompt = prompt_open(
        workshop->scene.host,
        (struct prompt){"Save as", "It joins your hill, in the folder warriors.", "save", name,
                        LIBRARY_MAX_NAME, .accept = accept_name, .context = workshop});
    free(name);
    return scene_push(prompt);
}

static struct scene_change save(struct workshop *workshop)
{
    struct document *document = workshop->document;
    document_update(document);
    if (document->path == NULL) {
        return save_as(workshop);
    }
    return document->conflict ? scene_push(ask_conflict(workshop))
                              : write_file(workshop, document->path, false);
}

static void switch_rules(struct workshop *workshop)
{
    struct store *store = workshop->scene.host->store;
    settings_set(store, &rules_setting, ((int)workshop->rules->set + 1) % JOUST_RULE_SET_COUNT);
    workshop->rules = rules_setting_get(store);
    restart_scoring(workshop);
}

/* The commands that close the text, which must first be safe in a draft. */
static struct scene_change close_text(struct workshop *workshop, enum command command)
{
    struct host *host = workshop->scene.host;
    struct scene *objection = commands_guard(workshop);
    if (objection != NULL) {
        return scene_push(objection);
    }
    if (command == COMMAND_OPEN) {
        return scene_push(open_dialog_new(host, workshop->rules,
                                          autosave_path(workshop->document->autosave),
                                          &workshop->question.chosen));
    }
    if (document_unsaved(workshop->document)) {
        host_notify(host, "Your unsaved text is kept as a draft");
    }
    if (command == COMMAND_NEW) {
        commands_start_new(workshop);
    } else if (command == COMMAND_RELOAD) {
        commands_start_file(workshop, workshop->document->path);
        workshop->next = COMMAND_NONE; /* The draft that it would offer was just declined. */
    }
    return command == COMMAND_LEAVE ? scene_pop() : scene_stay();
}

struct scene_change commands_run(struct workshop *workshop, enum command command)
{
    struct document *document = workshop->document;
    switch (command) {
    case COMMAND_NONE:
        break;
    case COMMAND_MENU:
        return scene_push(ask_menu(workshop));
    case COMMAND_SAVE:
        return save(workshop);
    case COMMAND_SAVE_AS:
        return save_as(workshop);
    case COMMAND_OVERWRITE:
    case COMMAND_OVERWRITE_PROTECTED:
        return write_file(workshop, document->path, command == COMMAND_OVERWRITE_PROTECTED);
    case COMMAND_RELOAD:
    case COMMAND_OPEN:
    case COMMAND_NEW:
    case COMMAND_LEAVE:
        return close_text(workshop, command);
    case COMMAND_REVERT:
        document_revert(document);
        host_notify(workshop->scene.host, "Undo brings your edits back");
        break;
    case COMMAND_RULES:
        switch_rules(workshop);
        break;
    case COMMAND_OFFER_DRAFT:
        return offer_draft(workshop, document->name);
    case COMMAND_OFFER_ANY_DRAFT:
        return offer_draft(workshop, NULL);
    case COMMAND_RESUME_DRAFT:
        resume_offered(workshop);
        break;
    case COMMAND_COPY_AND_LEAVE:
        workshop->scene.host->desktop->copy(document->editor.text.data);
        return scene_pop();
    }
    return scene_stay();
}

struct scene_change commands_follow_up(struct workshop *workshop)
{
    struct question *question = &workshop->question;
    start_item(workshop, &question->chosen);
    if (workshop->trouble.message[0] != '\0') {
        struct scene *dialog =
            dialog_error(workshop->scene.host, "Cannot open it", workshop->trouble.message);
        workshop->trouble.message[0] = '\0';
        return scene_push(dialog);
    }
    if (question->save_path != NULL) {
        const struct scene_change change = write_file(workshop, question->save_path, false);
        free(question->save_path);
        question->save_path = NULL;
        return change;
    }
    enum command command = workshop->next;
    if (question->commands != NULL && question->answer != DIALOG_UNANSWERED) {
        command = question->commands[question->answer];
    }
    question->commands = NULL;
    workshop->next = COMMAND_NONE;
    return commands_run(workshop, command);
}
