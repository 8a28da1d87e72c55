#include "core/shell/tournament/schedule.h"

#include <string.h>

/* When the winner stays on, there are this many matches for each entrant. */
enum { STAYING_MATCHES = 2 };

struct builder {
    struct schedule schedule;
    int entrants;
    const struct schedule_result *results;
    int result_count;
};

static bool is_bye(const struct schedule_match *match)
{
    return match->sides[0] == SCHEDULE_BYE || match->sides[1] == SCHEDULE_BYE;
}

int schedule_winner(const struct schedule_match *match)
{
    if (is_bye(match)) {
        return match->sides[match->sides[0] == SCHEDULE_BYE];
    }
    return match->played ? match->sides[match->result.winner] : SCHEDULE_UNKNOWN;
}

static int loser(const struct schedule_match *match)
{
    if (is_bye(match)) {
        return SCHEDULE_BYE;
    }
    return match->played ? match->sides[1 - match->result.winner] : SCHEDULE_UNKNOWN;
}

/* Matches are added in the order of play, so each takes the next result. */
static struct schedule_match *add(struct builder *builder, int round, int first, int second)
{
    struct schedule *schedule = &builder->schedule;
    struct schedule_match *match = &schedule->matches[schedule->match_count++];
    *match = (struct schedule_match){.sides = {first, second}, .round = round};
    schedule->round_count = round + 1;
    if (!is_bye(match)) {
        match->played = schedule->length < builder->result_count;
        if (match->played) {
            match->result = builder->results[schedule->length];
        } else if (schedule->next < 0) {
            schedule->next = schedule->match_count - 1;
        }
        schedule->length++;
    }
    return match;
}

static int entrant_or_bye(const struct builder *builder, int place)
{
    return place < builder->entrants ? place : SCHEDULE_BYE;
}

static void add_knockout(struct builder *builder)
{
    /* Each meets its opposite from the far end of the draw, which spreads the byes. */
    static const int first_sides[] = {0, 3, 1, 2};
    const struct schedule_match *matches = builder->schedule.matches;
    const int size = builder->entrants > 4 ? 8 : 4;
    for (int i = 0; i < size / 2; i++) {
        const int first = size == 8 ? first_sides[i] : i;
        add(builder, 0, first, entrant_or_bye(builder, size - 1 - first));
    }
    int semi_finals = 0;
    if (size == 8) {
        semi_finals = 4;
        for (int i = 0; i < semi_finals; i += 2) {
            add(builder, 1, schedule_winner(&matches[i]), schedule_winner(&matches[i + 1]));
        }
    }
    const struct schedule_match *semis = &matches[semi_finals];
    const int last_round = semis->round + 1;
    add(builder, last_round, loser(&semis[0]), loser(&semis[1]))->third_place = true;
    add(builder, last_round, schedule_winner(&semis[0]), schedule_winner(&semis[1]));
}

/* The circle method: the last place stays put while the others go round. */
static void add_all_play_all(struct builder *builder)
{
    const int turning = builder->entrants + builder->entrants % 2 - 1;
    for (int round = 0; round < turning; round++) {
        for (int i = (turning + 1) / 2 - 1; i >= 0; i--) {
            const int sides[2] = {(round + i) % turning,
                                  i == 0 ? turning : int_wrap(round - i, turning)};
            const int first = (i == 0 ? round : i) % 2;
            if (sides[1] < builder->entrants) {
                add(builder, round, sides[first], sides[1 - first]);
            }
        }
    }
}

/* The winner keeps their side, and the loser goes to the back of the queue. */
static void add_winner_stays(struct builder *builder)
{
    const int waiting = builder->entrants - 2;
    int sides[2] = {0, 1};
    int queue[SCHEDULE_MOST_ENTRANTS] = {0};
    for (int i = 0; i < waiting; i++) {
        queue[i] = 2 + i;
    }
    for (int round = 0; round < STAYING_MATCHES * builder->entrants; round++) {
        const struct schedule_match *match = add(builder, round, sides[0], sides[1]);
        int *place = &queue[round % waiting];
        const int leaving = match->played ? 1 - match->result.winner : 1;
        sides[1 - leaving] = schedule_winner(match);
        sides[leaving] = *place;
        *place = loser(match);
    }
}

