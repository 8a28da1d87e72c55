#include "core/shell/contest/standings.h"

#include "core/shell/contest/casting.h"
#include "core/shell/contest/cup.h"

/* In characters, and lines. */
enum { PANEL_WIDTH = 38, ROUNDS_WIDTH = 26, NUMBER_WIDTH = 6, SCORE_WIDTH = 9 };
enum { TALLEST_ROW = 4, LEAST_MATCHES = 6, LINES_BESIDE_TABLE = 18 };

enum { BAR_TINT = 22, MOST_WITH_PORTRAITS = 4 };

const char *standings_name_stage(enum schedule_stage stage)
{
    static const char *const names[] = {
        [SCHEDULE_ROUND] = N_("Up next"),         [SCHEDULE_QUARTER_FINAL] = N_("Quarter-final"),
        [SCHEDULE_SEMI_FINAL] = N_("Semi-final"), [SCHEDULE_THIRD_PLACE] = N_("Third place"),
        [SCHEDULE_FINAL] = N_("Final"),           [SCHEDULE_PLAY_OFF] = N_("Play-off"),
        [SCHEDULE_BOUT] = N_("Pick a winner"),
    };
    return _(names[stage]);
}

uint32_t standings_colour(const struct schedule_match *match, int side)
{
    if (match->people[side] == 0) {
        return THEME_FAINT;
    }
    if (match->state == SCHEDULE_TO_COME || match->state == SCHEDULE_UNOPPOSED) {
        return THEME_TEXT;
    }
    return match->winner == side ? THEME_GOLD : THEME_DIM;
}

void standings_add_side(struct ui *ui, struct standings standings,
                        const struct schedule_match *match, int side, struct ui_look look)
{
    look.colour = standings_colour(match, side);
    look.cut = match->people[side] != 0;
    look.grow = 1;
    if (match->people[side] != 0) {
        ui_text(ui, look, roll_names(ui, standings.contest, match->people[side]));
    } else {
        ui_text(ui, look, match->sides[side] == SCHEDULE_BYE ? _("No opponent") : "?");
    }
}

/* The table */

static void add_number(struct ui *ui, uint32_t colour, enum ui_size size, const char *text)
{
    ui_text(ui,
            (struct ui_look){colour, size, TEXT_ALIGN_RIGHT, .width = ui_cells(ui, NUMBER_WIDTH)},
            text);
}

/* A name is on a bar, as long as its share of the leader's points. */
struct bar {
    uint32_t colour;
    int points;
    int most;
};

static void paint_bar(const void *context, const struct ui_place *place)
{
    const struct bar *bar = context;
    struct rect rect = place->rect;
    rect.h--;
    theme_box(place->canvas, rect, THEME_BACKGROUND);
    rect.w = rect.w * int_clamp(bar->points, 0, bar->most) / int_max(bar->most, 1);
    theme_box(place->canvas, rect, canvas_mix(THEME_BACKGROUND, bar->colour, BAR_TINT));
    rect.w = THEME_GAP;
    theme_box(place->canvas, rect, bar->colour);
}

void standings_add_change(struct ui *ui, enum ui_size size, int change)
{
    ui_text(ui, (struct ui_look){change > 0 ? THEME_GOOD : THEME_BAD, .size = size},
            ui_format(ui, "%+d", change));
}

/* The place and the name, on their bar. */
static void add_entrant(struct ui *ui, struct standings standings,
                        const struct schedule_standing *standing, uint32_t ink, enum ui_size size)
{
    const struct schedule *schedule = standings.schedule;
    const struct portrait_subject subject = casting_portrait(
        ui, standings.services, standings.contest, contest_nth(standing->people, 0));
    const struct bar bar = {standing->gone ? THEME_EDGE : subject.seat.colour, standing->points,
                            schedule->standings[0].points};
    ui_row(ui, (struct ui_box){.grow = 1,
                               .tight = true,
                               .paint = paint_bar,
                               .context = ui_keep(ui, &bar, sizeof bar)});
    ui_text(ui, (struct ui_look){THEME_DIM, size, TEXT_ALIGN_CENTRE, .width = ui_cells(ui, 4)},
            ui_format(ui, "%d", standing->place));
    if (size == UI_HEADING && schedule->standing_count <= MOST_WITH_PORTRAITS) {
        for (int i = 0; i < contest_count(standing->people); i++) {
            portrait_add(ui, standings.services,
                         casting_portrait(ui, standings.services, standings.contest,
                                          contest_nth(standing->people, i)),
                         (struct ui_box){.width = ui_lines(ui, TALLEST_ROW)});
        }
    }
    ui_text(ui, (struct ui_look){ink, size, .cut = true, .grow = 1},
            roll_names(ui, standings.contest, standing->people));
    if (standing->gone) {
        ui_text(ui, UI_DIM, ui_room(ui).narrow ? TEXT_CROSS : _("has left"));
    } else if (standing->change != 0) {
        standings_add_change(ui, size, standing->change);
    }
    ui_picture(ui, (struct ui_box){.width = THEME_GAP});
    ui_end(ui);
}

/* Those in gold would win the tournament, or play the cup's final. */
static void add_row(struct ui *ui, struct standings standings,
                    const struct schedule_standing *standing, enum ui_size size, bool whole)
{
    const bool cup = standings.schedule->format == CONTEST_CUP;
    const bool leads = standing->won > 0 && standing->place <= (cup ? SIM_TEAMS : 1);
    const uint32_t lit = leads ? THEME_GOLD : THEME_TEXT;
    const uint32_t ink = standing->gone ? THEME_DIM : lit;
    const long long difference = standing->difference;
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    add_entrant(ui, standings, standing, ink, size);
    add_number(ui, ink, size, ui_format(ui, "%d", standing->points));
    if (!cup) {
        add_number(ui, THEME_DIM, UI_PLAIN, ui_format(ui, "%d", standing->lost));
    }
    if (whole) {
        add_number(ui, THEME_DIM, UI_PLAIN,
                   ui_format(ui, difference != 0 ? "%+lld" : "%lld", difference));
    }
    ui_end(ui);
}

