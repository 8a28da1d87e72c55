#include "core/shell/tour/coast.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/shell/tour/stamp.h"

#include <math.h>
#include <stdlib.h>

enum ground { WATER, GRASS, WOODS, SAND, ROCK, ICE };

static const struct ground_look {
    uint32_t inland;
    uint32_t patch;
    uint32_t shore;
    uint32_t cliff;
    const char *growth; /* A stamp, or NULL. */
} looks[] = {
    [WATER] = {.inland = 0x3A86C4},
    [GRASS] = {0x74BF5A, 0x66B054, 0xF2DFA7, 0xB98A55, "tree"},
    [WOODS] = {0x55A556, 0x489650, 0xF2DFA7, 0x96693F, "pine"},
    [SAND] = {0xF2DFA7, 0xE6CE8F, 0xF8EBC4, 0xC9A56A, NULL},
    [ROCK] = {0x9AA0B4, 0x878DA4, 0xB8BDCC, 0x565C78, NULL},
    [ICE] = {0xF4FAFF, 0xD9ECF8, 0xFFFFFF, 0x8FC8E8, NULL},
};

/* An oval of land, before the sea has worn its edge. */
struct isle {
    int x;
    int y;
    enum ground ground;
    int length; /* These two are radii. */
    int breadth;
};

/* Each stands on an isle of its own, which may be part of a greater one. */
static const struct berth {
    int x;
    int y;
    enum ground ground;
} berths[COAST_BERTHS] = {
    {30, 128, GRASS},  {72, 184, SAND},  {88, 118, GRASS},  {100, 52, GRASS},  {152, 82, GRASS},
    {166, 156, GRASS}, {220, 50, ICE},   {246, 116, GRASS}, {252, 182, ROCK},  {318, 192, SAND},
    {328, 122, WOODS}, {340, 54, GRASS}, {398, 76, GRASS},  {404, 146, ROCK},  {458, 192, WATER},
    {480, 120, SAND},  {486, 50, ROCK},  {552, 72, ROCK},   {580, 164, WATER},
};

static const struct isle isles[] = {
    {30, 90, GRASS, 84, 92},   {40, 6, WOODS, 96, 52},    {116, 70, GRASS, 48, 34},
    {108, 116, GRASS, 22, 24}, {130, 134, GRASS, 44, 17}, {10, 186, WOODS, 50, 56},
    {232, 20, ICE, 40, 20},    {268, -14, ICE, 30, 12},   {250, 140, GRASS, 26, 36},
    {356, 76, WOODS, 42, 40},  {372, 22, WOODS, 26, 26},  {502, 112, GRASS, 26, 17},
    {432, 8, SAND, 10, 7},     {150, 226, WOODS, 28, 14}, {588, 20, ROCK, 9, 6},
    {362, 232, SAND, 16, 8},   {520, -24, WOODS, 34, 15}, {530, 240, GRASS, 20, 11},
    {522, 30, ROCK, 6, 5},
};

static const struct ornament {
    const char *stamp;
    int x;
    int y;
} ornaments[] = {
    {"peak", 22, 26},      {"peak", 44, 34},      {"peak", 14, 48},     {"peak", 62, 18},
    {"peak", 36, 60},      {"peak", 372, 24},     {"cottage", 20, 166}, {"cottage", 32, 176},
    {"cottage", 126, 136}, {"cottage", 512, 116}, {"berg", 276, 44},    {"berg", 178, 22},
    {"berg", 288, 22},     {"whale", 200, 200},   {"serpent", 444, 36}, {"sloop", 288, 84},
    {"sloop", 120, 196},   {"compass", 534, 172}, {"whale", 592, 112},
};

/* Heights. */
enum { DEEPEST = -30, SHELF = -17, SHALLOWS = -8, SURF = -2, BEACH = 3, FERTILE = 7 };

enum {
    BERTH_RADIUS = 20,
    SITE_ASIDE = 9,
    SITE_ABOVE = 6,
    CLIFF = 3,
    GRID = 70,
    GROWTH_PITCH = 9,
    CLEARING = 21,
    BOW_PERCENT = 14,
};

static struct coast_point place(const struct coast *coast, int along, int across)
{
    return coast->upright ? (struct coast_point){COAST_MARGIN + across - SITE_ABOVE,
                                                 COAST_MARGIN + COAST_LENGTH - along + SITE_ASIDE}
                          : (struct coast_point){COAST_MARGIN + along, COAST_MARGIN + across};
}

