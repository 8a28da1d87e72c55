#include "games/joust/ui/workshop/files.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/scene/text_entry.h"
#include "games/joust/library/library.h"
#include "games/joust/ui/workshop/scoring.h"

#include <stdlib.h>
#include <string.h>

static const char new_warrior[] = "Change anything and watch the score move\n"
                                  "Words are only comments\n"
                                  "\n"
                                  "(>)*9       ride out\n"
                                  "(>[-])*-1   clear every cell on the way to the flag\n";

static const struct workshop_goal no_goal = {0};

static workshop_command offer_own_draft;

static struct editor_shape shape(const struct workshop *workshop)
{
    return pane_shape(&workshop->pane, WARRIOR_MAX_SIZE);
}

/* A NULL document could not be opened, and `trouble` says why. */
static void start(struct workshop *workshop, struct document *document, struct workshop_goal goal,
                  workshop_command *next)
{
    if (document == NULL) {
        return;
    }
    if (workshop->document != NULL) {
        document_close(workshop->document);
    }
    workshop->document = document;
    workshop->goal = goal;
    workshop->next = next;
    scoring_restart(workshop);
}

void files_start_new(struct workshop *workshop)
{
    struct store *store = workshop->scene.services->store;
    start(workshop, document_new(store, shape(workshop), "my-warrior", new_warrior), no_goal, NULL);
    /* After the first count, so that typing a digit changes the score. */
    editor_place(&workshop->document->editor, strcspn(new_warrior, "9") + 1, false);
}

void files_start_copy(struct workshop *workshop, const struct warrior *warrior,
                      struct workshop_goal goal)
{
    char *name = memory_printf("my-%s", warrior_name(warrior));
    start(
        workshop,
        document_new(workshop->scene.services->store, shape(workshop), name, warrior_text(warrior)),
        goal, offer_own_draft);
    size_t code = 0;
    while (code < workshop->document->editor.text.size &&
           warrior_role(warrior, code) == WARRIOR_COMMENT) {
        code++;
    }
    editor_place(&workshop->document->editor, code, false);
    free(name);
}

static void replace_text(struct workshop *workshop, const struct warrior *warrior)
{
    struct buffer text = {0};
    buffer_append(&text, warrior_text(warrior), warrior_text_size(warrior));
    editor_replace_all(&workshop->document->editor, &text);
    buffer_free(&text);
}

void files_start_bred(struct workshop *workshop, const struct warrior *warrior)
{
    start(workshop,
          document_new(workshop->scene.services->store, shape(workshop), warrior_name(warrior), ""),
          workshop->goal, NULL);
    replace_text(workshop, warrior);
    editor_place(&workshop->document->editor, 0, false);
}

void files_start_file(struct workshop *workshop, const char *path)
{
    start(workshop,
          document_open(workshop->scene.services->store, shape(workshop), path, &workshop->trouble),
          no_goal, offer_own_draft);
}

static void start_item(struct workshop *workshop, struct open_item *item, struct workshop_goal goal)
{
    if (item->kind == OPEN_DRAFT) {
        start(workshop,
              document_resume(workshop->scene.services->store, shape(workshop), &item->entry,
                              &workshop->trouble),
              goal, NULL);
    } else if (item->kind == OPEN_FILE || item->kind == OPEN_HILL_FILE) {
        files_start_file(workshop, item->entry.path);
    } else if (item->kind == OPEN_BUNDLED) {
        files_start_copy(workshop, item->warrior, goal);
    }
    open_item_free(item);
}

static struct scene *ask(struct workshop *workshop, const char *title, const char *text,
                         const char *const *labels, workshop_command *const *commands, int count)
{
    workshop->question.commands = commands;
    return dialog_ask(workshop->scene.services, title, text, labels, count,
                      &workshop->question.answer);
}

static struct scene_change copy_and_leave(struct workshop *workshop)
{
    workshop->scene.services->desktop->copy(workshop->document->editor.text.data);
    return scene_pop();
}

