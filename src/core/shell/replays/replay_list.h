/* The replays as a list: which of them are shown, and which are selected. It knows no screen. A row
 * is a place among those shown, from 0, with the newest first. */
#ifndef CORE_SHELL_REPLAYS_REPLAY_LIST_H
#define CORE_SHELL_REPLAYS_REPLAY_LIST_H

#include "core/game/game.h"
#include "core/store/replay_folder.h"

struct replay_filter {
    const struct game *game;       /* NULL for all. */
    char player[REPLAY_NAME_SIZE]; /* As replay_list_player gives it. Empty for everyone. */
    bool with_scoreless;
};

/* "3:20". */
struct replay_length {
    char text[64]; /* With room for a translation. */
};

struct replay_item {
    const struct replay_folder_entry *entry;
    bool named;
    bool doubtful; /* It may be scoreless, which only its body can tell. See replay_list_examine. */
    bool scoreless;              /* It has no name, and was left before its first point. */
    bool selected;               /* Never true of one that is not shown. */
    struct replay_length length; /* Empty until replay_list_measure. */
};

/* Read its members freely. Change them through the functions below, but for `selected`. */
struct replay_list {
    struct store *store;
    const struct game_list *games;
    struct replay_filter filter;
    struct replay_folder_list folder;
    struct replay_item *items; /* One for each entry of the folder. */
    struct replay_item **rows;
    int count;           /* Of rows. */
    int scoreless_count; /* Of the filter's game and player, shown or not. */
};

/* Every game and player. Release it with replay_list_free. */
struct replay_list replay_list_make(struct store *store, const struct game_list *games);
void replay_list_free(struct replay_list *list);

/* Reads the folder again. The filter stays, and so does the selection of each file still there. */
void replay_list_reload(struct replay_list *list);

/* Reloading settles only so many doubts, the newest first, so that no folder is slow to open. This
 * settles a frame's worth more, and returns whether there were any. */
bool replay_list_examine(struct replay_list *list);

void replay_list_filter(struct replay_list *list, const struct replay_filter *filter);

/* The row of that file, under whatever title it has now, or -1. */
int replay_list_find(const struct replay_list *list, const struct replay_file *file);

/* Gives a row its length, which may mean reading its whole file. */
void replay_list_measure(struct replay_list *list, int row);

/* What the player in a seat is called, which may be empty. One with no name goes by their kind. */
const char *replay_list_player(const struct game_list *games, const struct replay_summary *summary,
                               int seat);

/* Gives up to `most` of those who play the filter's game, the latest first, and returns how many.
 * The names last until the next reload. */
int replay_list_players(const struct replay_list *list, const char **names, int most);

void replay_list_select_all(struct replay_list *list, bool selected);

/* Shows the scoreless, and selects only them. */
void replay_list_select_scoreless(struct replay_list *list);

struct replay_selection {
    int count;
    int named;
};

struct replay_selection replay_list_selection(const struct replay_list *list);

/* The files of those selected, for the caller to free. */
struct replay_file *replay_list_selected_files(const struct replay_list *list, size_t *count);

#endif
