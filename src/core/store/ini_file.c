#include "core/store/ini_file.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/os/path.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 1024 * 1024, MOST_QUOTED = 200 };

static void warn(const struct ini_file *file, const char *format, ...) PRINTF_LIKE(2, 3);

static void warn(const struct ini_file *file, const char *format, ...)
{
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    file->folder.warn(file->folder.context, message);
}

/* NULL if there is no folder. The caller frees it. */
static char *path_of(const struct ini_file *file, const char *name)
{
    return file->folder.path != NULL ? path_join(file->folder.path, name) : NULL;
}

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
        warn(file, "%s:%d: %s", file->name, entry->line, complaint);
    } else {
        warn(file, "%s:%d: %.*s = %.*s: %s", file->name, entry->line, MOST_QUOTED, entry->key,
             MOST_QUOTED, entry->value, complaint);
    }
}

void ini_file_warn_of_rest(struct ini_file *file, size_t count, const char *fault)
{
    if (count > INI_FILE_MOST_WARNINGS &&
        is_news(file, hash_text(hash_u32(HASH_START, (uint32_t)count), fault))) {
        warn(file, "%s: %zu lines in all %s", file->name, count, fault);
    }
}

static void set_aside(struct ini_file *file, const char *path, const char *why)
{
    char *refuge = memory_printf("%s.bad", path);
    for (int number = 2; file_inspect(refuge).kind != FILE_MISSING; number++) {
        free(refuge);
        refuge = memory_printf("%s.bad%d", path, number);
    }
    struct error error;
    file->untouchable = !file_rename(path, refuge, &error);
    file->disk_hash = 0; /* If it is put back, it must be read again. */
    if (file->untouchable) {
        warn(file, "%s; it is left as it is, and not used", why);
    } else {
        warn(file, "%s; it is set aside as %s", why, path_name(refuge));
    }
    free(refuge);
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

/* 0 if it names none. */
static int32_t version_of(struct ini_text *ini)
{
    const struct ini_entry *entry = ini_text_find(ini, "file", "version");
    uint64_t version = 0;
    struct error ignored;
    const bool valid =
        entry != NULL && number_parse(ini_text_word(entry).text, 1, INT32_MAX, &version, &ignored);
    return valid ? (int32_t)version : 0;
}

static void adopt(struct ini_file *file, const char *path, const struct buffer *bytes)
{
    struct ini_text ini = {0};
    ini_text_load(&ini, bytes->data, bytes->size);
    if (file->version > 0 && version_of(&ini) > file->version) {
        file->untouchable = true;
        warn(file, "%s is from a newer Ringside; it is left as it is, and not used", file->name);
        ini_text_free(&ini);
        return;
    }
    if (!is_understood(&ini) || (file->version > 0 && version_of(&ini) == 0)) {
        struct error why;
        error_format(&why, "%s cannot be understood", file->name);
        set_aside(file, path, why.message);
        ini_text_free(&ini);
        return;
    }
    ini_text_free(&file->ini);
    file->ini = ini;
    size_t senseless = 0;
    for (size_t i = 0; i < ini.count; i++) {
        if (ini.entries[i].key[0] == '\0' && ++senseless <= INI_FILE_MOST_WARNINGS) {
            ini_file_warn(file, &ini.entries[i],
                          "this line is not \"name = value\", and is passed over");
        }
    }
    ini_file_warn_of_rest(file, senseless, "are passed over");
}

void ini_file_refresh(struct ini_file *file)
{
    char *path = path_of(file, file->name);
    struct buffer bytes = {0};
    struct error error;
    if (path == NULL || file->untouchable || file_inspect(path).kind == FILE_MISSING) {
        /* What is in memory stands. */
    } else if (!file_read(path, MAX_SIZE, &bytes, &error)) {
        set_aside(file, path, error.message);
    } else if (hash_bytes(HASH_START, bytes.data, bytes.size) != file->disk_hash) {
        file->disk_hash = hash_bytes(HASH_START, bytes.data, bytes.size);
        adopt(file, path, &bytes);
    }
    buffer_free(&bytes);
    free(path);
}

struct ini_file *ini_file_open(struct ini_folder folder, const char *name, const char *first_text)
{
    struct ini_file *file = memory_new(1, sizeof *file);
    file->folder = folder;
    file->name = name;
    file->first_text = first_text;
    ini_text_load(&file->ini, first_text, strlen(first_text));
    file->version = version_of(&file->ini);
    ini_file_refresh(file);
    return file;
}

void ini_file_close(struct ini_file *file)
{
    ini_text_free(&file->ini);
    free(file->warnings);
    free(file);
}

void ini_file_set_aside(struct ini_file *file, const char *why)
{
    char *path = path_of(file, file->name);
    if (path != NULL && !file->untouchable) {
        set_aside(file, path, why);
    }
    free(path);
    ini_text_load(&file->ini, file->first_text, strlen(file->first_text));
}

int32_t ini_file_count(struct ini_file *file, const char *section, const char *key)
{
    const struct ini_entry *entry = ini_text_find(&file->ini, section, key);
    uint64_t count = 0;
    struct error error;
    if (entry != NULL && !number_parse(ini_text_word(entry).text, 0, INT32_MAX, &count, &error)) {
        ini_file_warn(file, entry, "expected a whole number; using 0");
    }
    return (int32_t)count;
}

void ini_file_set_count(struct ini_file *file, const char *section, const char *key, int32_t count)
{
    char text[INI_TEXT_VALUE_SIZE];
    snprintf(text, sizeof text, "%" PRId32, count);
    ini_text_set_word(&file->ini, section, key, text);
}

void ini_file_begin(struct ini_file *file)
{
    /* A folder that cannot be locked cannot be written either, which the commit will report. */
    struct error ignored;
    char *path = path_of(file, ".lock");
    file->locked = path != NULL && file_lock(path, &file->lock, &ignored);
    free(path);
    ini_file_refresh(file);
}

static bool is_read_only(struct ini_file *file)
{
    char *path = path_of(file, file->name);
    /* If the whole folder is closed, the write will say so. */
    const bool read_only =
        path != NULL && file_inspect(path).read_only && !file_inspect(file->folder.path).read_only;
    free(path);
    if (read_only && !file->said_read_only) {
        file->said_read_only = true;
        warn(file, "%s is write-protected, so changes to it last only until you quit", file->name);
    }
    return read_only;
}

void ini_file_commit(struct ini_file *file)
{
    const struct buffer *text = &file->ini.text;
    if (!file->untouchable && !is_read_only(file) &&
        file->folder.write(file->folder.context, file->name, text->data, text->size)) {
        file->disk_hash = hash_bytes(HASH_START, text->data, text->size);
    }
    if (file->locked) {
        file_unlock(&file->lock);
    }
}