struct coast_point coast_berth(const struct coast *coast, int berth)
{
    return place(coast, berths[berth].x, berths[berth].y);
}

struct coast_point coast_site(const struct coast *coast, int berth)
{
    const struct coast_point point = coast_berth(coast, berth);
    return (struct coast_point){point.x + SITE_ASIDE, point.y - SITE_ABOVE};
}

struct coast_point coast_between(const struct coast *coast, int from, int to, int percent)
{
    const struct coast_point a = coast_berth(coast, from);
    const struct coast_point b = coast_berth(coast, to);
    const int bow = (from % 2 == 0 ? 4 : -4) * BOW_PERCENT * percent * (100 - percent) / 10000;
    return (struct coast_point){a.x + ((b.x - a.x) * percent - (b.y - a.y) * bow) / 100,
                                a.y + ((b.y - a.y) * percent + (b.x - a.x) * bow) / 100};
}

int coast_height(const struct coast *coast, struct coast_point point)
{
    return rect_contains(canvas_bounds(&coast->picture), point.x, point.y)
               ? coast->heights[point.y * coast->picture.width + point.x]
               : DEEPEST;
}

uint32_t coast_ground_colour(int berth)
{
    return looks[berths[berth].ground].inland;
}

bool coast_is_afloat(int berth)
{
    return berths[berth].ground == WATER;
}

/* From 0 to 255, and always the same for one place. */
static int speck(int x, int y)
{
    const uint32_t hash = hash_u32(hash_u32(HASH_START, (uint32_t)x), (uint32_t)y);
    return (int)((hash ^ hash >> 13U) * 0x9E3779B1U >> 24U);
}

/* Near enough to the sine of an angle above -2, and much quicker. */
static float wave(float angle)
{
    const float turns = angle / 6.2832F + 1;
    const float half = 2 * (turns - (float)(int)turns) - 1;
    return -4 * half * (1 - fabsf(half));
}

/* Rises and falls by about 1, every few dozen pixels. */
static float swell(int x, int y)
{
    const float u = (float)x;
    const float v = (float)y;
    return 0.6F * wave(u * 0.11F + 2 * wave(v * 0.07F)) * wave(v * 0.13F + u * 0.03F) +
           0.4F * wave(u * 0.23F + (1000 - v) * 0.19F + 2 * wave(u * 0.05F));
}

static void raise_isle(struct coast *coast, uint8_t *grounds, struct coast_point middle,
                       struct isle isle)
{
    const int across = coast->upright ? isle.breadth : isle.length;
    const int down = coast->upright ? isle.length : isle.breadth;
    const int radius = int_min(across, down);
    const int reach = 100 - 100 * DEEPEST / radius;
    const struct rect area = rect_intersect(canvas_bounds(&coast->picture),
                                            rect_centred((struct rect){middle.x, middle.y, 0, 0},
                                                         across * reach / 50, down * reach / 50));
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            const float u = (float)(x - middle.x) / (float)across;
            const float v = (float)(y - middle.y) / (float)down;
            const float out = sqrtf(u * u + v * v);
            const int height = (int)floorf((1 - out) * (float)radius + 3.5F * swell(x, y));
            const int i = y * coast->picture.width + x;
            if (height > coast->heights[i]) {
                coast->heights[i] = (int16_t)height;
                grounds[i] = (uint8_t)isle.ground;
            }
        }
    }
}

static uint32_t sea_colour(int height, int x, int y)
{
    const int depth = height + (x + y) % 2; /* Which dithers the edge of each band. */
    if (height >= SURF) {
        return 0xC8F0F5;
    }
    const uint32_t colour = depth > SHALLOWS      ? 0x54B0D8
                            : depth > SHELF       ? looks[WATER].inland
                            : depth > DEEPEST + 4 ? 0x2A66A8
                                                  : COAST_DEEP_COLOUR;
    const bool ruled = (x % GRID == 0 || y % GRID == 0) && (x + y) % 3 != 0;
    return ruled ? canvas_mix(colour, 0xFFFFFF, 14) : colour;
}

