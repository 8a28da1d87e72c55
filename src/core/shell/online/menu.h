/* Online, as the launcher opens it: hosting, joining, and their settings. It opens no socket. */
#ifndef CORE_SHELL_ONLINE_MENU_H
#define CORE_SHELL_ONLINE_MENU_H

#include "core/scene/scene.h"

/* For the launcher. In a build with no online play, these two say so. */
extern const char online_menu_about[];
struct scene *online_menu_new(struct services *services);

/* Joins by a link, or by its fragment. NULL if the text is no invitation. */
struct scene *online_open_link(struct services *services, const char *link);

#endif
