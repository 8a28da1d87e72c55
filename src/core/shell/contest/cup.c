#include "core/shell/contest/cup.h"

#include "core/sim/variants.h"

#include <math.h>
#include <string.h>

enum { MATCHES = CUP_FINAL - 1, REDRAWS = 64 };

enum { FEWEST_POINTS = 3, USUAL_POINTS = 4, MOST_POINTS = 7, FINAL_EXTRA_POINTS = 2 };

/* What is left of twenty minutes for play, and how long a match takes for each point that it is
 * played to, until there is a better guess. */
enum { PLAY_SECONDS = 800, USUAL_SECONDS_A_POINT = 15 };

/* If the play before the bout takes this long, each round after it loses its last match. Stored
 * cups depend on the figure. */
enum { LATE_SECONDS = 400 };

/* Streams of the cup's seed. Each match has its own after these. */
enum { STREAM_LINE_UP, STREAM_VARIANTS, STREAMS };

/* How many of the matches are doubles, by how many are present: so many that the seats come out
 * even. Three play doubles with the computer as the fourth. */
static const int doubles_for[CONTEST_MOST_PRESENT + 1] = {0, 0, 0, 3, 6, 8, 6, 9, 8};

/* What is held against a line-up, for each earlier time that it was so. */
enum {
    COST_OF_A_TURN = 100000,
    COST_OF_SAME_PARTNER = 400,
    COST_OF_SAME_KIND = 60, /* Alone, or with a partner. */
    COST_OF_SAME_GAME = 60,
    COST_OF_SAME_OPPONENT = 25,
    COST_OF_NO_REST = 10,
};

struct history {
    int turns[CONTEST_MOST_PEOPLE]; /* A latecomer starts level with those who have had fewest. */
    int kinds[CONTEST_MOST_PEOPLE][2];
    int games[CONTEST_MOST_PEOPLE][2];
    int together[CONTEST_MOST_PEOPLE][CONTEST_MOST_PEOPLE];
    int opposed[CONTEST_MOST_PEOPLE][CONTEST_MOST_PEOPLE];
    contest_group last;
    contest_group present;
};

int cup_stake(int match)
{
    return match < CUP_BOUT ? 1 : 2;
}

/* Among the matches that are played, which the bout is not. */
static int number_of(int match)
{
    return match - (match > CUP_BOUT);
}

int cup_round(int match)
{
    return number_of(match) / CUP_ROUND_MATCHES + (match > CUP_BOUT);
}

static int turn_of_game(int match)
{
    return number_of(match) / CUP_ROUND_MATCHES;
}

static bool is_dropped(const struct contest *contest, int match)
{
    int64_t seconds = 0;
    for (int i = 0; i < int_min(contest->result_count, CUP_BOUT); i++) {
        seconds += contest->results[i].seconds;
    }
    return contest->result_count >= CUP_BOUT && seconds >= LATE_SECONDS && match > CUP_BOUT &&
           (number_of(match) + 1) % CUP_ROUND_MATCHES == 0;
}

const struct game *cup_game(const struct game_list *games, int match)
{
    const struct game *found = NULL;
    int passed = 0;
    for (size_t i = 0; i < games->count * CUP_ROUNDS && found == NULL; i++) {
        const struct game *game = games->items[i % games->count];
        if (match == CUP_BOUT ? game->hosted != NULL && game->hosted->open_bout != NULL
                              : game->action != NULL && passed++ == turn_of_game(match)) {
            found = game;
        }
    }
    return found;
}

static void attend(struct history *history, contest_group present)
{
    int fewest = CUP_LENGTH;
    const contest_group stayed = history->present & present;
    for (int person = 0; person < CONTEST_MOST_PEOPLE; person++) {
        if (contest_has(stayed != 0 ? stayed : history->present, person)) {
            fewest = int_min(fewest, history->turns[person]);
        }
    }
    for (int person = 0; person < CONTEST_MOST_PEOPLE && history->present != 0; person++) {
        if (contest_has(present, person)) {
            history->turns[person] = int_max(history->turns[person], fewest);
        }
    }
    history->present = present;
}

