/* Brings edits to the disk, all or none. Those that take more than one write are first written in
 * the journal, a file that whoever next holds the lock completes, should the writer be killed.
 * Only edits that can be made twice with no harm belong here: see enum edit_kind. */
#ifndef CORE_STORE_JOURNAL_H
#define CORE_STORE_JOURNAL_H

#include "core/base/buffer.h"
#include "core/store/store.h"

/* A zeroed one is empty. Use it only while the folder is locked. */
struct journal {
    struct buffer waiting; /* The edits in the file, which could not be made yet. */
    /* Of the edits that are being saved ahead: */
    bool begun;  /* They are in the file. */
    size_t made; /* So many of their bytes are done. */
};

void journal_free(struct journal *journal);

/* Makes the edits that the file holds, if there is one. Returns whether there is, or was when last
 * looked for; if so, the INI files' texts may have been put back to what is on disk. */
bool journal_recover(struct journal *journal, struct store *store);

enum journal_result {
    JOURNAL_DONE,
    JOURNAL_WAITING, /* The edits are safe, but some are only in the journal. */
    JOURNAL_REFUSED, /* Nothing has changed, on disk or in memory. */
};

/* The INI files' texts must have these edits in them already. Any result but done comes with an
 * error. */
enum journal_result journal_save(struct journal *journal, struct store *store,
                                 const struct buffer *edits, struct error *error);

/* Does one write of a journal_save that must follow, with the same edits. It touches no INI file's
 * text. False if it did none, and leaves the rest to that. */
bool journal_save_ahead(struct journal *journal, const struct store *store,
                        const struct buffer *edits);

#endif
