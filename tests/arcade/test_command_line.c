/* The commands of `ringside` that need no window. */
#include "core/os/file.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static const char *const action_games[] = {"volleyring", "pong"};

static void assert_matches(const char *text, const char *pattern)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    if (regexec(&regex, text, 0, NULL, 0) != 0) {
        fail_msg("%.300s does not match %s", text, pattern);
    }
    regfree(&regex);
}

TEST(simulate_prints_a_line_for_each_seed_and_stores_nothing)
{
    struct scratch *scratch = scratch_new();
    struct buffer home = {0};
    buffer_printf(&home, "HOME=%s", scratch_path(scratch, ""));
    struct process three =
        process_run((const char *[]){RINGSIDE, "simulate", "pong", "--p1", "hard", "--p2", "idle",
                                     "--seed", "7", "--matches", "3", NULL},
                    (const char *[]){home.data, "XDG_DATA_HOME", "DISPLAY", NULL});
    struct process one =
        PROCESS_RUN(RINGSIDE, "--seed=9", "simulate", "--p2=idle", "pong", "--p1=hard");
    assert_int_equal(three.status, 0);
    assert_matches(three.out.data,
                   "^(game=pong seed=[789] ticks=[0-9]+ score=[0-9]+-[0-9]+ winner=1 "
                   "hash=[0-9a-f]{8}\n){3}$");
    assert_string_equal(strstr(three.out.data, "game=pong seed=9"), one.out.data);

    struct file_list left;
    struct error error;
    assert_true(file_list(scratch_path(scratch, ""), &left, &error) && left.count == 0);
    assert_int_equal(file_inspect(scratch_path(scratch, ".local")).kind, FILE_MISSING);
    process_free(&three);
    process_free(&one);
    buffer_free(&home);
    scratch_free(scratch);
}

TEST(verify_prints_what_simulate_did_and_traces_every_tick)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "match.replay");
    for (size_t i = 0; i < COUNT_OF(action_games); i++) {
        struct process played = PROCESS_RUN(RINGSIDE, "simulate", action_games[i], "--p1", "hard",
                                            "--p2", "idle", "--record", path);
        struct process verified = PROCESS_RUN(RINGSIDE, "verify", path);
        struct process traced = PROCESS_RUN(RINGSIDE, "verify", path, "--trace");
        assert_contains(played.out.data, " seed=0 ");
        assert_string_equal(verified.out.data, played.out.data);
        assert_matches(traced.out.data,
                       "^tick\tinput1\tinput2(\t[a-z0-9_]+)+\n0\t0\t0(\t-?[0-9]+)+\n1\t");

        long lines = 0;
        for (size_t at = 0; at < traced.out.size; at++) {
            lines += traced.out.data[at] == '\n';
        }
        assert_int_equal(lines, strtol(strstr(played.out.data, "ticks=") + 6, NULL, 10) + 2);
        process_free(&played);
        process_free(&verified);
        process_free(&traced);
    }
    scratch_free(scratch);
}

static void assert_fails(struct process process, int status, const char *cause)
{
    assert_contains(process.err.data, cause);
    assert_int_equal(process.status, status);
    assert_string_equal(process.out.data, "");
    process_free(&process);
}

TEST(bad_usage_is_named_and_exits_with_2)
{
    static const struct {
        const char *arguments[10];
        const char *cause;
    } cases[] = {
        {{RINGSIDE, "tennis"}, "'tennis' is neither a game nor a command"},
        {{RINGSIDE, "--colour"}, "unknown option '--colour'"},
        {{RINGSIDE, "-x"}, "unknown option '-x'"},
        {{RINGSIDE, "--seed"}, "--seed needs a value"},
        {{RINGSIDE, "--mute=yes"}, "--mute takes no value"},
        {{RINGSIDE, "--seed", "-1"}, "--seed: '-1' is not a whole number"},
        {{RINGSIDE, "--trace"}, "--trace goes only with 'verify'"},
        {{RINGSIDE, "pong", "a"}, "pong takes no files"},
        {{RINGSIDE, "joust", "a"}, "two files"},
        {{RINGSIDE, "joust", "a", "b", "--rules", "new"}, "'new' is not classic or modern"},
        {{RINGSIDE, "verify"}, "verify needs one file"},
        {{RINGSIDE, "simulate", "joust"}, "not a game that can be simulated"},
        {{RINGSIDE, "simulate", "pong", "--p1", "easy"}, "needs --p2"},
        {{RINGSIDE, "simulate", "pong", "--p1=easy", "--p2=person"}, "'person' is not easy"},
        {{RINGSIDE, "simulate", "pong", "--p1=easy", "--p2=easy", "--matches=0"}, "--matches: '0'"},
        {{RINGSIDE, "simulate", "pong", "--set", "wind=3"},
         "no option 'wind'; it has against_computer, points, sets,"},
        {{RINGSIDE, "simulate", "pong", "--set", "points=2"},
         "'2' is not a whole number from 3 to 21"},
        {{RINGSIDE, "simulate", "pong", "--set", "speed"}, "'' is not slow, normal or fast"},
        {{RINGSIDE, "simulate", "pong", "--set", "head_start=7"}, "a head start of 7 is too much"},
        {{RINGSIDE, "simulate", "pong", "--p1=easy", "--p2=easy", "--p3=easy"}, "needs --p4"},
        {{RINGSIDE, "simulate", "pong", "--p1=easy", "--p2=exec:"}, "or exec:PATH"},
        {{RINGSIDE, "pong", "--rules=modern"}, "--rules goes only with 'joust'"},
        {{RINGSIDE, "simulate", "pong", "--matches=2", "--record=x"}, "cannot go with --matches"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(process_run(cases[i].arguments, NULL), 2, cases[i].cause);
    }
}

TEST(a_bad_file_is_named_with_its_cause_and_exits_with_1)
{
    struct scratch *scratch = scratch_new();
    assert_fails(PROCESS_RUN(RINGSIDE, "verify", scratch_path(scratch, "gone")), 1,
                 "gone: cannot open: No such file");
    assert_fails(PROCESS_RUN(RINGSIDE, "verify", scratch_write(scratch, "\x1B[2J", "hello")), 1,
                 "?[2J: not a Ringside replay");
    assert_fails(PROCESS_RUN(RINGSIDE, "replay", scratch_write(scratch, "cut", "RINGSIDE")), 1,
                 "cut: the replay is cut short");
    assert_fails(PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=idle", "--p2=idle", "--record",
                             scratch_path(scratch, "no/such")),
                 1, "no/such: cannot write");
    scratch_free(scratch);
}

