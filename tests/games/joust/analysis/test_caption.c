#include "games/joust/analysis/caption.h"
#include "games/joust/analysis/one_charge.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { LENGTH = 12, END = 1000000 };

struct moment {
    const char *left;
    const char *right;
    int cycle;
    const char *words;
};

static struct match_playback *match_playback_at(struct moment moment)
{
    struct match_playback *playback =
        one_charge_playback(JOUST_MODERN, LENGTH, moment.left, moment.right);
    match_playback_seek(playback, moment.cycle);
    return playback;
}

static void check_headlines(const struct moment *moments, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct match_playback *playback = match_playback_at(moments[i]);
        const struct caption headline = caption_headline(playback);
        assert_string_equal(headline.text, moments[i].words);
        match_playback_free(playback);
    }
}

/* It waits for a `[-]` to settle on its decoy, undoes that for a while, and then attacks. */
#define JAILER ">>(+)*50(+.)*2000"
/* The same in bouts, between which it looks at the cell behind. */
#define PATROL ">>(+)*50((+)*40<[>]>(.)*36)*30"

TEST(every_way_to_end_a_charge_is_explained)
{
    static const struct moment moments[] = {
        {"(>)*11[-]", "", END, "blue wins! gold never stirred while its flag was taken"},
        {"(><)*-1", "(>)*11[+]", END, "gold wins! blue lost its flag, and posed no threat"},
        {"(>)*11[-]", "(.)*92(>)*11[-]", END, "blue wins! gold lost the race by 92 cycles"},
        {".(>)*11[-]", "(>)*11[-]", END, "gold wins! blue lost the race by 1 cycle"},
        {"(>)*11[-]", "(.)*12(+.)*10", END, "blue wins! gold's defence gave way in 277 cycles"},
        {"(>)*11[-]", "(.)*12++(>)*11[-]", END, "blue wins! gold lost the race by 10 cycles"},
        {"(>)*9[-]", JAILER "(>)*9(-)*128", END,
         "gold wins! blue was locked in place for 4042 cycles"},
        {"", "(-)*128", END, "blue wins! gold brought its own flag down to 0"},
        {"(>)*12", "", END, "gold wins! blue rode past the flag and off the tape"},
        {"(>)*11(-)*129>", "", END, "gold wins! blue rode off after the flag only touched 0"},
        {"", "<", END, "blue wins! gold backed off its own end of the tape"},
        {"", "", END, "A draw! Both flags still flew when time ran out"},
        {"(>)*9[-]", ">>(+)*50(+.)*-1", END, "A draw! A lock held, and time ran out"},
        {"<", "<", END, "A draw! Both rode off the tape in the same cycle"},
        {"(>)*11[-]", "(>)*11[-]", END, "A draw! Both flags fell in the same cycle"},
        {"(.)*128<", "(-)*128", END,
         "A draw! One lost its flag just as the other rode off the tape"},
    };
    check_headlines(moments, COUNT_OF(moments));
}

static enum joust_side winner_after_delay(enum joust_rule_set set, int length, uint32_t delay,
                                          struct ending *ending)
{
    char left[64];
    snprintf(left, sizeof left, "(.)*%u(>)*%d(-)*128", (unsigned)delay, length - 1);
    struct match_playback *playback = one_charge_playback(set, length, left, "(>)*8(>[+.])*-1");
    *ending = playback->log->watch.ending;
    match_playback_free(playback);
    return ending->winner;
}

TEST(a_margin_is_exactly_the_delay_that_would_have_made_a_dead_heat)
{
    static const int lengths[] = {[JOUST_CLASSIC] = 140, [JOUST_MODERN] = 20};
    for (enum joust_rule_set set = 0; set < JOUST_RULE_SET_COUNT; set++) {
        struct ending ending;
        assert_int_equal(winner_after_delay(set, lengths[set], 0, &ending), JOUST_LEFT);
        assert_int_equal(ending.cause, ENDING_RACE);
        const uint32_t margin = ending.margin;
        assert_int_equal(winner_after_delay(set, lengths[set], margin - 1, &ending), JOUST_LEFT);
        assert_int_equal(winner_after_delay(set, lengths[set], margin, &ending), JOUST_NEITHER);
        assert_int_equal(winner_after_delay(set, lengths[set], margin + 7, &ending), JOUST_RIGHT);
        assert_int_equal(ending.margin, 7);
    }
}