struct scene *files_guard(struct workshop *workshop)
{
    static const char *const labels[] = {"Stay", "Copy it to the clipboard and leave"};
    static workshop_command *const commands[] = {NULL, copy_and_leave};
    if (document_flush(workshop->document)) {
        return NULL;
    }
    return ask(workshop, "Your text is not kept anywhere",
               "Neither the data folder nor the temporary folder can be written.", labels, commands,
               COUNT_OF(commands));
}

/* Runs a command that closes the text, once that is safe in a draft. */
static struct scene_change close_text(struct workshop *workshop, workshop_command *command)
{
    struct scene *objection = files_guard(workshop);
    if (objection != NULL) {
        return scene_push(objection);
    }
    if (document_unsaved(workshop->document)) {
        services_notify(workshop->scene.services, "Your unsaved text is kept as a draft");
    }
    return command(workshop);
}

static struct scene_change start_new(struct workshop *workshop)
{
    files_start_new(workshop);
    return scene_stay();
}

struct scene_change files_new(struct workshop *workshop)
{
    return close_text(workshop, start_new);
}

static struct scene_change pop(struct workshop *workshop)
{
    (void)workshop;
    return scene_pop();
}

struct scene_change files_leave(struct workshop *workshop)
{
    return close_text(workshop, pop);
}

static struct scene_change start_again(struct workshop *workshop)
{
    files_start_file(workshop, workshop->document->path);
    workshop->next = NULL; /* The draft that it would offer was just declined. */
    return scene_stay();
}

static struct scene_change reload(struct workshop *workshop)
{
    return close_text(workshop, start_again);
}

struct scene_change files_open(struct workshop *workshop)
{
    const struct hill_list *hills = &workshop->hills;
    struct scene *objection = files_guard(workshop);
    if (objection != NULL) {
        return scene_push(objection);
    }
    return scene_push(open_dialog_new(
        workshop->scene.services, hill_list_chosen(hills)->rules,
        hills->chosen >= HILL_LIST_FIRST_FOLDER ? hill_list_chosen(hills)->folder : NULL,
        autosave_path(workshop->document->autosave), &workshop->question.chosen));
}

struct scene_change files_revert(struct workshop *workshop)
{
    document_revert(workshop->document);
    services_notify(workshop->scene.services, "Undo brings your edits back");
    return scene_stay();
}

static struct scene_change resume_offered(struct workshop *workshop)
{
    start_item(workshop, &workshop->question.offered, workshop->goal);
    return scene_stay();
}

