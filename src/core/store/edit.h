/* The steps that a transaction is made of. They are data, so that they can be written in the
 * journal, and made again on top of what another copy of the arcade has saved meanwhile. */
#ifndef CORE_STORE_EDIT_H
#define CORE_STORE_EDIT_H

#include "core/base/wire.h"

/* These numbers are stored. */
enum edit_kind {
    /* Of a file. */
    EDIT_PUT_FILE,
    EDIT_MOVE_FILE, /* To the name in `value`. It never replaces. */
    EDIT_REMOVE_FILE,

    /* Of a key in an INI file. */
    EDIT_SET_TEXT,
    EDIT_SET_WORD, /* See ini_text_word. */

    /* The rest depend on what they find, so a journal has only the edits that they came to. */
    EDIT_ADD_COUNT,
    EDIT_RAISE_COUNT,
    EDIT_ADD_WORD, /* To a list, with spaces between, unless it is there. */
    EDIT_EXPECT,   /* Unless the key has this value, pass over all up to the end of this depth. */
    EDIT_END,
    EDIT_KINDS,
};

/* It borrows its strings. One that is NULL is empty. */
struct edit {
    enum edit_kind kind;
    const char *file; /* A path within the data folder. */
    const char *section;
    const char *key;
    const char *value;
    size_t size;   /* Of the value, for EDIT_PUT_FILE alone. */
    uint8_t depth; /* Of the transaction, among those that it is nested in. */
};

static inline bool edit_is_of_file(const struct edit *edit)
{
    return edit->kind <= EDIT_REMOVE_FILE;
}

/* A list of edits is a buffer of bytes. The edit must not point into it. */
void edit_append(struct buffer *edits, const struct edit *edit);

/* The edit points into the reader's bytes. False at their end, and also, with the reader failed, at
 * one that is damaged or that names a file outside the data folder. */
bool edit_next(struct wire *edits, struct edit *edit);

/* Whether the edit concerns a file that any of the others does. */
bool edit_overlaps(const struct edit *edit, const struct buffer *others);

#endif
