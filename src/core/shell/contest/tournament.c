#include "core/shell/contest/tournament.h"

#include <string.h>

/* When the winner stays on, there are this many matches for each entrant. */
enum { STAYING_MATCHES = 2 };

/* Where a match gets its sides from, and whether anyone's coming or going can still change it. */
struct link {
    int from[SIM_TEAMS]; /* An earlier match, or SCHEDULE_NONE for a side that is given. */
    bool fixed;
};

struct queue {
    int entrants[CONTEST_MOST_PEOPLE];
    int count;
};

/* A tournament is run from its start, one result at a time. */
struct run {
    struct schedule schedule;
    struct link links[CONTEST_MOST_MATCHES];
    int team_size;
    contest_group teams[CONTEST_MOST_PEOPLE]; /* Whoever plays for each entrant, or last did. */
    int entrants;
    contest_group present;
    int play_off; /* Its first match, or SCHEDULE_NONE. */
    bool declared;

    /* When the winner stays on: */
    int court[SIM_TEAMS];
    struct queue waiting;
};

static bool is_gone(const struct run *run, int entrant)
{
    return (run->teams[entrant] & run->present) == 0;
}

static void insert(struct run *run, int index, enum schedule_stage stage, int first, int second)
{
    struct schedule_match *match = &run->schedule.matches[index];
    struct link *link = &run->links[index];
    const size_t later = (size_t)(run->schedule.match_count++ - index);
    memmove(match + 1, match, later * sizeof *match);
    memmove(link + 1, link, later * sizeof *link);
    *match = (struct schedule_match){stage, .sides = {first, second}};
    *link = (struct link){.from = {SCHEDULE_NONE, SCHEDULE_NONE}};
}

static struct link *append(struct run *run, enum schedule_stage stage, int first, int second)
{
    insert(run, run->schedule.match_count, stage, first, second);
    return &run->links[run->schedule.match_count - 1];
}

/* Knockout */

/* Each meets its opposite from the far end of the draw, which spreads the byes. */
static const int draw_places[TOURNAMENT_SEMI_FINALS][SIM_TEAMS] = {{0, 7}, {3, 4}, {1, 6}, {2, 5}};

static void draw_knockout(struct run *run)
{
    static const struct {
        enum schedule_stage stage;
        int first_from;
    } later[] = {{SCHEDULE_SEMI_FINAL, 0},
                 {SCHEDULE_SEMI_FINAL, 2},
                 {SCHEDULE_THIRD_PLACE, TOURNAMENT_SEMI_FINALS},
                 {SCHEDULE_FINAL, TOURNAMENT_SEMI_FINALS}};
    for (size_t i = 0; i < COUNT_OF(draw_places); i++) {
        const int *places = draw_places[i];
        append(run, SCHEDULE_QUARTER_FINAL, places[0] < run->entrants ? places[0] : SCHEDULE_BYE,
               places[1] < run->entrants ? places[1] : SCHEDULE_BYE);
    }
    for (size_t i = 0; i < COUNT_OF(later); i++) {
        *append(run, later[i].stage, SCHEDULE_UNKNOWN, SCHEDULE_UNKNOWN) =
            (struct link){.from = {later[i].first_from, later[i].first_from + 1}};
    }
}

/* A newcomer takes the first bye that nobody has yet made use of. */
static bool enter_knockout(struct run *run, int entrant)
{
    int *best = NULL;
    int best_place = CONTEST_MOST_PEOPLE;
    for (size_t i = 0; i < COUNT_OF(draw_places); i++) {
        for (int side = 0; side < SIM_TEAMS && !run->links[i].fixed; side++) {
            int *holder = &run->schedule.matches[i].sides[side];
            if (*holder == SCHEDULE_BYE && draw_places[i][side] < best_place) {
                best = holder;
                best_place = draw_places[i][side];
            }
        }
    }
    if (best != NULL) {
        *best = entrant;
    }
    return best != NULL;
}

/* Everyone plays everyone */

