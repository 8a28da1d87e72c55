#include "core/store/player_numbers.h"

#include "core/base/ascii.h"
#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/store/ini_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Larger than an INI file may be, since that is one reason for setting one aside. */
enum { MOST_READ = 16 * INI_FILE_MAX_SIZE };

static const char digits[] = "0123456789";

/* The number in "[player 7]", "player1 = 7", "entrant1_player = 7" or "pong_wins_against_7", if the
 * text starts at that word. Otherwise 0. */
static long number_named(const char *text)
{
    if (ascii_has_prefix_fold(text, "against_")) {
        text += strlen("against_");
    } else if (ascii_has_prefix_fold(text, "player")) {
        text += strlen("player");
        const char *sign = text + strspn(text, digits);
        sign += strspn(sign, " \t");
        text = *sign == '=' || *sign == ':' ? sign + 1 : text;
        /* Past any blanks and quotes, which may be Unicode's. */
        while (strspn(text, " \t\"'") > 0 || (unsigned char)*text > 0x7F) {
            text++;
        }
    } else {
        return 0;
    }
    return isdigit((unsigned char)*text) ? strtol(text, NULL, 10) : 0;
}

/* It reads the text and not its entries, so that damage hides nothing. */
static void mark_text(const struct buffer *text, bool *named)
{
    for (size_t at = 0; at < text->size; at++) {
        const long number = number_named(text->data + at);
        named[number <= PLAYER_NUMBERS_HIGHEST ? number : 0] = true;
    }
}

static void mark_file(const struct store *store, const char *name, bool *named)
{
    char *path = store_path(store, name);
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error ignored;
    if (file_inspect(path).kind == FILE_REGULAR && file_read(path, MOST_READ, &bytes, &ignored)) {
        encoding_decode(&text, bytes.data, bytes.size);
        mark_text(&text, named);
    }
    buffer_free(&text);
    buffer_free(&bytes);
    free(path);
}

int player_numbers_unused(const struct store *store)
{
    bool *named = memory_new(PLAYER_NUMBERS_HIGHEST + 1, sizeof *named);
    for (enum store_file file = 0; file < STORE_FILES; file++) {
        mark_text(&store->files[file]->ini.text, named);
    }
    struct file_list list;
    struct error ignored;
    if (store->folder != NULL && file_list(store->folder, &list, &ignored)) {
        for (size_t i = 0; i < list.count; i++) {
            if (strstr(list.names[i], ".ini") != NULL) {
                mark_file(store, list.names[i], named);
            }
        }
        file_list_free(&list);
    }
    int number = 1;
    while (number < PLAYER_NUMBERS_HIGHEST && named[number]) {
        number++;
    }
    free(named);
    return number;
}
