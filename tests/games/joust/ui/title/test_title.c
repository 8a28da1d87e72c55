#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/os/clock.h"
#include "core/os/file.h"
#include "core/ui/session.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/engine/referee.h"
#include "games/joust/engine/replay.h"
#include "games/joust/game.h"
#include "games/joust/library/pairing.h"
#include "games/joust/ui/arcade.h"

#include <stdio.h>
#include <string.h>

TEST(two_presses_from_the_launcher_show_a_joust_and_leaving_records_it)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = driver_start(&arcade_games, scratch, (const char *const[]){NULL});
    driver_plug(driver, 0);
    driver_run(driver, 330);
    assert_sees(driver, "Next: ");
    driver_shot(driver, "joust-launcher");
    driver_tap(driver, 0, "a");
    driver_run(driver, 160);
    driver_shot(driver, "joust-title");
    driver_tap(driver, 0, "a");
    assert_sees(driver, "classic rules · charge 1 of 20");
    driver_run_until(driver, "attacking the flag", 600);
    driver_run(driver, 60);
    driver_shot(driver, "joust-theatre");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    assert_int_equal(arcade_replay_count(driver), 1);
    driver_tap(driver, 0, "b");
    assert_scene(driver, "launcher");
    arcade_finish(driver, scratch);
}

TEST(chosen_warriors_and_rules_survive_a_restart)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/warriors/my knight.txt", "mine\n(>[-])*-1");
    struct driver *driver = arcade_title(scratch);
    arcade_open(driver, "rules");
    driver_choose(driver, 0, "right");
    driver_await(driver, "1 of your own");
    assert_sees(driver, "modern rules");
    driver_choose(driver, 0, driver_row(driver, "warriors", "my knight"));
    driver_choose(driver, 0, "left");
    driver_await(driver, "1 of your own");
    driver_select(driver, 0, driver_row(driver, "warriors", "lesson5-sprint"));
    driver_shot(driver, "joust-picker");
    driver_tap(driver, 0, "a");
    assert_int_equal(driver_stop(driver), 0);
    assert_contains(scratch_read(scratch, "data/settings.ini"), "warriors/my knight.txt");

    driver = arcade_title(scratch);
    assert_int_equal(driver_services(driver)->notice_ticks, 0);
    driver_tap(driver, 0, "a");
    assert_sees(driver, "modern rules · charge 1 of 42");
    assert_sees(driver, "lesson5-sprint\n0\n");
    assert_sees(driver, "\nmy knight\n");
    arcade_finish(driver, scratch);
}

TEST(a_broken_file_is_listed_with_its_error_and_cannot_be_chosen)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/warriors/oops.bf", "a typo\n(>[-)*9");
    struct driver *driver = arcade_title(scratch);
    driver_choose(driver, 0, "left");
    driver_await(driver, "1 of your own");
    driver_choose(driver, 0, driver_row(driver, "warriors", "oops.bf"));
    assert_scene(driver, "picker");
    assert_sees(driver, "oops.bf\nbroken");
    assert_sees(driver, "2:3: ");
    driver_shot(driver, "joust-picker-broken");
    driver_tap(driver, 0, "b");
    assert_scene(driver, "joust title");
    assert_lacks(driver_text(driver), "oops");
    arcade_finish(driver, scratch);
}

TEST(a_remembered_warrior_that_is_gone_gives_way_with_a_notice)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", "[joust]\nclassic_left = warriors/gone.bf\n");
    struct driver *driver = arcade_title(scratch);
    assert_sees(driver, "warriors/gone.bf cannot ride");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "theatre");
    arcade_finish(driver, scratch);
}

TEST(an_idle_title_runs_a_demo_that_a_press_ends_unrecorded)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_title(scratch);
    driver_run(driver, 19 * SCENE_TICK_RATE);
    assert_scene(driver, "joust title");
    driver_run(driver, 5 * SCENE_TICK_RATE);
    assert_scene(driver, "joust demo");
    assert_true(arcade_cycle(driver) > 0);
    driver_shot(driver, "joust-demo");
    driver_tap(driver, 0, "a");
    assert_scene(driver, "joust title");
    assert_int_equal(arcade_replay_count(driver), 0);
    arcade_finish(driver, scratch);
}

