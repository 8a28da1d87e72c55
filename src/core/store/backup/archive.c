#include "core/store/backup/archive.h"

#include "core/base/memory.h"
#include "core/base/wire.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/backup/deflated.h"
#include "core/store/backup/libzip.h"

#include <stdlib.h>
#include <string.h>

enum { MIB = 1024 * 1024 };

/* A zip's own dates are local, and to two seconds. Info-ZIP's extra field has the exact one. */
enum { TIMESTAMP_FIELD = 0x5455, TIMESTAMP_HAS_MODIFIED = 1 };

/* The high half of a Unix file's attributes is its mode. */
enum { MODE_SHIFT = 16, MODE_KIND = 0170000, MODE_LINK = 0120000 };
enum { MODE_OF_FILE = 0100644, MODE_OF_FOLDER = 0040755 };

enum { SIGNATURE_SIZE = 4, NAME_SIZE_OFFSET = 26 };
static const char file_signature[] = "PK\3\4";
static const char end_signature[] = "PK\5\6";

/* It tells archive_open that the zip is to be held to the standard: see open_checked. */
static const char own_comment[] = "Made by Ringside";

struct archive_reader {
    zip_t *zip;
};

void archive_free(struct archive *archive)
{
    for (size_t i = 0; i < archive->count; i++) {
        free(archive->files[i].name);
        buffer_free(&archive->files[i].bytes);
    }
    free(archive->files);
    *archive = (struct archive){0};
}

struct archive_file *archive_add(struct archive *archive, const char *name, int64_t date)
{
    archive->files =
        memory_grow(archive->files, &archive->capacity, archive->count + 1, sizeof *archive->files);
    struct archive_file *file = &archive->files[archive->count++];
    *file = (struct archive_file){.name = memory_string(name), .date = date};
    return file;
}

bool archive_is_folder(const struct archive_file *file)
{
    const char *slash = strrchr(file->name, '/');
    return slash != NULL && slash[1] == '\0';
}

static int compare_with_name(const void *name, const void *file)
{
    return strcmp(name, ((const struct archive_file *)file)->name);
}

static int compare_files(const void *a, const void *b)
{
    return compare_with_name(((const struct archive_file *)a)->name, b);
}

void archive_sort(struct archive *archive)
{
    if (archive->count > 0) {
        qsort(archive->files, archive->count, sizeof *archive->files, compare_files);
    }
}

const struct archive_file *archive_find(const struct archive *archive, const char *name)
{
    return archive->count > 0 ? bsearch(name, archive->files, archive->count,
                                        sizeof *archive->files, compare_with_name)
                              : NULL;
}

bool archive_is_zip(const char *path)
{
    char start[SIGNATURE_SIZE];
    return file_read_start(path, start, sizeof start) &&
           (memcmp(start, file_signature, sizeof start) == 0 ||
            memcmp(start, end_signature, sizeof start) == 0);
}

bool archive_begins_with(const void *bytes, size_t size, const char *name)
{
    const char *header = bytes;
    const size_t length = strlen(name);
    if (size < ARCHIVE_BYTES_BEFORE_NAME + length) {
        return false;
    }
    struct wire in = wire_read(header + NAME_SIZE_OFFSET, size - NAME_SIZE_OFFSET);
    return memcmp(header, file_signature, SIGNATURE_SIZE) == 0 && wire_get_u16(&in) == length &&
           memcmp(header + ARCHIVE_BYTES_BEFORE_NAME, name, length) == 0;
}

bool archive_check_name(const char *name, struct error *error)
{
    if (name[0] == '\0') {
        return ERROR_FAIL(error, "a file has no name");
    }
    if (strlen(name) > ARCHIVE_LONGEST_NAME) {
        error_format(error, "the name is longer than the limit of %d bytes", ARCHIVE_LONGEST_NAME);
    } else if (path_leads_out(name)) {
        error_format(error, "the name leads out of the folder");
    } else if (strstr(name, "//") != NULL) {
        error_format(error, "a folder in the path has no name");
    } else {
        return true;
    }
    error_prefix(error, name);
    return false;
}

bool archive_check_limits(struct archive_limits limits, uint64_t files, uint64_t bytes,
                          struct error *error)
{
    if (files > limits.files) {
        return ERROR_FAIL(error, "it has more than the limit of %zu files", limits.files);
    }
    return bytes <= (uint64_t)limits.mebibytes * MIB ||
           ERROR_FAIL(error, "its files come to more than the limit of %zu MiB", limits.mebibytes);
}

void archive_deflate(struct archive_file *file)
{
    if (file->bytes.size > 0) {
        file->plain_size = file->bytes.size;
        file->checksum = deflated_make(&file->bytes);
    }
}

size_t archive_file_size(const struct archive_file *file)
{
    return file->plain_size > 0 ? file->plain_size : file->bytes.size;
}

