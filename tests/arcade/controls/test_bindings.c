/* A control moves one seat, and what was bound last is what works. */
#include "arcade/sofa.h"
#include "core/scene/controllers.h"

#define PLAYERS "[file]\nversion = 1\n[player 2]\nname = Bo\n[player 1]\nname = Ann\n"
#define TWO_KEY_SETS "[volleyring]\nseat1 = cursor keys\nseat2 = second keys\n"

/* As release 1.0 saved a name that changed only its jump on the cursor keys. */
#define WHOLE_SET "controls_keys = \"left: Left; right: Right; jump: K; dive: Down; pause: P\"\n"

/* From the title screen: plays a match in which only those keys are pressed. */
static void assert_keys_give(const struct sofa *sofa, const char *keys, uint8_t first,
                             uint8_t second)
{
    driver_choose(sofa->driver, DRIVER_KEYS, "start");
    driver_key(sofa->driver, keys);
    sofa_quit_match(sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(sofa, 0), first);
    assert_int_equal(sofa_buttons_used(sofa, 1), second);
}

static void bind_key(const struct sofa *sofa, const char *role, const char *key)
{
    driver_choose(sofa->driver, DRIVER_KEYS, role);
    driver_key(sofa->driver, key);
}

static void open_controls_of_card(const struct sofa *sofa, int seat)
{
    driver_choose(sofa->driver, DRIVER_KEYS, seat == 0 ? "seat1" : "seat2");
    sofa_choose_in_card(sofa, DRIVER_KEYS, "controls");
}

static void bind_on_card(const struct sofa *sofa, int seat, const char *role, const char *key)
{
    open_controls_of_card(sofa, seat);
    bind_key(sofa, sofa_card_id(sofa, DRIVER_KEYS, role), key);
    driver_key(sofa->driver, "Escape Escape");
}

/* From the launcher or the pause menu, and back. */
static void bind_in_options(const struct sofa *sofa, const char *row, const char *role,
                            const char *key)
{
    driver_choose(sofa->driver, DRIVER_KEYS, "options");
    driver_choose(sofa->driver, DRIVER_KEYS, row);
    bind_key(sofa, role, key);
    driver_key(sofa->driver, "Escape Escape");
}

static void open_title(const struct sofa *sofa)
{
    driver_choose(sofa->driver, DRIVER_KEYS, "volleyring");
}

TEST(a_name_that_takes_a_key_of_the_other_set_moves_only_itself)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS "player1 = 1\n", PLAYERS);
    open_title(&sofa);
    bind_on_card(&sofa, 0, "left", "A");
    assert_keys_give(&sofa, "A", SIM_LEFT, 0);
    assert_keys_give(&sofa, "F", 0, SIM_LEFT);
    sofa_end(&sofa);
}

TEST(a_name_brings_only_what_it_changed_to_the_other_key_set)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS "player1 = 1\n", PLAYERS);
    open_title(&sofa);
    bind_on_card(&sofa, 0, "left", "Left");
    bind_on_card(&sofa, 0, "jump", "K");
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    driver_choose(sofa.driver, DRIVER_KEYS, "seat2");
    sofa_pick_name(&sofa, DRIVER_KEYS, "Ann");
    driver_key(sofa.driver, "Escape");
    assert_keys_give(&sofa, "Left Right Up", SIM_LEFT | SIM_RIGHT | SIM_JUMP, 0);
    assert_keys_give(&sofa, "A K", 0, SIM_LEFT | SIM_JUMP);
    sofa_end(&sofa);
}

TEST(a_whole_set_from_the_last_release_leaves_the_other_seat_its_keys)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS "player2 = 1\n", PLAYERS WHOLE_SET);
    open_title(&sofa);
    assert_keys_give(&sofa, "Left Down", SIM_LEFT | SIM_DIVE, 0);
    assert_keys_give(&sofa, "A K", 0, SIM_LEFT | SIM_JUMP);

    scratch_write(sofa.scratch, "data/settings.ini",
                  "[volleyring]\nseat1 = second keys\nseat2 = easy\nplayer1 = 1\n");
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    driver_key(sofa.driver, "Return Left K");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT | SIM_JUMP);
    sofa_end(&sofa);
}

