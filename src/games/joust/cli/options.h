/* bfjoust's command line. */
#ifndef GAMES_JOUST_CLI_OPTIONS_H
#define GAMES_JOUST_CLI_OPTIONS_H

#include "games/joust/cli/table.h"
#include "games/joust/engine/rules.h"

enum command {
    COMMAND_MATCH,
    COMMAND_HILL,
    COMMAND_CHALLENGE,
    COMMAND_TRACE,
    COMMAND_CHECK,
    COMMAND_SCORE,
    COMMAND_BREED,
    COMMAND_TUNE,
    COMMAND_SUBMIT,
    COMMAND_HISTORY,
    COMMAND_SITE,
    COMMAND_HELP,
    COMMAND_VERSION,
};

/* The strings point into the arguments, and those of absent options are NULL. */
struct options {
    enum command command;
    int jobs;
    const char *const *paths;
    size_t path_count;
    uint64_t seed;
    struct joust_plan plan;
    enum ranking_method method;
    bool rules_given;
    bool method_given;
    bool all_lengths;
    bool json;
    enum table_format format;
    bool opponents;
    bool force;
    struct joust_charge charge; /* The one to trace. */
    const char *record;
    const char *out;
    const char **against;
    size_t against_count;
    const char *arcade; /* For site. */
    /* For breed and tune: */
    const char *from; /* The file to tune is here, and not among the paths. */
    const char *holdout;
    uint64_t seconds; /* One of these two is 0. */
    uint64_t evaluations;
    bool general;
    /* For submit: */
    bool test;
    const char *name;
    size_t size; /* Or 0. */
};

/* Options may stand anywhere. Reorders the arguments. */
bool options_parse(int count, char **arguments, struct options *options, struct error *error);

/* Takes the rules and the method that no flag gave from any club's hill among the paths. */
bool options_follow_charter(struct options *options, struct error *error);

void options_free(struct options *options);

void options_print_help(void);

#endif
