#include "core/store/backup/backup.h"

#include "core/base/ini_value.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/ini_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MOST_FILES = 100000 };

/* A restore takes up to five times as much memory, and a browser has 2 GiB. */
enum { MOST_MEBIBYTES = SIZE_MAX > UINT32_MAX ? 512 : 256 };

/* With room for the headers of the most files, under the longest names. */
enum { LARGEST_ZIP = (MOST_MEBIBYTES + 256) * 1024 * 1024 };

enum { TELLING_SIZE = ARCHIVE_BYTES_BEFORE_NAME + sizeof BACKUP_MANIFEST - 1 };

static const char section[] = "backup";

const struct archive_limits backup_limits = {MOST_FILES, MOST_MEBIBYTES};

static bool begins_as_backup(const void *bytes, size_t size)
{
    return archive_begins_with(bytes, size, BACKUP_MANIFEST);
}

const struct output_kind backup_output = {"a Ringside backup", TELLING_SIZE, begins_as_backup};

void backup_free(struct backup *backup)
{
    archive_free(&backup->contents);
    free(backup->folder);
    *backup = (struct backup){0};
}

size_t backup_file_count(const struct backup *backup)
{
    size_t count = 0;
    for (size_t i = 0; i < backup->contents.count; i++) {
        count += !archive_is_folder(&backup->contents.files[i]);
    }
    return count;
}

bool backup_is_original(const char *path)
{
    char start[TELLING_SIZE];
    return file_read_start(path, start, sizeof start) && begins_as_backup(start, sizeof start);
}

bool backup_is_one(const char *path)
{
    struct buffer bytes = {0};
    struct error ignored;
    const bool is_one = backup_is_original(path) ||
                        (archive_is_zip(path) && file_read(path, LARGEST_ZIP, &bytes, &ignored) &&
                         archive_holds(bytes.data, bytes.size, BACKUP_MANIFEST));
    buffer_free(&bytes);
    return is_one;
}

static void write_manifest(const struct backup *backup, struct buffer *out)
{
    buffer_printf(out,
                  "; A backup of Ringside's data folder. Restore, in Options, brings it back.\n\n"
                  "[%s]\nversion = %d\ndate = %" PRId64 "\nfolder = ",
                  section, VERSION, backup->date);
    ini_value_write(backup->folder, out);
    buffer_printf(out, "\n");
}

bool backup_encode(const struct backup *backup, struct buffer *out, struct error *error)
{
    /* The manifest comes first, so that the first bytes tell a backup. The rest is borrowed. */
    char name[] = BACKUP_MANIFEST;
    struct archive all = {.count = backup->contents.count + 1};
    all.files = memory_new(all.count, sizeof *all.files);
    all.files[0] = (struct archive_file){.name = name, .date = backup->date};
    write_manifest(backup, &all.files[0].bytes);
    uint64_t size = all.files[0].bytes.size;
    for (size_t i = 1; i < all.count; i++) {
        all.files[i] = backup->contents.files[i - 1];
        size += archive_file_size(&all.files[i]);
    }
    const bool encoded = archive_check_limits(backup_limits, all.count, size, error) &&
                         archive_encode(&all, out, error);
    buffer_free(&all.files[0].bytes);
    free(all.files);
    return encoded;
}

/* 0 if it is missing or wrong. */
static int64_t read_number(struct ini_text *ini, const char *key)
{
    const struct ini_entry *entry = ini_text_find(ini, section, key);
    uint64_t number = 0;
    struct error ignored;
    return entry != NULL && number_parse(ini_text_word(entry).text, 0, INT64_MAX, &number, &ignored)
               ? (int64_t)number
               : 0;
}

static bool read_manifest(const struct buffer *bytes, struct backup *backup, struct error *error)
{
    struct ini_text ini = {0};
    ini_text_load(&ini, bytes->data, bytes->size <= INI_FILE_MAX_SIZE ? bytes->size : 0);
    const int64_t version = read_number(&ini, "version");
    const struct ini_entry *folder = ini_text_find(&ini, section, "folder");
    backup->folder = memory_string(folder != NULL ? folder->value : "");
    backup->date = read_number(&ini, "date");
    ini_text_free(&ini);
    if (version > VERSION) {
        return ERROR_FAIL(error, "the backup is of format %lld, from a newer Ringside",
                          (long long)version);
    }
    return version == VERSION || ERROR_FAIL(error, "%s: it gives no version", BACKUP_MANIFEST);
}

/* Whoever zips a backup again may zip the folder that holds it. */
static const struct archive_file *find_manifest(const struct archive *zip)
{
    const struct archive_file *topmost = NULL;
    for (size_t i = 0; i < zip->count; i++) {
        const char *name = zip->files[i].name;
        const char *slash = strrchr(name, '/');
        if (strcmp(slash != NULL ? slash + 1 : name, BACKUP_MANIFEST) == 0 &&
            (topmost == NULL || strlen(name) < strlen(topmost->name))) {
            topmost = &zip->files[i];
        }
    }
    return topmost;
}