/* What a knockout's entrant has reached, as a number that is larger the further they got. */
static int progress(const struct schedule *schedule, int entrant)
{
    int reached = 0;
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        if (match->sides[0] == entrant || match->sides[1] == entrant) {
            reached =
                4 * match->round + 2 * !match->third_place + (schedule_winner(match) == entrant);
        }
    }
    return reached;
}

/* `opponents` says whose matches count, or is NULL for everyone's. */
static struct schedule_standing standing_among(const struct schedule *schedule, int entrant,
                                               const bool *opponents)
{
    struct schedule_standing standing = {.entrant = entrant};
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        const int side = match->sides[1] == entrant;
        if (match->played && match->sides[side] == entrant &&
            (opponents == NULL || opponents[match->sides[1 - side]])) {
            standing.won += match->result.winner == side;
            standing.lost += match->result.winner != side;
            standing.difference +=
                (int64_t)match->result.score[side] - match->result.score[1 - side];
        }
    }
    return standing;
}

/* What ranks an entrant, weightiest first. The last two are of a mini-table of all who are level in
 * the others. */
enum merit { PROGRESS, WON, DIFFERENCE, WON_AMONG_LEVEL, DIFFERENCE_AMONG_LEVEL, MERITS };

static bool stands_above(const int64_t first[MERITS], const int64_t second[MERITS])
{
    enum merit merit = 0;
    while (merit + 1 < MERITS && first[merit] == second[merit]) {
        merit++;
    }
    return first[merit] > second[merit];
}

static void rank(struct schedule *schedule, enum schedule_format format, int entrants)
{
    int64_t merits[SCHEDULE_MOST_ENTRANTS][MERITS] = {{0}};
    for (int entrant = 0; entrant < entrants; entrant++) {
        const struct schedule_standing overall = standing_among(schedule, entrant, NULL);
        merits[entrant][PROGRESS] = format == SCHEDULE_KNOCKOUT ? progress(schedule, entrant) : 0;
        merits[entrant][WON] = overall.won;
        merits[entrant][DIFFERENCE] = overall.difference;
    }
    for (int entrant = 0; entrant < entrants; entrant++) {
        int64_t *own = merits[entrant];
        bool level[SCHEDULE_MOST_ENTRANTS] = {false};
        for (int other = 0; other < entrants; other++) {
            level[other] = memcmp(merits[other], own, WON_AMONG_LEVEL * sizeof *own) == 0;
        }
        const struct schedule_standing among_level = standing_among(schedule, entrant, level);
        own[WON_AMONG_LEVEL] = among_level.won;
        own[DIFFERENCE_AMONG_LEVEL] = among_level.difference;

        /* Those whom nothing parts stay in the order of the draw. */
        struct schedule_standing *place = &schedule->standings[entrant];
        for (; place > schedule->standings && stands_above(own, merits[place[-1].entrant]);
             place--) {
            place[0] = place[-1];
        }
        *place = standing_among(schedule, entrant, NULL);
    }
}

struct schedule schedule_make(enum schedule_format format, int entrants,
                              const struct schedule_result *results, int result_count)
{
    static void (*const formats[SCHEDULE_FORMATS])(struct builder *) = {
        [SCHEDULE_KNOCKOUT] = add_knockout,
        [SCHEDULE_ALL_PLAY_ALL] = add_all_play_all,
        [SCHEDULE_WINNER_STAYS] = add_winner_stays,
    };
    struct builder builder = {{.next = -1}, entrants, results, result_count};
    formats[format](&builder);
    rank(&builder.schedule, format, entrants);
    return builder.schedule;
}
