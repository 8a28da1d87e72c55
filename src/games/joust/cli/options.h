/* bfjoust's command line. */
#ifndef GAMES_JOUST_CLI_OPTIONS_H
#define GAMES_JOUST_CLI_OPTIONS_H

#include "games/joust/engine/rules.h"

enum command {
    COMMAND_MATCH,
    COMMAND_HILL,
    COMMAND_CHALLENGE,
    COMMAND_TRACE,
    COMMAND_CHECK,
    COMMAND_HELP,
    COMMAND_VERSION,
};

struct options {
    enum command command;
    const char *const *paths; /* These and `record` point into the arguments. */
    size_t path_count;
    struct joust_plan plan;
    enum ranking_method method;
    int jobs;
    bool json;
    const char *record;         /* Or NULL. */
    struct joust_charge charge; /* The one to trace. */
};

/* Options may stand anywhere. Reorders the arguments. */
bool options_parse(int count, char **arguments, struct options *options, struct error *error);

void options_print_help(void);

#endif
