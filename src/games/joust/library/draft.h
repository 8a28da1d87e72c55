/* Unsaved text, kept on disk so that nothing can lose it. docs/players/workshop.md gives the
 * format.
 *
 * Drafts live in drafts/ in the data folder or, while that cannot be written, in a private
 * temporary folder. Each screen writes a file of its own, so two arcades never share one. */
#ifndef GAMES_JOUST_LIBRARY_DRAFT_H
#define GAMES_JOUST_LIBRARY_DRAFT_H

#include "core/base/buffer.h"
#include "core/store/store.h"

enum draft_home { DRAFT_DATA_FOLDER, DRAFT_TEMPORARY_FOLDER, DRAFT_HOME_COUNT };

struct draft {
    char *name;
    char *file;    /* The warrior file that it is an edit of, or NULL. */
    bool has_base; /* False if that file is known to have changed under it. */
    uint32_t base; /* The hash of that file's text when the edit began. */
    struct buffer text;
};

void draft_encode(const struct draft *draft, struct buffer *out);

/* A file that is not understood is taken as all text, so this fails only if it cannot be read.
 * Release the draft with draft_free. */
bool draft_read(const char *path, struct draft *draft, struct error *error);
void draft_free(struct draft *draft);

/* A path that no other draft has, for the caller to free. NULL if there is no such home. */
char *draft_new_path(const struct store *store, enum draft_home home);

/* Writes an encoded draft to a path from draft_new_path, making its folder first. */
bool draft_write(const char *path, enum draft_home home, const struct buffer *bytes,
                 struct error *error);

/* Each is a transaction, unless the draft is in the temporary folder. A move stays within one home.
 */
bool draft_move(struct store *store, const char *from, const char *to);
bool draft_remove(struct store *store, const char *path, struct error *error);

/* The last resort for a text that no home takes: prints it on standard error. */
void draft_print(const char *text);

struct draft_entry {
    char *path;
    char *name;
    int64_t modified; /* Nanoseconds since 1970. */
    enum draft_home home;
};

struct draft_list {
    struct draft_entry *entries;
    size_t count;
};

/* The drafts in both homes, newest first. One whose file holds its very text has been saved, and is
 * removed instead. Release the list with draft_list_free. */
struct draft_list draft_list(struct store *store);
void draft_list_free(struct draft_list *list);

/* Removes a draft, unless it has been written again since it was listed. The entry is then brought
 * up to date. */
bool draft_discard(struct store *store, struct draft_entry *entry, struct error *error);

#endif
