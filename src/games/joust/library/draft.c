#include "games/joust/library/draft.h"

#include "core/base/encoding.h"
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/import/stored_name.h"
#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/editor.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_LINE "ringside draft 1\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define EXTENSION ".draft"

/* A warrior in another encoding grows when it becomes UTF-8. */
enum { DRAFT_MAX_SIZE = UTF8_MAX_BYTES * WARRIOR_MAX_SIZE };

void draft_encode(const struct draft *draft, struct buffer *out)
{
    buffer_printf(out, FIRST_LINE "name: ");
    utf8_append_printable(out, draft->name, strlen(draft->name));
    buffer_printf(out, "\n");
    if (draft->file != NULL && strchr(draft->file, '\n') == NULL) {
        buffer_printf(out, "file: %s\n", draft->file);
        if (draft->has_base) {
            buffer_printf(out, "base: %" PRIu32 "\n", draft->base);
        }
    }
    buffer_printf(out, "\n");
    buffer_append(out, draft->text.data, draft->text.size);
}

/* What follows "\nkey: " in the header, for the caller to free, or NULL. */
static char *header_value(const char *header, const char *key)
{
    const char *line = strstr(header, key);
    if (line == NULL) {
        return NULL;
    }
    const char *value = line + strlen(key);
    return memory_copy(value, strcspn(value, "\n"));
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Returns the header's size: 0 if there is none. */
static size_t read_header(const char *bytes, struct draft *draft)
{
    const char *start =
        starts_with(bytes, BYTE_ORDER_MARK) ? bytes + strlen(BYTE_ORDER_MARK) : bytes;
    const char *end = strstr(bytes, "\n\n");
    if (end == NULL || !starts_with(start, FIRST_LINE)) {
        return 0;
    }
    const size_t size = (size_t)(end - bytes) + strlen("\n\n");
    char *header = memory_copy(bytes, size);
    char *base = header_value(header, "\nbase: ");
    uint64_t hash = 0;
    struct error ignored;
    draft->name = header_value(header, "\nname: ");
    draft->file = header_value(header, "\nfile: ");
    draft->has_base = base != NULL && number_parse(base, 0, UINT32_MAX, &hash, &ignored);
    draft->base = (uint32_t)hash;
    free(base);
    free(header);
    return size;
}

bool draft_read(const char *path, struct draft *draft, struct error *error)
{
    *draft = (struct draft){0};
    struct buffer bytes = {0};
    if (!file_read(path, DRAFT_MAX_SIZE, &bytes, error)) {
        return false;
    }
    editor_unify_line_ends(&bytes);
    const size_t header_size = read_header(bytes.data, draft);
    encoding_decode(&draft->text, bytes.data + header_size, bytes.size - header_size);
    if (draft->name == NULL) {
        draft->name = memory_string("draft");
    }
    buffer_free(&bytes);
    return true;
}

void draft_free(struct draft *draft)
{
    free(draft->name);
    free(draft->file);
    buffer_free(&draft->text);
    *draft = (struct draft){0};
}

/* NULL if there is no such home. Each data folder has a temporary one of its own. */
static char *folder_of(const struct store *store, enum draft_home home)
{
    if (home == DRAFT_DATA_FOLDER) {
        return store_path(store, "drafts");
    }
    const char *owner = store->folder != NULL ? store->folder : "";
    char name[sizeof "ringside-12345678"];
    snprintf(name, sizeof name, "ringside-%08" PRIx32,
             hash_bytes(HASH_START, owner, strlen(owner)));
    return file_temporary_path(name);
}

char *draft_new_path(const struct store *store, enum draft_home home)
{
    char *folder = folder_of(store, home);
    char *path = NULL;
    for (int64_t stamp = clock_date(); folder != NULL; stamp++) {
        char name[sizeof "-9223372036854775808" EXTENSION];
        snprintf(name, sizeof name, "%" PRId64 EXTENSION, stamp);
        path = path_join(folder, name);
        if (file_inspect(path).kind == FILE_MISSING) {
            break;
        }
        free(path);
    }
    free(folder);
    return path;
}

bool draft_write(const char *path, enum draft_home home, const struct buffer *bytes,
                 struct error *error)
{
    char *folder = path_folder(path);
    const bool made = home == DRAFT_DATA_FOLDER ? file_make_folder(folder, error)
                                                : file_make_private_folder(folder, error);
    free(folder);
    return made && file_write(path, bytes->data, bytes->size, error);
}

bool draft_move(struct store *store, const char *from, const char *to)
{
    struct error ignored;
    char *old_name = stored_name_of(store, from);
    if (old_name == NULL) {
        return file_rename(from, to, &ignored);
    }
    char *new_name = stored_name_of(store, to);
    store_begin(store);
    store_move_file(store, old_name, new_name);
    free(old_name);
    free(new_name);
    return store_commit(store, &ignored);
}

bool draft_remove(struct store *store, const char *path, struct error *error)
{
    if (file_inspect(path).kind == FILE_MISSING) {
        return true;
    }
    char *name = stored_name_of(store, path);
    if (name == NULL) {
        return file_remove(path, error);
    }
    store_begin(store);
    store_remove_file(store, name);
    free(name);
    return store_commit(store, error);
}

void draft_print(const char *text)
{
    console_report("ringside: this warrior could not be saved anywhere, so here it is:");
    console_report(text);
}

/* A kill can come between saving a file outside the data folder and removing its draft. */
static bool has_been_saved(const struct draft *draft)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error ignored;
    if (draft->file == NULL || file_inspect(draft->file).kind != FILE_REGULAR ||
        !file_read(draft->file, WARRIOR_MAX_SIZE, &bytes, &ignored)) {
        return false;
    }
    encoding_decode(&text, bytes.data, bytes.size);
    editor_unify_line_ends(&text);
    const bool same = text.size == draft->text.size &&
                      memcmp(buffer_text(&text), buffer_text(&draft->text), text.size) == 0;
    buffer_free(&bytes);
    buffer_free(&text);
    return same;
}

