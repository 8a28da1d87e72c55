#include "games/joust/ui/playback/caption.h"

#include "games/joust/ui/playback/tape.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CLEAR_LEAD_DIVISOR = 10 }; /* A lead is worth telling from this share of the tape. */

static const char *const activity_words[ACTIVITY_KIND_COUNT] = {
    [ACTIVITY_READY] = "ready",
    [ACTIVITY_RIDE] = "charging",
    [ACTIVITY_RETREAT] = "riding back",
    [ACTIVITY_SWEEP] = "clearing each cell",
    [ACTIVITY_BUILD] = "setting decoys",
    [ACTIVITY_DIG] = "held up by a decoy",
    [ACTIVITY_CHURN] = "busy with a cell that is no flag",
    [ACTIVITY_LOCK] = "keeping the lock",
    [ACTIVITY_LOCKED] = "locked in place",
    [ACTIVITY_WAIT] = "biding its time",
    [ACTIVITY_WATCH] = "watching this cell",
    [ACTIVITY_DISGUISE] = "changing its own flag",
    [ACTIVITY_DEFEND] = "defending its flag",
    [ACTIVITY_ATTACK] = "attacking the flag",
    [ACTIVITY_FINISHED] = "out of instructions",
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

static struct caption verdict(const struct match_playback *playback)
{
    const struct stepper *now = playback->now;
    const enum stepper_loss left = now->sides[JOUST_LEFT].loss;
    const enum stepper_loss right = now->sides[JOUST_RIGHT].loss;
    if (now->winner != JOUST_NEITHER) {
        const enum stepper_loss loss = now->winner == JOUST_LEFT ? right : left;
        if (loss == STEPPER_OFF_FAR_END) {
            return say(playback, now->winner, "@ wins: & rode past the flag and off the tape");
        }
        if (loss == STEPPER_OFF_OWN_END) {
            return say(playback, now->winner, "@ wins: & backed off its own end of the tape");
        }
        return tape_to_go(now, now->winner) <= 1
                   ? say(playback, now->winner, "@ wins: it brought &'s flag down to 0")
                   : say(playback, now->winner, "@ wins: & brought its own flag down to 0");
    }
    if (left == STEPPER_NOT_LOST) {
        return say(playback, JOUST_LEFT, "A draw: both flags still fly after %u cycles",
                   (unsigned)now->cycle);
    }
    if ((left == STEPPER_FLAG_FELL) != (right == STEPPER_FLAG_FELL)) {
        return say(playback, left == STEPPER_FLAG_FELL ? JOUST_LEFT : JOUST_RIGHT,
                   "A draw: @'s flag fell just as & rode off the tape");
    }
    return say(playback, JOUST_LEFT, "A draw: both %s in the same cycle",
               left == STEPPER_FLAG_FELL ? "flags fell" : "rode off the tape");
}

static bool is_attacking(const struct match_playback *playback, enum joust_side side)
{
    return match_playback_activity(playback, side).kind == ACTIVITY_ATTACK;
}

static bool is_thwarted(const struct match_playback *playback, enum joust_side side)
{
    return is_attacking(playback, side) &&
           playback->now->cycle - match_playback_activity(playback, side).start >
               ACTIVITY_THWARTED_CYCLES;
}

static bool is_stalemate(const struct match_playback *playback)
{
    if (playback->log == NULL) {
        return false;
    }
    const struct stepper *end = joust_timeline_end(playback->timeline);
    return end->cycle == end->rules->cycle_limit && end->winner == JOUST_NEITHER &&
           playback->now->cycle > playback->log->pace.last_news + ACTIVITY_THWARTED_CYCLES;
}

static struct caption one_attack(const struct match_playback *playback, enum joust_side attacker)
{
    if (is_thwarted(playback, attacker)) {
        return say(playback, attacker, "& has @ trapped on a flag that will not fall");
    }
    if (match_playback_activity(playback, tape_enemy(attacker)).kind == ACTIVITY_DEFEND) {
        return say(playback, attacker, "@ is attacking, but & is propping its flag up");
    }
    return say(playback, attacker, "@ is ahead: it is hauling down &'s flag");
}

static struct caption two_attacks(const struct match_playback *playback)
{
    if (is_thwarted(playback, JOUST_LEFT) != is_thwarted(playback, JOUST_RIGHT)) {
        return one_attack(playback, is_thwarted(playback, JOUST_LEFT) ? JOUST_RIGHT : JOUST_LEFT);
    }
    const int left = tape_flag_height(playback->now, JOUST_LEFT);
    const int right = tape_flag_height(playback->now, JOUST_RIGHT);
    if (abs(left - right) <= 1) {
        return say(playback, JOUST_LEFT, "Neck and neck: both flags are under attack");
    }
    return say(playback, left > right ? JOUST_LEFT : JOUST_RIGHT,
               "@ is ahead: both flags are under attack, but &'s is lower");
}

static struct caption close_race(const struct match_playback *playback)
{
    const bool left_held = match_playback_activity(playback, JOUST_LEFT).kind == ACTIVITY_DIG;
    const bool right_held = match_playback_activity(playback, JOUST_RIGHT).kind == ACTIVITY_DIG;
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
    const enum activity_kind activity = match_playback_activity(playback, leader).kind;
    if (activity == ACTIVITY_DIG || activity == ACTIVITY_CHURN || activity == ACTIVITY_FINISHED) {
        return say(playback, leader, "@ is nearer the enemy's flag, but is %s",
                   activity_words[activity]);
    }
    if (to_go == 0) {
        return say(playback, leader, "@ is ahead: it has reached &'s flag");
    }
    return say(playback, leader, "@ is ahead: %d cell%s from the flag, against %d for &", to_go,
               to_go == 1 ? "" : "s", to_go + abs(lead));
}

struct caption caption_headline(const struct match_playback *playback)
{
    if (playback->now->over) {
        return verdict(playback);
    }
    if (is_stalemate(playback)) {
        return say(playback, JOUST_LEFT,
                   "Stalemate: neither is getting anywhere, and time runs out");
    }
    const bool left = is_attacking(playback, JOUST_LEFT);
    const bool right = is_attacking(playback, JOUST_RIGHT);
    if (left && right) {
        return two_attacks(playback);
    }
    if (left || right) {
        return one_attack(playback, left ? JOUST_LEFT : JOUST_RIGHT);
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (match_playback_activity(playback, side).kind == ACTIVITY_LOCKED &&
            match_playback_activity(playback, tape_enemy(side)).kind != ACTIVITY_LOCKED) {
            return say(playback, side, "& is ahead: it keeps @ stuck on a cell that never clears");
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
    return say(playback, side, "%s", activity_words[match_playback_activity(playback, side).kind]);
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
