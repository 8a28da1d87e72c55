#include "core/export/export_files.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/store/store_job.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "exports"

enum { LONGEST_TITLE = 80 };

struct export_files {
    struct store *store;
    struct buffer stem;

    struct store_job *job; /* It owns the rest while it runs. */
    const struct buffer *contents[CLIP_KINDS];
    int64_t copy;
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
    struct error unheard;
    store_job_end(files->job, &unheard);
    buffer_free(&files->stem);
    free(files);
}

static bool put_under_free_names(struct job *job, void *context)
{
    (void)job;
    struct export_files *files = context;
    if (is_taken(files, ++files->copy)) {
        return false;
    }
    for (enum clip_kind kind = 0; kind < CLIP_KINDS; kind++) {
        char *name = name_of(files, files->copy, kind);
        store_put_file(files->store, name, files->contents[kind]->data,
                       files->contents[kind]->size);
        free(name);
    }
    return true;
}

void export_files_write(struct export_files *files, const struct buffer *const contents[CLIP_KINDS])
{
    memcpy(files->contents, contents, sizeof files->contents);
    store_begin(files->store);
    files->job = store_job_start(files->store, put_under_free_names, files);
}

bool export_files_poll(struct export_files *files)
{
    return files->job != NULL && store_job_poll(files->job);
}

bool export_files_end(struct export_files *files, char *paths[CLIP_KINDS], struct error *error)
{
    const bool saved = store_job_end(files->job, error);
    files->job = NULL;
    for (enum clip_kind kind = 0; saved && kind < CLIP_KINDS; kind++) {
        paths[kind] = path_of(files, files->copy, kind);
    }
    return saved;
}
