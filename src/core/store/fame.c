#include "core/store/fame.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/os/path.h"
#include "core/store/ini_file.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };

static const char folder_name[] = "fame";
static const char section[] = "event";
static const char topic[] = "fame";
static const char entries_key[] = "entries";
static const char *const kinds[FAME_KINDS] = {"cup", "tournament"};

struct word {
    char text[INI_TEXT_VALUE_SIZE];
};

PRINTF_LIKE(1, 2) static struct word word_of(const char *format, ...)
{
    struct word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

/* What a player's list has, for an event in which they were that entrant. */
static struct word entry_of(const char *id, int entrant)
{
    return word_of("%s.%d", id, entrant + 1);
}

static struct word file_of(const char *id)
{
    return word_of("%s/%s.ini", folder_name, id);
}

static struct fame_id unused_id(const struct store *store, int64_t now)
{
    struct fame_id id;
    for (bool taken = true; taken; now++) {
        snprintf(id.text, sizeof id.text, "%019" PRId64, now);
        char *path = store_path(store, file_of(id.text).text);
        taken = path != NULL && file_inspect(path).kind != FILE_MISSING;
        free(path);
    }
    return id;
}

static void write_event(struct ini_text *ini, const struct fame_event *event, int64_t date)
{
    ini_text_set(ini, "file", "version", word_of("%d", FORMAT_VERSION).text);
    ini_text_set(ini, section, "kind", kinds[event->kind]);
    ini_text_set(ini, section, "game", event->game);
    ini_text_set(ini, section, "date", word_of("%" PRId64, date).text);
    for (int i = 0; i < event->entrant_count; i++) {
        ini_text_set(ini, section, word_of("entrant%d_name", i + 1).text,
                     event->entrants[i].name.text);
        ini_text_set(ini, section, word_of("entrant%d_place", i + 1).text,
                     word_of("%d", event->entrants[i].place).text);
    }
    int written = 0;
    for (int i = 0; i < event->replay_count; i++) {
        if (event->replays[i].name[0] != '\0') {
            ini_text_set(ini, section, word_of("replay%d", ++written).text, event->replays[i].name);
        }
    }
}

struct fame_id fame_add(struct store *store, const struct fame_event *event)
{
    const int64_t now = clock_date();
    struct ini_text ini = {0};
    write_event(&ini, event, now / CLOCK_SECOND);
    store_begin(store);
    const struct fame_id id = unused_id(store, now);
    store_put_file(store, file_of(id.text).text, ini.text.data, ini.text.size);
    for (int i = 0; i < event->entrant_count; i++) {
        if (event->entrants[i].player != PLAYERS_GUEST) {
            players_add_word(store, event->entrants[i].player, topic, entries_key,
                             entry_of(id.text, i).text);
        }
    }
    store_commit_or_hold(store);
    ini_text_free(&ini);
    return id;
}

/* The players' lists still name it, which does no harm: an id is never given twice. */
void fame_remove(struct store *store, const char *id)
{
    if (id[0] != '\0' && id[strspn(id, "0123456789")] == '\0') {
        store_begin(store);
        store_remove_file(store, file_of(id).text);
        store_commit_or_hold(store);
    }
}

/* NULL if the key is missing. */
static const char *read_text(struct ini_text *ini, struct word key)
{
    const struct ini_entry *entry = ini_text_find(ini, section, key.text);
    return entry != NULL ? entry->value : NULL;
}

static bool read_number(struct ini_text *ini, const char *within, struct word key, uint64_t most,
                        uint64_t *value, struct error *error)
{
    const struct ini_entry *entry = ini_text_find(ini, within, key.text);
    if (entry == NULL) {
        return ERROR_FAIL(error, "it has no %s", key.text);
    }
    if (!number_parse(ini_text_word(entry).text, 1, most, value, error)) {
        error_prefix(error, key.text);
        return false;
    }
    return true;
}

static bool read_entrants(struct ini_text *ini, struct fame_event *event, struct error *error)
{
    for (int i = 0; i < FAME_MAX_ENTRANTS; i++) {
        const char *name = read_text(ini, word_of("entrant%d_name", i + 1));
        uint64_t place = 0;
        if (name == NULL) {
            break;
        }
        if (!read_number(ini, section, word_of("entrant%d_place", i + 1), FAME_MAX_ENTRANTS, &place,
                         error)) {
            return false;
        }
        struct fame_entrant *entrant = &event->entrants[event->entrant_count++];
        utf8_copy_printable(entrant->name.text, sizeof entrant->name.text, name);
        entrant->place = (int)place;
    }
    return event->entrant_count > 0 || ERROR_FAIL(error, "it has no entrants");
}

static void read_replays(struct ini_text *ini, struct fame_event *event)
{
    size_t capacity = 0;
    for (int i = 0; i < FAME_MAX_REPLAYS; i++) {
        const char *name = read_text(ini, word_of("replay%d", i + 1));
        if (name == NULL) {
            break;
        }
        event->replays =
            memory_grow(event->replays, &capacity, (size_t)i + 1, sizeof *event->replays);
        event->replays[event->replay_count++] = replay_file_stored(name);
    }
}

static bool read_event(struct ini_text *ini, struct fame_event *event, struct error *error)
{
    uint64_t version = 0;
    uint64_t date = 0;
    if (!read_number(ini, "file", word_of("version"), INT32_MAX, &version, error)) {
        return false;
    }
    if (version > FORMAT_VERSION) {
        return ERROR_FAIL(error, "it is from a newer Ringside");
    }
    const struct ini_entry *kind = ini_text_find(ini, section, "kind");
    while (event->kind < FAME_KINDS &&
           (kind == NULL || !ascii_equal_fold(ini_text_word(kind).text, kinds[event->kind]))) {
        event->kind++;
    }
    if (event->kind == FAME_KINDS) {
        return ERROR_FAIL(error, "its kind is neither cup nor tournament");
    }
    if (!read_number(ini, section, word_of("date"), INT64_MAX, &date, error) ||
        !read_entrants(ini, event, error)) {
        return false;
    }
    const char *game = read_text(ini, word_of("game"));
    utf8_copy(event->game, sizeof event->game, game != NULL ? game : "");
    event->date = (int64_t)date;
    read_replays(ini, event);
    return true;
}

static bool load_event(struct store *store, const char *id, struct fame_event *event)
{
    char *path = store_path(store, file_of(id).text);
    struct buffer bytes = {0};
    struct ini_text ini = {0};
    struct error error;
    bool loaded = file_read(path, INI_FILE_MAX_SIZE, &bytes, &error);
    if (loaded) {
        ini_text_load(&ini, buffer_text(&bytes), bytes.size);
        loaded = read_event(&ini, event, &error);
    }
    if (!loaded) {
        store_warn(store, _("%s is left out: %s"), file_of(id).text, error_cause(&error, path));
    }
    ini_text_free(&ini);
    buffer_free(&bytes);
    free(path);
    return loaded;
}

/* Each player's list of entries, in the order of the players. */
struct claims {
    struct player_list players;
    const char *lists[PLAYERS_MAX];
};

static void find_players(const struct claims *claims, const char *id, struct fame_event *event)
{
    for (int i = 0; i < claims->players.count; i++) {
        const bool took_part = strstr(claims->lists[i], id) != NULL;
        for (int entrant = 0; took_part && entrant < event->entrant_count; entrant++) {
            if (ini_text_lists(claims->lists[i], entry_of(id, entrant).text)) {
                event->entrants[entrant].player = claims->players.ids[i];
            }
        }
    }
}

struct fame_list fame_list(struct store *store)
{
    struct file_list names = store_list(store, folder_name);
    struct claims claims = {.players = players_list(store)};
    for (int i = 0; i < claims.players.count; i++) {
        claims.lists[i] = players_text(store, claims.players.ids[i], topic, entries_key);
    }
    struct fame_list list = {.events = memory_new(names.count, sizeof *list.events)};
    for (size_t i = names.count; i-- > 0;) {
        const char *name = names.names[i];
        const char *extension = path_extension(name);
        const struct word id = word_of("%.*s", (int)(extension - name), name);
        struct fame_event event = {0};
        if (strcmp(extension, ".ini") == 0 && load_event(store, id.text, &event)) {
            find_players(&claims, id.text, &event);
            list.events[list.count++] = event;
        }
    }
    file_list_free(&names);
    return list;
}

void fame_list_free(struct fame_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->events[i].replays);
    }
    free(list->events);
    *list = (struct fame_list){0};
}