TEST(of_two_names_with_one_key_the_later_has_it_and_the_other_loses_nothing)
{
    struct sofa sofa =
        sofa_start_with_players(0, TWO_KEY_SETS "player1 = 1\nplayer2 = 2\n", PLAYERS);
    open_title(&sofa);
    bind_on_card(&sofa, 0, "left", "J");
    bind_on_card(&sofa, 1, "right", "J");
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    assert_keys_give(&sofa, "J", 0, SIM_RIGHT);
    assert_keys_give(&sofa, "Left", SIM_LEFT, 0);
    open_controls_of_card(&sofa, 0);
    driver_shot(sofa.driver, "rebind-lost");
    assert_sees(sofa.driver, "Left has lost J to Right (Second keys).");
    driver_key(sofa.driver, "Escape Escape");
    bind_on_card(&sofa, 1, "right", "L");
    assert_keys_give(&sofa, "J L", SIM_LEFT, SIM_RIGHT);
    sofa_end(&sofa);
}

TEST(a_seat_whose_only_key_is_taken_gets_another)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS, PLAYERS);
    bind_in_options(&sofa, "keys2", "left", "Left");
    open_title(&sofa);
    assert_keys_give(&sofa, "Left", 0, SIM_LEFT);
    assert_keys_give(&sofa, "A", SIM_LEFT, 0);
    sofa_end(&sofa);
}

TEST(options_and_a_name_each_outdo_what_the_other_bound_before)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS "player1 = 1\n", PLAYERS WHOLE_SET);
    bind_in_options(&sofa, "keys1", "left", "J");
    open_title(&sofa);
    assert_keys_give(&sofa, "J K", SIM_LEFT | SIM_JUMP, 0);
    bind_on_card(&sofa, 0, "left", "U");
    assert_keys_give(&sofa, "J", 0, 0);
    assert_keys_give(&sofa, "U", SIM_LEFT, 0);

    driver_key(sofa.driver, "S Escape");
    bind_in_options(&sofa, "keys1", "left", "N");
    driver_key(sofa.driver, "Escape N");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    assert_keys_give(&sofa, "U", 0, 0);
    assert_keys_give(&sofa, "N", SIM_LEFT, 0);
    sofa_end(&sofa);
}

TEST(rebinding_one_pad_in_options_leaves_a_name_its_own_on_the_others)
{
    struct sofa sofa = sofa_start_with_players(2, "[volleyring]\nplayer1 = 1\n",
                                               PLAYERS "controls_pad = \"jump: Y\"\n");
    driver_choose(sofa.driver, 0, "options");
    driver_choose(sofa.driver, 0, "pad1");
    driver_choose(sofa.driver, 0, "jump");
    driver_tap(sofa.driver, 0, "x");
    for (int pad = 0; pad < 2; pad++) {
        sofa_restart(&sofa, 2);
        driver_tap(sofa.driver, pad, "a x");
        sofa_pick_name(&sofa, pad, "Ann");
        driver_tap(sofa.driver, pad, pad == 0 ? "b a x" : "b a y");
        sofa_quit_match(&sofa, pad);
        assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_JUMP);
    }
    sofa_end(&sofa);
}

