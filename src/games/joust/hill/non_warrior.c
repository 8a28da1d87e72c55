#include "games/joust/hill/non_warrior.h"

#include "core/base/ascii.h"
#include "core/base/encoding.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/os/path.h"
#include "games/joust/hill/printout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A file is binary if, in its first bytes, more than one character in so many is a control code. */
enum { SAMPLE_SIZE = 1024, BINARY_ONE_IN = 20, BINARY_AT_LEAST = 4 };

/* The lists end with NULL. */
static const char *const documents[] = {"authors", "changelog", "changes", "contributing",
                                        "copying", "licence",   "license", "makefile",
                                        "notice",  "unlicense", NULL};
static const char *const document_extensions[] = {"", ".md", ".rst", ".txt", NULL};
static const char *const table_extensions[] = {".csv", ".json", ".log", ".md",
                                               ".tsv", ".txt",  NULL};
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
        return N_("a folder within the folder");
    }
    if (kind == FILE_OTHER) {
        return N_("not a regular file"); /* A pipe might never end. */
    }
    if (last == '~' || (name[0] == '#' && last == '#') ||
        is_among(path_extension(name), backup_extensions)) {
        return N_("a backup copy");
    }
    if (is_among(name, system_files)) {
        return N_("a file manager's own file");
    }
    return is_document(name) ? N_("a document") : NULL;
}

const char *non_warrior_by_contents(const struct buffer *bytes)
{
    struct buffer text = {0};
    encoding_decode(&text, bytes->data, bytes->size < SAMPLE_SIZE ? bytes->size : SAMPLE_SIZE);
    size_t controls = 0;
    for (size_t i = 0; i < text.size; i++) {
        controls += (uint8_t)text.data[i] < ' ' && !isspace((unsigned char)text.data[i]);
    }
    const bool binary =
        controls >= BINARY_AT_LEAST && controls * BINARY_ONE_IN > utf8_length(text.data, text.size);
    buffer_free(&text);
    return binary ? N_("not text") : NULL;
}

const char *non_warrior_by_use(const struct file_info *info)
{
    const struct file_info out = file_inspect_stream(stdout);
    const struct file_info errors = file_inspect_stream(stderr);
    const bool written =
        info->kind == FILE_REGULAR && (file_is_same(info, &out) || file_is_same(info, &errors));
    return written ? "where this command's output goes" : NULL;
}

static bool is_txt(const char *path)
{
    return ascii_equal_fold(path_extension(path), ".txt");
}

const char *non_warrior_as_table(const char *path, const struct file_info *info,
                                 bool among_txt_warriors)
{
    const enum printout printout = printout_judge(path, info);
    if (printout == PRINTOUT_TABLE) {
        return N_("a table of results");
    }
    const bool awaited = printout == PRINTOUT_BLANK && !(among_txt_warriors && is_txt(path)) &&
                         is_among(path_extension(path), table_extensions);
    return awaited ? N_("an empty document") : NULL;
}

bool non_warrior_spares_txt(const char *folder, const struct file_list *list)
{
    bool found = false;
    for (size_t i = 0; i < list->count && !found; i++) {
        const char *name = list->names[i];
        if (is_txt(name) && !non_warrior_is_readme(name)) {
            char *path = path_join(folder, name);
            const struct file_info info = file_inspect(path);
            found = non_warrior_by_name(name, info.kind) == NULL &&
                    printout_judge(path, &info) == PRINTOUT_OTHER;
            free(path);
        }
    }
    return found;
}