static bool add_to_zip(zip_t *zip, const struct archive_file *file)
{
    const bool folder = archive_is_folder(file);
    zip_source_t *source =
        file->plain_size > 0 ? deflated_source(zip, &file->bytes, file->plain_size, file->checksum)
                             : libzip.source_buffer(zip, file->bytes.data, file->bytes.size, 0);
    const zip_int64_t added = libzip.file_add(zip, file->name, source, ZIP_FL_ENC_GUESS);
    if (added < 0) {
        libzip.source_free(source);
        return false;
    }
    const zip_uint64_t index = (zip_uint64_t)added;
    const zip_uint32_t mode = folder ? MODE_OF_FOLDER : MODE_OF_FILE;
    const uint32_t date = file->date < 0 || file->date > UINT32_MAX ? 0 : (uint32_t)file->date;
    struct buffer stamp = {0};
    wire_put_u8(&stamp, TIMESTAMP_HAS_MODIFIED);
    wire_put_u32(&stamp, date);
    const bool described =
        libzip.set_file_compression(zip, index,
                                    file->bytes.size > 0 ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                    DEFLATED_LEVEL) == 0 &&
        libzip.file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << MODE_SHIFT) ==
            0 &&
        libzip.file_set_mtime(zip, index, (time_t)date, 0) == 0 &&
        libzip.file_extra_field_set(zip, index, TIMESTAMP_FIELD, ZIP_EXTRA_FIELD_NEW,
                                    (const zip_uint8_t *)stamp.data, (zip_uint16_t)stamp.size,
                                    ZIP_FL_LOCAL | ZIP_FL_CENTRAL) == 0;
    buffer_free(&stamp);
    return described;
}

/* The source is the zip's from then on, or freed. */
static zip_t *open_source(zip_source_t *source, int flags, struct error *error)
{
    zip_error_t cause;
    libzip.error_init(&cause);
    zip_t *zip = libzip.open_from_source(source, flags, &cause);
    if (zip == NULL) {
        libzip.source_free(source);
        error_format(error, "%s", libzip.error_strerror(&cause));
    }
    libzip.error_fini(&cause);
    return zip;
}

static bool append_source(zip_source_t *source, struct buffer *out)
{
    zip_stat_t status;
    if (libzip.source_stat(source, &status) != 0 || libzip.source_open(source) != 0) {
        return false;
    }
    const size_t start = out->size;
    buffer_resize(out, start + (size_t)status.size);
    const zip_int64_t got = libzip.source_read(source, out->data + start, status.size);
    libzip.source_close(source);
    return got == (zip_int64_t)status.size;
}

bool archive_prepare(struct error *error)
{
    return libzip_load(error);
}

bool archive_encode(const struct archive *archive, struct buffer *out, struct error *error)
{
    if (!libzip_load(error)) {
        return false;
    }
    zip_source_t *source = libzip.source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = open_source(source, ZIP_TRUNCATE, error);
    if (zip == NULL) {
        return false;
    }
    libzip.source_keep(source);
    bool ok = libzip.set_archive_comment(zip, own_comment, sizeof own_comment - 1) == 0;
    for (size_t i = 0; ok && i < archive->count; i++) {
        ok = add_to_zip(zip, &archive->files[i]);
    }
    if (!ok || libzip.close(zip) != 0) {
        ok = ERROR_FAIL(error, "cannot make a zip: %s", libzip.strerror(zip));
        libzip.discard(zip);
    } else if (!append_source(source, out)) {
        ok = ERROR_FAIL(error, "cannot make a zip: %s",
                        libzip.error_strerror(libzip.source_error(source)));
    }
    libzip.source_free(source);
    return ok;
}

static zip_t *open_bytes(const void *bytes, size_t size, int flags, struct error *error)
{
    return open_source(libzip.source_buffer_create(bytes, size, 0, NULL), ZIP_RDONLY | flags,
                       error);
}

/* No checksum covers a name, but a zip has each one twice. libzip compares them only along with
 * fields that many zippers fill in loosely, so this asks it of our own zips alone. */
static zip_t *open_checked(const void *bytes, size_t size, struct error *error)
{
    const size_t length = strlen(own_comment);
    const bool own =
        size >= length && memcmp((const char *)bytes + size - length, own_comment, length) == 0;
    zip_t *zip = open_bytes(bytes, size, own ? ZIP_CHECKCONS : 0, error);
    if (zip == NULL) {
        error_format(error, "the zip is damaged or cut short");
    }
    return zip;
}

static uint64_t count_of(zip_t *zip)
{
    return (uint64_t)libzip.get_num_entries(zip, 0);
}

bool archive_holds(const void *bytes, size_t size, const char *name)
{
    struct error ignored;
    if (!libzip_load(&ignored)) {
        return false;
    }
    zip_t *zip = open_bytes(bytes, size, 0, &ignored);
    bool found = false;
    for (uint64_t i = 0; zip != NULL && !found && i < count_of(zip); i++) {
        const char *last = libzip.get_name(zip, i, 0);
        while (last != NULL && strpbrk(last, "/\\") != NULL) {
            last = strpbrk(last, "/\\") + 1;
        }
        found = last != NULL && strcmp(last, name) == 0;
    }
    libzip.discard(zip);
    return found;
}

