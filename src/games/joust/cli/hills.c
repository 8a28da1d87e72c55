#include "games/joust/cli/hills.h"

#include "core/os/clock.h"
#include "core/os/console.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "games/joust/cli/commands.h"
#include "games/joust/hill/club/charter.h"
#include "games/joust/hill/club/folder.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"
#include "games/joust/hill/tournament.h"

#include <stdlib.h>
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

void hills_run(const struct options *options, job_step *step, void *context)
{
    if (!console_is_terminal(stderr)) {
        job_run(step, context, options->jobs);
        return;
    }
    struct job *job = job_spawn(step, context, options->jobs);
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

int hills_score_decimals(enum ranking_method method)
{
    return method == RANKING_WINS ? 0 : 2;
}

void hills_report_left_out(const char *path, const char *reason)
{
    report_name(stderr, path);
    fprintf(stderr, ": note: left out, as it is %s\n", reason);
}

void hills_report_left_out_files(const struct roster *roster)
{
    for (size_t i = 0; i < roster->skip_count; i++) {
        hills_report_left_out(roster->skips[i].path, roster->skips[i].reason);
    }
    report_rejects(roster);
}

bool hills_report_journal(const char *folder, const struct club_journal *journal)
{
    if (journal->damaged > 0) {
        char *path = path_join(folder, CLUB_JOURNAL_FILE);
        report_name(stderr, path);
        fprintf(stderr, ":%zu: this line is no submission, and is left out (%zu in all)\n",
                journal->first_damaged, journal->damaged);
        free(path);
    }
    return journal->damaged == 0;
}

static void report_files(const struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->paths[i] != NULL) {
            report_warnings(roster->paths[i], roster->warriors[i], false);
        }
    }
    hills_report_left_out_files(roster);
}

/* No submission can change the first club's hill among the paths while it is being read. */
static bool read_whole(const struct options *options, const char *const *paths, size_t count,
                       struct roster *roster, struct error *error)
{
    struct club_hold hold = {0};
    size_t club = 0;
    while (club + 1 < count && !charter_exists(paths[club])) {
        club++;
    }
    *roster = (struct roster){0};
    const bool ok = club_folder_hold(paths[club], CLUB_TO_READ, &hold, error) &&
                    roster_read(roster, paths, count, options->plan.rules, options->jobs, error);
    club_folder_release(&hold);
    return ok;
}

bool hills_load(const struct options *options, const char *const *paths, size_t count,
                struct roster *roster)
{
    struct error error;
    const bool ok = read_whole(options, paths, count, roster, &error);
    if (!ok) {
        report_error(PROGRAM_NAME, error.message);
    } else if (roster->count + roster->reject_count == 0) {
        report_error(PROGRAM_NAME,
                     "no warriors were found: the folders given hold no files to play");
    }
    report_files(roster);
    if (roster->count + roster->reject_count == 0) {
        roster_free(roster);
        return false;
    }
    return true;
}

bool hills_load_opponents(const struct options *options, const char *const *paths, size_t count,
                          struct roster *roster)
{
    if (count == 0) {
        *roster = house_hill(options->plan.rules);
        return true;
    }
    return hills_load(options, paths, count, roster);
}

bool hills_is_file(const char *path, const char *file)
{
    if (path == NULL || file == NULL) {
        return false;
    }
    const struct file_info first = file_inspect(path);
    const struct file_info second = file_inspect(file);
    return first.kind == FILE_REGULAR && file_is_same(&first, &second);
}

struct hill *hills_play(const struct options *options, struct warrior *const *warriors,
                        size_t count)
{
    struct tournament *tournament =
        tournament_new(warriors, count, &options->plan, options->method);
    hills_run(options, tournament_step, tournament);
    return tournament_end(tournament);
}

static struct table matches_table(const struct options *options, bool name_challenger)
{
    enum { LINE_WIDTH = JOUST_MAX_CHARGES + 1 };
    static const struct column columns[] = {{"Won", 5},      {"Lost", 5},
                                            {"Drawn", 6},    {"Charges", -LINE_WIDTH},
                                            {"Opponent", 0}, {"Warrior", 0}};
    return (struct table){options->format, columns, COUNT_OF(columns) - !name_challenger, false};
}

void hills_print_matches_header(const struct options *options)
{
    const struct table table = matches_table(options, options->command == COMMAND_SCORE);
    table_print_header(&table);
}

void hills_print_match(const struct options *options, const struct warrior *challenger,
                       const struct warrior *opponent, const struct joust_result *result)
{
    const struct table table = matches_table(options, options->command == COMMAND_SCORE);
    const int won = joust_result_wins(result, JOUST_LEFT);
    const int lost = joust_result_wins(result, JOUST_RIGHT);
    char line[JOUST_RESULT_LINE_SIZE];
    joust_result_line(result, &options->plan, line);
    *strrchr(line, ' ') = '\0';
    const struct table_figure figures[] = {table_figure(won, 0), table_figure(lost, 0),
                                           table_figure(options->plan.count - won - lost, 0)};
    table_print_row(&table,
                    (const char *[]){figures[0].text, figures[1].text, figures[2].text, line,
                                     warrior_name(opponent), warrior_name(challenger)},
                    false);
}