static void remember(struct history *history, const contest_group sides[SIM_TEAMS], int match)
{
    history->last = sides[0] | sides[1];
    for (int person = 0; person < CONTEST_MOST_PEOPLE; person++) {
        const int side = contest_has(sides[1], person);
        if (!contest_has(history->last, person)) {
            continue;
        }
        history->turns[person]++;
        history->kinds[person][contest_count(sides[side]) > 1]++;
        history->games[person][turn_of_game(match) % 2]++;
        for (int other = 0; other < CONTEST_MOST_PEOPLE; other++) {
            history->together[person][other] += other != person && contest_has(sides[side], other);
            history->opposed[person][other] += contest_has(sides[!side], other);
        }
    }
}

static int cost_of_side(const struct history *history, contest_group own, contest_group opponents,
                        int match)
{
    const bool paired = contest_count(own) > 1;
    int cost = 0;
    for (int i = 0; i < contest_count(own); i++) {
        const int person = contest_nth(own, i);
        cost += COST_OF_A_TURN * history->turns[person] +
                COST_OF_SAME_PARTNER * history->together[person][contest_nth(own, 0)] +
                COST_OF_SAME_KIND * history->kinds[person][paired] +
                COST_OF_SAME_GAME * history->games[person][turn_of_game(match) % 2] +
                COST_OF_NO_REST * contest_has(history->last, person);
        for (int other = 0; other < contest_count(opponents); other++) {
            cost += COST_OF_SAME_OPPONENT * history->opposed[person][contest_nth(opponents, other)];
        }
    }
    return cost;
}

/* How many people the match is for. */
static int size_of(const struct contest *contest, int match)
{
    const int present = contest_count(contest->present);
    const int doubles = doubles_for[int_min(present, CONTEST_MOST_PRESENT)];
    const int size = int_min(present, SIM_MAX_SEATS);
    /* Spread evenly, and from the start. */
    const bool is_doubles = number_of(match) * doubles % MATCHES < doubles;
    return is_doubles && size <= contest->at_once ? size : SIM_TEAMS;
}

/* The cheapest of all line-ups, and by lot among equals. */
static void line_up(const struct contest *contest, const struct history *history, int match,
                    contest_group sides[SIM_TEAMS])
{
    struct rng rng = rng_make(contest->seed, (uint32_t)(match * STREAMS + STREAM_LINE_UP));
    const int size = size_of(contest, match);
    int least = INT32_MAX;
    for (unsigned first = contest->present; first != 0; first = (first - 1) & contest->present) {
        const unsigned rest =
            contest_count((contest_group)first) <= (size + 1) / 2 ? contest->present & ~first : 0;
        for (unsigned second = rest; second != 0; second = (second - 1) & rest) {
            const contest_group both[SIM_TEAMS] = {(contest_group)first, (contest_group)second};
            if (contest_count(both[0] | both[1]) != size ||
                contest_count(both[1]) > (size + 1) / 2) {
                continue;
            }
            const int cost = cost_of_side(history, both[0], both[1], match) +
                             cost_of_side(history, both[1], both[0], match) +
                             rng_range(&rng, 0, COST_OF_NO_REST - 1);
            if (cost < least) {
                least = cost;
                memcpy(sides, both, sizeof both);
            }
        }
    }
}

static void rank(struct schedule *schedule, const struct contest *contest)
{
    contest_group known = contest->present;
    for (int i = 0; i < CUP_LENGTH; i++) {
        known |= schedule->matches[i].people[0] | schedule->matches[i].people[1];
    }
    const struct schedule_match *final = &schedule->matches[CUP_FINAL];
    int reached[CONTEST_MOST_PEOPLE] = {0};
    for (int person = 0; person < contest->person_count; person++) {
        const bool present = contest_has(contest->present, person);
        reached[person] = present;
        if (final->state == SCHEDULE_PLAYED) {
            reached[person] += 2 * contest_has(final->people[!final->winner], person) +
                               4 * contest_has(final->people[final->winner], person);
        }
        if (contest_has(known, person)) {
            schedule->standings[schedule->standing_count++] =
                (struct schedule_standing){person, contest_one(person), .gone = !present};
        }
    }
    schedule_rank(schedule, reached);
}

