#include "games/joust/ui/theatre/scoreboard.h"

#include "core/base/memory.h"
#include "core/ui/widgets.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/scores/strip.h"

#include <stdlib.h>

enum {
    KETTLE_GAP = 4,
    STRIP_EDGE = 3, /* Room for the outline, and for a highlight's underline. */
    REVEALED_PERCENT = 50,
    MIDDLE_PERCENT = 48, /* Of the width, between the two scores. */
    WIDEST_MIDDLE = 64,  /* These are in characters. */
    WIDEST = 150,
    FURNITURE = 28, /* The marks, the scores and the gaps. */
};

static struct rect slot(const struct joust_plan *plan, struct rect area, struct text_style text,
                        int charge)
{
    const int line = text_cell_height(text);
    const int gap = score_view_has_kettle(plan) ? KETTLE_GAP : 0;
    const int pitch =
        int_clamp((area.w - gap - 2 * STRIP_EDGE) / plan->count, 1, line + STRIP_EDGE);
    const struct rect strip =
        rect_centred(area, pitch * plan->count + gap, int_min(line, area.h - 2 * STRIP_EDGE));
    return (struct rect){strip.x + charge * pitch + (plan->charges[charge].kettle ? gap : 0),
                         strip.y, pitch, strip.h};
}

/* A charge that is still to come shows its winner only once that is revealed, and then faintly. */
void scoreboard_draw_strip(const struct match_playback *playback, struct canvas *canvas,
                           struct rect area, struct text_style text)
{
    const int played = match_playback_charges_played(playback);
    for (int charge = 0; charge < playback->plan.count; charge++) {
        const enum joust_side winner = joust_result_charge(&playback->result, charge);
        struct rect block = slot(&playback->plan, area, text, charge);
        block.w--;
        const int to_come = playback->revealed && charge < playback->judged ? REVEALED_PERCENT : 0;
        strip_draw_block(canvas, block, winner, charge < played ? 100 : to_come);
        if ((playback->highlights >> charge & 1) != 0) {
            canvas_fill(canvas, (struct rect){block.x, block.y + block.h + 2, block.w, 1},
                        THEME_GOLD);
        }
        if (charge == playback->charge) {
            canvas_outline(canvas, rect_inset(block, -1), THEME_TEXT);
        }
    }
}

static void paint_strip(const void *context, const struct ui_place *place)
{
    scoreboard_draw_strip(context, place->canvas, place->rect, place->room.text);
}

/* Where lines are few, they are not spent on making it large enough for a finger. */
static int add_strip(struct ui *ui, const struct match_playback *playback)
{
    const struct ui_room room = ui_room(ui);
    const struct ui_box box = {"charges", .height = ui_lines(ui, 1) * 2 / 3 + 2 * STRIP_EDGE,
                               .paint = paint_strip, .context = playback};
    if (room.low && room.target > 0) {
        ui_picture(ui, box);
        return SCOREBOARD_NO_CHARGE;
    }
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){"", .drags = true, .pointer_only = true});
    int charge = playback->plan.count - 1;
    while (charge > 0 && event.x < slot(&playback->plan, event.rect, room.text, charge).x) {
        charge--;
    }
    return event.chosen || (event.held && charge != playback->charge) ? charge
                                                                      : SCOREBOARD_NO_CHARGE;
}

char *scoreboard_describe(const struct match_playback *playback)
{
    return memory_printf(playback->highlights != 0 ? _("highlight · charge %d of %d · %s")
                                                   : _("charge %d of %d · %s"),
                         playback->charge + 1, playback->plan.count,
                         score_view_charge(&playback->plan, playback->charge).text);
}

void scoreboard_add_name(struct ui *ui, const char *name, enum joust_side side, enum ui_size size)
{
    const uint32_t colour = theme_side_colour((int)side);
    const bool left = side == JOUST_LEFT;
    ui_row(ui, (struct ui_box){.width = ui_lines(ui, 1), .grow = 1});
    if (left) {
        ui_seat_mark(ui, (int)side, colour);
    }
    ui_text(ui,
            (struct ui_look){colour, size, left ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT, .cut = true,
                             .grow = 1},
            name);
    if (!left) {
        ui_seat_mark(ui, (int)side, colour);
    }
    ui_end(ui);
}

static void add_score(struct ui *ui, const struct match_playback *playback, enum joust_side side,
                      enum ui_size size)
{
    /* Room for two digits of each size, in plain characters. */
    static const int cells[] = {[UI_PLAIN] = 2, [UI_HEADING] = 3, [UI_HUGE] = 6};
    ui_text(ui,
            (struct ui_look){theme_side_colour((int)side), size,
                             side == JOUST_LEFT ? TEXT_ALIGN_RIGHT : TEXT_ALIGN_LEFT,
                             .width = ui_cells(ui, cells[size])},
            ui_format(ui, "%d", match_playback_score(playback, side)));
}

static void add_line(struct ui *ui, const struct match_playback *playback, enum ui_size score_size)
{
    ui_row(ui, (struct ui_box){0});
    scoreboard_add_name(ui, playback->names[JOUST_LEFT], JOUST_LEFT, UI_PLAIN);
    add_score(ui, playback, JOUST_LEFT, score_size);
    ui_text(ui, UI_DIM, ":");
    add_score(ui, playback, JOUST_RIGHT, score_size);
    scoreboard_add_name(ui, playback->names[JOUST_RIGHT], JOUST_RIGHT, UI_PLAIN);
    ui_end(ui);
}

void scoreboard_add_brief(struct ui *ui, const struct match_playback *playback)
{
    add_line(ui, playback, UI_PLAIN);
}

static int add_middle(struct ui *ui, const struct match_playback *playback, int width)
{
    char *words = scoreboard_describe(playback);
    ui_column(ui, (struct ui_box){.width = width, .tight = true, .centred = true});
    const char *with_rules =
        ui_format(ui, "%s · %s", score_view_rules(playback->plan.rules), words);
    const bool roomy =
        playback->highlights == 0 && text_width(ui_room(ui).text, with_rules) <= width;
    ui_text(ui, UI_CAPTION, roomy ? with_rules : words);
    free(words);
    const int picked = add_strip(ui, playback);
    ui_end(ui);
    return picked;
}

int scoreboard_add(struct ui *ui, const struct match_playback *playback)
{
    const struct ui_room room = ui_room(ui);
    if (room.narrow && !room.low) {
        add_line(ui, playback, UI_HEADING);
        return add_middle(ui, playback, 0);
    }
    const int middle = ui_cells(ui, int_min(room.columns * MIDDLE_PERCENT / 100, WIDEST_MIDDLE));
    const int longest = int_max(text_width(room.heading, playback->names[JOUST_LEFT]),
                                text_width(room.heading, playback->names[JOUST_RIGHT]));
    const bool large =
        2 * longest + middle <= ui_cells(ui, int_min(room.columns, WIDEST) - FURNITURE);
    const enum ui_size name_size = large ? UI_HEADING : UI_PLAIN;
    const enum ui_size score_size = room.low ? UI_HEADING : UI_HUGE;
    ui_row(ui, (struct ui_box){0});
    scoreboard_add_name(ui, playback->names[JOUST_LEFT], JOUST_LEFT, name_size);
    add_score(ui, playback, JOUST_LEFT, score_size);
    const int picked = add_middle(ui, playback, middle);
    add_score(ui, playback, JOUST_RIGHT, score_size);
    scoreboard_add_name(ui, playback->names[JOUST_RIGHT], JOUST_RIGHT, name_size);
    ui_end(ui);
    return picked;
}
