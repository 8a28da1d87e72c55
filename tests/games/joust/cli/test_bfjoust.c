/* What the built program prints, and how it fails. */
#include "core/os/file.h"
#include "games/joust/cli/prompt.h"
#include "games/joust/engine/replay.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <cJSON.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_SAMPLE_SIZE = 64 * 1024 };

/* Scripts read this output, so the samples must stay as they are. */
static void expect_sample(const char *line, int status, const char *path)
{
    struct buffer sample = {0};
    struct error error;
    assert_true(file_read(path, MAX_SAMPLE_SIZE, &sample, &error));
    struct process process = run(line, status);
    assert_string_equal(buffer_text(&process.out), sample.data);
    process_free(&process);
    buffer_free(&sample);
}

#define SAMPLE(name) TEST_SOURCE_DIR "/samples/" name

TEST(match_prints_the_line_and_nothing_else)
{
    expect("bfjoust match fall.bf hill/shake", 0, ">>>>>>>>>>>>>>>>>>>> -20\n", "");
    expect("bfjoust match --all-lengths hill/shake fall.bf", 0,
           "<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<< 33\n", "");
    expect("bfjoust --rules=modern match hill/rush.bf hill/shake", 0,
           "<<<<<<<<<<<<<<<<<<<<< >>>>>>>>>>>>>>>>>>>>> 0\n", "");
}

TEST(the_seed_chooses_the_lengths)
{
    expect_parts("bfjoust match --json fall.bf fall.bf", 0, "\"lengths\":[158,151,137,", "");
    expect_parts("bfjoust hill --json --seed 18446744073709551615 hill", 0,
                 "\"lengths\":[163,150,143,", "");
}

TEST(the_output_formats_are_those_of_the_samples)
{
    expect_sample("bfjoust match --rules modern --json hill/rush.bf hill/wall.bfjoust", 0,
                  SAMPLE("match.json"));
    expect_sample("bfjoust hill --rules modern --json hill broken.bf", 1, SAMPLE("hill.json"));
    expect_sample("bfjoust hill --rules modern hill", 0, SAMPLE("hill.txt"));
    expect_sample("bfjoust challenge --rules modern --score points fall.bf hill", 0,
                  SAMPLE("challenge.txt"));
    expect_sample("bfjoust trace --rules modern hill/rush.bf fall.bf --length 10 --kettle", 0,
                  SAMPLE("trace.tsv"));
}

TEST(any_number_of_jobs_prints_the_same)
{
    expect_sample("bfjoust hill --rules modern --json --jobs 1 hill broken.bf", 1,
                  SAMPLE("hill.json"));
    expect_sample("bfjoust hill --rules modern --json --jobs 9 hill broken.bf", 1,
                  SAMPLE("hill.json"));
}

TEST(a_challenge_needs_no_set_up)
{
    expect_parts("echo '[>[-]-]' >new.bf && bfjoust challenge new.bf", 0, "83 out of 300", "");
    expect_parts("bfjoust challenge new.bf | grep '^[*]'", 0, " 83  new\n", "");
    expect_parts("bfjoust challenge --json --rules modern new.bf", 0, "\"challenger\":\"new\"", "");
    expect_parts("cp new.bf hare.bf && bfjoust challenge hare.bf", 0, "house/hare", "");
}

TEST(a_challenger_from_the_hill_does_not_play_itself)
{
    expect_parts("bfjoust challenge ./hill/shake hill", 0, "of 3,", "");
}

TEST(a_bad_file_is_named_with_its_place_by_every_command)
{
    const char *error = "broken.bf:2:7: this [ is never closed\n >>>> [-\n      ^\n";
    expect("bfjoust match fall.bf broken.bf", 1, "", error);
    expect("bfjoust trace broken.bf fall.bf --length 140", 1, "", error);
    expect("bfjoust check broken.bf fall.bf", 1, "fall.bf: ok\n", error);
    expect("bfjoust challenge broken.bf hill", 1, "", error);
    expect_parts("bfjoust hill broken.bf hill", 1, "wall", error);
    expect_parts("bfjoust challenge fall.bf broken.bf hill", 1, "of 4,", error);
}

TEST(missing_files_and_empty_hills_are_errors)
{
    expect_parts("bfjoust match gone.bf hill", 1, "", "gone.bf: cannot open");
    expect_parts("bfjoust match gone.bf hill", 1, "", "hill: cannot read");
    expect_parts("bfjoust challenge hill", 1, "", "not a folder");
    expect_parts("mkdir -p empty && bfjoust hill empty", 1, "", "no warriors");
    expect_parts("bfjoust challenge fall.bf empty", 1, "", "no warriors");
    expect_parts("bfjoust match fall.bf fall.bf >&-", 1, "", "cannot write");
}

