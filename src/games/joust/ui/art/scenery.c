#include "games/joust/ui/art/scenery.h"

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/ui/theme.h"
#include "games/joust/engine/rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum paint {
    PAINT_ZENITH = 0x12152E,
    PAINT_HORIZON = 0x4A3466,
    PAINT_MOON = 0xD8D0E0,
    PAINT_FAR_HILLS = 0x322A58,
    PAINT_NEAR_HILLS = 0x232448,
    PAINT_STONE = 0x383C68,
    PAINT_STONE_SHADE = 0x2A2D52,
    PAINT_SHELTER = 0x1A1B38,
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
    FIRST_STAND = 45,
    STAND_PITCH = 48,
    STAND_GAP = 6,
    STAND_HEIGHT = 36,
    AWNING_DEPTH = 7,
    SEAT_WIDTH = 4,
    SEAT_HEIGHT = 6,
    SEAT_ROWS = 3,
    CHEER_TICKS = 8,
};

/* The part of the ground that a small picture shows, before the zoom. */
struct lot {
    struct canvas canvas;
    struct scenery_shot shot;
    bool crowded; /* It has stands in place of tents. */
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

static void paint_hills(struct canvas *canvas, int ground, int height, int scroll, uint32_t colour)
{
    for (int x = 0; x < canvas->width; x++) {
        const int along = x + scroll;
        const double swell =
            sin(along / (1.9 * height) + height) + 0.4 * sin(along / (0.7 * height));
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

/* A rectangle measured from the side's own end. */
static struct rect from_end(const struct lot *lot, enum joust_side side, struct rect rect)
{
    rect.x = (side == JOUST_LEFT ? rect.x : lot->shot.width - rect.x - rect.w) - lot->shot.scroll;
    return rect;
}

static void paint_battlement(struct lot *lot, enum joust_side side, struct rect wall,
                             uint32_t colour)
{
    canvas_fill(&lot->canvas, from_end(lot, side, wall), colour);
    for (int x = wall.w - MERLON; x >= 0; x -= MERLON + 2) {
        const struct rect merlon = {wall.x + x, wall.y - 3, MERLON, 3};
        canvas_fill(&lot->canvas, from_end(lot, side, merlon), colour);
    }
    for (int y = 3, course = 0; y < wall.h; y += 5, course++) {
        for (int x = 2 + course % 2 * 5; x + 4 < wall.w; x += 11) {
            const struct rect joint = {wall.x + x, wall.y + y, 4, 1};
            canvas_tint(&lot->canvas, from_end(lot, side, joint), THEME_BACKGROUND, 25);
        }
    }
}

/* Everything in it is dim, so that the knights stand out. */
static void paint_stand(struct lot *lot, enum joust_side side, int from, int width)
{
    static const uint32_t skins[] = {0x8A7480, 0x74586A, 0x584458};
    struct canvas *canvas = &lot->canvas;
    const struct rect stand = from_end(
        lot, side, (struct rect){from, lot->shot.ground - STAND_HEIGHT, width, STAND_HEIGHT});
    const uint32_t dye = canvas_mix(PAINT_NEAR_HILLS, theme_side_colour((int)side), 36);
    const uint32_t coats[] = {dye, PAINT_WOOD, PAINT_STONE};
    if (rect_empty(rect_intersect(stand, canvas->clip))) {
        return;
    }
    canvas_fill(canvas, stand, PAINT_STONE_SHADE);
    canvas_fill(canvas,
                (struct rect){stand.x + 1, stand.y, stand.w - 2,
                              AWNING_DEPTH + 2 + SEAT_ROWS * SEAT_HEIGHT},
                PAINT_SHELTER);
    struct rng rng = rng_make((uint64_t)from, side);
    for (int row = 0; row < SEAT_ROWS; row++) {
        for (int x = 2 + row % 2 * 2; x + SEAT_WIDTH <= stand.w; x += SEAT_WIDTH) {
            const int who = rng_range(&rng, 0, 255);
            const int leap =
                lot->shot.cheering[side] && (who + lot->shot.ticks / CHEER_TICKS) % 2 == 0;
            const int y = stand.y + AWNING_DEPTH + 3 + row * SEAT_HEIGHT - leap;
            canvas_fill(canvas, (struct rect){stand.x + x, y, 2, 2}, skins[who % 3]);
            canvas_fill(canvas, (struct rect){stand.x + x - who / 128, y + 2, 3, 3 + leap},
                        coats[who / 3 % 3]);
        }
    }
    for (int x = -1; x <= stand.w; x++) {
        const int stripe = (x + 1) / SEAT_WIDTH;
        const int scallop = (x + 1) % SEAT_WIDTH % (SEAT_WIDTH - 1) != 0;
        const int slope = int_max(0, 3 - int_min(x + 1, stand.w - x));
        canvas_fill(
            canvas,
            (struct rect){stand.x + x, stand.y + slope - 1, 1, AWNING_DEPTH + scallop - slope},
            stripe % 2 == 0 ? dye : PAINT_STONE);
    }
}

static void paint_camp(struct lot *lot, enum joust_side side)
{
    const int ground = lot->shot.ground;
    const int middle = lot->shot.width / 2;
    for (int x = FIRST_TENT; !lot->crowded && x < middle - TENT_HEIGHT; x += TENT_SPACING) {
        paint_tent(&lot->canvas, from_end(lot, side, (struct rect){x, .w = 1}).x, ground - 3,
                   theme_side_colour((int)side));
    }
    const int span = middle + STAND_GAP / 2 - FIRST_STAND;
    const int stands = lot->crowded ? (span + STAND_PITCH / 2) / STAND_PITCH : 0;
    for (int i = 0; i < stands; i++) {
        paint_stand(lot, side, FIRST_STAND + span * i / stands, span / stands - STAND_GAP);
    }
    paint_battlement(lot, side, (struct rect){0, ground - WALL_HEIGHT, WALL_WIDTH, WALL_HEIGHT},
                     PAINT_STONE_SHADE);
    const struct rect tower = {0, ground - TOWER_HEIGHT, TOWER_WIDTH, TOWER_HEIGHT};
    paint_battlement(lot, side, tower, PAINT_STONE);
    const struct rect window = {TOWER_WIDTH / 2 - 1, tower.y + 9, 3, 6};
    canvas_tint(&lot->canvas, from_end(lot, side, window), THEME_GOLD, 65);
    const struct rect door = {TOWER_WIDTH / 2 - 5, ground - 13, 10, 26};
    canvas_ellipse(&lot->canvas, from_end(lot, side, door), SCENERY_EARTH);
}

static void paint_lists(struct lot *lot)
{
    struct canvas *canvas = &lot->canvas;
    const int ground = lot->shot.ground;
    const int scroll = lot->shot.scroll;
    const struct rect rail = {WALL_WIDTH - scroll, ground - FENCE_HEIGHT,
                              lot->shot.width - 2 * WALL_WIDTH, 1};
    canvas_fill(canvas, rail, PAINT_WOOD);
    for (int x = rail.w / 2 % FENCE_SPACING; x < rail.w; x += FENCE_SPACING) {
        canvas_fill(canvas, (struct rect){rail.x + x, rail.y, 1, FENCE_HEIGHT}, PAINT_WOOD);
    }
    canvas_fill(canvas, (struct rect){0, ground, canvas->width, canvas->height}, SCENERY_EARTH);
    canvas_fill(canvas, (struct rect){0, ground - 2, canvas->width, 5}, PAINT_TURF);
    for (int x = -scroll % 2; x < canvas->width; x += 2) {
        struct rng rng = rng_make((uint64_t)x + (uint64_t)scroll, 1);
        const int roots = rng_range(&rng, 1, SCENERY_TURF_DEPTH - 2);
        canvas_fill(canvas, (struct rect){x, ground + 2, 2, roots}, PAINT_TURF_SHADE);
        canvas_plot(canvas, x, ground - 2 - rng_chance(&rng, 20), PAINT_TURF);
    }
}

/* What is further off moves less with the camera. */
static void paint(struct lot *lot)
{
    const int ground = lot->shot.ground;
    paint_sky(&lot->canvas, ground);
    if (!lot->crowded) {
        paint_moon(&lot->canvas, ground);
    }
    paint_hills(&lot->canvas, ground, lot->crowded ? 40 : 27, lot->shot.scroll / 4,
                PAINT_FAR_HILLS);
    paint_hills(&lot->canvas, ground, 15, lot->shot.scroll / 2, PAINT_NEAR_HILLS);
    paint_camp(lot, JOUST_LEFT);
    paint_camp(lot, JOUST_RIGHT);
    paint_lists(lot);
}

/* It paints a small picture and enlarges that, cropped if the zoom does not go into the size. */
static void draw(struct canvas *canvas, struct rect area, struct scenery_shot shot, bool crowded)
{
    const int zoom = shot.zoom;
    const int sky = int_max(0, shot.ground - area.y);
    const int left = area.x - shot.scroll % zoom;
    const int top = area.y + sky % zoom - zoom;
    struct lot lot = {canvas_make(area.w / zoom + 2, area.h / zoom + 2, NULL), shot, crowded};
    lot.shot.ground = sky / zoom + 1;
    lot.shot.width = (shot.width + zoom - 1) / zoom;
    lot.shot.scroll = shot.scroll / zoom;
    paint(&lot);
    const struct rect shown = rect_intersect(area, canvas->clip);
    for (int y = shown.y; y < shown.y + shown.h && shown.w > 0; y++) {
        const uint32_t *from = canvas_row(&lot.canvas, (y - top) / zoom);
        uint32_t *to = canvas_row(canvas, y);
        if (y > shown.y && (y - top) % zoom != 0) {
            memcpy(to + shown.x, to + shown.x - canvas->width, (size_t)shown.w * sizeof *to);
            continue;
        }
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            to[x] = from[(x - left) / zoom];
        }
    }
    canvas_free(&lot.canvas);
}

void scenery_draw_shot(struct canvas *canvas, struct rect area, struct scenery_shot shot)
{
    if (!rect_empty(area)) {
        draw(canvas, area, shot, true);
    }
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

void scenery_draw(struct scenery *scenery, struct canvas *canvas, struct rect area, int ground,
                  int zoom)
{
    if (rect_empty(area)) {
        return;
    }
    const int sky = int_max(0, ground - area.y);
    if (scenery->picture.width != area.w || scenery->picture.height != area.h ||
        scenery->ground != sky || scenery->zoom != zoom) {
        canvas_free(&scenery->picture);
        *scenery = (struct scenery){canvas_make(area.w, area.h, NULL), sky, zoom};
        draw(&scenery->picture, canvas_bounds(&scenery->picture),
             (struct scenery_shot){sky, area.w, .zoom = zoom}, false);
    }
    canvas_paste(canvas, area.x, area.y, &scenery->picture);
}
