#include "core/store/transaction.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/mirror/mirror.h"
#include "core/store/file_edit.h"
#include "core/store/ini_file.h"
#include "core/store/journal.h"
#include "core/store/store_job.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16 };

struct transaction {
    uint8_t depth;               /* 0 between transactions. */
    bool expects[MAX_DEPTH + 1]; /* Whether the one at each depth has an EDIT_EXPECT. */
    bool locked;
    struct file_lock lock;
    struct journal journal;
    struct buffer unsaved; /* Edits, as they were meant. */
    size_t held;           /* How many of those bytes are of earlier transactions. */
    size_t checked;        /* How many need no check: those, and any that have had it. */
    struct buffer plain;   /* What those edits come to, on the disk as it was last read. */
};

static const char *value_of(struct ini_file *file, const char *section, const char *key)
{
    const struct ini_entry *entry = ini_text_find(&file->ini, section, key);
    return entry != NULL ? entry->value : "";
}

/* Appends the value that the edit gives its key, and returns the kind of edit that sets that. */
static enum edit_kind resolve(struct ini_file *file, const struct edit *edit, struct buffer *value)
{
    if (edit->kind == EDIT_ADD_COUNT || edit->kind == EDIT_RAISE_COUNT) {
        const int32_t old = ini_file_count(file, edit->section, edit->key);
        const int32_t given = (int32_t)strtol(edit->value, NULL, 10);
        buffer_printf(value, "%" PRId32,
                      edit->kind == EDIT_ADD_COUNT ? old + int_clamp(given, -old, INT32_MAX - old)
                                                   : int_max(old, given));
        return EDIT_SET_WORD;
    }
    if (edit->kind == EDIT_ADD_WORD) {
        const char *list = value_of(file, edit->section, edit->key);
        buffer_printf(value, "%s", list);
        if (!ini_text_lists(list, edit->value)) {
            buffer_printf(value, "%s%s", list[0] != '\0' ? " " : "", edit->value);
        }
        return EDIT_SET_TEXT;
    }
    buffer_printf(value, "%s", edit->value);
    return edit->kind;
}

static void record(struct store *store, const struct edit *edit)
{
    struct transaction *transaction = store->transaction;
    edit_append(&transaction->unsaved, edit);
    struct ini_file *file = edit->kind < EDIT_EXPECT ? store_ini(store, edit->file) : NULL;
    if (edit_is_of_file(edit)) {
        edit_append(&transaction->plain, edit);
    } else if (file != NULL) {
        struct buffer value = {0};
        struct edit set = *edit;
        set.kind = resolve(file, edit, &value);
        set.value = buffer_text(&value);
        const struct ini_entry *old = ini_text_find(&file->ini, set.section, set.key);
        if (old == NULL || strcmp(old->value, set.value) != 0) {
            edit_append(&transaction->plain, &set);
            ini_file_set(file, &set);
        }
        buffer_free(&value);
    }
}

static bool is_as_expected(struct store *store, const struct edit *expectation)
{
    struct ini_file *file = store_ini(store, expectation->file);
    return file != NULL &&
           strcmp(value_of(file, expectation->section, expectation->key), expectation->value) == 0;
}

static void record_again(struct store *store, const void *edits, size_t size)
{
    struct wire in = wire_read(edits, size);
    for (struct edit edit; edit_next(&in, &edit);) {
        if (edit.kind == EDIT_EXPECT && !is_as_expected(store, &edit)) {
            store_warn(store, _("another copy changed [%s] in %s first, and its change stands"),
                       edit.section, edit.file);
            const uint8_t depth = edit.depth;
            while (edit_next(&in, &edit) && (edit.kind != EDIT_END || edit.depth != depth)) {
            }
            edit = (struct edit){EDIT_END, .depth = depth}; /* For those that did hold. */
        }
        record(store, &edit);
    }
}

/* Makes the INI files' texts those on disk, with the waiting and the held edits on top. Unless
 * `stale`, they were so when the disk was last read. */
