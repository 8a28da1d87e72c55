#include "games/joust/analysis/caption.h"

#include "core/base/translate.h"
#include "games/joust/analysis/phrase.h"
#include "games/joust/analysis/tape.h"

#include <string.h>

enum { CLEAR_LEAD_DIVISOR = 10 }; /* A lead is worth telling from this share of the tape. */

static const char *const activity_words[ACTIVITY_KIND_COUNT] = {
    [ACTIVITY_READY] = N_("ready"),
    [ACTIVITY_RIDE] = N_("charging"),
    [ACTIVITY_RETREAT] = N_("riding back"),
    [ACTIVITY_SCOUT] = N_("testing each cell"),
    [ACTIVITY_SWEEP] = N_("clearing each cell"),
    [ACTIVITY_BUILD] = N_("setting decoys"),
    [ACTIVITY_DIG] = N_("held up by a decoy"),
    [ACTIVITY_LOOP] = N_("looping on one cell"),
    [ACTIVITY_CHURN] = N_("changing a cell"),
    [ACTIVITY_LOCK] = N_("keeping the lock"),
    [ACTIVITY_LOCKED] = N_("locked in place"),
    [ACTIVITY_WAIT] = N_("biding its time"),
    [ACTIVITY_WATCH] = N_("watching this cell"),
    [ACTIVITY_DISGUISE] = N_("changing its own flag"),
    [ACTIVITY_DEFEND] = N_("defending its flag"),
    [ACTIVITY_ATTACK] = N_("attacking the flag"),
    [ACTIVITY_FINISHED] = N_("out of instructions"),
};

static struct phrase cause_with_margin(const char *loser, const struct reason *reason)
{
    const unsigned least = reason->least_margin;
    const unsigned most = reason->most_margin;
    if (reason->cause == ENDING_DEFENCE) {
        return least == most ? phrase_of(P_("%s's defence gave way in %u cycle",
                                            "%s's defence gave way in %u cycles", most),
                                         loser, most)
                             : phrase_of(P_("%s's defence gave way in %u to %u cycle",
                                            "%s's defence gave way in %u to %u cycles", most),
                                         loser, least, most);
    }
    if (reason->cause == ENDING_LOCKED) {
        return least == most ? phrase_of(P_("%s was locked in place for %u cycle",
                                            "%s was locked in place for %u cycles", most),
                                         loser, most)
                             : phrase_of(P_("%s was locked in place for %u to %u cycle",
                                            "%s was locked in place for %u to %u cycles", most),
                                         loser, least, most);
    }
    return least == most ? phrase_of(P_("%s lost the race by %u cycle",
                                        "%s lost the race by %u cycles", most),
                                     loser, most)
                         : phrase_of(P_("%s lost the race by %u to %u cycle",
                                        "%s lost the race by %u to %u cycles", most),
                                     loser, least, most);
}

/* Each is a whole sentence. */
static struct phrase cause(const struct match_playback *playback, const struct reason *reason)
{
    const struct phrase loser = phrase_name(playback, tape_enemy(reason->winner));
    switch (reason->cause) {
    case ENDING_BACKED_OFF:
        return phrase_of(_("%s backed off its own end of the tape"), loser.text);
    case ENDING_NEAR_MISS:
        return phrase_of(_("%s rode off after the flag only touched 0"), loser.text);
    case ENDING_OVERSHOT:
        return phrase_of(_("%s rode past the flag and off the tape"), loser.text);
    case ENDING_OWN_FLAG:
        return phrase_of(_("%s brought its own flag down to 0"), loser.text);
    case ENDING_WAITING:
        return phrase_of(_("%s never stirred while its flag was taken"), loser.text);
    case ENDING_NO_THREAT:
        return phrase_of(_("%s lost its flag, and posed no threat"), loser.text);
    case ENDING_TIME_IN_LOCK:
        return phrase_of("%s", _("A lock held, and time ran out"));
    case ENDING_TIME:
        return phrase_of("%s", _("Both flags still flew when time ran out"));
    case ENDING_BOTH_FLAGS:
        return phrase_of("%s", _("Both flags fell in the same cycle"));
    case ENDING_BOTH_OFF:
        return phrase_of("%s", _("Both rode off the tape in the same cycle"));
    case ENDING_FLAG_AND_OFF:
        return phrase_of("%s", _("One lost its flag just as the other rode off the tape"));
    default:
        return cause_with_margin(loser.text, reason);
    }
}

