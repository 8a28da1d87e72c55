#include "games/joust/hill/roster.h"

#include "core/base/memory.h"
#include "core/base/path.h"
#include "core/os/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct candidate {
    char *path;
    char *name;
};

/* One more than the limit, to show that it was passed. */
struct candidates {
    struct candidate files[ROSTER_MAX_WARRIORS + 1];
    size_t count;
};

static char *name_of(const char *path)
{
    const char *name = path_name(path);
    return memory_copy(name, (size_t)(path_extension(path) - name));
}

/* A file's error begins with its path, which a diagnostic leaves to whoever prints it. */
static struct diagnostic without_path(const struct error *error)
{
    const char *cause = error->message;
    const char *separator = ": ";
    for (const char *at = strstr(cause, separator); at != NULL; at = strstr(at + 1, separator)) {
        if (strncmp(at, ": cannot ", strlen(": cannot ")) == 0 ||
            strncmp(at, ": larger ", strlen(": larger ")) == 0) {
            cause = at + strlen(separator);
        }
    }
    return diagnostic_of_file(cause);
}

static struct warrior *load(const char *path, const char *name, const struct joust_rules *rules,
                            struct diagnostic *error)
{
    struct buffer bytes = {0};
    struct error cause;
    if (!file_read(path, WARRIOR_MAX_SIZE, &bytes, &cause)) {
        *error = without_path(&cause);
        return NULL;
    }
    struct warrior *warrior = warrior_parse(name, bytes.data, bytes.size, rules, error);
    buffer_free(&bytes);
    return warrior;
}

struct warrior *roster_load_file(const char *path, const struct joust_rules *rules,
                                 struct diagnostic *error)
{
    char *name = name_of(path);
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

static void add_file(struct candidates *candidates, const char *path)
{
    for (size_t i = 0; i < candidates->count; i++) {
        if (strcmp(candidates->files[i].path, path) == 0) {
            return;
        }
    }
    if (candidates->count < COUNT_OF(candidates->files)) {
        candidates->files[candidates->count++] =
            (struct candidate){memory_string(path), name_of(path)};
    }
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

static void add_folder(struct candidates *candidates, struct roster *roster, const char *folder)
{
    struct file_list list;
    struct error error;
    if (!file_list(folder, &list, &error)) {
        const struct diagnostic cause = without_path(&error);
        reject(roster, folder, &cause);
        return;
    }
    for (size_t i = 0; i < list.count && candidates->count <= ROSTER_MAX_WARRIORS; i++) {
        char *path = path_join(folder, list.names[i]);
        /* A broken link is kept, to be reported. A pipe is not, since it might never end. */
        const enum file_kind kind = file_inspect(path).kind;
        if ((kind == FILE_REGULAR || kind == FILE_MISSING) && !is_readme(list.names[i])) {
            add_file(candidates, path);
        }
        free(path);
    }
    file_list_free(&list);
}

static const char *unique_name(const struct candidates *candidates, const struct candidate *file)
{
    for (size_t i = 0; i < candidates->count; i++) {
        const struct candidate *other = &candidates->files[i];
        if (other != file &&
            (strcmp(other->name, file->name) == 0 || strcmp(other->path, file->name) == 0)) {
            return file->path;
        }
    }
    return file->name;
}

static bool load_all(struct roster *roster, const struct candidates *candidates,
                     const struct joust_rules *rules, const atomic_bool *stop, struct error *error)
{
    if (candidates->count > ROSTER_MAX_WARRIORS) {
        return ERROR_FAIL(error, "more files than the limit of 2,000 warriors a hill");
    }
    for (size_t i = 0; i < candidates->count; i++) {
        if (stop != NULL && atomic_load(stop)) {
            return ERROR_FAIL(error, "cancelled");
        }
        const struct candidate *file = &candidates->files[i];
        struct diagnostic problem;
        struct warrior *warrior = load(file->path, unique_name(candidates, file), rules, &problem);
        if (warrior != NULL) {
            roster_add(roster, warrior, file->path);
        } else {
            reject(roster, file->path, &problem);
        }
    }
    return true;
}

bool roster_load(struct roster *roster, const char *const *paths, size_t path_count,
                 const struct joust_rules *rules, const atomic_bool *stop, struct error *error)
{
    *roster = (struct roster){0};
    struct candidates *candidates = memory_new(1, sizeof *candidates);
    for (size_t i = 0; i < path_count; i++) {
        if (file_inspect(paths[i]).kind == FILE_FOLDER) {
            add_folder(candidates, roster, paths[i]);
        } else {
            add_file(candidates, paths[i]);
        }
    }
    const bool ok = load_all(roster, candidates, rules, stop, error);
    for (size_t i = 0; i < candidates->count; i++) {
        free(candidates->files[i].path);
        free(candidates->files[i].name);
    }
    free(candidates);
    if (!ok) {
        roster_free(roster);
    }
    return ok;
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
