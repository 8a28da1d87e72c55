/* Prints the figures of Volleyring's variants in docs/developers/balance.md. With the word
 * `search`, it looks for the cheapest way to win under each instead. Any further arguments are the
 * variants to try, such as "net=low wind=on", in place of each by itself. */
#include "games/volleyring/breed.h"
#include "games/volleyring/population.h"

#include <stdio.h>
#include <string.h>

enum { MATCHES = 200, GENERATIONS = 12 };

static const char *const each_variant[] = {"rings=2",   "gravity=low", "net=low",
                                           "net=high",  "net=moving",  "wind=on",
                                           "floor=ice", "touches=1",   "specials=on"};

static double wins(struct tally tally)
{
    return tally_percent(tally.sides[0].wins, tally.matches);
}

static double minutes(double ticks)
{
    return ticks / (60 * SIM_TICK_RATE);
}

static struct tally against(struct contender contender, enum sim_player level, const char *variants)
{
    const struct contender computer = tally_level(level);
    return tally_matches(&contender, &computer,
                         (struct tally_plan){.matches = MATCHES, .variants = variants});
}

static void report_balance(const char *variants)
{
    int longest = 0;
    printf("%-12s", variants);
    for (int doubles = 0; doubles <= 1; doubles++) {
        const struct tally_plan plan = {
            .matches = MATCHES, .doubles = doubles, .variants = variants};
        struct tally tally;
        for (enum sim_player level = doubles ? SIM_HARD : SIM_EASY; level <= SIM_HARD; level++) {
            const struct contender computer = tally_level(level);
            tally = tally_matches(&computer, &computer, plan);
            longest = int_max(longest, tally.longest);
            printf(" %6.1f%%", wins(tally));
        }
        printf(" %7.1f", minutes((double)tally.ticks / MATCHES));
    }
    for (enum sim_player level = SIM_EASY; level <= SIM_NORMAL; level++) {
        const struct tally tally = against(tally_level(SIM_HARD), level, variants);
        longest = int_max(longest, tally.longest);
        printf(" %7.1f%%", wins(tally));
    }
    printf(" %7.1f\n", minutes(longest));
}

static void report_search(const char *variants)
{
    double blind = 0;
    for (int i = 0; i < POPULATION_BLIND; i++) {
        const double share =
            wins(against(tally_model(&population_blind[i].model), SIM_EASY, variants));
        blind = share > blind ? share : blind;
    }
    const struct contender hard = tally_level(SIM_HARD);
    struct habit known[POPULATION_HABITS - 1];
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        known[i] = population_habits[i + 1].habit;
    }
    const struct habit best =
        breed_best(&hard, (struct breed_plan){HABIT_WIDE, known, (int)COUNT_OF(known),
                                              .generations = GENERATIONS, .variants = variants});
    const struct tally tally = against(tally_habit(&best), SIM_HARD, variants);
    printf("%-12s %11.1f%% %11.1f%% %6.1f%% ", variants, blind, wins(tally),
           tally_percent(tally.sides[0].points, tally.points));
    for (int i = 0; i < breed_number_count(HABIT_WIDE); i++) {
        printf(" %d", best.numbers[i]);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    const bool searches = argc > 1 && strcmp(argv[1], "search") == 0;
    void (*const report)(const char *) = searches ? report_search : report_balance;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    puts(searches ? "             Blind v Easy Habit v Hard  points  numbers"
                  : "             The left's wins, of equals      Doubles         Hard's wins\n"
                    "                Easy  Normal    Hard minutes    Hard minutes   v Easy v "
                    "Normal longest");
    for (int i = 1 + searches; i < argc; i++) {
        report(argv[i]);
    }
    for (size_t i = 0; argc == 1 + searches && i < COUNT_OF(each_variant); i++) {
        report(each_variant[i]);
    }
    return 0;
}