/* The circle method: the last place stays put while the others go round. */
static void draw_all_play_all(struct run *run)
{
    const int turning = run->entrants + run->entrants % 2 - 1;
    for (int round = 0; round < turning; round++) {
        for (int i = (turning + 1) / 2 - 1; i >= 0; i--) {
            const int sides[2] = {(round + i) % turning,
                                  i == 0 ? turning : int_wrap(round - i, turning)};
            const int first = (i == 0 ? round : i) % 2;
            if (sides[1] < run->entrants) {
                append(run, SCHEDULE_ROUND, sides[first], sides[1 - first]);
            }
        }
    }
}

/* A newcomer's matches are spread among those that are left. */
static void enter_all_play_all(struct run *run, int entrant)
{
    int start = run->schedule.match_count;
    while (start > 0 && !run->links[start - 1].fixed) {
        start--;
    }
    const int left = run->schedule.match_count - start;
    for (int other = 0; other < entrant; other++) {
        const int sides[2] = {entrant, other};
        insert(run, start + other + int_min(left, 1 + other * left / entrant), SCHEDULE_ROUND,
               sides[other % 2], sides[1 - other % 2]);
    }
}

/* Winner stays on */

static void queue_insert(struct queue *queue, int place, int entrant)
{
    int *at = &queue->entrants[place];
    memmove(at + 1, at, (size_t)(queue->count++ - place) * sizeof *at);
    *at = entrant;
}

static int queue_take(struct queue *queue, int place)
{
    int *at = &queue->entrants[place];
    const int entrant = *at;
    memmove(at, at + 1, (size_t)(--queue->count - place) * sizeof *at);
    return entrant;
}

/* Those who have left lose their turns, and those who have come are next. */
static void mend_queue(struct run *run)
{
    struct queue *waiting = &run->waiting;
    for (int entrant = run->entrants - 1; entrant >= 0; entrant--) {
        int place = waiting->count - 1;
        while (place >= 0 && waiting->entrants[place] != entrant) {
            place--;
        }
        int *side = &run->court[run->court[1] == entrant];
        if (is_gone(run, entrant) && place >= 0) {
            queue_take(waiting, place);
        } else if (is_gone(run, entrant) && *side == entrant) {
            *side = SCHEDULE_BYE;
        } else if (!is_gone(run, entrant) && place < 0 && *side != entrant) {
            queue_insert(waiting, 0, entrant);
        }
    }
    for (int side = 0; side < SIM_TEAMS; side++) {
        if (run->court[side] == SCHEDULE_BYE && waiting->count > 0) {
            run->court[side] = queue_take(waiting, 0);
        }
    }
}

static void list_turns(struct run *run)
{
    run->schedule.match_count = run->schedule.played;
    mend_queue(run);
    for (int turn = 0; run->schedule.match_count < STAYING_MATCHES * run->entrants &&
                       run->court[0] >= 0 && run->court[1] >= 0;
         turn++) {
        const bool queued = turn > 0 && turn <= run->waiting.count;
        const int challenger = queued ? run->waiting.entrants[turn - 1] : SCHEDULE_UNKNOWN;
        append(run, SCHEDULE_ROUND, turn == 0 ? run->court[0] : SCHEDULE_UNKNOWN,
               turn == 0 ? run->court[1] : challenger);
    }
}

/* The winner keeps their side, and the loser goes to the back of the queue. */
static void give_way(struct run *run, int side)
{
    queue_insert(&run->waiting, run->waiting.count, run->court[side]);
    run->court[side] = queue_take(&run->waiting, 0);
}

/* Every format */

static int side_from(const struct schedule_match *earlier, bool loser)
{
    return earlier->state == SCHEDULE_TO_COME ? SCHEDULE_UNKNOWN
                                              : earlier->sides[earlier->winner != loser];
}

