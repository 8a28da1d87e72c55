#include "core/shell/replays/replay_questions.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/scene/dialog.h"
#include "core/scene/popup.h"
#include "core/text/text.h"

#include <stdlib.h>

enum { NAMES_A_PAGE = POPUP_MAX_ITEMS - 2, EVERYONE = -2, NEXT_PAGE = -3 };
enum { ANSWER_KEEP, ANSWER_DELETE, ANSWERS };

/* A flow that asks, and then acts on the answer. */
struct question {
    struct scene scene;
    struct replay_list *list;
    int asked; /* How many times. */
    int answer;
};

static struct scene *question_new(struct services *services, struct replay_list *list,
                                  const struct scene_type *type)
{
    struct question *question = memory_new(1, sizeof *question);
    question->scene = (struct scene){.type = type, .services = services};
    question->list = list;
    return &question->scene;
}

/* Each asking is for the next page of names. An answer is a place among them all. */
static struct scene_change next_for_player(struct scene *scene)
{
    struct question *question = (struct question *)scene;
    const int first = question->asked * NAMES_A_PAGE;
    const int end = first + NAMES_A_PAGE;
    const char **names = memory_new((size_t)end + 1, sizeof *names);
    const int count = replay_list_players(question->list, names, end + 1);
    struct scene_change change = scene_pop();
    if (question->asked++ == 0 || question->answer == NEXT_PAGE) {
        struct popup popup = {0};
        popup_add(&popup, EVERYONE, "Everyone", NULL);
        for (int place = first; place < count; place++) {
            popup_add(&popup, place < end ? place : NEXT_PAGE,
                      place < end ? names[place] : "More" TEXT_ELLIPSIS, NULL);
        }
        change =
            scene_push(popup_open(scene->services, "Whose replays?", &popup, &question->answer));
    } else if (question->answer != POPUP_UNANSWERED) {
        struct replay_filter filter = question->list->filter;
        utf8_copy(filter.player, sizeof filter.player,
                  question->answer != EVERYONE ? names[question->answer] : "");
        replay_list_filter(question->list, &filter);
    }
    free(names);
    return change;
}

struct scene *replay_questions_player(struct services *services, struct replay_list *list)
{
    static const struct scene_type type = {
        .name = "whose replays", .overlay = true, .next = next_for_player, .destroy = scene_free};
    return question_new(services, list, &type);
}

/* The question may cover the row. */
static void describe_selected(const struct replay_list *list, struct buffer *out)
{
    int row = 0;
    while (!list->rows[row]->selected) {
        row++;
    }
    const struct replay_folder_entry *entry = list->rows[row]->entry;
    if (entry->problem != NULL) {
        buffer_printf(out, "%s\n", entry->file.name);
    } else if (list->rows[row]->named) {
        buffer_printf(out, TEXT_STAR " %s\n", replay_file_title(&entry->file).text);
    } else {
        buffer_printf(out, "%s v %s\n", replay_list_player(list->games, &entry->summary, 0),
                      replay_list_player(list->games, &entry->summary, 1));
    }
}

static struct scene *ask_to_delete(struct question *question)
{
    const struct replay_selection selection = replay_list_selection(question->list);
    const bool one = selection.count == 1;
    char title[64] = "Delete this replay?";
    char deed[64] = "Delete";
    struct buffer text = {0};
    if (!one) {
        snprintf(title, sizeof title, "Delete %d replays?", selection.count);
        snprintf(deed, sizeof deed, "Delete %d replays", selection.count);
    }
    if (one) {
        describe_selected(question->list, &text);
    } else if (selection.named > 0) {
        buffer_printf(&text, "%d of them %s.\n", selection.named,
                      selection.named == 1 ? "has a name" : "have names");
    }
    buffer_printf(&text, "This cannot be undone.");
    const char *const choices[ANSWERS] = {
        [ANSWER_KEEP] = one ? "Keep it" : "Keep them", [ANSWER_DELETE] = deed};
    struct scene *dialog =
        dialog_ask(question->scene.services, title, text.data, choices, ANSWERS, &question->answer);
    buffer_free(&text);
    return dialog;
}

static void delete_selection(struct services *services, struct replay_list *list)
{
    const size_t wanted = (size_t)replay_list_selection(list).count;
    size_t deleted = 0;
    struct error error;
    if (!replay_list_delete(list, &deleted, &error)) {
        services_play(services, UI_SOUND_REFUSE);
        services_notify(services, "%s", error.message);
    } else if (deleted < wanted) {
        services_notify(services,
                        "Deleted %zu of %zu. The rest had been renamed or removed, or are folders.",
                        deleted, wanted);
    } else if (deleted > 1) {
        services_notify(services, "Deleted %zu replays.", deleted);
    }
}

static struct scene_change next_for_deleting(struct scene *scene)
{
    struct question *question = (struct question *)scene;
    if (question->asked++ == 0) {
        return scene_push(ask_to_delete(question));
    }
    if (question->answer == ANSWER_DELETE) {
        delete_selection(scene->services, question->list);
    }
    return scene_pop();
}

struct scene *replay_questions_delete(struct services *services, struct replay_list *list)
{
    static const struct scene_type type = {.name = "deleting replays",
                                           .overlay = true,
                                           .next = next_for_deleting,
                                           .destroy = scene_free};
    return question_new(services, list, &type);
}
