#include "games/joust/ui/lessons/course.h"

#include "core/base/asset.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/engine/referee.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/comment.h"
#include "games/joust/ui/scores/score_view.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

extern const struct asset_pack joust_lesson_pack;

static const struct joust_rules *rules_of(const struct course *course)
{
    return joust_rules_get(course->script->rules);
}

/* `remark` may be NULL. */
static struct warrior *add_to_cast(struct course *course, const char *name, const char *remark,
                                   const char *code)
{
    struct buffer text = {0};
    if (remark != NULL) {
        comment_append(&text, _(remark));
    }
    buffer_printf(&text, "%s%s", remark != NULL && code[0] != '\0' ? "\n" : "", code);
    struct diagnostic error;
    struct warrior *warrior =
        warrior_from_text(name, text.data, text.size, rules_of(course), &error);
    assert(warrior != NULL);
    roster_add(&course->cast, warrior, NULL);
    buffer_free(&text);
    return warrior;
}

/* A lesson or a partner. */
static struct warrior *warrior_named(struct course *course, const char *name)
{
    for (size_t i = 0; i < course->cast.count; i++) {
        if (strcmp(warrior_name(course->cast.warriors[i]), name) == 0) {
            return course->cast.warriors[i];
        }
    }
    const struct partner_script *partner = scripts_partner(name);
    if (partner != NULL) {
        return add_to_cast(course, name, partner->remark, partner->code);
    }
    const struct lesson_script *script = course->script->lessons;
    while (strcmp(script->id, name) != 0) {
        script++;
    }
    char *file = memory_printf("%s.bfjoust", name);
    const char *code = asset_get(&joust_lesson_pack, file)->data;
    free(file);
    return add_to_cast(course, name, script->remark, code);
}

static int wins_against(const struct hill *hill, size_t opponent)
{
    const struct joust_result result = challenge_result(hill, opponent);
    return joust_result_wins(&result, JOUST_LEFT);
}

/* Of equal gains, that against the stronger warrior. `before` is NULL for the first lesson. */
static struct warrior *best_gain(const struct hill *hill, const struct hill *before)
{
    struct warrior *best = NULL;
    int most = INT_MIN;
    for (size_t place = 0; place < hill->count; place++) {
        const size_t opponent = hill->standings[place].warrior;
        if (opponent != hill->count - 1) {
            const int gain = wins_against(hill, opponent) -
                             (before != NULL ? wins_against(before, opponent) : 0);
            best = gain > most ? hill->warriors[opponent] : best;
            most = int_max(most, gain);
        }
    }
    return best;
}

static struct example make_example(struct course *course, int index,
                                   const struct example_script *script)
{
    const struct lesson *lesson = &course->lessons[index];
    const struct joust_charge wanted = script->charge;
    struct example example = {.label = script->label, .plan = lesson->hill->plan};
    example.opponent = script->opponent != NULL
                           ? warrior_named(course, script->opponent)
                           : best_gain(lesson->hill, index > 0 ? lesson[-1].hill : NULL);
    if (wanted.length > 0) {
        example.plan = joust_plan_all_lengths(example.plan.rules);
        example.charge = wanted.length - example.plan.rules->min_length +
                         (wanted.kettle ? example.plan.count / 2 : 0);
    } else {
        const struct joust_result result =
            referee_play(lesson->warrior, example.opponent, &example.plan);
        example.charge = score_view_first_win(
            &result, &example.plan, wanted.length == SCRIPT_FIRST_WIN ? JOUST_LEFT : JOUST_RIGHT);
    }
    return example;
}

/* Lessons that play the house hill share one builder. */
static void begin_lesson(struct course *course, struct lesson *lesson,
                         const struct lesson_script *script)
{
    const bool symbol = script->symbol != '\0';
    lesson->script = script;
    lesson->warrior = symbol ? add_to_cast(course, script->id, NULL, script->text)
                             : warrior_named(course, script->id);
    lesson->to_beat = symbol ? add_to_cast(course, script->id, script->remark, script->exercise)
                             : lesson->warrior;
    lesson->partner = symbol ? warrior_named(course, script->partner) : NULL;
    if (symbol || course->opponents == NULL) {
        hill_builder_free(course->opponents);
        course->opponents = hill_builder_new(
            (struct hill_request){rules_of(course), .house = !symbol, .guest = lesson->partner});
    }
}

bool course_step(struct job *job, void *context)
{
    struct course *course = context;
    struct lesson *lesson = &course->lessons[course->ready];
    const struct lesson_script *script = &course->script->lessons[course->ready];
    if (course->cast.count == 0 && course->script->rules == JOUST_CLASSIC) {
        course->cast = house_lessons();
    }
    if (lesson->script == NULL) {
        begin_lesson(course, lesson, script);
    }
    if (!hill_builder_step(job, course->opponents)) {
        return false;
    }
    if (course->tournament == NULL) {
        course->tournament = tournament_new_challenge(course->opponents->hill, lesson->to_beat);
    }
    if (!tournament_step(job, course->tournament)) {
        return false;
    }
    lesson->hill = tournament_end(course->tournament);
    course->tournament = NULL;
    for (int i = 0; i < LESSON_MAX_EXAMPLES && script->examples[i].label != NULL; i++) {
        lesson->examples[lesson->example_count++] =
            make_example(course, course->ready, &script->examples[i]);
    }
    return ++course->ready == course->script->count;
}

void course_free(struct course *course)
{
    for (int index = 0; index < COURSE_MAX_LESSONS; index++) {
        hill_free(course->lessons[index].hill);
    }
    hill_free(tournament_end(course->tournament));
    hill_builder_free(course->opponents);
    roster_free(&course->cast);
}
