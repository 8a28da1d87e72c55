#include "games/volleyring/view/scenery.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"

enum {
    WALL_FOOT = VOLLEY_GROUND + 4,
    BAND_PITCH = 28, /* Of the iron bands up a wall. */
    PLINTH_HEIGHT = 8,
    OUTSIDE_SHADE = 14, /* Percent. */
    FLAG_PITCH = 12,
    FLAG_HEIGHT = 5,
    BACKDROP = VOLLEY_SKY, /* Shows where a court's picture is clear. */
};

#define LEFT_WALL ((struct rect){-VOLLEY_WALL_WIDTH, 0, VOLLEY_WALL_WIDTH, WALL_FOOT})
#define RIGHT_WALL ((struct rect){VOLLEY_WIDTH, 0, VOLLEY_WALL_WIDTH, WALL_FOOT})
#define CEILING                                                                                  \
    ((struct rect){-VOLLEY_WALL_WIDTH, -VOLLEY_WALL_WIDTH, VOLLEY_WIDTH + 2 * VOLLEY_WALL_WIDTH, \
                   VOLLEY_WALL_WIDTH})

static uint32_t opaque(uint32_t colour)
{
    return colour == CANVAS_CLEAR ? BACKDROP : colour;
}

static uint32_t average_of_row(const struct canvas *picture, int y)
{
    uint32_t average = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        uint32_t sum = 0;
        for (int x = 0; x < picture->width; x++) {
            sum += opaque(canvas_row(picture, y)[x]) >> shift & 0xFF;
        }
        average |= sum / (uint32_t)int_max(1, picture->width) << shift;
    }
    return average;
}

/* Beyond its sides the picture is reflected. Above and below, its last rows' colours go on. */
static void paint_picture(struct canvas *still, struct volley_backdrop *court)
{
    struct canvas picture =
        volley_backdrop_for(court, (struct volley_size){still->width, still->height});
    const struct volley_pen pen = volley_pen_on(still);
    const int left = pen.x - (picture.width - VOLLEY_WIDTH) / 2;
    const int top = pen.y - (picture.height - VOLLEY_HEIGHT) / 2;
    const int bottom = top + picture.height;
    canvas_fill(still, (struct rect){0, 0, still->width, top}, average_of_row(&picture, 0));
    canvas_fill(still, (struct rect){0, bottom, still->width, still->height - bottom},
                average_of_row(&picture, picture.height - 1));
    for (int x = 0; x < still->width; x++) {
        const int folded = int_wrap(x - left, 2 * picture.width);
        const int column = int_min(folded, 2 * picture.width - 1 - folded);
        for (int y = int_max(0, top); y < int_min(bottom, still->height); y++) {
            canvas_row(still, y)[x] = opaque(canvas_row(&picture, y - top)[column]);
        }
    }
    canvas_free(&picture);
}

static void paint_timber(struct volley_pen pen, struct rect timber, uint32_t colour)
{
    const struct rect face = rect_inset(timber, 1);
    const bool upright = timber.h > timber.w;
    volley_pen_fill(pen, timber, VOLLEY_INK);
    volley_pen_fill(pen, face, canvas_mix(colour, VOLLEY_INK, 30));
    volley_pen_fill(pen, (struct rect){face.x, face.y, face.w - 2 * upright, face.h - 2 * !upright},
                    colour);
    volley_pen_fill(pen, (struct rect){face.x, face.y, upright ? 1 : face.w, upright ? face.h : 1},
                    canvas_mix(colour, VOLLEY_WHITE, 40));
}

static void paint_wall(struct volley_pen pen, struct rect wall, uint32_t colour)
{
    volley_pen_tint_ellipse(pen, (struct rect){wall.x - 6, WALL_FOOT - 4, wall.w + 12, 7},
                            VOLLEY_INK, 30);
    paint_timber(pen, (struct rect){wall.x, wall.y - 1, wall.w, wall.h + 1}, colour);
    for (int y = BAND_PITCH / 2; y < WALL_FOOT - BAND_PITCH / 2; y += BAND_PITCH) {
        paint_timber(pen, (struct rect){wall.x, y, wall.w, 5}, VOLLEY_MIST);
    }
    const int plinth_x = wall.x < 0 ? wall.x - 2 : wall.x;
    paint_timber(pen, (struct rect){plinth_x, WALL_FOOT - PLINTH_HEIGHT, wall.w + 2, PLINTH_HEIGHT},
                 VOLLEY_MIST);
}

