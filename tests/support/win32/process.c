#include "support/process.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/os/win32/win32.h"
#include "support/testing.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_capture(HANDLE *handle)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    assert_true(GetTempPathW(COUNT_OF(folder), folder) > 0);
    assert_true(GetTempFileNameW(folder, L"out", 0, path) != 0);
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    *handle = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS,
                          FILE_FLAG_DELETE_ON_CLOSE, NULL);
    assert_true(*handle != INVALID_HANDLE_VALUE);
    return _fdopen(_open_osfhandle((intptr_t)*handle, _O_BINARY), "rb");
}

/* Applies "NAME=value" or "NAME" to this process, and returns the change that undoes it. */
static char *change_environment(const char *change)
{
    char *name = memory_copy(change, strcspn(change, "="));
    const char *before = getenv(strcmp(name, "HOME") == 0 ? "USERPROFILE" : name);
    char *undo = memory_printf("%s=%s", name, before != NULL ? before : "");
    const char *value = strchr(change, '=');
    setenv(name, value != NULL ? value + 1 : "", 1);
    free(name);
    return undo;
}

/* A test may be skipped, or fail, while its program runs. */
static void end_with_us(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

struct process process_start(const char *const *arguments, const char *const *environment)
{
    if (strcmp(path_extension(arguments[0]), ".exe") != 0) {
        posix_lacking(arguments[0]);
    }
    enum { MAX_CHANGES = 32 };
    char *undo[MAX_CHANGES];
    size_t changes = 0;
    for (; environment != NULL && environment[changes] != NULL; changes++) {
        assert_true(changes < MAX_CHANGES);
        undo[changes] = change_environment(environment[changes]);
    }
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    struct process process = {
        .captures = {open_capture(&startup.hStdOutput), open_capture(&startup.hStdError)}};
    char *program = file_absolute_path(arguments[0]);
    wchar_t *line = win32_command_line(program, arguments + 1);
    PROCESS_INFORMATION started;
    assert_true(CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &started));
    CloseHandle(started.hThread);
    end_with_us(started.hProcess);
    process.id = (pid_t)started.hProcess;
    while (changes > 0) {
        free(change_environment(undo[--changes]));
        free(undo[changes]);
    }
    free(line);
    free(program);
    return process;
}

int process_wait_for_status(const struct process *process)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): on Windows the id holds a handle. */
    HANDLE handle = (HANDLE)process->id;
    DWORD status = 0;
    WaitForSingleObject(handle, INFINITE);
    assert_true(GetExitCodeProcess(handle, &status));
    CloseHandle(handle);
    return (int)status;
}
