#include "games/joust/ui/lessons/course.h"

#include "games/joust/engine/referee.h"
#include "games/joust/ui/scores/score_view.h"

#include <limits.h>

enum rival {
    RIVAL_PREVIOUS, /* The lesson before. */
    RIVAL_NEXT,
    RIVAL_HOUSE, /* The house warrior against which the lesson gains most on the one before. */
};

enum { FIRST_WIN = 0, FIRST_LOSS = -1 };

struct example_script {
    const char *label;
    enum rival rival;
    int length; /* Of the tape to show, or one of the two above. */
};

/* The steps and their scores are those of the 2009 article. */
static const struct {
    const char *title;
    const char *idea;
    int score_in_2009;
    struct example_script examples[COURSE_MAX_EXAMPLES];
} scripts[HOUSE_LESSON_COUNT] = {
    {"Clear",
     "The enemy's flag is the last cell, and you cannot see where that is. So treat every cell as "
     "the flag: count it down to 0, leave -1 there to keep the loop alive, and step on.",
     76,
     {{"It finds the flag", RIVAL_HOUSE, FIRST_WIN}, {"Decoys stall it", RIVAL_NEXT, FIRST_LOSS}}},
    {"Decoys",
     "Your enemy cannot tell a flag from any other cell that is not 0. Set ten cells to +1 and -1 "
     "in turn. Whichever way it counts, five of them send it the long way round, through 255.",
     103,
     {{"It stalls lesson 1", RIVAL_PREVIOUS, FIRST_WIN},
      {"An offset foils it", RIVAL_NEXT, FIRST_LOSS}}},
    {"Offset",
     "Others set decoys too. Add one to each cell before you count it down, and a -1 is gone in a "
     "single cycle instead of five hundred. Every other cell costs only a little more.",
     140,
     {{"It outruns lesson 2", RIVAL_PREVIOUS, FIRST_WIN},
      {"Big decoys stall it", RIVAL_NEXT, FIRST_LOSS}}},
    {"Big decoys",
     "Others add one too. So build your decoys out of its reach, at +3 and -3. They take twenty "
     "cycles longer to set, and cost the enemy thousands.",
     181,
     {{"It stalls lesson 3", RIVAL_PREVIOUS, FIRST_WIN},
      {"It beats a rival", RIVAL_HOUSE, FIRST_WIN}}},
    {"Sprint",
     "No tape is under 135 cells, so ride 125 without looking, then add one to start the loop. It "
     "is a gamble: it overshoots the two shortest tapes, and on a trail of -1 it makes 0 and "
     "halts.",
     209,
     {{"The sprint pays", RIVAL_HOUSE, FIRST_WIN},
      {"It overshoots", RIVAL_PREVIOUS, 135},
      {"It halts on a trail", RIVAL_PREVIOUS, 155}}},
};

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

static struct example stage(const struct course *course, int index,
                            const struct example_script *script)
{
    const struct lesson *lesson = &course->lessons[index];
    struct example example = {.label = script->label, .plan = lesson->hill->plan};
    if (script->rival == RIVAL_HOUSE) {
        example.opponent = best_gain(lesson->hill, index > 0 ? lesson[-1].hill : NULL);
    } else {
        example.opponent = course->roster.warriors[index + (script->rival == RIVAL_NEXT ? 1 : -1)];
    }
    if (script->length > 0) {
        example.plan = joust_plan_all_lengths(example.plan.rules);
        example.charge = script->length - example.plan.rules->min_length;
    } else {
        const struct joust_result result =
            referee_play(lesson->warrior, example.opponent, &example.plan);
        example.charge = score_view_first_win(
            &result, &example.plan, script->length == FIRST_WIN ? JOUST_LEFT : JOUST_RIGHT);
    }
    return example;
}

static void finish_lesson(struct course *course, int index, struct hill *hill)
{
    struct lesson *lesson = &course->lessons[index];
    *lesson =
        (struct lesson){scripts[index].title, scripts[index].idea, scripts[index].score_in_2009,
                        course->roster.warriors[index], .hill = hill};
    for (int i = 0; i < COURSE_MAX_EXAMPLES && scripts[index].examples[i].label != NULL; i++) {
        lesson->examples[lesson->example_count++] =
            stage(course, index, &scripts[index].examples[i]);
    }
}

bool course_step(struct job *job, void *context)
{
    struct course *course = context;
    if (course->house == NULL) {
        course->roster = house_lessons();
        course->house =
            hill_builder_new((struct hill_request){joust_rules_get(JOUST_CLASSIC), .house = true});
    }
    if (!hill_builder_step(job, course->house)) {
        return false;
    }
    if (course->tournament == NULL) {
        course->tournament =
            tournament_new_challenge(course->house->hill, course->roster.warriors[course->ready]);
    }
    if (tournament_step(job, course->tournament)) {
        finish_lesson(course, course->ready++, tournament_end(course->tournament));
        course->tournament = NULL;
    }
    return course->ready == HOUSE_LESSON_COUNT;
}

void course_free(struct course *course)
{
    for (int index = 0; index < HOUSE_LESSON_COUNT; index++) {
        hill_free(course->lessons[index].hill);
    }
    hill_free(tournament_end(course->tournament));
    hill_builder_free(course->house);
    roster_free(&course->roster);
}
