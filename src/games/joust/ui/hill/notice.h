/* What the rankings show in place of a hill. */
#ifndef GAMES_JOUST_UI_HILL_NOTICE_H
#define GAMES_JOUST_UI_HILL_NOTICE_H

#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/hill/hill_job.h"

void notice_add_progress(struct ui *ui, const struct tableau *ground,
                         struct hill_job_progress progress);

enum notice_answer { NOTICE_UNANSWERED, NOTICE_AGAIN, NOTICE_WORKSHOP };

/* Says why the chosen hill has no ranking, over one button. With no report, it was cancelled. */
enum notice_answer notice_add_no_hill(struct ui *ui, const struct tableau *ground,
                                      const struct hill_report *report,
                                      const struct hill_list *hills);

#endif
