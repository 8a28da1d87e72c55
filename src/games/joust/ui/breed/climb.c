#include "games/joust/ui/breed/climb.h"

#include "core/os/clock.h"
#include "core/ui/widgets.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/ui/scores/score_view.h"

#include <math.h>

enum {
    LEADERS = 4,
    CHART_LINES = 4,
    CHART_LEAST_SECONDS = 10,
    CHART_FILL_PERCENT = 22,
    RUNG_PERCENT = 45,
    DOT = 5
};

/* Rising to the best on the right. */
static void paint_skyline(const void *context, const struct ui_place *place)
{
    const struct hill *hill = context;
    const struct rect area = place->rect;
    const int bars = int_min((int)hill->count, area.w / 2);
    const double low = fmin(0, hill->standings[hill->count - 1].score);
    const double range = hill->standings[0].score - low;
    for (int bar = 0; bar < bars; bar++) {
        const double score =
            hill->standings[(size_t)(bars - 1 - bar) * hill->count / (size_t)bars].score;
        const int height = 1 + (range > 0 ? (int)((score - low) / range * (area.h - 1)) : 0);
        const int left = area.w * bar / bars;
        canvas_fill(place->canvas,
                    (struct rect){area.x + left, area.y + area.h - height,
                                  area.w * (bar + 1) / bars - left - 1, height},
                    bar == bars - 1 ? THEME_GOLD : THEME_EDGE);
    }
}

void climb_add_leaders(struct ui *ui, const struct hill *hill)
{
    /* Translators: as in "The best of 15, by wins". */
    ui_text(
        ui, UI_IN(THEME_GOLD),
        ui_format(ui, _("The best of %zu, by %s"), hill->count, score_view_ranking(hill->method)));
    ui_column(ui, (struct ui_box){.id = "leaders", .tight = true});
    for (size_t place = 0; place < LEADERS && place < hill->count; place++) {
        const struct standing *standing = &hill->standings[place];
        ui_row(ui, (struct ui_box){0});
        ui_text(ui, UI_DIM, ui_format(ui, "%zu", standing->rank));
        score_view_add_name(ui, warrior_name(hill->warriors[standing->warrior]), THEME_TEXT,
                            UI_PLAIN);
        ui_text(ui, UI_DIM, score_view_number(standing->score, hill->method).text);
        ui_end(ui);
    }
    ui_end(ui);
    ui_picture(ui,
               (struct ui_box){
                   .height = ui_lines(ui, 1), .grow = 1, .paint = paint_skyline, .context = hill});
}

static void add_best(struct ui *ui, const struct breed_run *run)
{
    const struct hill *hill = run->best;
    const struct standing *standing = challenge_standing(hill);
    const double gain = standing->score - run->milestones[0].score;
    ui_flow(ui, (struct ui_box){.id = "rank"});
    ui_text(ui,
            (struct ui_look){standing->rank == 1 ? THEME_GOLD : THEME_TEXT,
                             .size = ui_room(ui).low ? UI_HEADING : UI_HUGE},
            score_view_ordinal(standing->rank).text);
    ui_text(ui, UI_DIM, ui_format(ui, P_("among %zu", "among %zu", hill->count), hill->count));
    ui_end(ui);
    ui_flow(ui, (struct ui_box){.id = "score"});
    ui_text(ui, UI_IN(THEME_FIRST), score_view_number(standing->score, hill->method).text);
    ui_text(ui, UI_IN(THEME_FIRST), score_view_ranking(hill->method));
    ui_text(ui, UI_IN(score_view_change_colour(gain)), score_view_change(gain, hill->method).text);
    ui_end(ui);
}

void climb_add_rank(struct ui *ui, const struct breed_run *run)
{
    const int seconds = (int)(run->elapsed / CLOCK_SECOND);
    ui_text(ui, UI_DIM,
            run->best == NULL ? _("Starting…")
            : run->finishing  ? _("Finishing…")
                              : _("The best so far"));
    if (run->best != NULL) {
        add_best(ui, run);
    }
    ui_space(ui);
    ui_text(ui, UI_DIM,
            ui_format(ui, P_("%zu tried in %d:%02d", "%zu tried in %d:%02d", run->evaluations),
                      run->evaluations, seconds / 60, seconds % 60));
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
static void draw_rungs(const struct hill *best, const struct ui_place *place, struct scale scale)
{
    struct text_style style = place->room.text;
    const int line = text_cell_height(style);
    int free_from = scale.plot.y;
    size_t rank = 0;
    style.align = TEXT_ALIGN_RIGHT;
    for (size_t i = 0; i < best->count; i++) {
        if (&best->standings[i] == challenge_standing(best)) {
            continue;
        }
        const int y = scale_y(scale, best->standings[i].score);
        style.colour = ++rank == 1 ? THEME_GOLD : THEME_FAINT;
        if (y >= free_from) {
            canvas_fill(place->canvas, (struct rect){scale.plot.x, y, scale.plot.w, 1},
                        canvas_mix(THEME_PANEL, style.colour, RUNG_PERCENT));
            text_draw(place->canvas, scale.plot.x - DOT, y - line / 2, style,
                      score_view_ordinal(rank).text);
            free_from = y + line + 2;
        }
    }
}

static int64_t span_of(const struct breed_run *run)
{
    const int64_t least = CHART_LEAST_SECONDS * CLOCK_SECOND;
    return run->elapsed > least ? run->elapsed : least;
}

static void paint_chart(const void *context, const struct ui_place *place)
{
    const struct breed_run *run = context;
    const struct hill *best = run->best;
    const struct rect area = place->rect;
    const int line = text_cell_height(place->room.text);
    const int labels = text_width(place->room.text, score_view_ordinal(best->count).text) +
                       text_cell_width(place->room.text) + DOT;
    const struct rect plot = {area.x + labels, area.y + line / 2, area.w - labels - DOT,
                              area.h - line};
    const int64_t span = span_of(run);
    struct canvas *canvas = place->canvas;
    struct scale scale = {plot, best->standings[best->count - 1].score, best->standings[0].score};
    for (size_t i = 0; i < run->milestone_count; i++) {
        scale.low = fmin(scale.low, run->milestones[i].score);
        scale.high = fmax(scale.high, run->milestones[i].score);
    }
    draw_rungs(best, place, scale);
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
            theme_box(canvas, (struct rect){right - DOT / 2, y - DOT / 2, DOT, DOT}, THEME_GOLD);
        } else {
            canvas_line(canvas, right, y, right, scale_y(scale, run->milestones[i + 1].score),
                        THEME_FIRST);
        }
    }
}

void climb_add_chart(struct ui *ui, const struct breed_run *run)
{
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, CHART_LINES),
                                   .grow = 1,
                                   .paint = paint_chart,
                                   .context = run});
    ui_text(ui, (struct ui_look){THEME_DIM, .align = TEXT_ALIGN_RIGHT},
            ui_format(ui, _("Its climb, over %d s"), (int)(span_of(run) / CLOCK_SECOND)));
}
