#include "games/joust/library/document.h"

#include "core/base/encoding.h"
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/import/stored_name.h"
#include "core/os/path.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/file_form.h"

#include <stdlib.h>
#include <string.h>

static bool same_text(const struct buffer *a, const struct buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}

static bool edited(const struct document *document)
{
    return !same_text(&document->editor.text, &document->base);
}

bool document_unsaved(const struct document *document)
{
    return document->missing || edited(document);
}

bool document_has_path(const struct document *document, const char *path)
{
    return document->path != NULL && strcmp(path, document->path) == 0;
}

static void set_base(struct document *document, const struct buffer *text)
{
    buffer_splice(&document->base, 0, document->base.size, text->data, text->size);
    document->base_hash = hash_bytes(HASH_START, text->data, text->size);
    document->draft_due = true;
}

static void set_path(struct document *document, const char *path)
{
    char *copy = file_absolute_path(path);
    free(document->path);
    free(document->name);
    document->path = copy;
    document->name = path_stem(copy);
}

/* Takes over the text. */
static struct document *make(struct store *store, struct editor_shape shape, struct buffer text)
{
    struct document *document = memory_new(1, sizeof *document);
    editor_unify_line_ends(&text);
    document->editor = editor_make(shape, text.data, text.size);
    document->store = store;
    document->autosave = autosave_new(store);
    set_base(document, &text);
    buffer_free(&text);
    return document;
}

struct document *document_new(struct store *store, struct editor_shape shape, const char *name,
                              const char *text)
{
    struct buffer copy = {0};
    buffer_append(&copy, text, strlen(text));
    struct document *document = make(store, shape, copy);
    document->name = memory_string(name);
    return document;
}

/* Only a plain file is read: a pipe could keep the screen waiting for ever. */
static bool read_text(const char *path, struct buffer *bytes, struct buffer *text,
                      struct error *error)
{
    if (file_inspect(path).kind == FILE_OTHER) {
        return ERROR_FAIL(error, "%s: not a plain file", path);
    }
    struct buffer read = {0};
    if (!file_read(path, WARRIOR_MAX_SIZE, &read, error)) {
        return false;
    }
    encoding_decode(text, read.data, read.size);
    buffer_free(bytes);
    *bytes = read;
    return true;
}

struct document *document_open(struct store *store, struct editor_shape shape, const char *path,
                               struct error *error)
{
    const struct file_info seen = file_inspect(path);
    struct buffer text = {0};
    struct buffer bytes = {0};
    if (!read_text(path, &bytes, &text, error)) {
        return NULL;
    }
    struct document *document = make(store, shape, text);
    document->bytes = bytes;
    document->seen = seen;
    set_path(document, path);
    return document;
}

struct document *document_resume(struct store *store, struct editor_shape shape,
                                 const struct draft_entry *entry, struct error *error)
{
    struct autosave *autosave = autosave_new(store);
    const char *path = autosave_take_over(autosave, entry) ? autosave_path(autosave) : entry->path;
    struct draft draft;
    if (!draft_read(path, &draft, error)) {
        if (file_inspect(path).kind == FILE_MISSING) {
            error_format(error, "Another copy of the arcade has saved, taken or deleted it.");
        }
        autosave_free(autosave);
        return NULL;
    }
    struct error ignored;
    struct document *document =
        draft.file != NULL ? document_open(store, shape, draft.file, &ignored) : NULL;
    if (document == NULL) {
        document = document_new(store, shape, draft.name, "");
    } else {
        document->conflict = !draft.has_base || draft.base != document->base_hash;
    }
    autosave_free(document->autosave);
    document->autosave = autosave;
    editor_replace_all(&document->editor, &draft.text);
    document_flush(document);
    draft_free(&draft);
    return document;
}

/* Another arcade may have taken the draft over, and then this one needs it again. */
static bool draft_is_current(const struct document *document)
{
    const char *path = autosave_path(document->autosave);
    return !document->draft_due && document->kept_revision == document->editor.revision &&
           (path == NULL || autosave_failed(document->autosave) ||
            file_inspect(path).kind == FILE_REGULAR);
}

static void keep_draft(struct document *document, bool wait)
{
    if (autosave_ready(document->autosave, wait) && !draft_is_current(document)) {
        const struct draft draft = {document->name, document->path, !document->conflict,
                                    document->base_hash, document->editor.text};
        autosave_write(document->autosave, document_unsaved(document) ? &draft : NULL);
        document->kept_revision = document->editor.revision;
        document->draft_due = false;
    }
}

bool document_flush(struct document *document)
{
    autosave_ready(document->autosave, true);
    document->draft_due |= autosave_failed(document->autosave);
    keep_draft(document, true);
    autosave_ready(document->autosave, true);
    return !autosave_failed(document->autosave);
}

