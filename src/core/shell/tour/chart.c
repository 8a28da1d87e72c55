#include "core/shell/tour/chart.h"

#include "core/gfx/placement.h"
#include "core/shell/tour/stamp.h"

#include <stdlib.h>

enum { LEG = 100, SLOWEST = 3, HASTE = 14 };

/* In the coast's pixels. */
enum { UPRIGHT_WIDTH = 250, LEAST_HEIGHT = 72, DASH = 4, FINGER = 30, WAVE_PITCH = 37 };

enum { WAVE_TICKS = 24, BOB_TICKS = 20, STRIDE_TICKS = 6, OPEN_SEA = -12 };

struct showing {
    struct tour_chart *chart;
    struct portrait_subject traveller;
};

/* A stage, and where on it the coast's top left is. */
struct pen {
    struct canvas *canvas;
    int x;
    int y;
};

void tour_chart_free(struct tour_chart *chart)
{
    coast_free(&chart->coast);
}

static int destination(const struct tour_chart *chart)
{
    return LEG * int_min(chart->selected, chart->route->reach);
}

void tour_chart_jump(struct tour_chart *chart, int stop)
{
    chart->selected = stop;
    chart->camera = LEG * stop;
    chart->traveller = destination(chart);
}

static int approach(int from, int to)
{
    const int most = abs(to - from) > LEG ? abs(to - from) / HASTE : SLOWEST;
    return from + int_clamp(to - from, -most, most);
}

void tour_chart_update(struct tour_chart *chart)
{
    chart->ticks++;
    chart->traveller = approach(chart->traveller, destination(chart));
    chart->camera = approach(chart->camera, LEG * chart->selected);
}

static struct coast_point point_along(const struct tour_chart *chart, int distance)
{
    const struct route *route = chart->route;
    const int stop = distance / LEG;
    return coast_between(&chart->coast, route->stops[stop].stop->berth,
                         route->stops[int_min(stop + 1, route->count - 1)].stop->berth,
                         distance % LEG);
}

/* Turns the coast to suit the area, and returns how much of it is to show there. */
static struct rect fit(struct tour_chart *chart, struct rect area)
{
    const bool upright = 5 * area.h > 4 * area.w;
    if (chart->coast.heights == NULL || chart->coast.upright != upright) {
        coast_free(&chart->coast);
        chart->coast = coast_make(upright);
    }
    const int width = int_clamp(area.w, 1, upright ? UPRIGHT_WIDTH : COAST_LENGTH);
    const int height = int_max(1, area.h * width / int_max(1, area.w));
    return (struct rect){.w = width, .h = int_min(height, upright ? COAST_LENGTH : COAST_BREADTH)};
}

/* The camera's point is in the middle, unless that would show what lies beyond the berths. */
static int offset_of(int camera, int shown, int extent)
{
    const int slack = int_max(0, extent - 2 * COAST_MARGIN + FINGER - shown) / 2;
    return shown / 2 - int_clamp(camera, extent / 2 - slack, extent / 2 + slack);
}

static struct pen pen_for(const struct tour_chart *chart, int width, int height)
{
    const struct coast_point camera = point_along(chart, chart->camera);
    const struct canvas *picture = &chart->coast.picture;
    return (struct pen){.x = offset_of(camera.x, width, picture->width),
                        .y =
                            offset_of(camera.y - VIEW_CHARACTER_SIZE / 2, height, picture->height)};
}

static void draw_waves(const struct tour_chart *chart, struct pen pen)
{
    const struct canvas *picture = &chart->coast.picture;
    for (int y = 0; y < picture->height; y += WAVE_PITCH / 2) {
        for (int x = y * y % WAVE_PITCH; x < picture->width; x += WAVE_PITCH + y % 11) {
            const int phase = (chart->ticks / WAVE_TICKS + x + y) % 6;
            if (phase < 4 && coast_height(&chart->coast, (struct coast_point){x, y}) < OPEN_SEA) {
                const struct rect crest = {pen.x + x + phase, pen.y + y, 3, 1};
                canvas_tint(pen.canvas, crest, THEME_TEXT, 45);
                canvas_tint(pen.canvas, (struct rect){crest.x - 2, crest.y + 1, 2, 1}, THEME_TEXT,
                            30);
                canvas_tint(pen.canvas, (struct rect){crest.x + 3, crest.y + 1, 2, 1}, THEME_TEXT,
                            30);
            }
        }
    }
}

/* As far as it is open the way is in large red dots, and after that in small pale ones. */
static void draw_way(const struct tour_chart *chart, struct pen pen)
{
    struct coast_point last = point_along(chart, 0);
    for (int distance = 0; distance <= LEG * (chart->route->count - 1); distance++) {
        const struct coast_point point = point_along(chart, distance);
        const int dx = point.x - last.x;
        const int dy = point.y - last.y;
        if (dx * dx + dy * dy < 2 * DASH * DASH) {
            continue;
        }
        last = point;
        const struct rect dot = {pen.x + point.x - 1, pen.y + point.y - 1, 2, 2};
        if (distance <= LEG * chart->route->reach) {
            theme_box(pen.canvas, rect_inset(dot, -1), 0xFFFFFF);
            canvas_fill(pen.canvas, dot, 0xE5484D);
        } else {
            canvas_fill(pen.canvas, dot,
                        coast_height(&chart->coast, point) >= 0 ? 0x6E4432 : 0xC8F0F5);
        }
    }
}

