#include "core/store/store.h"

#include "core/base/asset.h"
#include "core/base/memory.h"
#include "core/os/path.h"
#include "core/store/ini_file.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

extern const struct asset_pack store_assets;

static void warn_for_ini(void *store, const char *message)
{
    store_warn(store, "%s", message);
}

static bool write_for_ini(void *store, const char *name, const void *bytes, size_t size)
{
    struct error reported;
    return store_write(store, name, bytes, size, &reported);
}

static struct ini_file *open_ini(struct store *store, const char *name)
{
    const struct ini_folder folder = {store->folder, store, warn_for_ini, write_for_ini};
    return ini_file_open(folder, name, asset_get(&store_assets, name)->data);
}

/* A first run leaves settings to edit. It is also how a folder that cannot be written comes to
 * light before anything has been played. */
static void write_first_settings(struct store *store)
{
    char *path = store_path(store, store->settings->name);
    if (path == NULL || file_inspect(path).kind == FILE_MISSING) {
        struct error found_by_commit;
        if (store->folder != NULL) {
            file_make_folder(store->folder, &found_by_commit); /* The lock goes in it. */
        }
        ini_file_begin(store->settings);
        ini_file_commit(store->settings);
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
    store->settings = open_ini(store, "settings.ini");
    store->records = open_ini(store, "records.ini");
    store->players = open_ini(store, "players.ini");
    store->tournaments = open_ini(store, "tournaments.ini");
    write_first_settings(store);
    clear_temporaries(store);
    return store;
}

void store_close(struct store *store)
{
    ini_file_close(store->settings);
    ini_file_close(store->records);
    ini_file_close(store->players);
    ini_file_close(store->tournaments);
    free(store->folder);
    free(store);
}

char *store_path(const struct store *store, const char *name)
{
    return store->folder != NULL ? path_join(store->folder, name) : NULL;
}

bool store_write(struct store *store, const char *name, const void *bytes, size_t size,
                 struct error *error)
{
    bool written = false;
    if (store->folder == NULL) {
        error_format(error, "there is no data folder: set HOME, or give --data-dir");
    } else {
        char *path = store_path(store, name);
        char *folder = path_folder(path);
        written = file_make_folder(folder, error) && file_write(path, bytes, size, error);
        free(folder);
        free(path);
    }
    if (!written) {
        store_note_unwritable(store, error);
    }
    return written;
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
        store_warn(store, "playing on without saving: %s", cause->message);
    }
}