TEST(every_command_warns_of_lookalikes_but_only_check_of_missing_counts)
{
    static const char *const lines[] = {
        "bfjoust match pasted.bf fall.bf",
        "bfjoust hill pasted.bf fall.bf",
        "bfjoust challenge pasted.bf",
        "bfjoust trace fall.bf pasted.bf --length 135",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct process process = run(lines[i], 0);
        assert_contains(buffer_text(&process.err),
                        "pasted.bf:1:12: warning: this typographic dash");
        assert_lacks(buffer_text(&process.err), "no count");
        process_free(&process);
    }
    expect_parts("bfjoust check pasted.bf", 0, "ok",
                 "pasted.bf:1:1: warning: this group has no count");
}

static void names_are_escaped_and_never_drive_the_terminal(void **state)
{
    scratch_write(*state, "odd/q\"\\\x1B[2J\xC2\x9B\x7F.bf", "");
    scratch_write(*state, "odd/caf\xE9.bf", "");
    scratch_write(*state, "odd/\x1B\n.bf", "\x1B]");
    struct process json = run("bfjoust hill odd --json", 1);
    struct process table = run("bfjoust hill odd", 1);
    const struct buffer *outputs[] = {&json.out, &json.err, &table.out};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        assert_null(strpbrk(outputs[i]->data, "\x1B\x9B\x7F\xE9"));
    }
    cJSON *hill = cJSON_Parse(json.out.data);
    const cJSON *match = cJSON_GetArrayItem(cJSON_GetObjectItem(hill, "matches"), 0);
    assert_string_equal(cJSON_GetObjectItem(match, "left")->valuestring, "caf\xC3\xA9");
    assert_string_equal(cJSON_GetObjectItem(match, "right")->valuestring,
                        "q\"\\\x1B[2J\xC2\x9B\x7F");
    cJSON_Delete(hill);
    process_free(&json);
    process_free(&table);
}

TEST(a_recording_plays_after_its_warriors_are_gone)
{
    expect(
        "cp fall.bf brief.bf && bfjoust match hill/shake brief.bf --record m.replay && rm brief.bf",
        0, "<<<<<<<<<<<<<<<<<<<< 20\n", "");
    struct buffer file = {0};
    struct replay replay;
    struct joust_replay joust;
    struct error error;
    assert_true(file_read("m.replay", REPLAY_MAX_SIZE, &file, &error));
    assert_true(replay_decode(file.data, file.size, &replay, &error));
    assert_true(joust_replay_open(&replay, &joust, &error));
    assert_string_equal(replay.summary.players[JOUST_RIGHT], "brief");
    assert_int_equal(joust_result_wins(&joust.result, JOUST_LEFT), 20);
    joust_replay_close(&joust);
    replay_free(&replay);
    buffer_free(&file);
}

TEST(a_recording_that_fails_says_so_and_spares_the_warriors)
{
    expect_parts("bfjoust match fall.bf fall.bf --record gone/m.replay", 1, "", "cannot write");
    expect_parts("bfjoust match fall.bf hill/shake --record ./fall.bf", 1, "", "not a replay");
    expect("cat fall.bf", 0, "+<", "");
}

TEST(a_challenge_can_list_each_opponent)
{
    expect_sample("bfjoust challenge --rules modern --opponents hill/rush.bf hill", 0,
                  SAMPLE("opponents.txt"));
    expect_sample("bfjoust challenge --rules modern --opponents --markdown hill/rush.bf hill", 0,
                  SAMPLE("opponents.md"));
    expect_sample("bfjoust challenge --rules modern --opponents --csv hill/rush.bf hill", 0,
                  SAMPLE("opponents.csv"));
    expect_sample("bfjoust challenge --rules modern --score traditional --csv hill/rush.bf hill", 0,
                  SAMPLE("challenge.csv"));
}

TEST(score_plays_only_the_challengers_matches)
{
    expect_sample("bfjoust score --rules modern fall.bf hill/rush.bf --against hill", 0,
                  SAMPLE("score.txt"));
    expect_sample(
        "bfjoust score --rules modern --json hill/rush.bf --against hill --against broken.bf", 1,
        SAMPLE("score.json"));
    expect_parts("echo '[>[-]-]' >new.bf && bfjoust score new.bf --csv", 0,
                 "\n-4.60,83,175,42,\"new\"\n", "");
    expect_parts("bfjoust score fall.bf --opponents --against hill", 0, "shake  fall\n", "");
}

static void names_stay_text_in_every_table(void **state)
{
    scratch_write(*state, "names/=SUM(1,\"2\").bf", "");
    scratch_write(*state, "names/1e5.bf", "");
    scratch_write(*state, "names/a|*b*<i>\nwww.x.bf", "");
    expect("bfjoust hill names --csv", 0,
           "Rank,Score,Points,Wins,Warrior\n"
           "1,0,0.00,0,\"'1e5\"\n"
           "1,0,0.00,0,\"'=SUM(1,\"\"2\"\")\"\n"
           "1,0,0.00,0,\"a|*b*<i>?www.x\"\n",
           "");
    expect_parts("bfjoust hill names --markdown", 0, "| 0 | a\\|\\*b\\*\\<i\\>?www\\.x |\n", "");
}

