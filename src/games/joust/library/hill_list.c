#include "games/joust/library/hill_list.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/hill/club/charter.h"
#include "games/joust/library/library.h"
#include "games/joust/library/rules_setting.h"

#include <stdlib.h>
#include <string.h>

/* The hills that are always there. */
static const struct {
    const char *id;
    const char *name;
    bool own;
    bool house;
} fixed[HILL_LIST_FIRST_FOLDER] = {
    [HILL_LIST_HOUSE] = {"house", NC_("a hill", "House"), false, true},
    [HILL_LIST_YOURS] = {"yours", NC_("a hill", "Yours"), true, false},
    [HILL_LIST_BOTH] = {"both", NC_("a hill", "Both"), true, true},
};

#define FOLDER_KEYS(number)                           \
    {                                                 \
        "folder_" #number, "folder_" #number "_rules" \
    }

static const struct {
    const char *path;
    const char *rules;
} folder_keys[HILL_LIST_MAX_FOLDERS] = {FOLDER_KEYS(1), FOLDER_KEYS(2), FOLDER_KEYS(3),
                                        FOLDER_KEYS(4), FOLDER_KEYS(5), FOLDER_KEYS(6),
                                        FOLDER_KEYS(7), FOLDER_KEYS(8), FOLDER_KEYS(9)};

static struct setting text_setting(const char *key)
{
    return (struct setting){.section = rules_setting.section, .key = key};
}

static const char *get_text(struct store *store, const char *key)
{
    const struct setting setting = text_setting(key);
    return settings_text(store, &setting);
}

static void set_text(struct store *store, const char *key, const char *text)
{
    const struct setting setting = text_setting(key);
    settings_set_text(store, &setting, text);
}

/* What follows is meant for the folder that has the slot now, or for the slot while it is empty. */
static void expect_slot(struct store *store, int slot)
{
    const struct setting setting = text_setting(folder_keys[slot].path);
    settings_expect(store, &setting);
}

static struct setting folder_rules_setting(int slot)
{
    struct setting setting = rules_setting;
    setting.key = folder_keys[slot].rules;
    return setting;
}

/* The folder's name, with its parent's if an earlier hill has that name. */
static char *name_of(const struct hill_list *list, const char *folder)
{
    const char *name = path_name(folder)[0] != '\0' ? path_name(folder) : folder;
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->entries[i].name, name) == 0) {
            char *parent = path_folder(folder);
            char *longer = path_join(path_name(parent), name);
            free(parent);
            return longer;
        }
    }
    return memory_string(name);
}

static void load_folder(struct hill_list *list, struct store *store, int slot)
{
    const struct setting rules = folder_rules_setting(slot);
    const enum joust_rule_set set = (enum joust_rule_set)settings_get(store, &rules);
    const char *path = get_text(store, folder_keys[slot].path);
    if (path[0] != '\0' && hill_list_find(list, path) < 0) {
        char *folder = file_absolute_path(path);
        char *name = name_of(list, folder);
        struct charter charter;
        const bool club = charter_find(folder, joust_rules_get(set), &charter);
        list->entries[list->count++] =
            (struct hill_entry){name, folder, false, charter.rules, charter.method, club, slot};
    }
}

void hill_list_load(struct hill_list *list, struct store *store)
{
    hill_list_free(list);
    for (; list->count < HILL_LIST_FIRST_FOLDER; list->count++) {
        const int i = list->count;
        char *folder = fixed[i].own ? library_folder(store) : NULL;
        const struct joust_rules *rules = rules_setting_get(store);
        struct charter charter;
        charter_find(folder, rules, &charter);
        list->entries[i] = (struct hill_entry){memory_string(_(fixed[i].name)), folder,
                                               fixed[i].house, rules, .method = charter.method};
    }
    for (int slot = 0; slot < HILL_LIST_MAX_FOLDERS; slot++) {
        load_folder(list, store, slot);
    }
    const char *chosen = get_text(store, "hill");
    list->chosen = chosen[0] != '\0' ? hill_list_find(list, chosen) : HILL_LIST_HOUSE;
    for (int i = 0; i < HILL_LIST_FIRST_FOLDER; i++) {
        list->chosen = ascii_equal_fold(chosen, fixed[i].id) ? i : list->chosen;
    }
    if (list->chosen < 0) {
        const struct setting setting = text_setting("hill");
        /* Translators: house, yours and both are values in a file, and stay in English. */
        settings_reject(store, &setting, _("house, yours, both or the path of an added folder"));
        list->chosen = HILL_LIST_HOUSE;
    }
}

