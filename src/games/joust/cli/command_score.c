/* The score command, which plays only the challengers' matches. */
#include "games/joust/cli/commands.h"

#include "games/joust/cli/hills.h"
#include "games/joust/cli/json.h"
#include "games/joust/hill/score_sheet.h"

static void print_totals(const struct options *options, const struct score_sheet *sheet)
{
    static const struct column columns[] = {
        {"Points", 8}, {"Wins", 7}, {"Losses", 7}, {"Draws", 7}, {"Warrior", 0}};
    const struct table table = {options->format, columns, COUNT_OF(columns), false};
    table_print_header(&table);
    for (size_t i = 0; i < sheet->challengers->count; i++) {
        const struct score_total total = score_sheet_total(sheet, i);
        const struct table_figure figures[] = {
            table_figure(total.points, 2), table_figure(total.wins, 0),
            table_figure(total.losses, 0), table_figure(total.draws, 0)};
        table_print_row(&table,
                        (const char *[]){figures[0].text, figures[1].text, figures[2].text,
                                         figures[3].text,
                                         warrior_name(sheet->challengers->warriors[i])},
                        false);
    }
}

static void print_matches(const struct options *options, const struct score_sheet *sheet)
{
    hills_print_matches_header(options);
    for (size_t i = 0; i < sheet->count; i++) {
        const struct score_match *match = &sheet->matches[i];
        hills_print_match(options, sheet->challengers->warriors[match->challenger],
                          sheet->opponents->warriors[match->opponent], &match->result);
    }
}

static void score(const struct options *options, const struct roster *challengers,
                  const struct roster *opponents)
{
    struct score_sheet sheet = score_sheet_make(challengers, opponents, &options->plan);
    hills_run(options, score_sheet_step, &sheet);
    if (options->json) {
        json_print_scores(&sheet);
    } else if (options->opponents) {
        print_matches(options, &sheet);
    } else {
        print_totals(options, &sheet);
    }
    score_sheet_free(&sheet);
}

bool command_score(const struct options *options)
{
    struct roster challengers = {0};
    struct roster opponents = {0};
    bool ok = hills_load(options, options->paths, options->path_count, &challengers) &&
              hills_load_opponents(options, options->against, options->against_count, &opponents) &&
              challengers.count > 0 && opponents.count > 0;
    if (ok) {
        score(options, &challengers, &opponents);
    }
    ok = ok && challengers.reject_count + opponents.reject_count == 0;
    roster_free(&challengers);
    roster_free(&opponents);
    return ok;
}
