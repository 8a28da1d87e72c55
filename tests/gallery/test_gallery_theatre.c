#include "arcade/sofa.h"
#include "core/base/memory.h"
#include "gallery/gallery.h"
#include "games/registry.h"

#include <stdlib.h>

enum { CROWD = 400 };

/* It takes the flag of the shorter tapes, and rides into the other's decoy on the longer. */
static const char rush[] = "A rush\n(>)*12(>[-.])*-1\n";
static const char decoy[] = "A decoy, and then a rush\n>(+)*40(>)*8((>[-.])*3)*-1\n";

static struct sofa start_match(const char *rules, const char *left_name, const char *left,
                               const char *right_name, const char *right)
{
    struct scratch *scratch = scratch_new();
    struct driver *driver =
        DRIVER_START(&registry_games, scratch, "joust", scratch_write(scratch, left_name, left),
                     scratch_write(scratch, right_name, right), "--rules", rules);
    driver_plug(driver, 0);
    return (struct sofa){scratch, driver};
}

static void choose_from_menu(struct driver *driver, const char *id)
{
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, id);
}

TEST(the_title_and_its_demo)
{
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "joust");
    driver_run(driver, 150);
    gallery_shot(driver, "joust title", NULL);
    driver_choose(driver, 0, "more");
    gallery_dialog(driver, "joust title", "more", NULL);
    driver_choose(driver, 0, "how");
    gallery_dialog(driver, "joust title", "how", NULL);
    driver_tap(driver, 0, "b b");
    driver_run(driver, 25 * SCENE_TICK_RATE);
    gallery_shot(driver, "joust demo", NULL);
    driver_tap(driver, 0, "a");
    driver_choose(driver, 0, "start");
    driver_run(driver, 420);
    gallery_shot(driver, "theatre", NULL);
    driver_choose(driver, 0, "menu");
    gallery_dialog(driver, "theatre", "menu", NULL);
    driver_choose(driver, 0, "result");
    driver_await_id(driver, "reason-0");
    gallery_shot(driver, "joust summary", NULL);
    sofa_end(&sofa);
}

TEST(a_modern_match_in_two_scripts)
{
    struct sofa sofa = start_match("modern", "Олена.bf", rush, "山田.bf", decoy);
    struct driver *driver = sofa.driver;
    driver_step(driver, 0, "charge", 30);
    driver_tap(driver, 0, "x x");
    gallery_shot(driver, "theatre", "modern");
    choose_from_menu(driver, "code");
    gallery_shot(driver, "sources", NULL);
    driver_choose(driver, 0, "back");
    choose_from_menu(driver, "result");
    driver_await_id(driver, "reason-0");
    gallery_shot(driver, "joust summary", "modern");
    driver_choose(driver, 0, "reason-0");
    gallery_shot(driver, "theatre", "highlight");
    sofa_end(&sofa);
}

TEST(the_longest_names_and_a_close_call)
{
    struct sofa sofa =
        start_match("modern", "the_longest_name_that_anyone_ever_gave_to_a_warrior.v2.bf",
                    "(>)*9(+)*250>", "Рыцарь_печального_образа_騎士の名前はとても長い.bf", "");
    struct driver *driver = sofa.driver;
    driver_tap(driver, 0, "x x x");
    gallery_shot(driver, "theatre", "close-call");
    driver_tap(driver, 0, "x");
    gallery_shot(driver, "theatre", "verdict");
    choose_from_menu(driver, "code");
    gallery_shot(driver, "sources", "long-names");
    driver_choose(driver, 0, "back");
    choose_from_menu(driver, "result");
    driver_await_id(driver, "reason-0");
    gallery_shot(driver, "joust summary", "long-names");
    sofa_end(&sofa);
}

TEST(two_knights_on_one_cell_of_a_long_tape)
{
    struct sofa sofa = start_match("classic", "Şule.bf", "(>)*140(>(-)*128.)*-1", "민준.bf",
                                   "(>(-)*100)*9(>[-])*-1");
    driver_step(sofa.driver, 0, "step", 1);
    driver_tap(sofa.driver, 0, "x");
    gallery_shot(sofa.driver, "theatre", "together");
    driver_use_touch(sofa.driver, 844, 390);
    driver_choose(sofa.driver, DRIVER_FINGER, "field");
    driver_choose(sofa.driver, DRIVER_FINGER, "show-map");
    gallery_shot(sofa.driver, "theatre", "map-asked");
    sofa_end(&sofa);
}

TEST(the_picker_with_a_crowd_a_broken_file_and_an_empty_folder)
{
    struct scratch *scratch = scratch_new();
    for (int i = 0; i < CROWD; i++) {
        char *name = memory_printf("crowd/%s.warrior_number_%d.bf",
                                   gallery_names[i % GALLERY_NAME_COUNT], i);
        scratch_write(scratch, name, decoy);
        free(name);
    }
    scratch_write(scratch, "data/warriors/oops.bf", "a typo\n(>[-)*9");
    scratch_write(scratch, "empty/.keep", "");
    char *settings = memory_printf("[joust]\nfolder_1 = %s\nfolder_2 = %s\n",
                                   scratch_path(scratch, "crowd"), scratch_path(scratch, "empty"));
    scratch_write(scratch, "data/settings.ini", settings);
    free(settings);
    struct sofa sofa = {scratch, DRIVER_START(&registry_games, scratch, "joust")};
    struct driver *driver = sofa.driver;
    driver_plug(driver, 0);
    driver_choose(driver, 0, "left");
    driver_await_id(driver, "count");
    gallery_shot(driver, "picker", NULL);
    driver_select(driver, 0, driver_row(driver, "warriors", "oops"));
    gallery_shot(driver, "picker", "broken");
    driver_step(driver, 0, "folders", 2);
    driver_await_id(driver, "empty");
    gallery_shot(driver, "picker", "empty");
    driver_step(driver, 0, "folders", -1);
    driver_await_id(driver, "count");
    driver_select(driver, 0, "warriors-60");
    gallery_shot(driver, "picker", "crowd");
    driver_choose(driver, 0, "warriors-60");
    gallery_shot(driver, "joust title", "long-name");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(the_title_and_its_demo),
        cmocka_unit_test(a_modern_match_in_two_scripts),
        cmocka_unit_test(the_longest_names_and_a_close_call),
        cmocka_unit_test(two_knights_on_one_cell_of_a_long_tape),
        cmocka_unit_test(the_picker_with_a_crowd_a_broken_file_and_an_empty_folder),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
