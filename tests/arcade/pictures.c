/* Plays the arcade for the camera. scripts/pictures turns what it saves into docs/images. */
#include "arcade/sofa.h"

#include <stdio.h>

enum { TICKS_A_FRAME = 3 };

struct reel {
    struct driver *driver;
    int frames;
};

static void film(struct reel *reel, int seconds)
{
    for (int i = 0; i < seconds * SCENE_TICK_RATE / TICKS_A_FRAME; i++) {
        char name[32];
        snprintf(name, sizeof name, "frame-%04d", reel->frames++);
        driver_run(reel->driver, TICKS_A_FRAME);
        driver_shot(reel->driver, name);
    }
}

/* From the launcher's first row: the computer takes both seats of the game `rows` below. */
static void watch_computers(struct driver *driver, const char *rows, int ticks, const char *name)
{
    driver_tap(driver, 0, rows);
    driver_tap(driver, 0, "a dpdown dpright dpright dpright dpdown dpright dpup dpup a");
    driver_run(driver, ticks);
    assert_scene(driver, "play");
    driver_shot(driver, name);
    driver_tap(driver, 0, "start dpup a b leftshoulder");
}

int main(void)
{
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    struct reel reel = {.driver = driver};
    driver_run(driver, 150);
    film(&reel, 5);
    driver_tap(driver, 0, "dpdown");
    driver_run(driver, 200);
    film(&reel, 2);
    driver_tap(driver, 0, "dpdown");
    driver_await(driver, "charge");
    film(&reel, 5);

    driver_tap(driver, 0, "a a");
    driver_await(driver, "cycle");
    driver_run(driver, 400);
    driver_shot(driver, "theatre");
    driver_tap(driver, 0, "b b leftshoulder");
    watch_computers(driver, "", 4210, "quoits");
    watch_computers(driver, "dpdown", 1000, "pong");
    sofa_end(&sofa);
    return 0;
}
