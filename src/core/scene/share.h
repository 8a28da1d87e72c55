/* How things leave and enter the arcade where the user cannot reach its files, as in a browser.
 * Screens call these on every system, and on a desktop all but share_link do nothing. */
#ifndef CORE_SCENE_SHARE_H
#define CORE_SCENE_SHARE_H

#include "core/scene/services.h"
#include "core/sim/replay_link.h"
#include "core/store/settings.h"

/* The address that a desktop's links begin with: that of the arcade's page, wherever that is. */
extern const struct setting share_page_setting;

/* Whether to offer the rows that need the functions below: Copy link, Download and Open a file. */
bool share_is_offered(const struct services *services);

/* Asks for a link to be copied that opens the replay at that moment. A browser does that later, if
 * at all, and the app then calls the second function, which tells the user. */
void share_link(struct services *services, const struct replay *replay,
                struct replay_moment moment);
void share_link_was_copied(struct services *services);

/* Call it for each file written for the user to take away. If true, it has become a download and
 * the user has been told, so the screen should not say where it is. */
bool share_file(struct services *services, const char *path);

/* Opens the system's file dialog. What the user chooses arrives as a drop. */
void share_choose_files(const struct services *services);

/* Shows the system's own list of the arcade's files, which the system may be apt to clear. */
void share_show_files(const struct services *services);
bool share_files_are_at_risk(const struct services *services);

#endif
