#include "games/joust/ui/art/knight.h"

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/ui/theme.h"
#include "games/joust/ui/art/assets.h"

#include <stdio.h>

enum ink {
    INK_COAT,
    INK_COAT_SHADE,
    INK_MANE,
    INK_COLOURS,
    INK_COLOURS_SHADE,
    INK_STEEL,
    INK_STEEL_SHADE,
    INK_WHITE,
    INK_GOLD,
    INK_BLACK,
    INK_COUNT,
};

static const struct {
    const char *name;
    uint32_t colours[2]; /* By side. */
} inks[INK_COUNT] = {
    [INK_COAT] = {"coat", {0xF0EBE1, 0xA8683C}},
    [INK_COAT_SHADE] = {"coat-shade", {0xAAA5AF, 0x744628}},
    [INK_MANE] = {"mane", {0x8C7C8C, 0xF0D8A0}},
    [INK_COLOURS] = {"colours", {THEME_FIRST, THEME_SECOND}},
    [INK_COLOURS_SHADE] = {"colours-shade", {0x2468A8, 0xC04828}},
    [INK_STEEL] = {"steel", {0xC8D0E6, 0xC8D0E6}},
    [INK_STEEL_SHADE] = {"steel-shade", {0x7882AA, 0x7882AA}},
    [INK_WHITE] = {"white", {0xFFFFFF, 0xFFFFFF}},
    [INK_GOLD] = {"gold", {THEME_GOLD, THEME_GOLD}},
    [INK_BLACK] = {"black", {THEME_BACKGROUND, THEME_BACKGROUND}},
};

enum { GALLOP_FRAMES = 4 };

enum part {
    PART_HORSE,
    PART_TAIL_DOWN,
    PART_TAIL_UP,
    PART_RIDER,
    PART_FALLEN,
    PART_STAND,
    PART_GALLOP,
    PART_COUNT = PART_GALLOP + GALLOP_FRAMES,
};

/* All places are measured from the ground under the middle of the horse, facing right. */
static const struct {
    const char *name;
    int x;
    int y;
} parts[PART_COUNT] = {
    [PART_HORSE] = {"horse", -11, -25},        [PART_TAIL_DOWN] = {"tail-down", -16, -15},
    [PART_TAIL_UP] = {"tail-up", -16, -17},    [PART_RIDER] = {"rider", -8, -30},
    [PART_FALLEN] = {"fallen", -6, -15},       [PART_STAND] = {"stand", -14, -8},
    [PART_GALLOP] = {"gallop-0", -14, -8},     [PART_GALLOP + 1] = {"gallop-1", -14, -8},
    [PART_GALLOP + 2] = {"gallop-2", -14, -8}, [PART_GALLOP + 3] = {"gallop-3", -14, -8},
};

enum {
    /* The easel on which a figure is put together, and where the ground under it lies there. */
    EASEL_WIDTH = 68,
    EASEL_HEIGHT = 52,
    ORIGIN_X = 30,
    ORIGIN_Y = 47,
    HAND_X = 4,
    HAND_Y = -15,
    HIND_HOOF_X = -7,
    REARING_RUN = 3, /* A rearing horse rises one pixel in this many. */
    FRAME_TICKS = 5,
    SPARK_TICKS = 20,
};

struct knight_art {
    struct sprite layers[PART_COUNT][INK_COUNT]; /* Empty where a part has no use for an ink. */
};

struct easel {
    struct canvas canvas; /* 0 where nothing has been drawn. */
    const struct knight_art *art;
    enum joust_side side;
};

struct knight_art *knight_art_new(void)
{
    struct knight_art *art = memory_new(1, sizeof *art);
    const struct asset *sheet = asset_get(&joust_assets, "knight.txt");
    for (enum part part = 0; part < PART_COUNT; part++) {
        for (enum ink ink = 0; ink < INK_COUNT; ink++) {
            char name[32];
            struct error absent;
            snprintf(name, sizeof name, "%s.%s", parts[part].name, inks[ink].name);
            sprite_parse(sheet->data, name, &art->layers[part][ink], &absent);
        }
    }
    return art;
}

