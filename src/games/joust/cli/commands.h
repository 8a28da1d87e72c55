/* What bfjoust does. Each command prints its results, and reports its own errors. */
#ifndef GAMES_JOUST_CLI_COMMANDS_H
#define GAMES_JOUST_CLI_COMMANDS_H

#include "games/joust/cli/options.h"

#define PROGRAM_NAME "bfjoust"

/* Each returns whether all its files were good. */
bool command_match(const struct options *options);
bool command_trace(const struct options *options);
bool command_hill(const struct options *options);
bool command_challenge(const struct options *options);
bool command_score(const struct options *options);
bool command_breed(const struct options *options); /* And tune. */
bool command_check(const struct options *options);
bool command_history(const struct options *options);
bool command_site(const struct options *options);

/* It returns whether the challenger was taken, even onto a hill that has a bad file. */
bool command_submit(const struct options *options);

#endif
