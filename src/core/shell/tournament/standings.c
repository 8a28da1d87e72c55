#include "core/shell/tournament/standings.h"

/* In characters, and lines. */
enum { BOX_WIDTH = 22, LINK_WIDTH = 4, PANEL_WIDTH = 38, NUMBER_WIDTH = 6, SCORE_WIDTH = 7 };
enum { CELL_HEIGHT = 4, LEAST_MATCHES = 6 };

enum { BOX_PADDING = 2, MOST_ROUNDS = 3 };

const char *standings_name_stage(const struct schedule *schedule,
                                 const struct schedule_match *match)
{
    static const char *const from_the_end[] = {N_("Final"), N_("Semi-final"), N_("Quarter-final")};
    return match->third_place ? _("Third place")
                              : _(from_the_end[schedule->round_count - 1 - match->round]);
}

static uint32_t colour_of(const struct schedule_match *match, int side)
{
    if (match->sides[side] < 0) {
        return THEME_FAINT;
    }
    if (!match->played) {
        return THEME_TEXT;
    }
    return match->result.winner == side ? THEME_GOLD : THEME_DIM;
}

static void add_side(struct ui *ui, const struct saved_tournament *tournament,
                     const struct schedule_match *match, int side, struct ui_look look)
{
    const int entrant = match->sides[side];
    look.colour = colour_of(match, side);
    look.cut = entrant >= 0;
    look.grow = 1;
    if (entrant >= 0) {
        ui_text(ui, look, tournament->names[entrant].text);
    } else {
        ui_text(ui, look, entrant == SCHEDULE_BYE ? _("No opponent") : "?");
    }
}

/* The bracket */

static void paint_box(const void *context, const struct ui_place *place)
{
    const bool next = place->index != 0;
    (void)context;
    theme_box(place->canvas, place->rect, next ? THEME_GOOD : THEME_LINE);
    theme_box(place->canvas, rect_inset(place->rect, 1), THEME_BACKGROUND);
}

static void add_box(struct ui *ui, const struct saved_tournament *tournament,
                    const struct schedule *schedule, int index)
{
    const struct schedule_match *match = &schedule->matches[index];
    const bool next = index == schedule->next;
    const bool roomy = !ui_room(ui).low && schedule->round_count < MOST_ROUNDS;
    const enum ui_size size = roomy ? UI_HEADING : UI_PLAIN;
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, BOX_WIDTH),
                                  .tallest = ui_lines(ui, CELL_HEIGHT + 1),
                                  .grow = ui_room(ui).narrow,
                                  .centred = true,
                                  .tight = true,
                                  .paint = paint_box,
                                  .index = next});
    ui_picture(ui, (struct ui_box){.height = BOX_PADDING});
    for (int side = 0; side < SIM_TEAMS; side++) {
        ui_row(ui, (struct ui_box){.tight = true});
        ui_text(ui, (struct ui_look){THEME_GOOD, size, TEXT_ALIGN_CENTRE, .width = ui_cells(ui, 2)},
                next ? TEXT_PLAY : "");
        add_side(ui, tournament, match, side, (struct ui_look){.size = size});
        ui_text(ui,
                (struct ui_look){colour_of(match, side), size, TEXT_ALIGN_CENTRE,
                                 .width = ui_cells(ui, 4)},
                match->played ? ui_format(ui, "%d", (int)match->result.score[side]) : "");
        ui_end(ui);
    }
    ui_picture(ui, (struct ui_box){.height = BOX_PADDING});
    ui_end(ui);
}

