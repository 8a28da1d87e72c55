#include "core/shell/match/thumbs.h"

#include "core/gfx/contrast.h"
#include "core/shell/match/moves.h"

/* Of a button's sides, in percent of the least target. */
enum { LEAST_SIZE = 140, GREATEST_HEIGHT = 260, GREATEST_WIDTH = 300 };

enum { REST_TINT = 12, MARK_INSET = 5 };

struct face {
    struct move move;
    int seat;
    uint32_t colour;
};

struct thumbs thumbs_of(const struct ui *ui, struct seats seats)
{
    struct thumbs thumbs = {0};
    /* Not `touch`, which would come and go as somebody else used a pad. */
    for (int set = 0; set < THUMBS_MOST_SETS && ui_room(ui).target > 0; set++) {
        if (seats_include(seats, (enum device)set)) {
            thumbs.seats[thumbs.count++] = seats_find(seats, (enum device)set);
        }
    }
    if (thumbs.count == THUMBS_MOST_SETS && sim_team(thumbs.seats[0]) > sim_team(thumbs.seats[1])) {
        thumbs = (struct thumbs){{thumbs.seats[1], thumbs.seats[0]}, THUMBS_MOST_SETS};
    }
    return thumbs;
}

int thumbs_size(const struct ui *ui)
{
    return ui_room(ui).target * LEAST_SIZE / 100;
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct face *face = context;
    const struct rect rect = place->rect;
    const uint32_t paper =
        place->pressed ? face->colour : canvas_mix(THEME_PLATE, face->colour, REST_TINT);
    struct text_style style = place->room.text;
    style.colour = place->pressed ? contrast_ink_on(paper) : contrast_readable(face->colour, paper);
    style.align = TEXT_ALIGN_CENTRE;
    theme_box(place->canvas, rect, THEME_SHADOW);
    theme_raised(place->canvas, rect_inset(rect, 1), paper);

    const int line = text_cell_height(style);
    theme_mark(place->canvas,
               (struct rect){rect.x + MARK_INSET, rect.y + MARK_INSET, line * 2 / 3, line * 2 / 3},
               face->seat, style.colour);
    const char *word = bindings_role_label(face->move.role);
    const bool worded = face->move.role > BINDING_RIGHT &&
                        text_width(style, word) < rect.w - MARK_INSET && rect.h >= 3 * line;
    const int side = int_min(rect.w, rect.h) * 2 / 5;
    const struct rect all = rect_centred(rect, side, worded ? side + line : side);
    moves_draw_arrow(place->canvas, (struct rect){all.x, all.y, side, side}, face->move,
                     style.colour);
    if (worded) {
        text_draw(place->canvas, rect.x + rect.w / 2, all.y + side, style, word);
    }
}

uint8_t thumbs_add(struct ui *ui, const struct live_match *live, int seat, enum thumbs_part part,
                   bool shown)
{
    const struct moves moves = moves_of(live->plan.game, seat);
    const int first = part == THUMBS_RIGHT_HAND ? moves.count / 2 : 0;
    const int end = part == THUMBS_LEFT_HAND ? moves.count / 2 : moves.count;
    const int target = ui_room(ui).target;
    struct face face = {.seat = seat, .colour = match_view_context(&live->view).seats[seat].colour};
    uint8_t held = 0;
    ui_grid(ui, (struct ui_box){.width = (end - first) * target * GREATEST_WIDTH / 100,
                                .tight = true,
                                .hidden = !shown});
    for (int i = first; i < end; i++) {
        face.move = moves.items[i];
        const struct ui_box box = {
            .id = ui_format(ui, "%s-%d", bindings_role_id(face.move.role), seat + 1),
            .width = thumbs_size(ui),
            .height = thumbs_size(ui),
            .tallest = target * GREATEST_HEIGHT / 100,
            .aspect = 100,
            .paint = paint,
            .context = ui_keep(ui, &face, sizeof face),
        };
        if (ui_custom(ui, box, (struct ui_control){.thumb = true, .pointer_only = true}).held) {
            held |= (uint8_t)face.move.button;
        }
    }
    ui_end(ui);
    return held;
}