void hill_list_free(struct hill_list *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->entries[i].name);
        free(list->entries[i].folder);
    }
    *list = (struct hill_list){0};
}

/* Begins a transaction, and loads the list again. Returns the hill that was at that index, or NULL
 * if another copy of the arcade has forgotten it meanwhile. */
static const struct hill_entry *begin_change(struct hill_list *list, struct store *store, int index)
{
    struct hill_list seen = *list;
    *list = (struct hill_list){0};
    store_begin(store);
    hill_list_load(list, store);
    if (index >= HILL_LIST_FIRST_FOLDER) {
        index = hill_list_find(list, seen.entries[index].folder);
    }
    hill_list_free(&seen);
    if (index >= HILL_LIST_FIRST_FOLDER) {
        expect_slot(store, list->entries[index].slot);
    }
    return index >= 0 ? &list->entries[index] : NULL;
}

static void end_change(struct hill_list *list, struct store *store)
{
    store_commit_or_hold(store);
    hill_list_load(list, store);
}

static void choose(const struct hill_list *list, struct store *store,
                   const struct hill_entry *entry, enum joust_rule_set rules)
{
    const ptrdiff_t index = entry - list->entries;
    set_text(store, "hill", index < HILL_LIST_FIRST_FOLDER ? fixed[index].id : entry->folder);
    settings_set(store, &rules_setting, (int)rules);
}

void hill_list_choose(struct hill_list *list, struct store *store, int index)
{
    const struct hill_entry *entry = begin_change(list, store, index);
    if (entry != NULL) {
        choose(list, store, entry, entry->rules->set);
    }
    end_change(list, store);
}

void hill_list_switch_rules(struct hill_list *list, struct store *store)
{
    const bool added = list->chosen >= HILL_LIST_FIRST_FOLDER;
    const enum joust_rule_set other =
        (hill_list_chosen(list)->rules->set + 1) % JOUST_RULE_SET_COUNT;
    const struct hill_entry *entry = begin_change(list, store, list->chosen);
    if (entry != NULL && added) {
        const struct setting setting = folder_rules_setting(entry->slot);
        settings_set(store, &setting, (int)other);
    }
    if (entry != NULL) {
        choose(list, store, entry, other);
    }
    end_change(list, store);
}

void hill_list_forget_chosen(struct hill_list *list, struct store *store)
{
    const struct hill_entry *entry = begin_change(list, store, list->chosen);
    if (entry != NULL) {
        set_text(store, "hill", fixed[HILL_LIST_HOUSE].id);
        set_text(store, folder_keys[entry->slot].path, "");
    }
    end_change(list, store);
}

int hill_list_find(const struct hill_list *list, const char *folder)
{
    char *path = file_absolute_path(folder);
    const struct file_info wanted = file_inspect(path);
    int found = -1;
    for (int i = HILL_LIST_FIRST_FOLDER; i < list->count; i++) {
        const struct file_info info = file_inspect(list->entries[i].folder);
        if (strcmp(list->entries[i].folder, path) == 0 ||
            (wanted.kind == FILE_FOLDER && file_is_same(&info, &wanted))) {
            found = i;
        }
    }
    free(path);
    return found;
}

/* The first empty one, or else the last. */
static int free_slot(struct store *store)
{
    int slot = 0;
    while (slot < HILL_LIST_MAX_FOLDERS - 1 && get_text(store, folder_keys[slot].path)[0] != '\0') {
        slot++;
    }
    return slot;
}

char *hill_list_add(struct store *store, const char *folder, const struct joust_rules *rules)
{
    struct hill_list list = {0};
    store_begin(store);
    hill_list_load(&list, store);
    const int known = hill_list_find(&list, folder);
    const int slot = known >= 0 ? list.entries[known].slot : free_slot(store);
    const char *taken = known >= 0 ? "" : get_text(store, folder_keys[slot].path);
    char *forgotten = taken[0] != '\0' ? memory_string(path_name(taken)) : NULL;
    const struct setting setting = folder_rules_setting(slot);
    char *path = file_absolute_path(folder);
    expect_slot(store, slot);
    set_text(store, folder_keys[slot].path, path);
    settings_set(store, &setting, (int)rules->set);
    settings_set(store, &rules_setting, (int)rules->set);
    set_text(store, "hill", path);
    store_commit_or_hold(store);
    free(path);
    hill_list_free(&list);
    return forgotten;
}
