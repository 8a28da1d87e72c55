/* The part of file.h that is about folders. */
#include "core/os/file_system.h"

#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/os/win32/win32.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static void make_parents(const char *path)
{
    char *partial = memory_string(path);
    for (char *end = partial + path_root_length(path); (end = strpbrk(end, "/\\")) != NULL;) {
        struct error ignored;
        *end = '\0';
        wchar_t *wide = win32_path(partial, "cannot make the folder", &ignored);
        if (wide != NULL) {
            CreateDirectoryW(wide, NULL); /* If this matters, making the last one fails too. */
        }
        free(wide);
        *end++ = '\\';
    }
    free(partial);
}

bool file_make_folder(const char *path, struct error *error)
{
    wchar_t *wide = win32_path(path, "cannot make the folder", error);
    if (wide == NULL) {
        return false;
    }
    make_parents(path);
    const bool made =
        CreateDirectoryW(wide, NULL) || win32_fail(error, path, "cannot make the folder");
    free(wide);
    return made || file_inspect(path).kind == FILE_FOLDER;
}

/* Each user has a temporary folder that is closed to the others, and what is made in it inherits
 * that. */
char *file_temporary_path(const char *name)
{
    wchar_t wide[MAX_PATH + 1] = {0};
    GetTempPathW(COUNT_OF(wide), wide);
    const wchar_t *chosen = _wgetenv(L"TMPDIR");
    char *folder = win32_narrow(chosen != NULL ? chosen : wide);
    char *path = path_join(folder, name);
    free(folder);
    return path;
}

bool file_is_private_folder(const char *path)
{
    struct error ignored;
    wchar_t *wide = win32_path(path, "cannot open", &ignored);
    const DWORD attributes = wide != NULL ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    free(wide);
    return (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ==
           FILE_ATTRIBUTE_DIRECTORY;
}

bool file_make_private_folder(const char *path, struct error *error)
{
    return file_make_folder(path, error) &&
           (file_is_private_folder(path) || ERROR_FAIL(error, "%s: not a private folder", path));
}

bool file_system_visit(const char *folder, file_visitor *visit, void *context, struct error *error)
{
    wchar_t *wide = win32_path(folder, "cannot open the folder", error);
    if (wide == NULL) {
        return false;
    }
    const size_t length = wcslen(wide);
    wchar_t *pattern = memory_new(length + sizeof "\\*", sizeof *pattern);
    wcscat(wcscpy(pattern, wide), length == 0 || wide[length - 1] == L'\\' ? L"*" : L"\\*");
    free(wide);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        const DWORD cause = GetLastError();
        const enum file_kind kind = file_inspect(folder).kind;
        SetLastError(kind == FILE_REGULAR ? ERROR_DIRECTORY : cause);
        const bool empty_drive = kind == FILE_FOLDER && cause == ERROR_FILE_NOT_FOUND;
        return empty_drive || win32_fail(error, folder, "cannot open the folder");
    }
    bool more = true;
    do {
        char *name = win32_narrow(entry.cFileName);
        if (name[0] == '.' || (entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) == 0) {
            more = visit(context, name);
        }
        free(name);
    } while (more && FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

char *file_home_folder(void)
{
    const wchar_t *home = _wgetenv(L"USERPROFILE");
    return home != NULL && home[0] != L'\0' ? win32_narrow(home) : NULL;
}

/* A path that was written from a drive with slashes keeps them. */
char *file_absolute_path(const char *path)
{
    wchar_t *given = win32_widen(path[0] != '\0' ? path : ".");
    wchar_t *full = _wfullpath(NULL, given, 0);
    char *absolute = win32_narrow(full != NULL ? full : given);
    free(full);
    free(given);
    const size_t length = strlen(absolute);
    if (length > path_root_length(absolute) && absolute[length - 1] == '\\') {
        absolute[length - 1] = '\0';
    }
    const bool slashes = path_root_length(path) == strlen("C:/") && strchr(path, '\\') == NULL;
    for (char *next = absolute; slashes && (next = strchr(next, '\\')) != NULL;) {
        *next = '/';
    }
    return absolute;
}

/* Windows has no call for it. NTFS logs changes to names in order. */
void file_sync_folder_of(const char *path)
{
    (void)path;
}

/* SDL does not look at that variable on Windows. */
void file_ignore_bad_data_home(void)
{
}
