#include "core/import/import.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/backup/restore.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SIZE = IMPORT_MAX_MEBIBYTES * 1024 * 1024,
    STEM_SIZE = 200, /* File systems take 255 bytes, and a number and an extension must fit too. */
};

static struct import_file *append(struct import *import, const char *name)
{
    import->files =
        memory_grow(import->files, &import->capacity, import->count + 1, sizeof *import->files);
    import->files[import->count] = (struct import_file){.name = memory_string(name)};
    return &import->files[import->count++];
}

void import_append(struct import *import, const char *name, const struct buffer *bytes)
{
    buffer_append(&append(import, name)->bytes, bytes->data, bytes->size);
}

static bool read_folder(struct import *import, const char *folder, struct error *error)
{
    struct file_list list;
    uint64_t size = 0;
    bool read = file_list(folder, &list, error);
    for (size_t i = 0; i < list.count && read; i++) {
        char *path = path_join(folder, list.names[i]);
        const struct file_info info = file_inspect(path);
        if (info.kind == FILE_REGULAR) {
            size += info.size;
            read = ((import->count < IMPORT_MAX_FILES && size <= MAX_SIZE) ||
                    ERROR_FAIL(error, "%s: holds more than the limit of %d files or %d MiB", folder,
                               IMPORT_MAX_FILES, IMPORT_MAX_MEBIBYTES)) &&
                   file_read(path, MAX_SIZE, &append(import, list.names[i])->bytes, error);
        }
        free(path);
    }
    file_list_free(&list);
    return read;
}

bool import_read(struct import *import, const char *path, struct error *error)
{
    return file_inspect(path).kind == FILE_FOLDER
               ? read_folder(import, path, error)
               : file_read(path, MAX_SIZE, &append(import, path_name(path))->bytes, error);
}

void import_free(struct import *import)
{
    for (size_t i = 0; i < import->count; i++) {
        free(import->files[i].name);
        buffer_free(&import->files[i].bytes);
    }
    free(import->files);
    *import = (struct import){0};
}

/* A file that a folder of the store has, or will have once the transaction ends. */
struct resident {
    char *name;
    char *stem;
    char *path;
    struct file_info info;
};

struct residents {
    struct resident *items;
    size_t count;
    size_t capacity;
};

static void add_resident(struct residents *residents, const char *folder_path, const char *name)
{
    char *path = path_join(folder_path, name);
    residents->items = memory_grow(residents->items, &residents->capacity, residents->count + 1,
                                   sizeof *residents->items);
    residents->items[residents->count++] =
        (struct resident){memory_string(name), path_stem(name), path, file_inspect(path)};
}

static struct residents list_residents(const struct store *store, const char *folder)
{
    struct residents residents = {0};
    struct file_list list;
    struct error none_listed;
    char *path = store_path(store, folder);
    if (path != NULL && file_list(path, &list, &none_listed)) {
        for (size_t i = 0; i < list.count; i++) {
            add_resident(&residents, path, list.names[i]);
        }
        file_list_free(&list);
    }
    free(path);
    return residents;
}

static void residents_free(struct residents *residents)
{
    for (size_t i = 0; i < residents->count; i++) {
        free(residents->items[i].name);
        free(residents->items[i].stem);
        free(residents->items[i].path);
    }
    free(residents->items);
}

static bool holds(const struct resident *resident, const struct buffer *bytes)
{
    struct buffer held = {0};
    struct error ignored;
    const bool same = resident->info.kind == FILE_REGULAR && resident->info.size == bytes->size &&
                      file_read(resident->path, bytes->size, &held, &ignored) &&
                      held.size == bytes->size &&
                      memcmp(buffer_text(&held), buffer_text(bytes), held.size) == 0;
    buffer_free(&held);
    return same;
}

static char *numbered(const char *name, int number)
{
    return number == 1 ? memory_string(name) : memory_printf("%s-%d", name, number);
}

static void put(struct store *store, const char *folder, const struct import_file *file)
{
    char *name = memory_printf("%s/%s", folder, file->name);
    store_put_file(store, name, buffer_text(&file->bytes), file->bytes.size);
    free(name);
}

/* Without the dots that would hide it from every list, and with room for a number. */
static char *usable_stem(const char *stem)
{
    char clipped[STEM_SIZE];
    utf8_copy(clipped, sizeof clipped, stem + strspn(stem, "."));
    return memory_string(clipped[0] != '\0' ? clipped : "unnamed");
}

