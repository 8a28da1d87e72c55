/* From SDL's events to a tick's fingers and the display, on the dummy driver. */
#include "core/base/memory.h"
#include "core/platform/system.h"
#include "support/testing.h"

#include <stdlib.h>

struct bench {
    struct platform platform;
    struct devices *devices;
    struct screen screen;
};

static struct input tick(struct bench *bench)
{
    platform_poll(&bench->platform, bench->devices, 0);
    return devices_poll(bench->devices, false);
}

static int open_bench(void **state)
{
    struct bench *bench = *state = memory_new(1, sizeof *bench);
    struct error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(platform_open(&bench->platform, &(struct platform_options){.mute = true}, &error));
    bench->devices = devices_new();
    bench->screen = screen_make(NULL);
    tick(bench);
    screen_show_on(&bench->screen, platform_display(&bench->platform));
    video_present(bench->platform.video, &bench->screen);
    return 0;
}

static int close_bench(void **state)
{
    struct bench *bench = *state;
    screen_free(&bench->screen);
    free(bench->devices);
    platform_close(&bench->platform);
    free(bench);
    return 0;
}

/* The place is in quarters of the window. */
static void finger(Uint32 type, SDL_FingerID id, int across, int down)
{
    const SDL_TouchFingerEvent event = {
        .type = type, .fingerId = id, .x = (float)across / 4, .y = (float)down / 4};
    SDL_PushEvent(&(SDL_Event){.tfinger = event});
}

static void window_event(SDL_WindowEventID id)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)id}});
}

static void each_finger_keeps_its_place_and_makes_no_mouse(void **state)
{
    struct bench *bench = *state;
    const struct canvas *canvas = &bench->screen.canvas;
    finger(SDL_FINGERDOWN, 700, 1, 1);
    finger(SDL_FINGERDOWN, -3, 3, 1);
    struct input input = tick(bench);
    assert_true(input.fingers[0].began && input.fingers[1].began);
    assert_false(input.mouse.clicked || input.mouse.moved);

    finger(SDL_FINGERUP, 700, 1, 1);
    finger(SDL_FINGERMOTION, -3, 2, 3);
    input = tick(bench);
    assert_true(input.fingers[0].ended && !input.fingers[0].down);
    assert_true(input.fingers[1].down && !input.fingers[1].began);
    assert_int_equal(input.fingers[1].start_x, canvas->width * 3 / 4);
    assert_int_equal(input.fingers[1].x, canvas->width / 2);
    assert_int_equal(input.fingers[1].y, canvas->height * 3 / 4);
}

static void two_taps_within_a_tick_are_both_seen(void **state)
{
    for (int across = 1; across <= 2; across++) {
        finger(SDL_FINGERDOWN, 1, across, 1);
        finger(SDL_FINGERUP, 1, across, 1);
    }
    const struct input input = tick(*state);
    assert_true(input.fingers[0].began && input.fingers[0].ended);
    assert_true(input.fingers[1].began && input.fingers[1].ended);
    assert_true(input.fingers[0].x < input.fingers[1].x);
}

static void a_finger_too_many_is_passed_over(void **state)
{
    for (int id = 0; id <= INPUT_MAX_FINGERS; id++) {
        finger(SDL_FINGERDOWN, id, 1, 1);
    }
    finger(SDL_FINGERUP, INPUT_MAX_FINGERS, 1, 1);
    const struct input input = tick(*state);
    for (int place = 0; place < INPUT_MAX_FINGERS; place++) {
        assert_true(input.fingers[place].down && !input.fingers[place].ended);
    }
}

static void a_finger_that_is_taken_away_neither_taps_nor_sticks(void **state)
{
    enum { CANCELLED, UNFOCUSED, RESIZED, WAYS };
    for (int way = 0; way < WAYS; way++) {
        finger(SDL_FINGERDOWN, 1, 1, 1);
        assert_true(tick(*state).fingers[0].down);
        if (way == CANCELLED) {
            finger(SYSTEM_FINGER_CANCELLED, 1, 0, 0);
        } else {
            window_event(way == RESIZED ? SDL_WINDOWEVENT_SIZE_CHANGED
                                        : SDL_WINDOWEVENT_FOCUS_LOST);
        }
        finger(SDL_FINGERMOTION, 1, 2, 2);
        finger(SDL_FINGERUP, 1, 2, 2);
        const struct finger left = tick(*state).fingers[0];
        assert_false(left.down || left.began || left.ended);
    }
}

static void the_display_changes_only_when_a_press_has_been_answered(void **state)
{
    enum { KEYBOARD = 300 };
    struct bench *bench = *state;
    finger(SDL_FINGERDOWN, 1, 1, 1);
    SDL_PushEvent(&(SDL_Event){.user = {.type = SYSTEM_COVERED, .code = KEYBOARD}});
    tick(bench);
    finger(SDL_FINGERUP, 1, 1, 1);
    assert_true(tick(bench).fingers[0].ended);
    assert_false(platform_display(&bench->platform).touch);
    assert_int_equal(platform_display(&bench->platform).covered, 0);
    tick(bench);
    assert_true(platform_display(&bench->platform).touch);
    assert_int_equal(platform_display(&bench->platform).covered, KEYBOARD);

    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    assert_true(tick(bench).mouse.clicked);
    assert_true(platform_display(&bench->platform).touch);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    tick(bench);
    assert_false(platform_display(&bench->platform).touch);
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(each_finger_keeps_its_place_and_makes_no_mouse),
        ON_BENCH(two_taps_within_a_tick_are_both_seen),
        ON_BENCH(a_finger_too_many_is_passed_over),
        ON_BENCH(a_finger_that_is_taken_away_neither_taps_nor_sticks),
        ON_BENCH(the_display_changes_only_when_a_press_has_been_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
