/* The warrior in the workshop: its editor, its file and its draft.
 *
 * Whenever the text is unsaved there is a draft of it, and a file that has changed under unsaved
 * edits is neither loaded nor overwritten until the user says which. */
#ifndef GAMES_JOUST_LIBRARY_DOCUMENT_H
#define GAMES_JOUST_LIBRARY_DOCUMENT_H

#include "core/os/file.h"
#include "games/joust/library/autosave.h"
#include "games/joust/library/editor.h"

/* Work the editor freely; change the rest through the functions. */
struct document {
    struct store *store;
    struct editor editor;
    char *name;
    char *path;         /* Absolute. NULL until it has a file. */
    struct buffer base; /* What that file holds, or the text that a new warrior began with. */
    uint32_t base_hash;
    struct buffer bytes; /* The file as it was last read or written. */
    struct file_info seen;
    bool missing;  /* The file has gone, or can no longer be read. */
    bool conflict; /* The file changed while there were unsaved edits. */
    struct autosave *autosave;
    uint64_t kept_revision;
    bool draft_due; /* Whatever the revision is. */
};

struct document *document_new(struct store *store, struct editor_shape shape, const char *name,
                              const char *text);

/* These two return NULL with an error. Resuming takes the draft over. */
struct document *document_open(struct store *store, struct editor_shape shape, const char *path,
                               struct error *error);
struct document *document_resume(struct store *store, struct editor_shape shape,
                                 const struct draft_entry *entry, struct error *error);

/* Leaves a draft of unsaved text, or as a last resort prints it on standard error. */
void document_close(struct document *document);

bool document_unsaved(const struct document *document);
bool document_has_path(const struct document *document, const char *path);

/* Once a tick: follows the file, and keeps the draft up to date. True if the text was reloaded. */
bool document_update(struct document *document);

/* Waits until the draft is up to date. False if unsaved text could not be written anywhere. */
bool document_flush(struct document *document);

enum document_saving {
    DOCUMENT_SAVED,
    DOCUMENT_FORESTALLED, /* The file has been written since it was last read, or found free. */
    DOCUMENT_NOT_WRITTEN, /* This comes with an error. */
};

/* Writes the text in the form that it was read in (see file_form.h) to its own file or a new one,
 * which becomes its own. Only with `force` does it replace a write-protected file. */
enum document_saving document_save(struct document *document, const char *path, bool force,
                                   struct error *error);

/* Goes back to the base, as a step that can be undone. */
void document_revert(struct document *document);

#endif
