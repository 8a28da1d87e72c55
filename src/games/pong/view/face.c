#include "games/pong/view/face.h"

#include "core/base/hash.h"
#include "core/text/text.h"
#include "games/pong/rules/rules.h"

#include <string.h>

enum { CASE_SHADE = 55, STAND_SHADE = 35, GLASS_SHADE = 12, SCANLINE_SHADE = 5 };

/* The tops of the two lines of text, by team: the paddle is at the player's own end. */
static const struct {
    int face;
    int paddle;
} rows[SIM_TEAMS] = {[PONG_BOTTOM] = {5, 16}, [PONG_TOP] = {11, 1}};

/* A name always has the same one. */
static const char *face_of(const struct view_seat *seat)
{
    static const char *const people[] = {"o_o", "O_O", "o.O", "*_*", "@_@", "0.0", "ovo", "$_$"};
    static const char *const computers[SIM_PLAYER_COUNT] = {
        [SIM_EASY] = "u_u", [SIM_NORMAL] = "=_=", [SIM_HARD] = ">_<"};
    if (computers[seat->player] != NULL) {
        return computers[seat->player];
    }
    const uint32_t hash = hash_bytes(HASH_START, seat->name, strlen(seat->name));
    return people[seat->name[0] != '\0' ? hash % COUNT_OF(people) : 0];
}

struct pen {
    struct canvas *canvas;
    int x;
    int y;
    int scale;
    uint32_t colour;
};

static void fill(struct pen pen, struct rect rect, int percent)
{
    canvas_fill(pen.canvas,
                (struct rect){pen.x + rect.x * pen.scale, pen.y + rect.y * pen.scale,
                              rect.w * pen.scale, rect.h * pen.scale},
                canvas_mix(0, pen.colour, percent));
}

static void write_centred(struct pen pen, int y, const char *text)
{
    const struct text_style style = {pen.colour, FONT_SMALL, .scale = pen.scale};
    int x = (VIEW_CHARACTER_SIZE - (int)strlen(text) * FONT_SMALL_WIDTH + 1) / 2;
    for (; *text != '\0'; text++, x += FONT_SMALL_WIDTH) {
        text_draw_character(pen.canvas, pen.x + x * pen.scale, pen.y + y * pen.scale, style,
                            (uint32_t)*text);
    }
}

void pong_face_draw(const struct view_art *art, const struct view_seat *seat, int team,
                    struct view_act act, struct canvas *canvas, int x, int y, int scale)
{
    static const struct rect glass = {3, 3, 26, 23};
    const struct pen pen = {canvas, x, y, scale, seat->colour};
    (void)art;
    fill(pen, (struct rect){13, 29, 6, 1}, STAND_SHADE);
    fill(pen, (struct rect){8, 30, 16, 2}, CASE_SHADE);
    fill(pen, (struct rect){1, 2, 30, 26}, CASE_SHADE);
    fill(pen, (struct rect){2, 1, 28, 28}, CASE_SHADE);
    fill(pen, (struct rect){2, 1, 28, 1}, 100);
    fill(pen, (struct rect){25, 27, 3, 1}, 100);
    for (int row = 0; row < glass.h; row++) {
        const int corner = row == 0 || row == glass.h - 1;
        fill(pen, (struct rect){glass.x + corner, glass.y + row, glass.w - 2 * corner, 1},
             row % 2 == 0 ? GLASS_SHADE : SCANLINE_SHADE);
    }
    write_centred(pen, rows[team].face, act.mood == VIEW_CHEERING ? "^o^" : face_of(seat));
    write_centred(pen, rows[team].paddle, "===");
}
