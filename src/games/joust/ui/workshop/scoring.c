#include "games/joust/ui/workshop/scoring.h"

#include "core/base/hash.h"
#include "core/scene/services.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/library/lesson_marks.h"

#include <string.h>

void scoring_free(struct scoring *scoring)
{
    scorer_free(scoring->scorer);
    match_list_free(&scoring->matches);
    hill_list_free(&scoring->hills);
}

const char *scoring_name_of_hill(const struct scoring *scoring, int index)
{
    static const char *const names[HILL_LIST_FIRST_FOLDER] = {
        [HILL_LIST_HOUSE] = N_("house hill"),
        [HILL_LIST_YOURS] = N_("your warriors"),
        [HILL_LIST_BOTH] = N_("house and yours"),
    };
    return index < HILL_LIST_FIRST_FOLDER ? _(names[index]) : scoring->hills.entries[index].name;
}

const char *scoring_hill_name(const struct scoring *scoring)
{
    const struct hill_builder *opponents = scorer_score(scoring->scorer)->opponents;
    if (scoring->goal.opponent != NULL) {
        return warrior_name(scoring->goal.opponent);
    }
    const bool house = scoring->goal.lesson != NULL || (opponents != NULL && opponents->was_empty);
    return scoring_name_of_hill(scoring, house ? HILL_LIST_HOUSE : scoring->hills.chosen);
}

void scoring_restart(struct scoring *scoring, const struct document *document)
{
    struct hill_request request = {scoring->goal.rules, .guest = scoring->goal.opponent};
    request.house = request.guest == NULL;
    hill_list_load(&scoring->hills, scoring->services->store);
    if (scoring->goal.lesson == NULL) {
        const struct hill_entry *hill = hill_list_chosen(&scoring->hills);
        request =
            (struct hill_request){hill->rules, hill->folder, document->path, .house = hill->house};
    }
    match_list_free(&scoring->matches);
    scoring->matches.leaves_room_for_change = true;
    scorer_free(scoring->scorer);
    scoring->scorer = scorer_new(request);
    scoring->rules = request.rules;
    scoring->submitted = false;
}

void scoring_follow_chosen_hill(struct scoring *scoring, const struct document *document)
{
    scoring->goal = (struct scoring_goal){0};
    scoring_restart(scoring, document);
}

void scoring_switch_rules(struct scoring *scoring, const struct document *document)
{
    struct hill_list *hills = &scoring->hills;
    struct store *store = scoring->services->store;
    if (hills->chosen >= HILL_LIST_FIRST_FOLDER) {
        hill_list_choose(hills, store, HILL_LIST_HOUSE);
    }
    if (hill_list_chosen(hills)->rules == scoring->rules) {
        hill_list_switch_rules(hills, store);
    }
    scoring_follow_chosen_hill(scoring, document);
}

static void mark_if_beaten(const struct scoring *scoring, const struct hill *hill)
{
    struct services *services = scoring->services;
    if (scoring->goal.lesson != NULL && challenge_standing(hill)->wins > scoring->goal.wins &&
        lesson_marks_add(services->store, scoring->goal.lesson)) {
        services_play(services, UI_SOUND_CHOOSE);
        services_notify(services, "%s", _("You have beaten this lesson"));
    }
}

static uint32_t name_hash(const struct document *document)
{
    return hash_bytes(HASH_START, document->name, strlen(document->name));
}

static bool has_text(const struct scoring *scoring, const struct document *document)
{
    return scoring->submitted && scoring->revision == document->editor.revision &&
           scoring->name_hash == name_hash(document);
}

bool scoring_is_current(const struct scoring *scoring, const struct document *document)
{
    return has_text(scoring, document) && !scorer_busy(scoring->scorer);
}

/* Returns whether the text was new to the scorer. */
static bool submit(struct scoring *scoring, const struct document *document)
{
    const bool edited = !has_text(scoring, document);
    if (edited) {
        scorer_submit(scoring->scorer, document->name, &document->editor.text);
    }
    if (!scoring->submitted || scoring->base_hash != document->base_hash) {
        scorer_submit_baseline(scoring->scorer, &document->base);
    }
    scoring->submitted = true;
    scoring->revision = document->editor.revision;
    scoring->name_hash = name_hash(document);
    scoring->base_hash = document->base_hash;
    return edited;
}

bool scoring_update(struct scoring *scoring, const struct document *document)
{
    const struct buffer *text = &document->editor.text;
    const struct score *score = scorer_score(scoring->scorer);
    const bool edited = submit(scoring, document);
    const bool had_opponents = score->opponents != NULL;
    const bool renewed = scorer_update(scoring->scorer);
    if (!had_opponents && score->opponents != NULL && score->opponents->was_empty) {
        services_notify(scoring->services,
                        _("There is nobody to play in %s, so this is the house hill"),
                        scoring_name_of_hill(scoring, scoring->hills.chosen));
    }
    const struct warrior *scored = scorer_warrior(score);
    if (scored != NULL && (edited || renewed)) {
        scoring->since = difference_find(warrior_text(scored), warrior_text_size(scored),
                                         text->data, text->size);
    }
    if (score->opponents != NULL && scored != NULL && renewed) {
        match_list_show(&scoring->matches, score->hill, score->hill->count - 1,
                        score->opponents->hill);
        mark_if_beaten(scoring, score->hill);
    }
    /* There is nothing to learn from a comparison with an empty text. */
    scoring->matches.baseline = document->base.size > 0 ? score->baseline : NULL;
    scoring->busy_ticks = scorer_busy(scoring->scorer) ? scoring->busy_ticks + 1 : 0;
    return renewed;
}

const struct diagnostic *scoring_problem(const struct scoring *scoring, size_t cursor,
                                         size_t *offset)
{
    const struct score *score = scorer_score(scoring->scorer);
    if (score->broken) {
        *offset = score->error.offset;
        return &score->error;
    }
    size_t count = 0;
    const struct diagnostic *warnings =
        score->hill != NULL ? warrior_warnings(scorer_warrior(score), &count) : NULL;
    if (count == 0) {
        return NULL;
    }
    size_t next = 0;
    while (next < count && difference_follow(scoring->since, warnings[next].offset) < cursor) {
        next++;
    }
    *offset = difference_follow(scoring->since, warnings[next % count].offset);
    return &warnings[next % count];
}
