#include "core/shell/contest/contest_file.h"

#include "core/base/ascii.h"
#include "core/base/ini_value.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/shell/contest/cup.h"
#include "core/store/ini_file.h"
#include "core/store/transaction.h"

#include <stdlib.h>
#include <string.h>

static const char version[] = "2";
static const char format_key[] = "format";
static const char none[] = "none";

/* For a key that version 1 has too. The others have a value to take when they are missing. */
enum { NEEDED = -1 };

static const char *section_of(const struct game *game)
{
    return game != NULL ? game->id : contest_formats[CONTEST_CUP].id;
}

/* Numbered from 1: "entrant3_name". */
struct key {
    char text[INI_TEXT_NAME_SIZE];
};

static struct key key_of(const char *what, int index, const char *part)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "%s%d_%s", what, index + 1, part);
    return key;
}

static struct key option_key(const struct sim_option *option)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "option_%s", option->key);
    return key;
}

static const char *const score_parts[SIM_TEAMS] = {"score1", "score2"};
static const char *const side_parts[SIM_TEAMS] = {"side1", "side2"};

/* Reading. As a wire does, it notes the first fault and reads on. */

struct reader {
    struct ini_text *ini;
    const char *section;
    bool failed;
    struct error fault;
};

static const struct ini_entry *find(const struct reader *reader, const char *key)
{
    return ini_text_find(reader->ini, reader->section, key);
}

static void require(struct reader *reader, bool sound, const char *key)
{
    if (sound || reader->failed) {
        return;
    }
    const struct ini_entry *entry = find(reader, key);
    if (entry == NULL) {
        error_format(&reader->fault, "%s is missing", key);
    } else {
        error_format(&reader->fault, "%s on line %d is wrong", key, entry->line);
    }
    reader->failed = true;
}

static int read_number(struct reader *reader, const char *key, int least, int most, int fallback)
{
    const struct ini_entry *entry = find(reader, key);
    if (entry == NULL && fallback != NEEDED) {
        return fallback;
    }
    uint64_t number = 0;
    struct error ignored;
    const bool sound = entry != NULL && number_parse(ini_text_word(entry).text, (uint64_t)least,
                                                     (uint64_t)most, &number, &ignored);
    require(reader, sound, key);
    return sound ? (int)number : least;
}

static void read_text(const struct reader *reader, const char *key, char *text, size_t capacity)
{
    const struct ini_entry *entry = find(reader, key);
    utf8_copy(text, capacity, entry != NULL ? entry->value : "");
}

/* People's numbers from 1, with spaces between, who must all be among those. */
static contest_group read_group(struct reader *reader, const char *key, contest_group among,
                                int fallback)
{
    const struct ini_entry *entry = find(reader, key);
    if (entry == NULL) {
        require(reader, fallback != NEEDED, key);
        return (contest_group)int_max(fallback, 0);
    }
    const struct ini_word list = ini_text_word(entry);
    contest_group group = 0;
    for (const char *at = list.text; *at != '\0' && !reader->failed;) {
        char *end = NULL;
        const long number = strtol(at, &end, 10);
        require(reader,
                number >= 1 && number <= CONTEST_MOST_PEOPLE && contest_has(among, (int)number - 1),
                key);
        group |= reader->failed ? 0 : contest_one((int)number - 1);
        at = end + strspn(end, " ,");
    }
    require(reader, contest_count(group) <= CONTEST_MOST_PRESENT, key);
    return group;
}

static void read_person(struct reader *reader, int index, struct contest_person *person)
{
    const struct key name = key_of("entrant", index, "name");
    const struct key colour = key_of("entrant", index, "colour");
    read_text(reader, name.text, person->name.text, sizeof person->name.text);
    read_text(reader, key_of("entrant", index, "device").text, person->tag, sizeof person->tag);
    read_text(reader, key_of("entrant", index, "character").text, person->who.character,
              sizeof person->who.character);
    read_text(reader, key_of("entrant", index, "other_character").text, person->who.other_character,
              sizeof person->who.other_character);
    require(reader, person->name.text[0] != '\0', name.text);
    person->who.player =
        read_number(reader, key_of("entrant", index, "player").text, 0, INT32_MAX, NEEDED);
    const struct ini_entry *entry = find(reader, colour.text);
    require(reader, entry == NULL || colour_parse(ini_text_word(entry).text, &person->who.colour),
            colour.text);
    person->device = DEVICE_NONE;
}

