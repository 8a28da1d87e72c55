/* Prints the balance figures of docs/developers/balance.md. With the word `search`, it looks for
 * the cheapest ways to win instead. */
#include "games/volleyring/population.h"
#include "games/volleyring/search.h"

#include <stdio.h>
#include <string.h>

enum { MATCHES = 200, SHORT_MATCH = 7, PEOPLE = 24, SEARCH_TRIES = 1000 };

static const struct tally_plan singles = {.matches = MATCHES};
static const struct tally_plan doubles = {.matches = MATCHES, .doubles = true};
static const struct tally_plan ladder = {.matches = MATCHES, .points = SHORT_MATCH};

static const char *const level_names[] = {
    [SIM_EASY] = "Easy", [SIM_NORMAL] = "Normal", [SIM_HARD] = "Hard"};
static const char *const shot_names[VOLLEY_SHOT_COUNT] = {"return", "set",   "lob", "spike",
                                                          "drop",   "block", "dig"};

static double minutes(double ticks)
{
    return ticks / (60 * SIM_TICK_RATE);
}

static void heading(const char *title)
{
    printf("\n%-46s %6s %7s %9s %7s %7s %7s\n", title, "wins", "points", "crossings", "minutes",
           "longest", "server");
}

static struct tally row(const char *first_name, const struct contender *first,
                        const char *second_name, const struct contender *second,
                        struct tally_plan plan)
{
    const struct tally tally = tally_matches(first, second, plan);
    printf("%-28s v %-15s %5.1f%% %6.1f%% %9.1f %7.1f %7.1f %6.1f%%\n", first_name, second_name,
           tally_percent(tally.sides[0].wins, tally.matches),
           tally_percent(tally.sides[0].points, tally.points),
           (double)tally.crossings / tally.points, minutes((double)tally.ticks / tally.matches),
           minutes(tally.longest), tally_percent(tally.server_points, tally.points));
    return tally;
}

static void against_level(const char *name, struct contender contender, enum sim_player level,
                          struct tally_plan plan)
{
    const struct contender computer = tally_level(level);
    row(name, &contender, level_names[level], &computer, plan);
}

static struct tally against_itself(const char *name, struct contender contender,
                                   struct tally_plan plan)
{
    return row(name, &contender, "itself", &contender, plan);
}

static void against_all(const char *name, const struct model *model)
{
    for (enum sim_player level = SIM_EASY; level <= SIM_HARD; level++) {
        against_level(name, tally_model(model), level, singles);
    }
    against_itself(name, tally_model(model), singles);
}

static void report_models(void)
{
    heading("Without looking");
    for (int i = 0; i < POPULATION_BLIND; i++) {
        against_level(population_blind[i].name, tally_model(&population_blind[i].model), SIM_EASY,
                      singles);
    }
    heading("Models of people");
    against_all("Newcomer", &model_newcomer);
    for (int i = 0; i < POPULATION_FOLLOWERS; i++) {
        against_all(population_followers[i].name, &population_followers[i].model);
    }
    against_all("Dropper", &population_dropper);
    against_all("Expert", &model_expert);
    heading("People drawn at random");
    for (int seed = 0; seed < PEOPLE; seed++) {
        const struct model model = population_person(seed);
        char name[32];
        snprintf(name, sizeof name, "Person %d, %.2f s", seed,
                 (double)model.reaction / SIM_TICK_RATE);
        against_itself(name, tally_model(&model), singles);
    }
}

static void report_levels(const char *title, struct tally_plan plan)
{
    heading(title);
    against_level("Normal", tally_level(SIM_NORMAL), SIM_EASY, plan);
    against_level("Hard", tally_level(SIM_HARD), SIM_NORMAL, plan);
    against_itself("Easy", tally_level(SIM_EASY), plan);
    against_itself("Normal", tally_level(SIM_NORMAL), plan);
    const struct tally hard = against_itself("Hard", tally_level(SIM_HARD), plan);
    printf("Points between Hards, by the winner's last shot over:");
    for (int shot = 0; shot < VOLLEY_SHOT_COUNT; shot++) {
        printf(
            " %s %.0f%%", shot_names[shot],
            tally_percent(hard.sides[0].winners[shot] + hard.sides[1].winners[shot], hard.points));
    }
    printf("\n");
}

