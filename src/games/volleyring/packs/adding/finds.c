#include "games/volleyring/packs/adding/finds.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/os/path.h"
#include "games/volleyring/packs/folder.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_FRAMES = 3 }; /* Two numbered pictures are more often one sheet in two colours. */

static bool has_fold(const char *text, const char *word)
{
    while (*text != '\0' && !ascii_has_prefix_fold(text, word)) {
        text++;
    }
    return *text != '\0';
}

/* A download's first picture is apt to be its advertisement. */
static int promise_of(const char *name)
{
    static const struct {
        const char *word;
        int worth;
    } signs[] = {{"char", 2},    {"player", 2}, {"hero", 2},    {"sheet", 1}, {"preview", -4},
                 {"sample", -4}, {"icon", -4},  {"mockup", -4}, {"face", -2}, {"texture", -2}};
    const char *within = strchr(name, '/') != NULL ? strchr(name, '/') : name;
    int promise = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        promise += has_fold(within, signs[i].word) ? signs[i].worth : 0;
    }
    return promise;
}

/* Its label is so much of its first member's name. */
static void add(struct volley_finds *finds, enum volley_find_kind kind, size_t length,
                const struct volley_member *members, size_t count)
{
    const char *name = members[0].file->name;
    finds->items =
        memory_grow(finds->items, &finds->capacity, finds->count + 1, sizeof *finds->items);
    finds->items[finds->count++] = (struct volley_find){
        kind, memory_copy(name, length), memory_copy(members, count * sizeof *members), count,
        promise_of(name)};
}

/* Members are grouped by the first `doing.subject` bytes of their names. */
static int compare_subjects(const struct volley_member *a, const struct volley_member *b)
{
    if (a->doing.subject != b->doing.subject) {
        return a->doing.subject < b->doing.subject ? -1 : 1;
    }
    const int order = memcmp(a->file->name, b->file->name, a->doing.subject);
    return order != 0 ? order : a->doing.known - b->doing.known;
}

static int compare_members(const void *a, const void *b)
{
    const struct volley_member *first = a;
    const struct volley_member *second = b;
    const int order = compare_subjects(first, second);
    return order != 0 ? order : volley_words_compare(first->file->name, second->file->name);
}

static void add_groups(struct volley_finds *finds, struct volley_member *members, size_t count,
                       void (*add_group)(struct volley_finds *, const struct volley_member *,
                                         size_t))
{
    qsort(members, count, sizeof *members, compare_members);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_subjects(&members[first], &members[end]) == 0) {
            end++;
        }
        add_group(finds, &members[first], end - first);
    }
}

static enum volley_part part_of(const struct haul_file *file)
{
    return volley_part_named(path_name(file->name));
}

/* A download's sprites/player.png is only a picture. As a pack it would be called "sprites", and
 * the next download's would replace it. */
static void add_folder(struct volley_finds *finds, const struct volley_member *members,
                       size_t count)
{
    const char *name = members[0].file->name;
    const size_t length = members[0].doing.subject - 1;
    bool pictured = false;
    int parts = 0;
    for (size_t i = 0; i < count; i++) {
        const enum volley_part part = part_of(members[i].file);
        pictured = pictured || part == VOLLEY_PART_SHEET || part == VOLLEY_PART_COURT;
        parts += part != VOLLEY_PART_COUNT;
    }
    const bool nested = strcspn(name, "/") < length;
    if (pictured && (parts > 1 || !nested || !volley_words_are_vague(name, length))) {
        add(finds, VOLLEY_FIND_PACK, length, members, count);
    }
}

static struct volley_size size_of(const struct volley_member *member)
{
    return volley_picture_measure(member->file->bytes.data, member->file->bytes.size);
}

static void add_subject(struct volley_finds *finds, const struct volley_member *members,
                        size_t count)
{
    const size_t subject = members[0].doing.subject;
    const char *name = members[0].file->name;
    bool on_its_feet = false;
    bool alike = !members[0].doing.known && !volley_words_name_court(name);
    for (size_t i = 0; i < count; i++) {
        on_its_feet = on_its_feet || members[i].doing.pose <= VOLLEY_POSE_RUN;
        alike = alike && volley_size_equal(size_of(&members[i]), size_of(&members[0]));
    }
    if (count > 1 && on_its_feet) {
        add(finds, VOLLEY_FIND_ANIMATIONS, subject, members, count);
    } else if (count >= FEWEST_FRAMES && alike) {
        add(finds, name[subject - 1] == '/' ? VOLLEY_FIND_NUMBERED : VOLLEY_FIND_FRAMES, subject,
            members, count);
    }
    for (size_t i = 0; i < count; i++) {
        add(finds, VOLLEY_FIND_PICTURE, strlen(members[i].file->name), &members[i], 1);
    }
}

static int compare_finds(const void *a, const void *b)
{
    const struct volley_find *first = a;
    const struct volley_find *second = b;
    if ((first->promise < 0) != (second->promise < 0)) {
        return first->promise < 0 ? 1 : -1;
    }
    if (first->kind != second->kind) {
        return first->kind < second->kind ? -1 : 1;
    }
    return first->promise != second->promise ? second->promise - first->promise
                                             : volley_words_compare(first->label, second->label);
}

/* By their places in the haul: the parts of each pack, and whatever lies beside a pack.ini. */
static void mark_spoken_for(const struct volley_finds *packs, const struct haul *haul, bool *marks)
{
    for (size_t place = 0; place < packs->count; place++) {
        const struct volley_find *pack = &packs->items[place];
        bool described = false;
        for (size_t i = 0; i < pack->count; i++) {
            described = described || part_of(pack->members[i].file) == VOLLEY_PART_MANIFEST;
        }
        for (size_t i = 0; i < pack->count; i++) {
            const struct haul_file *file = pack->members[i].file;
            marks[file - haul->files] = described || part_of(file) != VOLLEY_PART_COUNT;
        }
    }
}

struct volley_finds volley_finds_in(const struct haul *haul)
{
    struct volley_finds finds = {0};
    struct volley_member *members = memory_new(haul->count, sizeof *members);
    bool *spoken_for = memory_new(haul->count, sizeof *spoken_for);
    if (!haul->alone) {
        for (size_t i = 0; i < haul->count; i++) {
            const char *name = haul->files[i].name;
            members[i] = (struct volley_member){
                &haul->files[i], {.subject = (size_t)(strrchr(name, '/') + 1 - name)}};
        }
        add_groups(&finds, members, haul->count, add_folder);
        mark_spoken_for(&finds, haul, spoken_for);
    }
    size_t count = 0;
    for (size_t i = 0; i < haul->count; i++) {
        const struct haul_file *file = &haul->files[i];
        if (file->limit > 0 && part_of(file) != VOLLEY_PART_MANIFEST && !spoken_for[i]) {
            members[count++] = (struct volley_member){file, volley_words_doing(file->name)};
        }
    }
    add_groups(&finds, members, count, add_subject);
    free(spoken_for);
    free(members);
    if (finds.count > 0) {
        qsort(finds.items, finds.count, sizeof *finds.items, compare_finds);
    }
    return finds;
}

void volley_finds_free(struct volley_finds *finds)
{
    for (size_t i = 0; i < finds->count; i++) {
        free(finds->items[i].label);
        free(finds->items[i].members);
    }
    free(finds->items);
}
