#include "core/os/process.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/line_reader.h"
#include "core/os/win32/win32.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { PIPE_SIZE = 64 * 1024, STOPPED_STATUS = 1 };

/* A program that crashes ends with the code of its exception, in which both top bits are set. */
#define CRASH_BITS 0xC0000000

struct child_process {
    HANDLE process;
    /* Holds it and all that it starts. They end when this closes, as it does if we die. */
    HANDLE job;
    HANDLE input;
    HANDLE output;
    HANDLE transferred; /* An event. */
    struct line_reader lines;
};

static SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};

static void close_if_open(HANDLE handle)
{
    if (handle != NULL && handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
}

/* Only a pipe with a name can be waited on with a time limit. */
static bool open_pipe(bool to_child, HANDLE *ours, HANDLE *theirs)
{
    static unsigned count;
    char *name = memory_printf("\\\\.\\pipe\\ringside-%lu-%u", GetCurrentProcessId(), count++);
    const DWORD direction = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    *ours = CreateNamedPipeA(name, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    const DWORD access =
        to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    *theirs = *ours != INVALID_HANDLE_VALUE
                  ? CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL)
                  : INVALID_HANDLE_VALUE;
    free(name);
    return *theirs != INVALID_HANDLE_VALUE;
}

static bool launch(struct child_process *child, const wchar_t *path, const char *const *arguments,
                   STARTUPINFOW *startup)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    char *program = win32_narrow(path);
    wchar_t *line = win32_command_line(program, arguments);
    const DWORD flags = CREATE_SUSPENDED | (GetConsoleOutputCP() == 0 ? CREATE_NO_WINDOW : 0);
    PROCESS_INFORMATION started;
    const bool launched =
        CreateProcessW(path, line, NULL, NULL, TRUE, flags, NULL, NULL, startup, &started);
    if (launched) {
        AssignProcessToJobObject(child->job, started.hProcess);
        ResumeThread(started.hThread);
        CloseHandle(started.hThread);
        child->process = started.hProcess;
    }
    free(line);
    free(program);
    return launched;
}

static void release(struct child_process *child)
{
    close_if_open(child->input);
    close_if_open(child->output);
    close_if_open(child->transferred);
    close_if_open(child->process);
    close_if_open(child->job);
    free(child);
}

/* Windows reads no #! line. */
const char *process_script_fault(const char *path)
{
    (void)path;
    return NULL;
}

struct child_process *process_spawn(const char *path, const char *const *arguments,
                                    struct error *error)
{
    wchar_t *wide = win32_path(path, "cannot run", error);
    if (wide == NULL) {
        return NULL;
    }
    struct child_process *child = memory_new(1, sizeof *child);
    child->transferred = CreateEventW(NULL, TRUE, FALSE, NULL);
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    DuplicateHandle(GetCurrentProcess(), win32_stream_handle(stderr), GetCurrentProcess(),
                    &startup.hStdError, 0, TRUE, DUPLICATE_SAME_ACCESS);
    if (!open_pipe(true, &child->input, &startup.hStdInput) ||
        !open_pipe(false, &child->output, &startup.hStdOutput) ||
        !launch(child, wide, arguments, &startup)) {
        if (GetLastError() == ERROR_BAD_EXE_FORMAT) {
            error_format(error, "%s: cannot run: not a program (start a script from a .bat file)",
                         path);
        } else {
            win32_fail(error, path, "cannot run");
        }
        release(child);
        child = NULL;
    }
    close_if_open(startup.hStdInput);
    close_if_open(startup.hStdOutput);
    close_if_open(startup.hStdError);
    free(wide);
    return child;
}

/* Waits for a read or write that has just been asked for, and `done` if it needed no waiting. */
static enum process_result await(const struct child_process *child, HANDLE pipe, bool done,
                                 OVERLAPPED *transfer, size_t *size, int64_t deadline)
{
    *size = 0;
    if (!done && GetLastError() != ERROR_IO_PENDING) {
        return PROCESS_GONE;
    }
    const HANDLE signs[] = {child->transferred, child->process};
    const DWORD sign = WaitForMultipleObjects(COUNT_OF(signs), signs, FALSE,
                                              win32_milliseconds(deadline - clock_now()));
    if (sign != WAIT_OBJECT_0) {
        CancelIo(pipe);
    }
    DWORD moved = 0;
    if (GetOverlappedResult(pipe, transfer, &moved, TRUE)) {
        *size = moved;
        return PROCESS_OK;
    }
    return sign == WAIT_TIMEOUT ? PROCESS_TIMED_OUT : PROCESS_GONE;
}

enum process_result process_write(struct child_process *child, const void *bytes, size_t size,
                                  int64_t time_limit)
{
    const int64_t deadline = clock_now() + time_limit;
    enum process_result result = PROCESS_OK;
    for (size_t sent = 0, part = 0; sent < size && result == PROCESS_OK; sent += part) {
        OVERLAPPED transfer = {.hEvent = child->transferred};
        const DWORD wanted = size - sent < PIPE_SIZE ? (DWORD)(size - sent) : PIPE_SIZE;
        const bool done =
            WriteFile(child->input, (const char *)bytes + sent, wanted, NULL, &transfer);
        result = await(child, child->input, done, &transfer, &part, deadline);
    }
    return result;
}

static enum process_result read_some(struct child_process *child, char *bytes, size_t *size,
                                     int64_t deadline)
{
    OVERLAPPED transfer = {.hEvent = child->transferred};
    const bool done = ReadFile(child->output, bytes, (DWORD)*size, NULL, &transfer);
    return await(child, child->output, done, &transfer, size, deadline);
}

enum process_result process_read_line(struct child_process *child, const char **line,
                                      int64_t time_limit)
{
    *line = child->lines.line;
    return line_reader_next(&child->lines, read_some, child, clock_now() + time_limit);
}

static int signal_of(DWORD exception)
{
    switch (exception) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
        return SIGSEGV;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return SIGILL;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return SIGFPE;
    case CONTROL_C_EXIT:
        return SIGINT;
    default:
        return SIGABRT;
    }
}

struct process_exit process_end(struct child_process *child, int64_t time_limit)
{
    CloseHandle(child->input);
    child->input = NULL;
    const bool left =
        WaitForSingleObject(child->process, win32_milliseconds(time_limit)) == WAIT_OBJECT_0;
    TerminateJobObject(child->job, STOPPED_STATUS);
    TerminateProcess(child->process, STOPPED_STATUS); /* The job may have refused it. */
    WaitForSingleObject(child->process, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(child->process, &status);
    release(child);
    if (!left) {
        return (struct process_exit){PROCESS_STOPPED_BY_US, SIGTERM};
    }
    const bool crashed = (status & CRASH_BITS) == CRASH_BITS && (int)status < INT16_MIN;
    return crashed ? (struct process_exit){PROCESS_CRASHED, signal_of(status)}
                   : (struct process_exit){PROCESS_EXITED, (int)status};
}