static void settle_match(struct run *run, int index)
{
    struct schedule_match *match = &run->schedule.matches[index];
    int *sides = match->sides;
    for (int side = 0; side < SIM_TEAMS; side++) {
        const int from = run->links[index].from[side];
        if (from != SCHEDULE_NONE) {
            sides[side] =
                side_from(&run->schedule.matches[from], match->stage == SCHEDULE_THIRD_PLACE);
        }
        match->people[side] = sides[side] >= 0 ? run->teams[sides[side]] : 0;
    }
    match->state = SCHEDULE_TO_COME;
    if (sides[0] == SCHEDULE_BYE || sides[1] == SCHEDULE_BYE) {
        match->state = SCHEDULE_UNOPPOSED;
        match->winner = sides[0] == SCHEDULE_BYE;
    } else if (sides[0] >= 0 && sides[1] >= 0 &&
               (is_gone(run, sides[0]) || is_gone(run, sides[1]))) {
        match->state = SCHEDULE_FORFEITED;
        match->winner = !is_gone(run, sides[1]);
    }
}

/* Works out every match that is not fixed, and which is next. */
static void settle(struct run *run)
{
    struct schedule *schedule = &run->schedule;
    schedule->next = SCHEDULE_NONE;
    schedule->length = schedule->played;
    for (int i = 0; i < schedule->match_count; i++) {
        if (!run->links[i].fixed) {
            settle_match(run, i);
        }
        if (schedule->matches[i].state == SCHEDULE_TO_COME) {
            schedule->next = schedule->next == SCHEDULE_NONE ? i : schedule->next;
            schedule->length++;
        }
    }
}

static void rank(struct run *run)
{
    struct schedule *schedule = &run->schedule;
    int reached[CONTEST_MOST_PEOPLE] = {0};
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        const int stage = (int)match->stage + (match->stage == SCHEDULE_PLAY_OFF ? i : 0);
        for (int side = 0; side < SIM_TEAMS && match->stage != SCHEDULE_ROUND; side++) {
            const bool won = match->state != SCHEDULE_TO_COME && match->winner == side;
            if (match->sides[side] >= 0) {
                reached[match->sides[side]] = 2 * stage + won;
            }
        }
    }
    schedule->standing_count = run->entrants;
    for (int i = 0; i < run->entrants; i++) {
        schedule->standings[i] =
            (struct schedule_standing){i, run->teams[i], .gone = is_gone(run, i)};
    }
    schedule_rank(schedule, reached);
    for (int i = 0; i < run->entrants && run->declared; i++) {
        schedule->standings[i].place = i + 1; /* Those whom nothing parts go by the draw. */
    }
}

/* A knockout among those with the most wins, in which the lowest in the table play first. */
static void add_play_off(struct run *run)
{
    const struct schedule_standing *standings = run->schedule.standings;
    rank(run);
    int level = 1;
    while (level < run->entrants && standings[level].won == standings[0].won) {
        level++;
    }
    run->play_off = level > 1 ? run->schedule.match_count : SCHEDULE_NONE;
    for (int turn = 0; turn < SIM_TEAMS * (level - 1); turn += SIM_TEAMS) {
        struct link *link = append(run, SCHEDULE_PLAY_OFF, SCHEDULE_UNKNOWN, SCHEDULE_UNKNOWN);
        int *sides = run->schedule.matches[run->schedule.match_count - 1].sides;
        for (int side = 0; side < SIM_TEAMS; side++) {
            if (turn + side < level) {
                sides[side] = standings[level - 1 - turn - side].entrant;
            } else {
                link->from[side] = run->play_off + turn + side - level;
            }
        }
    }
    settle(run);
}

static bool is_playing_off(const struct run *run)
{
    return run->play_off != SCHEDULE_NONE && run->links[run->play_off].fixed;
}

static bool enter(struct run *run, int entrant)
{
    if (is_playing_off(run)) {
        return false;
    }
    if (run->schedule.format == CONTEST_ALL_PLAY_ALL) {
        enter_all_play_all(run, entrant);
    }
    return run->schedule.format != CONTEST_KNOCKOUT || enter_knockout(run, entrant);
}

/* Only a knockout puts anyone out. */
static bool is_still_in(const struct run *run, int entrant)
{
    const struct schedule *schedule = &run->schedule;
    bool in = schedule->format != CONTEST_KNOCKOUT;
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        in = in || (match->state == SCHEDULE_TO_COME &&
                    (match->sides[0] == entrant || match->sides[1] == entrant));
    }
    return in;
}

