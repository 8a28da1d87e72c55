/* bfjoust: the BF Joust referee, for the command line. */
#include "core/os/console.h"
#include "games/joust/cli/commands.h"
#include "games/joust/hill/report.h"

static bool run(const struct options *options)
{
    switch (options->command) {
    case COMMAND_MATCH:
        return command_match(options);
    case COMMAND_HILL:
        return command_hill(options);
    case COMMAND_CHALLENGE:
        return command_challenge(options);
    case COMMAND_TRACE:
        return command_trace(options);
    case COMMAND_CHECK:
        return command_check(options);
    case COMMAND_SCORE:
        return command_score(options);
    case COMMAND_BREED:
    case COMMAND_TUNE:
        return command_breed(options);
    case COMMAND_SUBMIT:
        return command_submit(options);
    case COMMAND_HISTORY:
        return command_history(options);
    case COMMAND_SITE:
        return command_site(options);
    case COMMAND_HELP:
        options_print_help();
        break;
    case COMMAND_VERSION:
        puts(PROGRAM_NAME " " RINGSIDE_VERSION);
        break;
    }
    return true;
}

int main(int count, char **arguments)
{
    struct options options;
    struct error error;
    if (!options_parse(count, arguments, &options, &error)) {
        report_error(PROGRAM_NAME, error.message);
        console_report("Try 'bfjoust --help' for usage.");
        return CONSOLE_BAD_USAGE;
    }
    bool ok = options_follow_charter(&options, &error);
    if (ok) {
        ok = run(&options);
    } else {
        report_error(PROGRAM_NAME, error.message);
    }
    options_free(&options);
    return console_finish(PROGRAM_NAME, ok ? CONSOLE_DONE : CONSOLE_FAILED);
}