TEST(no_edited_file_gives_a_key_two_seats_or_a_seat_no_way_to_move)
{
    static const struct {
        const char *settings;
        const char *keys;
        uint8_t first;
        uint8_t second;
    } cases[] = {
        {TWO_KEY_SETS "[cursor keys]\nleft = J, A\n", "A", SIM_LEFT, 0},
        {TWO_KEY_SETS "[cursor keys]\nleft = J\n[second keys]\nleft = J\n", "J", SIM_LEFT, 0},
        {TWO_KEY_SETS "[cursor keys]\nleft = J\n[second keys]\nleft = J\n", "A", 0, SIM_LEFT},
        {TWO_KEY_SETS "[cursor keys]\nleft = J\nright = J\n", "J", SIM_LEFT, 0},
        {TWO_KEY_SETS "[cursor keys]\nleft = none\n", "Left", SIM_LEFT, 0},
        {TWO_KEY_SETS "[cursor keys]\nleft = Esc\nright = F11\n", "Left Right",
         SIM_LEFT | SIM_RIGHT, 0},
        {TWO_KEY_SETS "[second keys]\njump = P\n", "P", 0, SIM_JUMP},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start_with(0, cases[i].settings);
        open_title(&sofa);
        assert_keys_give(&sofa, cases[i].keys, cases[i].first, cases[i].second);
        sofa_end(&sofa);
    }
}

TEST(a_pad_that_was_bound_before_it_had_a_mapping_still_moves)
{
    struct sofa sofa = sofa_start(1);
    struct buffer text = {0};
    buffer_printf(&text, "[pad %s 1]\nleft = B3\n",
                  controllers_identity(driver_services(sofa.driver), DEVICE_FIRST_PAD)->model);
    scratch_write(sofa.scratch, "data/settings.ini", text.data);
    buffer_free(&text);
    sofa_restart(&sofa, 1);
    driver_tap(sofa.driver, 0, "a a dpleft");
    sofa_quit_match(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT);
    sofa_end(&sofa);
}

TEST(a_key_moves_one_seat_in_doubles_and_in_a_tournament)
{
    struct sofa sofa = sofa_start_with_players(0, TWO_KEY_SETS "player1 = 1\nplayer2 = 2\n",
                                               PLAYERS WHOLE_SET "[player 2]\n" WHOLE_SET);
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    driver_choose(sofa.driver, DRIVER_KEYS, "doubles");
    assert_keys_give(&sofa, "Left K D W", SIM_LEFT | SIM_JUMP, SIM_RIGHT | SIM_JUMP);
    driver_choose(sofa.driver, DRIVER_KEYS, "tournament");
    driver_key(sofa.driver, "Return Left K D");
    sofa_quit_match(&sofa, DRIVER_KEYS);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_LEFT | SIM_JUMP);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_RIGHT);
    sofa_end(&sofa);
}

TEST(the_orders_of_release_1_1_are_read)
{
    struct sofa sofa = sofa_start(0);
    sofa_restore(&sofa, "settings-orders.ini", "data/settings.ini");
    sofa_restore(&sofa, "players-orders.ini", "data/players.ini");
    sofa_restart(&sofa, 0);
    open_title(&sofa);
    assert_int_equal(driver_services(sofa.driver)->notice_ticks, 0);
    assert_keys_give(&sofa, "J K", SIM_LEFT | SIM_JUMP, 0);
    assert_keys_give(&sofa, "U I", 0, 0);
    sofa_end(&sofa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_takes_a_key_of_the_other_set_moves_only_itself),
        cmocka_unit_test(a_name_brings_only_what_it_changed_to_the_other_key_set),
        cmocka_unit_test(a_whole_set_from_the_last_release_leaves_the_other_seat_its_keys),
        cmocka_unit_test(of_two_names_with_one_key_the_later_has_it_and_the_other_loses_nothing),
        cmocka_unit_test(a_seat_whose_only_key_is_taken_gets_another),
        cmocka_unit_test(options_and_a_name_each_outdo_what_the_other_bound_before),
        cmocka_unit_test(rebinding_one_pad_in_options_leaves_a_name_its_own_on_the_others),
        cmocka_unit_test(no_edited_file_gives_a_key_two_seats_or_a_seat_no_way_to_move),
        cmocka_unit_test(a_pad_that_was_bound_before_it_had_a_mapping_still_moves),
        cmocka_unit_test(a_key_moves_one_seat_in_doubles_and_in_a_tournament),
        cmocka_unit_test(the_orders_of_release_1_1_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