static void a_hill_says_what_it_leaves_out_and_still_succeeds(void **state)
{
    static const char *const files[] = {"mixed/LICENSE", "mixed/Thumbs.db", "mixed/old/a.bf",
                                        "mixed/rush.bf", "mixed/rush.bf~"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write(*state, files[i], "+");
    }
    expect("bfjoust hill mixed --csv", 0, "Rank,Score,Points,Wins,Warrior\n1,0,0.00,0,\"rush\"\n",
           "mixed/LICENSE: note: left out, as it is a document\n"
           "mixed/Thumbs.db: note: left out, as it is a file manager's own file\n"
           "mixed/old: note: left out, as it is a folder within the folder\n"
           "mixed/rush.bf~: note: left out, as it is a backup copy\n");
}

static void utf16_with_no_mark_scores_as_its_text_does(void **state)
{
    static const char text[] = "(>(+)*9>(-)*9)*4(>(+)*4[-])*-1";
    for (size_t order = 0; order < 2; order++) {
        char bytes[2 * sizeof text] = {0};
        for (size_t i = 0; i < sizeof text; i++) {
            bytes[2 * i + order] = text[i];
        }
        scratch_write_bytes(*state, "wide/wall.bf", bytes, sizeof bytes - 2);
        expect_sample("bfjoust hill --rules modern hill/rush.bf hill/shake wide", 0,
                      SAMPLE("hill.txt"));
    }
}

TEST(a_name_may_be_shortened_while_it_stays_unique)
{
    expect_parts("bfjoust hill --see 1 --al --ru=classic --sc wins --js hill", 0,
                 "\"method\":\"wins\"", "");
    expect_parts("bfjoust --he", 0, "Usage:", "");
    expect_parts("bfjoust --h", 2, "", "'--h' could be --help or --holdout");
    expect_parts("bfjoust breed --out x.bf --fr broken.bf", 1, "", "broken.bf:2:7");
}

TEST(breeding_saves_the_warrior_that_it_reports_whatever_the_jobs)
{
    expect_parts("bfjoust breed hill --rules modern --evaluations 600 --jobs 1 --out one.bf "
                 "--holdout fall.bf",
                 0, "\nOn the holdout hill it ranks 1 of 2,", "the best so far ranks");
    expect_parts("bfjoust breed hill --rules modern --evaluations 600 --jobs 5 --out five.bf && "
                 "cmp one.bf five.bf",
                 0, "After 600 evaluations, under modern rules five ranks 1 of 4,", "");
    expect_parts("bfjoust challenge --rules modern five.bf hill", 0, "ranks 1 of 4,", "");
    expect_parts("bfjoust breed hill --rules modern --seconds 1 --from five.bf --out five.bf", 0,
                 "ranks 1 of 4,", "");
}

TEST(an_interrupt_ends_breeding_in_good_order)
{
    struct process process = process_start(
        (const char *[]){BFJOUST, "breed", "hill", "--seconds", "9999", "--out", "early.bf", NULL},
        NULL);
    while (file_inspect("early.bf").kind == FILE_MISSING) {
        usleep(10000);
    }
    assert_int_equal(kill(process.id, SIGINT), 0);
    process_wait(&process);
    assert_int_equal(process.status, 0);
    assert_contains(buffer_text(&process.out), "early ranks");
    process_free(&process);
    expect("bfjoust check early.bf", 0, "early.bf: ok\n", "");
}

static void tune_keeps_every_byte_but_the_counts(void **state)
{
    scratch_write(*state, "slow.bf", "\xCF\xF0 first\r\n(.)*500(>)*8(>[-])*-1");
    expect_parts("bfjoust tune slow.bf hill --rules modern --evaluations 600 --out tuned.bf", 0,
                 "of 4,", "");
    assert_lacks(scratch_read(*state, "tuned.bf"), "500");
    expect("LC_ALL=C tr -d 0-9 <tuned.bf", 0, "\xCF\xF0 first\r\n(.)*(>)*(>[-])*-", "");
}

