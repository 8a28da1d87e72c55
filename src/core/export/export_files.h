/* Puts an export's files into exports/ in the data folder, both or neither, and never overwrites
 * one. They are large, so the transaction is a job's. */
#ifndef CORE_EXPORT_EXPORT_FILES_H
#define CORE_EXPORT_EXPORT_FILES_H

#include "core/base/buffer.h"
#include "core/export/clip.h"
#include "core/store/store.h"

struct export_files;

/* They will be named for `title` and `subject`, which may be any text. */
struct export_files *export_files_new(struct store *store, const char *title, const char *subject);

/* It waits for a write that has begun. */
void export_files_free(struct export_files *files);

/* Starts the job. It borrows the contents. */
void export_files_write(struct export_files *files,
                        const struct buffer *const contents[CLIP_KINDS]);

/* Whether they are written. It unlocks the folder, so call it even while covered. */
bool export_files_poll(struct export_files *files);

/* Once they are written. The caller frees the paths, which are set only on success. */
bool export_files_end(struct export_files *files, char *paths[CLIP_KINDS], struct error *error);

#endif
