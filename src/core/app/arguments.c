#include "core/app/arguments.h"

#include "core/base/ascii.h"
#include "core/base/number.h"

#include <getopt.h>
#include <limits.h>
#include <string.h>

enum flag {
    FLAG_SEED,
    FLAG_DATA_DIR,
    FLAG_FULLSCREEN,
    FLAG_MUTE,
    FLAG_RULES,
    FLAG_P1,
    FLAG_P2,
    FLAG_MATCHES,
    FLAG_RECORD,
    FLAG_TRACE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
};

/* getopt_long returns a flag plus this, which keeps flags apart from letters. */
enum { FLAG_BASE = UCHAR_MAX + 1 };

static const struct option long_options[FLAG_COUNT + 1] = {
    [FLAG_SEED] = {"seed", required_argument, NULL, FLAG_BASE + FLAG_SEED},
    [FLAG_DATA_DIR] = {"data-dir", required_argument, NULL, FLAG_BASE + FLAG_DATA_DIR},
    [FLAG_FULLSCREEN] = {"fullscreen", no_argument, NULL, FLAG_BASE + FLAG_FULLSCREEN},
    [FLAG_MUTE] = {"mute", no_argument, NULL, FLAG_BASE + FLAG_MUTE},
    [FLAG_RULES] = {"rules", required_argument, NULL, FLAG_BASE + FLAG_RULES},
    [FLAG_P1] = {"p1", required_argument, NULL, FLAG_BASE + FLAG_P1},
    [FLAG_P2] = {"p2", required_argument, NULL, FLAG_BASE + FLAG_P2},
    [FLAG_MATCHES] = {"matches", required_argument, NULL, FLAG_BASE + FLAG_MATCHES},
    [FLAG_RECORD] = {"record", required_argument, NULL, FLAG_BASE + FLAG_RECORD},
    [FLAG_TRACE] = {"trace", no_argument, NULL, FLAG_BASE + FLAG_TRACE},
    [FLAG_HELP] = {"help", no_argument, NULL, FLAG_BASE + FLAG_HELP},
    [FLAG_VERSION] = {"version", no_argument, NULL, FLAG_BASE + FLAG_VERSION},
};

/* The command line, sorted but not yet understood. */
struct line {
    const char *flags[FLAG_COUNT]; /* A value, "" for a flag that takes none, or NULL if absent. */
    char **words;
    int word_count;
};

static bool sort(int argc, char **argv, struct line *line, struct error *error)
{
    optind = 0; /* Starts afresh, even after another parse. */
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", long_options, NULL)) != -1;) {
        if (code == ':') {
            return ERROR_FAIL(error, "%s needs a value", argv[optind - 1]);
        }
        if (code == '?' && optopt >= FLAG_BASE) {
            return ERROR_FAIL(error, "--%s takes no value", long_options[optopt - FLAG_BASE].name);
        }
        if (code == '?') {
            return optopt != 0 ? ERROR_FAIL(error, "unknown option '-%c'", optopt)
                               : ERROR_FAIL(error, "unknown option '%s'", argv[optind - 1]);
        }
        const enum flag flag = code == 'h' ? FLAG_HELP : (enum flag)(code - FLAG_BASE);
        const bool valued = long_options[flag].has_arg == required_argument;
        if (valued && optarg[0] == '\0') {
            return ERROR_FAIL(error, "--%s needs a value", long_options[flag].name);
        }
        line->flags[flag] = valued ? optarg : "";
    }
    line->words = argv + optind;
    line->word_count = argc - optind;
    return true;
}

/* The flags of a window are harmless without one, so that a wrapper can always pass them. */
static bool refuse_stray_flags(const struct line *line, const struct arguments *arguments,
                               struct error *error)
{
    static const char *const homes[FLAG_COUNT] = {
        [FLAG_P1] = "simulate",     [FLAG_P2] = "simulate",  [FLAG_MATCHES] = "simulate",
        [FLAG_RECORD] = "simulate", [FLAG_TRACE] = "verify",
    };
    for (enum flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (line->flags[flag] != NULL && homes[flag] != NULL &&
            (line->word_count == 0 || strcmp(line->words[0], homes[flag]) != 0)) {
            return ERROR_FAIL(error, "--%s goes only with '%s'", long_options[flag].name,
                              homes[flag]);
        }
    }
    return line->flags[FLAG_RULES] == NULL ||
           (arguments->command == COMMAND_OPEN && arguments->file_count > 0) ||
           ERROR_FAIL(error, "--rules goes only with a game and its two files");
}

static bool read_number(const struct line *line, enum flag flag, uint64_t low, uint64_t *value,
                        struct error *error)
{
    struct error cause;
    return line->flags[flag] == NULL ||
           number_parse(line->flags[flag], low, UINT64_MAX, value, &cause) ||
           ERROR_FAIL(error, "--%s: %s", long_options[flag].name, cause.message);
}

static bool read_player(const struct line *line, enum flag flag, enum sim_player *player,
                        struct error *error)
{
    static const char choices[] = "easy, normal, hard or idle";
    const char *name = line->flags[flag];
    if (name == NULL) {
        return ERROR_FAIL(error, "simulate needs --%s: %s", long_options[flag].name, choices);
    }
    for (*player = SIM_EASY; *player <= SIM_IDLE; ++*player) {
        if (ascii_equal_fold(name, sim_player_name(*player))) {
            return true;
        }
    }
    return ERROR_FAIL(error, "--%s: '%s' is not %s", long_options[flag].name, name, choices);
}

