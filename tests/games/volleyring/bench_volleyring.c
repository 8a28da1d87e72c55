/* Prints the balance figures of docs/developers/balance.md: all of them, or one part by its name.
 * The parts `search` and `habits`, which look for the cheapest ways to win, run only by name. */
#include "games/volleyring/breed.h"
#include "games/volleyring/population.h"
#include "games/volleyring/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MATCHES = 200, SHORT_MATCH = 7, PEOPLE = 24, SEARCH_TRIES = 1000, GENERATIONS = 20 };

static const struct tally_plan singles = {.matches = MATCHES};
static const struct tally_plan doubles = {.matches = MATCHES, .doubles = true};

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

static void report_computer(void)
{
    report_levels("The computer", singles);
    report_levels("The computer in doubles", doubles);
    report_restrictions();
}

enum { LEARNERS = 3 };

static const char *const learner_names[LEARNERS] = {"Normal", "Hard", "The Admiral"};

static struct contender learner(int index)
{
    return index == LEARNERS - 1 ? tally_rival(VOLLEY_ADMIRAL)
                                 : tally_level(index == 0 ? SIM_NORMAL : SIM_HARD);
}

static void against_learner(const char *name, const struct habit *habit, int index, int first_seed)
{
    const struct contender player = tally_habit(habit);
    const struct contender computer = learner(index);
    row(name, &player, learner_names[index], &computer,
        (struct tally_plan){MATCHES, .first_seed = first_seed});
}

static void report_learning(void)
{
    heading("Habits, and a reader");
    for (int index = 0; index < LEARNERS; index++) {
        for (int i = 0; i < POPULATION_HABITS; i++) {
            against_learner(population_habits[i].name, &population_habits[i].habit, index, 0);
        }
        against_learner("Reader", &population_reader, index, 0);
    }
}

/* Prints the percent of short matches that a contender wins. */
static void print_wins(struct contender contender, enum volley_rival rival, struct tally_plan plan)
{
    const struct contender opponent = tally_rival(rival);
    plan.matches = MATCHES;
    plan.points = SHORT_MATCH;
    printf(" %4.0f",
           tally_percent(tally_matches(&contender, &opponent, plan).sides[0].wins, MATCHES));
}

static void report_rival(enum volley_rival rival, const char *variants)
{
    const struct tally_plan plan = {.variants = variants};
    const struct hint *hint = &population_hints[rival];
    const struct contender before = tally_rival(rival > VOLLEY_DABBLE ? rival - 1 : rival);
    printf("%d %-12s", rival, variants);
    print_wins(tally_model(&model_newcomer), rival, plan);
    for (int rust = HABIT_MOST_RUST; rust >= 0; rust -= 3) {
        const struct habit pupil = population_pupil(ADVICE_READ, rust);
        print_wins(tally_habit(&pupil), rival, plan);
    }
    print_wins(before, rival, plan);
    print_wins(before, rival, (struct tally_plan){.doubles = true, .variants = variants});
    const struct habit heedless = population_pupil(hint->heedless, hint->rust);
    const struct habit heeding = population_pupil(hint->heeding, hint->rust);
    print_wins(tally_habit(&heedless), rival, plan);
    print_wins(tally_habit(&heeding), rival, plan);
    printf("\n");
}

static void report_rivals(void)
{
    printf("\nWins against each rival in matches to %d, in percent\n", SHORT_MATCH);
    printf("                    Pupils, by their rust    The last  Its hint\n"
           "                new   12    9    6    3    0  one pair   no  yes\n");
    for (int own = 0; own <= 1; own++) {
        for (enum volley_rival rival = VOLLEY_DABBLE; rival < VOLLEY_RIVAL_END; rival++) {
            report_rival(rival, own ? population_hints[rival].variants : "");
        }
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

static void report_searches(void)
{
    report_search("Without looking", SEARCH_BLIND, SIM_EASY);
    report_search("No choice of shot", SEARCH_NO_SHOT, SIM_NORMAL);
    report_search("No choice of shot", SEARCH_NO_SHOT, SIM_HARD);
}

/* What it finds is judged on seeds that nothing has been tuned on. */
static void report_breed(const char *name, int index, struct breed_plan plan)
{
    const struct contender computer = learner(index);
    const struct habit best = breed_best(&computer, plan);
    against_learner(name, &best, index, (1 + plan.seed) * MATCHES);
    for (int i = 0; i < breed_number_count(plan.family); i++) {
        printf(" %d", best.numbers[i]);
    }
    printf("\n");
}

static void report_habits(int seed)
{
    struct habit known[POPULATION_HABITS];
    for (int i = 0; i < POPULATION_HABITS; i++) {
        known[i] = population_habits[i].habit;
    }
    heading("The best habits found");
    for (int index = 0; index < LEARNERS; index++) {
        const int own = seed * LEARNERS + index;
        report_breed("Narrow, from nothing", index,
                     (struct breed_plan){HABIT_NARROW, NULL, 0, .generations = GENERATIONS, own});
        report_breed("Narrow, from the known", index,
                     (struct breed_plan){HABIT_NARROW, known, 1, .generations = GENERATIONS, own});
        report_breed("Wide, from nothing", index,
                     (struct breed_plan){HABIT_WIDE, NULL, 0, .generations = GENERATIONS, own});
        report_breed("Wide, from the known", index,
                     (struct breed_plan){HABIT_WIDE, known + 1, POPULATION_HABITS - 1,
                                         .generations = GENERATIONS, own});
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*report)(void);
        bool usual;
    } parts[] = {{"models", report_models, true},
                 {"computer", report_computer, true},
                 {"learning", report_learning, true},
                 {"rivals", report_rivals, true},
                 {"search", report_searches, false}};
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    char *end = NULL;
    const long seed = argc == 3 ? strtol(argv[2], &end, 10) : -1;
    if (seed >= 0 && seed < 1000 && *end == '\0' && strcmp(argv[1], "habits") == 0) {
        report_habits((int)seed);
        return 0;
    }
    bool ran = false;
    for (size_t i = 0; i < COUNT_OF(parts) && argc <= 2; i++) {
        if (argc == 1 ? parts[i].usual : strcmp(argv[1], parts[i].name) == 0) {
            parts[i].report();
            ran = true;
        }
    }
    if (!ran) {
        fprintf(stderr, "usage: bench_volleyring [models | computer | learning | rivals | search | "
                        "habits 0..999]\n");
    }
    return ran ? 0 : 2;
}