static void draw_stop(const struct tour_chart *chart, struct pen pen, int index)
{
    const struct route_stop *at = &chart->route->stops[index];
    const struct coast_point site = coast_site(&chart->coast, at->stop->berth);
    const struct coast_point berth = coast_berth(&chart->coast, at->stop->berth);
    const struct stamp landmark = route_landmark(at);
    const struct stamp mark = stamp_of_chart(at->won                        ? "won"
                                             : index <= chart->route->reach ? "open"
                                                                            : "locked");
    stamp_draw(pen.canvas, landmark, pen.x + site.x, pen.y + site.y, 1);
    stamp_draw(pen.canvas, mark, pen.x + berth.x, pen.y + berth.y + mark.height / 2, 1);
    if (index == chart->selected) {
        stamp_draw(pen.canvas, stamp_of_chart("pointer"), pen.x + site.x,
                   pen.y + site.y - landmark.height - 3 - chart->ticks / BOB_TICKS % 2, 1);
    }
}

/* It steps aside from each landmark, and takes a boat where there is water. */
static void draw_traveller(const struct showing *showing, struct pen pen)
{
    const struct tour_chart *chart = showing->chart;
    const struct portrait_subject *traveller = &showing->traveller;
    const struct view *view = traveller->game->action->view;
    const int heading = int_sign(destination(chart) - chart->traveller);
    const int from_stop = int_min(chart->traveller % LEG, LEG - chart->traveller % LEG);
    struct coast_point feet = point_along(chart, chart->traveller);
    const bool afloat = coast_height(&chart->coast, feet) < 0;
    feet.x += pen.x - int_max(0, VIEW_CHARACTER_SIZE / 2 - from_stop);
    feet.y += pen.y + 2 -
              (afloat ? chart->ticks / BOB_TICKS % 2
                      : abs(heading) * (chart->ticks / STRIDE_TICKS % 2) * 2);
    view->draw_character(game_art(chart->services, traveller->game), &traveller->seat, heading < 0,
                         (struct view_act){VIEW_STANDING, chart->ticks}, pen.canvas,
                         feet.x - VIEW_CHARACTER_SIZE / 2, feet.y - VIEW_CHARACTER_SIZE, 1);
    if (afloat) {
        stamp_draw(pen.canvas, stamp_of_chart("boat"), feet.x, feet.y + 2, 1);
    }
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct showing *showing = context;
    struct tour_chart *chart = showing->chart;
    const struct rect area = rect_inset(place->rect, 2);
    const struct rect shown = fit(chart, area);
    theme_box(place->canvas, place->rect,
              place->focused && !place->room.touch ? THEME_GOLD : THEME_EDGE);
    struct canvas *stage = screen_stage(place->screen, area, shown.w, shown.h);
    struct pen pen = pen_for(chart, stage->width, stage->height);
    pen.canvas = stage;
    canvas_fill(stage, canvas_bounds(stage), COAST_DEEP_COLOUR);
    canvas_paste(stage, pen.x, pen.y, &chart->coast.picture);
    draw_waves(chart, pen);
    draw_way(chart, pen);
    for (int index = 0; index < chart->route->count; index++) {
        draw_stop(chart, pen, index);
    }
    draw_traveller(showing, pen);
}

/* The stop that a point of the canvas is nearest to, or -1 if it is near none. */
static int stop_at(struct tour_chart *chart, struct ui_event event)
{
    const struct rect area = rect_inset(event.rect, 2);
    const struct rect shown = fit(chart, area);
    struct screen screen = *chart->services->screen;
    screen.stage_area = area;
    const struct stage_placement stage = placement_stage(&screen, area, shown.w, shown.h);
    const struct placement window = placement_of(&screen);
    const struct rect point = placement_project(&window, (struct rect){event.x, event.y, 1, 1});
    const struct pen pen = pen_for(chart, stage.width, stage.height);
    const int x = (point.x - stage.place.x) * stage.width / stage.place.w - pen.x;
    const int y = (point.y - stage.place.y) * stage.height / stage.place.h - pen.y;
    int nearest = -1;
    int least = FINGER * FINGER;
    for (int index = 0; index < chart->route->count; index++) {
        const struct coast_point site =
            coast_site(&chart->coast, chart->route->stops[index].stop->berth);
        const int distance = (site.x - x) * (site.x - x) + (site.y - y) * (site.y - y);
        if (distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

bool tour_chart_add(struct ui *ui, struct tour_chart *chart, struct portrait_subject traveller)
{
    traveller.seat.name = ui_format(ui, "%s", traveller.seat.name);
    const struct showing showing = {chart, traveller};
    const struct ui_box box = {"map", .height = LEAST_HEIGHT, .grow = 1, .paint = paint,
                               .context = ui_keep(ui, &showing, sizeof showing)};
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){_("Play"), .first = true, .steps = true});
    chart->selected = int_clamp(chart->selected + event.across, 0, chart->route->count - 1);
    if (!event.chosen || !event.pointed) {
        return event.chosen;
    }
    const int pointed = stop_at(chart, event);
    const bool again = pointed == chart->selected;
    chart->selected = pointed >= 0 ? pointed : chart->selected;
    return again;
}
