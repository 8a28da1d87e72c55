#include "core/store/players.h"

#include "core/base/ascii.h"
#include "core/base/ini_value.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/sim/sim.h"
#include "core/store/ini_file.h"
#include "core/store/player_numbers.h"
#include "core/store/transaction.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char section_prefix[] = "player ";
static const char name_key[] = "name";

struct ini_name {
    char text[2 * INI_TEXT_NAME_SIZE];
};

static struct ini_name section_of(int id)
{
    struct ini_name section = {"guest"};
    if (id != PLAYERS_GUEST) {
        snprintf(section.text, sizeof section.text, "%s%d", section_prefix, id);
    }
    return section;
}

static struct ini_name key_of(const char *topic, const char *key)
{
    struct ini_name name;
    snprintf(name.text, sizeof name.text, "%s_%s", topic, key);
    return name;
}

/* PLAYERS_GUEST if the section is no player's. */
static int id_of(const char *section)
{
    uint64_t id = PLAYERS_GUEST;
    struct error ignored;
    const bool valid =
        ascii_has_prefix_fold(section, section_prefix) &&
        number_parse(section + strlen(section_prefix), 1, PLAYER_NUMBERS_HIGHEST, &id, &ignored);
    return valid ? (int)id : PLAYERS_GUEST;
}

struct player_name players_name(struct store *store, int id)
{
    struct player_name name = {""};
    const struct ini_entry *entry =
        ini_text_find(&store->files[STORE_PLAYERS]->ini, section_of(id).text, name_key);
    if (entry != NULL && id != PLAYERS_GUEST) {
        utf8_copy_printable(name.text, sizeof name.text, entry->value);
    }
    return name;
}

struct player_list players_list(struct store *store)
{
    struct player_list list = {0};
    struct ini_text *ini = &store->files[STORE_PLAYERS]->ini;
    for (size_t i = 0; i < ini->count && list.count < PLAYERS_MAX; i++) {
        const struct ini_entry *entry = &ini->entries[i];
        const int id = id_of(entry->section);
        if (id != PLAYERS_GUEST && entry->value[0] != '\0' &&
            ascii_equal_fold(entry->key, name_key) &&
            entry == ini_text_find(ini, section_of(id).text, name_key)) {
            list.ids[list.count++] = id;
        }
    }
    return list;
}

int players_find(struct store *store, const char *name)
{
    const struct player_list list = players_list(store);
    for (int i = 0; i < list.count; i++) {
        if (utf8_equal_fold(players_name(store, list.ids[i]).text, name)) {
            return list.ids[i];
        }
    }
    return PLAYERS_GUEST;
}

static bool check_name(struct store *store, int id, const char *name, struct error *error)
{
    const struct ini_span visible = ini_value_trim((struct ini_span){name, name + strlen(name)});
    if (visible.start == visible.end) {
        return ERROR_FAIL(error, "A name needs at least one letter.");
    }
    /* A replay gives these in place of a name. */
    for (enum sim_player kind = 0; kind < SIM_PLAYER_COUNT; kind++) {
        if (strcmp(name, sim_player_name(kind)) == 0) {
            return ERROR_FAIL(error, "The arcade uses that word. Give it a capital letter.");
        }
    }
    if (utf8_length(name, strlen(name)) > PLAYERS_NAME_LENGTH) {
        return ERROR_FAIL(error, "A name can have up to %d letters.", PLAYERS_NAME_LENGTH);
    }
    /* The file may hold two that differ only in case, and each keeps their own. */
    const bool kept = strcmp(players_name(store, id).text, name) == 0;
    const struct player_list list = players_list(store);
    for (int i = 0; i < list.count && !kept; i++) {
        if (list.ids[i] != id && utf8_equal_fold(players_name(store, list.ids[i]).text, name)) {
            return ERROR_FAIL(error, "Someone has that name already.");
        }
    }
    return id != PLAYERS_GUEST || list.count < PLAYERS_MAX ||
           ERROR_FAIL(error, "There is room for %d names. Forget one first.", PLAYERS_MAX);
}

static void set(struct store *store, int id, const char *key, const char *text)
{
    transaction_edit(store, store->files[STORE_PLAYERS], EDIT_SET_TEXT, section_of(id).text, key,
                     text);
}

