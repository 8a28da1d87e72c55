/* The bundled courts, and what moves over them. */
#include "core/game/lineup.h"
#include "games/volleyring/rivals.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/motion.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/view.h"
#include "support/testing.h"

#include <string.h>

enum { WIDE = 352, BEAT = 6, BEATS = 56, PIECE = 32 };

static struct view_art *art;
static struct volley_looks *looks;

TEST(each_rival_has_a_court_of_its_own_which_suggests_its_variant)
{
    int visits[VOLLEY_RIVAL_COUNT] = {0};
    assert_int_equal(art->court_count, VOLLEY_RIVAL_COUNT);
    for (int rival = 0; rival < VOLLEY_RIVAL_COUNT; rival++) {
        const int court =
            lineup_find(art->courts, art->court_count, volley_rivals[rival].court, -1);
        assert_true(court >= 0);
        assert_non_null(art->courts[court].variants);
        assert_string_equal(art->courts[court].variants, volley_rivals[rival].variants);
        assert_int_equal(visits[court]++, 0);
    }
}

static struct canvas picture_of(enum volley_motion motion, uint32_t paper, int ticks, bool calm)
{
    struct canvas canvas = canvas_make(WIDE, VOLLEY_HEIGHT, NULL);
    canvas_fill(&canvas, canvas_bounds(&canvas), paper);
    volley_motion_draw(motion, &looks->props, volley_pen_on(&canvas), ticks, calm);
    return canvas;
}

/* The pieces of rows that change from each beat to the next, which the compositor must redraw. */
static int changes_of(enum volley_motion motion, uint32_t paper, bool calm)
{
    int changes = 0;
    for (int beat = 0; beat < BEATS; beat++) {
        struct canvas before = picture_of(motion, paper, beat * BEAT, calm);
        struct canvas after = picture_of(motion, paper, (beat + 1) * BEAT, calm);
        for (int at = 0; at < WIDE * VOLLEY_HEIGHT; at += PIECE) {
            changes += memcmp(before.pixels + at, after.pixels + at, PIECE * sizeof(uint32_t)) != 0;
        }
        canvas_free(&before);
        canvas_free(&after);
    }
    return changes;
}

TEST(each_motion_moves_and_none_changes_more_than_the_snow)
{
    const int snow = changes_of(VOLLEY_MOTION_SNOW, VOLLEY_INK, false);
    for (enum volley_motion motion = VOLLEY_MOTION_SEA; motion < VOLLEY_MOTION_COUNT; motion++) {
        assert_in_range(changes_of(motion, VOLLEY_INK, false), BEATS, snow);
    }
}

TEST(when_it_is_calm_nothing_twinkles_and_the_rain_stops)
{
    assert_int_equal(changes_of(VOLLEY_MOTION_STARS, VOLLEY_INK, true), 0);
    assert_int_equal(changes_of(VOLLEY_MOTION_LIGHTS, VOLLEY_INK, true), 0);
    assert_true(changes_of(VOLLEY_MOTION_STORM, VOLLEY_INK, true) <
                changes_of(VOLLEY_MOTION_STORM, VOLLEY_INK, false) / 4);
}

TEST(no_star_twinkles_in_front_of_the_moon)
{
    assert_int_equal(changes_of(VOLLEY_MOTION_STARS, VOLLEY_CREAM, false), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rival_has_a_court_of_its_own_which_suggests_its_variant),
        cmocka_unit_test(each_motion_moves_and_none_changes_more_than_the_snow),
        cmocka_unit_test(when_it_is_calm_nothing_twinkles_and_the_rain_stops),
        cmocka_unit_test(no_star_twinkles_in_front_of_the_moon),
    };
    art = volley_view.load_art(NULL);
    looks = volley_view.create(art);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    volley_view.destroy(looks);
    volley_view.free_art(art);
    return failures;
}
