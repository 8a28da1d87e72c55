#include "core/shell/tour/tableau.h"

#include "core/base/rng.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 168, HEIGHT = 76, NIGHT_SKY = 60, LEAST_HEIGHT = 48 };

/* Above the picture's foot. */
enum { FEET = 6, SHORE = 18, HORIZON = 40, TIER = 34 };

enum { SKY_BANDS = 6, BAND_HEIGHT = 9, PLANK = 14, LANTERN_PITCH = 12 };
enum { ROCKETS = 5, ROCKET_TICKS = 110, CLIMB_TICKS = 35, SPARKS = 20, STARS = 90 };

static const uint32_t festive_colours[] = {THEME_GOLD, THEME_BAD, THEME_FIRST, THEME_GOOD,
                                           0xFFFFFF};

/* The stage, and the middle of the picture's foot. */
struct set {
    struct canvas *canvas;
    int x;
    int y;
    int horizon;
    int width; /* Of the picture. */
};

static void fill_below(struct set set, int y, uint32_t colour)
{
    canvas_fill(set.canvas, (struct rect){0, y, set.canvas->width, set.canvas->height}, colour);
}

static void draw_sky(struct set set, uint32_t high, uint32_t low)
{
    fill_below(set, 0, high);
    for (int band = 1; band < SKY_BANDS; band++) {
        const uint32_t colour = canvas_mix(high, low, 100 * band / (SKY_BANDS - 1));
        const int top = set.horizon - (SKY_BANDS - band) * BAND_HEIGHT;
        fill_below(set, top, colour);
        for (int x = 0; x < set.canvas->width; x += 2) {
            canvas_plot(set.canvas, x, top - 1, colour);
        }
    }
}

static void draw_clouds(struct set set, int ticks)
{
    struct rng rng = rng_make(1, 0);
    for (int y = set.horizon - 18; y > 0; y -= 11) {
        const int width = rng_range(&rng, 18, 34);
        const int x =
            (rng_range(&rng, 0, 999) + ticks / width) % (set.canvas->width + width) - width;
        canvas_ellipse(set.canvas, (struct rect){x, y, width, 5}, 0xFFFFFF);
        canvas_ellipse(set.canvas, (struct rect){x + width / 4, y - 4, width / 2, 7}, 0xFFFFFF);
    }
}

static void draw_stars(struct set set)
{
    struct rng rng = rng_make(1, 0);
    for (int i = 0; i < STARS; i++) {
        const int x = rng_range(&rng, 0, set.canvas->width);
        const int y = rng_range(&rng, 0, int_max(0, set.horizon - 2 * BAND_HEIGHT));
        canvas_plot(set.canvas, x, y, i % 3 == 0 ? THEME_TEXT : THEME_EDGE);
    }
}

static void draw_rocket(struct set set, int number, int ticks)
{
    struct rng rng = rng_make((uint64_t)(ticks / ROCKET_TICKS), (uint32_t)number);
    const int x =
        set.x + (2 * number + 1 - ROCKETS) * set.width / (2 * ROCKETS) + rng_range(&rng, -16, 16);
    const int y = set.horizon - rng_range(&rng, 30, int_max(40, set.horizon - 24));
    const uint32_t colour = festive_colours[rng_range(&rng, 0, (int)COUNT_OF(festive_colours) - 1)];
    const int age = ticks % ROCKET_TICKS - CLIMB_TICKS;
    if (age < 0) {
        canvas_fill(set.canvas, (struct rect){x, y - (set.horizon - y) * age / CLIMB_TICKS, 1, 3},
                    THEME_GOLD);
        return;
    }
    const int left =
        100 - 100 * age * age / ((ROCKET_TICKS - CLIMB_TICKS) * (ROCKET_TICKS - CLIMB_TICKS));
    for (int spark = 0; spark < 3 * SPARKS; spark++) {
        const int shell = spark / SPARKS;
        const float angle = 6.2832F * (float)spark / SPARKS;
        const float radius = sqrtf((float)age) * (3.2F - 0.5F * (float)shell);
        const struct rect dot = {x + (int)(radius * cosf(angle)),
                                 y + (int)(radius * sinf(angle)) + age * age / 600,
                                 shell == 0 ? 2 : 1, shell == 0 ? 2 : 1};
        canvas_tint(set.canvas, dot, colour, left);
    }
}

static void draw_sea(struct set set, uint32_t colour, int ticks)
{
    fill_below(set, set.horizon, colour);
    for (int y = set.horizon + 2; y < set.y - SHORE; y += 3) {
        for (int x = (y * 17 + ticks / 20) % 29 - 29; x < set.canvas->width; x += 29) {
            canvas_tint(set.canvas, (struct rect){x, y, 3 + (y - set.horizon) / 4, 1}, 0xFFFFFF,
                        25);
        }
    }
}

