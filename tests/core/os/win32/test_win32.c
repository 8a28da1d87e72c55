/* What only Windows does. The program is its own child process: see act_as_child. */
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/os/process.h"
#include "core/os/signals.h"
#include "core/os/win32/win32.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#define PATIENCE (120 * CLOCK_SECOND)
#define MOMENT (30 * CLOCK_MILLISECOND)

static const char *self;

static void assert_owned_string(char *actual, const char *expected)
{
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(paths_have_drives_shares_and_backslashes)
{
    assert_string_equal(path_name("C:\\a b\\é.replay"), "é.replay");
    assert_string_equal(path_name("C:name"), "name");
    assert_owned_string(path_folder("C:\\a/b\\c"), "C:\\a/b");
    assert_owned_string(path_folder("C:\\a"), "C:\\");
    assert_owned_string(path_folder("C:\\"), "C:\\");
    assert_owned_string(path_folder("\\\\server\\share\\a"), "\\\\server\\share\\");
    assert_owned_string(path_join("C:\\a", "b/c"), "C:\\a\\b\\c");
    assert_owned_string(path_join("C:", "b"), "C:b");
    assert_owned_string(file_absolute_path("C:\\a\\.\\b\\..\\c\\"), "C:\\a\\c");
}

TEST(a_path_may_be_long_and_in_any_script)
{
    struct scratch *scratch = scratch_new();
    struct buffer folder = {0};
    buffer_printf(&folder, "%s", scratch_path(scratch, ""));
    while (folder.size < (size_t)2 * MAX_PATH) {
        buffer_printf(&folder, "\\Zoë's 日本語 folder");
    }
    struct error error;
    assert_true(file_make_folder(folder.data, &error));
    char *path = path_join(folder.data, "Ωmega 🐧.txt");
    assert_true(file_write(path, "old", 3, &error));
    assert_true(file_write(path, "a\nb\x1A\r\n", 6, &error));
    struct buffer contents = {0};
    assert_true(file_read(path, SIZE_MAX, &contents, &error));
    assert_string_equal(contents.data, "a\nb\x1A\r\n");
    struct file_list list;
    assert_true(file_list(folder.data, &list, &error));
    assert_int_equal(list.count, 1);
    assert_string_equal(list.names[0], "Ωmega 🐧.txt");
    while (strcmp(path, scratch_path(scratch, "")) != 0 && file_remove(path, &error)) {
        path[path_name(path) - path - 1] = '\0';
    }
    assert_string_equal(path, scratch_path(scratch, ""));
    file_list_free(&list);
    buffer_free(&contents);
    buffer_free(&folder);
    free(path);
    scratch_free(scratch);
}

TEST(a_name_that_windows_forbids_gets_a_message)
{
    static const char *const cases[][2] = {
        {"CON", "keeps the name 'CON' for a device"},
        {"lpt1.bfjoust", "for a device"},
        {"aux\\inner", "for a device"},
        {"ab:c", "allows no ':'"},
        {"what?", "allows no '?'"},
        {"dot.", "ends with a dot"},
    };
    struct scratch *scratch = scratch_new();
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_path(scratch, cases[i][0]);
        assert_false(file_write(path, "", 0, &error));
        assert_contains(error.message, cases[i][1]);
        assert_false(file_make_folder(path, &error));
        assert_contains(error.message, cases[i][1]);
        assert_false(file_read(path, SIZE_MAX, &(struct buffer){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
    scratch_write(scratch, "console.com10", "");
    scratch_free(scratch);
}

TEST(a_file_that_another_program_holds_stays_whole)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "held", "old");
    HANDLE holder = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    struct error error;
    assert_false(file_write(path, "new", 3, &error));
    assert_contains(error.message, "held: cannot write");
    CloseHandle(holder);
    assert_string_equal(scratch_read(scratch, "held"), "old");
    assert_true(file_remove(path, &error) && file_remove(scratch_path(scratch, ""), &error));
    scratch_free(scratch);
}

static struct child_process *spawn(const char *const *arguments)
{
    struct error error;
    struct child_process *child = process_spawn(self, arguments, &error);
    assert_non_null(child);
    return child;
}

#define SPAWN(...) spawn((const char *const[]){__VA_ARGS__, NULL})

static void expect_line(struct child_process *child, enum process_result result, const char *text)
{
    const char *line = NULL;
    assert_int_equal(process_read_line(child, &line, PATIENCE), result);
    assert_string_equal(line, text);
}

TEST(a_child_gets_its_arguments_and_answers_line_by_line)
{
    const char *const arguments[] = {"echo", "a b\\", "\\\"é\"", "", "c\\\\d", NULL};
    struct child_process *child = spawn(arguments);
    struct child_process *second = SPAWN("echo"); /* It must not hold the first one's input. */
    for (size_t i = 1; arguments[i] != NULL; i++) {
        expect_line(child, PROCESS_OK, arguments[i]);
    }
    assert_int_equal(process_write(child, "one\r\ntwo\n", 9, PATIENCE), PROCESS_OK);
    expect_line(child, PROCESS_OK, "one");
    expect_line(child, PROCESS_OK, "two");
    const struct process_exit end = process_end(child, PATIENCE);
    assert_int_equal(end.kind, PROCESS_EXITED);
    assert_int_equal(end.code, 3);
    process_end(second, PATIENCE);
}

TEST(death_is_told_from_silence)
{
    enum { MORE_THAN_A_PIPE_HOLDS = 4 << 20 };
    char *flood = memory_new(MORE_THAN_A_PIPE_HOLDS, 1);
    struct child_process *child = SPAWN("crash");
    expect_line(child, PROCESS_GONE, "half");
    assert_int_equal(process_write(child, flood, MORE_THAN_A_PIPE_HOLDS, PATIENCE), PROCESS_GONE);
    const struct process_exit end = process_end(child, PATIENCE);
    assert_int_equal(end.kind, PROCESS_CRASHED);
    assert_int_equal(end.code, SIGSEGV);

    const char *line = NULL;
    child = SPAWN("sleep");
    assert_int_equal(process_read_line(child, &line, MOMENT), PROCESS_TIMED_OUT);
    assert_int_equal(process_write(child, flood, MORE_THAN_A_PIPE_HOLDS, MOMENT),
                     PROCESS_TIMED_OUT);
    assert_int_equal(process_end(child, MOMENT).kind, PROCESS_STOPPED_BY_US);
    free(flood);
}

TEST(a_batch_file_runs_and_a_bare_script_gets_advice)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    const char *const arguments[] = {"pong", NULL};
    const char *batch = scratch_write(scratch, "my bot.bat", "@echo got %1\r\n");
    struct child_process *child = process_spawn(batch, arguments, &error);
    assert_non_null(child);
    expect_line(child, PROCESS_OK, "got pong");
    process_end(child, PATIENCE);
    assert_null(process_spawn(scratch_write(scratch, "bot.py", "print(0)\n"), arguments, &error));
    assert_contains(error.message, ".bat");
    assert_null(process_spawn(scratch_path(scratch, "none.exe"), arguments, &error));
    assert_contains(error.message, "none.exe: cannot run: No such file");
    scratch_free(scratch);
}

TEST(a_lock_keeps_another_process_waiting_until_its_holder_dies)
{
    struct scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "lock");
    struct child_process *first = SPAWN("lock", path);
    expect_line(first, PROCESS_OK, "locked");
    struct child_process *second = SPAWN("lock", path);
    const char *line = NULL;
    assert_int_equal(process_read_line(second, &line, CLOCK_SECOND), PROCESS_TIMED_OUT);
    process_end(first, 0);
    expect_line(second, PROCESS_OK, "locked");
    process_end(second, 0);
    scratch_free(scratch);
}