void document_close(struct document *document)
{
    /* Another copy may be deleting the draft as it is written. Waiting for its transaction lets
     * the second flush notice. */
    document_flush(document);
    store_refresh(document->store);
    if (!document_flush(document)) {
        draft_print(document->editor.text.data);
    }
    autosave_free(document->autosave);
    editor_free(&document->editor);
    buffer_free(&document->base);
    buffer_free(&document->bytes);
    free(document->name);
    free(document->path);
    free(document);
}

void document_revert(struct document *document)
{
    editor_replace_all(&document->editor, &document->base);
    document->conflict = false;
}

static bool follow_file(struct document *document)
{
    const struct file_info now = file_inspect(document->path);
    const struct file_info *seen = &document->seen;
    if (now.kind == seen->kind && now.size == seen->size && now.modified == seen->modified &&
        file_is_same(&now, seen)) {
        return false;
    }
    document->seen = now;
    document->draft_due = true;
    struct buffer text = {0};
    struct error ignored;
    document->missing = !read_text(document->path, &document->bytes, &text, &ignored);
    if (document->missing) {
        return false;
    }
    editor_unify_line_ends(&text);
    const bool changed = !same_text(&text, &document->base);
    const bool reload = changed && !edited(document);
    document->conflict |= changed;
    set_base(document, &text);
    buffer_free(&text);
    if (reload) {
        document_revert(document);
    }
    return reload;
}

bool document_update(struct document *document)
{
    const bool reloaded = document->path != NULL && follow_file(document);
    document->conflict = document->conflict && edited(document);
    keep_draft(document, false);
    return reloaded;
}

static bool is_forestalled(const struct document *document, const char *path)
{
    if (!document_has_path(document, path)) {
        return file_inspect(path).kind != FILE_MISSING;
    }
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error ignored;
    const bool changed =
        read_text(path, &bytes, &text, &ignored) && !same_text(&bytes, &document->bytes);
    buffer_free(&bytes);
    buffer_free(&text);
    return changed;
}

/* For what a transaction cannot do: a file outside the data folder, or a write-protected one. */
static bool write_directly(const char *path, const struct buffer *bytes, bool force,
                           struct error *error)
{
    char *folder = path_folder(path);
    const bool written =
        file_make_folder(folder, error) &&
        (force ? file_force_write : file_write)(path, bytes->data, bytes->size, error);
    free(folder);
    return written;
}

/* Whatever the file, the store's lock keeps other copies from saving between the check and the
 * write. Within the data folder, the draft goes in the same transaction. */
static enum document_saving write_if_first(const struct document *document, const char *path,
                                           const struct buffer *bytes, bool force,
                                           struct error *error)
{
    struct store *store = document->store;
    const char *draft = autosave_path(document->autosave);
    char *name = force ? NULL : stored_name_of(store, path);
    char *draft_name = draft != NULL ? stored_name_of(store, draft) : NULL;
    enum document_saving saving = DOCUMENT_SAVED;
    store_begin(store);
    if (is_forestalled(document, path)) {
        saving = DOCUMENT_FORESTALLED;
    } else if (name != NULL) {
        store_put_file(store, name, buffer_text(bytes), bytes->size);
        if (draft_name != NULL) {
            store_remove_file(store, draft_name);
        }
    } else if (!write_directly(path, bytes, force, error)) {
        saving = DOCUMENT_NOT_WRITTEN;
    }
    struct error cause;
    if (!store_commit(store, &cause)) {
        *error = cause;
        saving = DOCUMENT_NOT_WRITTEN;
    }
    free(name);
    free(draft_name);
    return saving;
}

enum document_saving document_save(struct document *document, const char *path, bool force,
                                   struct error *error)
{
    /* A draft that outlives this must be of the same text, to be known as saved. */
    document_flush(document);
    struct buffer bytes = file_form_encode(&document->bytes, &document->editor.text);
    enum document_saving saving = DOCUMENT_NOT_WRITTEN;
    if (bytes.size <= WARRIOR_MAX_SIZE) {
        saving = write_if_first(document, path, &bytes, force, error);
    } else {
        error_format(error, "%s: larger than the limit of 16 MiB", path);
    }
    /* Forces a fresh read, so that another's write just before or after ours is noticed. */
    document->seen = (struct file_info){0};
    buffer_free(saving == DOCUMENT_SAVED ? &document->bytes : &bytes);
    if (saving == DOCUMENT_SAVED) {
        document->bytes = bytes;
        editor_end_step(&document->editor);
        set_path(document, path);
        set_base(document, &document->editor.text);
        document->missing = false;
        document->conflict = false;
        document_flush(document);
    }
    return saving;
}
