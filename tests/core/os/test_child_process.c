#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE (30 * CLOCK_SECOND)
#define MOMENT (30 * CLOCK_MILLISECOND)

static struct child_process *run_script(const char *script)
{
    struct error error;
    const char *const arguments[] = {"-c", script, "name", "a b; $c", NULL};
    struct child_process *child = process_spawn("/bin/sh", arguments, &error);
    assert_non_null(child);
    return child;
}

static void expect_line(struct child_process *child, enum process_result result, const char *text)
{
    const char *line = NULL;
    assert_int_equal(process_read_line(child, &line, PATIENCE), result);
    assert_string_equal(line, text);
}

static void expect_end(struct child_process *child, int64_t limit, struct process_exit expected)
{
    const struct process_exit end = process_end(child, limit);
    assert_int_equal(end.kind, expected.kind);
    assert_int_equal(end.code, expected.code);
    assert_true(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

static int open_descriptors(void)
{
    enum { ENOUGH = 64 };
    int count = 0;
    for (int descriptor = 0; descriptor < ENOUGH; descriptor++) {
        count += fstat(descriptor, &(struct stat){0}) == 0;
    }
    return count;
}

TEST(it_gets_its_arguments_and_answers_line_by_line)
{
    const int descriptors = open_descriptors();
    struct child_process *child =
        run_script("echo \"$1\"; while read -r x; do printf '<%s>\\0\\r\\n' \"$x\"; done; exit 3");
    expect_line(child, PROCESS_OK, "a b; $c");
    assert_int_equal(process_write(child, "one\ntwo\n", 8, PATIENCE), PROCESS_OK);
    expect_line(child, PROCESS_OK, "<one>?");
    expect_line(child, PROCESS_OK, "<two>?");
    expect_end(child, PATIENCE, (struct process_exit){PROCESS_EXITED, 3});
    assert_int_equal(open_descriptors(), descriptors);
}

TEST(a_second_child_does_not_hold_the_input_of_the_first_open)
{
    struct child_process *first = run_script("cat");
    struct child_process *second = run_script("cat");
    assert_int_equal(process_end(first, PATIENCE).kind, PROCESS_EXITED);
    expect_end(second, PATIENCE, (struct process_exit){PROCESS_EXITED, 0});
}

TEST(death_is_told_from_silence)
{
    enum { MORE_THAN_A_PIPE_HOLDS = 4 << 20 };
    char *flood = memory_new(MORE_THAN_A_PIPE_HOLDS, 1);
    struct child_process *child = run_script("printf half; kill -USR1 $$");
    expect_line(child, PROCESS_GONE, "half");
    assert_int_equal(process_write(child, flood, MORE_THAN_A_PIPE_HOLDS, PATIENCE), PROCESS_GONE);
    expect_end(child, PATIENCE, (struct process_exit){PROCESS_CRASHED, SIGUSR1});

    child = run_script("sleep 100 & exit 4"); /* The pipe stays open. */
    expect_line(child, PROCESS_GONE, "");
    expect_end(child, PATIENCE, (struct process_exit){PROCESS_EXITED, 4});

    const char *line = NULL;
    child = run_script("sleep 100");
    assert_int_equal(process_read_line(child, &line, MOMENT), PROCESS_TIMED_OUT);
    assert_int_equal(process_write(child, flood, MORE_THAN_A_PIPE_HOLDS, MOMENT),
                     PROCESS_TIMED_OUT);
    expect_end(child, MOMENT, (struct process_exit){PROCESS_STOPPED_BY_US, SIGKILL});
    free(flood);
}

TEST(a_line_has_a_limit)
{
    char longest[PROCESS_MAX_LINE + 1] = {0};
    memset(longest, '0', PROCESS_MAX_LINE);
    struct child_process *child = run_script("printf '%0255d\\r\\n%0256d\\n%09999d' 0 0 0; cat");
    expect_line(child, PROCESS_OK, longest);
    expect_line(child, PROCESS_LINE_TOO_LONG, longest);
    expect_line(child, PROCESS_LINE_TOO_LONG, longest);
    process_end(child, 0);
}

/* Whatever inherits the pipe keeps it open for as long as it lives. */
TEST(an_interrupt_ends_the_child_and_what_it_started)
{
    int witness[2];
    assert_int_equal(pipe(witness), 0);
    const pid_t parent = fork();
    if (parent == 0) {
        signal(SIGINT, SIG_DFL);
        expect_line(run_script("sleep 1000 & echo started; wait"), PROCESS_OK, "started");
        raise(SIGINT);
        _exit(0);
    }
    close(witness[1]);
    int status = 0;
    assert_int_equal(waitpid(parent, &status, 0), parent);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_int_equal(read(witness[0], &status, 1), 0);
    close(witness[0]);
}

TEST(what_cannot_be_run_is_named_with_the_cause)
{
    testing_needs_real_processor("a posix_spawn that says why it failed");
    const int descriptors = open_descriptors();
    struct scratch *scratch = scratch_new();
    const char *const none[] = {NULL};
    struct error error;
    assert_null(process_spawn("sh", none, &error));
    assert_contains(error.message, "sh: cannot run: No such file");
    const char *path = scratch_write(scratch, "bot", "echo 0\n");
    assert_null(process_spawn(path, none, &error));
    assert_contains(error.message, "Permission denied");
    chmod(path, S_IRWXU);
    assert_null(process_spawn(path, none, &error));
    assert_contains(error.message, "#!");
    assert_int_equal(open_descriptors(), descriptors);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gets_its_arguments_and_answers_line_by_line),
        cmocka_unit_test(a_second_child_does_not_hold_the_input_of_the_first_open),
        cmocka_unit_test(death_is_told_from_silence),
        cmocka_unit_test(a_line_has_a_limit),
        cmocka_unit_test(an_interrupt_ends_the_child_and_what_it_started),
        cmocka_unit_test(what_cannot_be_run_is_named_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