bool players_set_name(struct store *store, int *id, const char *name, struct error *error)
{
    store_begin(store);
    const bool valid = check_name(store, *id, name, error);
    if (valid && *id == PLAYERS_GUEST) {
        *id = player_numbers_unused(store);
        transaction_expect(store, store->files[STORE_PLAYERS], section_of(*id).text, name_key);
    }
    if (valid) {
        set(store, *id, name_key, name);
    }
    store_commit_or_hold(store);
    return valid;
}

/* The section stays, which is what keeps its number from being used again. */
void players_forget(struct store *store, int id)
{
    set(store, id, name_key, "");
}

static const struct ini_entry *find(struct store *store, int id, const char *topic, const char *key)
{
    return ini_text_find(&store->files[STORE_PLAYERS]->ini, section_of(id).text,
                         key_of(topic, key).text);
}

const char *players_text(struct store *store, int id, const char *topic, const char *key)
{
    const struct ini_entry *entry = find(store, id, topic, key);
    return entry != NULL ? entry->value : "";
}

void players_set_text(struct store *store, int id, const char *topic, const char *key,
                      const char *text)
{
    set(store, id, key_of(topic, key).text, text);
}

void players_add_word(struct store *store, int id, const char *topic, const char *key,
                      const char *word)
{
    transaction_edit(store, store->files[STORE_PLAYERS], EDIT_ADD_WORD, section_of(id).text,
                     key_of(topic, key).text, word);
}

void players_reject(struct store *store, int id, const char *topic, const char *key,
                    const char *expected)
{
    const struct ini_entry *entry = find(store, id, topic, key);
    if (entry != NULL && entry->value[0] != '\0') {
        struct error complaint;
        error_format(&complaint, "expected %s; using the default", expected);
        ini_file_warn(store->files[STORE_PLAYERS], entry, complaint.message);
    }
}

int32_t players_number(struct store *store, int id, const char *topic, const char *key)
{
    return ini_file_count(store->files[STORE_PLAYERS], section_of(id).text,
                          key_of(topic, key).text);
}

int32_t players_raise_number(struct store *store, int id, const char *topic, const char *key,
                             int32_t least)
{
    transaction_edit_count(store, store->files[STORE_PLAYERS], EDIT_RAISE_COUNT,
                           section_of(id).text, key_of(topic, key).text, least);
    return players_number(store, id, topic, key);
}

static struct ini_name wins_key(const char *game, int loser)
{
    struct ini_name name;
    snprintf(name.text, sizeof name.text, "%s_wins_against_%d", game, loser);
    return name;
}

int32_t players_wins(struct store *store, const char *game, int winner, int loser)
{
    return ini_file_count(store->files[STORE_PLAYERS], section_of(winner).text,
                          wins_key(game, loser).text);
}

void players_add_win(struct store *store, const char *game, int winner, int loser)
{
    transaction_edit_count(store, store->files[STORE_PLAYERS], EDIT_ADD_COUNT,
                           section_of(winner).text, wins_key(game, loser).text, 1);
}

static int most_played_first(const void *one, const void *another)
{
    const struct players_rivalry *a = one;
    const struct players_rivalry *b = another;
    const int64_t more = b->won + b->lost - a->won - a->lost;
    return more != 0 ? (more > 0) - (more < 0) : a->other - b->other;
}

size_t players_rivalries(struct store *store, const char *game, int player,
                         struct players_rivalry rivalries[PLAYERS_MAX])
{
    const struct player_list list = players_list(store);
    size_t count = 0;
    for (int i = 0; i < list.count; i++) {
        const int other = list.ids[i];
        rivalries[count] = (struct players_rivalry){other, players_wins(store, game, player, other),
                                                    players_wins(store, game, other, player)};
        count += rivalries[count].won + rivalries[count].lost > 0;
    }
    qsort(rivalries, count, sizeof *rivalries, most_played_first);
    return count;
}

void players_take_win(struct store *store, const char *game, int winner, int loser)
{
    transaction_edit_count(store, store->files[STORE_PLAYERS], EDIT_ADD_COUNT,
                           section_of(winner).text, wins_key(game, loser).text, -1);
}
