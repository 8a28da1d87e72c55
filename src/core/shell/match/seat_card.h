/* The small cards beside or below the court, which say who has each seat. */
#ifndef CORE_SHELL_MATCH_SEAT_CARD_H
#define CORE_SHELL_MATCH_SEAT_CARD_H

#include "core/shell/match/match_view.h"

/* The characters that a card needs across, where it stands at a side. */
enum { SEAT_CARD_COLUMNS = 13, SEAT_CARD_LEAST_COLUMNS = 10 };

/* A person's card lists their controls. */
void seat_card_add(struct ui *ui, const struct match_view *view, struct seats seats, int seat);

/* A replay's card shows what the seat holds. */
void seat_card_add_inputs(struct ui *ui, const struct match_view *view, int seat);

/* A seat's mark and its player's name, for a dark plate. */
void seat_card_add_name(struct ui *ui, const struct match_view *view, int seat);

/* A flow of a device's controls, with what they do. */
void seat_card_add_controls(struct ui *ui, const struct services *services, const struct game *game,
                            int seat, enum device device);

#endif
