/* bfjoust's JSON, on standard output. Later releases may add keys, but change none. */
#ifndef GAMES_JOUST_CLI_JSON_H
#define GAMES_JOUST_CLI_JSON_H

#include "games/joust/hill/club/submission.h"
#include "games/joust/hill/hill.h"
#include "games/joust/hill/score_sheet.h"

void json_print_match(const struct warrior *left, const struct warrior *right,
                      const struct joust_plan *plan, const struct joust_result *result);

/* The roster gives the rejected files. `challenger` may be NULL. */
void json_print_hill(const struct hill *hill, const struct roster *roster,
                     const struct warrior *challenger);

void json_print_scores(const struct score_sheet *sheet);

void json_print_submission(const struct submission *submission);
void json_print_history(const struct charter *charter, const struct club_journal *journal);

#endif