/* From each of so many matches, one above another, to the one that its winner goes on to. */
static void paint_links(const void *context, const struct ui_place *place)
{
    const struct rect rect = place->rect;
    const int count = place->index;
    const int turn = rect.x + rect.w / 2;
    (void)context;
    for (int i = 0; i < count; i++) {
        const int from = rect.y + rect.h * (2 * i + 1) / (2 * count);
        const int to = rect.y + rect.h * (i / 2 * 2 + 1) / count;
        canvas_line(place->canvas, rect.x, from, turn, from, THEME_EDGE);
        canvas_line(place->canvas, turn, from, turn, to, THEME_EDGE);
        canvas_line(place->canvas, turn, to, rect.x + rect.w - 1, to, THEME_EDGE);
    }
}

/* With three entrants, nobody plays for third place. */
static bool is_shown(const struct schedule_match *match)
{
    return !match->third_place ||
           (match->sides[0] != SCHEDULE_BYE && match->sides[1] != SCHEDULE_BYE);
}

/* Between two equal parts, so that the final stays level with its links. */
static void add_last_round(struct ui *ui, const struct saved_tournament *tournament,
                           const struct schedule *schedule)
{
    const struct ui_box part = {.height = ui_lines(ui, CELL_HEIGHT + 1), .grow = 1};
    for (int third = 0; third <= 1; third++) {
        for (int i = 0; i < schedule->match_count; i++) {
            const struct schedule_match *match = &schedule->matches[i];
            if (match->round + 1 < schedule->round_count || match->third_place != third) {
                continue;
            }
            ui_column(ui, part);
            ui_space(ui);
            if (is_shown(match)) {
                ui_text(ui, UI_DIM, standings_name_stage(schedule, match));
            }
            if (third && is_shown(match)) {
                add_box(ui, tournament, schedule, i);
            }
            ui_end(ui);
            if (!third) {
                add_box(ui, tournament, schedule, i);
            }
        }
    }
}

static void add_tree(struct ui *ui, const struct saved_tournament *tournament,
                     const struct schedule *schedule)
{
    const struct ui_box column = {.width = ui_cells(ui, BOX_WIDTH), .grow = 3, .tight = true};
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    for (int round = 0; round + 1 < schedule->round_count; round++) {
        int count = 0;
        ui_column(ui, column);
        for (int i = 0; i < schedule->match_count; i++) {
            if (schedule->matches[i].round == round) {
                ui_column(ui, (struct ui_box){.height = ui_lines(ui, CELL_HEIGHT - 1),
                                              .grow = 1,
                                              .centred = true});
                add_box(ui, tournament, schedule, i);
                ui_end(ui);
                count++;
            }
        }
        ui_end(ui);
        ui_picture(ui, (struct ui_box){.width = ui_cells(ui, LINK_WIDTH),
                                       .grow = 1,
                                       .paint = paint_links,
                                       .index = count});
    }
    ui_column(ui, column);
    add_last_round(ui, tournament, schedule);
    ui_end(ui);
    ui_end(ui);
}

static void add_rounds(struct ui *ui, const struct saved_tournament *tournament,
                       const struct schedule *schedule)
{
    for (int i = 0; i < schedule->match_count;) {
        const struct schedule_match *first = &schedule->matches[i];
        if (!is_shown(first)) {
            i++;
            continue;
        }
        ui_text(ui, UI_DIM, standings_name_stage(schedule, first));
        ui_grid(ui, (struct ui_box){.grow = 1, .stacked = schedule->round_count < MOST_ROUNDS});
        while (i < schedule->match_count && schedule->matches[i].round == first->round &&
               schedule->matches[i].third_place == first->third_place) {
            add_box(ui, tournament, schedule, i++);
        }
        ui_end(ui);
    }
}

void standings_add_bracket(struct ui *ui, const struct saved_tournament *tournament)
{
    const struct schedule schedule = saved_tournament_schedule(tournament);
    ui_panel(ui, NULL, (struct ui_box){"bracket", .grow = 1});
    (ui_room(ui).narrow ? add_rounds : add_tree)(ui, tournament, &schedule);
    ui_end(ui);
}

/* The table, and the list of matches */

