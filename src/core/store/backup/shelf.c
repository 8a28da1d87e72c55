#include "core/store/backup/shelf.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/backup/backup.h"

#include <stdlib.h>
#include <string.h>

static const char name_start[] = "ringside-backup-";

char *shelf_folder(const struct store *store)
{
    if (store->folder == NULL) {
        return NULL;
    }
    char *data = file_absolute_path(store->folder);
    char *shelf = memory_printf("%s-backups", data);
    free(data);
    return shelf;
}

char *shelf_add(const struct store *store, const struct buffer *zip, struct error *error)
{
    char *folder = shelf_folder(store);
    char *name = backup_dated_name(folder, name_start, ".zip");
    char *path = path_join(folder, name);
    if (!file_make_folder(folder, error) || !file_write(path, zip->data, zip->size, error)) {
        free(path);
        path = NULL;
    }
    free(name);
    free(folder);
    return path;
}

/* Among other people's files, it reads through only those with a backup's name. */
static void add_folder(struct shelf_list *list, const char *folder, bool ours)
{
    struct file_list files;
    struct error ignored;
    file_list(folder, &files, &ignored);
    for (size_t i = 0; i < files.count; i++) {
        char *path = path_join(folder, files.names[i]);
        if (ours || ascii_has_prefix_fold(files.names[i], name_start) ? backup_is_one(path)
                                                                      : backup_is_original(path)) {
            const struct file_info info = file_inspect(path);
            list->entries =
                memory_grow(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
            list->entries[list->count++] = (struct shelf_entry){path, info.size, info.modified};
        } else {
            free(path);
        }
    }
    file_list_free(&files);
}

static int newest_first(const void *first, const void *second)
{
    const struct shelf_entry *a = first;
    const struct shelf_entry *b = second;
    const int by_date = (a->modified < b->modified) - (a->modified > b->modified);
    return by_date != 0 ? by_date : strcmp(b->path, a->path);
}

struct shelf_list shelf_list(const struct store *store)
{
    struct shelf_list list = {0};
    char *shelf = shelf_folder(store);
    char *home = file_home_folder();
    if (shelf != NULL) {
        add_folder(&list, shelf, true);
    }
    if (home != NULL) {
        char *downloads = path_join(home, "Downloads");
        add_folder(&list, downloads, false);
        free(downloads);
    }
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    }
    free(home);
    free(shelf);
    return list;
}

void shelf_list_free(struct shelf_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].path);
    }
    free(list->entries);
    *list = (struct shelf_list){0};
}
