/* Plays the real arcade inside a test: the same start-up and main loop as the program, on SDL's
 * dummy display and sound, with SDL's virtual pads, and with the clock in the test's hands.
 *
 * Each function that presses something also runs the frames that it takes to be seen. */
#ifndef TESTS_SUPPORT_DRIVER_H
#define TESTS_SUPPORT_DRIVER_H

#include "core/game/game.h"
#include "support/scratch.h"
#include "support/testing.h"

struct driver;

/* Later starts use that video driver of SDL's, such as "x11", in place of the dummy. */
void driver_use_display(const char *driver);
struct SDL_Window *driver_window(struct driver *driver);

/* Starts the arcade as `ringside ARGUMENTS --seed 1 --data-dir FOLDER`; the list ends with NULL.
 * The data folder is "data" in the scratch folder, so a second start there is a restart. */
struct driver *driver_start(const struct game_list *games, struct scratch *scratch,
                            const char *const *arguments);

#define DRIVER_START(games, scratch, ...) \
    driver_start(games, scratch, (const char *const[]){__VA_ARGS__, NULL})

/* Quits, as closing the window does, and returns the exit status. */
int driver_stop(struct driver *driver);

bool driver_running(const struct driver *driver);

/* Runs that many frames, of one tick each. None is drawn until a test looks. */
void driver_run(struct driver *driver, int ticks);

/* The arcade's only network: no driver ever opens a socket. Its time passes with the frames. */
struct simulated_link *driver_link(struct driver *driver);

/* Since the start: the ticks run, and the sound effects asked for. */
long driver_ticks(const struct driver *driver);
int driver_sounds(const struct driver *driver);

/* Runs until the text is on screen, and fails if that takes more ticks than the limit. */
void driver_run_until(struct driver *driver, const char *text, int limit);

/* The same, for what a background thread brings about: it allows a minute of real time. */
void driver_await(struct driver *driver, const char *text);

/* Pads are numbered from 0. Buttons and axes have SDL's names: "a", "b", "x", "y", "back", "start",
 * "leftshoulder", "dpup", "leftx", "righttrigger" and so on. */
void driver_plug(struct driver *driver, int pad);
void driver_unplug(struct driver *driver, int pad);
void driver_hold(struct driver *driver, int pad, const char *button, bool down);
void driver_axis(struct driver *driver, int pad, const char *axis, int value);

/* As driver_hold, but it runs no frame, so that several buttons can change in one. */
void driver_set(struct driver *driver, int pad, const char *button, bool down);

/* Presses and releases each of the buttons, separated by spaces, in turn. Triggers count too. */
void driver_tap(struct driver *driver, int pad, const char *buttons);

/* Controls are found by id, and worked as a person would: by a pad's arrows, by the cursor keys, by
 * the mouse or by a finger, which scroll to what is out of view. Give one of these as the pad. A
 * command is given by its own button or key, or on the bar. A list's rows are "LIST-0" and so on.
 * Each fails the test if the control is not there, or cannot be reached. */
enum { DRIVER_KEYS = -1, DRIVER_MOUSE = -2, DRIVER_FINGER = -3 };

/* Brings the focus to it; for a finger, only brings it into view. */
void driver_select(struct driver *driver, int pad, const char *id);
void driver_choose(struct driver *driver, int pad, const char *id);

/* Changes a choice, turns tabs, or gives one of a pair of commands, so many times: back if that is
 * negative. */
void driver_step(struct driver *driver, int pad, const char *id, int steps);

/* The id of the first row of a list that has the text in it. Valid until the next such call. */
const char *driver_row(struct driver *driver, const char *list, const char *text);

/* Whether the top screen or dialog has such a control, box or command. */
bool driver_has(struct driver *driver, const char *id);

/* The id of what has that pad's focus, or "". */
const char *driver_focused(struct driver *driver, int pad);

/* Where it is, and the texts within it, a line each. */
struct rect driver_rect(struct driver *driver, const char *id);
const char *driver_text_of(struct driver *driver, const char *id);

/* As driver_await, for what is the same in every language. */
void driver_await_id(struct driver *driver, const char *id);
void driver_await_scene(struct driver *driver, const char *scene);

/* What the top scene holds now: see core/ui/tree.h. */
struct ui *driver_ui(struct driver *driver);

/* A joystick that SDL has no mapping for. Its buttons are "0", "1"..., and so are its axes. */
void driver_plug_unmapped(struct driver *driver, int pad);

/* Any other kind of device. */
struct driver_model {
    const char *name;
    uint16_t vendor;
    uint16_t product;
    bool unmapped;
    bool first_button_stuck;
    int16_t second_axis_rest;
};
void driver_plug_model(struct driver *driver, int pad, const struct driver_model *model);

/* How often the pad has been told to rumble. */
int driver_rumbles(const struct driver *driver, int pad);

/* Keys have SDL's names, such as "Return", "Escape", "Left", "PageUp" and "S", after any of
 * "Ctrl+", "Shift+", "Alt+", "AltGr+" and "Super+". driver_key presses and releases each, separated
 * by spaces, in turn.
 */
void driver_key(struct driver *driver, const char *keys);
void driver_hold_key(struct driver *driver, const char *key, bool down);

/* Types UTF-8 text. A newline is Enter. */
void driver_type(struct driver *driver, const char *text);

/* In the canvas's pixels. driver_mouse moves there, with the left button down or up. */
void driver_mouse(struct driver *driver, int x, int y, bool down);
void driver_click(struct driver *driver, int x, int y);
void driver_wheel(struct driver *driver, int notches);

/* Makes the window a touch screen of that size. */
void driver_use_touch(struct driver *driver, int width, int height);

/* Puts a finger, numbered from 0, down there, moves it there, or lifts it there. */
void driver_finger(struct driver *driver, int finger, int x, int y, bool down);
void driver_touch(struct driver *driver, int x, int y);

/* Pulls one finger by so much, and rests it before lifting, so that nothing runs on. */
void driver_swipe(struct driver *driver, int x, int y, int by_x, int by_y);

void driver_drop(struct driver *driver, const char *path);

/* As a browser does with the fragment of the page's address. */
void driver_open_link(struct driver *driver, const char *fragment);
void driver_focus(struct driver *driver, bool focused);
void driver_resize(struct driver *driver, int width, int height);

/* The name of the top scene's type. */
const char *driver_scene(const struct driver *driver);
bool driver_in(const struct driver *driver, const char *scene);

/* Every string on the screen, a line each. Valid until the next call to the driver. */
const char *driver_text(struct driver *driver);

/* Likewise for the control in focus alone, or the selected row of a list. */
const char *driver_focused_text(struct driver *driver);

/* The last frame, and the arcade's services. */
const struct screen *driver_screen(struct driver *driver);
struct services *driver_services(struct driver *driver);
struct app *driver_app(struct driver *driver);

/* Draws a frame in the window, as the program does after every update. */
void driver_present(struct driver *driver);

/* Draws a frame, all of it if `whole`, and returns a hash of the window's pixels. */
uint32_t driver_window_hash(struct driver *driver, bool whole);

/* If the environment has RINGSIDE_SHOTS, saves the window there as NAME.bmp. With
 * RINGSIDE_SHOTS_LARGE too, the window becomes 1920x1080 first. */
void driver_shot(struct driver *driver, const char *name);

#define assert_sees(driver, text) assert_contains(driver_text(driver), text)
#define assert_shows(driver, id, text) assert_contains(driver_text_of(driver, id), text)
#define assert_scene(driver, name) assert_string_equal(driver_scene(driver), name)

#endif