static void add_number(struct ui *ui, uint32_t colour, const char *text)
{
    ui_text(
        ui,
        (struct ui_look){colour, .align = TEXT_ALIGN_RIGHT, .width = ui_cells(ui, NUMBER_WIDTH)},
        text);
}

static void paint_stripe(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, place->index % 2 == 0 ? THEME_PLATE : THEME_PANEL);
}

void standings_add_table(struct ui *ui, const struct saved_tournament *tournament, int grow)
{
    const struct schedule schedule = saved_tournament_schedule(tournament);
    const struct ui_room room = ui_room(ui);
    const bool whole = room.columns >= PANEL_WIDTH + NUMBER_WIDTH;
    const enum ui_size size = room.narrow || room.low ? UI_PLAIN : UI_HEADING;
    ui_panel(ui, NULL,
             (struct ui_box){"table", ui_cells(ui, PANEL_WIDTH), .grow = grow, .tight = true});
    ui_row(ui, (struct ui_box){.tight = true});
    ui_space(ui);
    add_number(ui, THEME_FAINT, C_("matches", "Won"));
    add_number(ui, THEME_FAINT, C_("matches", "Lost"));
    if (whole) {
        add_number(ui, THEME_FAINT, "+/-");
    }
    ui_end(ui);
    for (int place = 0; place < tournament->entrants; place++) {
        const struct schedule_standing *standing = &schedule.standings[place];
        const uint32_t colour = place == 0 && standing->won > 0 ? THEME_GOLD : THEME_TEXT;
        const long long difference = standing->difference;
        ui_row(ui, (struct ui_box){.tallest = ui_lines(ui, CELL_HEIGHT),
                                   .grow = 1,
                                   .tight = true,
                                   .paint = paint_stripe,
                                   .index = place});
        ui_text(ui, (struct ui_look){THEME_DIM, size, TEXT_ALIGN_CENTRE, .width = ui_cells(ui, 3)},
                ui_format(ui, "%d", place + 1));
        ui_text(ui, (struct ui_look){colour, size, .cut = true, .grow = 1},
                tournament->names[standing->entrant].text);
        add_number(ui, colour, ui_format(ui, "%d", standing->won));
        add_number(ui, THEME_DIM, ui_format(ui, "%d", standing->lost));
        if (whole) {
            add_number(ui, THEME_DIM,
                       ui_format(ui, difference != 0 ? "%+lld" : "%lld", difference));
        }
        ui_end(ui);
    }
    ui_end(ui);
}

void standings_add_matches(struct ui *ui, const struct saved_tournament *tournament, int *selected)
{
    const struct schedule schedule = saved_tournament_schedule(tournament);
    const int name_width = ui_cells(ui, NUMBER_WIDTH); /* So that both grow from the same. */
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, PANEL_WIDTH), .grow = 1});
    const struct ui_list list = {
        .box = {"matches", .height = ui_lines(ui, LEAST_MATCHES), .grow = 1},
        .control = {.verb = ""},
        .count = schedule.match_count};
    const struct ui_rows rows = ui_list(ui, list, selected);
    for (int i = rows.first; i < rows.end; i++) {
        const struct schedule_match *match = &schedule.matches[i];
        const char *between = i == schedule.next ? TEXT_PLAY : C_("versus", "v");
        if (match->played) {
            between =
                ui_format(ui, "%d - %d", (int)match->result.score[0], (int)match->result.score[1]);
        }
        ui_list_row(ui, i);
        add_side(ui, tournament, match, 0,
                 (struct ui_look){.align = TEXT_ALIGN_RIGHT, .width = name_width});
        ui_text(ui,
                (struct ui_look){i == schedule.next ? THEME_GOOD : THEME_DIM,
                                 .align = TEXT_ALIGN_CENTRE, .width = ui_cells(ui, SCORE_WIDTH)},
                between);
        add_side(ui, tournament, match, 1, (struct ui_look){.width = name_width});
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
}
