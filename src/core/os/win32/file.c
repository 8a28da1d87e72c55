#include "core/os/file_system.h"

#include "core/os/win32/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* It opens folders too. On failure it gives INVALID_HANDLE_VALUE. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation, const char *failure,
                          struct error *error)
{
    wchar_t *wide = win32_path(path, failure, error);
    if (wide == NULL) {
        return INVALID_HANDLE_VALUE;
    }
    HANDLE handle =
        CreateFileW(wide, access, SHARE_ALL, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        win32_fail(error, path, failure);
    }
    free(wide);
    return handle;
}

static struct file_info inspect(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &found)) {
        return (struct file_info){.kind = FILE_OTHER};
    }
    /* On a folder, the read-only mark means only that Explorer has dressed it up. */
    const bool folder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return (struct file_info){
        .kind = folder ? FILE_FOLDER : FILE_REGULAR,
        .size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .modified = win32_date(found.ftLastWriteTime),
        .id = {found.dwVolumeSerialNumber,
               (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow},
        .read_only = !folder && (found.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0,
    };
}

struct file_info file_inspect(const char *path)
{
    struct error ignored;
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, "cannot open", &ignored);
    if (handle == INVALID_HANDLE_VALUE) {
        return (struct file_info){.kind = FILE_MISSING};
    }
    const struct file_info info = inspect(handle);
    CloseHandle(handle);
    return info;
}

struct file_info file_inspect_stream(FILE *stream)
{
    return inspect(win32_stream_handle(stream));
}

FILE *file_system_open(const char *path, struct error *error)
{
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING, "cannot open", error);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    if (inspect(handle).kind == FILE_FOLDER) {
        CloseHandle(handle);
        SetLastError(ERROR_DIRECTORY_NOT_SUPPORTED);
        win32_fail(error, path, "cannot read");
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, "rb") : NULL;
    if (file == NULL) {
        error_from_errno(error, path, "cannot open");
        if (descriptor >= 0) {
            _close(descriptor);
        } else {
            CloseHandle(handle);
        }
    }
    return file;
}

bool file_remove(const char *path, struct error *error)
{
    wchar_t *wide = win32_path(path, "cannot delete", error);
    if (wide == NULL) {
        return false;
    }
    const struct file_info info = file_inspect(path);
    if (info.read_only) {
        SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    }
    const bool removed = (info.kind == FILE_FOLDER ? RemoveDirectoryW(wide) : DeleteFileW(wide)) ||
                         win32_fail(error, path, "cannot delete");
    free(wide);
    return removed;
}

bool file_lock(const char *path, struct file_lock *lock, struct error *error)
{
    HANDLE handle =
        open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, "cannot write", error);
    lock->handle = handle;
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    /* Some network file systems have no locks. Saving unlocked is better than not saving. */
    LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    return true;
}

void file_unlock(struct file_lock *lock)
{
    UnlockFileEx(lock->handle, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(lock->handle);
    lock->handle = INVALID_HANDLE_VALUE;
}
