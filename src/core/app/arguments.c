#include "core/app/arguments.h"

#include "core/app/backup_commands.h"
#include "core/app/export.h"
#include "core/app/online_command.h"
#include "core/app/simulate.h"
#include "core/app/verify.h"
#include "core/net/code.h"
#include "core/text/language.h"

#include <assert.h>
#include <string.h>

/* In the order of the help. */
static const struct command *const commands[] = {
    &online_host_command, &online_join_command, &simulate_command, &verify_command,
    &export_command,      &backup_command,      &restore_command,
};

/* Those of a window are harmless without one, so that a wrapper can always pass them. */
enum common_flag { SEED, DATA_DIR, LANGUAGE, FULLSCREEN, MUTE, HELP, VERSION, COMMON_FLAGS };

static const struct flag common_flags[COMMON_FLAGS] = {
    [SEED] = {"seed", .kind = FLAG_VALUE},
    [DATA_DIR] = {"data-dir", .kind = FLAG_VALUE},
    [LANGUAGE] = {"language", .kind = FLAG_VALUE},
    [FULLSCREEN] = {"fullscreen", .kind = FLAG_SWITCH},
    [MUTE] = {"mute", .kind = FLAG_SWITCH},
    [HELP] = {"help", .kind = FLAG_SWITCH, .letter = 'h'},
    [VERSION] = {"version", .kind = FLAG_SWITCH},
};

/* `count` if there is none. */
static size_t find_flag(const struct flag *flags, size_t count, const char *name)
{
    size_t id = 0;
    while (id < count && strcmp(flags[id].name, name) != 0) {
        id++;
    }
    return id;
}

static size_t add_flags(struct flag table[FLAGS_MAX], size_t count, const struct flag *more,
                        size_t more_count)
{
    for (size_t i = 0; i < more_count; i++) {
        if (find_flag(table, count, more[i].name) == count) {
            assert(count < FLAGS_MAX);
            table[count++] = more[i];
        }
    }
    return count;
}

/* A flag may come before its command, so one table has them all. */
static size_t gather_flags(const struct game_list *games, struct flag table[FLAGS_MAX])
{
    size_t count = add_flags(table, 0, common_flags, COMMON_FLAGS);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        count = add_flags(table, count, commands[i]->flags, commands[i]->flag_count);
    }
    for (size_t i = 0; i < games->count; i++) {
        const struct hosted_game *hosted = games->items[i]->hosted;
        if (hosted != NULL) {
            count = add_flags(table, count, hosted->flags, hosted->flag_count);
            count = add_flags(table, count, hosted->part_flag, 1);
        }
    }
    return count;
}

size_t arguments_flag(const struct arguments *arguments, const char *name)
{
    const size_t id = find_flag(arguments->table, arguments->flags.count, name);
    assert(id < arguments->flags.count);
    return id;
}

const char *arguments_value(const struct arguments *arguments, const char *name)
{
    return arguments->flags.values[arguments_flag(arguments, name)];
}

struct game_files arguments_files(const struct arguments *arguments, size_t first)
{
    return (struct game_files){(const char *const *)arguments->words + first,
                               arguments->word_count - first, &arguments->flags};
}

static bool has_flag(const struct flag *flags, size_t count, const char *name)
{
    return find_flag(flags, count, name) < count;
}

static bool check_flag(const struct arguments *arguments, const char *name, struct error *error)
{
    const struct command *chosen = arguments->command;
    if (chosen != NULL && has_flag(chosen->flags, chosen->flag_count, name)) {
        return true;
    }
    for (size_t i = 0; i < arguments->games->count; i++) {
        const struct game *game = arguments->games->items[i];
        if (game->hosted != NULL && has_flag(game->hosted->part_flag, 1, name)) {
            return chosen == &export_command ||
                   ERROR_FAIL(error, "--%s goes only with '%s'", name, export_command.name);
        }
        if (game->hosted != NULL && has_flag(game->hosted->flags, game->hosted->flag_count, name)) {
            return (arguments->game == game && arguments->word_count > 0) ||
                   ERROR_FAIL(error, "--%s goes only with '%s' and its files", name, game->id);
        }
    }
    struct buffer homes = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (has_flag(commands[i]->flags, commands[i]->flag_count, name)) {
            buffer_printf(&homes, "%s'%s'", homes.size > 0 ? " or " : "", commands[i]->name);
        }
    }
    error_format(error, "--%s goes only with %s", name, buffer_text(&homes));
    buffer_free(&homes);
    return false;
}

