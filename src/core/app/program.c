#include "core/app/program.h"

#include "core/app/app.h"
#include "core/app/headless.h"
#include "core/os/signals.h"

static const char program[] = "ringside";

static enum console_status fail(struct error *error, enum console_status status)
{
    error_prefix(error, program);
    console_report(error->message);
    return status;
}

static enum console_status open_window(const struct game_list *games,
                                       const struct arguments *arguments)
{
    struct error error;
    signals_watch();
    struct app *app = app_open(games, arguments, &error);
    if (app == NULL) {
        return fail(&error, CONSOLE_FAILED);
    }
    app_run(app);
    return app_close(app);
}

static enum console_status run(const struct game_list *games, const struct arguments *arguments)
{
    struct error error;
    bool ok = true;
    switch (arguments->command) {
    case COMMAND_OPEN:
    case COMMAND_REPLAY:
        return open_window(games, arguments);
    case COMMAND_SIMULATE:
        ok = headless_simulate(arguments, &error);
        break;
    case COMMAND_VERIFY:
        ok = headless_verify(games, arguments->files[0], arguments->trace, stdout, &error);
        break;
    case COMMAND_HELP:
        arguments_print_help(games, stdout);
        break;
    case COMMAND_VERSION:
        printf("%s %s\n", program, RINGSIDE_VERSION);
        break;
    }
    return ok ? CONSOLE_DONE : fail(&error, CONSOLE_FAILED);
}

int program_main(const struct game_list *games, int argc, char **argv)
{
    struct arguments arguments;
    struct error error;
    if (!arguments_parse(games, argc, argv, &arguments, &error)) {
        fail(&error, CONSOLE_BAD_USAGE);
        console_report("Try 'ringside --help'.");
        return CONSOLE_BAD_USAGE;
    }
    return console_finish(program, run(games, &arguments));
}
