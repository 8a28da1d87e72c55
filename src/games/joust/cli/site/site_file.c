#include "games/joust/cli/site/site_file.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/os/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 512 * 1024 * 1024 };

static void add_mark(struct buffer *text, const char *name)
{
    const bool page = strcmp(path_extension(name), ".html") == 0;
    const uint32_t hash =
        hash_bytes(hash_bytes(HASH_START, name, strlen(name)), buffer_text(text), text->size);
    buffer_printf(text,
                  "%s bfjoust site may replace this file until it is edited: mark 1 %010" PRIu32
                  " %s\n",
                  page ? "<!--" : "/*", hash, page ? "-->" : "*/");
}

/* Empty if it cannot be read. A checkout may have changed its line ends, which is no edit. */
static struct buffer read_without_returns(const char *path)
{
    struct buffer text = {0};
    struct error ignored;
    size_t kept = 0;
    if (file_inspect(path).kind == FILE_REGULAR && file_read(path, MAX_SIZE, &text, &ignored)) {
        for (size_t i = 0; i < text.size; i++) {
            text.data[kept] = text.data[i];
            kept += text.data[i] != '\r';
        }
    }
    buffer_resize(&text, kept);
    return text;
}

static bool are_equal(const struct buffer *a, const struct buffer *b)
{
    return a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

static bool is_own(const char *path, const char *name)
{
    struct buffer text = read_without_returns(path);
    size_t body = text.size - (text.size > 0);
    while (body > 0 && text.data[body - 1] != '\n') {
        body--;
    }
    struct buffer marked = {0};
    buffer_append(&marked, text.data, body);
    add_mark(&marked, name);
    const bool own = are_equal(&marked, &text);
    buffer_free(&marked);
    buffer_free(&text);
    return own;
}

bool site_file_check(const char *folder, const char *name, bool force, struct error *error)
{
    char *path = path_join(folder, name);
    const struct file_info old = file_inspect(path);
    bool ok = true;
    if (old.kind != FILE_MISSING && old.kind != FILE_REGULAR) {
        ok = ERROR_FAIL(error, "%s: is in the way of a page", path);
    } else if (old.size > 0 && !force && !is_own(path, name)) {
        ok = ERROR_FAIL(error,
                        "%s: is not as bfjoust site wrote it, so it is left alone (--force "
                        "replaces it)",
                        path);
    }
    free(path);
    return ok;
}

bool site_file_write(const char *folder, const char *name, struct buffer *text, struct error *error)
{
    char *path = path_join(folder, name);
    struct buffer old = read_without_returns(path);
    add_mark(text, name);
    const bool ok = are_equal(&old, text) || file_write(path, text->data, text->size, error);
    buffer_free(&old);
    free(path);
    return ok;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool site_file_prune(const char *folder, const char *inner, struct file_list *kept,
                     struct error *error)
{
    qsort(kept->names, kept->count, sizeof(char *), compare_names);
    char *inner_path = path_join(folder, inner);
    struct file_list found;
    bool ok = file_list(inner_path, &found, error);
    for (size_t i = 0; ok && i < found.count; i++) {
        char *name = memory_printf("%s/%s", inner, found.names[i]);
        char *path = path_join(folder, name);
        ok = bsearch(&name, kept->names, kept->count, sizeof(char *), compare_names) != NULL ||
             !is_own(path, name) || file_remove(path, error);
        free(path);
        free(name);
    }
    file_list_free(&found);
    free(inner_path);
    return ok;
}
