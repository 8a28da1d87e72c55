#include "games/joust/hill/roster.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/hill/club/folder.h"
#include "games/joust/hill/non_warrior.h"

#include <stdlib.h>
#include <string.h>

struct candidate {
    char *path;
    char *name;
    struct file_info info;
    bool in_folder;
    struct buffer bytes; /* Kept while it waits for its second try. */
    bool retry;
    const char *skip_reason;
    struct warrior *warrior;
    struct diagnostic error; /* Its message is empty until there is one. */
};

/* Files are first parsed side by side, with no expansion allowed. The few that fail are tried again
 * one by one, so that the same ones pass the hill's allowance however many threads there are. */
struct roster_loader {
    const struct joust_rules *rules;
    struct file_list paths;
    size_t listed;           /* Of the paths. */
    struct candidate *files; /* At most one more than the limit, to show that it was passed. */
    size_t count;
    size_t capacity;
    bool shared;
    size_t collected; /* Of the files. */
    size_t allowance;
    struct roster roster;
};

/* A file's error begins with its path, which a diagnostic leaves to whoever prints it. */
static bool read_bytes(const char *path, struct buffer *bytes, struct diagnostic *error)
{
    struct error cause;
    if (!file_read(path, WARRIOR_MAX_SIZE, bytes, &cause)) {
        *error = diagnostic_of_file(error_cause(&cause, path));
        return false;
    }
    return true;
}

