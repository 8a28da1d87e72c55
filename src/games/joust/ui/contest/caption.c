#include "games/joust/ui/contest/caption.h"

#include "games/joust/ui/contest/tape.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CLEAR_LEAD_DIVISOR = 10 }; /* A lead is worth telling from this share of the tape. */

static const char *const deed_words[DEED_KIND_COUNT] = {
    [DEED_READY] = "ready",
    [DEED_RIDE] = "charging",
    [DEED_RETREAT] = "riding back",
    [DEED_SWEEP] = "clearing each cell",
    [DEED_BUILD] = "setting decoys",
    [DEED_DIG] = "held up by a decoy",
    [DEED_CHURN] = "busy with a cell that is no flag",
    [DEED_LOCK] = "keeping the lock",
    [DEED_LOCKED] = "locked in place",
    [DEED_WAIT] = "biding its time",
    [DEED_WATCH] = "watching this cell",
    [DEED_DISGUISE] = "changing its own flag",
    [DEED_DEFEND] = "defending its flag",
    [DEED_ATTACK] = "attacking the flag",
    [DEED_FINISHED] = "out of instructions",
};

static void add(struct caption *caption, const char *text, size_t size)
{
    const size_t used = strlen(caption->text);
    snprintf(caption->text + used, CAPTION_SIZE - used, "%.*s", (int)size, text);
}

/* In the format, '@' stands for the subject's name and '&' for its enemy's. */
PRINTF_LIKE(3, 4)
static struct caption say(const struct contest *contest, enum joust_side subject,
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
        add(&caption, contest->names[name->side], CONTEST_NAME_SIZE);
        name->end = strlen(caption.text);
    }
}

static struct caption verdict(const struct contest *contest)
{
    const struct stepper *now = contest->now;
    const enum stepper_loss left = now->sides[JOUST_LEFT].loss;
    const enum stepper_loss right = now->sides[JOUST_RIGHT].loss;
    if (now->winner != JOUST_NEITHER) {
        const enum stepper_loss loss = now->winner == JOUST_LEFT ? right : left;
        if (loss == STEPPER_OFF_FAR_END) {
            return say(contest, now->winner, "@ wins: & rode past the flag and off the tape");
        }
        if (loss == STEPPER_OFF_OWN_END) {
            return say(contest, now->winner, "@ wins: & backed off its own end of the tape");
        }
        return tape_to_go(now, now->winner) <= 1
                   ? say(contest, now->winner, "@ wins: it brought &'s flag down to 0")
                   : say(contest, now->winner, "@ wins: & brought its own flag down to 0");
    }
    if (left == STEPPER_NOT_LOST) {
        return say(contest, JOUST_LEFT, "A draw: both flags still fly after %u cycles",
                   (unsigned)now->cycle);
    }
    if ((left == STEPPER_FLAG_FELL) != (right == STEPPER_FLAG_FELL)) {
        return say(contest, left == STEPPER_FLAG_FELL ? JOUST_LEFT : JOUST_RIGHT,
                   "A draw: @'s flag fell just as & rode off the tape");
    }
    return say(contest, JOUST_LEFT, "A draw: both %s in the same cycle",
               left == STEPPER_FLAG_FELL ? "flags fell" : "rode off the tape");
}

static bool is_attacking(const struct contest *contest, enum joust_side side)
{
    return contest_deed(contest, side).kind == DEED_ATTACK;
}

static bool is_thwarted(const struct contest *contest, enum joust_side side)
{
    return is_attacking(contest, side) &&
           contest->now->cycle - contest_deed(contest, side).start > DEED_THWARTED_CYCLES;
}

static bool is_stalemate(const struct contest *contest)
{
    if (contest->story == NULL) {
        return false;
    }
    const struct stepper *end = joust_timeline_end(contest->timeline);
    return end->cycle == end->rules->cycle_limit && end->winner == JOUST_NEITHER &&
           contest->now->cycle > contest->story->pace.last_news + DEED_THWARTED_CYCLES;
}

static struct caption one_attack(const struct contest *contest, enum joust_side attacker)
{
    if (is_thwarted(contest, attacker)) {
        return say(contest, attacker, "& has @ trapped on a flag that will not fall");
    }
    if (contest_deed(contest, tape_enemy(attacker)).kind == DEED_DEFEND) {
        return say(contest, attacker, "@ is attacking, but & is propping its flag up");
    }
    return say(contest, attacker, "@ is ahead: it is hauling down &'s flag");
}

