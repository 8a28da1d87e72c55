/* The hills that the user can choose from, as settings.ini remembers them: the house hill, their
 * own warriors, both of those, and the folders that they have added, each with its rules. One of
 * them is chosen, for all the screens. */
#ifndef GAMES_JOUST_LIBRARY_HILL_LIST_H
#define GAMES_JOUST_LIBRARY_HILL_LIST_H

#include "core/store/store.h"
#include "games/joust/engine/rules.h"

enum { HILL_LIST_HOUSE, HILL_LIST_YOURS, HILL_LIST_BOTH, HILL_LIST_FIRST_FOLDER };
enum { HILL_LIST_MAX_FOLDERS = 9, HILL_LIST_MAX = HILL_LIST_FIRST_FOLDER + HILL_LIST_MAX_FOLDERS };

struct hill_entry {
    char *name;
    char *folder; /* Or NULL. */
    bool house;   /* The house warriors take part. */
    const struct joust_rules *rules;
    enum ranking_method method;
    bool club; /* It is an added folder that records its own rules and method. */
    int slot;  /* An added folder's place in the settings. */
};

/* A zeroed one is empty. */
struct hill_list {
    struct hill_entry entries[HILL_LIST_MAX];
    int count;
    int chosen;
};

/* Replaces what the list held. Release it with hill_list_free. */
void hill_list_load(struct hill_list *list, struct store *store);
void hill_list_free(struct hill_list *list);

static inline const struct hill_entry *hill_list_chosen(const struct hill_list *list)
{
    return &list->entries[list->chosen];
}

/* These three save the change, and load the list again. A folder's rules become those of all the
 * screens when it is chosen. */
void hill_list_choose(struct hill_list *list, struct store *store, int index);
void hill_list_switch_rules(struct hill_list *list, struct store *store);
void hill_list_forget_chosen(struct hill_list *list, struct store *store);

/* The index of an added folder, given by any path, or -1. */
int hill_list_find(const struct hill_list *list, const char *folder);

/* Remembers a folder, or changes its rules, and chooses it. If the list is full it takes the last
 * one's place, and returns that one's name, to be freed. Otherwise it returns NULL. */
char *hill_list_add(struct store *store, const char *folder, const struct joust_rules *rules);

#endif
