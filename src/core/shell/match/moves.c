#include "core/shell/match/moves.h"

struct moves moves_of(const struct game *game, int seat)
{
    static const struct move all[MOVES_MOST] = {
        {SIM_LEFT, BINDING_LEFT, -1, 0},
        {SIM_RIGHT, BINDING_RIGHT, 1, 0},
        {SIM_JUMP, BINDING_JUMP, 0, -1},
        {SIM_DIVE, BINDING_DIVE, 0, 1},
    };
    struct moves moves = {0};
    for (int i = 0; i < MOVES_MOST; i++) {
        if ((game->action->sim->buttons & all[i].button) != 0) {
            const struct move turned = {all[i].button, all[i].role, 0, all[i].across};
            moves.items[moves.count++] = game_is_upright(game, seat) ? turned : all[i];
        }
    }
    return moves;
}

void moves_draw_arrow(struct canvas *canvas, struct rect rect, struct move move, uint32_t colour)
{
    const int length = (int_min(rect.w, rect.h) + 1) / 2;
    for (int from_tip = 0; from_tip < length; from_tip++) {
        const int breadth = 2 * from_tip + 1;
        struct rect slice =
            move.across != 0 ? rect_centred(rect, 1, breadth) : rect_centred(rect, breadth, 1);
        slice.x += move.across * (length / 2 - from_tip);
        slice.y += move.down * (length / 2 - from_tip);
        canvas_fill(canvas, slice, colour);
    }
}