static void put_part(struct easel *easel, enum part part, int dx, int dy)
{
    for (enum ink ink = 0; ink < INK_COUNT; ink++) {
        sprite_draw(&easel->canvas, &easel->art->layers[part][ink], ORIGIN_X + parts[part].x + dx,
                    ORIGIN_Y + parts[part].y + dy, inks[ink].colours[easel->side]);
    }
}

static void put_box(struct easel *easel, struct rect box, enum ink ink)
{
    box.x += ORIGIN_X;
    box.y += ORIGIN_Y;
    canvas_fill(&easel->canvas, box, inks[ink].colours[easel->side]);
}

/* A striped lance from the hand, tapering to a steel point that far away. */
static void put_lance(struct easel *easel, int lift, int reach_x, int reach_y)
{
    enum { STRIPE = 3, POINT = 3 };
    const int steps = int_max(reach_x, reach_y < 0 ? -reach_y : reach_y);
    for (int step = 0; step <= steps; step++) {
        const int thickness = 3 * step < 2 * steps ? 2 : 1;
        const enum ink stripe = step / STRIPE % 2 == 0 ? INK_WHITE : INK_COLOURS;
        put_box(easel,
                (struct rect){HAND_X + reach_x * step / steps,
                              HAND_Y + lift + reach_y * step / steps, thickness, thickness},
                step > steps - POINT ? INK_GOLD : stripe);
    }
    put_box(easel, (struct rect){HAND_X - 1, HAND_Y + lift - 1, 3, 3}, INK_STEEL);
}

static void put_raised_lance(struct easel *easel, int beat)
{
    enum { LEAN = 2, LENGTH = 25, PENNANT = 7 };
    put_lance(easel, 0, LEAN, -LENGTH);
    for (int i = 0; i < PENNANT; i++) {
        const int ripple = (i / 2 + beat) % 2;
        put_box(easel,
                (struct rect){HAND_X - i, HAND_Y - LENGTH + 2 + i / 3 + ripple, 1, 4 - i / 2},
                INK_COLOURS);
    }
}

static void put_horse(struct easel *easel, enum part legs, enum part tail, int dx, int dy)
{
    put_part(easel, legs, dx, dy);
    put_part(easel, tail, dx, dy);
    put_part(easel, PART_HORSE, dx, dy);
}

static void put_gallop(struct easel *easel, int frame)
{
    static const int leap[GALLOP_FRAMES] = {-1, 0, -2, 0};
    const int phase = frame % GALLOP_FRAMES;
    const int rider_lift = leap[phase] - (phase == GALLOP_FRAMES - 1);
    put_horse(easel, (enum part)(PART_GALLOP + phase), PART_TAIL_UP, 0, leap[phase]);
    put_part(easel, PART_RIDER, 1, rider_lift);
    put_lance(easel, rider_lift + 1, 28, 0);
}

static void put_unhorsed(struct easel *easel, int frame)
{
    static const int orbit[][2] = {{-5, -17}, {-2, -19}, {3, -19}, {6, -17}, {3, -16}, {-2, -16}};
    enum { HORSE_X = -11, KNIGHT_X = 14 };
    put_horse(easel, PART_STAND, PART_TAIL_DOWN, HORSE_X, 0);
    put_part(easel, PART_FALLEN, KNIGHT_X, 0);
    for (size_t star = 0; star < COUNT_OF(orbit); star += 3) {
        const int *at = orbit[(star + (size_t)frame) % COUNT_OF(orbit)];
        put_box(easel, (struct rect){KNIGHT_X + at[0] - 1, at[1], 3, 1}, INK_GOLD);
        put_box(easel, (struct rect){KNIGHT_X + at[0], at[1] - 1, 1, 3}, INK_GOLD);
    }
}