static bool has_stem(const struct residents *residents, const char *stem)
{
    for (size_t i = 0; i < residents->count; i++) {
        if (ascii_equal_fold(residents->items[i].stem, stem)) {
            return true;
        }
    }
    return false;
}

static char *free_name(const struct residents *residents, const char *stem, const char *extension)
{
    char *name = NULL;
    for (int number = 1; name == NULL; number++) {
        char *candidate = numbered(stem, number);
        if (!has_stem(residents, candidate)) {
            name = memory_printf("%s%s", candidate, extension);
        }
        free(candidate);
    }
    return name;
}

/* The one with those contents whose name begins so, or NULL. */
static const struct resident *find_twin(const struct residents *residents, const char *start,
                                        const struct buffer *bytes)
{
    for (size_t i = 0; i < residents->count; i++) {
        const struct resident *resident = &residents->items[i];
        if (ascii_has_prefix_fold(resident->name, start) && holds(resident, bytes)) {
            return resident;
        }
    }
    return NULL;
}

size_t import_add(struct store *store, const char *folder, struct import *import,
                  enum import_likeness likeness)
{
    struct residents residents = list_residents(store, folder);
    size_t added = 0;
    for (struct import_file *file = import->files; file < import->files + import->count; file++) {
        char *given = path_stem(file->name);
        char *stem = usable_stem(given);
        free(given);
        const struct resident *twin =
            find_twin(&residents, likeness == IMPORT_LIKE_NAME ? stem : "", &file->bytes);
        char *name = twin != NULL ? memory_string(twin->name)
                                  : free_name(&residents, stem, path_extension(file->name));
        free(stem);
        free(file->name);
        file->name = name;
        if (twin == NULL) {
            put(store, folder, file);
            add_resident(&residents, folder, name);
            added++;
        }
    }
    residents_free(&residents);
    return added;
}

static const struct import_file *find_file(const struct import *import, const char *name)
{
    for (size_t i = 0; i < import->count; i++) {
        if (strcmp(import->files[i].name, name) == 0) {
            return &import->files[i];
        }
    }
    return NULL;
}

char *import_find_home(const struct store *store, const char *folder, const char *name,
                       const struct import *import)
{
    char *stem = usable_stem(name);
    char *plain = memory_printf("%s/%s", folder, stem);
    free(stem);
    for (int number = 1;; number++) {
        char *home = numbered(plain, number);
        char *path = store_path(store, home);
        struct residents residents = list_residents(store, home);
        bool fits =
            path == NULL || (residents.count == 0 && file_inspect(path).kind != FILE_REGULAR);
        for (size_t i = 0; i < residents.count && !fits; i++) {
            fits = find_file(import, residents.items[i].name) != NULL;
        }
        residents_free(&residents);
        free(path);
        if (fits) {
            free(plain);
            return home;
        }
        free(home);
    }
}

static void move(struct store *store, const char *from, const char *to, const char *name)
{
    char *old_name = memory_printf("%s/%s", from, name);
    char *new_name = memory_printf("%s/%s", to, name);
    store_move_file(store, old_name, new_name);
    free(old_name);
    free(new_name);
}

char *import_replace(struct store *store, const char *folder, const struct import *import,
                     enum import_keeping keeping)
{
    struct residents old = list_residents(store, folder);
    bool *unchanged = memory_new(import->count, sizeof *unchanged);
    bool loses = false;
    for (const struct resident *file = old.items; file < old.items + old.count; file++) {
        const struct import_file *successor = find_file(import, file->name);
        if (successor != NULL && holds(file, &successor->bytes)) {
            unchanged[successor - import->files] = true;
        } else {
            loses = loses || file->info.kind == FILE_REGULAR;
        }
    }
    if (loses && keeping == IMPORT_KEEP_ALL) {
        memset(unchanged, 0, import->count * sizeof *unchanged);
    }
    char *refuge =
        loses ? import_find_home(store, RESTORE_REPLACED, folder, &(struct import){0}) : NULL;
    for (size_t i = 0; i < old.count && loses; i++) {
        const struct import_file *successor = find_file(import, old.items[i].name);
        if (old.items[i].info.kind == FILE_REGULAR &&
            (successor == NULL || !unchanged[successor - import->files])) {
            move(store, folder, refuge, old.items[i].name);
        }
    }
    for (size_t i = 0; i < import->count; i++) {
        if (!unchanged[i]) {
            put(store, folder, &import->files[i]);
        }
    }
    free(unchanged);
    residents_free(&old);
    return refuge;
}
