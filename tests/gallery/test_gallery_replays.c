#include "arcade/replays/sample.h"
#include "arcade/sofa.h"
#include "core/job/job.h"
#include "core/os/file.h"
#include "gallery/gallery.h"

enum { FINISHED = 24, LEFT_EARLY = 3, RATE = SCENE_TICK_RATE };

static void copy_in(struct scratch *scratch, const char *sample, const char *name)
{
    struct buffer bytes = {0};
    struct error error;
    assert_true(file_read(sample, SIZE_MAX, &bytes, &error));
    scratch_write_bytes(scratch, name, bytes.data, bytes.size);
    buffer_free(&bytes);
}

static void fill(struct scratch *scratch)
{
    static const char *const titles[FINISHED + LEFT_EARLY] = {
        [21] = "The comeback, 15:14!", [18] = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    for (int i = 0; i < FINISHED + LEFT_EARLY; i++) {
        const struct sample_match match = {
            i % 3 == 0 ? "pong" : "volleyring",
            {gallery_names[(i + 1) % GALLERY_NAME_COUNT],
             i % 5 == 0 ? NULL : gallery_names[(i + 5) % GALLERY_NAME_COUNT]},
            i < FINISHED ? SAMPLE_TO_THE_END : RATE,
            .seed = (uint64_t)i};
        sample_add(scratch, match, 9 * i, titles[i] != NULL ? titles[i] : "");
    }
    scratch_write(scratch, "data/replays/a replay that was cut short on its way.replay", "RING");
    copy_in(scratch, TEST_SOURCE_DIR "/../games/joust/engine/samples/joust-modern-v1.replay",
            "data/replays/A joust.replay");
    copy_in(scratch, TEST_SOURCE_DIR "/../games/volleyring/samples/rules-2-doubles.replay",
            "data/replays/volleyring-20260528-235959-000000000.replay");
}

TEST(the_list_and_its_questions)
{
    job_use_threads(false); /* So that a preview opens as the frames run. */
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "replays");
    gallery_shot(driver, "replays", "empty");
    driver_choose(driver, 0, "back");
    fill(sofa.scratch);
    driver_choose(driver, 0, "replays");
    driver_select(driver, 0, driver_row(driver, "replays", "Łukasz"));
    driver_run(driver, 2 * RATE);
    gallery_shot(driver, "replays", "full");
    driver_select(driver, 0, driver_row(driver, "replays", "A joust"));
    driver_run(driver, 2 * RATE);
    gallery_shot(driver, "replays", "joust");
    driver_select(driver, 0, driver_row(driver, "replays", "+1"));
    driver_run(driver, RATE);
    gallery_shot(driver, "replays", "doubles");
    driver_select(driver, 0, driver_row(driver, "replays", "comeback"));
    driver_choose(driver, 0, "delete");
    gallery_dialog(driver, "replays", "delete", NULL);
    driver_choose(driver, 0, "no");
    driver_select(driver, 0, driver_row(driver, "replays", "a replay that"));
    gallery_shot(driver, "replays", "damaged");
    driver_choose(driver, 0, "player");
    gallery_dialog(driver, "replays", "player", NULL);
    driver_choose(driver, 0, driver_row(driver, "players", "WWW"));
    driver_choose(driver, 0, "more");
    gallery_dialog(driver, "replays", "more", NULL);
    driver_choose(driver, 0, "select");
    driver_choose(driver, 0, "all");
    driver_choose(driver, 0, "replays-1");
    driver_run(driver, RATE);
    gallery_shot(driver, "replays", "selecting");
    driver_choose(driver, 0, "delete");
    gallery_dialog(driver, "replays", "delete", "many");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {cmocka_unit_test(the_list_and_its_questions)};
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
