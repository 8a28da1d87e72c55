#include "core/os/win32/win32.h"

#include "core/base/buffer.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/os/path.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* A folder's path must leave room for a short name within MAX_PATH. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - sizeof "12345678.123" };

enum { LONGEST_NAME = 255 };

/* A FILETIME counts steps of this many nanoseconds from 1601. */
enum { FILETIME_STEP = 100 };
#define FILETIME_OF_1970 UINT64_C(116444736000000000)

wchar_t *win32_widen(const char *text)
{
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *win32_narrow(const wchar_t *text)
{
    const int count = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = memory_new((size_t)count + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, count, NULL, NULL);
    return narrow;
}

/* These mean devices in every folder, whatever extension follows. */
static bool is_device(const char *name)
{
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (length == strlen(devices[i]) && _strnicmp(name, devices[i], length) == 0) {
            return true;
        }
    }
    const size_t port = strlen("COM");
    return length == port + 1 && name[port] >= '1' && name[port] <= '9' &&
           (_strnicmp(name, "COM", port) == 0 || _strnicmp(name, "LPT", port) == 0);
}

static bool check_name(const char *name, struct error *error)
{
    const size_t length = strlen(name);
    if (length == 0 || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return true;
    }
    for (const char *next = name; *next != '\0'; next++) {
        if ((unsigned char)*next < ' ') {
            return ERROR_FAIL(error, "Windows allows no control character in a name");
        }
        if (strchr("<>:\"|?*", *next) != NULL) {
            return ERROR_FAIL(error, "Windows allows no '%c' in a name", *next);
        }
    }
    if (MultiByteToWideChar(CP_UTF8, 0, name, (int)length, NULL, 0) > LONGEST_NAME) {
        return ERROR_FAIL(error, "Windows allows no name of more than %d characters", LONGEST_NAME);
    }
    if (name[length - 1] == '.' || name[length - 1] == ' ') {
        return ERROR_FAIL(error, "Windows allows no name that ends with a dot or a space");
    }
    return !is_device(name) || ERROR_FAIL(error, "Windows keeps the name '%s' for a device", name);
}

static bool check_names(const char *path, struct error *error)
{
    bool allowed = true;
    for (path += path_root_length(path); allowed && *path != '\0'; path += strspn(path, "/\\")) {
        char *name = memory_copy(path, strcspn(path, "/\\"));
        path += strlen(name);
        allowed = check_name(name, error);
        free(name);
    }
    return allowed;
}

wchar_t *win32_path(const char *path, const char *failure, struct error *error)
{
    struct error cause;
    if (!check_names(path, &cause)) {
        *error = cause;
        error_prefix(error, _(failure));
        error_prefix(error, path);
        return NULL;
    }
    wchar_t *given = win32_widen(path);
    const DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = memory_new(size + 1, sizeof *full);
    GetFullPathNameW(given, size, full, NULL);
    free(given);
    if (size <= LONGEST_PLAIN_PATH || wcsncmp(full, L"\\\\?\\", wcslen(L"\\\\?\\")) == 0) {
        return full;
    }
    const bool on_server = full[0] == L'\\';
    const wchar_t *prefix = on_server ? L"\\\\?\\UNC" : L"\\\\?\\";
    wchar_t *extended = memory_new(wcslen(prefix) + size, sizeof *extended);
    wcscat(wcscpy(extended, prefix), full + on_server);
    free(full);
    return extended;
}

static int errno_of(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIRECTORY_NOT_SUPPORTED:
        return EISDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    default:
        return 0;
    }
}

bool win32_fail(struct error *error, const char *path, const char *failure)
{
    const DWORD code = GetLastError();
    errno = errno_of(code);
    if (errno != 0) {
        return ERROR_FAIL_ERRNO(error, path, failure);
    }
    wchar_t words[ERROR_MESSAGE_SIZE] = {0};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, code, 0, words, COUNT_OF(words), NULL);
    char *cause = win32_narrow(words);
    error_format(error, "%s(error %lu)", cause, code);
    error_prefix(error, _(failure));
    error_prefix(error, path);
    free(cause);
    return false;
}

HANDLE win32_stream_handle(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers. */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Backslashes are plain, unless a quotation mark follows them. */
static void append_argument(struct buffer *line, const char *argument)
{
    if (argument[0] != '\0' && strpbrk(argument, " \t\n\v\"&|<>^()*?") == NULL) {
        buffer_printf(line, "%s", argument);
        return;
    }
    buffer_printf(line, "\"");
    for (const char *next = argument; *next != '\0'; next++) {
        const char after_backslashes = next[strspn(next, "\\")];
        const bool escaped = after_backslashes == '"' || after_backslashes == '\0';
        buffer_printf(line, "%s%c", escaped ? "\\" : "", *next);
    }
    buffer_printf(line, "\"");
}

wchar_t *win32_command_line(const char *program, const char *const *arguments)
{
    struct buffer line = {0};
    buffer_printf(&line, "\"%s\"", program);
    for (; *arguments != NULL; arguments++) {
        buffer_printf(&line, " ");
        append_argument(&line, *arguments);
    }
    wchar_t *wide = win32_widen(line.data);
    buffer_free(&line);
    return wide;
}

DWORD win32_milliseconds(int64_t nanoseconds)
{
    const int64_t milliseconds = nanoseconds > 0 ? (nanoseconds - 1) / CLOCK_MILLISECOND + 1 : 0;
    return milliseconds < INFINITE ? (DWORD)milliseconds : INFINITE;
}

int64_t win32_date(FILETIME time)
{
    /* Unsigned, so that an absurd date wraps instead of overflowing. */
    const uint64_t steps = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (int64_t)((steps - FILETIME_OF_1970) * FILETIME_STEP);
}
