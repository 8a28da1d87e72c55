#include "core/shell/tournament/saved_tournament.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/store/ini_file.h"
#include "core/store/ini_value.h"
#include "core/store/transaction.h"

#include <stdlib.h>
#include <string.h>

static const char format_key[] = "format";
static const char none[] = "none";

const struct choice saved_tournament_formats[SCHEDULE_FORMATS] = {
    [SCHEDULE_KNOCKOUT] = {"knockout", N_("Knockout")},
    [SCHEDULE_ALL_PLAY_ALL] = {"all-play-all", N_("Everyone plays everyone")},
    [SCHEDULE_WINNER_STAYS] = {"winner-stays", N_("Winner stays on")},
};

struct schedule saved_tournament_schedule(const struct saved_tournament *tournament)
{
    return schedule_make(tournament->format, tournament->entrants, tournament->results,
                         tournament->result_count);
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

/* As a wire does, it notes the first fault and reads on. */
struct reader {
    struct ini_text *ini;
    const char *section;
    bool failed;
    struct error fault;
};

static void fail(struct reader *reader, const char *key)
{
    const struct ini_entry *entry = ini_text_find(reader->ini, reader->section, key);
    if (!reader->failed && entry == NULL) {
        error_format(&reader->fault, "%s is missing", key);
    } else if (!reader->failed) {
        error_format(&reader->fault, "%s on line %d is wrong", key, entry->line);
    }
    reader->failed = true;
}

static int read_number(struct reader *reader, const char *key, int least, int most)
{
    const struct ini_entry *entry = ini_text_find(reader->ini, reader->section, key);
    uint64_t number = 0;
    struct error ignored;
    if (entry == NULL || !number_parse(ini_text_word(entry).text, (uint64_t)least, (uint64_t)most,
                                       &number, &ignored)) {
        fail(reader, key);
        return least;
    }
    return (int)number;
}

static void read_entrants(struct reader *reader, struct saved_tournament *tournament)
{
    tournament->entrants =
        read_number(reader, "entrants", SCHEDULE_LEAST_ENTRANTS, SCHEDULE_MOST_ENTRANTS);
    for (int i = 0; i < tournament->entrants; i++) {
        const struct key key = key_of("entrant", i, "name");
        const struct ini_entry *name = ini_text_find(reader->ini, reader->section, key.text);
        if (name == NULL || name->value[0] == '\0') {
            fail(reader, key.text);
        } else {
            utf8_copy(tournament->names[i].text, PLAYERS_NAME_SIZE, name->value);
        }
        tournament->players[i] =
            read_number(reader, key_of("entrant", i, "player").text, 0, INT32_MAX);
    }
}

static void read_results(struct reader *reader, struct saved_tournament *tournament)
{
    const int length = schedule_make(tournament->format, tournament->entrants, NULL, 0).length;
    tournament->result_count = read_number(reader, "played", 0, length);
    for (int i = 0; i < tournament->result_count; i++) {
        struct schedule_result *result = &tournament->results[i];
        result->winner = read_number(reader, key_of("match", i, "winner").text, 1, SIM_TEAMS) - 1;
        result->score[0] = read_number(reader, key_of("match", i, "score1").text, 0, INT32_MAX);
        result->score[1] = read_number(reader, key_of("match", i, "score2").text, 0, INT32_MAX);
    }
}

/* An option that the game has gained since keeps its default. */
static void read_setup(struct reader *reader, struct saved_tournament *tournament)
{
    const struct sim *sim = tournament->game->action->sim;
    tournament->setup = sim_default_setup(sim, 0);
    for (size_t i = 0; i < sim->option_count; i++) {
        const struct sim_option *option = &sim->options[i];
        const struct key key = option_key(option);
        if (ini_text_find(reader->ini, reader->section, key.text) != NULL) {
            tournament->setup.options[i] =
                (uint8_t)read_number(reader, key.text, option->least, option->most);
        }
    }
    sim_choose_rules(sim, &tournament->setup);
    reader->failed = reader->failed || !sim_check_setup(sim, &tournament->setup, &reader->fault);
}

static void set_word(struct store *store, const struct game *game, const char *key,
                     const char *word)
{
    transaction_edit(store, store->files[STORE_TOURNAMENTS], EDIT_SET_WORD, game->id, key, word);
}

static void set_count(struct store *store, const struct game *game, const char *key, int32_t count)
{
    transaction_edit_count(store, store->files[STORE_TOURNAMENTS], EDIT_SET_WORD, game->id, key,
                           count);
}

/* Call it for a change that depends on all that the game's section says. */
static void expect_section(struct store *store, const struct game *game)
{
    struct ini_file *file = store->files[STORE_TOURNAMENTS];
    transaction_expect(store, file, game->id, format_key);
    for (size_t i = 0; i < file->ini.count; i++) {
        if (ascii_equal_fold(file->ini.entries[i].section, game->id)) {
            transaction_expect(store, file, game->id, file->ini.entries[i].key);
        }
    }
}

/* The copy can be mended, and pasted back. */
static void put_by(struct store *store, const struct game *game, const struct error *fault)
{
    const struct ini_file *file = store->files[STORE_TOURNAMENTS];
    struct buffer text = {0};
    buffer_printf(&text, "; Put by from %s, where %s.\n[%s]\n", file->name, fault->message,
                  game->id);
    for (size_t i = 0; i < file->ini.count; i++) {
        const struct ini_entry *entry = &file->ini.entries[i];
        if (ascii_equal_fold(entry->section, game->id)) {
            buffer_printf(&text, "%s = ", entry->key);
            ini_value_write(entry->value, &text);
            buffer_printf(&text, "\n");
        }
    }
    char *refuge = store_refuge(store, file->name);
    store_warn(store, _("%s: under [%s], %s; that tournament is put by as %s"), file->name,
               game->id, fault->message, refuge);
    expect_section(store, game);
    store_put_file(store, refuge, text.data, text.size);
    set_word(store, game, format_key, none);
    free(refuge);
    buffer_free(&text);
}

static void read_format(struct reader *reader, const char *word,
                        struct saved_tournament *tournament)
{
    for (enum schedule_format format = 0; format < SCHEDULE_FORMATS; format++) {
        if (ascii_equal_fold(word, saved_tournament_formats[format].id)) {
            tournament->format = format;
            return;
        }
    }
    fail(reader, format_key);
}

static bool read_tournament(struct store *store, const struct game *game,
                            struct saved_tournament *tournament)
{
    struct reader reader = {.ini = &store->files[STORE_TOURNAMENTS]->ini, .section = game->id};
    const struct ini_entry *entry = ini_text_find(reader.ini, game->id, format_key);
    if (entry == NULL || ascii_equal_fold(ini_text_word(entry).text, none)) {
        return false;
    }
    *tournament = (struct saved_tournament){.game = game};
    read_format(&reader, ini_text_word(entry).text, tournament);
    read_entrants(&reader, tournament);
    read_results(&reader, tournament);
    read_setup(&reader, tournament);
    if (reader.failed) {
        put_by(store, game, &reader.fault);
    }
    return !reader.failed;
}

bool saved_tournament_load(struct store *store, const struct game *game,
                           struct saved_tournament *tournament)
{
    store_begin(store);
    const bool found = read_tournament(store, game, tournament);
    for (int i = 0; found && i < tournament->entrants; i++) {
        const struct player_name name = players_name(store, tournament->players[i]);
        if (name.text[0] != '\0') {
            tournament->names[i] = name;
        }
    }
    store_commit_or_hold(store);
    return found;
}

/* Whether `later` is that tournament, at its stage or a later one. */
static bool leads_to(const struct saved_tournament *early, const struct saved_tournament *later)
{
    const size_t entrants = (size_t)early->entrants;
    const size_t results = (size_t)early->result_count;
    return early->format == later->format && early->entrants == later->entrants &&
           early->result_count <= later->result_count &&
           memcmp(early->setup.options, later->setup.options, sizeof early->setup.options) == 0 &&
           memcmp(early->players, later->players, entrants * sizeof *early->players) == 0 &&
           memcmp(early->results, later->results, results * sizeof *early->results) == 0;
}

bool saved_tournament_is_same(const struct saved_tournament *a, const struct saved_tournament *b)
{
    return a->result_count == b->result_count && leads_to(a, b);
}

static void write_draw(struct store *store, const struct saved_tournament *tournament)
{
    const struct game *game = tournament->game;
    const struct sim *sim = game->action->sim;
    set_word(store, game, format_key, saved_tournament_formats[tournament->format].id);
    for (size_t i = 0; i < sim->option_count; i++) {
        set_count(store, game, option_key(&sim->options[i]).text, tournament->setup.options[i]);
    }
    set_count(store, game, "entrants", tournament->entrants);
    for (int i = 0; i < tournament->entrants; i++) {
        transaction_edit(store, store->files[STORE_TOURNAMENTS], EDIT_SET_TEXT, game->id,
                         key_of("entrant", i, "name").text, tournament->names[i].text);
        set_count(store, game, key_of("entrant", i, "player").text, tournament->players[i]);
    }
    set_count(store, game, "played", 0);
}

bool saved_tournament_begin(struct store *store, const struct saved_tournament *tournament)
{
    struct saved_tournament other;
    store_begin(store);
    const bool first = !saved_tournament_load(store, tournament->game, &other);
    if (first) {
        expect_section(store, tournament->game);
        write_draw(store, tournament);
    }
    store_commit_or_hold(store);
    return first;
}

bool saved_tournament_add_result(struct store *store, const struct saved_tournament *tournament,
                                 struct schedule_result result)
{
    const struct game *game = tournament->game;
    const int match = tournament->result_count;
    struct saved_tournament now;
    store_begin(store);
    const bool first =
        saved_tournament_load(store, game, &now) && saved_tournament_is_same(tournament, &now);
    if (first) {
        expect_section(store, game);
        set_count(store, game, "played", match + 1);
        set_count(store, game, key_of("match", match, "winner").text, result.winner + 1);
        set_count(store, game, key_of("match", match, "score1").text, result.score[0]);
        set_count(store, game, key_of("match", match, "score2").text, result.score[1]);
    }
    store_commit_or_hold(store);
    return first;
}

void saved_tournament_end(struct store *store, const struct saved_tournament *tournament)
{
    struct saved_tournament now;
    store_begin(store);
    if (saved_tournament_load(store, tournament->game, &now) && leads_to(tournament, &now)) {
        expect_section(store, tournament->game);
        set_word(store, tournament->game, format_key, none);
    }
    store_commit_or_hold(store);
}

struct match_plan saved_tournament_plan(const struct saved_tournament *tournament,
                                        struct services *services, struct seats seats,
                                        const int entrants[SIM_TEAMS])
{
    const struct view_art *art = game_art(services, tournament->game);
    struct match_plan plan = match_plan_make(services->store, tournament->game, seats);
    plan.setup = tournament->setup;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const int entrant = entrants[seat];
        const bool has_character =
            match_plan_seat(&plan, services->store, seat, tournament->players[entrant]);
        utf8_copy(plan.labels.names[seat], RECORDING_LABEL_SIZE, tournament->names[entrant].text);
        if (!has_character && art->character_count > 0) {
            utf8_copy(plan.labels.characters[seat], RECORDING_LABEL_SIZE,
                      art->characters[entrant % art->character_count].id);
        }
    }
    return plan;
}