TEST(control_c_is_noted_and_does_not_end_the_program)
{
    struct child_process *child = SPAWN("interrupt");
    expect_line(child, PROCESS_OK, "asked to stop");
    assert_int_equal(process_end(child, PATIENCE).kind, PROCESS_EXITED);
}

/* On a console of its own, so that it interrupts nothing else. */
static void interrupt_self(void)
{
    FreeConsole();
    AllocConsole();
    SetConsoleCtrlHandler(NULL, FALSE);
    signals_watch();
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    while (!signals_asked_to_stop()) {
        clock_sleep(MOMENT);
    }
    puts("asked to stop");
}

static int act_as_child(const char *role, char **arguments)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    if (strcmp(role, "echo") == 0) {
        for (; *arguments != NULL; arguments++) {
            puts(*arguments);
        }
        for (int byte; (byte = getchar()) != EOF;) {
            putchar(byte);
        }
        return 3;
    }
    if (strcmp(role, "interrupt") == 0) {
        interrupt_self();
        return 0;
    }
    if (strcmp(role, "crash") == 0) {
        fputs("half", stdout);
        TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
    }
    struct file_lock lock;
    struct error error;
    if (strcmp(role, "lock") == 0 && file_lock(arguments[0], &lock, &error)) {
        puts("locked");
    }
    Sleep(INFINITE);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return act_as_child(argv[1], argv + 2);
    }
    self = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_have_drives_shares_and_backslashes),
        cmocka_unit_test(a_path_may_be_long_and_in_any_script),
        cmocka_unit_test(a_name_that_windows_forbids_gets_a_message),
        cmocka_unit_test(a_file_that_another_program_holds_stays_whole),
        cmocka_unit_test(a_child_gets_its_arguments_and_answers_line_by_line),
        cmocka_unit_test(death_is_told_from_silence),
        cmocka_unit_test(a_batch_file_runs_and_a_bare_script_gets_advice),
        cmocka_unit_test(a_lock_keeps_another_process_waiting_until_its_holder_dies),
        cmocka_unit_test(control_c_is_noted_and_does_not_end_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
