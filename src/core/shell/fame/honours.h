/* What the hall of fame's screens share: how an event is named and pictured. */
#ifndef CORE_SHELL_FAME_HONOURS_H
#define CORE_SHELL_FAME_HONOURS_H

#include "core/game/game.h"
#include "core/store/fame.h"

enum { HONOURS_MEDALS = 3 };

/* These strings last as ui_format's do. */

/* "The cup", or "Pong tournament". */
const char *honours_title(struct ui *ui, const struct services *services,
                          const struct fame_event *event);
const char *honours_date(struct ui *ui, const struct fame_event *event);

/* All who came in that place, with commas between; or NULL. */
const char *honours_names(struct ui *ui, const struct fame_event *event, int place);

/* 0 for someone who took no part. */
int honours_place(const struct fame_event *event, int player);
uint32_t honours_colour(int place);

struct honours {
    int won[FAME_KINDS];
    int played[FAME_KINDS];
};

struct honours honours_of(const struct fame_list *list, int player);

/* A cup, or a tournament's shield, as large as the box allows. */
void honours_add_trophy(struct ui *ui, enum fame_kind kind, uint32_t colour, struct ui_box box);

/* The winners on a plinth, beside their trophy. With no event there is only a dull trophy, and with
 * no list no shelves. */
void honours_add_winners(struct ui *ui, struct services *services, const struct fame_list *list,
                         const struct fame_event *event, int ticks);

/* Likewise one player, with what they have won. */
void honours_add_player(struct ui *ui, struct services *services, const struct fame_list *list,
                        int player, int ticks);

#endif
