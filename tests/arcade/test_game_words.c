/* The words in the games' own pictures, which the gallery does not judge: in the longest language
 * and with the widest names, they keep to the picture and off one another, and can be read. */
#include "arcade/kickoff.h"
#include "core/app/app.h"
#include "core/gfx/contrast.h"
#include "core/text/language.h"

#include <string.h>

enum { MOST_LINES = 64, TICKS_BETWEEN_LOOKS = 23, MOST_FAINT_PERCENT = 10 };

static const char *const names[] = {"WWWWWWWWWWWWWWW", "山田山田山田山田山田", "Łukasz", "민준"};

struct reading {
    const struct screen *screen;
    struct rect places[MOST_LINES];
    int count;
};

static void watch(void *context, const struct canvas *canvas, const struct text_drawn *line)
{
    struct reading *reading = context;
    const struct rect place = line->place;
    /* Pong's court is text too, but no words. */
    if (canvas != &reading->screen->stage || strspn(line->text, " =o") >= line->size) {
        return;
    }
    int faint = 0;
    for (int y = place.y; y < place.y + place.h; y++) {
        for (int x = place.x; x < place.x + place.w && rect_contains(canvas->clip, x, y); x++) {
            faint += contrast_between(canvas_row(canvas, y)[x], line->style.colour) < 4.5;
        }
    }
    bool overlaps = false;
    for (int i = 0; i < reading->count; i++) {
        overlaps = overlaps || !rect_empty(rect_intersect(reading->places[i], place));
    }
    const bool outside = !rect_equal(rect_intersect(reading->screen->picture, place), place);
    const bool cut = line->cut && strstr(line->text, "«") != NULL;
    if (overlaps || outside || cut || 100 * faint > MOST_FAINT_PERCENT * place.w * place.h) {
        fail_msg("\"%.*s\": overlaps %d, outside %d, cut %d, faint %d", (int)line->size, line->text,
                 overlaps, outside, cut, faint);
    }
    assert_true(reading->count < MOST_LINES);
    reading->places[reading->count++] = place;
}

/* Until the match ends, or has had that many looks. */
static void read_along(const struct sofa *sofa, int looks)
{
    struct app *app = driver_app(sofa->driver);
    for (int look = 0; look < looks && driver_in(sofa->driver, "play"); look++) {
        struct reading reading = {.screen = &app->screen};
        app->platform.fonts->watch = watch;
        app->platform.fonts->watcher = &reading;
        stack_draw(&app->arcade->stack, &app->screen);
        app->platform.fonts->watch = NULL;
        assert_true(reading.count > 0);
        driver_run(sofa->driver, TICKS_BETWEEN_LOOKS);
    }
}

TEST(volleyring_in_singles_and_doubles)
{
    for (int count = 2; count <= 4; count += 2) {
        struct sofa sofa = sofa_start_with(0, "[volleyring]\npoints = 3\nsets = 3\n");
        driver_use_touch(sofa.driver, 390, 844);
        struct match_plan plan = kickoff_plan(
            &sofa, "volleyring",
            (struct seats){{SEAT_HARD, SEAT_HARD, SEAT_HARD, SEAT_HARD}, count}, names);
        plan.aided[0] = plan.aided[1] = true;
        kickoff_open(&sofa, match_flow_play(driver_services(sofa.driver), &plan, NULL));
        read_along(&sofa, 200);
        sofa_end(&sofa);
    }
}

TEST(every_lesson_of_the_training)
{
    struct sofa sofa = sofa_start(0);
    driver_use_touch(sofa.driver, 390, 844);
    const struct match_plan plan =
        kickoff_plan(&sofa, "volleyring", (struct seats){{KICKOFF_KEYS, SEAT_EASY}, 2}, NULL);
    kickoff_open(&sofa, match_flow_train(driver_services(sofa.driver), &plan));
    while (driver_in(sofa.driver, "play")) {
        read_along(&sofa, 1);
        driver_run(sofa.driver, 2 * TICKS_BETWEEN_LOOKS);
    }
    sofa_end(&sofa);
}

TEST(pong_in_each_of_its_shapes)
{
    static const int sizes[][2] = {{390, 844}, {844, 390}, {700, 700}, {360, 360}, {640, 360}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct sofa sofa = sofa_start_with(0, "[pong]\npoints = 3\nsets = 3\n");
        driver_use_touch(sofa.driver, sizes[i / 2][0], sizes[i / 2][1]);
        kickoff(&sofa, "pong", (struct seats){{KICKOFF_KEYS, KICKOFF_SECOND_KEYS}, 2},
                i % 2 == 0 ? names : NULL);
        read_along(&sofa, 40);
        sofa_end(&sofa);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(volleyring_in_singles_and_doubles),
        cmocka_unit_test(every_lesson_of_the_training),
        cmocka_unit_test(pong_in_each_of_its_shapes),
    };
    language_choose(LANGUAGE_PSEUDO);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
