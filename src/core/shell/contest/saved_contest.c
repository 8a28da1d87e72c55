#include "core/shell/contest/saved_contest.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/shell/contest/contest_file.h"
#include "core/shell/contest/cup.h"

#include <stdlib.h>

_Static_assert((int)CONTEST_MOST_PEOPLE <= (int)FAME_MAX_ENTRANTS, "the hall has room for all");
_Static_assert((int)CONTEST_MOST_MATCHES <= (int)FAME_MAX_REPLAYS, "and for every match");

bool saved_contest_load(struct store *store, const struct game *game, struct contest *contest)
{
    store_begin(store);
    const bool found = contest_file_read(store, game, contest);
    for (int i = 0; found && i < contest->person_count; i++) {
        struct contest_person *person = &contest->people[i];
        const struct player_name name = players_name(store, person->who.player);
        person->name = name.text[0] != '\0' ? name : person->name;
    }
    store_commit_or_hold(store);
    return found;
}

static struct fame_id enter_in_hall(struct store *store, const struct contest *contest,
                                    const struct schedule *schedule)
{
    struct fame_event event = {contest->game != NULL ? FAME_TOURNAMENT : FAME_CUP,
                               .replay_count = contest->result_count};
    utf8_copy(event.game, sizeof event.game, contest->game != NULL ? contest->game->id : "");
    for (int row = 0; row < schedule->standing_count; row++) {
        const struct schedule_standing *standing = &schedule->standings[row];
        for (int i = 0; i < contest_count(standing->people); i++) {
            const int person = contest_nth(standing->people, i);
            event.entrants[event.entrant_count++] = (struct fame_entrant){
                contest->people[person].name, contest->people[person].who.player, standing->place};
        }
    }
    event.replays = memory_new((size_t)contest->result_count, sizeof *event.replays);
    for (int i = 0; i < contest->result_count; i++) {
        utf8_copy(event.replays[i].name, sizeof event.replays[i].name, contest->results[i].replay);
    }
    const struct fame_id id = fame_add(store, &event);
    free(event.replays);
    return id;
}

/* One in which nothing was played has no winner to remember. */
static void save(struct store *store, struct contest contest, const struct fame_id *earlier_end)
{
    const struct schedule schedule = schedule_make(&contest);
    fame_remove(store, earlier_end->text);
    contest.fame = schedule.next == SCHEDULE_NONE && schedule.played > 0
                       ? enter_in_hall(store, &contest, &schedule)
                       : (struct fame_id){""};
    contest_file_write(store, &contest);
}

bool saved_contest_begin(struct store *store, const struct contest *contest)
{
    struct contest other;
    store_begin(store);
    const bool first = !saved_contest_load(store, contest->game, &other);
    if (first) {
        contest_file_expect(store, contest->game);
        contest_file_write(store, contest);
    }
    store_commit_or_hold(store);
    return first;
}

/* Begins a transaction, whatever it returns. */
static bool begin_change(struct store *store, const struct contest *seen, struct fame_id *fame)
{
    struct contest now;
    store_begin(store);
    const bool first =
        saved_contest_load(store, seen->game, &now) && contest_is_unchanged(seen, &now);
    if (first) {
        contest_file_expect(store, seen->game);
        *fame = now.fame;
    }
    return first;
}

bool saved_contest_change(struct store *store, const struct contest *seen,
                          const struct contest *changed)
{
    struct fame_id fame;
    const bool first = begin_change(store, seen, &fame);
    if (first) {
        save(store, *changed, &fame);
    }
    store_commit_or_hold(store);
    return first;
}

bool saved_contest_add_result(struct store *store, const struct contest *seen,
                              struct contest_result result)
{
    struct contest changed = *seen;
    result.present = seen->present;
    changed.results[changed.result_count++] = result;
    return saved_contest_change(store, seen, &changed);
}

static struct contest with_leavers_back(struct contest contest)
{
    const int count = contest.result_count;
    contest.present = count > 0 ? contest.results[count - 1].present : contest_first(contest.drawn);
    return contest;
}

bool saved_contest_ended_by_leaving(const struct contest *contest)
{
    const struct contest before = with_leavers_back(*contest);
    return schedule_make(contest).next == SCHEDULE_NONE &&
           schedule_make(&before).next != SCHEDULE_NONE;
}

static void take_win_back(struct store *store, const struct game_list *games,
                          const struct contest *contest)
{
    const struct contest_result *last = &contest->results[contest->result_count - 1];
    const struct schedule schedule = schedule_make(contest);
    const struct schedule_match *match = &schedule.matches[schedule.last];
    const struct game *game =
        contest->game != NULL ? contest->game : cup_game(games, schedule.last);
    if (!last->tallied || match->stage == SCHEDULE_BOUT) {
        return;
    }
    const int winner = contest->people[contest_nth(match->people[match->winner], 0)].who.player;
    const int loser = contest->people[contest_nth(match->people[!match->winner], 0)].who.player;
    const struct replay_file last_win = fame_last_win(store, game->id, winner, loser);
    if (players_wins(store, game->id, winner, loser) > 0) {
        players_take_win(store, game->id, winner, loser);
    }
    if (replay_file_same_date(last_win.name, last->replay)) {
        const struct replay_file earlier_win = replay_file_stored(last->earlier_win);
        fame_set_last_win(store, game->id, winner, loser, &earlier_win);
    }
}

bool saved_contest_undo(struct store *store, const struct game_list *games,
                        const struct contest *seen)
{
    struct fame_id fame;
    const bool first = begin_change(store, seen, &fame);
    if (first && saved_contest_ended_by_leaving(seen)) {
        save(store, with_leavers_back(*seen), &fame);
    } else if (first && seen->result_count > 0) {
        struct contest changed = *seen;
        changed.result_count--;
        take_win_back(store, games, seen);
        save(store, changed, &fame);
    }
    store_commit_or_hold(store);
    return first;
}

void saved_contest_end(struct store *store, const struct contest *seen)
{
    const bool over = schedule_make(seen).next == SCHEDULE_NONE;
    struct contest now;
    store_begin(store);
    if (saved_contest_load(store, seen->game, &now) && contest_is_same(seen, &now) &&
        (!over || contest_is_unchanged(seen, &now))) {
        contest_file_expect(store, seen->game);
        if (over && now.fame.text[0] == '\0') { /* Version 1 knew no hall. */
            save(store, now, &now.fame);
        }
        contest_file_clear(store, seen->game);
    }
    store_commit_or_hold(store);
}