static void draw_planks(struct set set, int top)
{
    fill_below(set, top, 0xB9794A);
    for (int y = top; y < set.canvas->height; y += 5) {
        canvas_fill(set.canvas, (struct rect){0, y, set.canvas->width, 1}, 0x8F5A3A);
        for (int x = y * 7 % (2 * PLANK); x < set.canvas->width; x += 2 * PLANK) {
            canvas_fill(set.canvas, (struct rect){x, y, 1, 5}, 0x8F5A3A);
        }
    }
}

static void draw_day(const struct tableau *tableau, struct set set)
{
    const int berth = tableau->at->stop->berth;
    const uint32_t ground = coast_ground_colour(berth);
    /* The day wears on with the tour. */
    const int late = 100 * berth * berth / (COAST_BERTHS * COAST_BERTHS);
    draw_sky(set, canvas_mix(0x58AEEF, 0x5A4FA8, late), canvas_mix(0xD5F1FF, 0xFFC48A, late));
    draw_clouds(set, tableau->ticks);
    draw_sea(set, 0x3A86C4, tableau->ticks);
    if (coast_is_afloat(berth)) {
        draw_planks(set, set.y - SHORE);
    } else {
        canvas_ellipse(set.canvas, (struct rect){set.x - 27, set.horizon, 54, 10}, 0xC8F0F5);
        canvas_ellipse(set.canvas, (struct rect){set.x - 24, set.horizon - 1, 48, 9}, ground);
        fill_below(set, set.y - SHORE - 1, 0xC8F0F5);
        fill_below(set, set.y - SHORE, ground);
        for (int y = set.y - SHORE + 3; y < set.canvas->height; y += 4) {
            for (int x = y * y % 23; x < set.canvas->width; x += 23) {
                canvas_tint(set.canvas, (struct rect){x, y, 3, 1}, THEME_SHADOW, 14);
            }
        }
    }
    stamp_draw(set.canvas, route_landmark(tableau->at), set.x, set.horizon + 4, 1);
}

static void draw_night(const struct tableau *tableau, struct set set)
{
    const bool calm = services_is_calm(tableau->services);
    draw_sky(set, 0x0F1233, 0x7B4A8F);
    draw_stars(set);
    for (int number = 0; number < ROCKETS; number++) {
        const int ticks =
            calm ? 2 * CLIMB_TICKS : tableau->ticks + number * 2 * ROCKET_TICKS / ROCKETS;
        draw_rocket(set, number, ticks);
    }
    draw_sea(set, 0x1C2A5E, tableau->ticks);
    stamp_draw(set.canvas, route_landmark(tableau->at), set.x - set.width / 3, set.horizon + 3, 1);
    draw_planks(set, set.y - FEET - tableau->tiers * TIER - 3);
    for (int tier = 1; tier <= tableau->tiers; tier++) {
        const int top = set.y - FEET - tier * TIER + 3;
        canvas_tint(set.canvas, (struct rect){0, top, set.canvas->width, TIER - 12}, THEME_SHADOW,
                    55);
        for (int lantern = 0; lantern * LANTERN_PITCH < set.canvas->width; lantern++) {
            theme_box(set.canvas,
                      (struct rect){lantern * LANTERN_PITCH, top + 2 + abs(lantern % 4 - 2), 4, 5},
                      festive_colours[(lantern + tier) % (int)COUNT_OF(festive_colours)]);
        }
    }
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct tableau *tableau = context;
    const bool night = tableau->tiers > 0;
    const int horizon = HORIZON + tableau->tiers * TIER;
    const int width = night ? (tableau->places + 1) * TABLEAU_PITCH : WIDTH;
    const int height = night ? horizon + NIGHT_SKY : HEIGHT;
    struct canvas *stage = screen_stage(place->screen, place->rect, width, height);
    const int foot = height + (stage->height - height) * 4 / 5;
    const struct set set = {stage, stage->width / 2, foot, foot - horizon, width};
    (night ? draw_night : draw_day)(tableau, set);
    for (int i = 0; i < tableau->count; i++) {
        const struct tableau_figure *figure = &tableau->figures[i];
        const struct portrait_subject *subject = &figure->subject;
        subject->game->action->view->draw_character(
            game_art(tableau->services, subject->game), &subject->seat, subject->team, subject->act,
            stage, set.x + figure->x - VIEW_CHARACTER_SIZE / 2,
            set.y - FEET - figure->tier * TIER - VIEW_CHARACTER_SIZE, 1);
    }
    if (night) {
        stamp_draw(stage, stamp_of_chart("cup"), set.x,
                   set.y - FEET - VIEW_CHARACTER_SIZE - 2 - tableau->ticks / 20 % 2, 2);
    }
}

void tableau_add(struct ui *ui, struct tableau tableau)
{
    for (int i = 0; i < tableau.count; i++) {
        struct view_seat *seat = &tableau.figures[i].subject.seat;
        seat->name = ui_format(ui, "%s", seat->name);
    }
    ui_picture(ui, (struct ui_box){.height = LEAST_HEIGHT,
                                   .grow = 1,
                                   .paint = paint,
                                   .context = ui_keep(ui, &tableau, sizeof tableau)});
}
