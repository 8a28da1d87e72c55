#include "games/volleyring/view/cast.h"

#include "core/gfx/contrast.h"
#include "core/ui/theme.h"
#include "games/volleyring/view/palette.h"

#include <string.h>

enum { FULL = 0xFF, MARK_SIZE = VOLLEY_BADGE_HEIGHT, NUMBER_WIDTH = 5 };

static int part(uint32_t colour, int shift)
{
    return (int)(colour >> shift & FULL);
}

static int brightness(uint32_t colour)
{
    return (3 * part(colour, 16) + 6 * part(colour, 8) + part(colour, 0)) / 10;
}

struct volley_cast volley_cast_of(const struct volley_catalogue *catalogue,
                                  const struct view_context *context)
{
    struct volley_cast cast = {.numbered = context->seat_count > SIM_TEAMS};
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        const struct view_seat *shown = &context->seats[seat];
        const struct volley_pack *pack = catalogue->character_packs[shown->character];
        const bool named = shown->name != NULL && shown->name[0] != '\0';
        cast.actors[seat] = (struct volley_actor){
            pack, named ? shown->name : catalogue->characters[shown->character].name, shown->colour,
            shown->own_colour};
    }
    return cast;
}

/* A shade of the pack's colour becomes as much lighter or darker a shade of the actor's. */
static uint32_t dye(const struct volley_actor *actor, uint32_t colour)
{
    const struct volley_manifest *manifest = &actor->pack->manifest;
    for (int i = 0; i < manifest->colour_count && actor->colour != manifest->colours[0]; i++) {
        if (colour == manifest->colours[i]) {
            const int base = brightness(manifest->colours[0]);
            const int lighter = brightness(colour) - base;
            return lighter > 0
                       ? canvas_mix(actor->colour, VOLLEY_WHITE, 100 * lighter / (FULL - base))
                       : canvas_mix(actor->colour, VOLLEY_INK, -100 * lighter / int_max(1, base));
        }
    }
    return colour;
}

static const struct volley_planes *planes_of(const struct volley_actor *actor,
                                             struct volley_figure figure)
{
    return volley_sheet_frame(volley_pack_sheet(actor->pack), figure.pose, figure.frame);
}

/* A guessed colour may be that of a face. The first packs had it dyed in a clash, and still do. */
static bool is_outlined(const struct volley_actor *actor)
{
    const struct volley_pack *pack = actor->pack;
    return pack->colour_guessed && actor->colour != pack->manifest.colours[0] &&
           (actor->own_colour || volley_pack_sheet(pack)->fitted);
}

void volley_cast_draw(const struct volley_actor *actor, struct volley_figure figure, int scale,
                      struct volley_pen pen)
{
    const struct volley_planes planes =
        volley_planes_facing(planes_of(actor, figure), figure.facing);
    const int x = pen.x + figure.x - VOLLEY_POSE_SIZE * scale / 2;
    const int y = pen.y + figure.y - VOLLEY_POSE_SIZE * scale;
    const bool outlined = is_outlined(actor);
    if (outlined) {
        volley_planes_outline(&planes, pen.canvas, x, y, scale, actor->colour);
    }
    for (int i = 0; i < planes.count; i++) {
        const uint32_t colour = outlined ? planes.colours[i] : dye(actor, planes.colours[i]);
        sprite_draw_scaled(pen.canvas, &planes.sprites[i], x + planes.x * scale,
                           y + planes.y * scale, scale, colour);
    }
}

int volley_cast_top(const struct volley_actor *actor, struct volley_figure figure)
{
    const struct volley_planes *planes = planes_of(actor, figure);
    static const uint8_t blank[SPRITE_MAX_SIZE / 8];
    for (int y = 0; y < VOLLEY_POSE_SIZE; y++) {
        for (int i = 0; i < planes->count; i++) {
            if (memcmp(planes->sprites[i].rows[y], blank, sizeof blank) != 0) {
                return figure.y - VOLLEY_POSE_SIZE + planes->y + y;
            }
        }
    }
    return figure.y;
}

int volley_cast_badge_width(const struct volley_cast *cast)
{
    return MARK_SIZE + (cast->numbered ? NUMBER_WIDTH : 0);
}

void volley_cast_draw_badge(const struct volley_cast *cast, int seat,
                            const struct volley_props *props, struct volley_pen pen, int x, int y)
{
    const struct rect badge = {x, y, volley_cast_badge_width(cast), MARK_SIZE};
    const uint32_t colour = volley_cast_ink(cast->actors[seat].colour);
    volley_pen_box(pen, rect_inset(badge, -2), VOLLEY_INK);
    theme_mark(pen.canvas, volley_pen_place(pen, (struct rect){x, y, MARK_SIZE, MARK_SIZE}), seat,
               colour);
    if (cast->numbered) {
        volley_pen_sprite(pen, &props->digits[seat], x + MARK_SIZE + 2, y + 1, VOLLEY_WHITE);
    }
}

bool volley_cast_is_aided(const struct view_context *context, int team)
{
    return context->seats[team].aided ||
           (context->seat_count > SIM_TEAMS && context->seats[team + SIM_TEAMS].aided);
}

uint32_t volley_cast_ink(uint32_t colour)
{
    return contrast_readable(colour, VOLLEY_INK);
}
