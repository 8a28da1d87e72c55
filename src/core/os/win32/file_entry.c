#include "core/os/file_entry.h"

#include "core/os/path.h"
#include "core/os/win32/win32.h"

#include <shlobj.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_NAME = 255 };

#define FILETIME_STEPS_A_SECOND INT64_C(10000000)
#define SECONDS_FROM_1601_TO_1970 INT64_C(11644473600)

static size_t longest_part(const char *name)
{
    wchar_t *wide = win32_widen(name);
    size_t longest = 0;
    for (const wchar_t *part = wide; *part != L'\0'; part += wcsspn(part, L"/")) {
        const size_t length = wcscspn(part, L"/");
        longest = length > longest ? length : longest;
        part += length;
    }
    free(wide);
    return longest;
}

bool file_entry_check_name(const char *name, struct error *error)
{
    /* In a path these two would pass for a separator and for a drive. */
    const char *mark = strpbrk(name, "\\:");
    if (mark != NULL) {
        error_format(error, "Windows allows no '%c' in a name", *mark);
    } else if (longest_part(name) > LONGEST_NAME) {
        error_format(error, "Windows allows no name of more than %d characters", LONGEST_NAME);
    } else {
        wchar_t *wide = win32_path(name, "cannot write", error);
        const bool allowed = wide != NULL;
        free(wide);
        return allowed;
    }
    error_prefix(error, name);
    return false;
}

char *file_entry_fold_name(const char *name)
{
    wchar_t *wide = win32_widen(name);
    char *folded = win32_narrow(CharUpperW(wide));
    free(wide);
    return folded;
}

/* Other reparse points, such as those of files kept in a cloud, stand for no other name. */
bool file_entry_is_link(const char *path)
{
    struct error ignored;
    wchar_t *wide = win32_path(path, "cannot open", &ignored);
    WIN32_FIND_DATAW entry;
    HANDLE search = wide != NULL ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    free(wide);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
}

void file_entry_set_date(const char *path, int64_t date)
{
    struct error ignored;
    wchar_t *wide = win32_path(path, "cannot write", &ignored);
    HANDLE file = wide != NULL
                      ? CreateFileW(wide, FILE_WRITE_ATTRIBUTES, 0, NULL, OPEN_EXISTING, 0, NULL)
                      : INVALID_HANDLE_VALUE;
    free(wide);
    if (file != INVALID_HANDLE_VALUE) {
        const uint64_t steps =
            (uint64_t)((date + SECONDS_FROM_1601_TO_1970) * FILETIME_STEPS_A_SECOND);
        SetFileTime(file, NULL, NULL, &(FILETIME){(DWORD)steps, (DWORD)(steps >> 32)});
        CloseHandle(file);
    }
}

char *file_entry_data_folder(const char *program)
{
    wchar_t wide[MAX_PATH];
    if (SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide) != S_OK) {
        return NULL;
    }
    char *data = win32_narrow(wide);
    char *folder = path_join(data, program);
    free(data);
    return folder;
}
