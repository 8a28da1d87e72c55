/* One name in the hall of fame: their bests, head-to-heads, cups and tournaments. */
#ifndef CORE_SHELL_FAME_PLAYER_PAGE_H
#define CORE_SHELL_FAME_PLAYER_PAGE_H

#include "core/scene/scene.h"
#include "core/store/fame.h"

/* Borrows the list. */
struct scene *player_page_new(struct services *services, const struct fame_list *list, int player);

#endif
