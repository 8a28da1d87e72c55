#include "games/joust/ui/broadcast/ceremony.h"

#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/scenery.h"

/* In the art's pixels, before the zoom. */
enum {
    WIDTH_FOR_ONE = 64,
    WIDTH_FOR_TWO = 96,
    LEAST_HEIGHT = 46,
    USUAL_WIDTH = 180,
    OFFSTAGE = 40
};

enum { OFFSET_PERCENT = 24 }; /* Of the width, from the middle to each knight. */
enum { MARK_TICKS = 6 };

static void draw_knight(const struct ceremony *ceremony, const struct poster *poster,
                        struct knight knight, int ground)
{
    const struct rect area = poster->area;
    const int to_ride =
        CEREMONY_ARRIVED - int_clamp(ceremony->ridden[knight.side], 0, CEREMONY_ARRIVED);
    const int place = ceremony->alone != JOUST_NEITHER ? 0 : area.w * OFFSET_PERCENT / 100;
    const int way = area.w / 2 + OFFSTAGE * knight.scale - place;
    const int x =
        area.x + area.w / 2 -
        knight.facing * (place + way * to_ride * to_ride / (CEREMONY_ARRIVED * CEREMONY_ARRIVED));
    const bool won = ceremony->winner == knight.side;
    if (to_ride > 0) {
        knight.pose = KNIGHT_GALLOP;
    } else if (ceremony->winner != JOUST_NEITHER) {
        knight.pose = won ? KNIGHT_REAR : KNIGHT_UNHORSED;
    }
    knight_draw(ceremony->art, poster->canvas, x, ground, knight);
    if (won) {
        knight_draw_crown(poster->canvas, x - knight.facing * 2 * knight.scale,
                          ground - (KNIGHT_HEIGHT - 2) * knight.scale, knight.scale);
        knight_draw_confetti(poster->canvas, x, ground, knight);
    }
}

void ceremony_draw(const struct ceremony *ceremony, const struct poster *poster, struct rect room)
{
    const struct rect area = poster->area;
    const int upright = ceremony->alone != JOUST_NEITHER ? WIDTH_FOR_ONE : WIDTH_FOR_TWO;
    const int zoom = int_max(
        1, int_min(room.h / LEAST_HEIGHT, room.w / (poster->upright ? upright : USUAL_WIDTH)));
    struct scenery_shot shot = {room.y + room.h - SCENERY_TURF_DEPTH * zoom,
                                int_max(room.w, (USUAL_WIDTH + 8) * zoom), .zoom = zoom,
                                ceremony->ticks};
    shot.scroll = (shot.width - room.w) / 2;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        shot.cheering[side] =
            !ceremony->calm && ceremony->ridden[side] > 0 &&
            (ceremony->alone != JOUST_NEITHER || ceremony->winner != tape_enemy(side));
    }
    scenery_draw_shot(poster->canvas,
                      (struct rect){area.x, area.y, area.w, room.y + room.h - area.y}, shot);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (ceremony->alone != tape_enemy(side)) {
            draw_knight(ceremony, poster,
                        (struct knight){side, KNIGHT_STAND, tape_forward(side),
                                        ceremony->ticks + 7 * (int)side, zoom},
                        shot.ground + 2 * zoom);
        }
    }
}

static int small_line(const struct poster *poster)
{
    return int_max(text_cell_height(poster->plain), poster->line * 2 / 3);
}

int ceremony_card_height(const struct poster *poster)
{
    return poster->line * 7 / 4 + (1 + STYLE_TRAIT_COUNT) * small_line(poster);
}

static void draw_trait(const struct ceremony_card *card, const struct poster *poster,
                       struct rect row, enum style_trait trait)
{
    static const char *const labels[STYLE_TRAIT_COUNT] = {[STYLE_SPEED] = N_("Speed"),
                                                          [STYLE_DECOYS] = N_("Decoys"),
                                                          [STYLE_DEFENCE] = N_("Defence")};
    const int lit = int_min(card->style->marks[trait], card->ticks / MARK_TICKS - 2 * (int)trait);
    const int gap = row.h / 4;
    const int pitch = int_min(2 * row.h, row.w * 2 / 5 / STYLE_MOST_MARKS);
    const int x = row.x + row.w / 2;
    struct text_style style = lettering_fit_cells(poster, row, 1);
    style.align = TEXT_ALIGN_RIGHT;
    style.colour = THEME_DIM;
    lettering_draw_name(poster->canvas, (struct rect){row.x, row.y, x - row.x - 2 * gap, row.h},
                        style, _(labels[trait]));
    for (int mark = 0; mark < STYLE_MOST_MARKS; mark++) {
        theme_box(poster->canvas,
                  (struct rect){x + mark * pitch, row.y + gap, pitch - gap, row.h - 2 * gap},
                  mark < lit ? theme_side_colour((int)card->side) : THEME_LINE);
    }
}

void ceremony_draw_card(const struct ceremony_card *card, const struct poster *poster,
                        struct rect area)
{
    const uint32_t colour = theme_side_colour((int)card->side);
    theme_box(poster->canvas, area, colour);
    theme_box(poster->canvas, rect_inset(area, 1 + poster->line / 32), THEME_PANEL);
    area = rect_inset(area, poster->line / 4);
    const struct rect name = lettering_take(&area, poster->line * 5 / 4);
    struct text_style style = lettering_fit_cells(poster, name, card->cells);
    style.colour = colour;
    style.align = TEXT_ALIGN_CENTRE;
    lettering_draw_name(poster->canvas, name, style, card->name);
    if (card->style == NULL) {
        return;
    }
    lettering_draw(poster, lettering_take(&area, small_line(poster)), THEME_GOLD,
                   _(card->style->kind));
    for (enum style_trait trait = 0; trait < STYLE_TRAIT_COUNT; trait++) {
        draw_trait(card, poster, lettering_take(&area, small_line(poster)), trait);
    }
}
