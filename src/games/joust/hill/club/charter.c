#include "games/joust/hill/club/charter.h"

#include "core/base/ascii.h"
#include "core/base/ini_text.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/engine/ranking.h"
#include "games/joust/hill/club/journal.h"
#include "games/joust/hill/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MAX_SIZE = 64 * 1024 };

enum key { KEY_VERSION, KEY_SIZE, KEY_RULES, KEY_SCORE, KEY_COUNT };

static const char *const keys[KEY_COUNT] = {"version", "size", "rules", "score"};

bool charter_exists(const char *folder)
{
    char *path = path_join(folder, CHARTER_FILE);
    struct error ignored;
    const bool exists =
        file_inspect(path).kind == FILE_REGULAR &&
        (charter_read(folder, &(struct charter){0}, &ignored) || club_journal_exists(folder));
    free(path);
    return exists;
}

/* A key that comes twice is what a merge's conflict leaves. */
static bool find_values(const struct ini_text *ini, struct ini_word values[KEY_COUNT],
                        struct error *error)
{
    for (size_t i = 0; i < ini->count; i++) {
        const struct ini_entry *entry = &ini->entries[i];
        for (enum key key = 0; key < KEY_COUNT; key++) {
            if (!ascii_equal_fold(entry->key, keys[key])) {
                continue;
            }
            if (values[key].text[0] != '\0') {
                return ERROR_FAIL(error, "it gives %s twice", keys[key]);
            }
            values[key] = ini_text_word(entry);
            for (char *letter = values[key].text; *letter != '\0'; letter++) {
                *letter = (char)tolower((unsigned char)*letter);
            }
        }
    }
    return true;
}

static bool parse(const struct ini_text *ini, struct charter *charter, struct error *error)
{
    struct ini_word values[KEY_COUNT] = {0};
    uint64_t version = VERSION;
    uint64_t size = 0;
    if (!find_values(ini, values, error) ||
        (values[KEY_VERSION].text[0] != '\0' &&
         !number_parse(values[KEY_VERSION].text, 1, UINT32_MAX, &version, error))) {
        return false;
    }
    if (version > VERSION) {
        return ERROR_FAIL(error, "this hill needs a newer release of Ringside");
    }
    for (enum key key = KEY_SIZE; key < KEY_COUNT; key++) {
        if (values[key].text[0] == '\0') {
            return ERROR_FAIL(error, "it has no line for %s", keys[key]);
        }
    }
    if (!number_parse(values[KEY_SIZE].text, 1, ROSTER_MAX_WARRIORS, &size, error)) {
        error_prefix(error, keys[KEY_SIZE]);
        return false;
    }
    charter->size = (size_t)size;
    charter->rules = joust_rules_find(values[KEY_RULES].text, error);
    return charter->rules != NULL &&
           ranking_method_find(values[KEY_SCORE].text, &charter->method, error);
}

bool charter_read(const char *folder, struct charter *charter, struct error *error)
{
    char *path = path_join(folder, CHARTER_FILE);
    struct buffer bytes = {0};
    struct ini_text ini = {0};
    bool ok = file_read(path, MAX_SIZE, &bytes, error);
    if (ok) {
        ini_text_load(&ini, bytes.data, bytes.size);
        ok = parse(&ini, charter, error);
        if (!ok) {
            error_prefix(error, path);
        }
    }
    ini_text_free(&ini);
    buffer_free(&bytes);
    free(path);
    return ok;
}

bool charter_write(const char *folder, const struct charter *charter, struct error *error)
{
    char *path = path_join(folder, CHARTER_FILE);
    char *text = memory_printf("; A BF Joust hill, kept by bfjoust submit.\n"
                               "version = %d\nsize = %zu\nrules = %s\nscore = %s\n",
                               VERSION, charter->size, charter->rules->name,
                               ranking_method_name(charter->method));
    const bool ok = file_write(path, text, strlen(text), error);
    free(text);
    free(path);
    return ok;
}

bool charter_find(const char *folder, const struct joust_rules *rules, struct charter *charter)
{
    struct error none;
    const bool found =
        folder != NULL && charter_exists(folder) && charter_read(folder, charter, &none);
    if (!found) {
        *charter = (struct charter){.rules = rules, .method = rules->ranking};
    }
    return found;
}
