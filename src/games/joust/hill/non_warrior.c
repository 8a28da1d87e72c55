#include "games/joust/hill/non_warrior.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "core/os/path.h"

#include <ctype.h>
#include <string.h>

/* A file is binary if, in its first bytes, more than one character in so many is a control code. */
enum { SAMPLE_SIZE = 1024, BINARY_ONE_IN = 20, BINARY_AT_LEAST = 4 };

/* The lists end with NULL. */
static const char *const documents[] = {"authors", "changelog", "changes", "contributing",
                                        "copying", "licence",   "license", "makefile",
                                        "notice",  "unlicense", NULL};
static const char *const document_extensions[] = {"", ".md", ".rst", ".txt", NULL};
static const char *const system_files[] = {"desktop.ini", "ehthumbs.db", "thumbs.db", NULL};
static const char *const backup_extensions[] = {".bak", ".orig", ".rej", ".swp", NULL};

static bool is_among(const char *text, const char *const *list)
{
    while (*list != NULL && !ascii_equal_fold(text, *list)) {
        list++;
    }
    return *list != NULL;
}

static bool starts_with_word(const char *name, const char *word)
{
    return ascii_has_prefix_fold(name, word) && !isalnum((unsigned char)name[strlen(word)]);
}

bool non_warrior_is_readme(const char *name)
{
    return starts_with_word(name, "readme");
}

/* LICENSE, LICENSE-MIT and licence.txt, but not license.bf. */
static bool is_document(const char *name)
{
    const char *const *word = documents;
    while (*word != NULL && !starts_with_word(name, *word)) {
        word++;
    }
    return *word != NULL && is_among(path_extension(name), document_extensions);
}

const char *non_warrior_by_name(const char *name, enum file_kind kind)
{
    const char last = name[strlen(name) - 1];
    if (kind == FILE_FOLDER) {
        return "a folder within the folder";
    }
    if (kind == FILE_OTHER) {
        return "not a regular file"; /* A pipe might never end. */
    }
    if (last == '~' || (name[0] == '#' && last == '#') ||
        is_among(path_extension(name), backup_extensions)) {
        return "a backup copy";
    }
    if (is_among(name, system_files)) {
        return "a file manager's own file";
    }
    return is_document(name) ? "a document" : NULL;
}

const char *non_warrior_by_contents(const struct buffer *bytes)
{
    struct buffer text = {0};
    utf8_from_file(&text, bytes->data, bytes->size < SAMPLE_SIZE ? bytes->size : SAMPLE_SIZE);
    size_t controls = 0;
    for (size_t i = 0; i < text.size; i++) {
        controls += (uint8_t)text.data[i] < ' ' && !isspace((unsigned char)text.data[i]);
    }
    const bool binary =
        controls >= BINARY_AT_LEAST && controls * BINARY_ONE_IN > utf8_length(text.data, text.size);
    buffer_free(&text);
    return binary ? "not text" : NULL;
}
