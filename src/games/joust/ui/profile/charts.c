#include "games/joust/ui/profile/charts.h"

#include "core/ui/theme.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdio.h>

enum {
    PADDING = 6,
    TITLE_HEIGHT = FONT_SMALL_HEIGHT + 3,
    AXIS_HEIGHT = FONT_SMALL_HEIGHT + 1,
    LABEL_EVERY = 5, /* Lengths. */
    LOSS_LINES = 3,
    DRAW_COLOUR = THEME_FAINT,
};

/* Charges, by winner. */
struct outcomes {
    uint32_t by_winner[JOUST_NEITHER + 1];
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
        canvas_fill(canvas, (struct rect){area.x, top, area.w, foot - top},
                    winner == JOUST_NEITHER ? DRAW_COLOUR : score_view_winner_colour(winner));
        foot = top;
    }
}

static void draw_totals(struct canvas *canvas, int right, int y,
                        const uint32_t by_winner[JOUST_NEITHER + 1])
{
    static const char *const words[] = {
        [JOUST_LEFT] = "won", [JOUST_RIGHT] = "lost", [JOUST_NEITHER] = "drawn"};
    for (int winner = JOUST_NEITHER; winner >= JOUST_LEFT; winner--) {
        const struct text_style style = {score_view_winner_colour((enum joust_side)winner),
                                         .align = TEXT_ALIGN_RIGHT};
        char text[sizeof "4294967295 drawn"];
        snprintf(text, sizeof text, "%u %s", (unsigned)by_winner[winner], words[winner]);
        text_draw(canvas, right, y, style, text);
        right -= text_width(style, text) + THEME_MARGIN;
    }
}

/* The place of one of `count` bars that share the area. */
static struct rect slot_rect(struct rect area, int slot, int count)
{
    const int width = area.w / count;
    return (struct rect){area.x + (area.w - width * count) / 2 + slot * width, area.y, width - 1,
                         area.h};
}

static void draw_polarity(struct canvas *canvas, struct rect area, const struct hill *hill,
                          size_t warrior, bool kettle)
{
    const struct joust_plan *plan = &hill->plan;
    const int shortest = plan->rules->min_length;
    const int count = plan->rules->max_length - shortest + 1;
    struct outcomes lengths[PROFILE_MAX_LENGTHS] = {0};
    struct outcomes all = {0};
    for (size_t opponent = 0; opponent < hill->count; opponent++) {
        if (opponent == warrior) {
            continue;
        }
        const struct joust_result result = hill_result(hill, warrior, opponent);
        for (int i = 0; i < plan->count; i++) {
            const bool counted = plan->charges[i].kettle == kettle;
            lengths[plan->charges[i].length - shortest]
                .by_winner[joust_result_charge(&result, i)] += counted;
            all.by_winner[joust_result_charge(&result, i)] += counted;
        }
    }
    const bool both = plan->charges[plan->count - 1].kettle;
    const char *polarity = kettle ? "Kettle, by length" : "Sieve, by length";
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_TEXT},
              both ? polarity : "By length of tape");
    draw_totals(canvas, area.x + area.w, area.y, all.by_winner);
    const struct rect bars = {area.x, area.y + TITLE_HEIGHT, area.w,
                              area.h - TITLE_HEIGHT - AXIS_HEIGHT};
    for (int i = 0; i < count; i++) {
        const struct rect slot = slot_rect(bars, i, count);
        canvas_fill(canvas, slot, THEME_BACKGROUND);
        draw_bar(canvas, slot, lengths[i].by_winner, total_of(lengths[i].by_winner));
        if ((shortest + i) % LABEL_EVERY == 0) {
            text_printf(canvas, slot.x + (slot.w + 1) / 2, slot.y + slot.h + 1,
                        (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE}, "%d",
                        shortest + i);
        }
    }
}

void charts_draw_lengths(struct canvas *canvas, struct rect panel, const struct hill *hill,
                         size_t warrior)
{
    const int polarities = hill->plan.charges[hill->plan.count - 1].kettle ? 2 : 1;
    struct rect area = rect_inset(panel, PADDING);
    area.h = (area.h + THEME_GAP) / polarities;
    theme_panel(canvas, panel);
    for (int kettle = 0; kettle < polarities; kettle++, area.y += area.h) {
        draw_polarity(canvas, (struct rect){area.x, area.y, area.w, area.h - 2}, hill, warrior,
                      kettle);
    }
}

static void draw_losses(struct canvas *canvas, struct rect area,
                        const struct profile_counts *counts)
{
    static const struct {
        enum stepper_loss cause;
        const char *words;
    } lines[LOSS_LINES] = {{STEPPER_FLAG_FELL, "lost when its flag fell"},
                           {STEPPER_OFF_FAR_END, "lost by riding past the enemy's flag"},
                           {STEPPER_OFF_OWN_END, "lost by backing off its own end"}};
    for (int i = 0; i < LOSS_LINES; i++) {
        const uint32_t count = counts->losses[lines[i].cause];
        const int x = area.x + 5 * FONT_SMALL_WIDTH;
        const int y = area.y + i * FONT_SMALL_HEIGHT;
        text_printf(
            canvas, x, y,
            (struct text_style){count > 0 ? THEME_SECOND : THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
            "%u", (unsigned)count);
        text_draw(canvas, x + FONT_SMALL_WIDTH, y,
                  (struct text_style){.colour = count > 0 ? THEME_DIM : THEME_FAINT},
                  lines[i].words);
    }
}

void charts_draw_durations(struct canvas *canvas, struct rect panel, const struct profile *profile)
{
    static const char *const decades[] = {"10", "100", "1000", "10000", "100000"};
    const struct profile_counts *counts = &profile->counts;
    const struct rect area = rect_inset(panel, PADDING);
    const int losses_height = LOSS_LINES * FONT_SMALL_HEIGHT;
    const struct rect bars = {area.x, area.y + TITLE_HEIGHT, area.w,
                              area.h - TITLE_HEIGHT - AXIS_HEIGHT - losses_height - THEME_GAP};
    uint32_t tallest = 0;
    for (int bucket = 0; bucket < PROFILE_BUCKETS; bucket++) {
        const uint32_t total = total_of(counts->durations[bucket]);
        tallest = total > tallest ? total : tallest;
    }
    theme_panel(canvas, panel);
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_TEXT},
              "Charges, by the cycles that they last");
    text_printf(canvas, area.x + area.w, area.y,
                (struct text_style){THEME_FAINT, .align = TEXT_ALIGN_RIGHT}, "up to %u",
                (unsigned)tallest);
    canvas_fill(canvas, (struct rect){bars.x, bars.y + bars.h, bars.w, 1}, THEME_LINE);
    for (int bucket = 0; bucket < PROFILE_BUCKETS; bucket++) {
        const struct rect slot = slot_rect(bars, bucket, PROFILE_BUCKETS);
        draw_bar(canvas, slot, counts->durations[bucket], tallest);
        if (bucket % PROFILE_BUCKETS_A_DECADE == 0) {
            canvas_fill(canvas, (struct rect){slot.x - 1, slot.y + slot.h, 1, AXIS_HEIGHT - 2},
                        THEME_FAINT);
            text_draw(canvas, slot.x + 2, slot.y + slot.h + 2,
                      (struct text_style){.colour = THEME_DIM},
                      decades[bucket / PROFILE_BUCKETS_A_DECADE]);
        }
    }
    draw_losses(canvas,
                (struct rect){area.x, area.y + area.h - losses_height, area.w, losses_height},
                counts);
}
