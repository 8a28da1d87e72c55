/* `ringside simulate` with other programs as its players. Those are this very
 * program, under names that tell it how to behave. */
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LINE_SIZE = 4096, FAULTY_TICK = 10 };

static const char *own_path;

/* Answers each row. As "copier" it also writes what it reads to standard error. */
static int play(const char *manner, const char *seat)
{
    char line[LINE_SIZE];
    for (int tick = -1; fgets(line, sizeof line, stdin) != NULL; tick++) {
        if (strcmp(manner, "copier") == 0) {
            fputs(line, stderr);
        }
        if (tick == FAULTY_TICK && strcmp(manner, "dying") == 0) {
            return 3;
        }
        if (tick == FAULTY_TICK && strcmp(manner, "babbling") == 0) {
            puts("left");
        } else if (tick == FAULTY_TICK && strcmp(manner, "jumping") == 0) {
            puts("4");
        } else if (tick >= 0 && (tick < FAULTY_TICK || strcmp(manner, "silent") != 0)) {
            printf(" %s\r\n", tick % 40 < 3 ? seat : "0");
        }
        fflush(stdout);
    }
    return 0;
}

/* "exec:PATH", for a copy of this program with that name. */
static struct buffer player(struct scratch *scratch, const char *manner)
{
    struct buffer program = {0};
    struct buffer who = {0};
    struct error error;
    buffer_printf(&who, "exec:%s%s", scratch_path(scratch, manner), path_extension(own_path));
    assert_true(file_read(own_path, SIZE_MAX, &program, &error));
    assert_true(file_write(who.data + strlen("exec:"), program.data, program.size, &error));
    assert_int_equal(chmod(who.data + strlen("exec:"), 0700), 0);
    buffer_free(&program);
    return who;
}

TEST(an_outside_player_reads_exactly_the_trace_and_its_answers_are_played)
{
    struct scratch *scratch = scratch_new();
    struct buffer who = player(scratch, "copier");
    const char *path = scratch_path(scratch, "match.replay");
    struct process played = PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1", "hard", "--p2",
                                        who.data, "--record", path);
    struct process traced = PROCESS_RUN(RINGSIDE, "verify", path, "--trace");
    assert_int_equal(played.status, 0);
    assert_string_equal(played.err.data, traced.out.data);
    /* Its answer to tick 0 is its seat's number, which is the button for right. */
    assert_contains(traced.out.data, "\n1\t0\t2\t");
    assert_contains(traced.out.data, "\n4\t0\t0\t");

    struct process twice = PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1", "hard", "--p2",
                                       who.data, "--matches", "2");
    assert_contains(twice.out.data, played.out.data);
    assert_contains(twice.err.data + played.err.size, "tick\tinput1");
    process_free(&played);
    process_free(&traced);
    process_free(&twice);
    buffer_free(&who);
    scratch_free(scratch);
}

TEST(a_player_that_dies_babbles_or_falls_silent_is_named_with_its_fault)
{
    static const char *const cases[][2] = {
        {"dying", "at tick 10 of seed 0, died, with exit status 3"},
        {"babbling", "answered nonsense: 'left' is not 0 or a sum of the buttons 1, 2"},
        {"jumping", "answered nonsense: '4'"},
        {"silent", "was silent for 5 seconds"},
    };
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer who = player(scratch, cases[i][0]);
        struct process process =
            PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1", "easy", "--p2", who.data);
        assert_contains(process.err.data, "player 2 (");
        assert_contains(process.err.data, cases[i][1]);
        assert_int_equal(process.status, 1);
        assert_string_equal(process.out.data, "");
        process_free(&process);
        buffer_free(&who);
    }
    struct process missing =
        PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1", "exec:echo 1", "--p2", "easy");
    assert_contains(missing.err.data, "player 1: echo 1: ");
    assert_int_equal(missing.status, 1);
    process_free(&missing);
    scratch_free(scratch);
}

TEST(a_script_that_windows_saved_is_told_what_is_wrong)
{
    testing_needs_posix("#! lines");
    static const char *const cases[][2] = {
        {"#!/bin/sh\r\necho 0\r\n", "it has CRLF line ends"},
        {"#!/usr/bin/env sh\r\necho 0\r\n", "it has CRLF line ends"},
        {"#!/bin/sh -e\r\necho 0\r\n", "it has CRLF line ends"},
        {"\xEF\xBB\xBF#!/bin/sh\necho 0\n", "a byte order mark"},
        {"#!/bin/sh\nexit 3 # \r\n", "with exit status 3\n"},
    };
    struct scratch *scratch = scratch_new();
    char *who = memory_printf("exec:%s", scratch_path(scratch, "bot"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(chmod(scratch_write(scratch, "bot", cases[i][0]), 0700), 0);
        struct process process =
            PROCESS_RUN(RINGSIDE, "simulate", "pong", "--p1=easy", "--p2", who);
        assert_contains(process.err.data, cases[i][1]);
        assert_int_equal(process.status, 1);
        process_free(&process);
    }
    free(who);
    scratch_free(scratch);
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        char *manner = path_stem(argv[0]);
        const int status = play(manner, argv[1]);
        free(manner);
        return status;
    }
    own_path = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outside_player_reads_exactly_the_trace_and_its_answers_are_played),
        cmocka_unit_test(a_player_that_dies_babbles_or_falls_silent_is_named_with_its_fault),
        cmocka_unit_test(a_script_that_windows_saved_is_told_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