TEST(the_study_screens_open_from_the_menu_and_from_a_drop)
{
    static const char *const scenes[] = {"hill", "lessons", "workshop"};
    struct scratch *scratch = scratch_new();
    const char *file = scratch_write(scratch, "some/knight.bf", "(>[-])*-1");
    struct driver *driver = arcade_title(scratch);
    assert_int_equal(file_inspect(scratch_path(scratch, "data/warriors")).kind, FILE_FOLDER);
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        driver_choose(driver, 0, scenes[i]);
        assert_scene(driver, scenes[i]);
        driver_tap(driver, 0, "b");
    }
    driver_drop(driver, scratch_path(scratch, "some"));
    driver_await(driver, "A hill needs two warriors");
    assert_scene(driver, "hill");
    driver_tap(driver, 0, "b");
    driver_drop(driver, file);
    assert_scene(driver, "workshop");
    arcade_finish(driver, scratch);
}

TEST(neither_the_launcher_nor_a_demo_plays_the_pair_that_is_chosen)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    struct driver *driver = arcade_title(scratch);
    assert_shows(driver, "left", "hare");
    assert_shows(driver, "right", "scout");
    for (int demo = 0; demo < PAIRING_FEATURED; demo++) {
        driver_run(driver, 21 * SCENE_TICK_RATE);
        assert_scene(driver, "joust demo");
        assert_sees(driver, demo % 2 == 0 ? "ferret" : "fox");
        driver_tap(driver, 0, "a");
    }
    driver_tap(driver, 0, "b");
    driver_await(driver, "Next: hare v scout");
    assert_sees(driver, "ferret");
    arcade_finish(driver, scratch);
}

TEST(the_launcher_shows_a_match_in_play)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = driver_start(&arcade_games, scratch, (const char *const[]){NULL});
    driver_run(driver, 1);
    const struct rect field = driver_rect(driver, "field");
    driver_run_until(driver, " wins! ", 15 * SCENE_TICK_RATE);
    assert_true(rect_equal(driver_rect(driver, "field"), field));
    assert_int_equal(driver_sounds(driver), 0);
    arcade_finish(driver, scratch);
}

TEST(in_every_featured_match_both_sides_win_charges_and_few_are_drawn)
{
    for (enum joust_rule_set set = 0; set < JOUST_RULE_SET_COUNT; set++) {
        const struct joust_plan plan = joust_plan_all_lengths(joust_rules_get(set));
        for (unsigned turn = 0; turn < PAIRING_FEATURED; turn++) {
            struct pairing pair = pairing_featured(plan.rules, turn);
            const struct joust_result result =
                referee_play(pair.warriors[JOUST_LEFT], pair.warriors[JOUST_RIGHT], &plan);
            const int left = joust_result_wins(&result, JOUST_LEFT);
            const int right = joust_result_wins(&result, JOUST_RIGHT);
            assert_true(int_min(left, right) >= plan.count / 5);
            assert_true(left + right >= plan.count * 9 / 10);
            pairing_free(&pair);
        }
    }
}

TEST(a_choice_is_remembered_whatever_its_name)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/warriors/try #2.bf", "(>[-])*-1");
    struct driver *driver = arcade_visit(scratch, "left");
    driver_await(driver, "1 of your own");
    driver_choose(driver, 0, driver_row(driver, "warriors", "try #2"));
    assert_int_equal(driver_stop(driver), 0);
    driver = arcade_title(scratch);
    assert_sees(driver, "\ntry #2\n");
    arcade_finish(driver, scratch);
}

