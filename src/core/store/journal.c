#include "core/store/journal.h"

#include "core/base/translate.h"
#include "core/store/file_edit.h"
#include "core/store/ini_file.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { VERSION = 1, MAX_SIZE = 1024 * 1024 * 1024, MAX_EDITS_SIZE = MAX_SIZE - 1024 };

static const char signature[] = "RINGSIDE JOURNAL";

void journal_free(struct journal *journal)
{
    buffer_free(&journal->waiting);
}

static uint32_t checksum(const void *bytes, size_t size)
{
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

/* Fills an empty buffer with the edits in the file's bytes. */
static bool decode(const void *bytes, size_t size, struct buffer *edits, struct error *error)
{
    struct wire in = wire_read(bytes, size);
    char found[sizeof signature];
    wire_get_string(&in, found, sizeof found);
    const bool signed_so = !in.failed && strcmp(found, signature) == 0;
    if (wire_get_u16(&in) > VERSION && signed_so) {
        return ERROR_FAIL(error, "it is from a newer Ringside");
    }
    const uint32_t sum = wire_get_u32(&in);
    const struct wire body = in;
    bool sound = signed_so && !in.failed && sum == checksum(in.next, in.left);
    for (struct edit edit; sound && edit_next(&in, &edit);) {
        sound = edit.kind <= EDIT_SET_WORD;
    }
    if (!sound || in.failed) {
        return ERROR_FAIL(error, "it is damaged");
    }
    buffer_append(edits, body.next, body.left);
    return true;
}

static bool remove_file(const struct store *store, struct error *error)
{
    char *path = store_path(store, STORE_JOURNAL_FILE);
    const bool removed = file_remove(path, error);
    file_sync_folder_of(path); /* If it came back, it would undo later changes. */
    free(path);
    return removed;
}

/* It holds what is waiting, and then `more`. With neither, there is no file. */
static bool write_file(const struct journal *journal, const struct store *store,
                       const struct buffer *more, struct error *error)
{
    const struct buffer *waiting = &journal->waiting;
    if (waiting->size + more->size == 0) {
        return remove_file(store, error);
    }
    if (waiting->size + more->size > MAX_EDITS_SIZE) {
        return ERROR_FAIL(error, "too much is waiting to be saved");
    }
    struct buffer bytes = {0};
    wire_put_string(&bytes, signature);
    wire_put_u16(&bytes, VERSION);
    wire_put_u32(&bytes,
                 (uint32_t)crc32_combine(checksum(waiting->data, waiting->size),
                                         checksum(more->data, more->size), (z_off_t)more->size));
    buffer_append(&bytes, waiting->data, waiting->size);
    buffer_append(&bytes, more->data, more->size);
    const struct edit put = {EDIT_PUT_FILE, STORE_JOURNAL_FILE, .value = bytes.data,
                             .size = bytes.size};
    const bool written = file_edit_make(store, &put, error);
    buffer_free(&bytes);
    return written;
}

/* What one write can do: an edit of a file, or a run of edits of the keys of one. */
struct step {
    struct edit first;
    struct wire edits;
};

static bool next_step(struct wire *in, struct step *step)
{
    step->edits = *in;
    if (!edit_next(in, &step->first)) {
        return false;
    }
    struct wire ahead = *in;
    for (struct edit edit; !edit_is_of_file(&step->first) && edit_next(&ahead, &edit) &&
                           !edit_is_of_file(&edit) && strcmp(edit.file, step->first.file) == 0;) {
        *in = ahead;
    }
    step->edits.left -= in->left;
    return true;
}

static bool make_step(struct store *store, struct step step, struct error *error)
{
    if (edit_is_of_file(&step.first)) {
        return file_edit_make(store, &step.first, error);
    }
    struct ini_file *file = store_ini(store, step.first.file);
    if (file == NULL) {
        return ERROR_FAIL(error, "%s is not one of this Ringside's files", step.first.file);
    }
    ini_file_refresh(file);
    ini_file_revert(file);
    for (struct edit edit; edit_next(&step.edits, &edit);) {
        ini_file_set(file, &edit);
    }
    return ini_file_save(file, error);
}

static struct wire edits_to_make(const struct journal *journal, const struct buffer *edits)
{
    return wire_read(buffer_text(edits) + journal->made, edits->size - journal->made);
}

/* The file holds what is waiting, and then these edits. One that fails goes on waiting, and so do
 * later ones of the same file, which keeps their order. Returns whether all were made. */
static bool complete(struct journal *journal, struct store *store, const struct buffer *edits,
                     struct error *error)
{
    struct buffer *waiting = &journal->waiting;
    const size_t before = waiting->size;
    struct wire in = edits_to_make(journal, edits);
    journal->begun = false;
    journal->made = 0;
    for (struct step step; next_step(&in, &step);) {
        struct error cause;
        error_format(&cause, "%s: an earlier change to it is not saved yet", step.first.file);
        if (edit_overlaps(&step.first, waiting) || !make_step(store, step, &cause)) {
            if (waiting->size == before) {
                *error = cause;
            }
            buffer_append(waiting, step.edits.next, step.edits.left);
        }
    }
    const bool all_made = waiting->size == before;
    struct error ignored;
    if ((all_made || waiting->size < before + edits->size) &&
        !write_file(journal, store, &(struct buffer){0}, &ignored)) {
        /* They will all be made again, so no later edit of those files may get ahead of them. */
        buffer_resize(waiting, before);
        buffer_append(waiting, edits->data, edits->size);
    }
    return all_made;
}

bool journal_recover(struct journal *journal, struct store *store)
{
    const bool was_waiting = journal->waiting.size > 0;
    journal_free(journal);
    char *path = store_path(store, STORE_JOURNAL_FILE);
    const bool found = path != NULL && file_inspect(path).kind != FILE_MISSING;
    struct buffer bytes = {0};
    struct buffer edits = {0};
    struct error error;
    if (!found) {
        /* The usual case. */
    } else if (!file_read(path, MAX_SIZE, &bytes, &error) ||
               !decode(bytes.data, bytes.size, &edits, &error)) {
        error_prefix(&error, _("the journal of an unfinished change cannot be used"));
        store_set_aside(store, STORE_JOURNAL_FILE, error.message);
    } else if (!complete(journal, store, &edits, &error)) {
        store_note_unwritable(store, &error);
    }
    buffer_free(&edits);
    buffer_free(&bytes);
    free(path);
    return found || was_waiting;
}

enum journal_result journal_save(struct journal *journal, struct store *store,
                                 const struct buffer *edits, struct error *error)
{
    struct wire in = wire_read(edits->data, edits->size);
    struct step step;
    if (!next_step(&in, &step)) {
        return JOURNAL_DONE;
    }
    if (!journal->begun && in.left == 0 && !edit_overlaps(&step.first, &journal->waiting)) {
        const bool made = edit_is_of_file(&step.first)
                              ? file_edit_make(store, &step.first, error)
                              : ini_file_save(store_ini(store, step.first.file), error);
        return made ? JOURNAL_DONE : JOURNAL_REFUSED;
    }
    if (!journal->begun && !write_file(journal, store, edits, error)) {
        return JOURNAL_REFUSED;
    }
    return complete(journal, store, edits, error) ? JOURNAL_DONE : JOURNAL_WAITING;
}

bool journal_save_ahead(struct journal *journal, const struct store *store,
                        const struct buffer *edits)
{
    struct wire in = edits_to_make(journal, edits);
    struct edit edit;
    struct error found_again;
    if (!edit_next(&in, &edit) || !edit_is_of_file(&edit)) {
        return false;
    }
    if (!journal->begun) {
        journal->begun = write_file(journal, store, edits, &found_again);
        return journal->begun;
    }
    if (edit_overlaps(&edit, &journal->waiting) || !file_edit_make(store, &edit, &found_again)) {
        return false;
    }
    journal->made = edits->size - in.left;
    return true;
}
