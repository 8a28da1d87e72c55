#include "core/export/export_files.h"

#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/clock.h"
#include "core/os/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "exports"

enum { LONGEST_TITLE = 80 };

struct export_files {
    struct store *store;
    struct buffer stem;
    int64_t stamp; /* Numbers the files until they are kept. */

    struct job *job; /* It owns the rest while it runs. */
    const struct buffer *contents[CLIP_KINDS];
    char *folder;
    char *paths[CLIP_KINDS];
    enum clip_kind written;
    struct error error;
};

/* Only characters that every system allows in a name, with one '-' for each run of others. */
static void append_to_name(struct buffer *name, const char *text, size_t limit)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (; *text != '\0' && name->size < limit; text++) {
        if (strchr(allowed, *text) != NULL) {
            buffer_append(name, text, 1);
        } else if (name->size > 0 && name->data[name->size - 1] != '-') {
            buffer_append(name, "-", 1);
        }
    }
}

/* Within the data folder. The first copy has no number. The caller frees it. */
static char *name_of(const struct export_files *files, int64_t copy, enum clip_kind kind)
{
    const char *stem = buffer_text(&files->stem);
    return copy == 1 ? memory_printf(FOLDER "/%s%s", stem, clip_extension(kind))
                     : memory_printf(FOLDER "/%s_%" PRId64 "%s", stem, copy, clip_extension(kind));
}

static char *path_of(const struct export_files *files, int64_t copy, enum clip_kind kind)
{
    char *name = name_of(files, copy, kind);
    char *path = store_path(files->store, name);
    free(name);
    return path;
}

static bool is_taken(const struct export_files *files, int64_t copy)
{
    bool taken = false;
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        char *path = path_of(files, copy, kind);
        taken = taken || (path != NULL && file_inspect(path).kind != FILE_MISSING);
        free(path);
    }
    return taken;
}

static int64_t first_free(const struct export_files *files, int64_t copy)
{
    while (is_taken(files, copy)) {
        copy++;
    }
    return copy;
}

struct export_files *export_files_new(struct store *store, const char *title, const char *subject)
{
    struct export_files *files = memory_new(1, sizeof *files);
    files->store = store;
    append_to_name(&files->stem, title, LONGEST_TITLE);
    append_to_name(&files->stem, " ", SIZE_MAX);
    append_to_name(&files->stem, subject, SIZE_MAX);
    return files;
}

void export_files_free(struct export_files *files)
{
    job_free(files->job);
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        if (kind < files->written) {
            file_remove(files->paths[kind], &files->error);
        }
        free(files->paths[kind]);
    }
    free(files->folder);
    buffer_free(&files->stem);
    free(files);
}

static bool write_next(struct job *job, void *context)
{
    (void)job;
    struct export_files *files = context;
    const struct buffer *contents = files->contents[files->written];
    if (files->folder == NULL) {
        error_format(&files->error, "there is no data folder: set HOME, or give --data-dir");
        return true;
    }
    const bool written =
        file_make_folder(files->folder, &files->error) &&
        file_write(files->paths[files->written], contents->data, contents->size, &files->error);
    return !written || ++files->written == CLIP_KINDS;
}

void export_files_write(struct export_files *files, const struct buffer *const contents[CLIP_KINDS])
{
    files->stamp = first_free(files, clock_now());
    files->folder = store_path(files->store, FOLDER);
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        files->contents[kind] = contents[kind];
        files->paths[kind] = path_of(files, files->stamp, kind);
    }
    files->job = job_spawn(write_next, files, 1);
}

bool export_files_written(struct export_files *files)
{
    return files->job != NULL && job_is_done(files->job);
}

bool export_files_keep(struct export_files *files, char *paths[CLIP_KINDS], struct error *error)
{
    if (files->written < CLIP_KINDS) {
        *error = files->error;
        return false;
    }
    store_begin(files->store);
    const int64_t copy = first_free(files, 1);
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        char *from = name_of(files, files->stamp, kind);
        char *to = name_of(files, copy, kind);
        store_move_file(files->store, from, to);
        free(from);
        free(to);
    }
    if (!store_commit(files->store, error)) {
        return false;
    }
    files->written = 0;
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        paths[kind] = path_of(files, copy, kind);
    }
    return true;
}
