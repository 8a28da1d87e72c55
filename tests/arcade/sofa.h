/* The arcade with all its games and some pads, and ways to see what it has stored. */
#ifndef TESTS_ARCADE_SOFA_H
#define TESTS_ARCADE_SOFA_H

#include "core/sim/playback.h"
#include "support/driver.h"

struct sofa {
    struct scratch *scratch;
    struct driver *driver;
};

/* At the launcher, with that many identical pads. */
struct sofa sofa_start(int pads);

/* Quits, and starts again on the same data folder. */
void sofa_restart(struct sofa *sofa, int pads);

/* Quits, checks the exit status, and deletes the folder. */
void sofa_end(struct sofa *sofa);

/* Starts with that text as settings.ini. */
struct sofa sofa_start_with(int pads, const char *settings);

/* And with that as players.ini. */
struct sofa sofa_start_with_players(int pads, const char *settings, const char *players);

/* Copies a file of tests/arcade/samples to that place in the scratch folder. */
void sofa_restore(const struct sofa *sofa, const char *sample, const char *name);

/* The first so many pads press each of the buttons, separated by spaces, all in one tick. */
void sofa_all_press(const struct sofa *sofa, int pads, const char *buttons);

/* At a title screen, with three or more pads: the first so many press A, and the match starts. */
void sofa_all_ready(const struct sofa *sofa, int pads);

/* Pauses, and quits the match. The pad may be DRIVER_KEYS. */
void sofa_quit_match(const struct sofa *sofa, int pad);

/* Runs until that scene is on top, and fails if that takes ten minutes of play. */
void sofa_await_scene(const struct sofa *sofa, const char *scene);

/* Lets a match run to its end, and on until its results can be chosen from. */
void sofa_await_results(const struct sofa *sofa);

/* At a title screen: opens the pad's own card, and types a new name into it. */
void sofa_name_player(const struct sofa *sofa, int pad, const char *name);

/* At a title screen: "tour" or "training". */
void sofa_choose_more(const struct sofa *sofa, int pad, const char *id);

/* These are for the card that the pad, or the keyboard, is in. An id such as "seat2-aid" lasts
 * until the next call. */
const char *sofa_card_id(const struct sofa *sofa, int pad, const char *part);
void sofa_choose_in_card(const struct sofa *sofa, int pad, const char *part);
void sofa_pick_name(const struct sofa *sofa, int pad, const char *name);
void sofa_open_name_picker(const struct sofa *sofa, int pad);

size_t sofa_replay_count(const struct sofa *sofa);

/* The newest replay in the replay folder, verified. The caller frees it. */
struct playback *sofa_last_match(const struct sofa *sofa);

/* Every button that a seat held during the newest replay. */
uint8_t sofa_buttons_used(const struct sofa *sofa, int seat);

#endif
