#include "games/joust/ui/workshop/files.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/scene/dialog.h"
#include "core/scene/share.h"
#include "core/scene/text_entry.h"
#include "games/joust/hill/club/folder.h"
#include "games/joust/library/comment.h"
#include "games/joust/library/library.h"
#include "games/joust/library/rules_setting.h"
#include "games/joust/ui/club/submit.h"
#include "games/joust/ui/workshop/open_dialog.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ANSWERS = 3 };

struct question {
    const char *id;
    const char *title;
    struct {
        const char *id; /* NULL past the last. */
        const char *label;
        files_command *run; /* Or NULL. */
        bool grave;
    } answers[MAX_ANSWERS];
};

struct files {
    struct services *services;
    struct document *document;
    enum files_news news;

    const struct question *question; /* Or NULL. */
    char *question_text;
    struct open_item offered;
    char *club; /* The club's hill that had the file when it was last to be saved, or NULL. */
    bool submitted;

    /* For the next update, where they are not empty: */
    struct open_item chosen;
    char *save_path;
    struct error trouble;
    files_command *retry;
};

/* An editor takes its real shape when it is first drawn. */
static const struct editor_shape shape = {.columns = 80, .height = 1000, .limit = WARRIOR_MAX_SIZE};

struct files *files_new(struct services *services)
{
    struct files *files = memory_new(1, sizeof *files);
    files->services = services;
    return files;
}

void files_free(struct files *files)
{
    document_close(files->document);
    free(files->question_text);
    open_item_free(&files->offered);
    open_item_free(&files->chosen);
    free(files->save_path);
    free(files->club);
    free(files);
}

struct document *files_document(const struct files *files)
{
    return files->document;
}

enum files_news files_take_news(struct files *files)
{
    const enum files_news news =
        files->submitted && files->news == FILES_NO_NEWS ? FILES_SAME_WARRIOR : files->news;
    files->news = FILES_NO_NEWS;
    files->submitted = false;
    return news;
}

/* Questions */

/* It takes the text over. */
static struct scene_change ask(struct files *files, const struct question *question, char *text)
{
    document_flush(files->document);
    free(files->question_text);
    files->question = question;
    files->question_text = text;
    return scene_stay();
}

bool files_are_asking(const struct files *files)
{
    return files->question != NULL;
}

struct scene_change files_ask(struct files *files, struct ui *ui)
{
    const struct question *question = files->question;
    files_command *run = NULL;
    ui_modal(ui, (struct ui_dialog){ui_format(ui, "file-%s", question->id),
                                    .title = _(question->title)});
    ui_text(ui, UI_BODY, files->question_text);
    for (int i = 0; i < MAX_ANSWERS && question->answers[i].id != NULL; i++) {
        const struct ui_button button = {question->answers[i].id, _(question->answers[i].label),
                                         .grave = question->answers[i].grave};
        if (ui_button_with(ui, button)) {
            files->question = NULL;
            run = question->answers[i].run;
        }
    }
    if (ui_action(ui, "back", ACTION_BACK, _("Cancel"))) {
        files->question = NULL;
    }
    ui_end(ui);
    return run != NULL ? run(files) : scene_stay();
}

/* Opening */

/* A NULL document could not be opened, and `trouble` says why. */
static bool start(struct files *files, struct document *document, enum files_news news)
{
    if (document == NULL) {
        return false;
    }
    if (files->document != NULL) {
        document_close(files->document);
    }
    files->document = document;
    files->news = news > files->news ? news : files->news;
    files->question = NULL;
    files->retry = NULL;
    return true;
}

void files_start_new(struct files *files)
{
    struct buffer text = {0};
    comment_append(&text, _("Change anything and watch the score move"));
    comment_append(&text, _("Words are only comments"));
    buffer_printf(&text, "\n(>)*9");
    const size_t count_end = text.size; /* Where typing a digit changes the score. */
    buffer_printf(&text, "       ");
    comment_append(&text, _("ride out"));
    buffer_printf(&text, "(>[-])*-1   ");
    comment_append(&text, _("clear every cell on the way to the flag"));
    start(files, document_new(files->services->store, shape, "my-warrior", text.data),
          FILES_OTHER_WARRIOR);
    editor_place(&files->document->editor, count_end, false);
    buffer_free(&text);
}

void files_start_copy(struct files *files, const struct warrior *warrior)
{
    char *name = memory_printf("my-%s", warrior_name(warrior));
    start(files, document_new(files->services->store, shape, name, warrior_text(warrior)),
          FILES_OTHER_WARRIOR);
    struct editor *editor = &files->document->editor;
    size_t code = 0;
    while (code < editor->text.size && warrior_role(warrior, code) == WARRIOR_COMMENT) {
        code++;
    }
    editor_place(editor, code, false);
    files_offer_draft(files, name);
    free(name);
}

