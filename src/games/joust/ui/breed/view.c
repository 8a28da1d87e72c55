#include "games/joust/ui/breed/view.h"

#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/scores/score_view.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    LOWER_TOP = THEME_HEADER_HEIGHT + 150 + THEME_GAP,
    LOWER_HEIGHT = THEME_CONTENT_HEIGHT - LOWER_TOP,
    MENU_WIDTH = 230,
    RANK_WIDTH = 150,
    CHART_LEFT = THEME_MARGIN + RANK_WIDTH + THEME_GAP,
    CHART_WIDTH = 230,
    SOURCE_LEFT = CHART_LEFT + CHART_WIDTH + THEME_GAP,
    CHART_LABELS_WIDTH = 4 * FONT_SMALL_WIDTH + THEME_GAP,
    CHART_LEAST_SECONDS = 10,
    CHART_FILL_PERCENT = 22,
    RUNG_PERCENT = 45,
    SKYLINE_HEIGHT = 48,
    HILL_NAME_CELLS = 31,
    PROGRESS_WIDTH = 240,
    PROGRESS_HEIGHT = 6,
};

static const double least_change = 0.005; /* Less would show as 0.00. */

static const struct rect field_area = {THEME_MARGIN, THEME_HEADER_HEIGHT, WIDTH, 150};
static const struct rect menu_panel = {THEME_MARGIN, LOWER_TOP, MENU_WIDTH, LOWER_HEIGHT};
static const struct rect about_panel = {THEME_MARGIN + MENU_WIDTH + THEME_GAP, LOWER_TOP,
                                        WIDTH - MENU_WIDTH - THEME_GAP, LOWER_HEIGHT};
static const struct rect rank_panel = {THEME_MARGIN, LOWER_TOP, RANK_WIDTH, LOWER_HEIGHT};
static const struct rect chart_panel = {CHART_LEFT, LOWER_TOP, CHART_WIDTH, LOWER_HEIGHT};
static const struct rect source_panel = {SOURCE_LEFT, LOWER_TOP,
                                         SCREEN_WIDTH - THEME_MARGIN - SOURCE_LEFT, LOWER_HEIGHT};

static const char *const abouts[BREED_ROW_COUNT] = {
    [BREED_ROW_START] = "The breeder keeps a population of warriors. It changes each a little, "
                        "plays it against the hill, and keeps the changes that score better, over "
                        "and over, on every core.\n\nStop whenever you like. The best so far is "
                        "then cleared of code that does nothing, and opens in the workshop.",
    [BREED_ROW_OPPONENTS] =
        "This hill: the quickest way to the top. But the warrior learns the habits of these very "
        "opponents, and may do badly on any other hill. That is overfitting.\n\nAll kinds: it must "
        "also beat varied opponents of every strategy. It climbs more slowly here, and does better "
        "on hills that it has never met.",
    [BREED_ROW_HILL] = "The hill to climb. It is the same choice as on the Hill screen and in the "
                       "workshop, where you can add any folder of warriors.\n\nThe breeder only "
                       "plays against these warriors. It never copies their code.",
};

struct rect breed_view_field_area(void)
{
    return field_area;
}

struct rect breed_view_menu_area(void)
{
    struct rect area = rect_inset(menu_panel, THEME_GAP);
    area.h = BREED_ROW_COUNT * MENU_LARGE_ROW;
    return area;
}

struct rect breed_view_source_area(void)
{
    return rect_inset(source_panel, THEME_GAP + 1);
}

