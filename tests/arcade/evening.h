/* The arcade, with other sessions on its simulated link. Where it presses anything, pad 0 does. */
#ifndef TESTS_ARCADE_EVENING_H
#define TESTS_ARCADE_EVENING_H

#include "arcade/sofa.h"
#include "core/online/ensemble.h"

struct evening {
    struct sofa sofa;
    struct driver *driver;
    struct ensemble *ensemble;
};

/* At Online, with that text as settings.ini. The others play that game. */
struct evening evening_begin(const char *game, int pads, const char *settings);

/* At the launcher, with that name for online play. The others play Volleyring. */
struct evening evening_begin_as(const char *name, int pads);

void evening_end(struct evening *evening);

/* Everyone together. */
void evening_run(const struct evening *evening, int ticks);
void evening_run_to_scene(const struct evening *evening, const char *scene);

/* Until it shows that text, giving a job's thread time too. */
void evening_run_until(const struct evening *evening, const char *text);

/* Past the winning rally, until the menu heeds a pad. */
void evening_run_to_results(const struct evening *evening);

/* The code on the clipboard; and that, after copying the lobby's and checking it on the screen. */
struct code evening_pasted_code(const struct evening *evening);
struct code evening_copy_code(const struct evening *evening);

/* At Online: gives the code to "join" or "watch". */
void evening_paste_code(const struct evening *evening, const char *id, const struct code *code);

/* Another machine joins, or hosts, and a second passes. */
struct member *evening_arrive(const struct evening *evening, const char *name,
                              const struct code *code, bool watching);
struct member *evening_open_game(const struct evening *evening, const char *name);

/* Hosts Volleyring, and plays Bo for a few seconds. */
struct member *evening_start_match(const struct evening *evening, struct code *code);

/* Gives the arcade a resolver that answers nothing until it is released, and then takes any name
 * for the link's second machine. */
void evening_hold_names(const struct evening *evening);
void evening_release_names(void);

#endif