struct caption caption_reason(const struct match_playback *playback, const struct reason *reason)
{
    return phrase_caption(cause(playback, reason));
}

static struct phrase before_cause(const struct match_playback *playback, struct phrase first,
                                  const struct reason *reason)
{
    return phrase_of(C_("one sentence after another", "%s %s"), first.text,
                     cause(playback, reason).text);
}

struct caption caption_highlight(const struct match_playback *playback, const struct reason *reason)
{
    const int count = reason->count;
    const struct phrase first =
        count == 1
            ? phrase_of("%s", _("The only one of its kind."))
            : phrase_of(reason->winner == JOUST_NEITHER
                            ? P_("One of %d draw alike.", "One of %d draws alike.", count)
                            : P_("One of %d charge alike.", "One of %d charges alike.", count),
                        count);
    return phrase_caption(before_cause(playback, first, reason));
}

static struct phrase verdict_of(const struct match_playback *playback, const struct reason *reason)
{
    const struct phrase first =
        reason->winner == JOUST_NEITHER
            ? phrase_of("%s", _("A draw!"))
            : phrase_of(_("%s wins!"), phrase_name(playback, reason->winner).text);
    return before_cause(playback, first, reason);
}

static struct phrase verdict(const struct match_playback *playback)
{
    const struct ending ending = playback->log->watch.ending;
    const struct reason reason = {
        .winner = ending.winner,
        .cause = ending.cause,
        .least_margin = ending.margin,
        .most_margin = ending.margin,
    };
    return verdict_of(playback, &reason);
}

struct caption caption_long_example(const struct match_playback *playback)
{
    const struct reason reason = {.winner = JOUST_LEFT, .cause = ENDING_WAITING};
    return phrase_caption(verdict_of(playback, &reason));
}

static struct phrase close_call(const struct match_playback *playback, enum joust_side side)
{
    return phrase_of(_("%s's flag touches 0 and survives: it takes two cycles at 0 to fall"),
                     phrase_name(playback, side).text);
}

struct caption caption_close_call(const struct match_playback *playback, enum joust_side side)
{
    return phrase_caption(close_call(playback, side));
}

static bool is_doing(const struct match_playback *playback, enum joust_side side,
                     enum activity_kind kind)
{
    return match_playback_activity(playback, side) == kind;
}

static bool is_stalemate(const struct match_playback *playback)
{
    const enum ending_cause cause = playback->log->watch.ending.cause;
    return (cause == ENDING_TIME || cause == ENDING_TIME_IN_LOCK) &&
           novelty_is_stale(&playback->log->pace.novelty, playback->now->cycle);
}

static struct phrase lock(const struct match_playback *playback, enum joust_side locked)
{
    const struct phrase jailer = phrase_name(playback, tape_enemy(locked));
    const struct phrase prisoner = phrase_name(playback, locked);
    const int cell = tape_cell(playback->now, locked);
    if (is_doing(playback, tape_enemy(locked), ACTIVITY_LOCKED)) {
        return phrase_of(_("Deadlock: each keeps undoing the other's work on cell %d"), cell);
    }
    if (tape_to_go(playback->now, locked) == 0) {
        return phrase_of(_("%s has %s locked on the flag, which it keeps from falling"),
                         jailer.text, prisoner.text);
    }
    return phrase_of(_("%s has %s locked on cell %d, which it keeps changing"), jailer.text,
                     prisoner.text, cell);
}

static struct phrase attack(const struct match_playback *playback, enum joust_side side)
{
    const enum joust_side enemy = tape_enemy(side);
    const struct phrase attacker = phrase_name(playback, side);
    const struct phrase defender = phrase_name(playback, enemy);
    const int height = tape_flag_height(playback->now, enemy);
    if (is_doing(playback, enemy, ACTIVITY_ATTACK)) {
        return phrase_of(_("Both flags are under attack: %s's is %d from 0, and %s's %d"),
                         attacker.text, tape_flag_height(playback->now, side), defender.text,
                         height);
    }
    if (is_doing(playback, enemy, ACTIVITY_DEFEND)) {
        return phrase_of(_("%s and %s are fighting over the flag, which is %d from 0"),
                         attacker.text, defender.text, height);
    }
    return phrase_of(_("%s is attacking %s's flag, which is %d from 0"), attacker.text,
                     defender.text, height);
}

