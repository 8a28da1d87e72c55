#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/job/job.h"
#include "gallery/gallery.h"
#include "games/joust/ui/arcade.h"

#include <stdlib.h>

enum { SECOND = SCENE_TICK_RATE, RIDERS = 11 };

static void skip_parts(struct driver *driver, int times)
{
    for (int i = 0; i < times; i++) {
        driver_choose(driver, 0, "skip");
        driver_run(driver, 2);
    }
}

static void skip_to(struct driver *driver, const char *id)
{
    while (!driver_has(driver, id)) {
        skip_parts(driver, 1);
    }
}

TEST(a_match_between_the_longest_names)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver = DRIVER_START(
        &arcade_games, scratch, "joust",
        scratch_write(scratch, "the_longest_name_that_anyone_ever_gave_to_a_warrior.v2.bf",
                      "(>(+)*9)*4(>[-.])*-1"),
        scratch_write(scratch, "Рыцарь_печального_образа_騎士の名前はとても長い.bf",
                      ">(-)*2(>)*4(.)*3000(>[-.])*-1"),
        "--rules", "modern");
    driver_plug(driver, 0);
    driver_choose(driver, 0, "view");
    driver_run(driver, 5 * SECOND);
    gallery_shot(driver, "theatre", "opening");
    driver_run(driver, 5 * SECOND);
    gallery_shot(driver, "theatre", "broadcast");
    skip_parts(driver, 5);
    gallery_shot(driver, "theatre", "broadcast-verdict");
    skip_parts(driver, 2);
    driver_run(driver, SECOND);
    gallery_shot(driver, "theatre", "result");
    driver_run(driver, 4 * SECOND);
    assert_sees(driver, _("The deciding moment"));
    gallery_shot(driver, "theatre", "deciding-moment");
    arcade_finish(driver, scratch);
}

TEST(an_evening_with_eight_who_guess)
{
    struct scratch *scratch = scratch_new();
    for (int i = 0; i < RIDERS; i++) {
        char *name =
            memory_printf("hill/%s.warrior_number_%d.bf", gallery_names[i % GALLERY_NAME_COUNT], i);
        char *text = memory_printf("(>(+)*%d)*4(>[-.])*-1", 1 + 3 * i);
        scratch_write(scratch, name, text);
        free(name);
        free(text);
    }
    struct driver *driver = arcade_evening(scratch, scratch_path(scratch, "hill"), "modern");
    driver_await_id(driver, "format");
    driver_run(driver, SECOND);
    gallery_shot(driver, "evening setup", NULL);
    driver_choose(driver, 0, "start");
    for (int pad = 0; pad < GALLERY_NAME_COUNT; pad++) {
        if (pad > 0) {
            driver_plug(driver, pad);
        }
        driver_tap(driver, pad, pad % 3 == 0 ? "dpleft" : "dpright");
        arcade_name_pad(driver, pad, gallery_names[pad]);
    }
    driver_run(driver, 9 * SECOND);
    gallery_shot(driver, "evening", "opening");
    driver_run(driver, 6 * SECOND);
    gallery_shot(driver, "evening", "charge");
    skip_to(driver, "table");
    gallery_shot(driver, "evening", "bracket");
    driver_choose(driver, 0, "back");
    gallery_dialog(driver, "evening", "leave", NULL);
    driver_choose(driver, 0, "no");
    skip_to(driver, "finale");
    gallery_shot(driver, "evening", "champion");
    driver_choose(driver, 0, "back");
    driver_step(driver, 0, "format", 1);
    gallery_shot(driver, "evening setup", "climb");
    driver_choose(driver, 0, "start");
    skip_to(driver, "broadcast");
    skip_to(driver, "table");
    gallery_shot(driver, "evening", "ladder");
    skip_to(driver, "finale");
    gallery_shot(driver, "evening", "place");
    arcade_finish(driver, scratch);
}

/* With no threads, what jobs find is there after a known number of ticks. */
int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_match_between_the_longest_names),
        cmocka_unit_test(an_evening_with_eight_who_guess),
    };
    job_use_threads(false);
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
