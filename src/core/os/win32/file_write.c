/* The part of file.h that replaces files atomically. */
#include "core/os/file_system.h"

#include "core/base/memory.h"
#include "core/os/win32/win32.h"

#include <stdlib.h>

/* Windows replaces no file that is open, and virus scanners open each new one for a moment. */
enum { MOVE_ATTEMPTS = 25, MOVE_PAUSE_MILLISECONDS = 10 };

enum { WRITE_SIZE = 1 << 20 };

bool file_system_has_ended(long process)
{
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (handle == NULL) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    const bool ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
    CloseHandle(handle);
    return ended;
}

/* These two leave the cause of a failure in GetLastError. */

static bool move(const wchar_t *from, const wchar_t *to)
{
    for (int attempt = 1;
         !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); attempt++) {
        const DWORD cause = GetLastError();
        if (attempt == MOVE_ATTEMPTS ||
            (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) {
            return false;
        }
        Sleep(MOVE_PAUSE_MILLISECONDS);
    }
    return true;
}

static bool write_whole(const wchar_t *path, const char *bytes, size_t size)
{
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool ok = true;
    for (DWORD written = 0; ok && size > 0; bytes += written, size -= written) {
        ok = WriteFile(file, bytes, size < WRITE_SIZE ? (DWORD)size : WRITE_SIZE, &written, NULL);
    }
    ok = ok && FlushFileBuffers(file);
    const DWORD cause = GetLastError();
    CloseHandle(file);
    SetLastError(cause);
    return ok;
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    wchar_t *source = win32_path(from, "cannot rename", error);
    wchar_t *target = source != NULL ? win32_path(to, "cannot write", error) : NULL;
    const bool moved =
        target != NULL && (move(source, target) || win32_fail(error, from, "cannot rename"));
    free(source);
    free(target);
    return moved;
}

/* Takes the path, and returns that of the file to replace: a move would destroy a link. */
static wchar_t *follow_link(wchar_t *path)
{
    const DWORD attributes = GetFileAttributesW(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return path;
    }
    HANDLE file = CreateFileW(path, 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return path;
    }
    const DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    if (size > 0) {
        free(path);
        path = memory_new(size + 1, sizeof *path);
        GetFinalPathNameByHandleW(file, path, size + 1, 0);
    }
    CloseHandle(file);
    return path;
}

/* The target keeps its attributes, though the read-only one must be off while it is replaced. */
static bool move_over(const wchar_t *draft, const wchar_t *target)
{
    const DWORD attributes = GetFileAttributesW(target);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return move(draft, target);
    }
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        SetLastError(ERROR_DIRECTORY_NOT_SUPPORTED);
        return false;
    }
    SetFileAttributesW(target, FILE_ATTRIBUTE_NORMAL);
    const bool moved = move(draft, target);
    const DWORD cause = GetLastError();
    SetFileAttributesW(target, attributes);
    SetLastError(cause);
    return moved;
}

/* No path here leads somewhere else once its file is replaced, so each write follows the links. */
char *file_system_follow_links(const char *path)
{
    return memory_string(path);
}

static bool discard(const wchar_t *draft, const wchar_t *target)
{
    (void)target;
    DeleteFileW(draft);
    return true;
}

/* Writes a hidden neighbour, and leaves it to `finish`. */
static bool write_draft(const char *path, const void *bytes, size_t size,
                        bool (*finish)(const wchar_t *draft, const wchar_t *target),
                        struct error *error)
{
    wchar_t *target = win32_path(path, "cannot write", error);
    if (target == NULL) {
        return false;
    }
    target = follow_link(target);
    char *target_path = win32_narrow(target);
    char *draft_path = file_temporary_beside(target_path, (long)GetCurrentProcessId());
    wchar_t *draft = win32_path(draft_path, "cannot write", error);
    bool ok = draft != NULL;
    if (ok && !(write_whole(draft, bytes, size) && finish(draft, target))) {
        ok = win32_fail(error, path, "cannot write");
        DeleteFileW(draft);
    }
    free(draft);
    free(draft_path);
    free(target_path);
    free(target);
    return ok;
}

bool file_system_try_write(const char *path, struct error *error)
{
    return write_draft(path, "", 1, discard, error);
}

bool file_force_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    return write_draft(path, bytes, size, move_over, error);
}
