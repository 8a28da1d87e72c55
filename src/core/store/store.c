#include "core/store/store.h"

#include "core/base/asset.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/path.h"
#include "core/store/file_edit.h"
#include "core/store/ini_file.h"
#include "core/store/transaction.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const struct asset_pack store_assets;

static const char *const file_names[STORE_FILES] = {
    [STORE_SETTINGS] = "settings.ini",
    [STORE_RECORDS] = "records.ini",
    [STORE_PLAYERS] = "players.ini",
    [STORE_TOURNAMENTS] = "tournaments.ini",
};

/* A first run leaves settings to edit. It is also how a folder that cannot be written comes to
 * light before anything has been played. */
static void write_first_settings(struct store *store)
{
    char *path = store_path(store, file_names[STORE_SETTINGS]);
    struct error error;
    if ((path == NULL || file_inspect(path).kind == FILE_MISSING) &&
        !ini_file_save(store->files[STORE_SETTINGS], &error)) {
        store_note_unwritable(store, &error);
    }
    free(path);
}

/* In the folder, and in each folder that it holds. */
static void clear_temporaries(const struct store *store)
{
    struct file_list list;
    struct error ignored;
    if (store->folder == NULL || !file_list(store->folder, &list, &ignored)) {
        return;
    }
    file_clear_temporaries(store->folder);
    for (size_t i = 0; i < list.count; i++) {
        char *path = store_path(store, list.names[i]);
        file_clear_temporaries(path);
        free(path);
    }
    file_list_free(&list);
}

struct store *store_open(const char *folder, void (*warn)(void *context, const char *message),
                         void *warn_context)
{
    struct store *store = memory_new(1, sizeof *store);
    store->folder = folder != NULL ? memory_string(folder) : NULL;
    store->warn = warn;
    store->warn_context = warn_context;
    for (enum store_file file = 0; file < STORE_FILES; file++) {
        const char *name = file_names[file];
        store->files[file] = ini_file_new(store, name, asset_get(&store_assets, name)->data);
    }
    transaction_open(store);
    store_begin(store);
    write_first_settings(store);
    store_commit_or_hold(store);
    clear_temporaries(store);
    return store;
}

void store_close(struct store *store)
{
    transaction_close(store);
    for (enum store_file file = 0; file < STORE_FILES; file++) {
        ini_file_free(store->files[file]);
    }
    free(store->folder);
    free(store);
}

char *store_path(const struct store *store, const char *name)
{
    return store->folder != NULL ? path_join(store->folder, name) : NULL;
}

struct file_list store_list(const struct store *store, const char *name)
{
    struct file_list names = {0};
    struct error error;
    char *folder = store_path(store, name);
    if (folder != NULL && file_inspect(folder).kind == FILE_FOLDER &&
        !file_list(folder, &names, &error)) {
        store_warn(store, "%s", error.message);
    }
    free(folder);
    return names;
}

void store_warn(const struct store *store, const char *format, ...)
{
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    store->warn(store->warn_context, message);
}

void store_note_unwritable(struct store *store, const struct error *cause)
{
    if (!store->said_unwritable) {
        store->said_unwritable = true;
        store_warn(store, _("playing on without saving: %s"), cause->message);
    }
}

struct ini_file *store_ini(const struct store *store, const char *name)
{
    for (enum store_file file = 0; file < STORE_FILES; file++) {
        if (strcmp(file_names[file], name) == 0) {
            return store->files[file];
        }
    }
    return NULL;
}

static bool exists(const struct store *store, const char *name)
{
    char *path = store_path(store, name);
    const bool found = path != NULL && file_inspect(path).kind != FILE_MISSING;
    free(path);
    return found;
}

char *store_refuge(const struct store *store, const char *name)
{
    char *refuge = memory_printf("%s.bad", name);
    for (int number = 2; exists(store, refuge); number++) {
        free(refuge);
        refuge = memory_printf("%s.bad%d", name, number);
    }
    return refuge;
}

bool store_set_aside(const struct store *store, const char *name, const char *why)
{
    char *refuge = store_refuge(store, name);
    struct error ignored;
    const bool moved =
        file_edit_make(store, &(struct edit){EDIT_MOVE_FILE, name, .value = refuge}, &ignored);
    if (moved) {
        store_warn(store, _("%s; it is set aside as %s"), why, refuge);
    } else {
        store_warn(store, _("%s; it is left as it is, and not used"), why);
    }
    free(refuge);
    return moved;
}