static void read_people(struct reader *reader, struct contest *contest)
{
    const int count =
        read_number(reader, "entrants", CONTEST_LEAST_PEOPLE, CONTEST_MOST_PEOPLE, NEEDED);
    contest->person_count = count;
    const contest_group all = contest_first(count);
    contest->drawn = read_number(reader, "drawn", CONTEST_LEAST_PEOPLE, count, count);
    require(reader, contest->drawn <= CONTEST_MOST_PRESENT, "drawn");
    for (int i = 0; i < count; i++) {
        read_person(reader, i, &contest->people[i]);
        const int player = contest->people[i].who.player;
        for (int other = 0; other < i && player != PLAYERS_GUEST; other++) {
            require(reader, contest->people[other].who.player != player,
                    key_of("entrant", i, "player").text);
        }
    }
    contest->present = read_group(reader, "present", all, all);
    require(reader, contest_count(contest->present) >= contest_fewest(contest), "present");
}

static void read_sides(struct reader *reader, int index, struct contest_result *result)
{
    for (int side = 0; side < SIM_TEAMS; side++) {
        const struct key key = key_of("match", index, side_parts[side]);
        result->sides[side] =
            read_group(reader, key.text, result->present & ~result->sides[!side], NEEDED);
        const int count = contest_count(result->sides[side]);
        require(reader, index == CUP_BOUT || (count >= 1 && count <= 2), key.text);
    }
}

static void read_results(struct reader *reader, struct contest *contest)
{
    const contest_group all = contest_first(contest->person_count);
    contest->result_count = read_number(reader, "played", 0, CONTEST_MOST_MATCHES, NEEDED);
    for (int i = 0; i < contest->result_count; i++) {
        struct contest_result *result = &contest->results[i];
        result->winner =
            read_number(reader, key_of("match", i, "winner").text, 1, SIM_TEAMS, NEEDED) - 1;
        for (int side = 0; side < SIM_TEAMS; side++) {
            result->score[side] = read_number(reader, key_of("match", i, score_parts[side]).text, 0,
                                              INT32_MAX, NEEDED);
        }
        result->present = read_group(reader, key_of("match", i, "present").text, all, all);
        result->tallied = read_number(reader, key_of("match", i, "tallied").text, 0, 1, true);
        read_text(reader, key_of("match", i, "replay").text, result->replay, sizeof result->replay);
        read_text(reader, key_of("match", i, "earlier_win").text, result->earlier_win,
                  sizeof result->earlier_win);
        if (contest->format == CONTEST_CUP) {
            read_sides(reader, i, result);
            result->seconds =
                read_number(reader, key_of("match", i, "seconds").text, 0, INT32_MAX, 0);
        }
    }
    require(reader, reader->failed || schedule_make(contest).played == contest->result_count,
            "played");
}

/* A section of version 1 has no `drawn`, whatever the version of the file has become. */
static bool was_declared(const struct reader *reader, const struct contest *contest)
{
    if (reader->failed || find(reader, "drawn") != NULL || contest->format == CONTEST_CUP) {
        return false;
    }
    const struct schedule schedule = schedule_make(contest);
    return schedule.played > 0 && schedule.matches[schedule.last].stage == SCHEDULE_ROUND &&
           (schedule.next == SCHEDULE_NONE ||
            schedule.matches[schedule.next].stage == SCHEDULE_PLAY_OFF);
}

