#include "games/joust/ui/club/submit.h"

#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/scene/dialog.h"
#include "core/scene/text_entry.h"
#include "core/scene/wait.h"
#include "games/joust/hill/club/name.h"
#include "games/joust/hill/club/submission.h"
#include "games/joust/ui/club/outcome.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdlib.h>

enum stage { STAGE_NEW, STAGE_NAMING, STAGE_TRYING, STAGE_ASKING, STAGE_SUBMITTING };
enum { ANSWER_SUBMIT, ANSWER_NOT_NOW };

struct submit {
    struct scene scene;
    enum stage stage;
    char *folder;
    struct charter terms;
    char name[CLUB_NAME_MAX_SIZE + 1];
    struct buffer text;
    bool named;
    bool cancelled;
    int answer;
    bool *submitted;

    struct job *job; /* Which owns the submission while it runs. */
    struct submission submission;
};

static bool accept_name(void *context, const char *name, struct error *objection)
{
    struct submit *submit = context;
    submit->named = club_name_check(name, objection);
    utf8_copy(submit->name, sizeof submit->name, name);
    return submit->named;
}

static struct scene_change ask_for_name(struct submit *submit)
{
    char *help =
        memory_printf(_("Its name on %s. It replaces any warrior of that name."),
                      score_view_short_name(path_name(submit->folder), OUTCOME_NAME_CELLS).text);
    struct scene *entry =
        text_entry_new(submit->scene.services, (struct text_entry){.title = _("Submit to the hill"),
                                                                   .help = help,
                                                                   .verb = _("Try it"),
                                                                   .text = submit->name,
                                                                   .selected = true,
                                                                   .most_bytes = CLUB_NAME_MAX_SIZE,
                                                                   .verbatim = true,
                                                                   .accept = accept_name,
                                                                   .context = submit});
    free(help);
    return scene_push(entry);
}

/* Only the test can be cancelled, so that nobody is left wondering whether it went in. */
static struct scene_change play(struct submit *submit, bool test)
{
    job_free(submit->job);
    submission_free(&submit->submission);
    submit->submission.request = (struct submission_request){submit->folder, submit->name,  "",
                                                             &submit->text,  submit->terms, test};
    submit->job = job_spawn(submission_step, &submit->submission, JOB_ALL_CORES);
    *submit->submitted = !test;
    return scene_push(
        wait_new(submit->scene.services,
                 (struct wait){_("Playing the hill"), .cancelled = test ? &submit->cancelled : NULL,
                               .job = submit->job}));
}

static struct scene_change show_outcome(struct submit *submit)
{
    const struct submission *submission = &submit->submission;
    struct services *services = submit->scene.services;
    if (!submission->ok) {
        return scene_replace(
            dialog_error(services, _("It cannot be submitted"), submission->error.message));
    }
    struct buffer text = {0};
    outcome_describe(&submission->entry, submission->charter.method, &text);
    if (submission->founds) {
        buffer_printf(&text, "\n\n");
        buffer_printf(&text,
                      P_("The folder becomes a hill of %zu place, with a history.",
                         "The folder becomes a hill of %zu places, with a history.",
                         submission->charter.size),
                      submission->charter.size);
    }
    const struct dialog_choice choices[] = {
        {ANSWER_SUBMIT, "submit", .label = _("Submit"), .grave = true},
        {ANSWER_NOT_NOW, "not-now", .label = _("Not now")},
    };
    const bool king = submission->entry.rank == 1 && club_entry_fall(&submission->entry) == NULL;
    const struct scene_change change =
        submission->request.test
            ? scene_push(dialog_open(services, _("If you submit it"), text.data, choices,
                                     COUNT_OF(choices), &submit->answer))
            : scene_replace(
                  dialog_tell(services, king ? _("King of the hill!") : _("Submitted"), text.data));
    buffer_free(&text);
    return change;
}

static struct scene_change next(struct scene *scene)
{
    struct submit *submit = (struct submit *)scene;
    switch (submit->stage++) {
    case STAGE_NEW:
        return ask_for_name(submit);
    case STAGE_NAMING:
        return submit->named ? play(submit, true) : scene_pop();
    case STAGE_ASKING:
        return submit->answer == ANSWER_SUBMIT ? play(submit, false) : scene_pop();
    default:
        return submit->cancelled ? scene_pop() : show_outcome(submit);
    }
}

static void destroy(struct scene *scene)
{
    struct submit *submit = (struct submit *)scene;
    job_free(submit->job);
    submission_free(&submit->submission);
    buffer_free(&submit->text);
    free(submit->folder);
    free(submit);
}

static const struct scene_type submit_type = {.name = "submit", .next = next, .destroy = destroy};

struct scene *submit_open(struct services *services, const char *folder,
                          const struct joust_rules *rules, const struct document *document,
                          bool *submitted)
{
    struct submit *submit = scene_new(&submit_type, services, sizeof *submit);
    submit->folder = memory_string(folder);
    charter_find(folder, rules, &submit->terms);
    utf8_copy(submit->name, sizeof submit->name, document->name);
    buffer_append(&submit->text, document->editor.text.data, document->editor.text.size);
    submit->submitted = submitted;
    return &submit->scene;
}
