#include "games/joust/ui/art/scenery.h"

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum paint {
    PAINT_ZENITH = 0x12152E,
    PAINT_HORIZON = 0x4A3466,
    PAINT_MOON = 0xD8D0E0,
    PAINT_FAR_HILLS = 0x322A58,
    PAINT_NEAR_HILLS = 0x232448,
    PAINT_STONE = 0x383C68,
    PAINT_STONE_SHADE = 0x2A2D52,
    PAINT_WOOD = 0x4A4068,
    PAINT_TURF = 0x2E6650,
    PAINT_TURF_SHADE = 0x204A40,
};

enum {
    SKY_BAND = 6,
    PIXELS_PER_STAR = 700,
    MOON_HEIGHT = 68,
    MOON_SIZE = 16,
    TOWER_WIDTH = 22,
    TOWER_HEIGHT = 44,
    WALL_WIDTH = 40,
    WALL_HEIGHT = 22,
    MERLON = 4,
    FIRST_TENT = 66,
    TENT_SPACING = 62,
    TENT_HEIGHT = 19,
    FENCE_HEIGHT = 8,
    FENCE_SPACING = 16,
    POLE_HEIGHT = 62,
    FLAG_DIGITS = 3,
    FLAG_TAIL = 4, /* The depth of its swallowtail. */
    FLAG_WAVE_TICKS = 7,
};

static void paint_sky(struct canvas *canvas, int ground)
{
    for (int y = 0; y < ground; y += SKY_BAND) {
        canvas_fill(canvas, (struct rect){0, y, canvas->width, SKY_BAND},
                    canvas_mix(PAINT_ZENITH, PAINT_HORIZON, 130 * y * y / (ground * ground)));
    }
    /* They are faint, and none is at the top, where it would pass for a caption's punctuation. */
    struct rng rng = rng_make(5, 0);
    for (int star = 0; star < canvas->width * ground / PIXELS_PER_STAR; star++) {
        const int x = rng_range(&rng, 0, canvas->width - 1);
        const int y = rng_range(&rng, ground / 4, 2 * ground / 3);
        canvas_tint(canvas, (struct rect){x, y, 1, 1}, THEME_TEXT, rng_range(&rng, 8, 30));
    }
}

/* Only a tall sky has room for it below the words. */
static void paint_moon(struct canvas *canvas, int ground)
{
    const struct rect moon = {canvas->width * 2 / 3, ground - MOON_HEIGHT, MOON_SIZE, MOON_SIZE};
    if (moon.y >= MOON_HEIGHT) {
        canvas_ellipse(canvas, moon, PAINT_MOON);
        canvas_tint(canvas, (struct rect){moon.x + 4, moon.y + 5, 3, 3}, PAINT_HORIZON, 20);
        canvas_tint(canvas, (struct rect){moon.x + 9, moon.y + 9, 4, 3}, PAINT_HORIZON, 20);
    }
}

static void paint_hills(struct canvas *canvas, int ground, int height, uint32_t colour)
{
    for (int x = 0; x < canvas->width; x++) {
        const double swell = sin(x / (1.9 * height) + height) + 0.4 * sin(x / (0.7 * height));
        const int top = ground - height - (int)lround(swell * height / 4);
        canvas_fill(canvas, (struct rect){x, top, 1, ground - top}, colour);
    }
}

static void paint_tent(struct canvas *canvas, int x, int ground, uint32_t colour)
{
    enum { ROOF = 9, STRIPE = 3 };
    const int top = ground - TENT_HEIGHT;
    const uint32_t stripes[] = {canvas_mix(PAINT_NEAR_HILLS, colour, 28), PAINT_STONE};
    for (int dx = -ROOF - 1; dx <= ROOF + 1; dx++) {
        const int bottom = abs(dx) < ROOF ? ground : top + ROOF;
        const int slope = top + abs(dx) * 3 / 4;
        canvas_fill(canvas, (struct rect){x + dx, slope, 1, bottom - slope},
                    stripes[(abs(dx) + 1) / STRIPE % 2]);
    }
    canvas_fill(canvas, (struct rect){x - ROOF + 1, top + ROOF, 2 * ROOF - 1, 1}, PAINT_NEAR_HILLS);
    canvas_fill(canvas, (struct rect){x, top - 4, 1, 4}, PAINT_STONE);
    canvas_fill(canvas, (struct rect){x + 1, top - 4, 3, 2}, stripes[0]);
}

