#include "games/joust/hill/score_sheet.h"

#include "core/base/memory.h"
#include "core/os/file.h"

#include <stdlib.h>

static struct file_info inspect(const struct roster *roster, size_t index)
{
    return roster->paths[index] != NULL ? file_inspect(roster->paths[index])
                                        : (struct file_info){0};
}

struct score_sheet score_sheet_make(const struct roster *challengers,
                                    const struct roster *opponents, const struct joust_plan *plan)
{
    struct score_sheet sheet = {
        .challengers = challengers,
        .opponents = opponents,
        .plan = *plan,
        .matches = memory_new(challengers->count * opponents->count, sizeof(struct score_match)),
        .starts = memory_new(challengers->count + 1, sizeof(size_t))};
    struct file_info *files = memory_new(opponents->count, sizeof *files);
    for (size_t i = 0; i < opponents->count; i++) {
        files[i] = inspect(opponents, i);
    }
    for (size_t challenger = 0; challenger < challengers->count; challenger++) {
        const struct file_info own = inspect(challengers, challenger);
        for (size_t i = 0; i < opponents->count; i++) {
            if (own.kind != FILE_REGULAR || !file_is_same(&own, &files[i])) {
                sheet.matches[sheet.count++] =
                    (struct score_match){.challenger = challenger, .opponent = i};
            }
        }
        sheet.starts[challenger + 1] = sheet.count;
    }
    free(files);
    return sheet;
}

void score_sheet_free(struct score_sheet *sheet)
{
    referee_pool_free(&sheet->referees);
    free(sheet->matches);
    free(sheet->starts);
    *sheet = (struct score_sheet){0};
}

static bool play_match(struct job *job, void *context, size_t index, int worker)
{
    struct score_sheet *sheet = context;
    struct score_match *match = &sheet->matches[index];
    const bool finished = referee_play_slice(
        referee_pool_get(&sheet->referees, worker), sheet->challengers->warriors[match->challenger],
        sheet->opponents->warriors[match->opponent], &sheet->plan, &match->result);
    job_advance(job, finished);
    return finished;
}

bool score_sheet_step(struct job *job, void *context)
{
    struct score_sheet *sheet = context;
    if (sheet->referees.count > 0) {
        return true;
    }
    sheet->referees = referee_pool_make(job);
    job_expect(job, sheet->count);
    job_share(job, play_match, sheet, sheet->count);
    return false;
}

struct score_total score_sheet_total(const struct score_sheet *sheet, size_t challenger)
{
    struct score_total total = {0};
    for (size_t i = sheet->starts[challenger]; i < sheet->starts[challenger + 1]; i++) {
        const int wins = joust_result_wins(&sheet->matches[i].result, JOUST_LEFT);
        const int losses = joust_result_wins(&sheet->matches[i].result, JOUST_RIGHT);
        total.wins += wins;
        total.losses += losses;
        total.draws += sheet->plan.count - wins - losses;
    }
    total.points = (double)(total.wins - total.losses) / sheet->plan.count;
    return total;
}
