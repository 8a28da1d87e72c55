/* The text of an INI file, edited in place, so that comments, layout and keys that this release
 * does not know all survive a change, byte for byte. Letter case never matters in a name. */
#ifndef CORE_BASE_INI_TEXT_H
#define CORE_BASE_INI_TEXT_H

#include "core/base/buffer.h"

/* Room enough for the names and the words that the arcade makes up. A file may have longer ones. */
enum { INI_TEXT_NAME_SIZE = 50, INI_TEXT_VALUE_SIZE = 140 };

/* Its strings are valid until the text changes. */
struct ini_entry {
    const char *section;
    const char *key; /* Empty for a line that makes no sense. */
    const char *value;
    int line;
    size_t value_start; /* The value's place in the text, with any quotes. */
    size_t value_end;
    size_t word_end; /* Where it ends if it is a word (see ini_text_word). */
    bool asked_for;
    bool broken_header; /* A line with one bracket. The keys under it get no entries. */
};

/* A zeroed one is empty. Release it with ini_text_free. */
struct ini_text {
    struct buffer text;
    struct buffer strings; /* Those of the entries. */
    struct ini_entry *entries;
    size_t count;
    size_t capacity;
};

void ini_text_free(struct ini_text *ini);

/* Replaces the text with a file's bytes, in any form that encoding_decode reads. */
void ini_text_load(struct ini_text *ini, const void *bytes, size_t size);

/* The last entry of that name, or NULL. It is valid until the text changes. */
const struct ini_entry *ini_text_find(struct ini_text *ini, const char *section, const char *key);

/* Free text may have a '#' in it. In a number or one of a set of names, that starts a comment. This
 * gives the value as such a word, or an empty one if it is too long to be any. */
struct ini_word {
    char text[INI_TEXT_VALUE_SIZE];
};
struct ini_word ini_text_word(const struct ini_entry *entry);

/* Whether a value that is a list, with spaces or commas between, has that word. */
bool ini_text_lists(const char *list, const char *word);

/* Any text reads back as itself. The second form leaves a comment that stood against a word. */
void ini_text_set(struct ini_text *ini, const char *section, const char *key, const char *value);
void ini_text_set_word(struct ini_text *ini, const char *section, const char *key,
                       const char *word);

#endif
