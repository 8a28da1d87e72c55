/* One cup or tournament in the hall of fame: who came where, and its matches to watch. */
#ifndef CORE_SHELL_FAME_EVENT_PAGE_H
#define CORE_SHELL_FAME_EVENT_PAGE_H

#include "core/scene/scene.h"
#include "core/store/fame.h"

/* Borrows the event. */
struct scene *event_page_new(struct services *services, const struct fame_event *event);

#endif