TEST(help_and_version_go_to_standard_output)
{
    struct process help = PROCESS_RUN(RINGSIDE, "--help");
    struct process version = PROCESS_RUN(RINGSIDE, "--version");
    assert_contains(help.out.data, "ringside joust LEFT RIGHT [--rules classic|modern]");
    assert_contains(help.out.data, "volleyring pong joust");
    assert_string_equal(version.out.data, "ringside " RINGSIDE_VERSION "\n");
    assert_true(help.status == 0 && version.status == 0);
    process_free(&help);
    process_free(&version);
}

TEST(set_changes_the_options_of_either_game)
{
    struct process volley = PROCESS_RUN(RINGSIDE, "simulate", "volleyring", "--p1=hard",
                                        "--p2=idle", "--set", "points=5", "--set=Head_Start=3",
                                        "--set", "head_start_for=right", "--set", "speed=turbo r");
    struct process pong = PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=hard", "--p2=idle",
                                      "--set", "sets=5", "--set", "against_computer=match", "--set",
                                      "win_by_two=yes", "--set", "phosphor=amber");
    assert_matches(volley.out.data, " score=5-[34] winner=1 ");
    assert_contains(pong.out.data, " score=3-0 winner=1 ");
    process_free(&volley);
    process_free(&pong);
}

TEST(pong_simulates_as_the_last_release_did)
{
    struct process process = PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=idle", "--p2=idle",
                                         "--see=7", "--set=against_computer=match");
    assert_string_equal(process.out.data,
                        "game=pong seed=7 ticks=1488 score=0-7 winner=2 hash=14aa7890\n");
    process_free(&process);
}

TEST(a_recording_replaces_only_a_replay_unless_forced)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "bot.py", "RINGSIDE = 1");
    assert_fails(
        PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=idle", "--p2=idle", "--record", path), 1,
        "bot.py: is not a replay, so it is left alone (--force replaces it)");
    assert_string_equal(scratch_read(scratch, "bot.py"), "RINGSIDE = 1");
    /* The second is short for --fullscreen: a replay needs no force. */
    static const char *const flags[] = {"--force", "--fu"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        struct process played = PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=idle", "--p2=idle",
                                            "--record", path, flags[i]);
        struct process verified = PROCESS_RUN(RINGSIDE, "verify", path, "--fu");
        assert_true(played.status == 0 && verified.status == 0);
        process_free(&played);
        process_free(&verified);
    }
    scratch_free(scratch);
}

TEST(a_recording_is_checked_before_any_player_is_started)
{
    struct scratch *scratch = scratch_new();
    const char *paths[] = {scratch_path(scratch, "no/such"),
                           scratch_write(scratch, "bot.py", "#!")};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_fails(PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=exec:absent", "--p2=idle",
                                 "--record", paths[i]),
                     1, paths[i]);
    }
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simulate_prints_a_line_for_each_seed_and_stores_nothing),
        cmocka_unit_test(verify_prints_what_simulate_did_and_traces_every_tick),
        cmocka_unit_test(bad_usage_is_named_and_exits_with_2),
        cmocka_unit_test(a_bad_file_is_named_with_its_cause_and_exits_with_1),
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(set_changes_the_options_of_either_game),
        cmocka_unit_test(pong_simulates_as_the_last_release_did),
        cmocka_unit_test(a_recording_replaces_only_a_replay_unless_forced),
        cmocka_unit_test(a_recording_is_checked_before_any_player_is_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
