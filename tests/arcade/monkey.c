#include "arcade/monkey.h"

#include "core/scene/controllers.h"

#include <string.h>

enum { FINGERS = 2 };

/* What goes deeper is listed more often than what comes back. */
static const char *const buttons[] = {
    "a",
    "a",
    "a",
    "a",
    "dpdown",
    "dpdown",
    "dpdown",
    "dpup",
    "dpup",
    "dpleft",
    "dpright",
    "b",
    "x",
    "y",
    "start",
    "back",
    "leftshoulder",
    "rightshoulder",
    "lefttrigger",
    "righttrigger",
};
static const char *const axes[] = {"leftx", "lefty", "rightx", "righty"};
static const char *const keys[] = {
    "Return",     "Return",     "Space",      "Escape",    "Up",     "Down",        "Down",
    "Left",       "Right",      "Tab",        "Backspace", "Delete", "Home",        "End",
    "PageUp",     "PageDown",   "1",          "2",         "S",      "P",           "R",
    "W",          "X",          "Y",          ",",         ".",      "F11",         "Alt+Return",
    "Shift+Left", "Shift+Down", "Ctrl+Right", "Ctrl+A",    "Ctrl+C", "Ctrl+V",      "Ctrl+X",
    "Ctrl+Z",     "Ctrl+Y",     "Ctrl+S",     "Ctrl+O",    "Ctrl+N", "Ctrl+B",      "Ctrl+F",
    "Ctrl+G",     "Ctrl+H",     "Ctrl+J",     "Ctrl+P",    "Ctrl+T", "Ctrl+Return",
};
static const char *const texts[] = {"[",  "]",      "(>+)*9", "[-]", "{",  ")%",
                                    "\n", "кольцо", "指輪",   "…",   "../"};

static const char sample[] = TEST_SOURCE_DIR "/../games/volleyring/samples/rules-1.replay";

#define PICK(monkey, list) ((list)[rng_range(&(monkey)->rng, 0, (int)COUNT_OF(list) - 1)])

struct monkey monkey_start(uint64_t seed)
{
    struct sofa sofa = sofa_start(1);
    struct scratch *scratch = sofa.scratch;
    /* Left alone it would seldom name three players, or finish a match. */
    sofa_restore(&sofa, "players-1.ini", "data/players.ini");
    sofa_restore(&sofa, "tournaments-1.ini", "data/tournaments.ini");
    scratch_write(scratch, "data/settings.ini", "[volleyring]\npoints = 3\nplayer1 = 1\n");
    sofa_restart(&sofa, 1);
    return (struct monkey){
        .sofa = sofa,
        .rng = rng_make(seed, 0),
        .plugged = {true},
        .files = {sample, scratch_write(scratch, "hill/rush.bf", "(>)*9([-]>)*200"),
                  scratch_write(scratch, "hill/стена.bf", "wall (>+)*5 (.)*-1"),
                  scratch_write(scratch, "hill/broken.bf", "[[-]"), scratch_path(scratch, "hill"),
                  scratch_write(scratch, "cut.replay", "RINGSIDE\1"),
                  scratch_path(scratch, "missing"), scratch_path(scratch, "data/replays")},
    };
}

static void use_pad(struct monkey *monkey, int roll)
{
    struct driver *driver = monkey->sofa.driver;
    struct rng *rng = &monkey->rng;
    const int pad = rng_chance(rng, 70) ? 0 : rng_range(rng, 1, MONKEY_PADS - 1);
    if (!monkey->plugged[pad] || roll == 0) {
        (monkey->plugged[pad] ? driver_unplug : driver_plug)(driver, pad);
        monkey->plugged[pad] = !monkey->plugged[pad];
    } else if (roll < 4) {
        driver_axis(driver, pad, PICK(monkey, axes), roll == 1 ? rng_range(rng, -32768, 32767) : 0);
    } else if (roll < 6) {
        driver_hold(driver, pad, PICK(monkey, buttons), true);
    } else {
        driver_tap(driver, pad, PICK(monkey, buttons));
    }
}