static bool check_declared_sizes(zip_t *zip, struct archive_limits limits, struct error *error)
{
    bool ok = archive_check_limits(limits, count_of(zip), 0, error);
    uint64_t total = 0;
    for (uint64_t i = 0; ok && i < count_of(zip); i++) {
        zip_stat_t status;
        ok = (libzip.stat_index(zip, i, 0, &status) == 0 ||
              ERROR_FAIL(error, "%s", libzip.strerror(zip))) &&
             archive_check_limits(limits, 0, status.size, error) && /* Lest the sum wrap. */
             archive_check_limits(limits, 0, total += status.size, error);
    }
    return ok;
}

static int64_t date_of(zip_t *zip, const zip_stat_t *status)
{
    zip_uint16_t size = 0;
    const zip_uint8_t *field = libzip.file_extra_field_get_by_id(
        zip, status->index, TIMESTAMP_FIELD, 0, &size, ZIP_FL_CENTRAL);
    struct wire in = wire_read(field, size);
    const bool has_date = (wire_get_u8(&in) & TIMESTAMP_HAS_MODIFIED) != 0;
    const uint32_t date = wire_get_u32(&in);
    return has_date && !in.failed ? (int64_t)date : (int64_t)status->mtime;
}

/* libzip compares the size and the checksum when a read finds the end. */
static bool unpack(zip_t *zip, const zip_stat_t *status, struct buffer *bytes, struct error *error)
{
    zip_file_t *packed = libzip.fopen_index(zip, status->index, 0);
    if (packed == NULL) {
        return ERROR_FAIL(error, "cannot unpack it: %s", libzip.strerror(zip));
    }
    char beyond = 0;
    buffer_resize(bytes, (size_t)status->size);
    const bool whole = libzip.fread(packed, bytes->data, bytes->size) == (zip_int64_t)bytes->size &&
                       libzip.fread(packed, &beyond, 1) == 0;
    if (!whole) {
        const bool explained = libzip.error_code_zip(libzip.file_get_error(packed)) != ZIP_ER_OK;
        error_format(error, "it is damaged (%s)",
                     explained ? libzip.file_strerror(packed) : "Wrong size");
    }
    libzip.fclose(packed);
    return whole;
}

struct entry {
    zip_stat_t status;
    bool link;
};

/* As archive_name. */
static char *inspect(zip_t *zip, size_t index, struct entry *entry, struct error *error)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (libzip.stat_index(zip, index, 0, &entry->status) != 0 ||
        libzip.file_get_external_attributes(zip, index, 0, &system, &attributes) != 0) {
        error_format(error, "%s", libzip.strerror(zip));
        return NULL;
    }
    entry->link = system == ZIP_OPSYS_UNIX && (attributes >> MODE_SHIFT & MODE_KIND) == MODE_LINK;
    char *name = memory_string(entry->status.name);
    /* Against the standard, some of Windows' zippers write its own separator. */
    for (char *at = name; system != ZIP_OPSYS_UNIX && (at = strchr(at, '\\')) != NULL;) {
        *at = '/';
    }
    if (!archive_check_name(name, error)) {
        free(name);
        return NULL;
    }
    return name;
}

char *archive_name(struct archive_reader *reader, size_t index, uint64_t *size, struct error *error)
{
    struct entry entry = {0};
    char *name = inspect(reader->zip, index, &entry, error);
    *size = entry.status.size;
    /* Dropbox's zips list their own top folder so. */
    const bool top = entry.status.name != NULL && strcmp(entry.status.name, "/") == 0;
    return top ? memory_string("./") : name;
}

bool archive_unpack(struct archive_reader *reader, size_t index, struct archive *archive,
                    struct error *error)
{
    struct entry entry;
    char *name = inspect(reader->zip, index, &entry, error);
    if (name == NULL) {
        return false;
    }
    struct archive_file *file = archive_add(archive, name, date_of(reader->zip, &entry.status));
    free(name);
    if (entry.link) {
        error_format(error, "it is a link, and not a file");
    } else if (unpack(reader->zip, &entry.status, &file->bytes, error)) {
        return true;
    }
    error_prefix(error, file->name);
    return false;
}

struct archive_reader *archive_open(const void *bytes, size_t size, struct archive_limits limits,
                                    struct error *error)
{
    zip_t *zip = libzip_load(error) ? open_checked(bytes, size, error) : NULL;
    if (zip == NULL) {
        return NULL;
    }
    if (!check_declared_sizes(zip, limits, error)) {
        libzip.discard(zip);
        return NULL;
    }
    struct archive_reader *reader = memory_new(1, sizeof *reader);
    reader->zip = zip;
    return reader;
}

void archive_close(struct archive_reader *reader)
{
    if (reader != NULL) {
        libzip.discard(reader->zip);
        free(reader);
    }
}

size_t archive_count(const struct archive_reader *reader)
{
    return (size_t)count_of(reader->zip);
}
