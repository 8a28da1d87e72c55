#include "games/joust/analysis/caption.h"

#include "core/base/translate.h"
#include "games/joust/analysis/tape.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    CLEAR_LEAD_DIVISOR = 10, /* A lead is worth telling from this share of the tape. */
    STALEMATE_CYCLES = 1500, /* With nothing new, in a charge that will run out of time. */
};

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

/* A name goes into a sentence between two of its side's brackets, so that it can be found wherever
 * a translation puts it. Names are printable, and so hold none of these. */
static const char brackets[] = {[JOUST_LEFT] = '\1', [JOUST_RIGHT] = '\2', '\0'};

struct words {
    char text[CAPTION_SIZE];
};

static struct words name(const struct match_playback *playback, enum joust_side side)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%c%s%c", brackets[side], playback->names[side],
             brackets[side]);
    return words;
}

PRINTF_LIKE(1, 2)
static struct words phrase(const char *format, ...)
{
    struct words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

static struct caption caption_of(struct words words)
{
    struct caption caption = {0};
    struct caption_name *open = NULL;
    size_t size = 0;
    for (const char *at = words.text; *at != '\0'; at++) {
        const char *bracket = strchr(brackets, *at);
        if (bracket == NULL) {
            caption.text[size++] = *at;
        } else if (open != NULL) {
            open->end = size;
            open = NULL;
        } else if (caption.name_count < CAPTION_MAX_NAMES) {
            open = &caption.names[caption.name_count++];
            *open = (struct caption_name){(enum joust_side)(bracket - brackets), size, size};
        }
    }
    return caption;
}

static struct words cause_with_margin(const char *loser, const struct reason *reason)
{
    const unsigned least = reason->least_margin;
    const unsigned most = reason->most_margin;
    if (reason->cause == ENDING_DEFENCE) {
        return least == most ? phrase(P_("%s's defence gave way in %u cycle",
                                         "%s's defence gave way in %u cycles", most),
                                      loser, most)
                             : phrase(P_("%s's defence gave way in %u to %u cycle",
                                         "%s's defence gave way in %u to %u cycles", most),
                                      loser, least, most);
    }
    if (reason->cause == ENDING_LOCKED) {
        return least == most ? phrase(P_("%s was locked in place for %u cycle",
                                         "%s was locked in place for %u cycles", most),
                                      loser, most)
                             : phrase(P_("%s was locked in place for %u to %u cycle",
                                         "%s was locked in place for %u to %u cycles", most),
                                      loser, least, most);
    }
    return least == most
               ? phrase(P_("%s lost the race by %u cycle", "%s lost the race by %u cycles", most),
                        loser, most)
               : phrase(P_("%s lost the race by %u to %u cycle",
                           "%s lost the race by %u to %u cycles", most),
                        loser, least, most);
}

/* Each is a whole sentence. */
static struct words cause(const struct match_playback *playback, const struct reason *reason)
{
    const struct words loser = name(playback, tape_enemy(reason->winner));
    switch (reason->cause) {
    case ENDING_BACKED_OFF:
        return phrase(_("%s backed off its own end of the tape"), loser.text);
    case ENDING_NEAR_MISS:
        return phrase(_("%s rode off after the flag only touched 0"), loser.text);
    case ENDING_OVERSHOT:
        return phrase(_("%s rode past the flag and off the tape"), loser.text);
    case ENDING_OWN_FLAG:
        return phrase(_("%s brought its own flag down to 0"), loser.text);
    case ENDING_WAITING:
        return phrase(_("%s never stirred while its flag was taken"), loser.text);
    case ENDING_NO_THREAT:
        return phrase(_("%s lost its flag, and posed no threat"), loser.text);
    case ENDING_TIME_IN_LOCK:
        return phrase("%s", _("A lock held, and time ran out"));
    case ENDING_TIME:
        return phrase("%s", _("Both flags still flew when time ran out"));
    case ENDING_BOTH_FLAGS:
        return phrase("%s", _("Both flags fell in the same cycle"));
    case ENDING_BOTH_OFF:
        return phrase("%s", _("Both rode off the tape in the same cycle"));
    case ENDING_FLAG_AND_OFF:
        return phrase("%s", _("One lost its flag just as the other rode off the tape"));
    default:
        return cause_with_margin(loser.text, reason);
    }
}

struct caption caption_reason(const struct match_playback *playback, const struct reason *reason)
{
    return caption_of(cause(playback, reason));
}

static struct words before_cause(const struct match_playback *playback, struct words first,
                                 const struct reason *reason)
{
    return phrase(C_("one sentence after another", "%s %s"), first.text,
                  cause(playback, reason).text);
}

struct caption caption_highlight(const struct match_playback *playback, const struct reason *reason)
{
    const int count = reason->count;
    const struct words first =
        count == 1 ? phrase("%s", _("The only one of its kind."))
                   : phrase(reason->winner == JOUST_NEITHER
                                ? P_("One of %d draw alike.", "One of %d draws alike.", count)
                                : P_("One of %d charge alike.", "One of %d charges alike.", count),
                            count);
    return caption_of(before_cause(playback, first, reason));
}

static struct words verdict_of(const struct match_playback *playback, const struct reason *reason)
{
    const struct words first = reason->winner == JOUST_NEITHER
                                   ? phrase("%s", _("A draw!"))
                                   : phrase(_("%s wins!"), name(playback, reason->winner).text);
    return before_cause(playback, first, reason);
}

static struct words verdict(const struct match_playback *playback)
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
    return caption_of(verdict_of(playback, &reason));
}