TEST(breeding_that_cannot_start_or_save_says_why)
{
    expect_parts("bfjoust breed hill --out hill/rush.bf", 1, "",
                 "hill/rush.bf: is not a warrior that breed wrote");
    expect_parts("bfjoust breed hill --out gone/new.bf", 1, "", "gone/new.bf: cannot write");
    expect_parts("bfjoust breed hill --out x.bf --holdout gone", 1, "", "gone: cannot open");
    expect_parts("bfjoust breed hill --out x.bf --from broken.bf", 1, "", "broken.bf:2:7");
    expect_parts("bfjoust tune fall.bf hill --out x.bf", 1, "",
                 "fall.bf: the warrior has no count");
    expect_parts("bfjoust tune hill/rush.bf hill/rush.bf --out x.bf", 1, "", "no warriors");
    assert_int_equal(file_inspect("x.bf").kind, FILE_MISSING);
}

TEST(bad_usage_names_its_cause)
{
    static const char *const mistakes[][2] = {
        {"bfjoust", "name a command"},
        {"bfjoust joust", "unknown command 'joust'"},
        {"bfjoust match a", "match needs two files"},
        {"bfjoust match a b c", "match needs two files"},
        {"bfjoust hill", "hill needs"},
        {"bfjoust match a b --fast", "unknown option '--fast'"},
        {"bfjoust match a b -x", "unknown option '-x'"},
        {"bfjoust match a b --rules", "--rules needs a value"},
        {"bfjoust match a b --json=yes", "--json takes no value"},
        {"bfjoust match a b --rules new", "unknown rules 'new'"},
        {"bfjoust match a b --seed -1", "--seed"},
        {"bfjoust match a b --kettle", "match does not take --kettle"},
        {"bfjoust hill a --score elo", "unknown score 'elo'"},
        {"bfjoust hill a --jobs 0", "--jobs"},
        {"bfjoust hill a --csv --json", "--json cannot go with --csv"},
        {"bfjoust breed", "breed needs --out"},
        {"bfjoust tune --out a", "tune needs a file"},
        {"bfjoust tune a --out b --from c", "tune does not take --from"},
        {"bfjoust breed --out a --seconds 1 --evaluations 1", "cannot go with"},
        {"bfjoust breed --out a --evaluations 0", "--evaluations"},
        {"bfjoust trace a b", "trace needs --length"},
        {"bfjoust trace a b --length 30", "135"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        expect_parts(mistakes[i][0], 2, "", mistakes[i][1]);
    }
    expect_parts("bfjoust match --help", 0, "Usage:", "");
    expect("bfjoust --version", 0, "bfjoust " RINGSIDE_VERSION "\n", "");
}

TEST(at_a_terminal_match_adds_a_sentence)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    struct buffer line = {0};
    buffer_printf(&line, "bfjoust match fall.bf hill/shake 2>%s", ptsname(terminal));
    expect(line.data, 0, ">>>>>>>>>>>>>>>>>>>> -20\n", "");
    char shown[256] = "";
    for (size_t size = 0; size < sizeof shown - 1 && strchr(shown, '\n') == NULL; size++) {
        assert_int_equal(read(terminal, shown + size, 1), 1);
    }
    assert_contains(shown, "Under classic rules, shake (right) beats fall, 20 to 0");
    buffer_free(&line);
    close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(match_prints_the_line_and_nothing_else),
        cmocka_unit_test(the_seed_chooses_the_lengths),
        cmocka_unit_test(the_output_formats_are_those_of_the_samples),
        cmocka_unit_test(any_number_of_jobs_prints_the_same),
        cmocka_unit_test(a_challenge_needs_no_set_up),
        cmocka_unit_test(a_challenger_from_the_hill_does_not_play_itself),
        cmocka_unit_test(a_bad_file_is_named_with_its_place_by_every_command),
        cmocka_unit_test(missing_files_and_empty_hills_are_errors),
        cmocka_unit_test(every_command_warns_of_lookalikes_but_only_check_of_missing_counts),
        cmocka_unit_test(names_are_escaped_and_never_drive_the_terminal),
        cmocka_unit_test(a_recording_plays_after_its_warriors_are_gone),
        cmocka_unit_test(a_recording_that_fails_says_so_and_spares_the_warriors),
        cmocka_unit_test(a_challenge_can_list_each_opponent),
        cmocka_unit_test(score_plays_only_the_challengers_matches),
        cmocka_unit_test(names_stay_text_in_every_table),
        cmocka_unit_test(a_hill_says_what_it_leaves_out_and_still_succeeds),
        cmocka_unit_test(utf16_with_no_mark_scores_as_its_text_does),
        cmocka_unit_test(a_name_may_be_shortened_while_it_stays_unique),
        cmocka_unit_test(breeding_saves_the_warrior_that_it_reports_whatever_the_jobs),
        cmocka_unit_test(an_interrupt_ends_breeding_in_good_order),
        cmocka_unit_test(tune_keeps_every_byte_but_the_counts),
        cmocka_unit_test(breeding_that_cannot_start_or_save_says_why),
        cmocka_unit_test(bad_usage_names_its_cause),
        cmocka_unit_test(at_a_terminal_match_adds_a_sentence),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
