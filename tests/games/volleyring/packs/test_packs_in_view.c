/* How a user's pack is shown: in another colour, and while its court is being unpacked. */
#include "core/job/job.h"
#include "games/volleyring/packs/drawing.h"
#include "games/volleyring/view/acting.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/scenery.h"
#include "support/testing.h"

enum { ROOM = 2 * VOLLEY_POSE_SIZE, OTHER = 0x4468F0 };

static struct volley_pack load(const char *name, struct canvas picture, const char *text)
{
    struct scratch *scratch = scratch_new();
    struct volley_pack pack;
    struct error error;
    drawing_save(scratch, name, picture);
    scratch_write(scratch, "p/pack.ini", text);
    assert_true(volley_pack_load(&pack, scratch_path(scratch, "p"), &error));
    scratch_free(scratch);
    return pack;
}

/* How many of its pixels have that colour. */
static int count(const struct view_art *art, struct view_seat seat, uint32_t colour)
{
    struct canvas canvas = canvas_make(ROOM, ROOM, NULL);
    seat.character = art->character_count - 1;
    volley_acting_draw(art, &seat, 0, (struct view_act){0}, &canvas, ROOM / 4, ROOM / 4, 1);
    int found = 0;
    for (int i = 0; i < ROOM * ROOM; i++) {
        found += canvas.pixels[i] == colour;
    }
    canvas_free(&canvas);
    return found;
}

TEST(a_colour_that_was_only_guessed_is_never_dyed_but_in_a_clash_of_a_plain_sheet)
{
    static const struct {
        const char *text;
        bool chosen;
        bool dyed;
    } cases[] = {
        {"", false, true},
        {"", true, false},
        {"fit = yes", false, false},
        {"fit = yes\ncolours = E8582C", true, true},
    };
    struct view_art *art = volley_catalogue_load(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct canvas sheet = drawing_sheet((struct drawing){.cell = {16, 16}});
        volley_catalogue_add(art, load("p/player.png", sheet, cases[i].text));
        const struct view_seat usual = {.colour = DRAWING_COAT};
        const struct view_seat other = {.colour = OTHER, .own_colour = cases[i].chosen};
        const int coat = count(art, usual, DRAWING_COAT);
        assert_int_equal(count(art, other, DRAWING_COAT), cases[i].dyed ? 0 : coat);
        assert_int_equal(count(art, other, 0) == count(art, usual, 0), cases[i].dyed);
        assert_true(count(art, other, OTHER) > 2 * VOLLEY_POSE_SIZE);
    }
    volley_catalogue_free(art);
}

static uint32_t corner(struct volley_scenery *scenery, const struct volley_pack *pack, bool patient)
{
    struct canvas stage = canvas_make(384, 216, NULL);
    volley_scenery_draw(scenery, pack, false, patient, volley_pen_on(&stage));
    const uint32_t colour = stage.pixels[0];
    canvas_free(&stage);
    return colour;
}

TEST(a_large_court_is_unpacked_between_frames_unless_it_is_wanted_for_a_file)
{
    enum { AWAITED, EXPORTED, LEFT, ENDINGS };
    job_use_threads(false);
    for (int ending = 0; ending < ENDINGS; ending++) {
        struct volley_pack pack = load("p/court.png", drawing_court(1280, 720), "");
        struct volley_scenery scenery = {0};
        assert_int_equal(corner(&scenery, &pack, false), VOLLEY_SKY);
        assert_true(job_pump(0));
        assert_int_equal(corner(&scenery, &pack, false), VOLLEY_SKY);
        while (ending == AWAITED && job_pump(0)) {
        }
        if (ending != LEFT) {
            assert_int_equal(corner(&scenery, &pack, ending == EXPORTED), drawing_badge(0));
        }
        volley_scenery_free(&scenery);
        volley_pack_free(&pack);
        assert_false(job_pump(0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_colour_that_was_only_guessed_is_never_dyed_but_in_a_clash_of_a_plain_sheet),
        cmocka_unit_test(a_large_court_is_unpacked_between_frames_unless_it_is_wanted_for_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
