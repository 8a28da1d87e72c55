/* Pads of every make, and joysticks that are not players. */
#include "arcade/sofa.h"
#include "core/input/binding_text.h"
#include "core/scene/controllers.h"
#include "games/registry.h"

#include <SDL.h>

enum { LONG_ENOUGH_TO_REPEAT = 60 };

static const struct driver_model pedals = {
    .name = "Pedals", .unmapped = true, .first_button_stuck = true, .second_axis_rest = INT16_MIN};
static const struct driver_model alpha = {.name = "Alpha", .vendor = 1, .product = 1};
static const struct driver_model beta = {.name = "Beta", .vendor = 1, .product = 2};
static const struct driver_model third = {.name = "Gamma", .vendor = 1, .product = 3};

static const char *name_in(const struct sofa *sofa, int place)
{
    const struct services *services = driver_services(sofa->driver);
    const enum device pad = (enum device)(DEVICE_FIRST_PAD + place);
    return controllers_connected(services, pad) ? controllers_identity(services, pad)->name : "";
}

static void assert_focus_stays(const struct sofa *sofa, const char *label)
{
    for (int tick = 0; tick < LONG_ENOUGH_TO_REPEAT; tick += 10) {
        driver_run(sofa->driver, 10);
        assert_contains(driver_focused_text(sofa->driver), label);
    }
}

TEST(pedals_do_nothing_until_a_button_is_pressed_and_then_their_rest_is_no_push)
{
    struct sofa sofa = sofa_start(0);
    driver_select(sofa.driver, DRIVER_KEYS, "replays");
    driver_plug_model(sofa.driver, 0, &pedals);
    driver_axis(sofa.driver, 0, "1", -32100);
    driver_axis(sofa.driver, 0, "1", INT16_MAX);
    driver_axis(sofa.driver, 0, "1", -30000);
    assert_focus_stays(&sofa, "Replays");
    assert_string_equal(name_in(&sofa, 0), "");

    driver_tap(sofa.driver, 0, "3");
    assert_string_equal(name_in(&sofa, 0), "Pedals");
    driver_axis(sofa.driver, 0, "1", INT16_MIN);
    assert_focus_stays(&sofa, "Replays");
    sofa_end(&sofa);
}

TEST(a_sensor_is_given_no_seat)
{
    struct sofa sofa = sofa_start(0);
    driver_plug_unmapped(sofa.driver, 1);
    driver_plug(sofa.driver, 0);
    driver_tap(sofa.driver, 0, "a");
    assert_sees(sofa.driver, "Pad 1");
    assert_sees(sofa.driver, "computer");
    assert_lacks(driver_text(sofa.driver), "Pad 2");
    sofa_end(&sofa);
}

static void toggle_ignoring(const struct sofa *sofa, int pad, const char *id)
{
    driver_choose(sofa->driver, pad, "options");
    driver_choose(sofa->driver, pad, "ignore");
    driver_choose(sofa->driver, pad, id);
}

TEST(an_ignored_device_stays_ignored_until_it_is_let_back)
{
    struct sofa sofa = sofa_start(1);
    driver_plug_model(sofa.driver, 1, &alpha);
    driver_plug_model(sofa.driver, 2, &pedals);
    toggle_ignoring(&sofa, 0, "device2");
    assert_shows(sofa.driver, "device2", "Alpha");
    assert_shows(sofa.driver, "device2", "Ignored");
    driver_shot(sofa.driver, "ignore-a-device");
    driver_choose(sofa.driver, 0, "device1");
    assert_sees(sofa.driver, "the pad in your hands");
    assert_string_equal(name_in(&sofa, 0), "Virtual pad");

    sofa_restart(&sofa, 0);
    driver_plug_model(sofa.driver, 0, &alpha);
    driver_tap(sofa.driver, 0, "a");
    assert_scene(sofa.driver, "launcher");
    toggle_ignoring(&sofa, DRIVER_KEYS, "device1");
    driver_tap(sofa.driver, 0, "b");
    assert_scene(sofa.driver, "options");
    sofa_end(&sofa);
}

