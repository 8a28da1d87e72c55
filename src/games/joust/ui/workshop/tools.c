#include "games/joust/ui/workshop/tools.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/scene/text_entry.h"
#include "games/joust/engine/referee.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/profile/screen.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/files.h"
#include "games/joust/ui/workshop/run_to.h"
#include "games/joust/ui/workshop/scoring.h"
#include "games/joust/ui/workshop/view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_NAME_CELLS = 20 };

static struct scene_change refuse(struct workshop *workshop, const char *why)
{
    services_play(workshop->scene.services, UI_SOUND_REFUSE);
    services_notify(workshop->scene.services, "%s", why);
    return scene_stay();
}

static bool find(struct workshop *workshop, int way)
{
    workshop->on_matches = false;
    workshop->query_shown = true;
    return search_select(&workshop->document->editor, workshop->query, way);
}

static bool accept_query(void *context, const char *text, struct error *objection)
{
    struct workshop *workshop = context;
    utf8_copy(workshop->query, sizeof workshop->query, text);
    return find(workshop, 1) || ERROR_FAIL(objection, "That is not in the text.");
}

/* It offers the selection, or else the last query. */
struct scene_change tools_find(struct workshop *workshop)
{
    const struct editor *editor = &workshop->document->editor;
    const struct editor_span span = editor_selection(editor);
    const size_t size = span.end - span.start;
    const bool selected = size > 0 && size <= WORKSHOP_MAX_QUERY &&
                          strcspn(editor->text.data + span.start, "\n") >= size;
    char *text = selected ? memory_copy(editor->text.data + span.start, size)
                          : memory_string(workshop->query);
    struct scene *prompt = text_entry_new(
        workshop->scene.services,
        (struct text_entry){_("Find"), _("Ctrl+G finds the next, and Ctrl+Shift+G the one before."),
                            _("Find"), text, .selected = true, .most_bytes = WORKSHOP_MAX_QUERY,
                            .verbatim = true, .accept = accept_query, .context = workshop});
    free(text);
    return scene_push(prompt);
}

static struct scene_change find_again(struct workshop *workshop, int way)
{
    if (workshop->query[0] == '\0') {
        return tools_find(workshop);
    }
    return find(workshop, way) ? scene_stay() : refuse(workshop, "That is not in the text");
}

struct scene_change tools_find_next(struct workshop *workshop)
{
    return find_again(workshop, 1);
}

struct scene_change tools_find_previous(struct workshop *workshop)
{
    return find_again(workshop, -1);
}

struct scene_change tools_go_to_problem(struct workshop *workshop)
{
    size_t offset = 0;
    struct editor *editor = &workshop->document->editor;
    if (workshop_view_problem(workshop, &offset) != NULL) {
        /* By row and cell, because the text may have changed since the problem was found. */
        const struct rows *rows = &editor->rows;
        offset = offset < editor->text.size ? offset : editor->text.size;
        editor_place(editor,
                     rows_offset(rows, rows_find(rows, offset).index, rows_cell(rows, offset)),
                     false);
        workshop->on_matches = false;
    }
    return scene_stay();
}

struct scene_change tools_go_to_bracket(struct workshop *workshop)
{
    struct editor *editor = &workshop->document->editor;
    const struct search_pair pair = search_brackets(editor);
    if (pair.partner == SEARCH_NOWHERE) {
        return refuse(workshop, pair.bracket == SEARCH_NOWHERE ? "The cursor is not at a bracket"
                                                               : "This bracket has no partner");
    }
    editor_place(editor, pair.partner, false);
    workshop->on_matches = false;
    return scene_stay();
}

/* The hill with the text as it stands. If there is none yet, the command will be run again. */
static const struct hill *current_hill(struct workshop *workshop, workshop_command *command)
{
    const struct score *score = scorer_score(workshop->scorer);
    if (workshop->score_due || workshop->scored_revision != workshop->document->editor.revision ||
        scorer_busy(workshop->scorer)) {
        workshop->next = command;
        return NULL;
    }
    if (score->broken) {
        refuse(workshop, "Fix the error first");
        return NULL;
    }
    return score->hill;
}

static struct warrior *opponent_of(const struct match_list *matches)
{
    return matches->hill->warriors[match_list_opponent(matches)];
}