TEST(the_picker_refuses_by_name_the_warriors_that_would_fill_the_memory)
{
    enum { COPIES = 45, WAITS = 79 };
    struct scratch *scratch = scratch_new();
    struct buffer text = {0};
    for (const char *bracket = "[]"; *bracket != '\0'; bracket++) {
        buffer_printf(&text, "(");
        fixture_repeat(&text, ".", WAITS);
        buffer_printf(&text, "%c)*100000", *bracket);
    }
    for (int i = 0; i < COPIES; i++) {
        char name[64];
        snprintf(name, sizeof name, "data/warriors/huge-%02d.bf", i);
        scratch_write(scratch, name, text.data);
    }
    buffer_free(&text);
    struct driver *driver = arcade_visit(scratch, "left");
    driver_await(driver, "45 of your own");
    driver_select(driver, 0, driver_row(driver, "warriors", "huge-44.bf"));
    assert_contains(driver_focused_text(driver), "broken");
    assert_sees(driver, "million");
    arcade_finish(driver, scratch);
}

static void embed(void *preview, struct ui *ui)
{
    ui_begin_with(ui, (struct ui_page){.bare = true});
    scene_embed(preview, ui);
}

/* What a replay's preview writes after three seconds. */
static const char *preview_text(struct driver *driver, const struct replay *replay,
                                struct buffer *text)
{
    struct fonts fonts = *driver_screen(driver)->canvas.fonts;
    fonts.transcript = text;
    struct screen screen = screen_make(&fonts);
    job_use_threads(false);
    struct scene *preview = joust_game.hosted->preview_replay(driver_services(driver), replay);
    for (int tick = 0; tick < 3 * SCENE_TICK_RATE; tick++) {
        job_pump(CLOCK_SECOND);
        scene_update_preview(preview);
    }
    struct ui *ui = ui_new();
    ui_describe(ui, (struct ui_surroundings){.screen = &screen}, &(struct input){0}, embed,
                preview);
    ui_draw(ui, &screen);
    ui_free(ui);
    preview->type->destroy(preview);
    job_use_threads(true);
    screen_free(&screen);
    return buffer_text(text);
}

TEST(a_replay_has_a_length_and_a_preview_that_says_if_it_is_damaged)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = arcade_title(scratch);
    struct pairing pair = pairing_featured(joust_rules_get(JOUST_MODERN), 0);
    const struct joust_plan plan = joust_plan_make(pair.rules, 0);
    struct replay replay;
    struct buffer text = {0};
    joust_replay_make(pair.warriors[JOUST_LEFT], pair.warriors[JOUST_RIGHT], &plan, &replay);
    assert_contains(preview_text(driver, &replay, &text), warrior_name(pair.warriors[JOUST_RIGHT]));
    replay.summary.ticks = 1299999;
    assert_contains(preview_text(driver, &replay, &text), "damaged");
    char length[12];
    joust_game.hosted->describe_length(&replay.summary, length, sizeof length);
    assert_string_equal(length, "1.2M cycles");
    buffer_free(&text);
    replay_free(&replay);
    pairing_free(&pair);
    arcade_finish(driver, scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_from_the_launcher_show_a_joust_and_leaving_records_it),
        cmocka_unit_test(chosen_warriors_and_rules_survive_a_restart),
        cmocka_unit_test(a_broken_file_is_listed_with_its_error_and_cannot_be_chosen),
        cmocka_unit_test(a_remembered_warrior_that_is_gone_gives_way_with_a_notice),
        cmocka_unit_test(an_idle_title_runs_a_demo_that_a_press_ends_unrecorded),
        cmocka_unit_test(the_study_screens_open_from_the_menu_and_from_a_drop),
        cmocka_unit_test(neither_the_launcher_nor_a_demo_plays_the_pair_that_is_chosen),
        cmocka_unit_test(the_launcher_shows_a_match_in_play),
        cmocka_unit_test(in_every_featured_match_both_sides_win_charges_and_few_are_drawn),
        cmocka_unit_test(a_choice_is_remembered_whatever_its_name),
        cmocka_unit_test(the_picker_refuses_by_name_the_warriors_that_would_fill_the_memory),
        cmocka_unit_test(a_replay_has_a_length_and_a_preview_that_says_if_it_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
