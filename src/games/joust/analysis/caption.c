#include "games/joust/analysis/caption.h"

#include "games/joust/analysis/tape.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    CLEAR_LEAD_DIVISOR = 10, /* A lead is worth telling from this share of the tape. */
    STALEMATE_CYCLES = 1500, /* With nothing new, in a charge that will run out of time. */
    OPENING_SIZE = 48,
};

static const char *const activity_words[ACTIVITY_KIND_COUNT] = {
    [ACTIVITY_READY] = "ready",
    [ACTIVITY_RIDE] = "charging",
    [ACTIVITY_RETREAT] = "riding back",
    [ACTIVITY_SCOUT] = "testing each cell",
    [ACTIVITY_SWEEP] = "clearing each cell",
    [ACTIVITY_BUILD] = "setting decoys",
    [ACTIVITY_DIG] = "held up by a decoy",
    [ACTIVITY_LOOP] = "looping on one cell",
    [ACTIVITY_CHURN] = "changing a cell",
    [ACTIVITY_LOCK] = "keeping the lock",
    [ACTIVITY_LOCKED] = "locked in place",
    [ACTIVITY_WAIT] = "biding its time",
    [ACTIVITY_WATCH] = "watching this cell",
    [ACTIVITY_DISGUISE] = "changing its own flag",
    [ACTIVITY_DEFEND] = "defending its flag",
    [ACTIVITY_ATTACK] = "attacking the flag",
    [ACTIVITY_FINISHED] = "out of instructions",
};

/* '&' stands for the loser. Those with a margin lead up to it. */
static const char *const cause_words[ENDING_CAUSE_COUNT] = {
    [ENDING_BACKED_OFF] = "& backed off its own end of the tape",
    [ENDING_NEAR_MISS] = "& rode off after the flag only touched 0",
    [ENDING_OVERSHOT] = "& rode past the flag and off the tape",
    [ENDING_DEFENCE] = "&'s defence gave way in",
    [ENDING_OWN_FLAG] = "& brought its own flag down to 0",
    [ENDING_LOCKED] = "& was locked in place for",
    [ENDING_WAITING] = "& never stirred while its flag was taken",
    [ENDING_RACE] = "& lost the race by",
    [ENDING_NO_THREAT] = "& lost its flag, and posed no threat",
    [ENDING_TIME_IN_LOCK] = "a lock held, and time ran out",
    [ENDING_TIME] = "both flags still flew when time ran out",
    [ENDING_BOTH_FLAGS] = "both flags fell in the same cycle",
    [ENDING_BOTH_OFF] = "both rode off the tape in the same cycle",
    [ENDING_FLAG_AND_OFF] = "one lost its flag just as the other rode off the tape",
};

static void add(struct caption *caption, const char *text, size_t size)
{
    const size_t used = strlen(caption->text);
    snprintf(caption->text + used, CAPTION_SIZE - used, "%.*s", (int)size, text);
}

/* In the format, '@' stands for the subject's name and '&' for its enemy's. */
PRINTF_LIKE(3, 4)
static struct caption say(const struct match_playback *playback, enum joust_side subject,
                          const char *format, ...)
{
    char words[CAPTION_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);

    struct caption caption = {0};
    for (const char *rest = words;; rest++) {
        const size_t plain = strcspn(rest, "@&");
        add(&caption, rest, plain);
        rest += plain;
        if (*rest == '\0') {
            return caption;
        }
        assert(caption.name_count < CAPTION_MAX_NAMES);
        struct caption_name *name = &caption.names[caption.name_count++];
        name->side = *rest == '@' ? subject : tape_enemy(subject);
        name->start = strlen(caption.text);
        add(&caption, playback->names[name->side], MATCH_PLAYBACK_NAME_SIZE);
        name->end = strlen(caption.text);
    }
}

/* `opening` may name the winner, as '@'. */
static struct caption explain(const struct match_playback *playback, const char *opening,
                              const struct reason *reason)
{
    const enum joust_side winner = reason->winner;
    const char *words = cause_words[reason->cause];
    const unsigned least = reason->least_margin;
    const unsigned most = reason->most_margin;
    if (most == 0) {
        return say(playback, winner, "%s%s", opening, words);
    }
    if (least == most) {
        return say(playback, winner, "%s%s %u cycle%s", opening, words, most, most == 1 ? "" : "s");
    }
    return say(playback, winner, "%s%s %u to %u cycles", opening, words, least, most);
}

struct caption caption_reason(const struct match_playback *playback, const struct reason *reason)
{
    return explain(playback, "", reason);
}

struct caption caption_highlight(const struct match_playback *playback, const struct reason *reason)
{
    char opening[OPENING_SIZE] = "The only one of its kind: ";
    if (reason->count > 1) {
        snprintf(opening, sizeof opening, "One of %d %s alike: ", reason->count,
                 reason->winner == JOUST_NEITHER ? "draws" : "charges");
    }
    return explain(playback, opening, reason);
}