TEST(the_headline_says_what_is_happening)
{
    static const struct moment moments[] = {
        {"(>)*11[-]", "", 0, "Each must find the other's flag, and bring it down to 0"},
        {"(>)*11[-]", "", 7, "blue is nearer: 4 cells from the flag, against 11 for gold"},
        {">", "(>)*11[-]", 10, "gold is nearer: 1 cell from the flag, against 10 for blue"},
        {"(>)*11[-]", "(>)*11[-]", 8, "Neck and neck: both are about as far from the enemy's flag"},
        {"(>)*11(+)*128", "", 31, "blue is attacking gold's flag, which is 108 from 0"},
        {"(>)*11[-]", "(>)*11(-)*128.", 50,
         "Both flags are under attack: blue's is 89 from 0, and gold's 109"},
        {"(>)*11[-]", "(.)*11(+.)*30", 51,
         "blue and gold are fighting over the flag, which is 128 from 0"},
        {"(>)*11[-]", "(.)*11(+.)*2000", 3000,
         "gold has blue locked on the flag, which it keeps from falling"},
        {"(>)*10[-]", ">-", 100, "blue is nearer the enemy's flag, but is held up by a decoy"},
        {"(>)*10[-]", ">-(>)*9(.)*999", 100,
         "It is close, but blue is losing time on gold's decoy"},
        {"(>)*9[-]", JAILER, 2000, "gold has blue locked on cell 9, which it keeps changing"},
        {"(>)*5(+)*9[+]", "(>)*6(.)*20[-]", 2000,
         "Deadlock: each keeps undoing the other's work on cell 5"},
        {">", ">", 5000, "Stalemate: neither is getting anywhere, and time runs out"},
    };
    check_headlines(moments, COUNT_OF(moments));
}

TEST(a_flag_at_0_is_a_close_call_only_if_it_survives)
{
    static const struct moment moments[] = {
        {"(>)*11(-)*200", "", 138, "blue is attacking gold's flag, which is 1 from 0"},
        {"(>)*11(-)*200", "", 139,
         "gold's flag touches 0 and survives: it takes two cycles at 0 to fall"},
        {"(>)*11(-)*128.", "", 139, "gold's flag is at 0, and about to fall"},
    };
    check_headlines(moments, COUNT_OF(moments));
    struct match_playback *playback = match_playback_at(moments[0]);
    match_playback_stop_at_event(playback);
    assert_int_equal(playback->now->cycle, 139);
    match_playback_free(playback);
}

