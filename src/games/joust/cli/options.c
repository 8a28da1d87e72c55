#include "games/joust/cli/options.h"

#include "core/base/number.h"
#include "games/joust/engine/ranking.h"
#include "games/joust/hill/tournament.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { MAX_JOBS = 1024 };

enum option_id {
    OPTION_RULES,
    OPTION_SEED,
    OPTION_ALL_LENGTHS,
    OPTION_JSON,
    OPTION_RECORD,
    OPTION_SCORE,
    OPTION_JOBS,
    OPTION_LENGTH,
    OPTION_KETTLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

/* What getopt_long returns for an option is its id plus this, to keep clear of characters. */
enum { FIRST_CODE = 256 };

static const struct option known_options[OPTION_COUNT + 1] = {
    [OPTION_RULES] = {"rules", required_argument, NULL, FIRST_CODE + OPTION_RULES},
    [OPTION_SEED] = {"seed", required_argument, NULL, FIRST_CODE + OPTION_SEED},
    [OPTION_ALL_LENGTHS] = {"all-lengths", no_argument, NULL, FIRST_CODE + OPTION_ALL_LENGTHS},
    [OPTION_JSON] = {"json", no_argument, NULL, FIRST_CODE + OPTION_JSON},
    [OPTION_RECORD] = {"record", required_argument, NULL, FIRST_CODE + OPTION_RECORD},
    [OPTION_SCORE] = {"score", required_argument, NULL, FIRST_CODE + OPTION_SCORE},
    [OPTION_JOBS] = {"jobs", required_argument, NULL, FIRST_CODE + OPTION_JOBS},
    [OPTION_LENGTH] = {"length", required_argument, NULL, FIRST_CODE + OPTION_LENGTH},
    [OPTION_KETTLE] = {"kettle", no_argument, NULL, FIRST_CODE + OPTION_KETTLE},
    [OPTION_HELP] = {"help", no_argument, NULL, FIRST_CODE + OPTION_HELP},
    [OPTION_VERSION] = {"version", no_argument, NULL, FIRST_CODE + OPTION_VERSION},
};

enum {
    FOR_ALL = 1 << OPTION_RULES | 1 << OPTION_SEED | 1 << OPTION_ALL_LENGTHS,
    FOR_MATCH = FOR_ALL | 1 << OPTION_JSON | 1 << OPTION_RECORD,
    FOR_HILLS = FOR_ALL | 1 << OPTION_JSON | 1 << OPTION_SCORE | 1 << OPTION_JOBS,
    FOR_TRACE = FOR_ALL | 1 << OPTION_LENGTH | 1 << OPTION_KETTLE,
};

static const struct form {
    const char *name;
    const char *needs;
    size_t least_paths;
    size_t most_paths;
    unsigned options;
} forms[] = {
    [COMMAND_MATCH] = {"match", "two files, LEFT and RIGHT", 2, 2, FOR_MATCH},
    [COMMAND_HILL] = {"hill", "at least one file or folder", 1, SIZE_MAX, FOR_HILLS},
    [COMMAND_CHALLENGE] = {"challenge", "a file", 1, SIZE_MAX, FOR_HILLS},
    [COMMAND_TRACE] = {"trace", "two files, LEFT and RIGHT", 2, 2, FOR_TRACE},
    [COMMAND_CHECK] = {"check", "at least one file", 1, SIZE_MAX, FOR_ALL},
};

void options_print_help(void)
{
    fputs("Usage:\n"
          "  bfjoust match LEFT RIGHT [--json] [--record FILE]\n"
          "  bfjoust hill PATH... [--score wins|points|markov] [--jobs N] [--json]\n"
          "  bfjoust challenge FILE [PATH...] [--score ...] [--jobs N] [--json]\n"
          "  bfjoust trace LEFT RIGHT --length N [--kettle]\n"
          "  bfjoust check FILE...\n"
          "\n"
          "A referee for BF Joust.\n"
          "  match      Play two warriors. For each charge: < left wins, > right wins, X a draw.\n"
          "  hill       Play every pair among files and folders, and rank them.\n"
          "  challenge  Rank FILE on that hill, or on the house hill.\n"
          "  trace      Print one charge, cycle by cycle.\n"
          "  check      Report errors and warnings.\n"
          "\n"
          "Options:\n"
          "  --rules R      classic (2008, the default) or modern (today's hills)\n"
          "  --seed N       Classic rules: draw the 20 tape lengths from N (default 0)\n"
          "  --all-lengths  Classic rules: play each of the 33 lengths once instead\n"
          "  --json         Print JSON\n"
          "  --record FILE  Save the match for 'ringside replay'\n"
          "  --score S      How to rank (default: wins under classic rules, markov under modern)\n"
          "  --jobs N       How many threads play (default: one for each core)\n"
          "  --length N     The tape to trace: 135 to 167 cells classic, 10 to 30 modern\n"
          "  --kettle       Swap the right warrior's + and -\n"
          "  --help, --version\n"
          "\n"
          "Exit status: 0 done, 1 bad file, 2 bad usage.\n",
          stdout);
}

static bool refuse_option(int code, const char *word, struct error *error)
{
    if (optopt >= FIRST_CODE) {
        return ERROR_FAIL(error, "--%s %s", known_options[optopt - FIRST_CODE].name,
                          code == ':' ? "needs a value" : "takes no value");
    }
    return optopt != 0 ? ERROR_FAIL(error, "unknown option '-%c'", optopt)
                       : ERROR_FAIL(error, "unknown option '%.100s'", word);
}

/* Each option's value: "" for a switch, or NULL if it was not given. */
static bool collect(int count, char **arguments, const char **values, struct error *error)
{
    for (int code; (code = getopt_long(count, arguments, ":h", known_options, NULL)) != -1;) {
        if (code == 'h') {
            values[OPTION_HELP] = "";
        } else if (code >= FIRST_CODE) {
            values[code - FIRST_CODE] = optarg != NULL ? optarg : "";
        } else {
            return refuse_option(code, arguments[optind - 1], error);
        }
    }
    return true;
}

static bool read_command(const char *word, const char *const *values, struct options *options,
                         struct error *error)
{
    const struct form *form = forms;
    while (form < forms + COUNT_OF(forms) && strcmp(form->name, word) != 0) {
        form++;
    }
    if (form == forms + COUNT_OF(forms)) {
        return ERROR_FAIL(error, "unknown command '%.100s'", word);
    }
    options->command = (enum command)(form - forms);
    for (unsigned id = 0; id < OPTION_COUNT; id++) {
        if (values[id] != NULL && (form->options >> id & 1) == 0) {
            return ERROR_FAIL(error, "%s does not take --%s", word, known_options[id].name);
        }
    }
    if (options->path_count < form->least_paths || options->path_count > form->most_paths) {
        return ERROR_FAIL(error, "%s needs %s", word, form->needs);
    }
    return options->command != COMMAND_TRACE || values[OPTION_LENGTH] != NULL ||
           ERROR_FAIL(error, "trace needs --length");
}

/* Leaves the number as it is if the option was not given. */
static bool read_number(const char *const *values, enum option_id id, uint64_t low, uint64_t high,
                        uint64_t *number, struct error *error)
{
    if (values[id] == NULL || number_parse(values[id], low, high, number, error)) {
        return true;
    }
    const struct error cause = *error;
    return ERROR_FAIL(error, "--%s: %s", known_options[id].name, cause.message);
}

static bool read_values(const char *const *values, struct options *options, struct error *error)
{
    const struct joust_rules *rules = values[OPTION_RULES] != NULL
                                          ? joust_rules_find(values[OPTION_RULES], error)
                                          : joust_rules_get(JOUST_CLASSIC);
    uint64_t seed = 0;
    uint64_t jobs = TOURNAMENT_ALL_CORES;
    uint64_t length = 0;
    if (rules == NULL || !read_number(values, OPTION_SEED, 0, UINT64_MAX, &seed, error) ||
        !read_number(values, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !read_number(values, OPTION_LENGTH, (uint64_t)rules->min_length,
                     (uint64_t)rules->max_length, &length, error)) {
        return false;
    }
    options->plan = values[OPTION_ALL_LENGTHS] != NULL ? joust_plan_all_lengths(rules)
                                                       : joust_plan_make(rules, seed);
    options->jobs = (int)jobs;
    options->json = values[OPTION_JSON] != NULL;
    options->record = values[OPTION_RECORD];
    options->charge = (struct joust_charge){(int)length, values[OPTION_KETTLE] != NULL};
    options->method = rules->ranking;
    return values[OPTION_SCORE] == NULL ||
           ranking_method_find(values[OPTION_SCORE], &options->method, error);
}

bool options_parse(int count, char **arguments, struct options *options, struct error *error)
{
    const char *values[OPTION_COUNT] = {0};
    *options = (struct options){0};
    if (!collect(count, arguments, values, error)) {
        return false;
    }
    if (values[OPTION_HELP] != NULL || values[OPTION_VERSION] != NULL) {
        options->command = values[OPTION_HELP] != NULL ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (optind >= count) {
        return ERROR_FAIL(error, "name a command: match, hill, challenge, trace or check");
    }
    options->paths = (const char *const *)arguments + optind + 1;
    options->path_count = (size_t)(count - optind - 1);
    return read_command(arguments[optind], values, options, error) &&
           read_values(values, options, error);
}