static void put_snore(struct easel *easel, int rise)
{
    const int x = 3 + rise;
    const int y = -35 - 2 * rise;
    put_box(easel, (struct rect){x, y, 4, 1}, INK_WHITE);
    put_box(easel, (struct rect){x + 2, y + 1, 1, 1}, INK_WHITE);
    put_box(easel, (struct rect){x + 1, y + 2, 1, 1}, INK_WHITE);
    put_box(easel, (struct rect){x, y + 3, 4, 1}, INK_WHITE);
}

static void put_figure(struct easel *easel, enum knight_pose pose, int frame)
{
    const int jab = frame % 2;
    const enum part tail = frame % 24 < 3 ? PART_TAIL_UP : PART_TAIL_DOWN;
    switch (pose) {
    case KNIGHT_STAND:
        put_raised_lance(easel, frame / 3);
        put_horse(easel, PART_STAND, tail, 0, 0);
        put_part(easel, PART_RIDER, 0, 0);
        break;
    case KNIGHT_GALLOP:
        put_gallop(easel, frame);
        break;
    case KNIGHT_DIG:
        put_horse(easel, PART_STAND, tail, 0, 0);
        put_part(easel, PART_RIDER, jab, jab);
        put_lance(easel, 0, 9 + 2 * jab, 12 + 4 * jab);
        put_box(easel, (struct rect){17 + frame % 3 * 2, -3 - frame % 3 * 2, 2, 2}, INK_GOLD);
        break;
    case KNIGHT_THRUST:
        put_horse(easel, jab ? PART_GALLOP + GALLOP_FRAMES - 1 : PART_STAND, PART_TAIL_UP, 0, 0);
        put_part(easel, PART_RIDER, 2 * jab, 0);
        put_lance(easel, 1, 19 + 6 * jab, 0);
        break;
    case KNIGHT_SLEEP:
        put_horse(easel, PART_STAND, PART_TAIL_DOWN, 0, 0);
        put_part(easel, PART_RIDER, 1, 1 + frame / 8 % 2);
        put_snore(easel, frame / 4 % 4);
        break;
    case KNIGHT_REAR:
        put_raised_lance(easel, frame);
        put_horse(easel, PART_GALLOP + (frame / 2 % 2 ? 1 : GALLOP_FRAMES - 1), PART_TAIL_UP, 0, 0);
        put_part(easel, PART_RIDER, 0, 0);
        break;
    case KNIGHT_UNHORSED:
        put_unhorsed(easel, frame / 2);
        break;
    }
}

/* A dark edge around the figure sets it off from whatever lies behind. */
static uint32_t edged_pixel(const struct canvas *figure, int x, int y)
{
    const uint32_t *at = canvas_row(figure, y) + x;
    if (*at != 0) {
        return *at;
    }
    return (at[-1] | at[1] | at[-EASEL_WIDTH] | at[EASEL_WIDTH]) != 0 ? THEME_BACKGROUND : 0;
}

static void draw_dust(struct canvas *canvas, int x, int y, struct knight knight)
{
    enum { PUFFS = 3, PUFF_TICKS = 18, HEEL_X = -14 };
    for (int puff = 0; puff < PUFFS; puff++) {
        const int age = (knight.ticks + puff * PUFF_TICKS / PUFFS) % PUFF_TICKS;
        const int size = (2 + age / 8) * knight.scale;
        canvas_tint(canvas,
                    (struct rect){x + knight.facing * (HEEL_X - age) * knight.scale - size / 2,
                                  y - age / 5 * knight.scale - size, size, size},
                    THEME_TEXT, 2 * (PUFF_TICKS - age));
    }
}