TEST(pads_that_return_in_another_order_get_their_own_seats)
{
    const struct driver_model *const models[] = {&alpha, &beta, &third};
    struct sofa sofa = sofa_start(0);
    for (int pad = 0; pad < 3; pad++) {
        driver_plug_model(sofa.driver, pad, models[pad]);
    }
    driver_tap(sofa.driver, 0, "a");
    driver_tap(sofa.driver, 1, "a");
    sofa_all_ready(&sofa, 2);
    for (int pad = 0; pad < 3; pad++) {
        driver_unplug(sofa.driver, pad);
    }
    for (int pad = 2; pad >= 0; pad--) {
        driver_plug_model(sofa.driver, pad, models[pad]);
    }
    driver_choose(sofa.driver, 0, "resume");
    driver_run(sofa.driver, 5 * SCENE_TICK_RATE);
    driver_tap(sofa.driver, 0, "dpright");
    driver_tap(sofa.driver, 1, "dpleft");
    driver_tap(sofa.driver, 2, "a");
    sofa_restart(&sofa, 0);
    assert_int_equal(sofa_buttons_used(&sofa, 0), SIM_RIGHT);
    assert_int_equal(sofa_buttons_used(&sofa, 1), SIM_LEFT);
    sofa_end(&sofa);
}