static void use_desktop(struct monkey *monkey, int roll)
{
    struct driver *driver = monkey->sofa.driver;
    struct rng *rng = &monkey->rng;
    const struct canvas *canvas = &driver_services(driver)->screen->canvas;
    const int x = rng_range(rng, -20, canvas->width + 20);
    const int y = rng_range(rng, -20, canvas->height + 20);
    if (roll == 0) {
        driver_drop(driver, PICK(monkey, monkey->files));
    } else if (roll == 1) {
        driver_resize(driver, rng_range(rng, 1, 900), rng_range(rng, 1, 900));
    } else if (roll == 2) {
        driver_focus(driver, rng_chance(rng, 50));
    } else if (roll < 5) {
        driver_wheel(driver, rng_range(rng, -3, 3));
    } else if (roll < 8) {
        driver_touch(driver, x, y);
    } else if (roll < 11) {
        driver_finger(driver, rng_range(rng, 0, FINGERS - 1), x, y, rng_chance(rng, 60));
    } else if (roll < 16) {
        driver_mouse(driver, x, y, rng_chance(rng, 50));
    } else if (roll < 21) {
        driver_type(driver, PICK(monkey, texts));
    } else {
        driver_key(driver, PICK(monkey, keys));
    }
}

long monkey_ticks(const struct monkey *monkey)
{
    return monkey->earlier_ticks + driver_ticks(monkey->sofa.driver);
}

static void restart_if_quit(struct monkey *monkey)
{
    if (!driver_running(monkey->sofa.driver)) {
        monkey->earlier_ticks = monkey_ticks(monkey);
        sofa_restart(&monkey->sofa, 0);
        memset(monkey->plugged, 0, sizeof monkey->plugged);
    }
}

/* From the folder browser it could add any folder on this machine, and then edit the files there.
 * So it may look, but it gets its hills only from its own drops. */
static void leave_folder_browser(struct driver *driver)
{
    if (driver_running(driver) && driver_in(driver, "folder browser")) {
        driver_present(driver);
        driver_key(driver, "Escape");
        assert_false(driver_running(driver) && driver_in(driver, "folder browser"));
    }
}

void monkey_act(struct monkey *monkey)
{
    enum { PAD_ROLLS = 50, DESKTOP_ROLLS = 44, ALL_ROLLS = 100 };
    const int roll = rng_range(&monkey->rng, 0, ALL_ROLLS - 1);
    if (roll < PAD_ROLLS) {
        use_pad(monkey, roll);
    } else if (roll < PAD_ROLLS + DESKTOP_ROLLS) {
        use_desktop(monkey, roll - PAD_ROLLS);
    } else {
        /* Now and then long enough for a match to end, or a demo to begin. */
        driver_run(monkey->sofa.driver,
                   rng_range(&monkey->rng, 1, rng_chance(&monkey->rng, 3) ? 2000 : 40));
    }
    leave_folder_browser(monkey->sofa.driver);
    restart_if_quit(monkey);
}

void monkey_calm(struct monkey *monkey)
{
    for (int pad = 0; pad < MONKEY_PADS; pad++) {
        if (monkey->plugged[pad]) {
            driver_unplug(monkey->sofa.driver, pad);
        }
        monkey->plugged[pad] = pad == 0;
    }
    for (int finger = 0; finger < FINGERS; finger++) {
        driver_finger(monkey->sofa.driver, finger, -1, -1, false);
    }
    driver_mouse(monkey->sofa.driver, 0, 0, false);
    restart_if_quit(monkey);
    driver_plug(monkey->sofa.driver, 0);
    monkey->plugged[0] = true;
    /* It may have had Options ignore its own pad. */
    struct services *services = driver_services(monkey->sofa.driver);
    const struct device_identity model = controllers_joystick(services, 0)->identity;
    controllers_ignore(services, &model, false);
    driver_run(monkey->sofa.driver, 1);
}