static struct caption two_attacks(const struct contest *contest)
{
    if (is_thwarted(contest, JOUST_LEFT) != is_thwarted(contest, JOUST_RIGHT)) {
        return one_attack(contest, is_thwarted(contest, JOUST_LEFT) ? JOUST_RIGHT : JOUST_LEFT);
    }
    const int left = tape_flag_height(contest->now, JOUST_LEFT);
    const int right = tape_flag_height(contest->now, JOUST_RIGHT);
    if (abs(left - right) <= 1) {
        return say(contest, JOUST_LEFT, "Neck and neck: both flags are under attack");
    }
    return say(contest, left > right ? JOUST_LEFT : JOUST_RIGHT,
               "@ is ahead: both flags are under attack, but &'s is lower");
}

static struct caption close_race(const struct contest *contest)
{
    const bool left_held = contest_deed(contest, JOUST_LEFT).kind == DEED_DIG;
    const bool right_held = contest_deed(contest, JOUST_RIGHT).kind == DEED_DIG;
    if (left_held != right_held) {
        return say(contest, left_held ? JOUST_LEFT : JOUST_RIGHT,
                   "It is close, but @ is losing time on &'s decoy");
    }
    if (3 * tape_to_go(contest->now, JOUST_LEFT) > 2 * contest->now->charge.length) {
        return say(contest, JOUST_LEFT, "Each must find the other's flag, and bring it down to 0");
    }
    return say(contest, JOUST_LEFT, "Neck and neck: both are about as far from the enemy's flag");
}

static struct caption race(const struct contest *contest)
{
    const struct stepper *now = contest->now;
    const int lead = tape_to_go(now, JOUST_RIGHT) - tape_to_go(now, JOUST_LEFT);
    if (abs(lead) <= now->charge.length / CLEAR_LEAD_DIVISOR) {
        return close_race(contest);
    }
    const enum joust_side leader = lead > 0 ? JOUST_LEFT : JOUST_RIGHT;
    const int to_go = tape_to_go(now, leader);
    const enum deed_kind deed = contest_deed(contest, leader).kind;
    if (deed == DEED_DIG || deed == DEED_CHURN || deed == DEED_FINISHED) {
        return say(contest, leader, "@ is nearer the enemy's flag, but is %s", deed_words[deed]);
    }
    if (to_go == 0) {
        return say(contest, leader, "@ is ahead: it has reached &'s flag");
    }
    return say(contest, leader, "@ is ahead: %d cell%s from the flag, against %d for &", to_go,
               to_go == 1 ? "" : "s", to_go + abs(lead));
}

struct caption caption_headline(const struct contest *contest)
{
    if (contest->now->over) {
        return verdict(contest);
    }
    if (is_stalemate(contest)) {
        return say(contest, JOUST_LEFT,
                   "Stalemate: neither is getting anywhere, and time runs out");
    }
    const bool left = is_attacking(contest, JOUST_LEFT);
    const bool right = is_attacking(contest, JOUST_RIGHT);
    if (left && right) {
        return two_attacks(contest);
    }
    if (left || right) {
        return one_attack(contest, left ? JOUST_LEFT : JOUST_RIGHT);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (contest_deed(contest, side).kind == DEED_LOCKED &&
            contest_deed(contest, tape_enemy(side)).kind != DEED_LOCKED) {
            return say(contest, side, "& is ahead: it keeps @ stuck on a cell that never clears");
        }
    }
    return race(contest);
}

struct caption caption_deed(const struct contest *contest, enum joust_side side)
{
    static const char *const losses[] = {
        [STEPPER_NOT_LOST] = "out of time",
        [STEPPER_OFF_OWN_END] = "off the tape",
        [STEPPER_OFF_FAR_END] = "off the tape",
        [STEPPER_FLAG_FELL] = "lost its flag",
    };
    const struct stepper *now = contest->now;
    if (now->over) {
        return say(contest, side, "%s",
                   now->winner == side ? "victory!" : losses[now->sides[side].loss]);
    }
    return say(contest, side, "%s", deed_words[contest_deed(contest, side).kind]);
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
    }
    board->ticks_shown += board->ticks_shown < hold_ticks;
}
