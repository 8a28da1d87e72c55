/* What the rankings show in place of a hill. */
#ifndef GAMES_JOUST_UI_HILL_NOTICE_H
#define GAMES_JOUST_UI_HILL_NOTICE_H

#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/hill/hill_job.h"

void notice_add_progress(struct ui *ui, const struct tableau *ground,
                         struct hill_job_progress progress);

/* Says why the chosen hill has no ranking. Returns whether its one button is chosen: "again" if the
 * work was cancelled and there is no report, and otherwise "workshop". */
bool notice_add_no_hill(struct ui *ui, const struct tableau *ground,
                        const struct hill_report *report, const struct hill_list *hills);

#endif