/* Offers the newest draft, of that name unless it is NULL. */
static struct scene_change offer_draft(struct workshop *workshop, const char *name)
{
    static const char *const labels[] = {"Carry on with it", "Leave it for later"};
    static workshop_command *const commands[] = {resume_offered, NULL};
    struct open_item *offered = &workshop->question.offered;
    struct draft_list drafts = draft_list(workshop->scene.services->store);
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

static struct scene_change offer_own_draft(struct workshop *workshop)
{
    return offer_draft(workshop, workshop->document->name);
}

struct scene_change files_offer_any_draft(struct workshop *workshop)
{
    return offer_draft(workshop, NULL);
}

static struct scene_change write_file(struct workshop *workshop, const char *path, bool force)
{
    struct services *services = workshop->scene.services;
    struct error error;
    const enum document_saving saving = document_save(workshop->document, path, force, &error);
    if (saving == DOCUMENT_NOT_WRITTEN) {
        return scene_push(dialog_error(services, "Cannot save", error.message));
    }
    if (saving == DOCUMENT_FORESTALLED) {
        const bool own = document_has_path(workshop->document, path);
        services_notify(services, "Not saved: something else has just %s",
                        own ? "changed the file" : "taken that name");
        workshop->next = own ? files_save : files_save_as;
        return scene_stay();
    }
    workshop->score_due = true; /* Its name may have changed. */
    services_play(services, UI_SOUND_CHOOSE);
    services_notify(services, "Saved %s", workshop->document->name);
    return scene_stay();
}

static bool accept_name(void *context, const char *name, struct error *objection)
{
    struct workshop *workshop = context;
    workshop->question.save_path =
        library_new_path(workshop->scene.services->store, name, objection);
    return workshop->question.save_path != NULL;
}

/* It offers a free name, so a pad need only agree. */
struct scene_change files_save_as(struct workshop *workshop)
{
    char *name = library_free_name(workshop->scene.services->store, workshop->document->name);
    struct scene *prompt = text_entry_new(
        workshop->scene.services,
        (struct text_entry){_("Save as"), _("It joins your hill, in the folder warriors."),
                            _("Save"), name, .selected = true, .most_bytes = LIBRARY_MAX_NAME,
                            .verbatim = true, .accept = accept_name, .context = workshop});
    free(name);
    return scene_push(prompt);
}

static struct scene_change overwrite_protected(struct workshop *workshop)
{
    return write_file(workshop, workshop->document->path, true);
}

static struct scene_change overwrite(struct workshop *workshop)
{
    static const char *const labels[] = {"Save under another name", "Replace it all the same"};
    static workshop_command *const commands[] = {files_save_as, overwrite_protected};
    const char *path = workshop->document->path;
    if (!file_inspect(path).read_only) {
        return write_file(workshop, path, false);
    }
    return scene_push(
        ask(workshop, "The file is write-protected", path, labels, commands, COUNT_OF(commands)));
}

struct scene_change files_save(struct workshop *workshop)
{
    static const char *const labels[] = {"Save mine under another name",
                                         "Load the file, and keep mine as a draft",
                                         "Overwrite the file with mine"};
    static workshop_command *const commands[] = {files_save_as, reload, overwrite};
    struct document *document = workshop->document;
    document_update(document);
    if (document->path == NULL) {
        return files_save_as(workshop);
    }
    if (!document->conflict) {
        return overwrite(workshop);
    }
    return scene_push(ask(workshop, "The file has changed",
                          "Something else wrote to it while you had unsaved edits.", labels,
                          commands, COUNT_OF(commands)));
}

struct scene_change files_download(struct workshop *workshop)
{
    const struct document *document = workshop->document;
    if (document->path == NULL || document_unsaved(document)) {
        services_notify(workshop->scene.services, "Save it first");
    } else {
        share_file(workshop->scene.services, document->path);
    }
    return scene_stay();
}

struct scene_change files_upload(struct workshop *workshop)
{
    share_choose_files(workshop->scene.services);
    return scene_stay();
}

static void take_from_breeder(struct workshop *workshop)
{
    struct question *question = &workshop->question;
    if (question->bred != NULL) {
        files_start_bred(workshop, question->bred);
    } else if (question->tuned != NULL) {
        const uint64_t revision = workshop->document->editor.revision;
        replace_text(workshop, question->tuned);
        services_notify(workshop->scene.services, workshop->document->editor.revision != revision
                                                      ? "Tuned. Undo brings your counts back"
                                                      : "No better counts were found");
    }
    warrior_release(question->bred);
    warrior_release(question->tuned);
    question->bred = NULL;
    question->tuned = NULL;
}

struct scene_change files_follow_up(struct workshop *workshop)
{
    struct question *question = &workshop->question;
    struct scene_change change = scene_stay();
    take_from_breeder(workshop);
    start_item(workshop, &question->chosen, no_goal);
    if (workshop->trouble.message[0] != '\0') {
        change = scene_push(
            dialog_error(workshop->scene.services, "Cannot open it", workshop->trouble.message));
        workshop->trouble.message[0] = '\0';
    } else if (question->save_path != NULL) {
        change = write_file(workshop, question->save_path, false);
        free(question->save_path);
        question->save_path = NULL;
    }
    return change;
}
