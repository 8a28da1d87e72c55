/* Prints the tables of Pong in docs/developers/balance.md: those that are named, or all but the
 * searches, which take some minutes. */
#include "games/pong/rivals.h"
#include "games/pong/search.h"

#include <stdio.h>
#include <string.h>

enum { MATCHES = 200, SOLO_GAMES = 1000, FIRST_SEED = 70000, SEARCH_SEED = 7 };

static const struct series_side easy = {.level = SIM_EASY};
static const struct series_side normal = {.level = SIM_NORMAL};
static const struct series_side hard = {.level = SIM_HARD};

static const struct {
    const char *name;
    struct series_side side;
} strong[] = {{"Normal", {.level = SIM_NORMAL}},
              {"Hard", {.level = SIM_HARD}},
              {"Kernel", {.level = SIM_HARD, .style = PONG_KERNEL}}};

static const struct {
    const char *name;
    struct pong_model_errors errors;
} errors[] = {{"The usual", {15, 1, 10}},
              {"1 column", {15, 1, 0}},
              {"2 columns", {15, 2, 0}},
              {"None", {15, 0, 0}}};

static struct series matches_of(struct series_side first, struct series_side second)
{
    return (struct series){{first, second}, MATCHES, .first_seed = FIRST_SEED};
}

static void print_wins(struct series series)
{
    printf(" %.1f%% |", 100.0 * series_play(series).wins[PONG_BOTTOM] / series.matches);
    fflush(stdout);
}

static void print_levels(void)
{
    puts("| Bottom | Top | Bottom wins | Its mean score | Mean length | Longest |");
    for (enum sim_player bottom = SIM_EASY; bottom <= SIM_IDLE; bottom++) {
        for (enum sim_player top = SIM_EASY; top <= SIM_HARD && top <= bottom; top++) {
            const struct series_tally tally = series_play(
                (struct series){{{.level = bottom}, {.level = top}}, SOLO_GAMES, .solo = true});
            printf("| %s | %s | %.1f%% | %.1f | %.0f s | %.0f s |\n", sim_player_name(bottom),
                   sim_player_name(top), 100.0 * tally.wins[PONG_BOTTOM] / SOLO_GAMES,
                   (double)tally.scores[PONG_BOTTOM] / SOLO_GAMES,
                   (double)tally.ticks / SOLO_GAMES / SIM_TICK_RATE,
                   (double)tally.longest / SIM_TICK_RATE);
        }
    }
}

static void print_variant(const char *variants, bool four)
{
    const struct series_side pairs[][SIM_TEAMS] = {
        {easy, easy}, {normal, normal}, {hard, hard}, {hard, easy}};
    struct series series = {
        .matches = MATCHES, .first_seed = FIRST_SEED, .four = four, .variants = variants};
    uint32_t longest = 0;
    printf("| %s%s |", four ? "Four " : "", variants);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        memcpy(series.sides, pairs[i], sizeof series.sides);
        const struct series_tally tally = series_play(series);
        longest = tally.longest > longest ? tally.longest : longest;
        printf(" %.1f%%, %.1f min |", 100.0 * tally.wins[PONG_BOTTOM] / MATCHES,
               (double)tally.ticks / MATCHES / SIM_TICK_RATE / 60);
    }
    series.solo = true;
    print_wins(series);
    printf(" %.1f min |\n", (double)longest / SIM_TICK_RATE / 60);
}

static void print_variants(void)
{
    static const char *const variants[] = {"", "balls=2", "paddles=shrinking", "bricks=on",
                                           "balls=2 paddles=shrinking bricks=on"};
    puts("| Variant | Easy | Normal | Hard | Hard against Easy | The same, solo | Longest |");
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        print_variant(variants[i], false);
    }
    print_variant("", true);
    print_variant(variants[COUNT_OF(variants) - 1], true);
}

static void print_model(const char *name, const char *its_errors, struct pong_model model,
                        bool solo)
{
    printf("| %s | %s |", name, its_errors);
    for (size_t i = 0; i < COUNT_OF(strong); i++) {
        struct series series = matches_of((struct series_side){.model = &model}, strong[i].side);
        series.solo = solo;
        print_wins(series);
    }
    puts("");
}

static void print_models(void)
{
    puts("| Model | Errors | Normal | Hard | Kernel |");
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        print_model("Reader", errors[i].name, pong_model_reader(errors[i].errors), false);
        print_model("Returner", errors[i].name, pong_model_returner(errors[i].errors), false);
        print_model("Pinner", errors[i].name, pong_model_pinner(errors[i].errors), false);
    }
    print_model("Reader, solo", errors[0].name, pong_model_reader(pong_model_usual_errors), true);
}

static void print_habit(size_t which_errors, size_t opponent, bool solo)
{
    const struct series_side side = strong[opponent].side;
    const struct pong_model habit =
        pong_search_habit(side, errors[which_errors].errors, solo, SEARCH_SEED);
    struct series series = matches_of((struct series_side){.model = &habit}, side);
    series.solo = solo;
    printf("| %s%s | %s |", errors[which_errors].name, solo ? ", solo" : "", strong[opponent].name);
    print_wins(series);
    for (int i = 0; i < PONG_MODEL_NUMBERS; i++) {
        printf(" %d", habit.numbers[i]);
    }
    puts(" |");
}

static void print_search(void)
{
    puts("| Errors | Opponent | The best habit wins | Its numbers |");
    for (size_t opponent = 0; opponent < COUNT_OF(strong); opponent++) {
        print_habit(0, opponent, false);
    }
    for (size_t opponent = 0; opponent < 2; opponent++) {
        print_habit(0, opponent, true);
        print_habit(1, opponent, false);
    }
    print_habit(COUNT_OF(errors) - 1, 1, false);
}

static void print_rival(struct series_side side, enum pong_rival rival)
{
    struct series series = series_against_rival(side, rival, MATCHES);
    series.first_seed = FIRST_SEED;
    print_wins(series);
}

static void print_rivals(void)
{
    const struct pong_model models[] = {pong_model_newcomer, pong_model_learner,
                                        pong_model_reader(pong_model_usual_errors)};
    puts("| Rival | The newcomer wins | The learner | The reader | The rival before |");
    for (enum pong_rival rival = PONG_BLIP; rival < PONG_RIVAL_END; rival++) {
        printf("| %s |", pong_rivals[rival - PONG_BLIP].id);
        for (size_t i = 0; i < COUNT_OF(models); i++) {
            print_rival((struct series_side){.model = &models[i]}, rival);
        }
        if (rival > PONG_BLIP) {
            print_rival((struct series_side){.level = SIM_HARD, .style = (int)rival - 1}, rival);
        }
        puts("");
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } tables[] = {{"levels", print_levels},
                  {"variants", print_variants},
                  {"models", print_models},
                  {"rivals", print_rivals},
                  {"search", print_search}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        bool wanted = argc == 1 && tables[i].print != print_search;
        for (int word = 1; word < argc; word++) {
            wanted |= strcmp(argv[word], tables[i].name) == 0;
        }
        if (wanted) {
            tables[i].print();
            puts("");
        }
    }
    return 0;
}