static bool refuse_stray_flags(const struct arguments *arguments, struct error *error)
{
    for (size_t id = COMMON_FLAGS; id < arguments->flags.count; id++) {
        if (arguments->flags.values[id] != NULL &&
            !check_flag(arguments, arguments->table[id].name, error)) {
            return false;
        }
    }
    return true;
}

static bool read_game(struct arguments *arguments, const char *name, struct error *error)
{
    const struct game *game = game_find(arguments->games, name);
    arguments->game = game;
    if (game == NULL) {
        return ERROR_FAIL(error, "'%s' is neither a game nor a command", name);
    }
    if (arguments->word_count == 0) {
        return true;
    }
    if (game->hosted == NULL) {
        return ERROR_FAIL(error, "%s takes no files, but was given '%s'", game->id,
                          arguments->words[0]);
    }
    const struct game_files files = arguments_files(arguments, 0);
    return game->hosted->check_files(&files, error);
}

static bool read_words(struct arguments *arguments, struct error *error)
{
    if (arguments->flags.word_count == 0) {
        return true;
    }
    const char *name = arguments->flags.words[0];
    arguments->words = arguments->flags.words + 1;
    arguments->word_count = arguments->flags.word_count - 1;
    if (strstr(name, CODE_LINK_MARK) != NULL) { /* As a desktop opens a link. */
        name = online_join_command.name;
        arguments->words--;
        arguments->word_count++;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            arguments->command = commands[i];
            return true;
        }
    }
    for (size_t i = 0; i < arguments->games->count; i++) {
        const struct game_command *command = arguments->games->items[i]->command;
        if (command != NULL && strcmp(name, command->name) == 0) {
            arguments->game_command = command;
            return true;
        }
    }
    if (strcmp(name, "replay") != 0) {
        return read_game(arguments, name, error);
    }
    if (arguments->word_count != 1) {
        return ERROR_FAIL(error, "replay needs one file");
    }
    arguments->replay = arguments->words[0];
    return true;
}

bool arguments_parse(const struct game_list *games, int argc, char **argv,
                     struct arguments *arguments, struct error *error)
{
    *arguments = (struct arguments){.games = games};
    struct flags *flags = &arguments->flags;
    if (!flags_parse(flags, arguments->table, gather_flags(games, arguments->table), argc, argv,
                     error)) {
        return false;
    }
    arguments->data_dir = flags->values[DATA_DIR];
    arguments->language = flags->values[LANGUAGE];
    arguments->seeded = flags->values[SEED] != NULL;
    arguments->fullscreen = flags->values[FULLSCREEN] != NULL;
    arguments->mute = flags->values[MUTE] != NULL;
    arguments->help = flags->values[HELP] != NULL;
    arguments->version = flags->values[VERSION] != NULL && !arguments->help;
    return arguments->help || arguments->version ||
           (read_words(arguments, error) && refuse_stray_flags(arguments, error) &&
            (arguments->language == NULL || language_check(arguments->language, error)) &&
            flags_number(flags, SEED, 0, UINT64_MAX, &arguments->seed, error));
}

void arguments_print_help(const struct game_list *games, FILE *out)
{
    fputs("Usage: ringside [GAME]                 the launcher, or that game's title screen\n",
          out);
    for (size_t i = 0; i < games->count; i++) {
        fputs(games->items[i]->hosted != NULL ? games->items[i]->hosted->usage : "", out);
    }
    fputs("       ringside replay FILE|LINK       watch a replay\n", out);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fputs(commands[i]->usage, out);
    }
    for (size_t i = 0; i < games->count; i++) {
        fputs(games->items[i]->command != NULL ? games->items[i]->command->usage : "", out);
    }
    fputs("       ringside --help | --version\n\nGAME is one of:", out);
    for (size_t i = 0; i < games->count; i++) {
        fprintf(out, " %s", games->items[i]->id);
    }
    fputs("\nWHO is one of:  easy normal hard idle, a rival's name, or exec:PATH\n"
          "\nWith a window:\n"
          "  --seed N        the first match's seed; the next ones run upward from it\n"
          "  --language CODE in that language, and not that of the settings\n"
          "  --fullscreen    start fullscreen\n"
          "  --mute          open no sound device\n"
          "\nWith a window, backup or restore:\n"
          "  --data-dir DIR  keep settings, records, replays and the rest there\n"
          "\nExit status: 0 done, 1 bad file or no display, 2 bad usage.\n",
          out);
}
