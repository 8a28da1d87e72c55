#include "core/app/program.h"

#include "core/app/app.h"
#include "core/app/online_command.h"
#include "core/os/signals.h"

static const char program[] = "ringside";

static enum console_status fail(struct error *error, enum console_status status)
{
    error_prefix(error, program);
    console_report(error->message);
    if (status == CONSOLE_BAD_USAGE) {
        console_report("Try 'ringside --help'.");
    }
    return status;
}

static enum console_status open_window(const struct arguments *arguments)
{
    struct error error;
    signals_watch();
    struct app *app = app_open(arguments->games, arguments, &error);
    if (app == NULL) {
        return fail(&error, CONSOLE_FAILED);
    }
    online_give_network(&app->arcade->services);
    return app_run(app);
}

static enum console_status run(const struct arguments *arguments)
{
    struct error error;
    enum console_status status = CONSOLE_DONE;
    if (arguments->help) {
        arguments_print_help(arguments->games, stdout);
    } else if (arguments->version) {
        printf("%s %s\n", program, RINGSIDE_VERSION);
    } else if (arguments->command != NULL) {
        status = arguments->command->run(arguments, &error);
    } else if (arguments->game_command != NULL) {
        status = arguments->game_command->run(arguments->words, arguments->word_count, &error);
    } else {
        return open_window(arguments);
    }
    return status == CONSOLE_DONE ? status : fail(&error, status);
}

int program_main(const struct game_list *games, int argc, char **argv)
{
    struct arguments arguments;
    struct error error;
    if (!arguments_parse(games, argc, argv, &arguments, &error)) {
        return (int)fail(&error, CONSOLE_BAD_USAGE);
    }
    return console_finish(program, run(&arguments));
}
