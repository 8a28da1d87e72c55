/* All of the lobby but its menu. */
#ifndef CORE_SHELL_ONLINE_LOBBY_VIEW_H
#define CORE_SHELL_ONLINE_LOBBY_VIEW_H

#include "core/shell/online/visit.h"
#include "core/ui/theme.h"

#define LOBBY_MENU_PANEL ((struct rect){THEME_MARGIN, THEME_HEADER_HEIGHT, 170, 184})

void lobby_view_draw(struct canvas *canvas, const struct visit *visit, int ticks);

#endif