static struct word best_key(enum fame_measure measure, const char *ending)
{
    static const char *const names[FAME_MEASURES] = {"rally", "comeback", "run", "score"};
    return word_of("best_%s%s", names[measure], ending);
}

struct fame_best fame_best(struct store *store, int player, const char *game,
                           enum fame_measure measure)
{
    return (struct fame_best){
        players_number(store, player, game, best_key(measure, "").text),
        replay_file_stored(players_text(store, player, game, best_key(measure, "_replay").text)),
    };
}

bool fame_submit(struct store *store, int player, const char *game, enum fame_measure measure,
                 const struct fame_best *best)
{
    store_begin(store);
    const bool better = best->value > fame_best(store, player, game, measure).value;
    if (better) {
        players_raise_number(store, player, game, best_key(measure, "").text, best->value);
        players_set_text(store, player, game, best_key(measure, "_replay").text, best->replay.name);
    }
    store_commit_or_hold(store);
    return better;
}

static struct word last_win_key(int loser)
{
    return word_of("last_win_against_%d", loser);
}

struct replay_file fame_last_win(struct store *store, const char *game, int winner, int loser)
{
    return replay_file_stored(players_text(store, winner, game, last_win_key(loser).text));
}

void fame_set_last_win(struct store *store, const char *game, int winner, int loser,
                       const struct replay_file *replay)
{
    players_set_text(store, winner, game, last_win_key(loser).text, replay->name);
}
