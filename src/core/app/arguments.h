/* The command line of `ringside`: which command it names, and what every command shares. */
#ifndef CORE_APP_ARGUMENTS_H
#define CORE_APP_ARGUMENTS_H

#include "core/base/flags.h"
#include "core/game/game.h"

struct arguments;

/* `ringside NAME ...`. */
struct command {
    const char *name;
    const char *usage;        /* Its lines of the help. */
    const struct flag *flags; /* Those that only it, or a few commands, take. */
    size_t flag_count;
    /* Any other status than done comes with an error. */
    enum console_status (*run)(const struct arguments *arguments, struct error *error);
};

/* Its strings point into argv. It points into itself too, so it cannot be copied. */
struct arguments {
    const struct game_list *games;
    /* At most one of these. With none, it opens the arcade's window. */
    const struct command *command;
    const struct game_command *game_command;
    bool help;
    bool version;

    char *const *words; /* After the name of the command, or of the game. */
    size_t word_count;
    const struct game *game; /* Whose title screen to open, and whose files the words are. */
    const char *replay;      /* The path of one to show. */

    const char *data_dir;
    const char *language; /* A code that there is, or NULL. */
    bool seeded;
    uint64_t seed;
    bool fullscreen;
    bool mute;

    struct flag table[FLAGS_MAX];
    struct flags flags;
};

/* Reorders argv. Every error is one of usage. */
bool arguments_parse(const struct game_list *games, int argc, char **argv,
                     struct arguments *arguments, struct error *error);

/* The id of a command's own flag, for the functions of flags.h. */
size_t arguments_flag(const struct arguments *arguments, const char *name);

/* Its value: "" for a switch, or NULL if it is absent. */
const char *arguments_value(const struct arguments *arguments, const char *name);

/* The words from `first` on, as files of a game. */
struct game_files arguments_files(const struct arguments *arguments, size_t first);

void arguments_print_help(const struct game_list *games, FILE *out);

#endif
