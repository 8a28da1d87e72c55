/* How long the workshop takes from a keystroke to the frame that shows its score.
 *
 * Each bundled warrior, and each file given as an argument, gets a few instructions typed into it.
 * The scorer is polled as the scene polls it, once in each sixtieth of a second of real time. */
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/scene/scene.h"
#include "games/joust/analysis/scorer.h"
#include "games/joust/hill/house.h"
#include "games/joust/library/editor.h"

#include <stdio.h>
#include <stdlib.h>

static const char keystrokes[] = ">+-.";
static const struct editor_shape shape = {.columns = 63, .height = 18, .limit = WARRIOR_MAX_SIZE};

static double milliseconds_since(int64_t start)
{
    return (double)(clock_now() - start) / CLOCK_MILLISECOND;
}

static int ascending(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void settle(struct scorer *scorer)
{
    scorer_update(scorer);
    while (scorer_busy(scorer)) {
        clock_sleep(CLOCK_SECOND / SCENE_TICK_RATE);
        scorer_update(scorer);
    }
}

static void measure(const char *title, const struct roster *roster, const struct joust_rules *rules)
{
    const size_t total = roster->count * (sizeof keystrokes - 1);
    double *waits = memory_new(total, sizeof *waits);
    double longest_edit = 0;
    size_t count = 0;
    struct scorer *scorer = scorer_new((struct hill_request){rules, .house = true});
    settle(scorer);
    for (size_t i = 0; i < roster->count; i++) {
        const struct warrior *warrior = roster->warriors[i];
        struct editor editor =
            editor_make(shape, warrior_text(warrior), warrior_text_size(warrior));
        for (const char *key = keystrokes; *key != '\0'; key++) {
            const int64_t start = clock_now();
            editor_type(&editor, (uint32_t)*key);
            scorer_submit(scorer, warrior_name(warrior), &editor.text);
            const double edit = milliseconds_since(start);
            longest_edit = edit > longest_edit ? edit : longest_edit;
            settle(scorer);
            waits[count++] = milliseconds_since(start);
        }
        editor_free(&editor);
    }
    qsort(waits, count, sizeof *waits, ascending);
    printf("%-8s %-8s %3zu keystrokes: to the score median %.0f ms, worst %.0f ms; "
           "on the drawing thread at worst %.2f ms\n",
           rules->name, title, count, waits[count / 2], waits[count - 1], longest_edit);
    scorer_free(scorer);
    free(waits);
}

int main(int argc, char **argv)
{
    struct roster lessons = house_lessons();
    measure("lessons", &lessons, joust_rules_get(JOUST_CLASSIC));
    roster_free(&lessons);
    for (enum joust_rule_set set = 0; set < JOUST_RULE_SET_COUNT; set++) {
        const struct joust_rules *rules = joust_rules_get(set);
        struct roster house = house_hill(rules);
        measure("house", &house, rules);
        roster_free(&house);

        struct roster given;
        struct error error;
        if (!roster_read(&given, (const char *const *)argv + 1, (size_t)argc - 1, rules,
                         JOB_ALL_CORES, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
        if (given.count > 0) {
            measure("given", &given, rules);
        }
        roster_free(&given);
    }
    return EXIT_SUCCESS;
}
