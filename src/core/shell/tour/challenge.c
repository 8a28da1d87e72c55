#include "core/shell/tour/challenge.h"

#include "core/os/clock.h"

#include <ctype.h>
#include <stdio.h>

enum { DATE_SIZE = 32, MOST_VARIANTS = 2, MOST_HEAD_START = 3, EASIEST_PART = 4 };

static const char topic[] = "challenge";

int32_t challenge_today(void)
{
    char date[DATE_SIZE];
    int32_t day = 0;
    clock_format_date(clock_date() / CLOCK_SECOND, date, sizeof date);
    for (const char *at = date; *at != ' ' && *at != '\0'; at++) {
        day = isdigit((unsigned char)*at) ? day * 10 + (*at - '0') : day;
    }
    return day;
}

/* The tour's first rivals are no challenge, and the weaker of the rest get a head start. */
struct challenge challenge_of(const struct game_list *games, int32_t day)
{
    const struct route route = route_of_games(games);
    struct rng rng = rng_make((uint64_t)day, SIM_STREAM_VARIANTS);
    int stop = 0;
    do {
        stop = rng_range(&rng, route.count / EASIEST_PART, route.count - 1);
    } while (route_is_doubles(&route.stops[stop]));
    const struct sim *sim = route.stops[stop].game->action->sim;
    struct sim_setup setup = sim_default_setup(sim, 0);
    variants_draw(sim, &setup, rng_range(&rng, 1, MOST_VARIANTS), &rng);
    return (struct challenge){day, route.stops[stop], variants_write(sim, &setup),
                              (MOST_HEAD_START + 1) * (route.count - 1 - stop) / route.count};
}

void challenge_set_match(const struct challenge *challenge, struct match_plan *plan)
{
    route_set_match(&challenge->at, plan);
    match_plan_set_rules(plan, CHALLENGE_POINTS, challenge->variants.text);
    match_plan_set_option(plan, "head_start", (uint8_t)challenge->head_start);
    match_plan_set_option(plan, "head_start_for", challenge->head_start > 0);
    plan->setup.seed = (uint64_t)challenge->day;
    plan->seeded = true;
}

static int32_t margin_of(const struct challenge_result *result)
{
    return result->score[0] - result->score[1];
}

int challenge_compare(const struct challenge_result *first, const struct challenge_result *second)
{
    if (first->ticks == 0 || second->ticks == 0) {
        return (first->ticks > 0) - (second->ticks > 0);
    }
    if (margin_of(first) != margin_of(second)) {
        return margin_of(first) > margin_of(second) ? 1 : -1;
    }
    return int_sign(margin_of(first)) * int_sign(second->ticks - first->ticks);
}

struct challenge_result challenge_best(struct store *store, int player, int32_t day)
{
    struct challenge_result best = {0};
    if (players_number(store, player, topic, "day") == day) {
        best.score[0] = players_number(store, player, topic, "for");
        best.score[1] = players_number(store, player, topic, "against");
        best.ticks = players_number(store, player, topic, "ticks");
        best.replay = replay_file_stored(players_text(store, player, topic, "replay"));
    }
    return best;
}

static void set_number(struct store *store, int player, const char *key, int32_t number)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", (int)number);
    players_set_text(store, player, topic, key, text);
}

void challenge_submit(struct store *store, int player, int32_t day,
                      const struct challenge_result *result)
{
    store_begin(store);
    const struct challenge_result best = challenge_best(store, player, day);
    const int32_t stored_day = players_number(store, player, topic, "day");
    /* Another copy may have a result of the new day, while this match ran past midnight. */
    const bool late = stored_day > day && stored_day == challenge_today();
    if (!late && margin_of(result) > 0 && margin_of(&best) <= 0) {
        players_raise_number(store, player, topic, "days_won",
                             int_min(challenge_days_won(store, player), INT32_MAX - 1) + 1);
    }
    if (!late && challenge_compare(result, &best) > 0) {
        set_number(store, player, "day", day);
        set_number(store, player, "for", result->score[0]);
        set_number(store, player, "against", result->score[1]);
        set_number(store, player, "ticks", result->ticks);
        players_set_text(store, player, topic, "replay", result->replay.name);
    }
    store_commit_or_hold(store);
}

int32_t challenge_days_won(struct store *store, int player)
{
    return players_number(store, player, topic, "days_won");
}