static bool read_simulate(const struct game_list *games, const struct line *line,
                          struct arguments *arguments, struct error *error)
{
    arguments->command = COMMAND_SIMULATE;
    if (line->word_count != 2) {
        return ERROR_FAIL(error, "simulate needs one game");
    }
    arguments->game = game_find(games, line->words[1]);
    if (arguments->game == NULL || arguments->game->action == NULL) {
        return ERROR_FAIL(error, "'%s' is not a game that can be simulated", line->words[1]);
    }
    if (line->flags[FLAG_MATCHES] != NULL && line->flags[FLAG_RECORD] != NULL) {
        return ERROR_FAIL(error, "--record saves one match, and cannot go with --matches");
    }
    return read_player(line, FLAG_P1, &arguments->players[0], error) &&
           read_player(line, FLAG_P2, &arguments->players[1], error) &&
           read_number(line, FLAG_MATCHES, 1, &arguments->matches, error);
}

static bool read_rules(const struct setting *rules, const char *name, struct arguments *arguments,
                       struct error *error)
{
    if (name == NULL) {
        return true;
    }
    for (int i = 0; i < rules->count; i++) {
        if (ascii_equal_fold(name, rules->names[i])) {
            arguments->rules = rules->names[i];
            return true;
        }
    }
    struct buffer choices = {0};
    settings_list_names(rules, ", ", " or ", &choices);
    error_format(error, "--rules: '%s' is not %s", name, choices.data);
    buffer_free(&choices);
    return false;
}

static bool read_game(const struct game_list *games, const struct line *line,
                      struct arguments *arguments, struct error *error)
{
    const struct game *game = game_find(games, line->words[0]);
    arguments->game = game;
    if (game == NULL) {
        return ERROR_FAIL(error, "'%s' is neither a game nor a command", line->words[0]);
    }
    if (line->word_count == 1) {
        return true;
    }
    if (game->hosted == NULL) {
        return ERROR_FAIL(error, "%s takes no files, but was given '%s'", game->id, line->words[1]);
    }
    if (line->word_count != 3) {
        return ERROR_FAIL(error, "%s takes two files, LEFT and RIGHT, or none", game->id);
    }
    arguments->files[arguments->file_count++] = line->words[1];
    arguments->files[arguments->file_count++] = line->words[2];
    return read_rules(game->hosted->rules, line->flags[FLAG_RULES], arguments, error);
}

static bool read_command(const struct game_list *games, const struct line *line,
                         struct arguments *arguments, struct error *error)
{
    if (line->word_count == 0) {
        return true;
    }
    const char *word = line->words[0];
    if (strcmp(word, "simulate") == 0) {
        return read_simulate(games, line, arguments, error);
    }
    const bool verify = strcmp(word, "verify") == 0;
    if (!verify && strcmp(word, "replay") != 0) {
        return read_game(games, line, arguments, error);
    }
    if (line->word_count != 2) {
        return ERROR_FAIL(error, "%s needs one file", word);
    }
    arguments->command = verify ? COMMAND_VERIFY : COMMAND_REPLAY;
    arguments->files[arguments->file_count++] = line->words[1];
    return true;
}

bool arguments_parse(const struct game_list *games, int argc, char **argv,
                     struct arguments *arguments, struct error *error)
{
    struct line line = {0};
    if (!sort(argc, argv, &line, error)) {
        return false;
    }
    *arguments = (struct arguments){
        .command = COMMAND_OPEN,
        .data_dir = line.flags[FLAG_DATA_DIR],
        .record = line.flags[FLAG_RECORD],
        .seeded = line.flags[FLAG_SEED] != NULL,
        .matches = 1,
        .fullscreen = line.flags[FLAG_FULLSCREEN] != NULL,
        .mute = line.flags[FLAG_MUTE] != NULL,
        .trace = line.flags[FLAG_TRACE] != NULL,
    };
    if (line.flags[FLAG_HELP] != NULL || line.flags[FLAG_VERSION] != NULL) {
        arguments->command = line.flags[FLAG_HELP] != NULL ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    return read_command(games, &line, arguments, error) &&
           refuse_stray_flags(&line, arguments, error) &&
           read_number(&line, FLAG_SEED, 0, &arguments->seed, error);
}

void arguments_print_help(const struct game_list *games, FILE *out)
{
    fputs("Usage: ringside [GAME]                 the launcher, or that game's title screen\n",
          out);
    for (size_t i = 0; i < games->count; i++) {
        const struct game *game = games->items[i];
        if (game->hosted != NULL) {
            struct buffer rules = {0};
            settings_list_names(game->hosted->rules, "|", "|", &rules);
            fprintf(out,
                    "       ringside %s LEFT RIGHT [--rules %s]\n"
                    "                                       watch two files fight\n",
                    game->id, rules.data);
            buffer_free(&rules);
        }
    }
    fputs(
        "       ringside replay FILE            watch a replay\n"
        "       ringside simulate GAME --p1 WHO --p2 WHO [--seed N] [--matches N | --record FILE]\n"
        "                                       let the computer play, and print each result\n"
        "       ringside verify FILE [--trace]  check a replay; print its result, or every tick\n"
        "       ringside --help | --version\n"
        "\nGAME is one of:",
        out);
    for (size_t i = 0; i < games->count; i++) {
        fprintf(out, " %s", games->items[i]->id);
    }
    fputs("\nWHO is one of:  easy normal hard idle\n"
          "\nWith a window:\n"
          "  --seed N        the first match's seed; the next ones run upward from it\n"
          "  --data-dir DIR  keep settings, records, replays and warriors there\n"
          "  --fullscreen    start fullscreen\n"
          "  --mute          open no sound device\n"
          "\nExit status: 0 done, 1 bad file or no display, 2 bad usage.\n",
          out);
}