/* A rectangle measured from the side's own edge. */
static struct rect from_edge(const struct canvas *canvas, enum joust_side side, struct rect rect)
{
    rect.x = side == JOUST_LEFT ? rect.x : canvas->width - rect.x - rect.w;
    return rect;
}

static void paint_battlement(struct canvas *canvas, enum joust_side side, struct rect wall,
                             uint32_t colour)
{
    canvas_fill(canvas, from_edge(canvas, side, wall), colour);
    for (int x = wall.w - MERLON; x >= 0; x -= MERLON + 2) {
        const struct rect merlon = {wall.x + x, wall.y - 3, MERLON, 3};
        canvas_fill(canvas, from_edge(canvas, side, merlon), colour);
    }
    for (int y = 3, course = 0; y < wall.h; y += 5, course++) {
        for (int x = 2 + course % 2 * 5; x + 4 < wall.w; x += 11) {
            const struct rect joint = {wall.x + x, wall.y + y, 4, 1};
            canvas_tint(canvas, from_edge(canvas, side, joint), THEME_BACKGROUND, 25);
        }
    }
}

static void paint_camp(struct canvas *canvas, int ground, enum joust_side side)
{
    for (int x = FIRST_TENT; x < canvas->width / 2 - TENT_HEIGHT; x += TENT_SPACING) {
        paint_tent(canvas, side == JOUST_LEFT ? x : canvas->width - 1 - x, ground - 3,
                   theme_side_colour((int)side));
    }
    paint_battlement(canvas, side, (struct rect){0, ground - WALL_HEIGHT, WALL_WIDTH, WALL_HEIGHT},
                     PAINT_STONE_SHADE);
    const struct rect tower = {0, ground - TOWER_HEIGHT, TOWER_WIDTH, TOWER_HEIGHT};
    paint_battlement(canvas, side, tower, PAINT_STONE);
    const struct rect window = {TOWER_WIDTH / 2 - 1, tower.y + 9, 3, 6};
    canvas_tint(canvas, from_edge(canvas, side, window), THEME_GOLD, 65);
    const struct rect door = {TOWER_WIDTH / 2 - 5, ground - 13, 10, 26};
    canvas_ellipse(canvas, from_edge(canvas, side, door), SCENERY_EARTH);
}

static void paint_lists(struct canvas *canvas, int ground)
{
    const int length = canvas->width - 2 * WALL_WIDTH;
    canvas_fill(canvas, (struct rect){WALL_WIDTH, ground - FENCE_HEIGHT, length, 1}, PAINT_WOOD);
    for (int x = length / 2 % FENCE_SPACING; x < length; x += FENCE_SPACING) {
        canvas_fill(canvas, (struct rect){WALL_WIDTH + x, ground - FENCE_HEIGHT, 1, FENCE_HEIGHT},
                    PAINT_WOOD);
    }
    canvas_fill(canvas, (struct rect){0, ground, canvas->width, canvas->height}, SCENERY_EARTH);
    canvas_fill(canvas, (struct rect){0, ground - 2, canvas->width, 5}, PAINT_TURF);
    struct rng rng = rng_make(0, 1);
    for (int x = 0; x < canvas->width; x += 2) {
        const int roots = rng_range(&rng, 1, SCENERY_TURF_DEPTH - 2);
        canvas_fill(canvas, (struct rect){x, ground + 2, 2, roots}, PAINT_TURF_SHADE);
        canvas_plot(canvas, x, ground - 2 - rng_chance(&rng, 20), PAINT_TURF);
    }
}

static void paint(struct canvas *canvas, int ground)
{
    paint_sky(canvas, ground);
    paint_moon(canvas, ground);
    paint_hills(canvas, ground, 27, PAINT_FAR_HILLS);
    paint_hills(canvas, ground, 15, PAINT_NEAR_HILLS);
    paint_camp(canvas, ground, JOUST_LEFT);
    paint_camp(canvas, ground, JOUST_RIGHT);
    paint_lists(canvas, ground);
}

struct scenery {
    struct canvas picture;
    int ground;
    int zoom;
};

struct scenery *scenery_new(void)
{
    return memory_new(1, sizeof(struct scenery));
}

void scenery_free(struct scenery *scenery)
{
    canvas_free(&scenery->picture);
    free(scenery);
}

