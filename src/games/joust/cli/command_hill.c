/* The commands that rank: hill and challenge. */
#include "games/joust/cli/commands.h"

#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "games/joust/cli/json.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/hill/tournament.h"

#include <string.h>

/* In milliseconds: how long before the bar appears, and how often to redraw it. */
enum { QUIET_TIME = 300, REDRAW_TIME = 100 };
enum { BAR_WIDTH = 30 };

/* Returns how many columns it took. */
static int draw_bar(struct job_progress progress)
{
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, ' ', BAR_WIDTH);
    memset(bar, '#', progress.total > 0 ? BAR_WIDTH * progress.done / progress.total : 0);
    return fprintf(stderr, "\r[%s] %zu of %zu matches", bar, progress.done, progress.total) - 1;
}

static void run_with_progress(job_step *step, void *context, int workers)
{
    if (!console_is_terminal(stderr)) {
        job_run(step, context, workers);
        return;
    }
    struct job *job = job_spawn(step, context, workers);
    int columns = 0;
    for (int wait = QUIET_TIME; !job_join_within(job, wait * CLOCK_MILLISECOND);
         wait = REDRAW_TIME) {
        columns = draw_bar(job_progress(job));
    }
    if (columns > 0) {
        fprintf(stderr, "\r%*s\r", columns, "");
    }
    job_free(job);
}

static int score_decimals(const struct hill *hill)
{
    return hill->method == RANKING_WINS ? 0 : 2;
}

/* The name comes last, so that no length or script of it can bend the columns. */
static void print_table(const struct hill *hill, const struct warrior *challenger)
{
    printf("%6s %9s %9s %7s  %s\n", "Rank", "Score", "Points", "Wins", "Warrior");
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        const struct warrior *warrior = hill->warriors[standing->warrior];
        printf("%c%5zu %9.*f %9.2f %7d  ", warrior == challenger ? '*' : ' ', standing->rank,
               score_decimals(hill), standing->score, standing->points, standing->wins);
        report_name(stdout, warrior_name(warrior));
        puts("");
    }
}

static void print_challenge(const struct hill *hill)
{
    const struct standing *standing = hill_standing(hill, 0);
    printf("\nUnder %s rules the challenger ranks %zu of %zu, winning %d out of %zu charges.\n",
           hill->plan.rules->name, standing->rank, hill->count, standing->wins,
           (hill->count - 1) * (size_t)hill->plan.count);
}

static void report_files(const struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->paths[i] != NULL) {
            report_warnings(roster->paths[i], roster->warriors[i], false);
        }
    }
    for (size_t i = 0; i < roster->skip_count; i++) {
        report_name(stderr, roster->skips[i].path);
        fprintf(stderr, ": note: left out, as it is %s\n", roster->skips[i].reason);
    }
    for (size_t i = 0; i < roster->reject_count; i++) {
        report_diagnostic(roster->rejects[i].path, &roster->rejects[i].error);
    }
}

/* In a challenge the challenger is the roster's first warrior. */
static void rank(const struct options *options, const struct roster *roster)
{
    struct tournament *tournament =
        tournament_new(roster->warriors, roster->count, &options->plan, options->method);
    run_with_progress(tournament_step, tournament, options->jobs);
    struct hill *hill = tournament_end(tournament);
    const struct warrior *challenger =
        options->command == COMMAND_CHALLENGE ? roster->warriors[0] : NULL;
    if (options->json) {
        json_print_hill(hill, roster, challenger);
    } else if (hill->count > 0) {
        print_table(hill, challenger);
        if (challenger != NULL) {
            print_challenge(hill);
        }
    }
    hill_free(hill);
}

static bool load(const struct options *options, struct roster *roster)
{
    struct error error;
    const bool ok = roster_read(roster, options->paths, options->path_count, options->plan.rules,
                                options->jobs, &error);
    if (!ok) {
        report_error(PROGRAM_NAME, error.message);
    } else if (roster->count + roster->reject_count == 0) {
        report_error(PROGRAM_NAME,
                     "no warriors were found: the folders given hold no files to play");
    }
    report_files(roster);
    return roster->count + roster->reject_count > 0;
}

bool command_hill(const struct options *options)
{
    struct roster roster;
    if (!load(options, &roster)) {
        return false;
    }
    rank(options, &roster);
    const bool ok = roster.reject_count == 0;
    roster_free(&roster);
    return ok;
}

/* A house warrior has no path to be told apart by, so one that shares the challenger's name is
 * called "house/NAME". */
static void add_house_hill(struct roster *roster, const struct joust_rules *rules)
{
    struct roster house = house_hill(rules);
    for (size_t i = 0; i < house.count; i++) {
        struct warrior *warrior = house.warriors[i];
        if (strcmp(warrior_name(warrior), warrior_name(roster->warriors[0])) != 0) {
            roster_add(roster, warrior_retain(warrior), NULL);
            continue;
        }
        struct buffer name = {0};
        struct diagnostic error;
        buffer_printf(&name, "house/%s", warrior_name(warrior));
        roster_add(roster,
                   warrior_from_text(name.data, warrior_text(warrior), warrior_text_size(warrior),
                                     rules, &error),
                   NULL);
        buffer_free(&name);
    }
    roster_free(&house);
}

bool command_challenge(const struct options *options)
{
    const char *path = options->paths[0];
    if (file_inspect(path).kind == FILE_FOLDER) {
        const struct diagnostic error = diagnostic_of_file("a challenger is a file, not a folder");
        report_diagnostic(path, &error);
        return false;
    }
    struct roster roster;
    bool ok = load(options, &roster) && roster.count > 0 && strcmp(roster.paths[0], path) == 0;
    if (ok && options->path_count == 1) {
        add_house_hill(&roster, options->plan.rules);
    }
    if (ok && roster.count == 1) {
        report_error(PROGRAM_NAME, "no warriors were found for the challenger to play");
        ok = false;
    }
    if (ok) {
        rank(options, &roster);
    }
    ok = ok && roster.reject_count == 0;
    roster_free(&roster);
    return ok;
}
