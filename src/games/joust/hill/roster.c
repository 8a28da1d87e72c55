#include "games/joust/hill/roster.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/hill/crew.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct candidate {
    char *path;
    char *name;
    struct file_info info;
    struct warrior *warrior;
    struct diagnostic error;
};

struct loader {
    const struct joust_rules *rules;
    const atomic_bool *stop;
    struct candidate *files; /* At most one more than the limit, to show that it was passed. */
    size_t count;
    size_t capacity;
    atomic_size_t next;
};

/* A file's error begins with its path, which a diagnostic leaves to whoever prints it. */
static struct diagnostic without_path(const struct error *error, const char *path)
{
    struct error prefix = {""};
    error_prefix(&prefix, path);
    return diagnostic_of_file(error->message + strlen(prefix.message));
}

static struct warrior *load(const char *path, const char *name, const struct joust_rules *rules,
                            struct diagnostic *error)
{
    struct buffer bytes = {0};
    struct error cause;
    if (!file_read(path, WARRIOR_MAX_SIZE, &bytes, &cause)) {
        *error = without_path(&cause, path);
        return NULL;
    }
    struct warrior *warrior = warrior_parse(name, bytes.data, bytes.size, rules, error);
    buffer_free(&bytes);
    return warrior;
}

struct warrior *roster_load_file(const char *path, const struct joust_rules *rules,
                                 struct diagnostic *error)
{
    char *name = path_stem(path);
    struct warrior *warrior = load(path, name, rules, error);
    free(name);
    return warrior;
}

void roster_add(struct roster *roster, struct warrior *warrior, const char *path)
{
    size_t capacities[] = {roster->count, roster->count};
    const size_t index = roster->count++;
    roster->warriors =
        memory_grow(roster->warriors, &capacities[0], roster->count, sizeof(struct warrior *));
    roster->paths = memory_grow(roster->paths, &capacities[1], roster->count, sizeof(char *));
    roster->warriors[index] = warrior;
    roster->paths[index] = path != NULL ? memory_string(path) : NULL;
}

static void reject(struct roster *roster, const char *path, const struct diagnostic *error)
{
    size_t capacity = roster->reject_count;
    roster->rejects = memory_grow(roster->rejects, &capacity, roster->reject_count + 1,
                                  sizeof(struct roster_reject));
    roster->rejects[roster->reject_count++] = (struct roster_reject){memory_string(path), *error};
}

/* Links under other names are warriors of their own. */
static bool is_same_file(const struct candidate *file, const char *path, struct file_info info)
{
    if (info.kind == FILE_MISSING) {
        return strcmp(file->path, path) == 0;
    }
    return file_is_same(&file->info, &info) && strcmp(path_name(file->path), path_name(path)) == 0;
}

static void add_file(struct loader *loader, const char *path, struct file_info info)
{
    for (size_t i = 0; i < loader->count; i++) {
        if (is_same_file(&loader->files[i], path, info)) {
            return;
        }
    }
    loader->files =
        memory_grow(loader->files, &loader->capacity, loader->count + 1, sizeof(struct candidate));
    loader->files[loader->count++] =
        (struct candidate){.path = memory_string(path), .name = path_stem(path), .info = info};
}

/* README, readme.txt and README.fr.md, but not readmetwice.bf. */
static bool is_readme(const char *name)
{
    for (const char *expected = "readme"; *expected != '\0'; expected++, name++) {
        if (tolower((unsigned char)*name) != *expected) {
            return false;
        }
    }
    return !isalnum((unsigned char)*name);
}

static void add_folder(struct loader *loader, struct roster *roster, const char *folder)
{
    struct file_list list;
    struct error error;
    if (!file_list(folder, &list, &error)) {
        const struct diagnostic cause = without_path(&error, folder);
        reject(roster, folder, &cause);
        return;
    }
    for (size_t i = 0; i < list.count && loader->count <= ROSTER_MAX_WARRIORS; i++) {
        char *path = path_join(folder, list.names[i]);
        /* A broken link is kept, to be reported. A pipe is not, since it might never end. */
        const struct file_info info = file_inspect(path);
        if ((info.kind == FILE_REGULAR || info.kind == FILE_MISSING) && !is_readme(list.names[i])) {
            add_file(loader, path, info);
        }
        free(path);
    }
    file_list_free(&list);
}

static const char *unique_name(const struct loader *loader, const struct candidate *file)
{
    for (size_t i = 0; i < loader->count; i++) {
        const struct candidate *other = &loader->files[i];
        if (other != file &&
            (strcmp(other->name, file->name) == 0 || strcmp(other->path, file->name) == 0)) {
            return file->path;
        }
    }
    return file->name;
}

static bool is_stopped(const struct loader *loader)
{
    return loader->stop != NULL && atomic_load(loader->stop);
}

static void load_files(void *context)
{
    struct loader *loader = context;
    for (size_t i;
         !is_stopped(loader) && (i = atomic_fetch_add(&loader->next, 1)) < loader->count;) {
        struct candidate *file = &loader->files[i];
        file->warrior = load(file->path, unique_name(loader, file), loader->rules, &file->error);
    }
}

/* Moves what was loaded to the roster, and frees the rest. */
static void unload(struct loader *loader, struct roster *roster)
{
    for (size_t i = 0; i < loader->count; i++) {
        struct candidate *file = &loader->files[i];
        if (file->warrior != NULL) {
            roster_add(roster, file->warrior, file->path);
        } else {
            reject(roster, file->path, &file->error);
        }
        free(file->path);
        free(file->name);
    }
    free(loader->files);
}

bool roster_load_on(int jobs, struct roster *roster, const char *const *paths, size_t path_count,
                    const struct joust_rules *rules, const atomic_bool *stop, struct error *error)
{
    *roster = (struct roster){0};
    struct loader loader = {.rules = rules, .stop = stop};
    for (size_t i = 0; i < path_count && loader.count <= ROSTER_MAX_WARRIORS; i++) {
        const struct file_info info = file_inspect(paths[i]);
        if (info.kind == FILE_FOLDER) {
            add_folder(&loader, roster, paths[i]);
        } else {
            add_file(&loader, paths[i], info);
        }
    }
    const bool fits = loader.count <= ROSTER_MAX_WARRIORS;
    if (fits) {
        crew_run(load_files, &loader, jobs, loader.count);
    }
    const bool ok = fits && !is_stopped(&loader);
    unload(&loader, roster);
    if (!ok) {
        roster_free(roster);
        error_format(error, "%s",
                     fits ? "cancelled" : "more files than the limit of 2,000 warriors a hill");
    }
    return ok;
}

bool roster_load(struct roster *roster, const char *const *paths, size_t path_count,
                 const struct joust_rules *rules, const atomic_bool *stop, struct error *error)
{
    return roster_load_on(1, roster, paths, path_count, rules, stop, error);
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        warrior_release(roster->warriors[i]);
        free(roster->paths[i]);
    }
    for (size_t i = 0; i < roster->reject_count; i++) {
        free(roster->rejects[i].path);
    }
    free(roster->warriors);
    free(roster->paths);
    free(roster->rejects);
    *roster = (struct roster){0};
}