static uint32_t colour_at(const struct coast *coast, const uint8_t *grounds, int x, int y)
{
    const int width = coast->picture.width;
    const int height = coast->heights[y * width + x];
    if (height >= 0) {
        const struct ground_look *look = &looks[grounds[y * width + x]];
        const bool patchy = swell(2 * y, x) + (float)((x + y) % 2) / 5 > 0.35F;
        return height < BEACH ? look->shore : patchy ? look->patch : look->inland;
    }
    for (int up = 1; up <= CLIFF; up++) {
        if (coast_height(coast, (struct coast_point){x, y - up}) >= 0) {
            return canvas_mix(looks[grounds[(y - up) * width + x]].cliff, 0, 8 * (up - 1));
        }
    }
    return sea_colour(int_max(height, coast_height(coast, (struct coast_point){x, y - CLIFF})), x,
                      y);
}

static bool is_near(struct coast_point a, struct coast_point b, int distance)
{
    return abs(a.x - b.x) < distance && abs(a.y - b.y) < distance;
}

/* Clear of the landmarks, the ornaments and the way. */
static bool is_wild(const struct coast *coast, struct coast_point point)
{
    bool taken = false;
    for (size_t i = 0; i < COUNT_OF(ornaments); i++) {
        taken = taken || is_near(point, place(coast, ornaments[i].x, ornaments[i].y), CLEARING / 2);
    }
    for (int berth = 0; berth < COAST_BERTHS && !taken; berth++) {
        taken = is_near(point, coast_site(coast, berth), CLEARING);
        for (int percent = 0; percent < 100 && berth > 0; percent += 10) {
            taken = taken || is_near(point, coast_between(coast, berth - 1, berth, percent), 8);
        }
    }
    return !taken;
}

static void plant(struct coast *coast, const uint8_t *grounds)
{
    for (int y = 0; y < coast->picture.height; y += GROWTH_PITCH) {
        for (int x = 0; x < coast->picture.width; x += GROWTH_PITCH) {
            const int lot = speck(x, y);
            const struct coast_point point = {x + lot % 5, y + lot / 5 % 5};
            if (coast_height(coast, point) < FERTILE) {
                continue;
            }
            const enum ground ground = grounds[point.y * coast->picture.width + point.x];
            if (looks[ground].growth != NULL && lot < (ground == WOODS ? 190 : 70) &&
                is_wild(coast, point)) {
                stamp_draw(&coast->picture, stamp_of_chart(looks[ground].growth), point.x, point.y,
                           1);
            }
        }
    }
}

struct coast coast_make(bool upright)
{
    const int width = (upright ? COAST_BREADTH : COAST_LENGTH) + 2 * COAST_MARGIN;
    const int height = (upright ? COAST_LENGTH : COAST_BREADTH) + 2 * COAST_MARGIN;
    const size_t size = (size_t)width * (size_t)height;
    struct coast coast = {upright, canvas_make(width, height, NULL),
                          memory_new(size, sizeof(int16_t))};
    uint8_t *grounds = memory_new(size, 1);
    for (size_t i = 0; i < size; i++) {
        coast.heights[i] = DEEPEST;
    }
    for (size_t i = 0; i < COUNT_OF(isles); i++) {
        raise_isle(&coast, grounds, place(&coast, isles[i].x, isles[i].y), isles[i]);
    }
    for (int berth = 0; berth < COAST_BERTHS; berth++) {
        const struct coast_point site = coast_site(&coast, berth);
        if (!coast_is_afloat(berth)) {
            raise_isle(&coast, grounds, (struct coast_point){site.x - SITE_ABOVE, site.y},
                       (struct isle){.ground = berths[berth].ground,
                                     .length = BERTH_RADIUS + (upright ? 0 : SITE_ABOVE),
                                     .breadth = BERTH_RADIUS + (upright ? SITE_ABOVE : 0)});
        }
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            canvas_row(&coast.picture, y)[x] = colour_at(&coast, grounds, x, y);
        }
    }
    plant(&coast, grounds);
    for (size_t i = 0; i < COUNT_OF(ornaments); i++) {
        const struct coast_point point = place(&coast, ornaments[i].x, ornaments[i].y);
        stamp_draw(&coast.picture, stamp_of_chart(ornaments[i].stamp), point.x, point.y, 1);
    }
    free(grounds);
    return coast;
}

void coast_free(struct coast *coast)
{
    canvas_free(&coast->picture);
    free(coast->heights);
}