static struct schedule_match match_at(const struct contest *contest, int place)
{
    const enum schedule_stage stage = place == CUP_FINAL ? SCHEDULE_FINAL : SCHEDULE_ROUND;
    return (struct schedule_match){place == CUP_BOUT ? SCHEDULE_BOUT : stage,
                                   is_dropped(contest, place) ? SCHEDULE_DROPPED : SCHEDULE_TO_COME,
                                   {SCHEDULE_UNKNOWN, SCHEDULE_UNKNOWN},
                                   .stake = cup_stake(place)};
}

static void record(struct schedule *schedule, struct history *history, int place,
                   const struct contest_result *result)
{
    struct schedule_match *match = &schedule->matches[place];
    schedule->last = place;
    schedule->played++;
    match->state = SCHEDULE_PLAYED;
    match->winner = result->winner;
    memcpy(match->people, result->sides, sizeof match->people);
    attend(history, result->present);
    if (place != CUP_BOUT) {
        memcpy(match->score, result->score, sizeof match->score);
        remember(history, result->sides, place);
    }
}

struct schedule cup_schedule(const struct contest *contest)
{
    struct schedule schedule = {CONTEST_CUP, .match_count = CUP_LENGTH, .next = SCHEDULE_NONE};
    struct history history = {0};
    for (int place = 0; place < CUP_LENGTH; place++) {
        schedule.matches[place] = match_at(contest, place);
        if (schedule.matches[place].state == SCHEDULE_DROPPED) {
            continue;
        }
        if (schedule.length++ < contest->result_count) {
            record(&schedule, &history, place, &contest->results[schedule.played]);
        } else if (schedule.next == SCHEDULE_NONE) {
            schedule.next = place;
        }
    }
    rank(&schedule, contest);
    if (schedule.next == CUP_FINAL) {
        schedule.matches[CUP_FINAL].people[0] = schedule.standings[0].people;
        schedule.matches[CUP_FINAL].people[1] = schedule.standings[1].people;
    } else if (schedule.next != SCHEDULE_NONE && schedule.next != CUP_BOUT) {
        attend(&history, contest->present);
        line_up(contest, &history, schedule.next, schedule.matches[schedule.next].people);
    }
    return schedule;
}

int cup_points_to_win(const struct contest *contest, int match)
{
    const struct contest_result *result = contest->results;
    int64_t seconds = 0;
    int64_t points = 0;
    int left = 0;
    for (int place = 0; place < CUP_LENGTH; place++) {
        if (is_dropped(contest, place)) {
            continue;
        }
        if (cup_round(place) >= cup_round(match)) {
            left += place != CUP_BOUT;
        } else if (place != CUP_BOUT) {
            seconds += result->seconds;
            points += result->score[result->winner];
        }
        result++;
    }
    const double pace = (double)(seconds + (int64_t)USUAL_POINTS * USUAL_SECONDS_A_POINT) /
                        (double)(points + USUAL_POINTS);
    const double each = ((double)(PLAY_SECONDS - seconds) / pace - FINAL_EXTRA_POINTS) / left;
    return (int)lround(fmin(fmax(each, FEWEST_POINTS), MOST_POINTS)) +
           (match == CUP_FINAL ? FINAL_EXTRA_POINTS : 0);
}

/* One variant in each match before the bout and two after it, and none that the round has had while
 * there are others. The final is plain. */
void cup_set_rules(struct match_plan *plan, const struct contest *contest, int match)
{
    const struct sim *sim = plan->game->action->sim;
    match_plan_set_rules(plan, cup_points_to_win(contest, match), "");
    if (match == CUP_FINAL) {
        return;
    }
    struct rng rng =
        rng_make(contest->seed, (uint32_t)(cup_round(match) * STREAMS + STREAM_VARIANTS));
    uint16_t drawn[CUP_ROUND_MATCHES] = {0};
    for (int i = 0; i <= number_of(match) % CUP_ROUND_MATCHES; i++) {
        bool stale = true;
        for (int tries = 0; stale && tries < REDRAWS; tries++) {
            variants_draw(sim, &plan->setup, match < CUP_BOUT ? 1 : 2, &rng);
            drawn[i] = variants_on(sim, &plan->setup);
            stale = false;
            for (int earlier = 0; earlier < i; earlier++) {
                stale = stale || drawn[earlier] == drawn[i];
            }
        }
    }
    sim_choose_rules(sim, &plan->setup);
}
