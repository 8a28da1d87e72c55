/* The workshop, what it opens and asks, and the lessons. */
#include "core/base/buffer.h"
#include "core/base/memory.h"
#include "core/job/job.h"
#include "core/ui/ui.h"
#include "gallery/gallery.h"
#include "games/joust/engine/fixture.h"
#include "games/joust/ui/arcade.h"
#include "games/joust/ui/folders/add_folder.h"

#include <stdlib.h>
#include <sys/stat.h>

#define LONG_NAME "Łukasz and 山田, after the longest of nights"
#define MINE "data/warriors/" LONG_NAME ".bfjoust"

static const char squire[] = "Squire: a few big decoys; then a sprint\n"
                             "by Łukasz; Олена; Νίκος; 山田 and 민준\n"
                             "\n"
                             "(>(+)*12>(-)*12)*4      the decoys\n"
                             "(>)*125                 the sprint\n"
                             "(>(+)*5[-])*-1          clear with an offset\n";

static struct driver *start(struct scratch *scratch, const char *id)
{
    struct driver *driver = arcade_title(scratch);
    arcade_open(driver, id);
    return driver;
}

static struct driver *start_on(struct scratch *scratch, const char *text)
{
    struct driver *driver = start(scratch, "workshop");
    driver_drop(driver, scratch_write(scratch, MINE, text));
    driver_await_id(driver, "matches-0");
    return driver;
}

static void command(struct driver *driver, const char *id)
{
    driver_choose(driver, 0, "menu");
    driver_choose(driver, 0, id);
}

static void write_warrior(struct scratch *scratch, const char *folder, int number, const char *text)
{
    char *file =
        memory_printf("%s/%s %d.bf", folder, gallery_names[number % GALLERY_NAME_COUNT], number);
    scratch_write(scratch, file, text);
    free(file);
}

TEST(a_new_warrior_and_the_menus)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start(scratch, "workshop");
    driver_await_id(driver, "matches-0");
    gallery_shot(driver, "workshop", "new");
    driver_choose(driver, 0, "menu");
    gallery_dialog(driver, "workshop", "menu", NULL);
    driver_choose(driver, 0, "back");
    add_folder_remember(driver_services(driver), scratch_path(scratch, LONG_NAME),
                        joust_rules_get(JOUST_MODERN));
    command(driver, "rules");
    command(driver, "hill");
    gallery_dialog(driver, "workshop", "hills", NULL);
    arcade_finish(driver, scratch);
}

TEST(a_warrior_its_matches_and_an_error)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, squire);
    driver_key(driver, "Down Down Down Down Right Right Right Right Right Right Shift+Right");
    driver_type(driver, "0");
    driver_await(driver, TEXT_DOWN);
    gallery_shot(driver, "workshop", NULL);
    driver_key(driver, "Tab Down Down Down");
    gallery_shot(driver, "workshop", "matches");
    driver_key(driver, "Tab Ctrl+End");
    driver_type(driver, "– ");
    driver_await(driver, "7:1: ");
    driver_key(driver, "Up Shift+Up");
    gallery_shot(driver, "workshop", "warning");
    driver_key(driver, "Ctrl+End");
    driver_type(driver, ">>[");
    driver_await(driver, "7:5: ");
    gallery_shot(driver, "workshop", "error");
    arcade_finish(driver, scratch);
}

TEST(a_long_text_that_has_never_compiled_and_a_long_run)
{
    struct buffer text = {0};
    fixture_repeat(&text, squire, 40);
    buffer_printf(&text, "]");
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start(scratch, "workshop");
    driver_drop(driver, scratch_write(scratch, MINE, text.data));
    driver_await(driver, "241:1: ");
    gallery_shot(driver, "workshop", "broken");
    driver_key(driver, "Ctrl+A");
    driver_type(driver, "(.)*-1+");
    job_use_threads(false); /* So that the search waits for the shot. */
    driver_key(driver, "Left Ctrl+Return");
    driver_await_scene(driver, "wait");
    gallery_shot(driver, "wait", "run-to-cursor");
    job_use_threads(true);
    buffer_free(&text);
    arcade_finish(driver, scratch);
}