void standings_add_table(struct ui *ui, struct standings standings)
{
    const struct schedule *schedule = standings.schedule;
    const struct ui_room room = ui_room(ui);
    const bool cup = schedule->format == CONTEST_CUP;
    const bool whole = room.columns >= PANEL_WIDTH + NUMBER_WIDTH;
    const bool large =
        !room.narrow && room.lines >= LINES_BESIDE_TABLE + 3 * schedule->standing_count / 2;
    ui_panel(
        ui, NULL,
        (struct ui_box){"table", ui_cells(ui, PANEL_WIDTH), .grow = 1 + 2 * cup, .tight = true});
    ui_row(ui, (struct ui_box){.tight = true});
    ui_space(ui);
    add_number(ui, THEME_FAINT, UI_PLAIN, cup ? _("Points") : C_("matches", "Won"));
    if (!cup) {
        add_number(ui, THEME_FAINT, UI_PLAIN, C_("matches", "Lost"));
    }
    if (whole) {
        add_number(ui, THEME_FAINT, UI_PLAIN, "+/-");
    }
    ui_end(ui);
    for (int row = 0; row < schedule->standing_count; row++) {
        add_row(ui, standings, &schedule->standings[row], large ? UI_HEADING : UI_PLAIN, whole);
    }
    ui_end(ui);
}

/* The matches, and the cup's rounds */

static const char *between(struct ui *ui, const struct schedule_match *match, bool next)
{
    if (match->state == SCHEDULE_PLAYED) {
        return ui_format(ui, "%d - %d", (int)match->score[0], (int)match->score[1]);
    }
    if (match->state == SCHEDULE_FORFEITED) {
        return TEXT_CROSS;
    }
    return next ? TEXT_PLAY : C_("versus", "v");
}

void standings_add_matches(struct ui *ui, struct standings standings, int *selected)
{
    const struct schedule *schedule = standings.schedule;
    const int name_width = ui_cells(ui, NUMBER_WIDTH); /* So that both grow from the same. */
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, PANEL_WIDTH), .grow = 1});
    const struct ui_list list = {
        .box = {"matches", .height = ui_lines(ui, LEAST_MATCHES), .grow = 1},
        .control = {.verb = ""},
        .count = schedule->match_count};
    const struct ui_rows rows = ui_list(ui, list, selected);
    for (int i = rows.first; i < rows.end; i++) {
        const struct schedule_match *match = &schedule->matches[i];
        ui_list_row(ui, i);
        standings_add_side(ui, standings, match, 0,
                           (struct ui_look){.align = TEXT_ALIGN_RIGHT, .width = name_width});
        ui_text(ui,
                (struct ui_look){i == schedule->next ? THEME_GOOD : THEME_DIM,
                                 .align = TEXT_ALIGN_CENTRE, .width = ui_cells(ui, SCORE_WIDTH)},
                between(ui, match, i == schedule->next));
        standings_add_side(ui, standings, match, 1, (struct ui_look){.width = name_width});
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
}

/* Returns the first match of the next. */
static int add_round(struct ui *ui, struct standings standings, int first)
{
    const int next = standings.schedule->next;
    const int round = cup_round(first);
    const uint32_t other = round < cup_round(next) ? THEME_FAINT : THEME_TEXT;
    const uint32_t ink = round == cup_round(next) ? THEME_GOOD : other;
    ui_row(ui, (struct ui_box){.grow = 1, .tallest = ui_lines(ui, TALLEST_ROW), .tight = true});
    ui_text(ui, (struct ui_look){ink, .width = ui_cells(ui, 3)}, ui_format(ui, "%d", round + 1));
    ui_text(ui, (struct ui_look){ink, .grow = 1},
            first == CUP_FINAL ? standings_name_stage(SCHEDULE_FINAL)
                               : _(cup_game(standings.services->games, first)->title));
    int match = first;
    for (; match < CUP_LENGTH && cup_round(match) == round; match++) {
        if (standings.schedule->matches[match].state == SCHEDULE_DROPPED) {
            continue;
        }
        const char *to_come = match == next ? TEXT_PLAY : TEXT_CIRCLE;
        ui_text(ui,
                (struct ui_look){match < next ? THEME_GOLD : ink, .align = TEXT_ALIGN_RIGHT,
                                 .width = ui_cells(ui, 2)},
                match < next ? TEXT_STAR : to_come);
    }
    ui_end(ui);
    return match;
}

static const char *describe_stakes(int match)
{
    if (match == CUP_FINAL) {
        return _("Whoever wins the final takes the cup.");
    }
    return cup_stake(match) == 1
               ? _("A win is a point up, and a loss a point down. The top two play the final.")
               : _("Double points! Two up for a win, and two down for a loss. The top two play the "
                   "final.");
}

void standings_add_rounds(struct ui *ui, struct standings standings)
{
    ui_panel(ui, NULL,
             (struct ui_box){"rounds", ui_cells(ui, ROUNDS_WIDTH), .grow = 1, .tight = true});
    for (int match = 0; match < CUP_LENGTH;) {
        match = add_round(ui, standings, match);
    }
    ui_rule(ui);
    ui_text(ui, UI_DIM, describe_stakes(standings.schedule->next));
    ui_end(ui);
}