static struct phrase close_race(const struct match_playback *playback)
{
    const bool left_held = is_doing(playback, JOUST_LEFT, ACTIVITY_DIG);
    if (left_held != is_doing(playback, JOUST_RIGHT, ACTIVITY_DIG)) {
        const enum joust_side held = left_held ? JOUST_LEFT : JOUST_RIGHT;
        return phrase_of(_("It is close, but %s is losing time on %s's decoy"),
                         phrase_name(playback, held).text,
                         phrase_name(playback, tape_enemy(held)).text);
    }
    if (3 * tape_to_go(playback->now, JOUST_LEFT) > 2 * playback->now->charge.length) {
        return phrase_of("%s", _("Each must find the other's flag, and bring it down to 0"));
    }
    return phrase_of("%s", _("Neck and neck: both are about as far from the enemy's flag"));
}

static struct phrase race(const struct match_playback *playback)
{
    const struct stepper *now = playback->now;
    const int lead = tape_to_go(now, JOUST_RIGHT) - tape_to_go(now, JOUST_LEFT);
    if (abs(lead) <= now->charge.length / CLEAR_LEAD_DIVISOR) {
        return close_race(playback);
    }
    const enum joust_side side = lead > 0 ? JOUST_LEFT : JOUST_RIGHT;
    const struct phrase leader = phrase_name(playback, side);
    const struct phrase other = phrase_name(playback, tape_enemy(side));
    const int to_go = tape_to_go(now, side);
    if (is_doing(playback, side, ACTIVITY_DIG)) {
        return phrase_of(_("%s is nearer the enemy's flag, but is held up by a decoy"),
                         leader.text);
    }
    if (is_doing(playback, side, ACTIVITY_LOOP)) {
        return phrase_of(_("%s is nearer the enemy's flag, but is looping on one cell"),
                         leader.text);
    }
    if (is_doing(playback, side, ACTIVITY_FINISHED)) {
        return phrase_of(_("%s is nearer the enemy's flag, but is out of instructions"),
                         leader.text);
    }
    if (to_go == 0) {
        return phrase_of(_("%s has reached %s's flag"), leader.text, other.text);
    }
    return phrase_of(P_("%s is nearer: %d cell from the flag, against %d for %s",
                        "%s is nearer: %d cells from the flag, against %d for %s", to_go),
                     leader.text, to_go, to_go + abs(lead), other.text);
}

static struct phrase headline(const struct match_playback *playback)
{
    if (playback->now->over) {
        return verdict(playback);
    }
    if (playback->now->cycle == 0) {
        return race(playback);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (charge_log_is_close_call(playback->log, playback->now, side)) {
            return close_call(playback, side);
        }
        if (playback->now->sides[side].flag_zeroes > 0) {
            return phrase_of(_("%s's flag is at 0, and about to fall"),
                             phrase_name(playback, side).text);
        }
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (is_doing(playback, side, ACTIVITY_LOCKED)) {
            return lock(playback, side);
        }
    }
    if (is_stalemate(playback)) {
        return phrase_of("%s", _("Stalemate: neither is getting anywhere, and time runs out"));
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (is_doing(playback, side, ACTIVITY_ATTACK)) {
            return attack(playback, side);
        }
    }
    return race(playback);
}

struct caption caption_headline(const struct match_playback *playback)
{
    return phrase_caption(headline(playback));
}

struct caption caption_activity(const struct match_playback *playback, enum joust_side side)
{
    static const char *const losses[] = {
        [STEPPER_NOT_LOST] = N_("out of time"),
        [STEPPER_OFF_OWN_END] = N_("off the tape"),
        [STEPPER_OFF_FAR_END] = N_("off the tape"),
        [STEPPER_FLAG_FELL] = N_("lost its flag"),
    };
    const struct stepper *now = playback->now;
    const char *ending = now->winner == side ? N_("victory!") : losses[now->sides[side].loss];
    return phrase_caption(phrase_of(
        "%s", _(now->over ? ending : activity_words[match_playback_activity(playback, side)])));
}

static bool same_but_for_figures(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b || *a == '\0') {
            return *a == *b;
        }
    }
}

void caption_post(struct caption_board *board, struct caption caption, int hold_ticks)
{
    const bool same = same_but_for_figures(board->shown.text, caption.text);
    if (same || board->ticks_shown >= hold_ticks) {
        board->shown = caption;
        board->ticks_shown = same ? board->ticks_shown : 0;
        board->staleness = same && hold_ticks > 0 ? int_max(0, board->staleness - 1) : 0;
    } else {
        board->staleness = int_min(board->staleness + 1, CAPTION_MAX_STALENESS);
    }
    board->ticks_shown += board->ticks_shown < hold_ticks;
}
