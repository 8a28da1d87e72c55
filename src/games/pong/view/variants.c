#include "games/pong/view/variants.h"

#include "core/ui/theme.h"
#include "games/pong/view/splash.h"
#include "games/pong/view/tube.h"

#include <string.h>

/* A picture is too small for a grid, so its characters are placed by the pixels of their middles.
 */
enum {
    MIDDLE = VIEW_VARIANT_WIDTH / 2,
    TOP = 3,
    BOTTOM = VIEW_VARIANT_HEIGHT - 3,
    GAP = 4, /* From a paddle to the ball that it meets. */
    FLIGHT = BOTTOM - TOP - 2 * GAP,
    TICKS_A_STEP = 2,
};

struct sketch {
    struct pong_tube tube;
    int step; /* A ball rises or falls by a pixel in each. */
};

static void put(const struct sketch *sketch, int x, int y, uint32_t colour, const char *text)
{
    x -= (int)strlen(text) * FONT_SMALL_WIDTH / 2;
    for (; *text != '\0'; text++, x += FONT_SMALL_WIDTH) {
        text_draw_character(sketch->tube.canvas, x, y - FONT_SMALL_HEIGHT / 2,
                            (struct text_style){.colour = colour}, (uint32_t)*text);
    }
}

static void put_ball(const struct sketch *sketch, int x, int y)
{
    put(sketch, x, y, pong_tube_colour(&sketch->tube, 100), "o");
}

static void draw_two_balls(const struct sketch *sketch)
{
    const int height = pong_bounce(sketch->step, FLIGHT);
    const int swing = pong_bounce(sketch->step + FLIGHT / 2, 2 * FLIGHT) - FLIGHT;
    const int slide = int_clamp(FLIGHT - pong_bounce(sketch->step + 7 * FLIGHT / 2, 2 * FLIGHT),
                                -FLIGHT / 2, FLIGHT / 2);
    put(sketch, MIDDLE - slide, TOP, THEME_SECOND, "====");
    put(sketch, MIDDLE + slide, BOTTOM, THEME_FIRST, "====");
    put_ball(sketch, MIDDLE + swing, TOP + GAP + height);
    put_ball(sketch, MIDDLE - swing, BOTTOM - GAP - height);
}

static void draw_shrinking(const struct sketch *sketch)
{
    static const char *const paddles[] = {">=====<", ">===<", ">=<"};
    const int step = sketch->step % (2 * FLIGHT * (int)COUNT_OF(paddles));
    const int height = pong_bounce(step, FLIGHT);
    put(sketch, MIDDLE, TOP, THEME_SECOND, paddles[step / (2 * FLIGHT)]);
    put(sketch, MIDDLE, BOTTOM, THEME_FIRST,
        paddles[(step + FLIGHT) / (2 * FLIGHT) % (int)COUNT_OF(paddles)]);
    put_ball(sketch, MIDDLE + (height - FLIGHT / 2) / 2, TOP + GAP + height);
}

/* The ball breaks one brick and then the other. */
static void draw_bricks(const struct sketch *sketch)
{
    enum { ROW = 7, APART = 12, RISE = APART, CYCLE = 5 * RISE };
    const int step = sketch->step % CYCLE;
    for (int brick = 0; brick < 2; brick++) {
        const int since = step - (2 * brick + 1) * RISE;
        if (since < RISE) {
            put(sketch, MIDDLE + (2 * brick - 1) * APART, ROW + int_max(0, since / 2),
                canvas_mix(THEME_GOLD, 0, int_max(0, since) * 100 / RISE),
                since < 0 ? "[#]" : "*.*");
        }
    }
    const int height = step < 4 * RISE ? pong_bounce(step, RISE) : 0;
    put(sketch, MIDDLE, BOTTOM, THEME_FIRST, "====");
    put_ball(sketch, MIDDLE + (step < 2 * RISE ? -height : height), BOTTOM - GAP - height);
}

/* The ball goes round from wall to wall. */
static void draw_four_walls(const struct sketch *sketch)
{
    enum { SIDE = MIDDLE - 3, LEVEL = VIEW_VARIANT_HEIGHT / 2 };
    const int across = 2 * (pong_bounce(sketch->step + FLIGHT / 2, FLIGHT) - FLIGHT / 2);
    const int down = pong_bounce(sketch->step, FLIGHT) - FLIGHT / 2;
    put(sketch, MIDDLE + across / 3, TOP, THEME_SECOND, "===");
    put(sketch, MIDDLE + across / 3, BOTTOM, THEME_FIRST, "===");
    for (int cell = -1; cell <= 1; cell += 2) {
        put(sketch, MIDDLE - SIDE, LEVEL + down / 3 + cell * GAP, THEME_FIRST, "H");
        put(sketch, MIDDLE + SIDE, LEVEL + down / 3 + cell * GAP, THEME_SECOND, "H");
    }
    put_ball(sketch, MIDDLE + across * (SIDE - FONT_SMALL_WIDTH) / FLIGHT, LEVEL + down);
}

void pong_variant_draw(const struct view_art *art, int variant, int ticks, struct canvas *canvas)
{
    static void (*const draw[PONG_VARIANTS])(const struct sketch *sketch) = {
        [PONG_TWO_BALLS] = draw_two_balls,
        [PONG_SHRINKING] = draw_shrinking,
        [PONG_BRICKS] = draw_bricks,
        [PONG_FOUR_WALLS] = draw_four_walls,
    };
    const struct sketch sketch = {{canvas, .area = canvas_bounds(canvas), .phosphor = PONG_GREEN},
                                  ticks / TICKS_A_STEP};
    (void)art;
    pong_tube_draw_glass(&sketch.tube);
    draw[variant](&sketch);
}
