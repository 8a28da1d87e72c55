/* The published results of public warriors, which are not part of this project. The argument is a
 * folder with modern-results.tsv, hill-2024-ranking.tsv, hill-2024-scores.tsv, and the warriors
 * that they name. */
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/hill/roster.h"
#include "games/joust/hill/tournament.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RESULT_COUNT = 1275, HILL_SIZE = 40, MAX_TABLE_SIZE = 1024 * 1024 };

static const double tolerance = 0.02;

struct data {
    const char *folder;
    struct roster roster;
    struct buffer table;
    char *rest; /* Of the table. */
};

static struct hill *play(struct data *data, size_t folder_count)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    char *folders[] = {path_join(data->folder, "hill-2024"), path_join(data->folder, "strategies")};
    struct error error;
    assert_true(roster_read(&data->roster, (const char *const *)folders, folder_count, plan.rules,
                            JOB_ALL_CORES, &error));
    assert_int_equal(data->roster.reject_count, 0);
    free(folders[0]);
    free(folders[1]);
    return tournament_play(
        tournament_new(data->roster.warriors, data->roster.count, &plan, RANKING_MARKOV),
        JOB_ALL_CORES);
}

static void read_table(struct data *data, const char *name)
{
    char *path = path_join(data->folder, name);
    struct error error;
    if (!file_read(path, MAX_TABLE_SIZE, &data->table, &error)) {
        fail_msg("%s", error.message);
    }
    data->rest = data->table.data;
    free(path);
}

static const char *next_field(struct data *data)
{
    char *field = data->rest;
    data->rest += strcspn(field, "\t\n");
    if (*data->rest != '\0') {
        *data->rest++ = '\0';
    }
    return field;
}

static size_t index_of(const struct roster *roster, const char *file)
{
    for (size_t i = 0; i < roster->count; i++) {
        if (strcmp(path_name(roster->paths[i]), path_name(file)) == 0) {
            return i;
        }
    }
    fail_msg("%s is missing", file);
    return 0;
}

static void release(struct data *data, struct hill *hill)
{
    hill_free(hill);
    roster_free(&data->roster);
    buffer_free(&data->table);
}

static void every_published_result_is_matched(void **state)
{
    struct data *data = *state;
    struct hill *hill = play(data, 2);
    read_table(data, "modern-results.tsv");
    int count = 0;
    for (; *data->rest != '\0'; count++) {
        const size_t left = index_of(&data->roster, next_field(data));
        const size_t right = index_of(&data->roster, next_field(data));
        const struct joust_result result = hill_result(hill, left, right);
        char line[JOUST_RESULT_LINE_SIZE];
        joust_result_line(&result, &hill->plan, line);
        assert_string_equal(line, next_field(data));
    }
    assert_int_equal(count, RESULT_COUNT);
    release(data, hill);
}

static void assert_near(double found, const char *expected)
{
    const double gap = found - strtod(expected, NULL);
    if (gap < -tolerance || gap > tolerance) {
        fail_msg("expected %s, found %f", expected, found);
    }
}

static void the_published_ranking_is_matched(void **state)
{
    struct data *data = *state;
    struct hill *hill = play(data, 1);
    read_table(data, "hill-2024-ranking.tsv");
    data->rest += strcspn(data->rest, "\n") + 1;
    assert_int_equal(hill->count, HILL_SIZE);
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        assert_string_equal(warrior_name(hill->warriors[standing->warrior]), next_field(data));
        assert_near(standing->score, next_field(data));
        assert_near(standing->points, next_field(data));
        assert_near(standing->wins, next_field(data));
    }
    release(data, hill);
}

static void the_published_traditional_and_iterated_scores_are_matched(void **state)
{
    struct data *data = *state;
    struct hill *hill = play(data, 1);
    double scores[HILL_SIZE][2] = {0};
    for (int column = 0; column < 2; column++) {
        struct ranker *ranker =
            hill_ranker(hill, column == 0 ? RANKING_TRADITIONAL : RANKING_ITERATED);
        while (!ranker_step(ranker)) {
        }
        struct standing *standings = ranker_end(ranker);
        for (size_t i = 0; i < HILL_SIZE; i++) {
            scores[standings[i].warrior][column] = standings[i].score;
        }
        free(standings);
    }
    read_table(data, "hill-2024-scores.tsv");
    data->rest += strcspn(data->rest, "\n") + 1;
    for (size_t i = 0; i < HILL_SIZE; i++) {
        char file[100];
        snprintf(file, sizeof file, "%s.bfjoust", next_field(data));
        const double *found = scores[index_of(&data->roster, file)];
        assert_near(found[0], next_field(data));
        assert_near(found[1], next_field(data));
    }
    release(data, hill);
}

int main(int count, char **arguments)
{
    if (count < 2) {
        puts("Skipped: set RINGSIDE_JOUST_DATA to a folder of public warriors and their results.");
        return TESTING_SKIPPED;
    }
    struct data data = {.folder = arguments[1]};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_published_result_is_matched, &data),
        cmocka_unit_test_prestate(the_published_ranking_is_matched, &data),
        cmocka_unit_test_prestate(the_published_traditional_and_iterated_scores_are_matched, &data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