/* Someone with no place takes the computer's in a pair, or else enters anew. */
static void admit(struct run *run, int person)
{
    for (int i = 0; i < run->entrants; i++) {
        if (contest_count(run->teams[i]) < run->team_size && !is_gone(run, i) &&
            is_still_in(run, i)) {
            run->teams[i] |= contest_one(person);
            return;
        }
    }
    if (run->entrants < CONTEST_MOST_PEOPLE && enter(run, run->entrants)) {
        run->teams[run->entrants++] = contest_one(person);
    }
}

static void attend(struct run *run, contest_group present)
{
    if (run->play_off != SCHEDULE_NONE && !is_playing_off(run)) {
        run->schedule.match_count = run->play_off;
        run->play_off = SCHEDULE_NONE;
    }
    run->present = present;
    contest_group placed = 0;
    for (int i = 0; i < run->entrants; i++) {
        /* A pair plays on without one who has left, unless it has no more to play. */
        run->teams[i] &= is_gone(run, i) || !is_still_in(run, i) ? run->teams[i] : present;
        placed |= run->teams[i];
    }
    for (int person = 0; person < CONTEST_MOST_PEOPLE; person++) {
        if (contest_has(present, person) && !contest_has(placed, person)) {
            admit(run, person);
        }
    }
    if (run->schedule.format == CONTEST_WINNER_STAYS && !is_playing_off(run)) {
        list_turns(run);
    }
    settle(run);
    if (run->schedule.next == SCHEDULE_NONE && run->schedule.format != CONTEST_KNOCKOUT &&
        !is_playing_off(run) && !run->declared) {
        add_play_off(run);
    }
}

/* A match that is played fixes the byes and forfeits that led to it. */
static void fix(struct run *run, int index)
{
    const bool playing_off = run->schedule.matches[index].stage == SCHEDULE_PLAY_OFF;
    run->links[index].fixed = true;
    for (int i = index; i >= 0; i--) {
        struct link *link = &run->links[i];
        link->fixed = link->fixed || playing_off;
        for (int side = 0; side < SIM_TEAMS && link->fixed; side++) {
            if (link->from[side] != SCHEDULE_NONE) {
                run->links[link->from[side]].fixed = true;
            }
        }
    }
}

static void record(struct run *run, const struct contest_result *result)
{
    struct schedule *schedule = &run->schedule;
    struct schedule_match *match = &schedule->matches[schedule->next];
    match->state = SCHEDULE_PLAYED;
    match->winner = result->winner;
    memcpy(match->score, result->score, sizeof match->score);
    fix(run, schedule->next);
    schedule->last = schedule->next;
    schedule->played++;
    if (schedule->format == CONTEST_WINNER_STAYS && match->stage == SCHEDULE_ROUND) {
        give_way(run, 1 - result->winner);
    }
    settle(run);
}

struct schedule tournament_schedule(const struct contest *contest)
{
    struct run run = {.schedule.format = contest->format,
                      .team_size = contest->pairs ? 2 : 1,
                      .play_off = SCHEDULE_NONE,
                      .declared = contest->declared,
                      .court = {SCHEDULE_BYE, SCHEDULE_BYE}};
    for (int person = 0; person < contest->drawn; person++) {
        run.teams[person / run.team_size] |= contest_one(person);
        run.entrants = person / run.team_size + 1;
    }
    if (contest->format == CONTEST_KNOCKOUT) {
        draw_knockout(&run);
    } else if (contest->format == CONTEST_ALL_PLAY_ALL) {
        draw_all_play_all(&run);
    } else {
        run.present = contest_first(contest->drawn);
        mend_queue(&run);
    }
    for (int i = 0; i <= contest->result_count; i++) {
        attend(&run, contest_present_at(contest, i));
        if (i == contest->result_count || run.schedule.next == SCHEDULE_NONE) {
            break;
        }
        record(&run, &contest->results[i]);
    }
    rank(&run);
    return run.schedule;
}