/* They stand on the ceiling's beam, so they are seen only in a tall window. */
static void paint_flags(struct volley_pen pen)
{
    static const uint32_t colours[] = {VOLLEY_RED, VOLLEY_WHITE, VOLLEY_GOLD, VOLLEY_WHITE};
    const int foot = -VOLLEY_WALL_WIDTH;
    for (int i = 0; i * FLAG_PITCH < VOLLEY_WIDTH; i++) {
        const int x = i * FLAG_PITCH;
        volley_pen_fill(pen, (struct rect){x, foot - 2 * FLAG_HEIGHT, 1, 2 * FLAG_HEIGHT},
                        VOLLEY_INK);
        for (int row = 0; row < FLAG_HEIGHT; row++) {
            const int length = 2 + 2 * int_min(row, FLAG_HEIGHT - 1 - row);
            volley_pen_fill(pen, (struct rect){x + 1, foot - 2 * FLAG_HEIGHT + row, length, 1},
                            colours[i % (int)COUNT_OF(colours)]);
        }
    }
}

/* What lies outside the walls is a little darker, so that the eye stays on the court. */
static void paint_frame(struct canvas *still, uint32_t colour)
{
    const struct volley_pen pen = volley_pen_on(still);
    const int right = pen.x + VOLLEY_WIDTH;
    canvas_tint(still, (struct rect){0, 0, pen.x, still->height}, VOLLEY_INK, OUTSIDE_SHADE);
    canvas_tint(still, (struct rect){right, 0, still->width - right, still->height}, VOLLEY_INK,
                OUTSIDE_SHADE);
    canvas_tint(still, (struct rect){pen.x, 0, VOLLEY_WIDTH, pen.y}, VOLLEY_INK, OUTSIDE_SHADE);
    paint_wall(pen, LEFT_WALL, colour);
    paint_wall(pen, RIGHT_WALL, colour);
    paint_timber(pen, CEILING, colour);
    paint_flags(pen);
}

void volley_scenery_free(struct volley_scenery *scenery)
{
    canvas_free(&scenery->still);
    *scenery = (struct volley_scenery){0};
}

void volley_scenery_draw(struct volley_scenery *scenery, const struct volley_pack *pack,
                         bool walled, bool patient, struct volley_pen pen)
{
    struct canvas *canvas = pen.canvas;
    const bool pictured = patient || volley_backdrop_prepare(pack->court);
    if (scenery->pack != pack || scenery->walled != walled || scenery->pictured != pictured ||
        !rect_equal(canvas_bounds(&scenery->still), canvas_bounds(canvas))) {
        volley_scenery_free(scenery);
        *scenery = (struct volley_scenery){pack, walled, pictured,
                                           canvas_make(canvas->width, canvas->height, NULL)};
        if (pictured) {
            paint_picture(&scenery->still, pack->court);
        } else {
            canvas_fill(&scenery->still, scenery->still.clip, BACKDROP);
        }
        if (walled) {
            paint_frame(&scenery->still, pack->manifest.walls);
        }
    }
    canvas_paste(canvas, 0, 0, &scenery->still);
    const int shaken = pen.y - volley_pen_on(canvas).y;
    if (shaken != 0) {
        canvas_paste(canvas, 0, shaken, &scenery->still);
    }
}

void volley_scenery_draw_frame(const struct volley_scenery *scenery, struct volley_pen pen)
{
    const struct rect parts[] = {LEFT_WALL, RIGHT_WALL, CEILING};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct rect clip = canvas_clip(pen.canvas, volley_pen_place(pen, parts[i]));
        canvas_paste(pen.canvas, 0, pen.y - volley_pen_on(pen.canvas).y, &scenery->still);
        pen.canvas->clip = clip;
    }
}
