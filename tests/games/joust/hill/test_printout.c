/* Which files of a folder are bfjoust's own tables, and which only look like them. */
#include "core/base/memory.h"
#include "core/os/file.h"
#include "games/joust/hill/roster.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const tables[] = {
    "challenge.csv", "challenge.txt", "hill.json",  "hill.txt",  "match.json", "opponents.csv",
    "opponents.md",  "opponents.txt", "score.json", "score.txt", "trace.tsv"};

static struct buffer sample(const char *name)
{
    char *path = memory_printf("%s/../cli/samples/%s", TEST_SOURCE_DIR, name);
    struct buffer text = {0};
    struct error error;
    assert_true(file_read(path, SIZE_MAX, &text, &error));
    free(path);
    return text;
}

/* Whether the folder's files come to that many that are left out with a note. */
static bool skips(struct scratch *scratch, size_t count)
{
    struct roster roster;
    struct error error;
    assert_true(roster_read(&roster, (const char *[]){scratch_path(scratch, "")}, 1,
                            joust_rules_get(JOUST_CLASSIC), 1, &error));
    const bool as_said = roster.skip_count == count;
    roster_free(&roster);
    return as_said;
}

static bool is_left_out(struct scratch *scratch, const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(scratch_path(scratch, name), "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    return skips(scratch, 1);
}

TEST(a_table_is_left_out_wherever_it_was_cut)
{
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        struct buffer text = sample(tables[i]);
        for (size_t size = 0; size <= text.size; size++) {
            if (!is_left_out(scratch, "results.txt", text.data, size)) {
                fail_msg("%s is played when cut to %zu bytes", tables[i], size);
            }
        }
        buffer_free(&text);
    }
    scratch_free(scratch);
}

TEST(so_is_one_that_powershell_saved)
{
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        struct buffer text = sample(tables[i]);
        struct buffer wide = {0};
        buffer_append(&wide, "\xFF\xFE", 2);
        assert_true(is_left_out(scratch, "results.txt", wide.data, wide.size));
        for (size_t at = 0; at < text.size; at++) {
            buffer_append(&wide, "\r", text.data[at] == '\n' ? 2 : 0);
            buffer_append(&wide, (const char[]){text.data[at], 0}, 2);
        }
        assert_true(is_left_out(scratch, "results.txt", wide.data, wide.size));
        buffer_free(&wide);
        buffer_free(&text);
    }
    scratch_free(scratch);
}

TEST(so_is_one_that_a_spreadsheet_saved_again)
{
    static const char *const texts[] = {
        "Rank;Score;Points;Wins;Warrior\r1;42,63;-0,76;58;wall\r",
        "\"Points\",\"Wins\",\"Losses\",\"Draws\",\"Warrior\"\n\"-3\",\"0\",\"9\",\"0\",\"a\"\n"};
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(is_left_out(scratch, "results.csv", texts[i], strlen(texts[i])));
    }
    scratch_free(scratch);
}

TEST(a_warrior_that_quotes_a_table_is_played)
{
    static const char *const codes[] = {
        "(>)*8(>[-])*-1", "+\n", "(.)*9\n", "-- -- -- -- >\n", "at 12:30:45: go\n>\n>\n>\n",
        "at 12:30:45: >"};
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(tables) * COUNT_OF(codes); i++) {
        struct buffer table = sample(tables[i / COUNT_OF(codes)]);
        const char *code = codes[i % COUNT_OF(codes)];
        char *texts[] = {memory_printf("%s%s", table.data, code),
                         memory_printf("%s\n%s", code, table.data)};
        for (size_t order = 0; order < COUNT_OF(texts); order++) {
            if (is_left_out(scratch, "results.txt", texts[order], strlen(texts[order]))) {
                fail_msg("left out: %s", texts[order]);
            }
            free(texts[order]);
        }
        buffer_free(&table);
    }
    scratch_free(scratch);
}

TEST(a_long_table_is_read_to_its_end_or_to_a_warriors_limit)
{
    struct scratch *scratch = scratch_new();
    struct buffer text = sample("hill.txt");
    static const size_t sizes[] = {100000, WARRIOR_MAX_SIZE};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        while (text.size <= sizes[i]) {
            buffer_printf(&text, "     4      0.00     -3.00       0  %0200d\n", 0);
        }
        assert_true(is_left_out(scratch, "results", text.data, text.size));
        if (i == 0) {
            buffer_printf(&text, ">");
            assert_false(is_left_out(scratch, "results", text.data, text.size));
            buffer_resize(&text, text.size - 1);
        }
    }
    buffer_free(&text);
    scratch_free(scratch);
}

TEST(an_empty_file_is_played_if_it_is_named_as_a_warrior_is)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "idle", "");
    scratch_write(scratch, "idle.bf", "");
    scratch_write(scratch, "results.csv", "");
    scratch_write(scratch, "results.txt", "");
    assert_true(skips(scratch, 2));
    scratch_write(scratch, "rush.txt", ">");
    assert_true(skips(scratch, 1));
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_left_out_wherever_it_was_cut),
        cmocka_unit_test(so_is_one_that_powershell_saved),
        cmocka_unit_test(so_is_one_that_a_spreadsheet_saved_again),
        cmocka_unit_test(a_warrior_that_quotes_a_table_is_played),
        cmocka_unit_test(a_long_table_is_read_to_its_end_or_to_a_warriors_limit),
        cmocka_unit_test(an_empty_file_is_played_if_it_is_named_as_a_warrior_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