TEST(each_activity_is_named_for_either_side)
{
    static const struct moment moments[] = {
        {"(>)*9", "", 4, "charging"},
        {"(>)*9(<)*9", "", 12, "riding back"},
        {"(>(+)*5)*4", "", 9, "setting decoys"},
        {"(>+>-)*3", "", 5, "setting decoys"},
        {"(>[<](+)*9)*4", "", 15, "setting decoys"},
        {"[>[-]-]", "", 10, "testing each cell"},
        {"(.)*30(>)*5(>[-])*4", "(>+)*9", 42, "clearing each cell"},
        {"(>)*10[-]", ">-", 100, "held up by a decoy"},
        {">>-[-]", "", 100, "looping on one cell"},
        {">(.)*200>", "", 100, "biding its time"},
        {">[](.)*200>", "", 100, "biding its time"},
        {">+[]", "", 1, "setting decoys"},
        {">+[]", "", 100, "watching this cell"},
        {"(+)*30>", "", 10, "changing its own flag"},
        {"(+.)*30", "(>)*11[-]", 40, "defending its flag"},
        {"(>)*11[-]", "", 100, "attacking the flag"},
        {">>", "", 2, "out of instructions"},
        /* Each only from when it is so. */
        {"(+.)*30", "(>)*11[-]", 5, "changing its own flag"},
        {"(>)*11(.)*99[-]", "", 50, "biding its time"},
        /* What is behind the enemy is no decoy. */
        {"(.)*9(>)*5(+)*30>", "(>)*9", 30, "changing a cell"},
        /* Locks: by a timer, between errands, on the flag, and each on the other. */
        {JAILER "<", "(>)*9[-]", 2000, "keeping the lock"},
        {"(>)*9[-]", JAILER "<", 2000, "locked in place"},
        {PATROL, "(>)*9[-]", 1010, "keeping the lock"},
        {"(>)*9[-]", PATROL, 1000, "locked in place"},
        {"(+.)*900", "(>)*11[-]", 1000, "keeping the lock"},
        {"(>)*5(+)*9[+]", "(>)*6(.)*20[-]", 2000, "locked in place"},
        /* No locks: a decoy set under a clear, and a tripwire that is cleared under its watcher. */
        {">>(+)*100>", "(>)*9[-]", 60, "setting decoys"},
        {"(>)*9[-]", ">>(+)*100>", 60, "held up by a decoy"},
        {">>-[]", "(>)*9[-]", 300, "watching this cell"},
        {"(>)*9[-]", ">>-[]", 300, "held up by a decoy"},
    };
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        const struct moment moment = moments[i];
        struct match_playback *playbacks[] = {
            match_playback_at(moment),
            match_playback_at((struct moment){moment.right, moment.left, moment.cycle, NULL}),
        };
        for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
            const struct caption activity = caption_activity(playbacks[side], side);
            assert_string_equal(activity.text, moment.words);
            match_playback_free(playbacks[side]);
        }
    }
}

TEST(the_start_of_a_lock_is_given_time_to_be_seen)
{
    struct match_playback *playback =
        match_playback_at((struct moment){"(>)*9[-]", ">>(+)*50(+.)*-1", 0, NULL});
    assert_true(pace_advance(&playback->log->pace, 200, 1) < 1500);
    match_playback_free(playback);
}

TEST(a_caption_knows_where_each_name_stands)
{
    struct match_playback *playback =
        match_playback_at((struct moment){"", "(>)*11[-]", END, NULL});
    const struct caption caption = caption_headline(playback);
    assert_int_equal(caption.name_count, 2);
    for (size_t i = 0; i < caption.name_count; i++) {
        const struct caption_name name = caption.names[i];
        assert_int_equal(name.end - name.start, strlen(playback->names[name.side]));
        assert_memory_equal(caption.text + name.start, playback->names[name.side],
                            name.end - name.start);
    }
    match_playback_free(playback);
}

TEST(a_board_changes_score_view_at_once_but_holds_words)
{
    enum { HOLD = 3 };
    struct caption_board board = {0};
    caption_post(&board, (struct caption){.text = "10 to go"}, 0);
    caption_post(&board, (struct caption){.text = "9 to go"}, HOLD);
    for (int tick = 1; tick <= HOLD; tick++) {
        assert_string_equal(board.shown.text, "9 to go");
        assert_int_equal(board.staleness, tick - 1);
        caption_post(&board, (struct caption){.text = "there"}, HOLD);
    }
    assert_string_equal(board.shown.text, "there");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_end_a_charge_is_explained),
        cmocka_unit_test(a_margin_is_exactly_the_delay_that_would_have_made_a_dead_heat),
        cmocka_unit_test(the_headline_says_what_is_happening),
        cmocka_unit_test(a_flag_at_0_is_a_close_call_only_if_it_survives),
        cmocka_unit_test(each_activity_is_named_for_either_side),
        cmocka_unit_test(the_start_of_a_lock_is_given_time_to_be_seen),
        cmocka_unit_test(a_caption_knows_where_each_name_stands),
        cmocka_unit_test(a_board_changes_score_view_at_once_but_holds_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
