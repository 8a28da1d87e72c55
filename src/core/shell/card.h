/* The cards beside the court, which say who has each seat. */
#ifndef CORE_SHELL_CARD_H
#define CORE_SHELL_CARD_H

#include "core/input/seats.h"
#include "core/scene/game.h"

/* A person's card lists their controls. */
void card_draw_seats(struct canvas *canvas, const struct host *host, const struct game *game,
                     struct seats seats);

/* A replay's card shows what the seat holds. */
void card_draw_inputs(struct canvas *canvas, const struct game *game, int side,
                      enum sim_player player, uint8_t held);

/* Says what is being shown, if it is not live play. */
void card_draw_caption(struct canvas *canvas, const char *caption);

#endif
