/* The rest of a store's transactions (see store.h), for the modules that keep INI files.
 *
 * What the arcade sees is what is on disk, with the edits that are not yet saved made on top. When
 * the disk changes under those, they are made again, so they should say what was meant: "add a
 * win", and not "the wins are now 5". */
#ifndef CORE_STORE_TRANSACTION_H
#define CORE_STORE_TRANSACTION_H

#include "core/job/job.h"
#include "core/store/edit.h"
#include "core/store/store.h"

/* For store_open and store_close. Closing tries once more to save what is held. */
void transaction_open(struct store *store);
void transaction_close(struct store *store);

/* For a store job: does one check or one write of the commit to come, which then need not. False
 * when the rest is the commit's own, as any failure is, and any edit of a key. */
bool transaction_save_ahead(struct store *store, struct job *job);

/* Edits a key, at once in memory. Outside a transaction, it is one by itself. */
void transaction_edit(struct store *store, const struct ini_file *file, enum edit_kind kind,
                      const char *section, const char *key, const char *value);

/* The same, with a whole number for a value. */
void transaction_edit_count(struct store *store, const struct ini_file *file, enum edit_kind kind,
                            const char *section, const char *key, int32_t count);

/* The edits that follow, to the end of the innermost transaction, make sense only while this key
 * has the value that it has now. If they must be made again and it does not, they are dropped, and
 * the user is told. */
void transaction_expect(struct store *store, struct ini_file *file, const char *section,
                        const char *key);

#endif