/* The store's lock and journal are hidden, and so is most of what a file manager adds. */
static bool is_hidden(const char *name)
{
    static const char finder[] = "__MACOSX/";
    return name[0] == '.' || strstr(name, "/.") != NULL ||
           strncmp(name, finder, strlen(finder)) == 0;
}

/* Moves the files that are beside the manifest into the backup. */
static bool take_files(struct archive *zip, const struct archive_file *manifest,
                       struct backup *backup, struct error *error)
{
    const size_t top = strlen(manifest->name) - strlen(BACKUP_MANIFEST);
    for (size_t i = 0; i < zip->count; i++) {
        struct archive_file *file = &zip->files[i];
        if (strncmp(file->name, manifest->name, top) != 0) {
            if (!archive_is_folder(file) && !is_hidden(file->name)) {
                error_format(error, "it is outside the folder that holds %s", BACKUP_MANIFEST);
                error_prefix(error, file->name);
                return false;
            }
        } else if (file != manifest && file->name[top] != '\0' && !is_hidden(file->name + top)) {
            archive_add(&backup->contents, file->name + top, file->date)->bytes = file->bytes;
            file->bytes = (struct buffer){0};
        }
    }
    archive_sort(&backup->contents);
    return backup_check_clashes(&backup->contents, error);
}

bool backup_check_clashes(const struct archive *names, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < names->count; i++) {
        const struct archive_file *file = &names->files[i];
        char *name = memory_string(file->name);
        if (i > 0 && !archive_is_folder(file) && strcmp(name, file[-1].name) == 0) {
            ok = ERROR_FAIL(error, "two files have that name");
        }
        for (char *slash; ok && (slash = strrchr(name, '/')) != NULL;) {
            *slash = '\0';
            ok = archive_find(names, name) == NULL ||
                 ERROR_FAIL(error, "both a file and a folder have that name");
        }
        if (!ok) {
            error_prefix(error, name);
        }
        free(name);
    }
    return ok;
}

static const char other_kind[] = N_("not a Ringside backup");

bool backup_load(const char *path, struct backup_reading *reading, struct error *error)
{
    *reading = (struct backup_reading){0};
    return file_read(path, LARGEST_ZIP, &reading->bytes, error);
}

static bool open_zip(struct backup_reading *reading, struct error *error)
{
    const char *bytes = buffer_text(&reading->bytes);
    const size_t size = reading->bytes.size;
    if (!archive_prepare(error)) {
        return false;
    }
    if (!begins_as_backup(bytes, size) && !archive_holds(bytes, size, BACKUP_MANIFEST)) {
        return ERROR_FAIL(error, other_kind);
    }
    reading->reader = archive_open(bytes, size, backup_limits, error);
    return reading->reader != NULL;
}

bool backup_unpack(struct job *job, void *context)
{
    struct backup_reading *reading = context;
    struct archive *zip = &reading->unpacked;
    struct error *error = &reading->error;
    if (reading->reader == NULL) {
        const bool opened = open_zip(reading, error);
        job_expect(job, opened ? archive_count(reading->reader) : 0);
        return !opened;
    }
    if (zip->count < archive_count(reading->reader)) {
        job_advance(job, 1);
        return !archive_unpack(reading->reader, zip->count, zip, error);
    }
    const struct archive_file *manifest = find_manifest(zip);
    reading->sound = manifest == NULL ? ERROR_FAIL(error, other_kind)
                                      : read_manifest(&manifest->bytes, &reading->backup, error) &&
                                            take_files(zip, manifest, &reading->backup, error);
    return true;
}

void backup_reading_free(struct backup_reading *reading)
{
    archive_close(reading->reader);
    archive_free(&reading->unpacked);
    backup_free(&reading->backup);
    buffer_free(&reading->bytes);
    *reading = (struct backup_reading){0};
}

bool backup_take(struct backup_reading *reading, struct backup *backup, struct error *error)
{
    const bool sound = reading->sound;
    *backup = (struct backup){0};
    if (sound) {
        *backup = reading->backup;
        reading->backup = (struct backup){0};
    } else {
        *error = reading->error;
    }
    backup_reading_free(reading);
    return sound;
}

bool backup_read(const char *path, struct backup *backup, struct error *error)
{
    struct backup_reading reading;
    if (!backup_load(path, &reading, error)) {
        return false;
    }
    job_run(backup_unpack, &reading, 1);
    const bool sound = backup_take(&reading, backup, error);
    if (!sound) {
        error_prefix(error, path);
    }
    return sound;
}

char *backup_dated_name(const char *folder, const char *start, const char *end)
{
    char now[sizeof "2026-12-31 18:30"] = "";
    clock_format_date(clock_date() / CLOCK_SECOND, now, sizeof now);
    char *stem = memory_printf("%s%.10s-%.2s%.2s", start, now, now + strlen("2026-12-31 "),
                               now + strlen("2026-12-31 18:"));
    for (int number = 1;; number++) {
        char *name = number == 1 ? memory_printf("%s%s", stem, end)
                                 : memory_printf("%s-%d%s", stem, number, end);
        char *path = path_join(folder, name);
        const bool is_free = file_inspect(path).kind == FILE_MISSING;
        free(path);
        if (is_free) {
            free(stem);
            return name;
        }
        free(name);
    }
}
