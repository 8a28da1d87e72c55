/* The rankings, profiles and breeding. */
#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/scene/scene.h"
#include "gallery/gallery.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/folders/add_folder.h"

#include <stdlib.h>

static void write_named(struct scratch *scratch, const char *folder, const char *name,
                        const char *text)
{
    char *path = memory_printf("%s/%s.bf", folder, name);
    scratch_write(scratch, path, text);
    free(path);
}

static struct driver *visit_hill(struct scratch *scratch)
{
    struct driver *driver = arcade_title(scratch);
    arcade_open(driver, "hill");
    driver_await_id(driver, "matrix");
    return driver;
}

static void shoot_profile(struct driver *driver, const char *results, const char *tape)
{
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, "profile");
    driver_await_id(driver, "durations");
    gallery_shot(driver, "profile", results);
    driver_step(driver, 0, "tabs", 1);
    gallery_shot(driver, "profile", tape);
    driver_step(driver, 0, "tabs", 1);
}

TEST(the_house_hills_and_their_champions)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit_hill(scratch);
    driver_tap(driver, 0, "dpdown dpdown dpright dpright dpright");
    gallery_shot(driver, "hill", NULL);
    shoot_profile(driver, "classic", "classic-tape");
    driver_choose(driver, 0, "back");
    driver_choose(driver, 0, "rules");
    driver_await_id(driver, "matrix");
    driver_tap(driver, 0, "dpleft");
    gallery_shot(driver, "hill", "modern");
    shoot_profile(driver, NULL, "tape");
    gallery_shot(driver, "profile", "code");
    driver_resize(driver, 390, 844);
    driver_step(driver, 0, "tabs", 1);
    gallery_shot(driver, "profile", "charts");
    arcade_finish(driver, scratch);
}

TEST(a_hill_that_is_empty_and_then_has_awkward_files)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit_hill(scratch);
    driver_step(driver, 0, "hills", 1);
    driver_await_id(driver, "workshop");
    gallery_shot(driver, "hill", "empty");

    for (int i = 0; i < GALLERY_NAME_COUNT; i++) {
        char *text = memory_printf("(>(+)*%d)*4(>)*%d(>[-])*-1 never +++", 9 * i, 120 + i);
        write_named(scratch, "data/warriors", gallery_names[i], text);
        free(text);
    }
    write_named(scratch, "data/warriors", "a warrior that nobody has finished writing",
                "a loop\n>>>>>>[-");
    scratch_write(scratch, "data/warriors/LICENSE", "Do as you like.");
    scratch_write(scratch, "data/warriors/old/one.bf", "<");
    driver_step(driver, 0, "hills", -1);
    driver_step(driver, 0, "hills", 1);
    driver_await_id(driver, "matrix");
    gallery_shot(driver, "hill", "names");
    driver_choose(driver, 0, "left-out");
    gallery_shot(driver, "left out", NULL);
    driver_select(driver, 0, "files-2");
    gallery_shot(driver, "left out", "folder");
    driver_choose(driver, 0, "back");
    shoot_profile(driver, "names", "names-tape");
    gallery_shot(driver, "profile", "dead-code");
    arcade_finish(driver, scratch);
}

TEST(four_hundred_warriors)
{
    struct scratch *scratch = arcade_scratch();
    const char *crowd =
        arcade_write_crowd(scratch, "The Grand Midwinter Open of the Northern Marches", 400);
    job_use_threads(false); /* So that the hill is still being played when its picture is taken. */
    struct driver *driver = visit_hill(scratch);
    driver_drop(driver, crowd);
    driver_await_id(driver, "played");
    gallery_shot(driver, "hill", "progress");
    driver_choose(driver, 0, "back");
    gallery_shot(driver, "hill", "cancelled");
    job_use_threads(true);
    driver_choose(driver, 0, "again");
    driver_await_id(driver, "matrix");
    driver_step(driver, 0, "page", 9);
    gallery_shot(driver, "hill", "400");
    driver_choose(driver, 0, "menu");
    gallery_dialog(driver, "hill", "menu", NULL);
    arcade_finish(driver, scratch);
}

TEST(a_folder_that_has_gone)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = visit_hill(scratch);
    add_folder_remember(driver_services(driver), scratch_path(scratch, "A hill on a memory stick"),
                        joust_rules_get(JOUST_MODERN));
    driver_choose(driver, 0, "back");
    arcade_open(driver, "hill");
    driver_await_id(driver, "again");
    gallery_shot(driver, "hill", "gone");
    arcade_finish(driver, scratch);
}

TEST(a_clubs_hill_and_its_history)
{
    struct scratch *scratch = arcade_scratch();
    const char *club = arcade_write_club(scratch, "The Thursday Night Jousting Society",
                                         gallery_names, GALLERY_NAME_COUNT, 20);
    struct driver *driver = visit_hill(scratch);
    driver_drop(driver, club);
    driver_await_scene(driver, "hill");
    driver_await_id(driver, "matrix");
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, "history");
    driver_select(driver, 0, "submissions-3");
    gallery_shot(driver, "hill history", NULL);
    driver_choose(driver, 0, "back");
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, "write");
    arcade_command(driver, "submit");
    driver_await_scene(driver, "text entry");
    gallery_shot(driver, "text entry", "submit");
    driver_key(driver, "Return");
    driver_await_id(driver, "not-now");
    gallery_shot(driver, "dialog", "submit");
    driver_choose(driver, 0, "not-now");
    driver_drop(driver,
                scratch_write(scratch, "The Thursday Night Jousting Society/ann.bf", "[-]"));
    driver_type(driver, ">");
    driver_choose(driver, 0, "save");
    gallery_dialog(driver, "workshop", "file-club", NULL);
    arcade_finish(driver, scratch);
}

TEST(breeding)
{
    struct scratch *scratch = arcade_scratch();
    job_use_threads(false); /* So that the search rests while pictures are taken. */
    scratch_write(scratch, "data/settings.ini", "[joust]\nrules = modern\n");
    struct driver *driver = arcade_title(scratch);
    arcade_open(driver, "breed");
    driver_await_id(driver, "leaders");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "breed", NULL);
    driver_step(driver, 0, "hill", 1);
    driver_run(driver, 5);
    gallery_shot(driver, "breed", "no-warriors");
    driver_step(driver, 0, "hill", -1);
    driver_choose(driver, 0, "start");
    driver_await_id(driver, "take");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "breed", "running");
    arcade_finish(driver, scratch);
    job_use_threads(true);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(the_house_hills_and_their_champions),
        cmocka_unit_test(a_hill_that_is_empty_and_then_has_awkward_files),
        cmocka_unit_test(four_hundred_warriors),
        cmocka_unit_test(a_folder_that_has_gone),
        cmocka_unit_test(a_clubs_hill_and_its_history),
        cmocka_unit_test(breeding),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