TEST(the_questions_about_files)
{
    struct scratch *scratch = arcade_scratch();
    struct driver *driver = start_on(scratch, squire);
    assert_int_equal(chmod(scratch_path(scratch, MINE), 0444), 0);
    driver_type(driver, ">");
    driver_choose(driver, 0, "save");
    gallery_dialog(driver, "workshop", "file-protected", NULL);
    driver_choose(driver, 0, "back");
    assert_int_equal(chmod(scratch_path(scratch, MINE), 0644), 0);
    scratch_write(scratch, MINE, "[-]");
    driver_run(driver, 2);
    gallery_shot(driver, "workshop", "changed");
    driver_choose(driver, 0, "save");
    gallery_dialog(driver, "workshop", "file-conflict", NULL);
    driver_choose(driver, 0, "load");

    for (int i = 0; i < 400; i++) {
        write_warrior(scratch, "data/warriors", i, "[-]");
    }
    command(driver, "open");
    gallery_dialog(driver, "open", "open", NULL);
    driver_choose(driver, 0, "delete");
    gallery_dialog(driver, "open", "delete", NULL);
    driver_choose(driver, 0, "no");
    driver_choose(driver, 0, "back");
    driver_drop(driver, scratch_path(scratch, MINE));
    gallery_dialog(driver, "workshop", "file-draft", NULL);
    arcade_finish(driver, scratch);
}

TEST(nowhere_to_keep_the_text)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "temporary", "");
    scratch_write(scratch, "data/drafts", "");
    struct driver *driver = start(scratch, "workshop");
    driver_type(driver, "0");
    driver_choose(driver, 0, "back");
    gallery_dialog(driver, "workshop", "file-unkept", NULL);
    driver_choose(driver, 0, "stay");
    driver_key(driver, "Ctrl+Z");
    arcade_finish(driver, scratch);
}

TEST(adding_a_folder)
{
    struct scratch *scratch = arcade_scratch();
    for (int i = 0; i < GALLERY_NAME_COUNT; i++) {
        char *folder = memory_printf("data/%s", gallery_names[i]);
        write_warrior(scratch, folder, i, "");
        free(folder);
    }
    write_warrior(scratch, "data/" LONG_NAME, 0, "");
    struct driver *driver = start(scratch, "workshop");
    command(driver, "hill");
    driver_choose(driver, 0, "add-folder");
    gallery_shot(driver, "folder browser", NULL);
    driver_drop(driver, arcade_write_modern_hill(scratch));
    driver_await_id(driver, "keep");
    gallery_shot(driver, "dialog", "folder-rules");
    arcade_finish(driver, scratch);
}

TEST(the_lessons)
{
    struct scratch *scratch = arcade_scratch();
    scratch_write(scratch, "data/settings.ini", "[joust]\nlessons_beaten = step back\n");
    struct driver *driver = start(scratch, "lessons");
    driver_await_id(driver, "try");
    driver_step(driver, 0, "lesson", 1);
    driver_run(driver, 3 * SCENE_TICK_RATE);
    gallery_shot(driver, "lessons", NULL);
    driver_choose(driver, 0, "try");
    driver_await_id(driver, "matches-0");
    driver_run(driver, 2 * SCENE_TICK_RATE);
    gallery_shot(driver, "workshop", "exercise");
    driver_key(driver, "Tab");
    driver_run(driver, 3 * SCENE_TICK_RATE);
    gallery_shot(driver, "workshop", "advice");
    driver_key(driver, "Escape Escape");

    driver_step(driver, 0, "course", 1);
    driver_await_id(driver, "try");
    driver_step(driver, 0, "lesson", 4);
    driver_run(driver, 5 * SCENE_TICK_RATE);
    gallery_shot(driver, "lessons", "classic");
    driver_step(driver, 0, "course", 1);
    driver_await_id(driver, "try");
    driver_step(driver, 0, "lesson", 2);
    driver_run(driver, 4 * SCENE_TICK_RATE);
    gallery_shot(driver, "lessons", "modern");
    arcade_finish(driver, scratch);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_new_warrior_and_the_menus),
        cmocka_unit_test(a_warrior_its_matches_and_an_error),
        cmocka_unit_test(a_long_text_that_has_never_compiled_and_a_long_run),
        cmocka_unit_test(the_questions_about_files),
        cmocka_unit_test(nowhere_to_keep_the_text),
        cmocka_unit_test(adding_a_folder),
        cmocka_unit_test(the_lessons),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
