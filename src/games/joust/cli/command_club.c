/* The commands that keep a club's hill: submit and history. */
#include "games/joust/cli/commands.h"

#include "core/os/path.h"
#include "games/joust/cli/hills.h"
#include "games/joust/cli/json.h"
#include "games/joust/hill/club/name.h"
#include "games/joust/hill/club/submission.h"
#include "games/joust/hill/report.h"

#include <stdlib.h>
#include <string.h>

static void tell_change(const struct club_entry *entry, int decimals, struct buffer *text)
{
    const int change = (int)entry->former_rank - (int)entry->rank;
    buffer_printf(text, "Its last version ranked %zu with %.*f, so it ", entry->former_rank,
                  decimals, entry->former_score);
    if (change == 0) {
        buffer_printf(text, "has not moved.");
    } else {
        buffer_printf(text, "is %s %d.", change > 0 ? "up" : "down", abs(change));
    }
}

static void tell_move(const struct club_entry *entry, const struct club_move *move,
                      struct buffer *text)
{
    char *name = path_stem(move->file);
    buffer_printf(text, "%s: %s, to " CLUB_RETIRED_FOLDER "/%s.",
                  move->replaced                   ? "Replaced"
                  : move != club_entry_fall(entry) ? "Leaving"
                  : club_entry_lost_tie(entry)     ? "Leaving at once, as a challenger loses a tie"
                                                   : "Leaving at once",
                  name, move->retired);
    free(name);
}

static void print_line(struct buffer *text)
{
    report_name(stdout, buffer_text(text));
    putchar('\n');
    buffer_resize(text, 0);
}

/* hill/printout.c knows how these lines begin. */
static void print_submission(const struct submission *submission)
{
    const struct club_entry *entry = &submission->entry;
    const struct charter *charter = &submission->charter;
    const int decimals = hills_score_decimals(charter->method);
    struct buffer text = {0};
    printf("%s a %shill of %zu, under %s rules, ranked by %s.\n",
           submission->request.test ? "Tested on" : "Submitted to",
           submission->founds ? "new " : "", charter->size, charter->rules->name,
           ranking_method_name(charter->method));
    buffer_printf(&text, "The challenger, %s, ranks %zu of %zu with a score of %.*f.", entry->name,
                  entry->rank, entry->of, decimals, entry->score);
    print_line(&text);
    if (entry->former_rank > 0) {
        tell_change(entry, decimals, &text);
        print_line(&text);
    }
    bool anyone_left = false;
    for (size_t i = 0; i < entry->move_count; i++) {
        anyone_left = anyone_left || !entry->moves[i].replaced;
        tell_move(entry, &entry->moves[i], &text);
        print_line(&text);
    }
    fputs(anyone_left ? "" : "Nobody leaves.\n", stdout);
    fputs(submission->request.test ? "This was a test, so nothing has changed.\n" : "", stdout);
    buffer_free(&text);
}

/* Reports the challenger's error or its warnings, as for any warrior. */
static bool read_challenger(const char *path, const struct joust_rules *rules, struct buffer *bytes)
{
    struct error error;
    if (!file_read(path, WARRIOR_MAX_SIZE, bytes, &error)) {
        report_error(PROGRAM_NAME, error.message);
        return false;
    }
    struct diagnostic problem;
    struct warrior *warrior = warrior_parse("", bytes->data, bytes->size, rules, &problem);
    if (warrior == NULL) {
        report_diagnostic(path, &problem);
        return false;
    }
    report_warnings(path, warrior, false);
    warrior_release(warrior);
    return true;
}

static bool check_name(const char *name)
{
    struct error error;
    if (club_name_check(name, &error)) {
        return true;
    }
    const struct error cause = error;
    error_format(&error, "%s (--name gives the challenger another)", cause.message);
    report_error(PROGRAM_NAME, error.message);
    return false;
}

static bool submit(const struct options *options, struct submission_request request)
{
    struct submission submission = {.request = request};
    hills_run(options, submission_step, &submission);
    hills_report_left_out_files(&submission.roster);
    const bool ok = submission.ok;
    if (!ok) {
        report_error(PROGRAM_NAME, submission.error.message);
    } else if (options->json) {
        json_print_submission(&submission);
    } else {
        print_submission(&submission);
    }
    submission_free(&submission);
    return ok;
}

bool command_submit(const struct options *options)
{
    const char *path = options->paths[1];
    char *stem = path_stem(path);
    struct buffer bytes = {0};
    const struct submission_request request = {
        .folder = options->paths[0],
        .name = options->name != NULL ? options->name : stem,
        .extension = path_extension(path),
        .bytes = &bytes,
        .terms = {options->size, options->plan.rules, options->method},
        .test = options->test};
    const bool ok = read_challenger(path, options->plan.rules, &bytes) &&
                    check_name(request.name) && submit(options, request);
    buffer_free(&bytes);
    free(stem);
    return ok;
}

static void print_history(const struct options *options, const struct club_journal *journal)
{
    enum { NAME_WIDTH = 24 };
    static const struct column columns[] = {{"Number", 6},
                                            {"Rank", 5},
                                            {"Of", 5},
                                            {"Score", 9},
                                            {"Was", 5},
                                            {"Date", 1 - CLUB_DATE_SIZE},
                                            {"Warrior", -NAME_WIDTH},
                                            {"Left", 0}};
    const struct table table = {options->format, columns, COUNT_OF(columns), false};
    table_print_header(&table);
    for (size_t i = 0; i < journal->count; i++) {
        const struct club_entry *entry = &journal->entries[i];
        const struct table_figure figures[] = {
            table_figure((double)i + 1, 0), table_figure((double)entry->rank, 0),
            table_figure((double)entry->of, 0),
            table_figure(entry->score, hills_score_decimals(options->method)),
            table_figure((double)entry->former_rank, 0)};
        char *left = club_entry_leavers(entry);
        table_print_row(&table,
                        (const char *[]){figures[0].text, figures[1].text, figures[2].text,
                                         figures[3].text,
                                         entry->former_rank > 0 ? figures[4].text : "", entry->date,
                                         entry->name, left},
                        false);
        free(left);
    }
}

bool command_history(const struct options *options)
{
    const char *folder = options->paths[0];
    struct club_hold hold = {0};
    struct club_journal journal = {0};
    struct charter charter;
    struct error error;
    const bool read =
        club_folder_hold(folder, CLUB_TO_READ, &hold, &error) &&
        (charter_exists(folder) ||
         ERROR_FAIL(&error, "%s: it has no history, which the first submit begins", folder)) &&
        charter_read(folder, &charter, &error) && club_journal_read(folder, &journal, &error);
    club_folder_release(&hold);
    if (!read) {
        report_error(PROGRAM_NAME, error.message);
    } else if (options->json) {
        json_print_history(&charter, &journal);
    } else {
        print_history(options, &journal);
    }
    const bool ok = hills_report_journal(folder, &journal) && read;
    club_journal_free(&journal);
    return ok;
}
