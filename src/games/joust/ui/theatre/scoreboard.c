#include "games/joust/ui/theatre/scoreboard.h"

#include "core/ui/theme.h"
#include "games/joust/ui/scores/score_view.h"

enum {
    TOP = 2,
    STRIP_Y = 19,
    STRIP_HEIGHT = 7,
    STRIP_WIDTH = 300,
    KETTLE_GAP = 6,
    REVEALED_PERCENT = 45,
    SCORE_OFFSET = 122, /* From the middle to the near edge of each score. */
    SCORE_WIDTH = 2 * FONT_LARGE_WIDTH + THEME_MARGIN,
    WIDE_AREA = 600, /* A narrower one has no room to name the rules. */
};

static struct rect strip_area(struct rect area)
{
    return (struct rect){area.x, area.y + STRIP_Y, area.w, STRIP_HEIGHT};
}

static struct rect slot(const struct joust_plan *plan, struct rect strip, int charge)
{
    const int pitch = int_min(STRIP_WIDTH / plan->count, 2 * strip.h);
    const int gap = plan->charges[plan->count - 1].kettle ? KETTLE_GAP : 0;
    const int left = strip.x + (strip.w - pitch * plan->count - gap) / 2;
    return (struct rect){left + charge * pitch + (plan->charges[charge].kettle ? gap : 0), strip.y,
                         pitch, strip.h};
}

int scoreboard_charge_at(const struct match_playback *playback, struct rect area, int x, int y)
{
    for (int charge = 0; charge < playback->plan.count; charge++) {
        struct rect target = slot(&playback->plan, strip_area(area), charge);
        target.y -= THEME_GAP;
        target.h += 2 * THEME_GAP;
        if (rect_contains(target, x, y)) {
            return charge;
        }
    }
    return SCOREBOARD_NO_CHARGE;
}

/* A charge that is still to come shows its winner only once that is revealed, and then faintly. */
static void draw_strip(const struct match_playback *playback, struct canvas *canvas,
                       struct rect area)
{
    const int played = match_playback_charges_played(playback);
    for (int charge = 0; charge < playback->plan.count; charge++) {
        const uint32_t colour =
            score_view_winner_colour(joust_result_charge(&playback->result, charge));
        const bool known = playback->revealed && charge < playback->judged;
        struct rect box = slot(&playback->plan, area, charge);
        box.x++;
        box.w -= 2;
        canvas_fill(canvas, box,
                    charge < played ? colour
                                    : canvas_mix(THEME_LINE, colour, known ? REVEALED_PERCENT : 0));
        if ((playback->highlights >> charge & 1) != 0) {
            canvas_fill(canvas, (struct rect){box.x, box.y + box.h + 2, box.w, 1}, THEME_GOLD);
        }
        if (charge == playback->charge) {
            canvas_outline(canvas, rect_inset(box, -1), THEME_TEXT);
        }
    }
}

static void draw_side(const struct match_playback *playback, struct canvas *canvas,
                      struct rect area, enum joust_side side)
{
    const bool left = side == JOUST_LEFT;
    const int offset = area.w >= WIDE_AREA ? SCORE_OFFSET : SCORE_OFFSET / 2;
    const struct text_style style = {
        .colour = theme_side_colour((int)side),
        .font = FONT_LARGE,
        .align = left ? TEXT_ALIGN_RIGHT : TEXT_ALIGN_LEFT,
    };
    text_printf(canvas, area.x + area.w / 2 + (left ? -offset : offset), area.y + TOP, style, "%d",
                match_playback_score(playback, side));

    const int room = area.w / 2 - offset - SCORE_WIDTH;
    const struct rect place = {left ? area.x : area.x + area.w - room, area.y + TOP, room, area.h};
    score_view_draw_name(canvas, place, left ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT, side,
                         playback->names[side]);
}

void scoreboard_draw(const struct match_playback *playback, struct canvas *canvas, struct rect area)
{
    const struct joust_charge charge = playback->plan.charges[playback->charge];
    const int middle = area.x + area.w / 2;
    struct text_style style = {.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE};
    draw_side(playback, canvas, area, JOUST_LEFT);
    draw_side(playback, canvas, area, JOUST_RIGHT);
    draw_strip(playback, canvas, strip_area(area));
    if (area.w < WIDE_AREA) {
        text_printf(canvas, middle, area.y + 2 * TOP, style, "charge %d of %d",
                    playback->charge + 1, playback->plan.count);
        return;
    }
    text_printf(canvas, middle, area.y + 2 * TOP, style, "%s · charge %d of %d · %d cells",
                playback->highlights != 0 ? "highlight" : playback->plan.rules->name,
                playback->charge + 1, playback->plan.count, charge.length);
    if (charge.kettle) {
        style.align = TEXT_ALIGN_RIGHT;
        text_draw(canvas, area.x + area.w, area.y + STRIP_Y - 2, style, "kettle: + and - swapped");
    }
}
