#include "core/store/ini_file.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/store/file_edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_QUOTED = 200 };

static uint32_t hash_text(uint32_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static bool is_news(struct ini_file *file, uint32_t hash)
{
    for (size_t i = 0; i < file->warning_count; i++) {
        if (file->warnings[i] == hash) {
            return false;
        }
    }
    file->warnings =
        memory_grow(file->warnings, &file->warning_capacity, file->warning_count + 1, sizeof hash);
    file->warnings[file->warning_count++] = hash;
    return true;
}

void ini_file_warn(struct ini_file *file, const struct ini_entry *entry, const char *complaint)
{
    const bool senseless = entry->key[0] == '\0';
    uint32_t hash = hash_u32(HASH_START, senseless ? (uint32_t)entry->line : 0);
    hash = hash_text(hash_text(hash_text(hash, entry->section), entry->key), entry->value);
    if (!is_news(file, hash)) {
        return;
    }
    if (senseless) {
        store_warn(file->store, "%s:%d: %s", file->name, entry->line, complaint);
    } else {
        store_warn(file->store, "%s:%d: %.*s = %.*s: %s", file->name, entry->line, MOST_QUOTED,
                   entry->key, MOST_QUOTED, entry->value, complaint);
    }
}

void ini_file_warn_of_rest(struct ini_file *file, size_t count, const char *summary)
{
    if (count > INI_FILE_MOST_WARNINGS && is_news(file, hash_text(HASH_START, summary))) {
        store_warn(file->store, "%s: %s", file->name, summary);
    }
}

/* Text, in which at least one line makes sense if any says anything. */
static bool is_understood(const struct ini_text *ini)
{
    bool any_sense = ini->count == 0;
    for (size_t i = 0; i < ini->count; i++) {
        any_sense = any_sense || ini->entries[i].key[0] != '\0';
    }
    return any_sense && strlen(buffer_text(&ini->text)) == ini->text.size;
}

/* A file that names no version is of the first. */
static uint64_t read_version(struct ini_file *file)
{
    const struct ini_entry *entry = ini_text_find(&file->ini, "file", "version");
    uint64_t version = 1;
    struct error ignored;
    if (entry != NULL &&
        !number_parse(ini_text_word(entry).text, 1, UINT64_MAX, &version, &ignored)) {
        ini_file_warn(file, entry, _("expected a whole number from 1; reading it as version 1"));
    }
    return version;
}

static void warn_of_senseless_lines(struct ini_file *file)
{
    size_t senseless = 0;
    for (size_t i = 0; i < file->ini.count; i++) {
        const struct ini_entry *entry = &file->ini.entries[i];
        if (entry->key[0] == '\0' && ++senseless <= INI_FILE_MOST_WARNINGS) {
            ini_file_warn(
                file, entry,
                entry->broken_header
                    ? _("this header lacks a bracket, so the lines under it are passed over")
                    : _("this line is not \"name = value\", and is passed over"));
        }
    }
    char summary[ERROR_MESSAGE_SIZE];
    snprintf(summary, sizeof summary,
             P_("%zu line in all is passed over", "%zu lines in all are passed over", senseless),
             senseless);
    ini_file_warn_of_rest(file, senseless, summary);
}

static void copy(struct buffer *to, const struct buffer *from)
{
    buffer_resize(to, 0);
    buffer_append(to, from->data, from->size);
}

static void mark_saved(struct ini_file *file)
{
    copy(&file->saved, &file->ini.text);
    file->edited = false;
}

static void start_afresh(struct ini_file *file)
{
    ini_text_load(&file->ini, file->first_text, strlen(file->first_text));
    mark_saved(file);
}

static void set_aside(struct ini_file *file, const char *why)
{
    file->untouchable = !store_set_aside(file->store, file->name, why);
    if (!file->untouchable) {
        buffer_free(&file->disk);
    }
    start_afresh(file);
}

static void adopt_disk(struct ini_file *file)
{
    ini_text_load(&file->ini, file->disk.data, file->disk.size);
    if (read_version(file) > file->version) {
        file->untouchable = true;
        store_warn(file->store, _("%s is from a newer Ringside; it is left as it is, and not used"),
                   file->name);
        start_afresh(file);
    } else if (!is_understood(&file->ini)) {
        struct error why;
        error_format(&why, "%s cannot be understood", file->name);
        set_aside(file, why.message);
    } else {
        mark_saved(file);
        warn_of_senseless_lines(file);
    }
}

static bool are_equal(const struct buffer *a, const struct buffer *b)
{
    return (a->data == NULL) == (b->data == NULL) && a->size == b->size &&
           memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}

bool ini_file_refresh(struct ini_file *file)
{
    char *path = store_path(file->store, file->name);
    const struct file_info info = path != NULL ? file_inspect(path) : (struct file_info){0};
    const bool missing = info.kind == FILE_MISSING;
    struct buffer bytes = {0};
    struct error error;
    const bool unreadable = !missing && !file_read(path, INI_FILE_MAX_SIZE, &bytes, &error);
    free(path);
    /* An editor may keep a file to itself while it saves. */
    file->busy =
        unreadable && file->looked_at && !file->untouchable && info.size <= INI_FILE_MAX_SIZE;
    file->looked_at = true;
    if (unreadable ? file->untouchable || file->busy : are_equal(&bytes, &file->disk)) {
        buffer_free(&bytes);
        return false;
    }
    buffer_free(&file->disk);
    file->disk = bytes;
    file->untouchable = false;
    if (unreadable) {
        set_aside(file, error.message);
    } else if (missing) {
        start_afresh(file);
    } else {
        adopt_disk(file);
    }
    return true;
}

bool ini_file_check_read(const struct ini_file *file, struct error *error)
{
    return !file->busy || ERROR_FAIL(error, "%s cannot be read just now", file->name);
}

struct ini_file *ini_file_new(const struct store *store, const char *name, const char *first_text)
{
    struct ini_file *file = memory_new(1, sizeof *file);
    file->store = store;
    file->name = name;
    file->first_text = first_text;
    start_afresh(file);
    file->version = read_version(file);
    return file;
}

void ini_file_free(struct ini_file *file)
{
    ini_text_free(&file->ini);
    buffer_free(&file->saved);
    buffer_free(&file->disk);
    free(file->warnings);
    free(file);
}

int32_t ini_file_count(struct ini_file *file, const char *section, const char *key)
{
    const struct ini_entry *entry = ini_text_find(&file->ini, section, key);
    uint64_t count = 0;
    struct error error;
    if (entry != NULL && !number_parse(ini_text_word(entry).text, 0, INT32_MAX, &count, &error)) {
        ini_file_warn(file, entry, _("expected a whole number; using 0"));
    }
    return (int32_t)count;
}

void ini_file_set(struct ini_file *file, const struct edit *edit)
{
    file->edited = true;
    if (edit->kind == EDIT_SET_WORD) {
        ini_text_set_word(&file->ini, edit->section, edit->key, edit->value);
    } else {
        ini_text_set(&file->ini, edit->section, edit->key, edit->value);
    }
}

void ini_file_revert(struct ini_file *file)
{
    if (file->edited) {
        ini_text_load(&file->ini, file->saved.data, file->saved.size);
        file->edited = false;
    }
}

static bool is_read_only(struct ini_file *file)
{
    char *path = store_path(file->store, file->name);
    /* If the whole folder is closed, the write will say so. */
    const bool read_only = path != NULL && file_inspect(path).read_only &&
                           !file_inspect(file->store->folder).read_only;
    free(path);
    if (read_only && !file->said_read_only) {
        file->said_read_only = true;
        store_warn(file->store,
                   _("%s is write-protected, so changes to it last only until you quit"),
                   file->name);
    }
    return read_only;
}

bool ini_file_save(struct ini_file *file, struct error *error)
{
    const struct buffer *text = &file->ini.text;
    if (!ini_file_check_read(file, error)) {
        return false;
    }
    if (!file->untouchable && !is_read_only(file)) {
        const struct edit put = {EDIT_PUT_FILE, file->name, .value = text->data,
                                 .size = text->size};
        if (!file_edit_make(file->store, &put, error)) {
            return false;
        }
        copy(&file->disk, text);
    }
    mark_saved(file);
    return true;
}