static void read_again(struct store *store, bool stale)
{
    struct transaction *transaction = store->transaction;
    for (size_t i = 0; i < COUNT_OF(store->files); i++) {
        stale = ini_file_refresh(store->files[i]) || stale;
    }
    if (!stale) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(store->files); i++) {
        ini_file_revert(store->files[i]);
    }
    const struct buffer *waiting = &transaction->journal.waiting;
    struct wire in = wire_read(waiting->data, waiting->size);
    for (struct edit edit; edit_next(&in, &edit);) {
        if (!edit_is_of_file(&edit) && store_ini(store, edit.file) != NULL) {
            ini_file_set(store_ini(store, edit.file), &edit);
        }
    }
    struct buffer held = transaction->unsaved;
    transaction->unsaved = (struct buffer){0};
    buffer_free(&transaction->plain);
    record_again(store, held.data, held.size);
    buffer_free(&held);
}

/* A folder that cannot be locked cannot be written either, which the commit will report. */
static void lock(struct store *store)
{
    struct transaction *transaction = store->transaction;
    struct error ignored;
    char *path = store_path(store, STORE_LOCK_FILE);
    transaction->locked = path != NULL && (file_lock(path, &transaction->lock, &ignored) ||
                                           (file_make_folder(store->folder, &ignored) &&
                                            file_lock(path, &transaction->lock, &ignored)));
    free(path);
}

void store_begin(struct store *store)
{
    struct transaction *transaction = store->transaction;
    store_job_settle(store);
    assert(transaction->depth < MAX_DEPTH);
    transaction->expects[++transaction->depth] = false;
    if (transaction->depth == 1) {
        lock(store);
        mirror_begin();
        read_again(store, journal_recover(&transaction->journal, store));
        transaction->checked = transaction->held = transaction->unsaved.size;
    }
}

static bool check_next_edit(struct store *store, struct error *error)
{
    struct transaction *transaction = store->transaction;
    const struct buffer *unsaved = &transaction->unsaved;
    struct wire in =
        wire_read(unsaved->data + transaction->checked, unsaved->size - transaction->checked);
    struct edit edit;
    if (!edit_next(&in, &edit)) {
        return ERROR_FAIL(error, "a file's name leads out of the data folder");
    }
    if (edit_is_of_file(&edit) && !file_edit_check(store, &edit, error)) {
        return false;
    }
    transaction->checked = unsaved->size - in.left;
    return true;
}

static bool check_own_files(struct store *store, struct error *error)
{
    bool possible = true;
    while (possible && store->transaction->checked < store->transaction->unsaved.size) {
        possible = check_next_edit(store, error);
    }
    return possible;
}

static bool check_all_read(const struct store *store, struct error *error)
{
    bool read = true;
    for (size_t i = 0; read && i < COUNT_OF(store->files); i++) {
        read = ini_file_check_read(store->files[i], error);
    }
    return read;
}

bool transaction_save_ahead(struct store *store, struct job *job)
{
    struct transaction *transaction = store->transaction;
    struct journal *journal = &transaction->journal;
    struct error found_again;
    if (transaction->checked < transaction->unsaved.size) {
        return check_next_edit(store, &found_again);
    }
    if (transaction->unsaved.size == transaction->held || !check_all_read(store, &found_again)) {
        return false;
    }
    if (!journal->begun) {
        job_expect(job, transaction->plain.size);
    }
    const size_t before = journal->made;
    const bool went_on = journal_save_ahead(journal, store, &transaction->plain);
    job_advance(job, journal->made - before);
    return went_on;
}

static enum journal_result write_out(struct store *store, struct error *error)
{
    struct transaction *transaction = store->transaction;
    const enum journal_result result =
        transaction->unsaved.size == 0 || check_all_read(store, error)
            ? journal_save(&transaction->journal, store, &transaction->plain, error)
            : JOURNAL_REFUSED;
    if (result != JOURNAL_DONE) {
        store_note_unwritable(store, error);
    }
    return result;
}

