#include "games/joust/ui/playback/caption.h"
#include "games/joust/ui/playback/one_charge.h"
#include "support/testing.h"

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

TEST(every_way_to_end_a_charge_is_explained)
{
    static const struct moment moments[] = {
        {"(>)*11[-]", "", END, "blue wins: it brought gold's flag down to 0"},
        {"", "(>)*11[+]", END, "gold wins: it brought blue's flag down to 0"},
        {"", "(-)*128", END, "blue wins: gold brought its own flag down to 0"},
        {"(>)*12", "", END, "gold wins: blue rode past the flag and off the tape"},
        {"", "<", END, "blue wins: gold backed off its own end of the tape"},
        {"", "", END, "A draw: both flags still fly after 100000 cycles"},
        {"<", "<", END, "A draw: both rode off the tape in the same cycle"},
        {"(>)*11[-]", "(>)*11[-]", END, "A draw: both flags fell in the same cycle"},
        {"(.)*128<", "(-)*128", END, "A draw: gold's flag fell just as blue rode off the tape"},
    };
    check_headlines(moments, COUNT_OF(moments));
}

TEST(the_headline_says_who_is_ahead_and_why)
{
    static const struct moment moments[] = {
        {"(>)*11[-]", "", 0, "Each must find the other's flag, and bring it down to 0"},
        {"(>)*11[-]", "", 7, "blue is ahead: 4 cells from the flag, against 11 for gold"},
        {">", "(>)*11[-]", 10, "gold is ahead: 1 cell from the flag, against 10 for blue"},
        {"(>)*11[-]", "(>)*11[-]", 8, "Neck and neck: both are about as far from the enemy's flag"},
        {"(>)*11[-]", "", 50, "blue is ahead: it is hauling down gold's flag"},
        {"(>)*11[-]", "(>)*11[-]", 50, "Neck and neck: both flags are under attack"},
        {"(>)*11[-]", "(>)*11(-)*128.", 50,
         "gold is ahead: both flags are under attack, but blue's is lower"},
        {"(>)*11[-]", "(.)*11(+.)*99", 50, "blue is attacking, but gold is propping its flag up"},
        {"(>)*11[-]", "(.)*11(+.)*2000", 3000,
         "gold has blue trapped on a flag that will not fall"},
        {"(>)*10[-]", ">-", 100, "blue is nearer the enemy's flag, but is held up by a decoy"},
        {"(>)*10[-]", ">-(>)*9(.)*999", 100,
         "It is close, but blue is losing time on gold's decoy"},
        {"(>)*9[-]", ">>(+)*50(+.)*2000(>)*9[-]", 2000,
         "gold is ahead: it keeps blue stuck on a cell that never clears"},
        {">", ">", 5000, "Stalemate: neither is getting anywhere, and time runs out"},
    };
    check_headlines(moments, COUNT_OF(moments));
}

TEST(each_activity_is_named_for_either_side)
{
    static const struct moment moments[] = {
        {"(>)*9", "", 4, "charging"},
        {"(>)*9(<)*9", "", 12, "riding back"},
        {"(>(+)*5)*4", "", 9, "setting decoys"},
        {"(>+>-)*3", "", 5, "setting decoys"},
        {"[>[-]-]", "", 10, "clearing each cell"},
        {"(>)*10[-]", ">-", 100, "held up by a decoy"},
        {">>-[-]", "", 100, "busy with a cell that is no flag"},
        {">(.)*200>", "", 100, "biding its time"},
        {">+[]", "", 1, "setting decoys"},
        {">+[]", "", 100, "watching this cell"},
        {">>(+)*50(+.)*2000<", "(>)*9[-]", 2000, "keeping the lock"},
        {"(>)*9[-]", ">>(+)*50(+.)*2000<", 2000, "locked in place"},
        {"(+)*30>", "", 10, "changing its own flag"},
        {"(+.)*200", "(>)*11[-]", 100, "defending its flag"},
        {"(>)*11[-]", "", 100, "attacking the flag"},
        {">>", "", 2, "out of instructions"},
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
        caption_post(&board, (struct caption){.text = "there"}, HOLD);
    }
    assert_string_equal(board.shown.text, "there");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_end_a_charge_is_explained),
        cmocka_unit_test(the_headline_says_who_is_ahead_and_why),
        cmocka_unit_test(each_activity_is_named_for_either_side),
        cmocka_unit_test(a_caption_knows_where_each_name_stands),
        cmocka_unit_test(a_board_changes_score_view_at_once_but_holds_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