void knight_draw(const struct knight_art *art, struct canvas *canvas, int x, int y,
                 struct knight knight)
{
    uint32_t pixels[EASEL_WIDTH * EASEL_HEIGHT] = {0};
    struct easel easel = {
        .canvas = {EASEL_WIDTH, EASEL_HEIGHT, pixels, .clip = {0, 0, EASEL_WIDTH, EASEL_HEIGHT}},
        .art = art,
        .side = knight.side,
    };
    put_figure(&easel, knight.pose, knight.ticks / FRAME_TICKS);

    if (knight.pose == KNIGHT_GALLOP) {
        draw_dust(canvas, x, y, knight);
    }
    const int scale = knight.scale;
    for (int column = 1; column < EASEL_WIDTH - 1; column++) {
        const int along = column - ORIGIN_X;
        const int rise =
            knight.pose == KNIGHT_REAR ? int_max(0, along - HIND_HOOF_X) / REARING_RUN : 0;
        for (int row = 1, run = 1; row < EASEL_HEIGHT - 1; row += run) {
            const uint32_t colour = edged_pixel(&easel.canvas, column, row);
            for (run = 1; row + run < EASEL_HEIGHT - 1 &&
                          edged_pixel(&easel.canvas, column, row + run) == colour;) {
                run++;
            }
            if (colour != 0) {
                canvas_fill(canvas,
                            (struct rect){x + knight.facing * along * scale,
                                          y + (row - ORIGIN_Y - rise) * scale, scale, run * scale},
                            colour);
            }
        }
    }
}

void knight_draw_sparks(struct canvas *canvas, int x, int y, int age, int scale)
{
    static const int rays[][2] = {{4, 0},  {3, -3}, {1, -5}, {-2, -4}, {-4, -2},
                                  {-4, 1}, {-2, 3}, {2, 3},  {5, -2}};
    if (age < 0 || age > SPARK_TICKS) {
        return;
    }
    const int size = (2 * age < SPARK_TICKS ? 2 : 1) * scale;
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        const int reach = (age + 2) * scale;
        canvas_fill(
            canvas,
            (struct rect){x + rays[i][0] * reach / 4, y + rays[i][1] * reach / 4, size, size},
            i % 2 == 0 ? THEME_GOLD : THEME_TEXT);
    }
}

void knight_draw_confetti(struct canvas *canvas, int x, int y, struct knight knight)
{
    enum { PIECES = 28, SPREAD = 44, FALL = 50 };
    const uint32_t colours[] = {theme_side_colour((int)knight.side), THEME_GOLD, THEME_TEXT};
    const int scale = knight.scale;
    struct rng rng = rng_make(0, 0);
    for (size_t i = 0; i < PIECES; i++) {
        const int dx = rng_range(&rng, -SPREAD, SPREAD);
        const int drop = (rng_range(&rng, 0, FALL) + knight.ticks / (2 + (int)i % 2)) % FALL;
        const int flutter = drop / 3 % 2;
        canvas_fill(canvas,
                    (struct rect){x + (dx + flutter) * scale, y + (drop - FALL) * scale,
                                  (2 - flutter) * scale, (1 + flutter) * scale},
                    colours[i % COUNT_OF(colours)]);
    }
}

void knight_draw_crown(struct canvas *canvas, int x, int y, int scale)
{
    static const int heights[] = {7, 5, 4, 4, 6, 8, 6, 4, 4, 5, 7};
    const int left = x - (int)COUNT_OF(heights) * scale / 2;
    for (int edge = 1; edge >= 0; edge--) {
        for (int i = 0; i < (int)COUNT_OF(heights); i++) {
            const struct rect point = {left + i * scale, y - heights[i] * scale, scale,
                                       heights[i] * scale};
            canvas_fill(canvas, rect_inset(point, -edge * scale),
                        edge ? THEME_BACKGROUND : THEME_GOLD);
        }
    }
    for (int i = 2; i < (int)COUNT_OF(heights); i += 3) {
        canvas_fill(canvas, (struct rect){left + i * scale, y - 2 * scale, scale, scale},
                    inks[INK_COLOURS_SHADE].colours[JOUST_RIGHT]);
    }
}
