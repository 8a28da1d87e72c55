#include "games/joust/ui/profile/charts.h"

#include "core/ui/widgets.h"
#include "games/joust/ui/scores/score_view.h"

#include <string.h>

enum { MOST_BARS = PROFILE_MAX_LENGTHS, LENGTHS_A_LABEL = 5, LEAST_LINES = 3, TICK = 2 };

_Static_assert((int)PROFILE_BUCKETS <= (int)MOST_BARS, "a chart holds every bucket");

struct chart {
    int count;
    uint32_t bars[MOST_BARS][JOUST_NEITHER + 1]; /* Charges, by winner. */
    int labels[MOST_BARS];                       /* For a bar's left edge, or 0. */
    uint32_t tallest; /* The charges that fill its height; or 0, for every bar to fill it. */
};

static uint32_t total_of(const uint32_t by_winner[JOUST_NEITHER + 1])
{
    return by_winner[JOUST_LEFT] + by_winner[JOUST_RIGHT] + by_winner[JOUST_NEITHER];
}

/* Wins at the foot, then draws, then losses. `full` charges would fill the area. */
static void draw_bar(struct canvas *canvas, struct rect area,
                     const uint32_t by_winner[JOUST_NEITHER + 1], uint32_t full)
{
    static const enum joust_side from_foot[] = {JOUST_LEFT, JOUST_NEITHER, JOUST_RIGHT};
    uint32_t below = 0;
    int foot = area.y + area.h;
    for (size_t i = 0; i < COUNT_OF(from_foot) && full > 0; i++) {
        const enum joust_side winner = from_foot[i];
        below += by_winner[winner];
        const int top = area.y + area.h - (int)(((uint64_t)area.h * below + full - 1) / full);
        score_view_fill(canvas, (struct rect){area.x, top, area.w, foot - top}, winner);
        foot = top;
    }
}

static void paint_chart(const void *context, const struct ui_place *place)
{
    const struct chart *chart = context;
    const struct rect rect = place->rect;
    const int height = rect.h - text_cell_height(place->room.text) - TICK;
    struct text_style style = place->room.text;
    style.colour = THEME_DIM;
    int free_from = rect.x;
    for (int i = 0; i < chart->count; i++) {
        const int left = rect.x + rect.w * i / chart->count;
        const struct rect slot = {left, rect.y, rect.x + rect.w * (i + 1) / chart->count - left - 1,
                                  height};
        const struct score_text label = score_view_number(chart->labels[i], RANKING_WINS);
        canvas_fill(place->canvas, slot, THEME_BACKGROUND);
        draw_bar(place->canvas, slot, chart->bars[i],
                 chart->tallest != 0 ? chart->tallest : total_of(chart->bars[i]));
        if (chart->labels[i] != 0 && left >= free_from &&
            left + text_width(style, label.text) <= rect.x + rect.w) {
            canvas_fill(place->canvas, (struct rect){left, rect.y + height, 1, TICK}, THEME_DIM);
            free_from = text_draw(place->canvas, left, rect.y + height + TICK, style, label.text) +
                        text_cell_width(style);
        }
    }
}

static void add_chart(struct ui *ui, const struct chart *chart)
{
    ui_picture(ui, (struct ui_box){.height = ui_lines(ui, LEAST_LINES),
                                   .grow = 1,
                                   .paint = paint_chart,
                                   .context = ui_keep(ui, chart, sizeof *chart)});
}

static void add_polarity(struct ui *ui, const struct hill *hill, size_t warrior, bool kettle,
                         const char *title)
{
    const struct joust_plan *plan = &hill->plan;
    const int shortest = plan->rules->min_length;
    struct chart chart = {.count = plan->rules->max_length - shortest + 1};
    uint32_t all[JOUST_NEITHER + 1] = {0};
    for (size_t opponent = 0; opponent < hill->count; opponent++) {
        if (opponent == warrior) {
            continue;
        }
        const struct joust_result result = hill_result(hill, warrior, opponent);
        for (int i = 0; i < plan->count; i++) {
            const bool counted = plan->charges[i].kettle == kettle;
            chart.bars[plan->charges[i].length - shortest][joust_result_charge(&result, i)] +=
                counted;
            all[joust_result_charge(&result, i)] += counted;
        }
    }
    for (int i = 0; i < chart.count; i++) {
        chart.labels[i] = (shortest + i) % LENGTHS_A_LABEL == 0 ? shortest + i : 0;
    }
    ui_split(ui, (struct ui_box){.tight = true, .stacked = ui_room(ui).narrow});
    ui_text(ui,
            (struct ui_look){THEME_GOLD, .width = text_natural_width(ui_room(ui).text, title),
                             .grow = !ui_room(ui).narrow},
            title);
    score_view_add_tally(ui, all);
    ui_end(ui);
    add_chart(ui, &chart);
}

void charts_add_lengths(struct ui *ui, const struct hill *hill, size_t warrior)
{
    const bool both = score_view_has_kettle(&hill->plan);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1 + both});
    if (both) {
        add_polarity(ui, hill, warrior, false, _("Sieve, by length"));
        add_polarity(ui, hill, warrior, true, _("Kettle, by length"));
    } else {
        add_polarity(ui, hill, warrior, false, _("By length of tape"));
    }
    ui_end(ui);
}

void charts_add_durations(struct ui *ui, const struct profile_counts *counts)
{
    static const struct {
        enum stepper_loss cause;
        const char *label;
    } losses[] = {{STEPPER_FLAG_FELL, N_("Lost when its flag fell")},
                  {STEPPER_OFF_FAR_END, N_("Lost by riding past the enemy's flag")},
                  {STEPPER_OFF_OWN_END, N_("Lost by backing off its own end")}};
    struct chart chart = {.count = PROFILE_BUCKETS};
    memcpy(chart.bars, counts->durations, sizeof counts->durations);
    for (int i = 0, cycles = PROFILE_SHORTEST_CYCLES; i < chart.count; i++) {
        const uint32_t total = total_of(chart.bars[i]);
        chart.tallest = total > chart.tallest ? total : chart.tallest;
        if (i % PROFILE_BUCKETS_A_DECADE == 0) {
            chart.labels[i] = cycles;
            cycles *= 10;
        }
    }
    ui_panel(ui, NULL, (struct ui_box){"durations", .grow = 1});
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){THEME_GOLD, .grow = 1},
            _("Charges, by the cycles that they last"));
    ui_text(ui, UI_DIM, ui_format(ui, _("up to %u"), (unsigned)chart.tallest));
    ui_end(ui);
    add_chart(ui, &chart);
    ui_column(ui, (struct ui_box){.tight = true});
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        ui_fact(ui, _(losses[i].label),
                ui_format(ui, "%u", (unsigned)counts->losses[losses[i].cause]));
    }
    ui_end(ui);
    ui_end(ui);
}
