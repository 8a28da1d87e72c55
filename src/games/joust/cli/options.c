#include "games/joust/cli/options.h"

#include "core/base/ascii.h"
#include "core/base/flags.h"
#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/output.h"
#include "games/joust/engine/ranking.h"
#include "games/joust/hill/club/charter.h"
#include "games/joust/hill/roster.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_JOBS = 1024, DEFAULT_SECONDS = 60, MAX_SECONDS = 366 * 24 * 60 * 60 };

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
    OPTION_OPPONENTS,
    OPTION_CSV,
    OPTION_MARKDOWN,
    OPTION_AGAINST,
    OPTION_OUT,
    OPTION_FROM,
    OPTION_GENERAL,
    OPTION_HOLDOUT,
    OPTION_SECONDS,
    OPTION_EVALUATIONS,
    OPTION_FORCE,
    OPTION_NAME,
    OPTION_TEST,
    OPTION_SIZE,
    OPTION_ARCADE,
    OPTION_COUNT,
};

static const struct flag known_options[OPTION_COUNT] = {
    [OPTION_RULES] = {"rules", .kind = FLAG_VALUE},
    [OPTION_SEED] = {"seed", .kind = FLAG_VALUE},
    [OPTION_ALL_LENGTHS] = {"all-lengths", .kind = FLAG_SWITCH},
    [OPTION_JSON] = {"json", .kind = FLAG_SWITCH},
    [OPTION_RECORD] = {"record", .kind = FLAG_VALUE},
    [OPTION_SCORE] = {"score", .kind = FLAG_VALUE},
    [OPTION_JOBS] = {"jobs", .kind = FLAG_VALUE},
    [OPTION_LENGTH] = {"length", .kind = FLAG_VALUE},
    [OPTION_KETTLE] = {"kettle", .kind = FLAG_SWITCH},
    [OPTION_HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
    [OPTION_VERSION] = {"version", .kind = FLAG_SWITCH},
    [OPTION_OPPONENTS] = {"opponents", .kind = FLAG_SWITCH},
    [OPTION_CSV] = {"csv", .kind = FLAG_SWITCH},
    [OPTION_MARKDOWN] = {"markdown", .kind = FLAG_SWITCH},
    [OPTION_AGAINST] = {"against", .kind = FLAG_VALUE},
    [OPTION_OUT] = {"out", .kind = FLAG_VALUE},
    [OPTION_FROM] = {"from", .kind = FLAG_VALUE},
    [OPTION_GENERAL] = {"general", .kind = FLAG_SWITCH},
    [OPTION_HOLDOUT] = {"holdout", .kind = FLAG_VALUE},
    [OPTION_SECONDS] = {"seconds", .kind = FLAG_VALUE},
    [OPTION_EVALUATIONS] = {"evaluations", .kind = FLAG_VALUE},
    [OPTION_FORCE] = {OUTPUT_FORCE_FLAG},
    [OPTION_NAME] = {"name", .kind = FLAG_VALUE},
    [OPTION_TEST] = {"test", .kind = FLAG_SWITCH},
    [OPTION_SIZE] = {"size", .kind = FLAG_VALUE},
    [OPTION_ARCADE] = {"arcade", .kind = FLAG_VALUE},
};

enum {
    FOR_ALL = 1 << OPTION_RULES | 1 << OPTION_SEED | 1 << OPTION_ALL_LENGTHS,
    FOR_MATCH = FOR_ALL | 1 << OPTION_JSON | 1 << OPTION_RECORD | 1 << OPTION_FORCE,
    FORMATS = 1 << OPTION_JSON | 1 << OPTION_CSV | 1 << OPTION_MARKDOWN,
    BUDGETS = 1 << OPTION_SECONDS | 1 << OPTION_EVALUATIONS,
    FOR_HILL = FOR_ALL | FORMATS | 1 << OPTION_SCORE | 1 << OPTION_JOBS,
    FOR_CHALLENGE = FOR_HILL | 1 << OPTION_OPPONENTS,
    FOR_SCORE = FOR_ALL | FORMATS | 1 << OPTION_JOBS | 1 << OPTION_OPPONENTS | 1 << OPTION_AGAINST,
    FOR_TUNE = FOR_ALL | BUDGETS | 1 << OPTION_SCORE | 1 << OPTION_JOBS | 1 << OPTION_OUT |
               1 << OPTION_GENERAL | 1 << OPTION_HOLDOUT | 1 << OPTION_FORCE,
    FOR_BREED = FOR_TUNE | 1 << OPTION_FROM,
    FOR_TRACE = FOR_ALL | 1 << OPTION_LENGTH | 1 << OPTION_KETTLE,
    FOR_CLUB = 1 << OPTION_RULES | 1 << OPTION_SCORE | 1 << OPTION_JOBS,
    FOR_SITE = FOR_CLUB | 1 << OPTION_OUT | 1 << OPTION_ARCADE | 1 << OPTION_FORCE,
    FOR_SUBMIT =
        FOR_CLUB | 1 << OPTION_JSON | 1 << OPTION_NAME | 1 << OPTION_TEST | 1 << OPTION_SIZE,
};

static const struct form {
    const char *name;
    const char *needs;
    size_t least_paths;
    size_t most_paths;
    unsigned options;
} forms[] = {
    [COMMAND_MATCH] = {"match", "two files, LEFT and RIGHT", 2, 2, FOR_MATCH},
    [COMMAND_HILL] = {"hill", "at least one file or folder", 1, SIZE_MAX, FOR_HILL},
    [COMMAND_CHALLENGE] = {"challenge", "a file", 1, SIZE_MAX, FOR_CHALLENGE},
    [COMMAND_TRACE] = {"trace", "two files, LEFT and RIGHT", 2, 2, FOR_TRACE},
    [COMMAND_CHECK] = {"check", "at least one file", 1, SIZE_MAX, FOR_ALL},
    [COMMAND_SCORE] = {"score", "at least one file", 1, SIZE_MAX, FOR_SCORE},
    [COMMAND_BREED] = {"breed", "", 0, SIZE_MAX, FOR_BREED},
    [COMMAND_TUNE] = {"tune", "a file", 1, SIZE_MAX, FOR_TUNE},
    [COMMAND_SUBMIT] = {"submit", "a folder and a file, HILL and FILE", 2, 2, FOR_SUBMIT},
    [COMMAND_HISTORY] = {"history", "one folder", 1, 1, FORMATS},
    [COMMAND_SITE] = {"site", "one folder", 1, 1, FOR_SITE},
};

void options_print_help(void)
{
    fputs("Usage:\n"
          "  bfjoust match LEFT RIGHT [--json] [--record FILE [--force]]\n"
          "  bfjoust hill PATH... [--score S] [--jobs N] [--json | --csv | --markdown]\n"
          "  bfjoust challenge FILE [PATH...] [--opponents] [the options of hill]\n"
          "  bfjoust score FILE... [--against PATH]... [--opponents] [--jobs N] [--json | ...]\n"
          "  bfjoust breed [PATH...] --out FILE [--from FILE] [--general] [--holdout PATH]\n"
          "                [--seconds N | --evaluations N] [--score S] [--jobs N] [--force]\n"
          "  bfjoust tune FILE [PATH...] --out FILE [the options of breed]\n"
          "  bfjoust submit HILL FILE [--name NAME] [--test] [--size N] [--score S] [--json]\n"
          "  bfjoust history HILL [--json | --csv | --markdown]\n"
          "  bfjoust site HILL --out DIR [--arcade URL] [--force]\n"
          "  bfjoust trace LEFT RIGHT --length N [--kettle]\n"
          "  bfjoust check FILE...\n"
          "\n"
          "A referee for BF Joust.\n"
          "  match      Play two warriors. For each charge: < left wins, > right wins, X a draw.\n"
          "  hill       Play every pair among files and folders, and rank them.\n"
          "  challenge  Rank FILE on that hill, or on the house hill.\n"
          "  score      Play only the matches of each FILE against a hill.\n"
          "  breed      Search for a warrior that ranks well on a hill.\n"
          "  tune       The same, changing only the counts in FILE.\n"
          "  submit     Put FILE on the hill in that folder. Whoever leaves goes to retired/.\n"
          "  history    List the hill's submissions.\n"
          "  site       Write the hill's ranking, matches, history and warriors as web pages.\n"
          "  trace      Print one charge, cycle by cycle.\n"
          "  check      Report errors and warnings.\n"
          "\n"
          "Options:\n"
          "  --rules R        classic (2008, the default) or modern (today's hills)\n"
          "  --seed N         Draw the 20 classic tape lengths, and breed, from N (default 0)\n"
          "  --all-lengths    Classic rules: play each of the 33 lengths once instead\n"
          "  --json, --csv, --markdown\n"
          "                   Print that instead of a plain table\n"
          "  --record FILE    Save the match for 'ringside replay'\n"
          "  --score S        Rank by wins, points, markov, traditional or iterated\n"
          "                   (default: wins under classic rules, markov under modern)\n"
          "  --jobs N         How many threads play (default: one for each core)\n"
          "  --opponents      List the result against each opponent\n"
          "  --against PATH   The hill to score against (default: the house hill)\n"
          "  --out FILE       Where to keep the best warrior so far; for site, the folder\n"
          "  --force          Let --record or --out replace a file that is not of its own kind\n"
          "  --from FILE      Breed from that warrior instead of from nothing\n"
          "  --general        Breed against varied opponents too, to do well on other hills\n"
          "  --holdout PATH   Report the rank on a hill that the search never saw\n"
          "  --seconds N      How long to search (default 60); Ctrl+C stops it sooner\n"
          "  --evaluations N  Or how many warriors to try: a seed then always gives the same one\n"
          "  --name NAME      The challenger's name (default: its file's)\n"
          "  --test           Say what would happen, and change nothing\n"
          "  --size N         How many a new hill keeps (default: 40, or as many as it holds)\n"
          "  --arcade URL     The address of Ringside's page, where the site's matches open\n"
          "  --length N       The tape to trace: 135 to 167 cells classic, 10 to 30 modern\n"
          "  --kettle         Swap the right warrior's + and -\n"
          "  --help, --version\n"
          "\n"
          "The first submit records a hill's size, rules and method, which are then its defaults.\n"
          "Exit status: 0 done, 1 bad file, 2 bad usage.\n",
          stdout);
}

static bool at_most_one(const char *const *values, unsigned choices, struct error *error)
{
    const char *first = NULL;
    for (unsigned id = 0; id < OPTION_COUNT; id++) {
        if (values[id] != NULL && (choices >> id & 1) != 0) {
            if (first != NULL) {
                return ERROR_FAIL(error, "--%s cannot go with --%s", first, known_options[id].name);
            }
            first = known_options[id].name;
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
    if ((form->options >> OPTION_OUT & 1) != 0 && values[OPTION_OUT] == NULL) {
        return ERROR_FAIL(error, "%s needs --out", word);
    }
    return options->command != COMMAND_TRACE || values[OPTION_LENGTH] != NULL ||
           ERROR_FAIL(error, "trace needs --length");
}

static void use_rules(struct options *options, const struct joust_rules *rules)
{
    options->plan = options->all_lengths ? joust_plan_all_lengths(rules)
                                         : joust_plan_make(rules, options->seed);
}

static bool read_values(const struct flags *flags, struct options *options, struct error *error)
{
    const char *const *values = flags->values;
    const struct joust_rules *rules = values[OPTION_RULES] != NULL
                                          ? joust_rules_find(values[OPTION_RULES], error)
                                          : joust_rules_get(JOUST_CLASSIC);
    uint64_t jobs = JOB_ALL_CORES;
    uint64_t length = 0;
    if (rules == NULL || !flags_number(flags, OPTION_SEED, 0, UINT64_MAX, &options->seed, error) ||
        !flags_number(flags, OPTION_JOBS, 1, MAX_JOBS, &jobs, error) ||
        !flags_number(flags, OPTION_LENGTH, (uint64_t)rules->min_length,
                      (uint64_t)rules->max_length, &length, error)) {
        return false;
    }
    options->rules_given = values[OPTION_RULES] != NULL;
    options->method_given = values[OPTION_SCORE] != NULL;
    options->all_lengths = values[OPTION_ALL_LENGTHS] != NULL;
    use_rules(options, rules);
    options->jobs = (int)jobs;
    options->json = values[OPTION_JSON] != NULL;
    options->format = values[OPTION_CSV] != NULL ? TABLE_CSV : TABLE_TEXT;
    options->format = values[OPTION_MARKDOWN] != NULL ? TABLE_MARKDOWN : options->format;
    options->opponents = values[OPTION_OPPONENTS] != NULL;
    options->record = values[OPTION_RECORD];
    options->force = values[OPTION_FORCE] != NULL;
    options->charge = (struct joust_charge){(int)length, values[OPTION_KETTLE] != NULL};
    options->method = rules->ranking;
    return values[OPTION_SCORE] == NULL ||
           ranking_method_find(values[OPTION_SCORE], &options->method, error);
}

static bool read_breeding(const struct flags *flags, struct options *options, struct error *error)
{
    options->from = flags->values[OPTION_FROM];
    options->out = flags->values[OPTION_OUT];
    options->holdout = flags->values[OPTION_HOLDOUT];
    options->general = flags->values[OPTION_GENERAL] != NULL;
    options->seconds = flags->values[OPTION_EVALUATIONS] == NULL ? DEFAULT_SECONDS : 0;
    if (options->command == COMMAND_TUNE) {
        options->from = *options->paths++;
        options->path_count--;
    }
    return flags_number(flags, OPTION_SECONDS, 1, MAX_SECONDS, &options->seconds, error) &&
           flags_number(flags, OPTION_EVALUATIONS, 1, UINT32_MAX, &options->evaluations, error);
}

/* Any other scheme could run a script, or could not be the arcade. */
static bool is_web_address(const char *address)
{
    const bool absolute =
        ascii_has_prefix_fold(address, "http://") || ascii_has_prefix_fold(address, "https://");
    return address[0] != '\0' && strchr(address, '#') == NULL &&
           (absolute || strchr(address, ':') == NULL);
}

static bool read_club(const struct flags *flags, struct options *options, struct error *error)
{
    uint64_t size = 0;
    const bool ok = flags_number(flags, OPTION_SIZE, 1, ROSTER_MAX_WARRIORS, &size, error);
    options->size = (size_t)size;
    options->name = flags->values[OPTION_NAME];
    options->test = flags->values[OPTION_TEST] != NULL;
    options->arcade = flags->values[OPTION_ARCADE];
    return ok && (options->arcade == NULL || is_web_address(options->arcade) ||
                  ERROR_FAIL(error, "--arcade: give an address that begins with http:// or "
                                    "https://, or a path from the site, and has no #"));
}

bool options_follow_charter(struct options *options, struct error *error)
{
    const bool takes_method = !options->method_given && options->command != COMMAND_SCORE;
    const char *followed = NULL;
    for (size_t i = 0; i < options->path_count + options->against_count; i++) {
        const char *path =
            i < options->path_count ? options->paths[i] : options->against[i - options->path_count];
        struct charter charter;
        if (!charter_exists(path)) {
            continue;
        }
        if (!charter_read(path, &charter, error)) {
            return false;
        }
        const struct joust_rules *rules =
            options->rules_given ? options->plan.rules : charter.rules;
        const enum ranking_method method = takes_method ? charter.method : options->method;
        if (followed != NULL && (rules != options->plan.rules || method != options->method)) {
            return ERROR_FAIL(error, "%s and %s are ranked differently, so give --%s", followed,
                              path, rules != options->plan.rules ? "rules" : "score");
        }
        use_rules(options, rules);
        options->method = method;
        followed = path;
    }
    return true;
}

void options_free(struct options *options)
{
    free(options->against);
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
        return ERROR_FAIL(error, "name a command: match, hill, challenge, score, breed, tune, "
                                 "submit, history, site, trace or check");
    }
    options->paths = (const char *const *)flags.words + 1;
    options->path_count = flags.word_count - 1;
    if (!read_command(flags.words[0], values, options, error) ||
        !at_most_one(values, FORMATS, error) || !at_most_one(values, BUDGETS, error) ||
        !read_values(&flags, options, error) || !read_breeding(&flags, options, error) ||
        !read_club(&flags, options, error)) {
        return false;
    }
    options->against = memory_new(flags.option_count, sizeof(char *));
    for (const char *path;
         (path = flags_nth(&flags, OPTION_AGAINST, options->against_count)) != NULL;) {
        options->against[options->against_count++] = path;
    }
    return true;
}
