#include "core/shell/contest/standings.h"

#include "core/shell/contest/tournament.h"

/* In characters, and lines. */
enum { BOX_WIDTH = 22, LINK_WIDTH = 4, CELL_HEIGHT = 4 };

enum { BOX_PADDING = 2 };

static const struct stage {
    int first;
    int count;
} stages[] = {{TOURNAMENT_QUARTER_FINALS, 4},
              {TOURNAMENT_SEMI_FINALS, 2},
              {TOURNAMENT_THIRD_PLACE, 1},
              {TOURNAMENT_FINAL, 1}};

enum { QUARTER_FINALS, SEMI_FINALS, THIRD_PLACE, FINAL };

/* A stage that is all byes is left out. */
static bool is_shown(const struct schedule *schedule, const struct stage *stage)
{
    bool shown = false;
    for (int i = stage->first; i < stage->first + stage->count; i++) {
        shown = shown || schedule->matches[i].state != SCHEDULE_UNOPPOSED;
    }
    return shown;
}

static void add_name(struct ui *ui, const struct schedule *schedule, const struct stage *stage)
{
    ui_text(ui, UI_DIM, standings_name_stage(schedule->matches[stage->first].stage));
}

static void paint_box(const void *context, const struct ui_place *place)
{
    const bool next = place->index != 0;
    (void)context;
    theme_box(place->canvas, place->rect, next ? THEME_GOOD : THEME_LINE);
    theme_box(place->canvas, rect_inset(place->rect, 1), THEME_BACKGROUND);
}

static const char *score_of(struct ui *ui, const struct schedule_match *match, int side)
{
    if (match->state == SCHEDULE_PLAYED) {
        return ui_format(ui, "%d", (int)match->score[side]);
    }
    return match->state == SCHEDULE_FORFEITED && match->winner != side ? TEXT_CROSS : "";
}

static void add_box(struct ui *ui, struct standings standings, int index)
{
    const struct schedule *schedule = standings.schedule;
    const struct schedule_match *match = &schedule->matches[index];
    const bool next = index == schedule->next;
    const bool roomy = !ui_room(ui).low && !(ui_room(ui).narrow && standings.contest->pairs) &&
                       !is_shown(schedule, &stages[QUARTER_FINALS]);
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
        standings_add_side(ui, standings, match, side, (struct ui_look){.size = size});
        ui_text(ui,
                (struct ui_look){standings_colour(match, side), size, TEXT_ALIGN_CENTRE,
                                 .width = ui_cells(ui, 4)},
                score_of(ui, match, side));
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

/* Between two equal parts, so that the final stays level with its links. */
static void add_last_round(struct ui *ui, struct standings standings)
{
    const struct ui_box part = {.height = ui_lines(ui, CELL_HEIGHT + 1), .grow = 1};
    ui_column(ui, part);
    ui_space(ui);
    add_name(ui, standings.schedule, &stages[FINAL]);
    ui_end(ui);
    add_box(ui, standings, TOURNAMENT_FINAL);
    ui_column(ui, part);
    ui_space(ui);
    if (is_shown(standings.schedule, &stages[THIRD_PLACE])) {
        add_name(ui, standings.schedule, &stages[THIRD_PLACE]);
        add_box(ui, standings, TOURNAMENT_THIRD_PLACE);
    }
    ui_end(ui);
}

static void add_tree(struct ui *ui, struct standings standings)
{
    const struct ui_box column = {.width = ui_cells(ui, BOX_WIDTH), .grow = 3, .tight = true};
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    for (const struct stage *stage = stages; stage <= &stages[SEMI_FINALS]; stage++) {
        if (!is_shown(standings.schedule, stage)) {
            continue;
        }
        ui_column(ui, column);
        for (int i = stage->first; i < stage->first + stage->count; i++) {
            ui_column(ui, (struct ui_box){
                              .height = ui_lines(ui, CELL_HEIGHT - 1), .grow = 1, .centred = true});
            add_box(ui, standings, i);
            ui_end(ui);
        }
        ui_end(ui);
        ui_picture(ui, (struct ui_box){.width = ui_cells(ui, LINK_WIDTH),
                                       .grow = 1,
                                       .paint = paint_links,
                                       .index = stage->count});
    }
    ui_column(ui, column);
    add_last_round(ui, standings);
    ui_end(ui);
    ui_end(ui);
}

static void add_rounds(struct ui *ui, struct standings standings)
{
    const bool stacked =
        standings.contest->pairs || !is_shown(standings.schedule, &stages[QUARTER_FINALS]);
    for (const struct stage *stage = stages; stage <= &stages[FINAL]; stage++) {
        if (!is_shown(standings.schedule, stage)) {
            continue;
        }
        add_name(ui, standings.schedule, stage);
        ui_grid(ui, (struct ui_box){.grow = 1, .stacked = stacked});
        for (int i = stage->first; i < stage->first + stage->count; i++) {
            add_box(ui, standings, i);
        }
        ui_end(ui);
    }
}

void standings_add_bracket(struct ui *ui, struct standings standings)
{
    ui_panel(ui, NULL, (struct ui_box){"bracket", .grow = 1});
    (ui_room(ui).narrow ? add_rounds : add_tree)(ui, standings);
    ui_end(ui);
}