/* An option that the game has gained since keeps its default. */
static void read_setup(struct reader *reader, struct contest *contest)
{
    const struct sim *sim = contest->game->action->sim;
    struct sim_setup *setup = &contest->setup;
    *setup = sim_default_setup(sim, 0);
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        setup->options[i] = (uint8_t)read_number(reader, option_key(option).text, option->least,
                                                 option->most, option->fallback);
    }
    contest->surprise = read_number(reader, "surprise", 0, 1, false);
    contest->pairs = read_number(reader, "pairs", 0, sim->max_seats > SIM_TEAMS, false);
    setup->seat_count = contest->pairs ? SIM_MAX_SEATS : SIM_TEAMS;
    sim_choose_rules(sim, setup);
    reader->failed = reader->failed || !sim_check_setup(sim, setup, &reader->fault);
}

static void read_format(struct reader *reader, const char *word, struct contest *contest)
{
    enum contest_format format = 0;
    while (format < CONTEST_FORMATS && !ascii_equal_fold(word, contest_formats[format].id)) {
        format++;
    }
    require(reader, format < CONTEST_FORMATS && (format == CONTEST_CUP) == (contest->game == NULL),
            format_key);
    contest->format = reader->failed ? CONTEST_KNOCKOUT : format;
}

void contest_file_expect(struct store *store, const struct game *game)
{
    struct ini_file *file = store->files[STORE_TOURNAMENTS];
    transaction_expect(store, file, section_of(game), format_key);
    for (size_t i = 0; i < file->ini.count; i++) {
        if (ascii_equal_fold(file->ini.entries[i].section, section_of(game))) {
            transaction_expect(store, file, section_of(game), file->ini.entries[i].key);
        }
    }
}

void contest_file_clear(struct store *store, const struct game *game)
{
    transaction_edit(store, store->files[STORE_TOURNAMENTS], EDIT_SET_WORD, section_of(game),
                     format_key, none);
}

/* The copy can be mended, and pasted back. */
static void put_by(struct store *store, const struct game *game, const struct error *fault)
{
    const struct ini_file *file = store->files[STORE_TOURNAMENTS];
    const char *section = section_of(game);
    struct buffer text = {0};
    buffer_printf(&text, "; Put by from %s, where %s.\n[%s]\n", file->name, fault->message,
                  section);
    for (size_t i = 0; i < file->ini.count; i++) {
        const struct ini_entry *entry = &file->ini.entries[i];
        if (ascii_equal_fold(entry->section, section)) {
            buffer_printf(&text, "%s = ", entry->key);
            ini_value_write(entry->value, &text);
            buffer_printf(&text, "\n");
        }
    }
    char *refuge = store_refuge(store, file->name);
    store_warn(store,
               game != NULL ? _("%s: under [%s], %s; that tournament is put by as %s")
                            : _("%s: under [%s], %s; that cup is put by as %s"),
               file->name, section, fault->message, refuge);
    contest_file_expect(store, game);
    store_put_file(store, refuge, text.data, text.size);
    contest_file_clear(store, game);
    free(refuge);
    buffer_free(&text);
}

bool contest_file_read(struct store *store, const struct game *game, struct contest *contest)
{
    struct reader reader = {&store->files[STORE_TOURNAMENTS]->ini, .section = section_of(game)};
    const struct ini_entry *entry = find(&reader, format_key);
    if (entry == NULL || ascii_equal_fold(ini_text_word(entry).text, none)) {
        return false;
    }
    *contest = (struct contest){.game = game};
    read_format(&reader, ini_text_word(entry).text, contest);
    contest->seed = (uint32_t)read_number(&reader, "seed", 0, INT32_MAX, 0);
    read_text(&reader, "fame", contest->fame.text, sizeof contest->fame.text);
    if (game != NULL) {
        read_setup(&reader, contest);
    }
    read_people(&reader, contest);
    read_results(&reader, contest);
    contest->declared = was_declared(&reader, contest);
    if (reader.failed) {
        put_by(store, game, &reader.fault);
    }
    return !reader.failed;
}

/* Writing. Keys outlast their contest, so each is given its value, be that empty. */

struct writer {
    struct store *store;
    const char *section;
};

