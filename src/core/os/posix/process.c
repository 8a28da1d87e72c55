#include "core/os/process.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/line_reader.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* How often a wait looks for a death that has not closed the pipes. */
#define DEATH_CHECK_INTERVAL (50 * CLOCK_MILLISECOND)

enum { READ_END, WRITE_END };

/* More than any system reads of a #! line. */
enum { SCRIPT_START_SIZE = 1024 };

extern char **environ;

struct child_process {
    pid_t id; /* Also that of its process group. */
    int input;
    int output;
    struct line_reader lines;
};

/* The terminal does not signal a group other than ours, so a handler has to. 0 is a free place. */
static volatile sig_atomic_t groups[PROCESS_MAX_RUNNING];

static size_t find_group(pid_t id)
{
    size_t place = 0;
    while (place < PROCESS_MAX_RUNNING && groups[place] != id) {
        place++;
    }
    return place;
}

static void die_with_children(int number)
{
    for (size_t i = 0; i < PROCESS_MAX_RUNNING; i++) {
        if (groups[i] != 0) {
            kill(-groups[i], SIGKILL);
        }
    }
    signal(number, SIG_DFL);
    raise(number);
}

/* A program that handles one of these itself will come to process_end. */
static void catch_fatal_signals(void)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = die_with_children;
            sigaction(fatal[i], &action, NULL);
        }
    }
    signal(SIGCHLD, SIG_DFL); /* If it came to us ignored, there would be no status to wait for. */
}

/* Neither end is a standard stream's descriptor, or is inherited. An end that fails stays -1. */
static bool open_pipe(int ends[2])
{
    int first[2];
    if (pipe(first) != 0) {
        return false;
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        ends[end] = fcntl(first[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(first[end]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0) {
        close(descriptor);
    }
}

/* Returns 0, or the cause of failure as an errno. */
static int launch(pid_t *id, const char *path, const char *const *arguments, int input, int output)
{
    char *copies[PROCESS_MAX_ARGUMENTS + 2] = {memory_string(path)};
    for (size_t i = 0; arguments[i] != NULL; i++) {
        assert(i < PROCESS_MAX_ARGUMENTS);
        copies[i + 1] = memory_string(arguments[i]);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int cause = posix_spawn(id, path, &actions, &attributes, copies, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (size_t i = 0; copies[i] != NULL; i++) {
        free(copies[i]);
    }
    return cause;
}

struct child_process *process_spawn(const char *path, const char *const *arguments,
                                    struct error *error)
{
    const size_t place = find_group(0);
    assert(place < PROCESS_MAX_RUNNING);
    catch_fatal_signals();
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;
    const int cause = open_pipe(input) && open_pipe(output)
                          ? launch(&id, path, arguments, input[READ_END], output[WRITE_END])
                          : errno;
    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    if (cause != 0) {
        close_if_open(input[WRITE_END]);
        close_if_open(output[READ_END]);
        error_format(error, "cannot run: %s%s", strerror(cause),
                     cause == ENOEXEC ? " (a script must start with a #! line)" : "");
        error_prefix(error, path);
        return NULL;
    }
    groups[place] = id;
    fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
    struct child_process *child = memory_new(1, sizeof *child);
    child->id = id;
    child->input = input[WRITE_END];
    child->output = output[READ_END];
    return child;
}

const char *process_script_fault(const char *path)
{
    char bytes[SCRIPT_START_SIZE];
    const uint64_t whole = file_inspect(path).size;
    const size_t size = whole < sizeof bytes ? (size_t)whole : sizeof bytes;
    if (!file_read_start(path, bytes, size)) {
        return NULL;
    }
    struct buffer text = {0};
    encoding_decode(&text, bytes, size);
    const char *line = buffer_text(&text);
    const bool script = strncmp(line, "#!", strlen("#!")) == 0;
    const bool crlf = line[strcspn(line, "\r\n")] == '\r';
    buffer_free(&text);
    if (script && memcmp(bytes, "#!", strlen("#!")) != 0) {
        return "a byte order mark or UTF-16 hides its #! line: save it as plain UTF-8, with LF "
               "line ends and not CRLF";
    }
    return script && crlf
               ? "it has CRLF line ends, which spoil its #! line: save it with LF line ends"
               : NULL;
}

/* It leaves the process to be collected, so that its id cannot pass to another. */
static bool has_ended(const struct child_process *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static enum process_result await(const struct child_process *child, struct pollfd pipe_end,
                                 int64_t deadline)
{
    for (bool ended = false;; ended = has_ended(child)) {
        const int64_t left = ended ? 0 : deadline - clock_now();
        const int64_t wait = left < DEATH_CHECK_INTERVAL ? left : DEATH_CHECK_INTERVAL;
        if (poll(&pipe_end, 1, wait > 0 ? (int)(wait / CLOCK_MILLISECOND) + 1 : 0) > 0) {
            return PROCESS_OK;
        }
        if (left <= 0) {
            return ended ? PROCESS_GONE : PROCESS_TIMED_OUT;
        }
    }
}

/* As write, but with no SIGPIPE. */
static ssize_t write_to_pipe(int descriptor, const void *bytes, size_t size)
{
    struct sigaction before;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    const ssize_t written = write(descriptor, bytes, size);
    const int cause = errno;
    sigaction(SIGPIPE, &before, NULL);
    errno = cause;
    return written;
}

enum process_result process_write(struct child_process *child, const void *bytes, size_t size,
                                  int64_t time_limit)
{
    const int64_t deadline = clock_now() + time_limit;
    enum process_result result = PROCESS_OK;
    for (size_t done = 0; done < size && result == PROCESS_OK;) {
        const ssize_t written =
            write_to_pipe(child->input, (const char *)bytes + done, size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN || errno == EINTR) {
            result = await(child, (struct pollfd){.fd = child->input, .events = POLLOUT}, deadline);
        } else {
            result = PROCESS_GONE;
        }
    }
    return result;
}

static enum process_result read_some(struct child_process *child, char *bytes, size_t *size,
                                     int64_t deadline)
{
    const enum process_result result =
        await(child, (struct pollfd){.fd = child->output, .events = POLLIN}, deadline);
    if (result != PROCESS_OK) {
        return result;
    }
    const ssize_t got = read(child->output, bytes, *size);
    *size = got > 0 ? (size_t)got : 0;
    return got > 0 || (got < 0 && errno == EINTR) ? PROCESS_OK : PROCESS_GONE;
}

enum process_result process_read_line(struct child_process *child, const char **line,
                                      int64_t time_limit)
{
    *line = child->lines.line;
    return line_reader_next(&child->lines, read_some, child, clock_now() + time_limit);
}

struct process_exit process_end(struct child_process *child, int64_t time_limit)
{
    const int64_t deadline = clock_now() + time_limit;
    close(child->input);
    while (!has_ended(child) && clock_now() < deadline) {
        clock_sleep(CLOCK_MILLISECOND);
    }
    const bool left = has_ended(child);
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); /* It may have changed its group. */
    groups[find_group(child->id)] = 0;
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR) {
    }
    close(child->output);
    free(child);
    if (WIFEXITED(status)) {
        return (struct process_exit){PROCESS_EXITED, WEXITSTATUS(status)};
    }
    return (struct process_exit){left ? PROCESS_CRASHED : PROCESS_STOPPED_BY_US, WTERMSIG(status)};
}
