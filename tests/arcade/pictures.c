/* Plays the arcade for the camera. scripts/pictures turns what it saves into docs/images. */
#include "arcade/sofa.h"

#include <stdio.h>

enum { TICKS_A_FRAME = 3 };

static const char settings[] = "[volleyring]\nseat1 = hard\nseat2 = hard\n"
                               "[pong]\nseat1 = hard\nseat2 = normal\n";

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

/* From a title screen, and back to the launcher. */
static void watch_computers(const struct sofa *sofa, int ticks, const char *name)
{
    driver_key(sofa->driver, "S");
    driver_run(sofa->driver, ticks);
    assert_scene(sofa->driver, "play");
    driver_shot(sofa->driver, name);
    sofa_quit_match(sofa, DRIVER_KEYS);
    driver_key(sofa->driver, "Escape");
}

static void join_doubles(void)
{
    static const char *const names[] = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo"};
    struct sofa sofa = sofa_start((int)COUNT_OF(names));
    sofa_all_press(&sofa, (int)COUNT_OF(names), "a");
    for (int pad = 0; pad < (int)COUNT_OF(names); pad++) {
        sofa_name_player(&sofa, pad, names[pad]);
    }
    driver_tap(sofa.driver, 4, "righttrigger");
    driver_tap(sofa.driver, 5, "lefttrigger lefttrigger a");
    driver_tap(sofa.driver, 3, "a");
    driver_run(sofa.driver, SCENE_TICK_RATE);
    driver_shot(sofa.driver, "join");
    sofa_end(&sofa);
}

static void broadcast(void)
{
    struct sofa sofa = sofa_start_with(1, "[joust]\nrules = modern\nview = broadcast\n"
                                          "modern_left = beaver\nmodern_right = lynx\n");
    driver_choose(sofa.driver, 0, "joust");
    driver_choose(sofa.driver, 0, "start");
    driver_await(sofa.driver, "Find the other's flag");
    driver_run(sofa.driver, 9 * SCENE_TICK_RATE);
    driver_shot(sofa.driver, "broadcast");
    sofa_end(&sofa);
}

int main(void)
{
    struct sofa sofa = sofa_start_with(1, settings);
    struct driver *driver = sofa.driver;
    struct reel reel = {.driver = driver};
    driver_run(driver, 150);
    film(&reel, 5);
    driver_select(driver, 0, "pong");
    driver_run(driver, 200);
    film(&reel, 2);
    driver_select(driver, 0, "joust");
    driver_await_id(driver, "field");
    film(&reel, 5);

    driver_tap(driver, 0, "a a");
    driver_await(driver, "cycle");
    driver_run(driver, 400);
    driver_shot(driver, "theatre");
    driver_tap(driver, 0, "b b");
    driver_choose(driver, 0, "volleyring");
    driver_choose(driver, DRIVER_KEYS, "doubles");
    watch_computers(&sofa, 3332, "volleyring");
    driver_choose(driver, 0, "pong");
    watch_computers(&sofa, 1000, "pong");
    driver_choose(driver, 0, "tour");
    driver_run(driver, SCENE_TICK_RATE);
    driver_shot(driver, "tour");
    sofa_end(&sofa);
    join_doubles();
    broadcast();
    return 0;
}
