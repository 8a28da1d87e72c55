/* The commands that rank: hill and challenge. */
#include "games/joust/cli/commands.h"

#include "core/os/file.h"
#include "games/joust/cli/hills.h"
#include "games/joust/cli/json.h"
#include "games/joust/hill/house.h"
#include "games/joust/hill/report.h"

#include <string.h>

static void print_ranking(const struct options *options, const struct hill *hill,
                          const struct warrior *challenger)
{
    static const struct column columns[] = {
        {"Rank", 5}, {"Score", 9}, {"Points", 9}, {"Wins", 7}, {"Warrior", 0}};
    const struct table table = {options->format, columns, COUNT_OF(columns), challenger != NULL};
    table_print_header(&table);
    for (size_t i = 0; i < hill->count; i++) {
        const struct standing *standing = &hill->standings[i];
        const struct warrior *warrior = hill->warriors[standing->warrior];
        const struct table_figure figures[] = {
            table_figure((double)standing->rank, 0),
            table_figure(standing->score, hills_score_decimals(hill->method)),
            table_figure(standing->points, 2), table_figure(standing->wins, 0)};
        table_print_row(&table,
                        (const char *[]){figures[0].text, figures[1].text, figures[2].text,
                                         figures[3].text, warrior_name(warrior)},
                        warrior == challenger);
    }
}

static void print_opponents(const struct options *options, const struct hill *hill)
{
    hills_print_matches_header(options);
    for (size_t i = 0; i < hill->count; i++) {
        const size_t opponent = hill->standings[i].warrior;
        if (opponent != 0) {
            const struct joust_result result = hill_result(hill, 0, opponent);
            hills_print_match(options, hill->warriors[0], hill->warriors[opponent], &result);
        }
    }
}

/* A CSV file holds one table and nothing else. */
static void print_challenge(const struct options *options, const struct hill *hill)
{
    const bool csv = options->format == TABLE_CSV;
    if (!csv || !options->opponents) {
        print_ranking(options, hill, hill->warriors[0]);
    }
    if (options->opponents) {
        fputs(csv ? "" : "\n", stdout);
        print_opponents(options, hill);
    }
    const struct standing *standing = hill_standing(hill, 0);
    if (!csv) {
        printf("\nUnder %s rules the challenger ranks %zu of %zu, winning %d out of %zu charges.\n",
               hill->plan.rules->name, standing->rank, hill->count, standing->wins,
               (hill->count - 1) * (size_t)hill->plan.count);
    }
}

/* In a challenge the challenger is the roster's first warrior. */
static void rank(const struct options *options, const struct roster *roster)
{
    struct hill *hill = hills_play(options, roster->warriors, roster->count);
    const bool challenge = options->command == COMMAND_CHALLENGE;
    if (options->json) {
        json_print_hill(hill, roster, challenge ? roster->warriors[0] : NULL);
    } else if (challenge) {
        print_challenge(options, hill);
    } else if (hill->count > 0) {
        print_ranking(options, hill, NULL);
    }
    hill_free(hill);
}

bool command_hill(const struct options *options)
{
    struct roster roster;
    if (!hills_load(options, options->paths, options->path_count, &roster)) {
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
    bool ok = hills_load(options, options->paths, options->path_count, &roster) &&
              roster.count > 0 && strcmp(roster.paths[0], path) == 0;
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