static void replace_text(struct files *files, const struct warrior *warrior)
{
    struct buffer text = {0};
    buffer_append(&text, warrior_text(warrior), warrior_text_size(warrior));
    editor_replace_all(&files->document->editor, &text);
    buffer_free(&text);
}

void files_start_bred(struct files *files, const struct warrior *warrior)
{
    start(files, document_new(files->services->store, shape, warrior_name(warrior), ""),
          FILES_SAME_WARRIOR);
    replace_text(files, warrior);
    editor_place(&files->document->editor, 0, false);
}

void files_take_tuned(struct files *files, const struct warrior *warrior)
{
    const uint64_t revision = files->document->editor.revision;
    replace_text(files, warrior);
    services_notify(files->services, "%s",
                    files->document->editor.revision != revision
                        ? _("Tuned. Undo brings your counts back")
                        : _("No better counts were found"));
}

static bool load(struct files *files, const char *path)
{
    return start(files, document_open(files->services->store, shape, path, &files->trouble),
                 FILES_OTHER_WARRIOR);
}

void files_start_file(struct files *files, const char *path)
{
    if (load(files, path)) {
        files_offer_draft(files, files->document->name);
    }
}

static void resume(struct files *files, const struct draft_entry *entry, enum files_news news)
{
    start(files, document_resume(files->services->store, shape, entry, &files->trouble), news);
}

static struct scene_change resume_offered(struct files *files)
{
    resume(files, &files->offered.entry, FILES_SAME_WARRIOR);
    return scene_stay();
}

void files_offer_draft(struct files *files, const char *name)
{
    static const struct question question = {
        "draft",
        N_("You have an unsaved draft"),
        {{"resume", N_("Carry on with it"), .run = resume_offered},
         {"later", N_("Leave it for later"), .run = NULL}},
    };
    struct open_item *offered = &files->offered;
    struct draft_list drafts = draft_list(files->services->store);
    open_item_free(offered);
    for (size_t i = 0; i < drafts.count && offered->kind == OPEN_NOTHING; i++) {
        if (name == NULL || strcmp(drafts.entries[i].name, name) == 0) {
            *offered = (struct open_item){OPEN_DRAFT, .entry = drafts.entries[i]};
            drafts.entries[i] = (struct draft_entry){0};
        }
    }
    draft_list_free(&drafts);
    if (offered->kind != OPEN_NOTHING) {
        char date[sizeof "2026-12-25 18:30"];
        clock_format_date(offered->entry.modified / CLOCK_SECOND, date, sizeof date);
        /* Translators: a date and time, and then a warrior's name. */
        ask(files, &question, memory_printf(_("From %s: %s"), date, offered->entry.name));
    }
}

static void start_chosen(struct files *files)
{
    struct open_item *item = &files->chosen;
    if (item->kind == OPEN_DRAFT) {
        resume(files, &item->entry, FILES_OTHER_WARRIOR);
    } else if (item->kind == OPEN_FILE || item->kind == OPEN_HILL_FILE) {
        files_start_file(files, item->entry.path);
    } else if (item->kind == OPEN_BUNDLED) {
        files_start_copy(files, item->warrior);
    }
    open_item_free(item);
}

struct scene_change files_open(struct files *files, const struct hill_list *hills)
{
    const struct hill_entry *hill = hill_list_chosen(hills);
    if (!files_are_safe(files)) {
        return scene_stay();
    }
    return scene_push(open_dialog_new(files->services, hill->rules,
                                      hills->chosen >= HILL_LIST_FIRST_FOLDER ? hill->folder : NULL,
                                      autosave_path(files->document->autosave), &files->chosen));
}

/* Closing */

static struct scene_change copy_and_leave(struct files *files)
{
    files->services->desktop->copy(files->document->editor.text.data);
    return scene_pop();
}

bool files_are_safe(struct files *files)
{
    static const struct question question = {
        "unkept",
        N_("Your text is not kept anywhere"),
        {{"stay", N_("Stay"), .run = NULL},
         {"copy", N_("Copy it to the clipboard and leave"), copy_and_leave, .grave = true}},
    };
    const bool kept = document_flush(files->document);
    if (!kept) {
        ask(files, &question,
            memory_string(_("Neither the data folder nor the temporary folder can be written.")));
    }
    return kept;
}

/* As files_are_safe, for a text that is about to be closed. */
static bool put_away(struct files *files)
{
    const bool safe = files_are_safe(files);
    if (safe && document_unsaved(files->document)) {
        services_notify(files->services, "%s", _("Your unsaved text is kept as a draft"));
    }
    return safe;
}

struct scene_change files_begin_anew(struct files *files)
{
    if (put_away(files)) {
        files_start_new(files);
    }
    return scene_stay();
}

struct scene_change files_leave(struct files *files)
{
    return put_away(files) ? scene_pop() : scene_stay();
}

/* It offers no draft, since that has just been declined. */
static struct scene_change reload(struct files *files)
{
    if (put_away(files)) {
        load(files, files->document->path);
    }
    return scene_stay();
}