/* A transaction that changed nothing succeeds, whatever becomes of those that are held. */
static bool save(struct store *store, bool hold, struct error *error)
{
    struct transaction *transaction = store->transaction;
    struct buffer *unsaved = &transaction->unsaved;
    const bool empty = unsaved->size == transaction->held;
    const bool writes = transaction->plain.size > 0;
    const enum journal_result result =
        hold || check_own_files(store, error) ? write_out(store, error) : JOURNAL_REFUSED;
    const bool taken = result != JOURNAL_REFUSED;
    mirror_end(unsaved->data, taken ? unsaved->size : 0);
    if (taken) {
        buffer_free(unsaved);
        buffer_free(&transaction->plain);
    } else if (!hold) {
        buffer_resize(unsaved, transaction->held);
    }
    if (taken ? writes : !hold) {
        read_again(store, true);
    }
    return result == JOURNAL_DONE || empty;
}

static bool commit(struct store *store, bool hold, struct error *error)
{
    struct transaction *transaction = store->transaction;
    assert(transaction->depth > 0);
    if (transaction->expects[transaction->depth]) {
        record(store, &(struct edit){EDIT_END, .depth = transaction->depth});
    }
    if (--transaction->depth > 0) {
        return true;
    }
    const bool saved = save(store, hold, error);
    if (transaction->locked) {
        file_unlock(&transaction->lock);
    }
    return saved;
}

bool store_commit(struct store *store, struct error *error)
{
    return commit(store, false, error);
}

bool store_commit_or_hold(struct store *store)
{
    struct error reported;
    return commit(store, true, &reported);
}

void store_refresh(struct store *store)
{
    if (store->job == NULL) {
        store_begin(store);
        store_commit_or_hold(store);
    }
}

void store_put_file(struct store *store, const char *name, const void *bytes, size_t size)
{
    assert(store->transaction->depth > 0);
    record(store, &(struct edit){EDIT_PUT_FILE, name, .value = bytes, .size = size});
}

void store_move_file(struct store *store, const char *from, const char *to)
{
    assert(store->transaction->depth > 0);
    record(store, &(struct edit){EDIT_MOVE_FILE, from, .value = to});
}

void store_remove_file(struct store *store, const char *name)
{
    assert(store->transaction->depth > 0);
    record(store, &(struct edit){EDIT_REMOVE_FILE, .file = name});
}

void transaction_edit(struct store *store, const struct ini_file *file, enum edit_kind kind,
                      const char *section, const char *key, const char *value)
{
    /* The value may be that of an entry, and reading again replaces those. */
    char *copy = memory_string(value);
    store_begin(store);
    record(store, &(struct edit){kind, file->name, section, key, .value = copy});
    store_commit_or_hold(store);
    free(copy);
}

void transaction_edit_count(struct store *store, const struct ini_file *file, enum edit_kind kind,
                            const char *section, const char *key, int32_t count)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%" PRId32, count);
    transaction_edit(store, file, kind, section, key, text);
}

void transaction_expect(struct store *store, struct ini_file *file, const char *section,
                        const char *key)
{
    struct transaction *transaction = store->transaction;
    assert(transaction->depth > 0);
    transaction->expects[transaction->depth] = true;
    record(store, &(struct edit){EDIT_EXPECT, file->name, section, key,
                                 value_of(file, section, key), .depth = transaction->depth});
}

static void redo(void *store, const void *edits, size_t size)
{
    store_begin(store);
    record_again(store, edits, size);
    store_commit_or_hold(store);
}

void transaction_open(struct store *store)
{
    store->transaction = memory_new(1, sizeof *store->transaction);
    mirror_attach(redo, store);
}

void transaction_close(struct store *store)
{
    struct transaction *transaction = store->transaction;
    if (transaction->unsaved.size > 0) {
        store_refresh(store);
    }
    mirror_attach(NULL, NULL);
    journal_free(&transaction->journal);
    buffer_free(&transaction->unsaved);
    buffer_free(&transaction->plain);
    free(transaction);
}