static void add_entry(struct draft_list *list, struct store *store, const char *path,
                      enum draft_home home)
{
    const struct file_info info = file_inspect(path);
    struct draft draft;
    struct error ignored;
    if (strcmp(path_extension(path), EXTENSION) != 0 || info.kind != FILE_REGULAR ||
        !draft_read(path, &draft, &ignored)) {
        return;
    }
    if (has_been_saved(&draft)) {
        draft_remove(store, path, &ignored);
    } else {
        size_t capacity = list->count;
        list->entries =
            memory_grow(list->entries, &capacity, list->count + 1, sizeof(struct draft_entry));
        list->entries[list->count++] = (struct draft_entry){
            memory_string(path), memory_string(draft.name), info.modified, home};
    }
    draft_free(&draft);
}

static void add_home(struct draft_list *list, struct store *store, enum draft_home home)
{
    struct file_list files;
    struct error ignored;
    char *folder = folder_of(store, home);
    /* A draft says where its text is saved, so one that others could have written is not ours. */
    if (folder != NULL && (home == DRAFT_DATA_FOLDER || file_is_private_folder(folder)) &&
        file_list(folder, &files, &ignored)) {
        for (size_t i = 0; i < files.count; i++) {
            char *path = path_join(folder, files.names[i]);
            add_entry(list, store, path, home);
            free(path);
        }
        file_list_free(&files);
    }
    free(folder);
}

static int newest_first(const void *first, const void *second)
{
    const struct draft_entry *a = first;
    const struct draft_entry *b = second;
    if (a->modified != b->modified) {
        return a->modified > b->modified ? -1 : 1;
    }
    return strcmp(b->path, a->path);
}

struct draft_list draft_list(struct store *store)
{
    struct draft_list list = {0};
    struct error ignored;
    store_begin(store);
    for (enum draft_home home = 0; home < DRAFT_HOME_COUNT; home++) {
        add_home(&list, store, home);
    }
    store_commit(store, &ignored);
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof(struct draft_entry), newest_first);
    }
    return list;
}

void draft_list_free(struct draft_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].path);
        free(list->entries[i].name);
    }
    free(list->entries);
    *list = (struct draft_list){0};
}

bool draft_discard(struct store *store, struct draft_entry *entry, struct error *error)
{
    store_begin(store);
    const struct file_info now = file_inspect(entry->path);
    const bool as_listed = now.kind == FILE_MISSING || now.modified == entry->modified;
    entry->modified = now.modified;
    const bool removed =
        as_listed ? draft_remove(store, entry->path, error)
                  : ERROR_FAIL(error, "Another copy of the arcade has just written more in it.");
    return store_commit(store, error) && removed;
}
