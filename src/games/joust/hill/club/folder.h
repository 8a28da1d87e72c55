/* Changes the files of a club's hill, whole or not at all.
 *
 * The challenger is first written as a hidden file, and then its journal line as another. From
 * then on the submission has happened: all that remains is renames, which the line spells out, and
 * adding it to the journal. Whoever next opens the hill finishes what a kill left undone. */
#ifndef GAMES_JOUST_HILL_CLUB_FOLDER_H
#define GAMES_JOUST_HILL_CLUB_FOLDER_H

#include "core/os/file.h"
#include "games/joust/hill/club/journal.h"

/* Whether that name in the folder is the hill's own, and so is passed over in silence. */
bool club_folder_owns(const char *folder, const char *name);

/* The club's hill that has the file at an absolute path among its warriors or its retired ones, or
 * NULL. The caller frees it. */
char *club_folder_of(const char *path);

/* Fails if a plain folder has a file whose name the hill would need, and so would take over. */
bool club_folder_check_names(const char *folder, struct error *error);

/* A zeroed one holds nothing. */
struct club_hold {
    struct file_lock lock;
    bool locked;
};

enum club_purpose {
    CLUB_TO_READ, /* It makes no file, and gets by in a folder that cannot be written. */
    CLUB_TO_CHANGE,
};

/* Waits for any submission under way, finishes one that was killed, and keeps others waiting until
 * club_folder_release. On failure nothing is held. A process may hold a folder only once. */
bool club_folder_hold(const char *folder, enum club_purpose purpose, struct club_hold *hold,
                      struct error *error);
void club_folder_release(struct club_hold *hold);

/* For a reader that holds nothing: only finishes a submission that was killed. */
bool club_folder_settle(const char *folder, struct error *error);

/* Adds a move to the entry, to a name in the retired folder that is free on any system. */
void club_folder_plan_move(const char *folder, struct club_entry *entry, const char *file,
                           bool replaced);

/* Does what the entry says, in a folder that is held to change. */
bool club_folder_commit(const char *folder, const struct club_entry *entry,
                        const struct buffer *challenger, struct error *error);

#endif