static struct caption verdict(const struct match_playback *playback)
{
    const struct ending ending = playback->log->watch.ending;
    const struct reason reason = {
        .winner = ending.winner,
        .cause = ending.cause,
        .least_margin = ending.margin,
        .most_margin = ending.margin,
    };
    return explain(playback, ending.winner == JOUST_NEITHER ? "A draw: " : "@ wins: ", &reason);
}

struct caption caption_close_call(const struct match_playback *playback, enum joust_side side)
{
    return say(playback, side, "@'s flag touches 0 and survives: it takes two cycles at 0 to fall");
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

static struct caption lock(const struct match_playback *playback, enum joust_side locked)
{
    const int cell = tape_cell(playback->now, locked);
    if (is_doing(playback, tape_enemy(locked), ACTIVITY_LOCKED)) {
        return say(playback, locked, "Deadlock: each keeps undoing the other's work on cell %d",
                   cell);
    }
    if (tape_to_go(playback->now, locked) == 0) {
        return say(playback, locked, "& has @ locked on the flag, which it keeps from falling");
    }
    return say(playback, locked, "& has @ locked on cell %d, which it keeps changing", cell);
}

static struct caption attack(const struct match_playback *playback, enum joust_side attacker)
{
    const enum joust_side defender = tape_enemy(attacker);
    const int height = tape_flag_height(playback->now, defender);
    if (is_doing(playback, defender, ACTIVITY_ATTACK)) {
        return say(playback, attacker, "Both flags are under attack: @'s is %d from 0, and &'s %d",
                   tape_flag_height(playback->now, attacker), height);
    }
    if (is_doing(playback, defender, ACTIVITY_DEFEND)) {
        return say(playback, attacker, "@ and & are fighting over the flag, which is %d from 0",
                   height);
    }
    return say(playback, attacker, "@ is attacking &'s flag, which is %d from 0", height);
}

static struct caption close_race(const struct match_playback *playback)
{
    const bool left_held = is_doing(playback, JOUST_LEFT, ACTIVITY_DIG);
    const bool right_held = is_doing(playback, JOUST_RIGHT, ACTIVITY_DIG);
    if (left_held != right_held) {
        return say(playback, left_held ? JOUST_LEFT : JOUST_RIGHT,
                   "It is close, but @ is losing time on &'s decoy");
    }
    if (3 * tape_to_go(playback->now, JOUST_LEFT) > 2 * playback->now->charge.length) {
        return say(playback, JOUST_LEFT, "Each must find the other's flag, and bring it down to 0");
    }
    return say(playback, JOUST_LEFT, "Neck and neck: both are about as far from the enemy's flag");
}

static struct caption race(const struct match_playback *playback)
{
    const struct stepper *now = playback->now;
    const int lead = tape_to_go(now, JOUST_RIGHT) - tape_to_go(now, JOUST_LEFT);
    if (abs(lead) <= now->charge.length / CLEAR_LEAD_DIVISOR) {
        return close_race(playback);
    }
    const enum joust_side leader = lead > 0 ? JOUST_LEFT : JOUST_RIGHT;
    const int to_go = tape_to_go(now, leader);
    const enum activity_kind activity = match_playback_activity(playback, leader);
    if (activity == ACTIVITY_DIG || activity == ACTIVITY_LOOP || activity == ACTIVITY_FINISHED) {
        return say(playback, leader, "@ is nearer the enemy's flag, but is %s",
                   activity_words[activity]);
    }
    if (to_go == 0) {
        return say(playback, leader, "@ has reached &'s flag");
    }
    return say(playback, leader, "@ is nearer: %d cell%s from the flag, against %d for &", to_go,
               to_go == 1 ? "" : "s", to_go + abs(lead));
}

struct caption caption_headline(const struct match_playback *playback)
{
    if (playback->now->over) {
        return verdict(playback);
    }
    if (playback->now->cycle == 0) {
        return race(playback);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (charge_log_is_close_call(playback->log, playback->now, side)) {
            return caption_close_call(playback, side);
        }
        if (playback->now->sides[side].flag_zeroes > 0) {
            return say(playback, side, "@'s flag is at 0, and about to fall");
        }
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (is_doing(playback, side, ACTIVITY_LOCKED)) {
            return lock(playback, side);
        }
    }
    if (is_stalemate(playback)) {
        return say(playback, JOUST_LEFT,
                   "Stalemate: neither is getting anywhere, and time runs out");
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (is_doing(playback, side, ACTIVITY_ATTACK)) {
            return attack(playback, side);
        }
    }
    return race(playback);
}

struct caption caption_activity(const struct match_playback *playback, enum joust_side side)
{
    static const char *const losses[] = {
        [STEPPER_NOT_LOST] = "out of time",
        [STEPPER_OFF_OWN_END] = "off the tape",
        [STEPPER_OFF_FAR_END] = "off the tape",
        [STEPPER_FLAG_FELL] = "lost its flag",
    };
    const struct stepper *now = playback->now;
    if (now->over) {
        return say(playback, side, "%s",
                   now->winner == side ? "victory!" : losses[now->sides[side].loss]);
    }
    return say(playback, side, "%s", activity_words[match_playback_activity(playback, side)]);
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
