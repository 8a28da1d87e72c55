#include "core/shell/tournament/saved_tournament.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/store/ini_file.h"

static const char none[] = "none";

static const struct {
    const char *id;
    const char *name;
} formats[SCHEDULE_FORMATS] = {
    [SCHEDULE_KNOCKOUT] = {"knockout", "Knockout"},
    [SCHEDULE_ALL_PLAY_ALL] = {"all-play-all", "Everyone plays everyone"},
    [SCHEDULE_WINNER_STAYS] = {"winner-stays", "Winner stays on"},
};

const char *saved_tournament_format_name(enum schedule_format format)
{
    return formats[format].name;
}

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

/* As a wire_reader does, it notes the first fault and reads on. */
struct reader {
    struct ini_text *ini;
    const char *section;
    bool failed;
    struct error fault;
};

static void fail(struct reader *reader, const char *key)
{
    if (!reader->failed) {
        error_format(&reader->fault, "%s is missing or wrong", key);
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

bool saved_tournament_load(struct store *store, const struct game *game,
                           struct saved_tournament *tournament)
{
    struct ini_file *file = store->tournaments;
    ini_file_refresh(file);
    struct reader reader = {.ini = &file->ini, .section = game->id};
    const struct ini_entry *entry = ini_text_find(&file->ini, game->id, "format");
    if (entry == NULL || ascii_equal_fold(ini_text_word(entry).text, none)) {
        return false;
    }
    *tournament = (struct saved_tournament){.game = game};
    while (!ascii_equal_fold(ini_text_word(entry).text, formats[tournament->format].id) &&
           !reader.failed) {
        if (tournament->format + 1 == SCHEDULE_FORMATS) {
            fail(&reader, "format");
        } else {
            tournament->format++;
        }
    }
    read_entrants(&reader, tournament);
    read_results(&reader, tournament);
    read_setup(&reader, tournament);
    if (reader.failed) {
        struct error why;
        error_format(&why, "%s is damaged: under [%s], %s", file->name, game->id,
                     reader.fault.message);
        ini_file_set_aside(file, why.message);
        return false;
    }
    for (int i = 0; i < tournament->entrants; i++) {
        const struct player_name name = players_name(store, tournament->players[i]);
        if (name.text[0] != '\0') {
            tournament->names[i] = name;
        }
    }
    return true;
}

void saved_tournament_save(struct store *store, const struct saved_tournament *tournament)
{
    struct ini_file *file = store->tournaments;
    const char *section = tournament->game->id;
    const struct sim *sim = tournament->game->action->sim;
    ini_file_begin(file);
    ini_text_set_word(&file->ini, section, "format", formats[tournament->format].id);
    for (size_t i = 0; i < sim->option_count; i++) {
        ini_file_set_count(file, section, option_key(&sim->options[i]).text,
                           tournament->setup.options[i]);
    }
    ini_file_set_count(file, section, "entrants", tournament->entrants);
    for (int i = 0; i < tournament->entrants; i++) {
        ini_text_set(&file->ini, section, key_of("entrant", i, "name").text,
                     tournament->names[i].text);
        ini_file_set_count(file, section, key_of("entrant", i, "player").text,
                           tournament->players[i]);
    }
    ini_file_set_count(file, section, "played", tournament->result_count);
    for (int i = 0; i < tournament->result_count; i++) {
        const struct schedule_result *result = &tournament->results[i];
        ini_file_set_count(file, section, key_of("match", i, "winner").text, result->winner + 1);
        ini_file_set_count(file, section, key_of("match", i, "score1").text, result->score[0]);
        ini_file_set_count(file, section, key_of("match", i, "score2").text, result->score[1]);
    }
    ini_file_commit(file);
}

void saved_tournament_end(struct store *store, const struct game *game)
{
    ini_file_begin(store->tournaments);
    ini_text_set_word(&store->tournaments->ini, game->id, "format", none);
    ini_file_commit(store->tournaments);
}

struct match_plan saved_tournament_plan(const struct saved_tournament *tournament,
                                        struct host *host, struct seats seats,
                                        const int entrants[SIM_TEAMS])
{
    const struct view_art *art = game_art(host, tournament->game);
    struct match_plan plan = match_plan_make(host->store, tournament->game, seats);
    plan.setup = tournament->setup;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const int entrant = entrants[seat];
        const bool has_character =
            match_plan_seat(&plan, host->store, seat, tournament->players[entrant]);
        utf8_copy(plan.labels.names[seat], RECORDING_LABEL_SIZE, tournament->names[entrant].text);
        if (!has_character && art->character_count > 0) {
            utf8_copy(plan.labels.characters[seat], RECORDING_LABEL_SIZE,
                      art->characters[entrant % art->character_count].id);
        }
    }
    return plan;
}
