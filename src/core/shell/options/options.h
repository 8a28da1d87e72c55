/* The options screen: sound, rumble, the picture and the size of text, and the way to each device's
 * controls and to backups. */
#ifndef CORE_SHELL_OPTIONS_OPTIONS_H
#define CORE_SHELL_OPTIONS_OPTIONS_H

#include "core/scene/scene.h"

struct scene *options_new(struct services *services);

/* Reads each setting that the screen offers, so that a bad value is reported at the start. */
void options_check(struct store *store);

#endif
