#include "core/shell/contest/stage.h"

#include "core/base/rng.h"
#include "core/shell/fame/honours.h"

#include <math.h>
#include <stdlib.h>

/* Light enough for the characters, whose outlines are dark. */
enum { WALL = 0x5B4BB0, RAY = 0x7466CE, CURTAIN = 0xB0283F, CORD = 0xE9EBFF };

enum { RAYS = 14, TICKS_TO_A_RAY = 240, PIXELS_TO_A_CONFETTO = 900, FLAG = 12, FOLD = 7 };

static const uint32_t festive[] = {THEME_GOLD, THEME_FIRST, THEME_BAD, THEME_GOOD, THEME_SECOND};

/* They spread from the middle of the foot, so each crosses a row between two tangents. */
static void draw_rays(struct canvas *canvas, struct rect area, int ticks)
{
    const double half_turn = acos(-1);
    const double width = half_turn / RAYS / 2;
    const double turned = 2 * width * (ticks % TICKS_TO_A_RAY) / TICKS_TO_A_RAY;
    const double steepest = half_turn / 2 - 0.001;
    for (int ray = -1; ray < RAYS; ray++) {
        const double angle = 2 * width * ray + turned - half_turn / 2;
        const double from = tan(fmin(fmax(angle, -steepest), steepest));
        const double to = tan(fmin(fmax(angle + width, -steepest), steepest));
        for (int rise = 1; rise <= area.h; rise++) {
            const int left = (int)(from * rise);
            canvas_fill(canvas,
                        (struct rect){area.x + area.w / 2 + left, area.y + area.h - rise,
                                      (int)(to * rise) - left, 1},
                        RAY);
        }
    }
}

/* Each is gathered two thirds of the way down. */
static void draw_curtains(struct canvas *canvas, struct rect area)
{
    const int widest = area.w / 9;
    const int tie = int_max(1, area.h * 2 / 3);
    const int folds = int_max(2, widest / FOLD);
    for (int y = 0; y < area.h; y++) {
        const int width = y < tie ? widest - widest * y * y / tie / tie * 2 / 3
                                  : widest / 3 + widest * (y - tie) / area.h / 2;
        for (int fold = 0; fold < 2 * folds; fold++) {
            const int from = width * fold / (2 * folds);
            const int size = width * (fold + 1) / (2 * folds) - from;
            const uint32_t cloth = canvas_mix(CURTAIN, THEME_SHADOW, fold % 2 * 35);
            const uint32_t colour = abs(y - tie) < 2 ? THEME_GOLD : cloth;
            canvas_fill(canvas, (struct rect){area.x + from, area.y + y, size, 1}, colour);
            canvas_fill(canvas, (struct rect){area.x + area.w - from - size, area.y + y, size, 1},
                        colour);
        }
    }
}

static void draw_bunting(struct canvas *canvas, struct rect area)
{
    const int swag = int_max(FLAG, area.w / int_max(1, area.w / (12 * FLAG)));
    for (int x = 0; x < area.w; x++) {
        const int sag = 4 * FLAG * (x % swag) * (swag - x % swag) / swag / swag;
        const int drop = FLAG - 2 * abs(x % FLAG - FLAG / 2);
        canvas_fill(canvas, (struct rect){area.x + x, area.y + sag, 1, drop},
                    festive[x / FLAG % (int)COUNT_OF(festive)]);
        canvas_plot(canvas, area.x + x, area.y + sag, CORD);
    }
}

static void draw_confetti(struct canvas *canvas, struct rect area, int ticks)
{
    struct rng rng = rng_make(0, 0);
    for (int i = 0; i < area.w * area.h / PIXELS_TO_A_CONFETTO; i++) {
        const int x = rng_range(&rng, 0, area.w);
        const int start = rng_range(&rng, 0, area.h);
        const int fallen = start + ticks * rng_range(&rng, 3, 8) / 8;
        const bool edge_on = fallen / 8 % 2 == 0;
        canvas_fill(
            canvas,
            (struct rect){area.x + x + edge_on, area.y + fallen % area.h, edge_on ? 1 : 3, 3},
            festive[i % (int)COUNT_OF(festive)]);
    }
}

void stage_paint_backdrop(const void *context, const struct ui_place *place)
{
    (void)context;
    canvas_fill(place->canvas, place->rect, WALL);
    draw_rays(place->canvas, place->rect, place->index);
    draw_curtains(place->canvas, place->rect);
    draw_bunting(place->canvas, place->rect);
    draw_confetti(place->canvas, place->rect, place->index);
}

void stage_paint_step(const void *context, const struct ui_place *place)
{
    const uint32_t metal = honours_colour(place->index);
    const struct rect rect = place->rect;
    (void)context;
    canvas_fill(place->canvas, rect, canvas_mix(metal, THEME_SHADOW, 45));
    canvas_fill(place->canvas, (struct rect){rect.x + 1, rect.y + THEME_GAP, rect.w - 2, rect.h},
                metal);
    canvas_fill(place->canvas, (struct rect){rect.x, rect.y, rect.w, THEME_GAP - 1},
                canvas_mix(metal, THEME_TEXT, 60));
}