/* The small picture is cropped at the top and the right, if the zoom does not go into the size. */
static void repaint(struct scenery *scenery, int width, int height, int ground, int zoom)
{
    const int small_ground = ground / zoom + 1;
    const int cropped = small_ground * zoom - ground;
    struct canvas small =
        canvas_make((width + zoom - 1) / zoom, (height + cropped) / zoom + 1, NULL);
    paint(&small, small_ground);
    canvas_free(&scenery->picture);
    *scenery = (struct scenery){canvas_make(width, height, NULL), ground, zoom};
    for (int y = 0; y < height; y++) {
        const uint32_t *from = canvas_row(&small, (y + cropped) / zoom);
        uint32_t *to = canvas_row(&scenery->picture, y);
        for (int x = 0; x < width; x++) {
            to[x] = from[x / zoom];
        }
    }
    canvas_free(&small);
}

void scenery_draw(struct scenery *scenery, struct canvas *canvas, struct rect area, int ground,
                  int zoom)
{
    if (rect_empty(area)) {
        return;
    }
    const int sky = int_max(0, ground - area.y);
    if (scenery->picture.width != area.w || scenery->picture.height != area.h ||
        scenery->ground != sky || scenery->zoom != zoom) {
        repaint(scenery, area.w, area.h, sky, zoom);
    }
    canvas_paste(canvas, area.x, area.y, &scenery->picture);
}

static int cloth_width(struct text_style text, int zoom)
{
    return FLAG_DIGITS * text_cell_width(text) + (FLAG_TAIL + 2) * zoom + 2;
}

int scenery_pole_inset(struct text_style text, int zoom)
{
    return cloth_width(text, zoom) + 2;
}

static void draw_cloth(struct canvas *canvas, struct rect cloth, struct scenery_flag flag)
{
    static const int wave[] = {0, 0, 1, 1, 0, 0, -1, -1};
    const uint32_t dye = canvas_mix(flag.spared ? THEME_BAD : theme_side_colour((int)flag.side),
                                    THEME_TEXT, flag.lit ? 55 : 0);
    for (int i = 0; i < cloth.w; i++) {
        const int x = flag.side == JOUST_LEFT ? cloth.x + cloth.w - 1 - i : cloth.x + i;
        const int phase =
            int_wrap(i / (3 * flag.zoom) - flag.ticks / FLAG_WAVE_TICKS, (int)COUNT_OF(wave));
        const int lift = i < 2 || flag.height == 0 ? 0 : wave[phase];
        const int notch = int_max(0, 2 * (i - cloth.w + FLAG_TAIL * flag.zoom) - 1);
        const int band = notch == 0 ? cloth.h : (cloth.h - notch) / 2;
        const uint32_t colour = canvas_mix(dye, THEME_BACKGROUND, lift > 0 ? 12 : 0);
        canvas_fill(canvas, (struct rect){x, cloth.y + lift, 1, band}, colour);
        canvas_fill(canvas, (struct rect){x, cloth.y + lift + cloth.h - band, 1, band}, colour);
    }
}

struct rect scenery_draw_flag(struct canvas *canvas, struct rect sky, struct scenery_flag flag)
{
    const bool left = flag.side == JOUST_LEFT;
    const int zoom = flag.zoom;
    const int inset = scenery_pole_inset(flag.text, zoom);
    const int ground = sky.y + sky.h;
    const int height = int_min(POLE_HEIGHT * zoom, sky.h - 2 * zoom);
    const struct rect pole = {left ? sky.x + inset : sky.x + sky.w - inset - zoom, ground - height,
                              zoom, height};
    canvas_fill(canvas, pole, THEME_TEXT);
    canvas_fill(canvas, (struct rect){pole.x - zoom, pole.y - 2 * zoom, 3 * zoom, 3 * zoom},
                THEME_GOLD);

    const int line = text_cell_height(flag.text);
    struct rect cloth = {.w = cloth_width(flag.text, zoom), .h = line + 4 * zoom - 2};
    cloth.x = left ? pole.x - cloth.w : pole.x + zoom;
    cloth.y =
        ground - cloth.h - flag.height * int_max(0, height - cloth.h - 3 * zoom) / JOUST_FLAG_VALUE;
    draw_cloth(canvas, cloth, flag);
    flag.text.colour = THEME_BACKGROUND;
    flag.text.align = TEXT_ALIGN_CENTRE;
    text_printf(canvas, cloth.x + (cloth.w + (left ? FLAG_TAIL : -FLAG_TAIL) * zoom) / 2,
                cloth.y + (cloth.h - line) / 2, flag.text, "%d", flag.height);
    return cloth;
}