TEST(hints_name_what_is_printed_on_the_pad)
{
    static const struct {
        struct driver_model model;
        const char *hints;
        const char *pause;
    } cases[] = {
        {{"Switch", .vendor = 0x057E, .product = 0x2009}, "B\nChoose\nA\nBack", "Pause\n+"},
        {{"PS4", .vendor = 0x054C, .product = 0x09CC}, "✕\nChoose\n○\nBack", "Pause\nOptions"},
        {{"Xbox", .vendor = 0x045E, .product = 0x028E}, "A\nChoose\nB\nBack", "Pause\nStart"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sofa sofa = sofa_start(0);
        driver_choose(sofa.driver, DRIVER_KEYS, "options");
        driver_select(sofa.driver, DRIVER_KEYS, "back-up");
        driver_plug_model(sofa.driver, 0, &cases[i].model);
        driver_shot(sofa.driver, cases[i].model.name);
        assert_sees(sofa.driver, cases[i].hints);
        driver_select(sofa.driver, DRIVER_KEYS, "pad1");
        assert_shows(sofa.driver, "about", cases[i].pause);
        assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
        assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
        sofa_end(&sofa);
    }
}

TEST(a_mapping_needs_no_platform_and_one_for_another_is_left_out)
{
    struct sofa sofa = sofa_start(0);
    driver_plug_unmapped(sofa.driver, 0);
    /* The database lists a model without the checksum of its name, which is digits 5 to 8. */
    const char *model = controllers_joystick(driver_services(sofa.driver), 0)->identity.model;
    struct buffer text = {0};
    buffer_printf(&text, "\xEF\xBB\xBF%.4s0000%s,Stick,a:b9\r\nnonsense\r\n", model, model + 8);
    buffer_printf(&text, "%.4s0000%s,Stick,a:b0,platform:Another,\r\n", model, model + 8);
    scratch_write(sofa.scratch, "data/gamecontrollerdb.txt", text.data);
    buffer_free(&text);

    sofa_restart(&sofa, 0);
    driver_plug_unmapped(sofa.driver, 0);
    driver_tap(sofa.driver, 0, "0");
    assert_scene(sofa.driver, "launcher");
    driver_tap(sofa.driver, 0, "9");
    assert_scene(sofa.driver, "title");
    sofa_end(&sofa);
}

static void assert_dives_with(const struct sofa *sofa, enum device device, const char *expected)
{
    const struct services *services = driver_services(sofa->driver);
    struct buffer text = {0};
    binding_format(services->desktop, device, controllers_binding(services, device, BINDING_DIVE),
                   &text);
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

TEST(the_dive_leaves_alone_the_controls_that_older_settings_use)
{
    struct sofa sofa = sofa_start(1);
    assert_dives_with(&sofa, DEVICE_CURSOR_KEYS, "Down");
    assert_dives_with(&sofa, DEVICE_SECOND_KEYS, "S, G");
    assert_dives_with(&sofa, DEVICE_FIRST_PAD, "B, Down");
    struct buffer text = {0};
    buffer_printf(&text,
                  "[cursor keys]\nleft = S\n[second keys]\njump = Down\n[pad %s 1]\njump = B",
                  controllers_identity(driver_services(sofa.driver), DEVICE_FIRST_PAD)->model);
    scratch_write(sofa.scratch, "data/settings.ini", text.data);
    buffer_free(&text);
    sofa_restart(&sofa, 1);
    assert_dives_with(&sofa, DEVICE_CURSOR_KEYS, "none");
    assert_dives_with(&sofa, DEVICE_SECOND_KEYS, "G");
    assert_dives_with(&sofa, DEVICE_FIRST_PAD, "Down");

    driver_choose(sofa.driver, 0, "options");
    driver_choose(sofa.driver, 0, "pad1");
    driver_choose(sofa.driver, 0, "dive");
    driver_tap(sofa.driver, 0, "b");
    assert_sees(sofa.driver, "Dive has taken B from Jump.");
    driver_shot(sofa.driver, "rebind-dive");
    sofa_restart(&sofa, 1);
    assert_dives_with(&sofa, DEVICE_FIRST_PAD, "B");
    sofa_end(&sofa);
}

TEST(a_names_bindings_outlast_an_unplugging_and_are_not_the_devices)
{
    struct sofa sofa = sofa_start(1);
    struct services *services = driver_services(sofa.driver);
    struct binding_changes changes = {0};
    assert_false(
        binding_changes_parse(services->desktop, DEVICE_FIRST_PAD, "left: Y; fly: A", &changes));
    assert_true(binding_changes_parse(services->desktop, DEVICE_FIRST_PAD, "Dive : X ;jump:none",
                                      &changes));
    struct buffer text = {0};
    binding_changes_format(services->desktop, DEVICE_FIRST_PAD, &changes, &text);
    assert_string_equal(text.data, "jump: none; dive: X");
    buffer_free(&text);
    const int player = 1;
    controllers_seat(services, (struct seats){{seat_of_device(DEVICE_FIRST_PAD)}, 1}, &player);
    controllers_bind(services, DEVICE_FIRST_PAD, player, &changes);
    driver_unplug(sofa.driver, 0);
    driver_plug(sofa.driver, 0);
    assert_dives_with(&sofa, DEVICE_FIRST_PAD, "X");
    controllers_unseat(services);
    assert_dives_with(&sofa, DEVICE_FIRST_PAD, "B, Down");
    assert_lacks(scratch_read(sofa.scratch, "data/settings.ini"), "dive");
    sofa_end(&sofa);
}

TEST(the_screensaver_is_held_off_only_during_play)
{
    struct sofa sofa = sofa_start(1);
    assert_true(SDL_IsScreenSaverEnabled());
    driver_tap(sofa.driver, 0, "a a");
    assert_false(SDL_IsScreenSaverEnabled());
    driver_tap(sofa.driver, 0, "start");
    assert_true(SDL_IsScreenSaverEnabled());
    sofa_end(&sofa);
}

TEST(options_shows_and_undoes_the_fullscreen_of_the_command_line)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(&registry_games, scratch, "--fullscreen");
    driver_choose(driver, DRIVER_KEYS, "options");
    assert_shows(driver, "fullscreen", "\nOn\n");
    assert_contains(scratch_read(scratch, "data/settings.ini"), "fullscreen = off");
    driver_choose(driver, DRIVER_KEYS, "fullscreen");
    assert_int_equal(SDL_GetWindowFlags(driver_window(driver)) & SDL_WINDOW_FULLSCREEN, 0);
    assert_int_equal(driver_stop(driver), 0);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            pedals_do_nothing_until_a_button_is_pressed_and_then_their_rest_is_no_push),
        cmocka_unit_test(a_sensor_is_given_no_seat),
        cmocka_unit_test(an_ignored_device_stays_ignored_until_it_is_let_back),
        cmocka_unit_test(pads_that_return_in_another_order_get_their_own_seats),
        cmocka_unit_test(hints_name_what_is_printed_on_the_pad),
        cmocka_unit_test(a_mapping_needs_no_platform_and_one_for_another_is_left_out),
        cmocka_unit_test(the_dive_leaves_alone_the_controls_that_older_settings_use),
        cmocka_unit_test(a_names_bindings_outlast_an_unplugging_and_are_not_the_devices),
        cmocka_unit_test(the_screensaver_is_held_off_only_during_play),
        cmocka_unit_test(options_shows_and_undoes_the_fullscreen_of_the_command_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
