/* Options, with the controls, the devices and backups. */
#include "arcade/sofa.h"
#include "core/app/app.h"
#include "core/os/file.h"
#include "core/scene/wait.h"
#include "gallery/gallery.h"

#include <stdlib.h>

static struct sofa start(int pads, const char *settings)
{
    struct sofa sofa = sofa_start_with(pads, settings);
    setenv("HOME", scratch_path(sofa.scratch, "home"), 1);
    setenv("USERPROFILE", scratch_path(sofa.scratch, "home"), 1);
    driver_choose(sofa.driver, 0, "options");
    return sofa;
}

TEST(options_with_many_devices)
{
    struct sofa sofa = start(1, "[second keys]\nleft = Left\n");
    struct driver *driver = sofa.driver;
    gallery_shot(driver, "options", NULL);
    for (int pad = 1; pad < DEVICE_MAX_PADS - 1; pad++) {
        driver_plug(driver, pad);
    }
    driver_plug_model(
        driver, DEVICE_MAX_PADS - 1,
        &(struct driver_model){"Extraordinary Racing Pedals with a Long Name, Mark II", 1, 2,
                               .unmapped = true});
    driver_select(driver, 0, "pad1");
    gallery_shot(driver, "options", "many-pads");
    driver_choose(driver, 0, "keys1");
    gallery_shot(driver, "rebind", "conflict");
    driver_choose(driver, 0, "done");
    driver_choose(driver, 0, "pad2");
    driver_choose(driver, 0, "jump");
    gallery_shot(driver, "rebind", "listening");
    driver_tap(driver, 0, "b b");
    driver_choose(driver, 0, "ignore");
    gallery_shot(driver, "device list", NULL);
    sofa_end(&sofa);
}

TEST(backing_up_and_restoring)
{
    struct sofa sofa = start(1, "");
    struct driver *driver = sofa.driver;
    driver_choose(driver, 0, "restore");
    gallery_shot(driver, "backup list", "empty");
    driver_choose(driver, 0, "ok");
    driver_choose(driver, 0, "back-up");
    driver_await_scene(driver, "dialog");
    gallery_shot(driver, "dialog", "backed-up");
    driver_choose(driver, 0, "ok");

    struct buffer zip = {0};
    struct error error;
    assert_true(file_read(TEST_SOURCE_DIR "/../arcade/backup/samples/backup-1.zip", SIZE_MAX, &zip,
                          &error));
    scratch_write_bytes(sofa.scratch, "home/Downloads/cut.zip", zip.data, zip.size - 100);
    scratch_write_bytes(sofa.scratch,
                        "home/Downloads/whole, and with a name that goes on for a long while.zip",
                        zip.data, zip.size);
    buffer_free(&zip);
    driver_choose(driver, 0, "restore");
    gallery_shot(driver, "backup list", NULL);
    driver_choose(driver, 0, driver_row(driver, "backups", "cut"));
    driver_await_scene(driver, "dialog");
    gallery_shot(driver, "dialog", "damaged-backup");
    driver_choose(driver, 0, "ok");
    driver_choose(driver, 0, driver_row(driver, "backups", "whole"));
    driver_await_scene(driver, "dialog");
    gallery_shot(driver, "dialog", "restore");
    sofa_end(&sofa);
}

static bool stay_half_way(struct job *job, void *context)
{
    (void)context;
    job_expect(job, 2);
    job_advance(job, 1);
    return false;
}

static struct job *lend(void *job)
{
    return job;
}

TEST(waiting_for_a_job)
{
    struct sofa sofa = start(1, "");
    bool cancelled = false;
    job_use_threads(false);
    struct job *job = job_spawn(stay_half_way, NULL, 1);
    job_use_threads(true);
    const struct wait wait = {_("Backing up"), lend, job, .cancelled = &cancelled};
    stack_apply(&driver_app(sofa.driver)->arcade->stack,
                scene_push(wait_new(driver_services(sofa.driver), wait)));
    driver_run(sofa.driver, 1);
    gallery_shot(sofa.driver, "wait", NULL);
    sofa_end(&sofa);
    job_free(job);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(options_with_many_devices),
        cmocka_unit_test(backing_up_and_restoring),
        cmocka_unit_test(waiting_for_a_job),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