static struct words close_call(const struct match_playback *playback, enum joust_side side)
{
    return phrase(_("%s's flag touches 0 and survives: it takes two cycles at 0 to fall"),
                  name(playback, side).text);
}

struct caption caption_close_call(const struct match_playback *playback, enum joust_side side)
{
    return caption_of(close_call(playback, side));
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
           playback->now->cycle > playback->log->pace.last_news + STALEMATE_CYCLES;
}

static struct words lock(const struct match_playback *playback, enum joust_side locked)
{
    const struct words jailer = name(playback, tape_enemy(locked));
    const struct words prisoner = name(playback, locked);
    const int cell = tape_cell(playback->now, locked);
    if (is_doing(playback, tape_enemy(locked), ACTIVITY_LOCKED)) {
        return phrase(_("Deadlock: each keeps undoing the other's work on cell %d"), cell);
    }
    if (tape_to_go(playback->now, locked) == 0) {
        return phrase(_("%s has %s locked on the flag, which it keeps from falling"), jailer.text,
                      prisoner.text);
    }
    return phrase(_("%s has %s locked on cell %d, which it keeps changing"), jailer.text,
                  prisoner.text, cell);
}

static struct words attack(const struct match_playback *playback, enum joust_side side)
{
    const enum joust_side enemy = tape_enemy(side);
    const struct words attacker = name(playback, side);
    const struct words defender = name(playback, enemy);
    const int height = tape_flag_height(playback->now, enemy);
    if (is_doing(playback, enemy, ACTIVITY_ATTACK)) {
        return phrase(_("Both flags are under attack: %s's is %d from 0, and %s's %d"),
                      attacker.text, tape_flag_height(playback->now, side), defender.text, height);
    }
    if (is_doing(playback, enemy, ACTIVITY_DEFEND)) {
        return phrase(_("%s and %s are fighting over the flag, which is %d from 0"), attacker.text,
                      defender.text, height);
    }
    return phrase(_("%s is attacking %s's flag, which is %d from 0"), attacker.text, defender.text,
                  height);
}

static struct words close_race(const struct match_playback *playback)
{
    const bool left_held = is_doing(playback, JOUST_LEFT, ACTIVITY_DIG);
    if (left_held != is_doing(playback, JOUST_RIGHT, ACTIVITY_DIG)) {
        const enum joust_side held = left_held ? JOUST_LEFT : JOUST_RIGHT;
        return phrase(_("It is close, but %s is losing time on %s's decoy"),
                      name(playback, held).text, name(playback, tape_enemy(held)).text);
    }
    if (3 * tape_to_go(playback->now, JOUST_LEFT) > 2 * playback->now->charge.length) {
        return phrase("%s", _("Each must find the other's flag, and bring it down to 0"));
    }
    return phrase("%s", _("Neck and neck: both are about as far from the enemy's flag"));
}

static struct words race(const struct match_playback *playback)
{
    const struct stepper *now = playback->now;
    const int lead = tape_to_go(now, JOUST_RIGHT) - tape_to_go(now, JOUST_LEFT);
    if (abs(lead) <= now->charge.length / CLEAR_LEAD_DIVISOR) {
        return close_race(playback);
    }
    const enum joust_side side = lead > 0 ? JOUST_LEFT : JOUST_RIGHT;
    const struct words leader = name(playback, side);
    const struct words other = name(playback, tape_enemy(side));
    const int to_go = tape_to_go(now, side);
    if (is_doing(playback, side, ACTIVITY_DIG)) {
        return phrase(_("%s is nearer the enemy's flag, but is held up by a decoy"), leader.text);
    }
    if (is_doing(playback, side, ACTIVITY_LOOP)) {
        return phrase(_("%s is nearer the enemy's flag, but is looping on one cell"), leader.text);
    }
    if (is_doing(playback, side, ACTIVITY_FINISHED)) {
        return phrase(_("%s is nearer the enemy's flag, but is out of instructions"), leader.text);
    }
    if (to_go == 0) {
        return phrase(_("%s has reached %s's flag"), leader.text, other.text);
    }
    return phrase(P_("%s is nearer: %d cell from the flag, against %d for %s",
                     "%s is nearer: %d cells from the flag, against %d for %s", to_go),
                  leader.text, to_go, to_go + abs(lead), other.text);
}

static struct words headline(const struct match_playback *playback)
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
            return phrase(_("%s's flag is at 0, and about to fall"), name(playback, side).text);
        }
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (is_doing(playback, side, ACTIVITY_LOCKED)) {
            return lock(playback, side);
        }
    }
    if (is_stalemate(playback)) {
        return phrase("%s", _("Stalemate: neither is getting anywhere, and time runs out"));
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
    return caption_of(headline(playback));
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
    return caption_of(phrase(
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
