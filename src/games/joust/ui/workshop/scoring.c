#include "games/joust/ui/workshop/scoring.h"

#include "core/scene/popup.h"
#include "core/text/text.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/library/lesson_marks.h"
#include "games/joust/ui/folders/browser.h"

enum { ADD_A_FOLDER = HILL_LIST_MAX };

static const char *name_of(const struct hill_list *hills, int index)
{
    static const char *const names[HILL_LIST_FIRST_FOLDER] = {[HILL_LIST_HOUSE] = "house hill",
                                                              [HILL_LIST_YOURS] = "your warriors",
                                                              [HILL_LIST_BOTH] = "house and yours"};
    return index < HILL_LIST_FIRST_FOLDER ? names[index] : hills->entries[index].name;
}

const char *scoring_hill_name(const struct workshop *workshop)
{
    const struct hill_builder *opponents = scorer_score(workshop->scorer)->opponents;
    if (workshop->goal.opponent != NULL) {
        return warrior_name(workshop->goal.opponent);
    }
    const bool house = workshop->goal.lesson != NULL || (opponents != NULL && opponents->was_empty);
    return name_of(&workshop->hills, house ? HILL_LIST_HOUSE : workshop->hills.chosen);
}

void scoring_restart(struct workshop *workshop)
{
    struct hill_request request = {workshop->rules, .guest = workshop->goal.opponent};
    request.house = request.guest == NULL;
    hill_list_load(&workshop->hills, workshop->scene.services->store);
    if (workshop->goal.lesson == NULL) {
        const struct hill_entry *hill = hill_list_chosen(&workshop->hills);
        request = (struct hill_request){hill->rules, hill->folder, workshop->document->path,
                                        .house = hill->house};
    }
    match_list_free(&workshop->matches);
    workshop->matches.leaves_room_for_change = true;
    workshop->on_matches = false;
    scorer_free(workshop->scorer);
    workshop->scorer = scorer_new(request);
    workshop->rules = request.rules;
    workshop->score_due = true;
    workshop->baseline_due = true;
}

static void mark_if_beaten(struct workshop *workshop, const struct hill *hill)
{
    struct services *services = workshop->scene.services;
    if (workshop->goal.lesson != NULL && challenge_standing(hill)->wins > workshop->goal.wins &&
        lesson_marks_add(services->store, workshop->goal.lesson)) {
        services_play(services, UI_SOUND_CHOOSE);
        services_notify(services, "You have beaten this lesson");
    }
}

bool scoring_update(struct workshop *workshop)
{
    const struct document *document = workshop->document;
    const struct buffer *text = &document->editor.text;
    const struct score *score = scorer_score(workshop->scorer);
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
    const bool had_opponents = score->opponents != NULL;
    const bool renewed = scorer_update(workshop->scorer);
    if (!had_opponents && score->opponents != NULL && score->opponents->was_empty) {
        services_notify(workshop->scene.services,
                        "There is nobody to play in %s, so this is the house hill",
                        name_of(&workshop->hills, workshop->hills.chosen));
    }
    const struct warrior *scored = scorer_warrior(score);
    if (scored != NULL && (edited || renewed)) {
        workshop->since_scored = difference_find(warrior_text(scored), warrior_text_size(scored),
                                                 text->data, text->size);
    }
    if (score->opponents != NULL && scored != NULL && renewed) {
        match_list_show(&workshop->matches, score->hill, score->hill->count - 1,
                        score->opponents->hill);
        mark_if_beaten(workshop, score->hill);
    }
    /* There is nothing to learn from a comparison with an empty text. */
    workshop->matches.baseline = document->base.size > 0 ? score->baseline : NULL;
    workshop->scene.still = !scorer_busy(workshop->scorer);
    workshop->busy_ticks = workshop->scene.still ? 0 : workshop->busy_ticks + 1;
    return renewed;
}

static struct scene_change go_to_chosen_hill(struct workshop *workshop)
{
    workshop->goal = (struct workshop_goal){0};
    scoring_restart(workshop);
    return scene_stay();
}

struct scene_change scoring_choose_hill(struct workshop *workshop)
{
    const struct hill_list *hills = &workshop->hills;
    struct popup popup = {.focus = hills->chosen};
    for (int i = 0; i < hills->count; i++) {
        popup_add(&popup, i, name_of(hills, i), hills->entries[i].rules->name);
    }
    popup_add(&popup, ADD_A_FOLDER, "Add a folder" TEXT_ELLIPSIS, NULL);
    return scene_push(
        popup_open(workshop->scene.services, "Score it against", &popup, &workshop->question.hill));
}

/* A folder keeps its rules, so this leaves it for the house hill. */
struct scene_change scoring_switch_rules(struct workshop *workshop)
{
    struct hill_list *hills = &workshop->hills;
    struct store *store = workshop->scene.services->store;
    if (hills->chosen >= HILL_LIST_FIRST_FOLDER) {
        hill_list_choose(hills, store, HILL_LIST_HOUSE);
    }
    if (hill_list_chosen(hills)->rules == workshop->rules) {
        hill_list_switch_rules(hills, store);
    }
    return go_to_chosen_hill(workshop);
}

struct scene_change scoring_follow_up(struct workshop *workshop)
{
    struct question *question = &workshop->question;
    const int hill = question->hill;
    question->hill = POPUP_UNANSWERED;
    if (hill == ADD_A_FOLDER) {
        return scene_push(browser_open(workshop->scene.services, &question->folder_added));
    }
    if (hill != POPUP_UNANSWERED) {
        hill_list_choose(&workshop->hills, workshop->scene.services->store, hill);
    } else if (!question->folder_added) {
        return scene_stay();
    }
    question->folder_added = false;
    return go_to_chosen_hill(workshop);
}
