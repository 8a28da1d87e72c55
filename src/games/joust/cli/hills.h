/* What the commands that play many matches share. Each function reports its own errors. */
#ifndef GAMES_JOUST_CLI_HILLS_H
#define GAMES_JOUST_CLI_HILLS_H

#include "games/joust/cli/options.h"
#include "games/joust/hill/club/journal.h"
#include "games/joust/hill/hill.h"
#include "games/joust/hill/roster.h"

/* Reports warnings, skipped files and rejects too. Fails, leaving nothing to free, if there was no
 * file to try. */
bool hills_load(const struct options *options, const char *const *paths, size_t count,
                struct roster *roster);

/* The same, or with no paths the house hill. */
bool hills_load_opponents(const struct options *options, const char *const *paths, size_t count,
                          struct roster *roster);

/* The reason completes "it is ...". */
void hills_report_left_out(const char *path, const char *reason);

/* The skipped files and the rejects. */
void hills_report_left_out_files(const struct roster *roster);

/* Reports the lines that could not be read, and returns whether there are none. */
bool hills_report_journal(const char *folder, const struct club_journal *journal);

/* Whether a path, which may be NULL, is that file. */
bool hills_is_file(const char *path, const char *file);

/* Runs a job whose progress counts matches, with a bar at a terminal if it takes long. */
void hills_run(const struct options *options, job_step *step, void *context);

/* The caller frees the hill. */
struct hill *hills_play(const struct options *options, struct warrior *const *warriors,
                        size_t count);

int hills_score_decimals(enum ranking_method method);

/* A table with a row for each match of a challenger, who is on the left. */
void hills_print_matches_header(const struct options *options);
void hills_print_match(const struct options *options, const struct warrior *challenger,
                       const struct warrior *opponent, const struct joust_result *result);

#endif