struct scene_change files_revert(struct files *files)
{
    document_revert(files->document);
    services_notify(files->services, "%s", _("Undo brings your edits back"));
    return scene_stay();
}

/* Saving */

static struct scene_change write_file(struct files *files, const char *path, bool force)
{
    struct services *services = files->services;
    struct error error;
    const enum document_saving saving = document_save(files->document, path, force, &error);
    if (saving == DOCUMENT_NOT_WRITTEN) {
        return scene_push(dialog_error(services, _("Cannot save"), error.message));
    }
    if (saving == DOCUMENT_FORESTALLED) {
        const bool own = document_has_path(files->document, path);
        services_notify(services, "%s",
                        own ? _("Not saved: something else has just changed the file")
                            : _("Not saved: something else has just taken that name"));
        files->retry = own ? files_save : files_save_as;
        return scene_stay();
    }
    services_play(services, UI_SOUND_CHOOSE);
    services_notify(services, _("Saved %s"), files->document->name);
    return scene_stay();
}

static bool accept_name(void *context, const char *name, struct error *objection)
{
    struct files *files = context;
    files->save_path = library_new_path(files->services->store, name, objection);
    return files->save_path != NULL;
}

/* It offers a free name, so a pad need only agree. */
struct scene_change files_save_as(struct files *files)
{
    char *name = library_free_name(files->services->store, files->document->name);
    struct scene *entry =
        text_entry_new(files->services,
                       (struct text_entry){.title = _("Save as"),
                                           .help = _("It joins your hill, in the folder warriors."),
                                           .verb = _("Save"),
                                           .text = name,
                                           .selected = true,
                                           .most_bytes = LIBRARY_MAX_NAME,
                                           .verbatim = true,
                                           .accept = accept_name,
                                           .context = files});
    free(name);
    return scene_push(entry);
}

static struct scene_change overwrite_protected(struct files *files)
{
    return write_file(files, files->document->path, true);
}

static struct scene_change overwrite(struct files *files)
{
    static const struct question question = {
        "protected",
        N_("The file is write-protected"),
        {{"save-as", N_("Save under another name"), .run = files_save_as},
         {"replace", N_("Replace it all the same"), overwrite_protected, .grave = true}},
    };
    const char *path = files->document->path;
    return file_inspect(path).read_only ? ask(files, &question, memory_string(path))
                                        : write_file(files, path, false);
}

static struct scene_change submit(struct files *files)
{
    struct services *services = files->services;
    return scene_push(submit_open(services, files->club, rules_setting_get(services->store),
                                  files->document, &files->submitted));
}

struct scene_change files_save(struct files *files)
{
    static const struct question in_club = {
        "club",
        N_("The file belongs to a club's hill"),
        {{"submit", N_("Submit it to that hill"), .run = submit},
         {"save-as", N_("Save it among your own"), .run = files_save_as}},
    };
    static const struct question conflict = {
        "conflict",
        N_("The file has changed"),
        {{"save-as", N_("Save mine under another name"), .run = files_save_as},
         {"load", N_("Load the file, and keep mine as a draft"), .run = reload},
         {"overwrite", N_("Overwrite the file with mine"), overwrite, .grave = true}},
    };
    document_update(files->document);
    if (files->document->path == NULL) {
        return files_save_as(files);
    }
    free(files->club);
    files->club = club_folder_of(files->document->path);
    if (files->club != NULL && document_unsaved(files->document)) {
        return ask(files, &in_club,
                   memory_string(_("A hill changes by submissions, and keeps every version.")));
    }
    if (!files->document->conflict) {
        return overwrite(files);
    }
    return ask(files, &conflict,
               memory_string(_("Something else wrote to it while you had unsaved edits.")));
}

struct scene_change files_download(struct files *files)
{
    const struct document *document = files->document;
    if (document->path == NULL || document_unsaved(document)) {
        services_refuse(files->services, _("Save it first"));
    } else {
        share_file(files->services, document->path);
    }
    return scene_stay();
}

bool files_have_work(const struct files *files)
{
    return files->chosen.kind != OPEN_NOTHING || files->save_path != NULL;
}

struct scene_change files_update(struct files *files)
{
    struct scene_change change = scene_stay();

    start_chosen(files);
    if (files->trouble.message[0] != '\0') {
        change =
            scene_push(dialog_error(files->services, _("Cannot open it"), files->trouble.message));
        files->trouble.message[0] = '\0';
    } else if (files->save_path != NULL) {
        change = write_file(files, files->save_path, false);
        free(files->save_path);
        files->save_path = NULL;
    }
    if (files->retry != NULL && change.kind == SCENE_STAY) {
        files_command *retry = files->retry;
        files->retry = NULL;
        change = retry(files);
    }
    /* An answer is about the file as it was when the question was put. */
    if (files->question == NULL && document_update(files->document)) {
        services_notify(files->services, "%s", _("Reloaded: the file was changed outside"));
    }
    return change;
}