/* Even with an error, the list shows the last good text's matches, and this plays what it shows. */
struct scene_change tools_watch(struct workshop *workshop)
{
    const struct match_list *matches = &workshop->matches;
    const struct hill *hill = matches->hill;
    return scene_push(theatre_open(workshop->scene.services, hill->warriors[matches->warrior],
                                   opponent_of(matches), &hill->plan, match_list_charge(matches)));
}

struct scene_change tools_run_to_cursor(struct workshop *workshop)
{
    if (current_hill(workshop, tools_run_to_cursor) == NULL) {
        return scene_stay();
    }
    const struct warrior *warrior = scorer_warrior(scorer_score(workshop->scorer));
    size_t offset = workshop->document->editor.cursor;
    while (offset < warrior_text_size(warrior) &&
           warrior_role(warrior, offset) != WARRIOR_INSTRUCTION) {
        offset++;
    }
    if (offset >= warrior_text_size(warrior)) {
        return refuse(workshop, "There is no instruction at the cursor or after it");
    }
    return scene_push(run_to_open(workshop->scene.services, &workshop->matches, offset));
}

static struct scene_change watch_from_cycle(struct workshop *workshop)
{
    const struct match_list *matches = &workshop->matches;
    const struct hill *hill = matches->hill;
    return scene_push(theatre_open_paused(
        workshop->scene.services, hill->warriors[matches->warrior], opponent_of(matches),
        &hill->plan, match_list_charge(matches), workshop->question.cycle));
}

static bool accept_cycle(void *context, const char *text, struct error *objection)
{
    struct workshop *workshop = context;
    uint64_t cycle = 0;
    if (!number_parse(text, 0, workshop->question.last_cycle, &cycle, objection)) {
        return false;
    }
    workshop->question.cycle = (uint32_t)cycle;
    workshop->next = watch_from_cycle;
    return true;
}

struct scene_change tools_go_to_cycle(struct workshop *workshop)
{
    const struct hill *hill = current_hill(workshop, tools_go_to_cycle);
    if (hill == NULL) {
        return scene_stay();
    }
    const struct match_list *matches = &workshop->matches;
    const int charge = match_list_charge(matches);
    struct question *question = &workshop->question;
    question->last_cycle = referee_charge(hill->warriors[matches->warrior], opponent_of(matches),
                                          hill->plan.charges[charge])
                               .cycles;
    char *help = memory_printf(
        "Charge %d against %s lasts %" PRIu32 " cycles.", charge + 1,
        score_view_short_name(warrior_name(opponent_of(matches)), HELP_NAME_CELLS).text,
        question->last_cycle);
    char *text =
        memory_printf("%" PRIu32, question->cycle < question->last_cycle ? question->cycle
                                                                         : question->last_cycle);
    struct scene *prompt = text_entry_new(
        workshop->scene.services,
        (struct text_entry){_("Go to a cycle"), help, _("Go"), text, .selected = true,
                            .most_bytes = sizeof "4294967295", .highest = question->last_cycle,
                            .accept = accept_cycle, .context = workshop});
    free(text);
    free(help);
    return scene_push(prompt);
}

struct scene_change tools_profile(struct workshop *workshop)
{
    const struct hill *hill = current_hill(workshop, tools_profile);
    return hill != NULL ? scene_push(profile_open(workshop->scene.services, hill, hill->count - 1))
                        : scene_stay();
}

static struct scene_change open_breeder(struct workshop *workshop, bool tune)
{
    if (current_hill(workshop, tune ? tools_tune : tools_breed) == NULL) {
        return scene_stay();
    }
    /* A bred warrior will take this text's place. */
    struct scene *objection = tune ? NULL : files_guard(workshop);
    if (objection != NULL) {
        return scene_push(objection);
    }
    const struct score *score = scorer_score(workshop->scorer);
    const struct breed_request request = {score->opponents->hill, scoring_hill_name(workshop),
                                          scorer_warrior(score), tune};
    return scene_push(
        breed_screen_open(workshop->scene.services, request,
                          tune ? &workshop->question.tuned : &workshop->question.bred));
}

struct scene_change tools_tune(struct workshop *workshop)
{
    return open_breeder(workshop, true);
}

struct scene_change tools_breed(struct workshop *workshop)
{
    return open_breeder(workshop, false);
}
