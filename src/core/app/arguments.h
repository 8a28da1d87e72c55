/* The command line of `ringside`. */
#ifndef CORE_APP_ARGUMENTS_H
#define CORE_APP_ARGUMENTS_H

#include "core/scene/game.h"

enum command {
    COMMAND_OPEN, /* The launcher, a game's title screen, or a hosted game's files. */
    COMMAND_REPLAY,
    COMMAND_SIMULATE,
    COMMAND_VERIFY,
    COMMAND_HELP,
    COMMAND_VERSION,
};

/* Its strings point into argv. */
struct arguments {
    enum command command;
    const struct game *game;
    const char *files[2];
    size_t file_count;
    const char *rules;
    const char *data_dir;
    const char *record;
    bool seeded;
    uint64_t seed;
    uint64_t matches;
    enum sim_player players[SIM_SEATS];
    bool fullscreen;
    bool mute;
    bool trace;
};

/* May reorder argv, as getopt does. */
bool arguments_parse(const struct game_list *games, int argc, char **argv,
                     struct arguments *arguments, struct error *error);

void arguments_print_help(const struct game_list *games, FILE *out);

#endif
