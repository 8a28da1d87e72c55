/* The pictures beside Options' groups. */
#ifndef CORE_SHELL_OPTIONS_ICONS_H
#define CORE_SHELL_OPTIONS_ICONS_H

#include "core/ui/ui.h"

enum icon { ICON_SOUND, ICON_PICTURE, ICON_CONTROLS, ICON_DATA, ICON_COUNT };

uint32_t icon_colour(enum icon icon);

/* For a row. */
void icon_add(struct ui *ui, enum icon icon);

#endif
