/* The text of an INI file, parsed by inih and edited in place, so that comments, layout and keys
 * that this release does not know all survive a change. Letter case never matters in a name. */
#ifndef CORE_STORE_INI_TEXT_H
#define CORE_STORE_INI_TEXT_H

#include "core/base/buffer.h"

/* With its key, the longest value fits inih's line of 200 bytes. */
enum { INI_TEXT_NAME_SIZE = 50, INI_TEXT_VALUE_SIZE = 140 };

struct ini_entry {
    char section[INI_TEXT_NAME_SIZE];
    char key[INI_TEXT_NAME_SIZE]; /* Empty for a line that makes no sense. */
    char value[INI_TEXT_VALUE_SIZE];
    int line;
    size_t value_start; /* The value's place in the text, with any quotes. */
    size_t value_end;
    bool asked_for;
};

/* A zeroed one is empty. Release it with ini_text_free. */
struct ini_text {
    struct buffer text;
    struct ini_entry *entries;
    size_t count;
    size_t capacity;
};

void ini_text_free(struct ini_text *ini);

/* Replaces the text with a file's bytes, in any form that utf8_from_file reads. */
void ini_text_load(struct ini_text *ini, const void *bytes, size_t size);

/* The last entry of that name, or NULL. It is valid until the text changes. */
const struct ini_entry *ini_text_find(struct ini_text *ini, const char *section, const char *key);

/* Whether the value would read back as itself. */
bool ini_text_can_hold(const char *value);

void ini_text_set(struct ini_text *ini, const char *section, const char *key, const char *value);

#endif
