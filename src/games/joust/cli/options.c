#include "games/joust/cli/options.h"

#include "core/base/flags.h"
#include "core/job/job.h"
#include "games/joust/engine/ranking.h"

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

static const struct flag known_options[OPTION_COUNT] = {
    [OPTION_RULES] = {"rules", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_SEED] = {"seed", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_ALL_LENGTHS] = {"all-lengths", .kind = FLAG_SWITCH},
    [OPTION_JSON] = {"json", .kind = FLAG_SWITCH},
    [OPTION_RECORD] = {"record", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_SCORE] = {"score", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_JOBS] = {"jobs", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_LENGTH] = {"length", .kind = FLAG_VALUE_OR_EMPTY},
    [OPTION_KETTLE] = {"kettle", .kind = FLAG_SWITCH},
    [OPTION_HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
    [OPTION_VERSION] = {"version", .kind = FLAG_SWITCH},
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

static bool read_values(const struct flags *flags, struct options *options, struct error *error)
{
    const char *const *values = flags->values;
    const struct joust_rules *rules = values[OPTION_RULES] != NULL
                                          ? joust_rules_find(values[OPTION_RULES], error)
                                          : joust_rules_get(JOUST_CLASSIC);
    uint64_t seed = 0;
    uint64_t jobs = JOB_ALL_CORES;
    uint64_t length = 0;
    if (rules == NULL || !flags_number(flags, OPTION_SEED, 0, UINT64_MAX, &seed, error) ||
        !flags_number(flags, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !flags_number(flags, OPTION_LENGTH, (uint64_t)rules->min_length,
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
    struct flags flags;
    const char *const *values = flags.values;
    *options = (struct options){0};
    if (!flags_parse(&flags, known_options, OPTION_COUNT, count, arguments, error)) {
        return false;
    }
    if (values[OPTION_HELP] != NULL || values[OPTION_VERSION] != NULL) {
        options->command = values[OPTION_HELP] != NULL ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (flags.word_count == 0) {
        return ERROR_FAIL(error, "name a command: match, hill, challenge, trace or check");
    }
    options->paths = (const char *const *)flags.words + 1;
    options->path_count = flags.word_count - 1;
    return read_command(flags.words[0], values, options, error) &&
           read_values(&flags, options, error);
}