static void draw_field(const struct breed_screen *screen, struct canvas *canvas)
{
    const struct hill *hill = screen->request.hill;
    if (screen->playback != NULL) {
        field_draw(screen->field, canvas, field_area, (struct text_style){0}, (struct field_look){.calm = services_is_calm(screen->scene.services)});
        return;
    }
    const struct rect bar = rect_centred(field_area, PROGRESS_WIDTH, PROGRESS_HEIGHT);
    const char *lonely = hill != NULL ? "This hill has one warrior" : "This hill has no warriors";
    theme_panel(canvas, field_area);
    text_draw(canvas, bar.x + bar.w / 2, bar.y - FONT_SMALL_HEIGHT - THEME_GAP,
              (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE},
              screen->job != NULL ? "Playing the hill" TEXT_ELLIPSIS : lonely);
    if (screen->job != NULL) {
        const struct job_progress progress = job_progress(screen->job);
        theme_progress(canvas, bar, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
    }
}

/* The warriors to beat, under the menu. */
static void draw_leaders(const struct hill *hill, struct canvas *canvas)
{
    enum { LEADERS = 4, NAME_CELLS = 25 };
    const struct rect inside = rect_inset(menu_panel, THEME_MARGIN + THEME_GAP);
    int y = menu_panel.y + menu_panel.h - THEME_MARGIN - (LEADERS + 1) * FONT_SMALL_HEIGHT;
    canvas_fill(canvas, (struct rect){inside.x, y - THEME_MARGIN, inside.w, 1}, THEME_LINE);
    text_printf(canvas, inside.x, y, (struct text_style){.colour = THEME_FAINT},
                "The best of %zu, by %s", hill->count, ranking_method_name(hill->method));
    for (size_t place = 0; place < LEADERS && place < hill->count; place++) {
        const struct standing *standing = &hill->standings[place];
        y += FONT_SMALL_HEIGHT;
        text_printf(
            canvas, inside.x, y, (struct text_style){.colour = THEME_DIM}, "%zu %s", standing->rank,
            score_view_short_name(warrior_name(hill->warriors[standing->warrior]), NAME_CELLS)
                .text);
        text_draw(canvas, inside.x + inside.w, y,
                  (struct text_style){THEME_DIM, .align = TEXT_ALIGN_RIGHT},
                  score_view_number(standing->score, hill->method).text);
    }
}

/* The hill's scores as bars, rising to the best on the right. */
static void draw_skyline(const struct hill *hill, struct canvas *canvas)
{
    const struct rect area = rect_inset(about_panel, THEME_MARGIN);
    const int bars = int_min((int)hill->count, area.w / 2);
    const double low = fmin(0, hill->standings[hill->count - 1].score);
    const double range = hill->standings[0].score - low;
    for (int bar = 0; bar < bars; bar++) {
        const double score =
            hill->standings[(size_t)(bars - 1 - bar) * hill->count / (size_t)bars].score;
        const int height =
            1 + (range > 0 ? (int)((score - low) / range * (SKYLINE_HEIGHT - 1)) : 0);
        const int left = area.w * bar / bars;
        canvas_fill(canvas,
                    (struct rect){area.x + left, area.y + area.h - height,
                                  area.w * (bar + 1) / bars - left - 1, height},
                    bar == bars - 1 ? THEME_GOLD : THEME_LINE);
    }
}

static void draw_setup(const struct breed_screen *screen, struct canvas *canvas)
{
    const char *const labels[BREED_ROW_COUNT][2] = {
        [BREED_ROW_START] = {screen->request.from != NULL ? "Start from your text" : "Start", NULL},
        [BREED_ROW_OPPONENTS] = {"Against", screen->general ? "all kinds" : "this hill"},
        [BREED_ROW_HILL] = {"Hill", screen->request.hill_name},
    };
    theme_panel(canvas, menu_panel);
    menu_draw_frame(&screen->menu, canvas);
    for (int row = 0; row < BREED_ROW_COUNT && row < screen->menu.count; row++) {
        menu_draw_row(&screen->menu, canvas, row, labels[row][0], labels[row][1]);
    }
    theme_panel(canvas, about_panel);
    if (screen->request.hill != NULL) {
        draw_leaders(screen->request.hill, canvas);
        draw_skyline(screen->request.hill, canvas);
    }
    text_draw_wrapped(canvas, rect_inset(about_panel, THEME_MARGIN),
                      (struct text_style){.colour = THEME_DIM}, abouts[screen->menu.focus]);
}

static void draw_best(const struct breed_run *run, struct canvas *canvas, struct rect area)
{
    const struct hill *hill = run->best;
    const struct standing *standing = challenge_standing(hill);
    const struct text_style big = {standing->rank == 1 ? THEME_GOLD : THEME_TEXT, FONT_LARGE,
                                   .scale = 2};
    const double gain = standing->score - run->milestones[0].score;
    const int x = text_draw(canvas, area.x, area.y, big, score_view_ordinal(standing->rank).text);
    int y = area.y + text_cell_height(big);
    text_printf(canvas, x + THEME_MARGIN, y - FONT_LARGE_HEIGHT,
                (struct text_style){.colour = THEME_DIM}, "of %zu", hill->count);
    y += THEME_GAP;
    text_printf(canvas, area.x, y,
                (struct text_style){THEME_FIRST, FONT_LARGE, .max_width = area.w}, "%s %s",
                score_view_number(standing->score, hill->method).text,
                ranking_method_name(hill->method));
    if (fabs(gain) >= least_change) {
        text_printf(canvas, area.x, y + FONT_LARGE_HEIGHT + 2,
                    (struct text_style){.colour = gain > 0 ? THEME_GOOD : THEME_BAD}, "%s%s so far",
                    gain > 0 ? TEXT_UP : TEXT_DOWN,
                    score_view_number(fabs(gain), hill->method).text);
    }
}

static void draw_rank(const struct breed_screen *screen, struct canvas *canvas)
{
    const struct breed_run *run = &screen->run;
    const struct rect area = rect_inset(rank_panel, THEME_MARGIN);
    const struct text_style dim = {.colour = THEME_DIM};
    const int seconds = (int)(run->elapsed / CLOCK_SECOND);
    const int foot = area.y + area.h - FONT_SMALL_HEIGHT;
    theme_panel(canvas, rank_panel);
    text_draw(canvas, area.x, area.y, dim,
              run->best != NULL ? "The best so far" : "Starting" TEXT_ELLIPSIS);
    if (run->best != NULL) {
        draw_best(run, canvas,
                  (struct rect){area.x, area.y + FONT_SMALL_HEIGHT + 2, area.w, area.h});
    }
    text_printf(canvas, area.x, foot - 2 * FONT_SMALL_HEIGHT, dim, "%zu tried", run->evaluations);
    text_printf(canvas, area.x, foot - FONT_SMALL_HEIGHT, dim, "in %d:%02d", seconds / 60,
                seconds % 60);
    if (run->finishing) {
        text_draw(canvas, area.x, foot, (struct text_style){.colour = THEME_GOLD},
                  "Finishing" TEXT_ELLIPSIS);
    } else {
        text_draw(canvas, area.x, foot, (struct text_style){.colour = THEME_FAINT},
                  screen->general ? "against all kinds" : "against this hill");
    }
}

/* From the lowest score in sight to the highest. */
struct scale {
    struct rect plot;
    double low;
    double high;
};

static int scale_y(struct scale scale, double score)
{
    const double share =
        scale.high > scale.low ? (score - scale.low) / (scale.high - scale.low) : 1;
    return scale.plot.y + (int)((1 - share) * (scale.plot.h - 1));
}

/* A line at each opponent's score that there is room for, labelled with the rank for passing it. */
static void draw_rungs(const struct hill *best, struct canvas *canvas, struct scale scale)
{
    int free_from = 0;
    size_t rank = 0;
    for (size_t place = 0; place < best->count; place++) {
        if (&best->standings[place] == challenge_standing(best)) {
            continue;
        }
        const int y = scale_y(scale, best->standings[place].score);
        const uint32_t colour = ++rank == 1 ? THEME_GOLD : THEME_FAINT;
        if (y >= free_from) {
            canvas_fill(canvas, (struct rect){scale.plot.x, y, scale.plot.w, 1},
                        canvas_mix(THEME_PANEL, colour, RUNG_PERCENT));
            text_draw(canvas, scale.plot.x - THEME_GAP, y - FONT_SMALL_HEIGHT / 2,
                      (struct text_style){colour, .align = TEXT_ALIGN_RIGHT},
                      score_view_ordinal(rank).text);
            free_from = y + FONT_SMALL_HEIGHT + 2;
        }
    }
}

/* The score against time, climbing past the opponents'. */
static void draw_chart(const struct breed_run *run, struct canvas *canvas)
{
    const struct hill *best = run->best;
    const struct rect area = rect_inset(chart_panel, THEME_MARGIN);
    const struct rect plot = {area.x + CHART_LABELS_WIDTH, area.y + FONT_SMALL_HEIGHT / 2,
                              area.w - CHART_LABELS_WIDTH - THEME_GAP,
                              area.h - 3 * FONT_SMALL_HEIGHT / 2 - THEME_GAP};
    const int64_t least = CHART_LEAST_SECONDS * CLOCK_SECOND;
    const int64_t span = run->elapsed > least ? run->elapsed : least;
    struct scale scale = {plot, best->standings[best->count - 1].score, best->standings[0].score};
    for (size_t i = 0; i < run->milestone_count; i++) {
        scale.low = fmin(scale.low, run->milestones[i].score);
        scale.high = fmax(scale.high, run->milestones[i].score);
    }
    draw_rungs(best, canvas, scale);
    text_draw(canvas, plot.x, plot.y + plot.h + THEME_GAP,
              (struct text_style){.colour = THEME_FAINT}, "its climb, over time");
    text_printf(canvas, plot.x + plot.w, plot.y + plot.h + THEME_GAP,
                (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, "%d s",
                (int)(span / CLOCK_SECOND));
    for (size_t i = 0; i < run->milestone_count; i++) {
        const bool last = i + 1 == run->milestone_count;
        const int left = plot.x + (int)(plot.w * run->milestones[i].time / span);
        const int right =
            plot.x + (int)(plot.w * (last ? run->elapsed : run->milestones[i + 1].time) / span);
        const int y = scale_y(scale, run->milestones[i].score);
        canvas_tint(canvas, (struct rect){left, y, right - left, plot.y + plot.h - y}, THEME_FIRST,
                    CHART_FILL_PERCENT);
        canvas_line(canvas, left, y, right, y, THEME_FIRST);
        if (last) {
            theme_box(canvas, (struct rect){right - 2, y - 2, 5, 5}, THEME_GOLD);
        } else {
            canvas_line(canvas, right, y, right, scale_y(scale, run->milestones[i + 1].score),
                        THEME_FIRST);
        }
    }
}

void breed_view_draw(const struct scene *scene, struct screen *frame)
{
    const struct breed_screen *screen = (const struct breed_screen *)scene;
    const struct breed_request *request = &screen->request;
    const struct joust_rules *rules =
        request->hill != NULL ? request->hill->plan.rules : hill_list_chosen(&screen->hills)->rules;
    struct canvas *canvas = &frame->canvas;
    char *remark = memory_printf("%s rules, %s", rules->name,
                                 score_view_short_name(request->hill_name, HILL_NAME_CELLS).text);
    theme_header(canvas, request->tune ? "Tune" : "Breed", remark);
    free(remark);
    draw_field(screen, canvas);
    if (!breed_screen_running(screen)) {
        draw_setup(screen, canvas);
        return;
    }
    draw_rank(screen, canvas);
    theme_panel(canvas, chart_panel);
    if (screen->run.best != NULL) {
        draw_chart(&screen->run, canvas);
    }
    theme_panel(canvas, source_panel);
    source_view_draw(&screen->source, canvas);
}