static void report_restrictions(void)
{
    static const enum volley_shot shots[] = {VOLLEY_RETURN, VOLLEY_LOB, VOLLEY_SPIKE, VOLLEY_DROP};
    heading("Hard, held to one shot");
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        against_level(shot_names[shots[i]], population_one_shot(tally_level(SIM_HARD), shots[i]),
                      SIM_HARD, singles);
    }
    heading("Doubles: a pair that never sets");
    for (enum sim_player level = SIM_NORMAL; level <= SIM_HARD; level++) {
        struct contender selfish = tally_level(level);
        selfish.style.set_percent = 0;
        against_level(level_names[level], selfish, level, doubles);
    }
}

static void report_rival(enum volley_rival rival)
{
    const struct contender contender = tally_rival(rival);
    struct tally_side all = {0};
    int touches = 0;
    printf("%-5d", rival);
    for (enum volley_rival other = VOLLEY_DABBLE; other < VOLLEY_RIVAL_END; other++) {
        const struct contender opponent = tally_rival(other);
        const struct tally tally = tally_matches(&contender, &opponent, ladder);
        printf(" %4.0f", tally_percent(tally.sides[0].wins, tally.matches));
        for (int shot = 0; shot < VOLLEY_SHOT_COUNT; shot++) {
            all.shots[shot] += tally.sides[0].shots[shot];
            touches += tally.sides[0].shots[shot];
        }
    }
    const struct contender people[] = {tally_model(&model_newcomer), tally_model(&model_expert)};
    for (size_t i = 0; i < COUNT_OF(people); i++) {
        printf(" %8.0f",
               tally_percent(tally_matches(&contender, &people[i], ladder).sides[0].wins, MATCHES));
    }
    printf(" |");
    for (int shot = 0; shot < VOLLEY_SHOT_COUNT; shot++) {
        printf(" %s %2.0f", shot_names[shot], tally_percent(all.shots[shot], touches));
    }
    printf("\n");
}

static void report_rivals(void)
{
    printf("\nRivals' wins in matches to %d, and their touches, in percent\n", SHORT_MATCH);
    printf("rival  v 1  v 2  v 3  v 4  v 5  v 6 newcomer   expert\n");
    for (enum volley_rival rival = VOLLEY_DABBLE; rival < VOLLEY_RIVAL_END; rival++) {
        report_rival(rival);
    }
    printf("\nPoints that one habit takes from each rival, in percent; * is the hint's\n");
    for (enum volley_rival rival = VOLLEY_DABBLE; rival < VOLLEY_RIVAL_END; rival++) {
        const struct contender opponent = tally_rival(rival);
        printf("%-5d", rival);
        for (enum drill habit = DRILL_RETURN; habit <= DRILL_MIX; habit++) {
            const struct contender contender = population_drill(habit);
            const struct tally tally = tally_matches(&contender, &opponent, ladder);
            printf(" %s %3.0f%c", population_drill_names[habit],
                   tally_percent(tally.sides[0].points, tally.points),
                   habit == population_hinted[rival] ? '*' : ' ');
        }
        printf("\n");
    }
}

static void report_search(const char *title, enum search_family family, enum sim_player level)
{
    const struct contender opponent = tally_level(level);
    const struct model best = search_best(family, &opponent, SEARCH_TRIES);
    heading(title);
    against_level("Best found", tally_model(&best), level, singles);
    printf("kind %d, home %d, period %d, stride %d, reaction %d, errors %d and %d, offset %d and "
           "%d steps, "
           "jump at %d and %d steps, patience %d, swings %d and %d, dives %d, blocks %d%%\n",
           best.kind, best.home, best.period, best.stride, best.reaction, best.place_error,
           best.timing_error, best.offset, best.offset_steps, best.jump_y, best.jump_lead,
           best.patience, best.first, best.second, best.dives, best.block_percent);
}

int main(int argc, char **argv)
{
    if (argc > 2 || (argc == 2 && strcmp(argv[1], "search") != 0)) {
        fprintf(stderr, "usage: bench_volleyring [search]\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (argc == 2) {
        report_search("Without looking", SEARCH_BLIND, SIM_EASY);
        for (enum sim_player level = SIM_NORMAL; level <= SIM_HARD; level++) {
            report_search("No choice of shot", SEARCH_NO_SHOT, level);
            report_search("One direction held", SEARCH_ONE_SHOT, level);
            report_search("Any habits", SEARCH_ANY, level);
        }
        return 0;
    }
    report_models();
    report_levels("The computer", singles);
    report_levels("The computer in doubles", doubles);
    report_restrictions();
    report_rivals();
    return 0;
}
