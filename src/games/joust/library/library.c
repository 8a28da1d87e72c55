#include "games/joust/library/library.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <stdlib.h>
#include <string.h>

#define EXTENSION ".bfjoust"

enum { NUMBER_ROOM = sizeof "-9999" - 1, LAST_NUMBER = 9999 };

char *library_folder(const struct store *store)
{
    char *folder = store_path(store, LIBRARY_FOLDER);
    if (folder != NULL && file_inspect(folder).kind == FILE_MISSING) {
        free(folder);
        return NULL;
    }
    return folder;
}

void library_make_folder(const struct store *store)
{
    char *folder = store_path(store, LIBRARY_FOLDER);
    struct error ignored;
    if (folder != NULL) {
        file_make_folder(folder, &ignored);
    }
    free(folder);
}

static bool is_forbidden(char byte)
{
    return byte == '/' || byte == '\\' || (uint8_t)byte < ' ';
}

static bool check_name(const char *name, struct error *error)
{
    if (name[strspn(name, " ")] == '\0') {
        return ERROR_FAIL(error, "A warrior needs a name.");
    }
    if (name[0] == '.') {
        return ERROR_FAIL(error, "A name cannot start with a dot.");
    }
    for (; *name != '\0'; name++) {
        if (is_forbidden(*name)) {
            return ERROR_FAIL(error, "A name cannot hold a slash or a control character.");
        }
    }
    return true;
}

char *library_new_path(const struct store *store, const char *name, struct error *error)
{
    if (!check_name(name, error)) {
        return NULL;
    }
    char *folder = store_path(store, LIBRARY_FOLDER);
    if (folder == NULL) {
        error_format(error, "There is no data folder to save in.");
        return NULL;
    }
    const bool extended = strcmp(path_extension(name), EXTENSION) == 0;
    char *file = memory_printf("%s%s", name, extended ? "" : EXTENSION);
    char *path = path_join(folder, file);
    free(file);
    free(folder);
    if (file_inspect(path).kind != FILE_MISSING) {
        error_format(error, "You already have a warrior of that name.");
        free(path);
        return NULL;
    }
    return path;
}

char *library_free_name(const struct store *store, const char *wanted)
{
    char stem[LIBRARY_MAX_NAME - NUMBER_ROOM + 1];
    struct error ignored;
    utf8_copy(stem, sizeof stem, check_name(wanted, &ignored) ? wanted : "warrior");
    char *name = memory_string(stem);
    for (int number = 2; store->folder != NULL && number <= LAST_NUMBER; number++) {
        char *path = library_new_path(store, name, &ignored);
        if (path != NULL) {
            free(path);
            break;
        }
        free(name);
        name = memory_printf("%s-%d", stem, number);
    }
    return name;
}