static void write_value(struct writer writer, enum edit_kind kind, const char *key,
                        const char *value)
{
    struct ini_file *file = writer.store->files[STORE_TOURNAMENTS];
    const struct ini_entry *entry = ini_text_find(&file->ini, writer.section, key);
    if (entry == NULL || strcmp(entry->value, value) != 0) {
        transaction_edit(writer.store, file, kind, writer.section, key, value);
    }
}

static void write_number(struct writer writer, const char *key, int32_t number)
{
    struct ini_word word;
    snprintf(word.text, sizeof word.text, "%ld", (long)number);
    write_value(writer, EDIT_SET_WORD, key, word.text);
}

static void write_group(struct writer writer, const char *key, contest_group group)
{
    struct buffer list = {0};
    for (int i = 0; i < contest_count(group); i++) {
        buffer_printf(&list, i > 0 ? " %d" : "%d", contest_nth(group, i) + 1);
    }
    write_value(writer, EDIT_SET_TEXT, key, buffer_text(&list));
    buffer_free(&list);
}

static void write_people(struct writer writer, const struct contest *contest)
{
    write_number(writer, "entrants", contest->person_count);
    write_number(writer, "drawn", contest->drawn);
    write_group(writer, "present", contest->present);
    for (int i = 0; i < contest->person_count; i++) {
        const struct contest_person *person = &contest->people[i];
        write_value(writer, EDIT_SET_TEXT, key_of("entrant", i, "name").text, person->name.text);
        write_number(writer, key_of("entrant", i, "player").text, person->who.player);
        write_value(writer, EDIT_SET_WORD, key_of("entrant", i, "colour").text,
                    colour_choices[person->who.colour].id);
        write_value(writer, EDIT_SET_TEXT, key_of("entrant", i, "character").text,
                    person->who.character);
        write_value(writer, EDIT_SET_TEXT, key_of("entrant", i, "other_character").text,
                    person->who.other_character);
        write_value(writer, EDIT_SET_TEXT, key_of("entrant", i, "device").text, person->tag);
    }
}

static void write_results(struct writer writer, const struct contest *contest)
{
    write_number(writer, "played", contest->result_count);
    for (int i = 0; i < contest->result_count; i++) {
        const struct contest_result *result = &contest->results[i];
        write_group(writer, key_of("match", i, "present").text, result->present);
        if (contest->format == CONTEST_CUP) {
            write_group(writer, key_of("match", i, side_parts[0]).text, result->sides[0]);
            write_group(writer, key_of("match", i, side_parts[1]).text, result->sides[1]);
            write_number(writer, key_of("match", i, "seconds").text, result->seconds);
        }
        write_number(writer, key_of("match", i, score_parts[0]).text, result->score[0]);
        write_number(writer, key_of("match", i, score_parts[1]).text, result->score[1]);
        write_number(writer, key_of("match", i, "winner").text, result->winner + 1);
        write_number(writer, key_of("match", i, "tallied").text, result->tallied);
        write_value(writer, EDIT_SET_TEXT, key_of("match", i, "replay").text, result->replay);
        write_value(writer, EDIT_SET_TEXT, key_of("match", i, "earlier_win").text,
                    result->earlier_win);
    }
}

void contest_file_write(struct store *store, const struct contest *contest)
{
    const struct writer writer = {store, section_of(contest->game)};
    write_value((struct writer){store, "file"}, EDIT_SET_WORD, "version", version);
    write_value(writer, EDIT_SET_WORD, format_key, contest_formats[contest->format].id);
    write_number(writer, "seed", (int32_t)contest->seed);
    write_value(writer, EDIT_SET_TEXT, "fame", contest->fame.text);
    if (contest->game != NULL) {
        const struct sim *sim = contest->game->action->sim;
        for (size_t i = 0; i < sim->option_count; i++) {
            write_number(writer, option_key(&sim->options[i]).text, contest->setup.options[i]);
        }
        write_number(writer, "surprise", contest->surprise);
        write_number(writer, "pairs", contest->pairs);
    }
    write_people(writer, contest);
    write_results(writer, contest);
}
