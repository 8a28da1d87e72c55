#include "core/import/haul.h"

#include "core/base/memory.h"
#include "core/import/import.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/backup/archive.h"

#include <stdlib.h>
#include <string.h>

enum { MIB = 1024 * 1024, DEEPEST = 12 };

/* A zip may hold any amount that is not wanted, since that is never unpacked. */
static const struct archive_limits zip_limits = {HAUL_MAX_FILES, SIZE_MAX / MIB};
static const struct archive_limits wanted_limits = {HAUL_MAX_FILES, IMPORT_MAX_MEBIBYTES};

static void fail(struct haul *haul)
{
    error_prefix(&haul->error, haul->path);
    haul->failed = true;
}

/* It takes over the name. */
static struct haul_file *add(struct haul *haul, char *name, uint64_t size)
{
    haul->files = memory_grow(haul->files, &haul->capacity, haul->count + 1, sizeof *haul->files);
    struct haul_file *file = &haul->files[haul->count++];
    *file = (struct haul_file){name, size, .limit = haul->limit(path_name(name), haul->alone)};
    haul->wanted += file->limit > 0;
    return file;
}

static bool is_to_be_read(const struct haul_file *file)
{
    return file->limit > 0 && file->size <= file->limit;
}

static void check_total(struct haul *haul)
{
    uint64_t total = 0;
    for (size_t i = 0; i < haul->count; i++) {
        total += is_to_be_read(&haul->files[i]) ? haul->files[i].size : 0;
    }
    if (!haul->failed && !archive_check_limits(wanted_limits, 0, total, &haul->error)) {
        fail(haul);
    }
}

static bool is_litter(const char *name)
{
    return strstr(name, "/__MACOSX/") != NULL || strstr(name, "/.") != NULL;
}

char *haul_path_of(const struct haul *haul, const char *name)
{
    const char *within = strchr(name, '/');
    return within != NULL ? path_join(haul->path, within + 1) : memory_string(haul->path);
}

static int depth_of(const char *name)
{
    int depth = 0;
    for (; *name != '\0'; name++) {
        depth += *name == '/';
    }
    return depth;
}

/* Adds a folder's files, and queues its folders' names, each with its NUL. */
static void list_folder(struct haul *haul, const char *folder, struct buffer *queue)
{
    struct file_list list;
    struct error unlisted;
    char *path = haul_path_of(haul, folder);
    file_list(path, &list, &unlisted);
    for (size_t i = 0; i < list.count && !haul->failed; i++) {
        char *inner = path_join(path, list.names[i]);
        char *name = memory_printf("%s/%s", folder, list.names[i]);
        const struct file_info info = file_inspect(inner);
        if (info.kind == FILE_FOLDER && depth_of(name) < DEEPEST &&
            strcmp(list.names[i], "__MACOSX") != 0) {
            buffer_append(queue, name, strlen(name) + 1);
            haul->folders++;
        } else if (info.kind == FILE_REGULAR) {
            add(haul, memory_string(name), info.size);
        }
        const size_t most = haul->count > haul->folders ? haul->count : haul->folders;
        if (!archive_check_limits(wanted_limits, most, 0, &haul->error)) {
            fail(haul);
        }
        free(name);
        free(inner);
    }
    file_list_free(&list);
    free(path);
}

static void list_folders(struct haul *haul)
{
    struct buffer queue = {0};
    buffer_append(&queue, path_name(haul->path), strlen(path_name(haul->path)) + 1);
    for (size_t at = 0; at < queue.size && !haul->failed; at += strlen(queue.data + at) + 1) {
        char *folder = memory_string(queue.data + at);
        list_folder(haul, folder, &queue);
        free(folder);
    }
    buffer_free(&queue);
}

struct haul *haul_open(const char *path, haul_limit *limit)
{
    struct haul *haul = memory_new(1, sizeof *haul);
    const struct file_info info = file_inspect(path);
    *haul = (struct haul){memory_string(path), archive_is_zip(path), .limit = limit};
    haul->alone = info.kind != FILE_FOLDER && !haul->zipped;
    if (haul->alone) {
        add(haul, memory_string(path_name(path)), info.size);
    } else if (!haul->zipped) {
        list_folders(haul);
    }
    check_total(haul);
    return haul;
}

static bool list_entry(struct haul *haul, const char *top, size_t entry)
{
    uint64_t size = 0;
    char *inner = archive_name(haul->reader, entry, &size, &haul->error);
    if (inner == NULL) {
        return false;
    }
    char *name = memory_printf("%s/%s", top, inner + (strncmp(inner, "./", 2) == 0 ? 2 : 0));
    free(inner);
    if (is_litter(name) || name[strlen(name) - 1] == '/') {
        free(name);
    } else {
        add(haul, name, size)->entry = entry;
    }
    return true;
}

static void list_zip(struct haul *haul)
{
    haul->listed = true;
    haul->failed =
        !file_read(haul->path, (size_t)HAUL_MAX_ZIP_MEBIBYTES * MIB, &haul->zip, &haul->error);
    if (haul->failed) {
        return;
    }
    haul->reader = archive_open(haul->zip.data, haul->zip.size, zip_limits, &haul->error);
    char *top = path_stem(haul->path);
    bool listed = haul->reader != NULL;
    for (size_t entry = 0; listed && entry < archive_count(haul->reader); entry++) {
        listed = list_entry(haul, top, entry);
    }
    free(top);
    if (!listed) {
        fail(haul);
    }
    check_total(haul);
}

static void read_file(struct haul *haul, struct haul_file *file)
{
    if (!haul->zipped) {
        char *path = haul_path_of(haul, file->name);
        haul->failed = !file_read(path, file->limit, &file->bytes, &haul->error);
        free(path);
        return;
    }
    struct archive unpacked = {0};
    if (archive_unpack(haul->reader, file->entry, &unpacked, &haul->error)) {
        file->bytes = unpacked.files[0].bytes;
        unpacked.files[0].bytes = (struct buffer){0};
    } else {
        fail(haul);
    }
    archive_free(&unpacked);
}

static void close_zip(struct haul *haul)
{
    archive_close(haul->reader);
    haul->reader = NULL;
    buffer_free(&haul->zip);
}

bool haul_step(struct haul *haul)
{
    if (haul->zipped && haul_needs_path(haul)) {
        list_zip(haul);
    } else if (!haul->failed && haul->read < haul->count) {
        struct haul_file *file = &haul->files[haul->read++];
        if (is_to_be_read(file)) {
            read_file(haul, file);
        }
    }
    const bool done = haul->failed || haul->read == haul->count;
    if (done) {
        close_zip(haul);
    }
    return done;
}

bool haul_needs_path(const struct haul *haul)
{
    return !haul->failed && (haul->zipped ? !haul->listed : haul->read < haul->count);
}

void haul_free(struct haul *haul)
{
    if (haul == NULL) {
        return;
    }
    for (size_t i = 0; i < haul->count; i++) {
        free(haul->files[i].name);
        buffer_free(&haul->files[i].bytes);
    }
    close_zip(haul);
    free(haul->files);
    free(haul->path);
    free(haul);
}