struct warrior *roster_load_file(const char *path, const struct joust_rules *rules,
                                 struct diagnostic *error)
{
    struct buffer bytes = {0};
    if (!read_bytes(path, &bytes, error)) {
        return NULL;
    }
    char *name = path_stem(path);
    struct warrior *warrior = warrior_parse(name, bytes.data, bytes.size, rules, error);
    free(name);
    buffer_free(&bytes);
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

static void skip(struct roster *roster, const char *path, const char *reason)
{
    size_t capacity = roster->skip_count;
    roster->skips =
        memory_grow(roster->skips, &capacity, roster->skip_count + 1, sizeof(struct roster_skip));
    roster->skips[roster->skip_count++] = (struct roster_skip){memory_string(path), reason};
}

/* Links under other names are warriors of their own. */
static bool is_same_file(const struct candidate *file, const char *path, struct file_info info)
{
    if (info.kind == FILE_MISSING) {
        return strcmp(file->path, path) == 0;
    }
    return file_is_same(&file->info, &info) && strcmp(path_name(file->path), path_name(path)) == 0;
}

static void add_file(struct roster_loader *loader, const char *path, struct file_info info,
                     bool in_folder)
{
    for (size_t i = 0; i < loader->count; i++) {
        if (is_same_file(&loader->files[i], path, info)) {
            return;
        }
    }
    loader->files =
        memory_grow(loader->files, &loader->capacity, loader->count + 1, sizeof(struct candidate));
    struct candidate *file = &loader->files[loader->count++];
    *file = (struct candidate){
        .path = memory_string(path), .name = path_stem(path), .info = info, .in_folder = in_folder};
    /* A file that is too large by itself will be refused for that, unread. */
    const uint64_t size = info.size <= WARRIOR_MAX_SIZE ? info.size : 0;
    if (loader->roster.size + size > ROSTER_MAX_SIZE) {
        file->error = diagnostic_of_file(_("passes the limit of 128 MiB for a whole hill"));
    } else {
        loader->roster.size += size;
    }
}

static void add_folder(struct roster_loader *loader, const char *folder)
{
    struct file_list list;
    struct error error;
    if (!club_folder_settle(folder, &error) || !file_list(folder, &list, &error)) {
        const struct diagnostic cause = diagnostic_of_file(error_cause(&error, folder));
        reject(&loader->roster, folder, &cause);
        return;
    }
    const bool spares_txt = non_warrior_spares_txt(folder, &list);
    for (size_t i = 0; i < list.count && loader->count <= ROSTER_MAX_WARRIORS; i++) {
        if (non_warrior_is_readme(list.names[i]) || club_folder_owns(folder, list.names[i])) {
            continue;
        }
        char *path = path_join(folder, list.names[i]);
        const struct file_info info = file_inspect(path);
        const char *reason = non_warrior_by_name(list.names[i], info.kind);
        reason = reason != NULL ? reason : non_warrior_by_use(&info);
        reason = reason != NULL ? reason : non_warrior_as_table(path, &info, spares_txt);
        if (reason != NULL) {
            skip(&loader->roster, path, reason);
        } else {
            add_file(loader, path, info, true);
        }
        free(path);
    }
    file_list_free(&list);
}

static void add_path(struct roster_loader *loader, const char *path)
{
    const struct file_info info = file_inspect(path);
    const char *reason = non_warrior_by_use(&info);
    if (info.kind == FILE_FOLDER) {
        add_folder(loader, path);
    } else if (reason != NULL) {
        skip(&loader->roster, path, reason);
    } else {
        add_file(loader, path, info, false);
    }
}

static const char *unique_name(const struct roster_loader *loader, const struct candidate *file)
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

static void parse(const struct roster_loader *loader, struct candidate *file, size_t *allowance)
{
    file->warrior =
        warrior_parse_for_hill(unique_name(loader, file), file->bytes.data, file->bytes.size,
                               loader->rules, allowance, &file->error);
}

static bool load_file(struct job *job, void *context, size_t index, int worker)
{
    (void)job;
    (void)worker;
    const struct roster_loader *loader = context;
    struct candidate *file = &loader->files[index];
    if (file->error.message[0] != '\0' || !read_bytes(file->path, &file->bytes, &file->error)) {
        return true;
    }
    file->skip_reason = file->in_folder ? non_warrior_by_contents(&file->bytes) : NULL;
    if (file->skip_reason == NULL) {
        size_t allowance = 0;
        parse(loader, file, &allowance);
        file->retry = file->warrior == NULL;
    }
    if (!file->retry) {
        buffer_free(&file->bytes);
    }
    return true;
}

static void collect(struct roster_loader *loader, struct candidate *file)
{
    if (file->retry) {
        parse(loader, file, &loader->allowance);
    }
    if (file->warrior != NULL) {
        roster_add(&loader->roster, file->warrior, file->path);
        file->warrior = NULL;
    } else if (file->skip_reason != NULL) {
        skip(&loader->roster, file->path, file->skip_reason);
    } else {
        reject(&loader->roster, file->path, &file->error);
    }
}

struct roster_loader *roster_loader_new(const char *const *paths, size_t path_count,
                                        const struct joust_rules *rules)
{
    struct roster_loader *loader = memory_new(1, sizeof *loader);
    loader->rules = rules;
    loader->allowance = WARRIOR_HILL_EXPANSION;
    loader->paths = (struct file_list){memory_new(path_count, sizeof(char *)), path_count};
    for (size_t i = 0; i < path_count; i++) {
        loader->paths.names[i] = memory_string(paths[i]);
    }
    return loader;
}

static bool is_loaded(const struct roster_loader *loader)
{
    return loader->shared && loader->collected == loader->count;
}

bool roster_loader_step(struct job *job, void *context)
{
    struct roster_loader *loader = context;
    if (loader->count > ROSTER_MAX_WARRIORS || is_loaded(loader)) {
        return true;
    }
    if (loader->listed < loader->paths.count) {
        add_path(loader, loader->paths.names[loader->listed++]);
    } else if (!loader->shared) {
        loader->shared = true;
        job_share(job, load_file, loader, loader->count);
    } else {
        collect(loader, &loader->files[loader->collected++]);
    }
    return false;
}

bool roster_loader_end(struct roster_loader *loader, struct roster *roster, struct error *error)
{
    *roster = (struct roster){0};
    if (loader == NULL) {
        return ERROR_FAIL(error, "cancelled");
    }
    const bool ok = is_loaded(loader) ||
                    ERROR_FAIL(error, loader->count > ROSTER_MAX_WARRIORS
                                          ? "more files than the limit of 2,000 warriors a hill"
                                          : "cancelled");
    if (ok) {
        *roster = loader->roster;
        roster->expanded = WARRIOR_HILL_EXPANSION - loader->allowance;
    } else {
        roster_free(&loader->roster);
    }
    for (size_t i = 0; i < loader->count; i++) {
        struct candidate *file = &loader->files[i];
        warrior_release(file->warrior);
        buffer_free(&file->bytes);
        free(file->path);
        free(file->name);
    }
    free(loader->files);
    file_list_free(&loader->paths);
    free(loader);
    return ok;
}

bool roster_read(struct roster *roster, const char *const *paths, size_t path_count,
                 const struct joust_rules *rules, int workers, struct error *error)
{
    struct roster_loader *loader = roster_loader_new(paths, path_count, rules);
    job_run(roster_loader_step, loader, workers);
    return roster_loader_end(loader, roster, error);
}

void roster_rename(struct roster *roster, size_t index, const char *name)
{
    struct warrior *old = roster->warriors[index];
    struct diagnostic cannot_happen;
    roster->warriors[index] = warrior_from_text(name, warrior_text(old), warrior_text_size(old),
                                                warrior_rules(old), &cannot_happen);
    warrior_release(old);
}

bool roster_shorten_name(struct roster *roster, size_t index)
{
    const char *name = warrior_name(roster->warriors[index]);
    const bool is_path = path_name(name) != name;
    if (is_path) {
        roster_rename(roster, index, path_name(name));
    }
    return is_path;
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
    for (size_t i = 0; i < roster->skip_count; i++) {
        free(roster->skips[i].path);
    }
    free(roster->skips);
    free(roster->warriors);
    free(roster->paths);
    free(roster->rejects);
    *roster = (struct roster){0};
}
