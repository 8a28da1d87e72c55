#include "games/joust/ui/evening/table.h"

#include "games/joust/ui/scores/score_view.h"

#include <stdio.h>

enum { MOST_ROUNDS = 3, MOST_CELLS = 24, SCORE_CELLS = 4 };

struct table {
    const struct fixtures *fixtures;
    const struct poster *poster;
    struct text_style style;
    int rounds; /* There is room for 2 to this many rows. */
    int cells;  /* What a plate should have room for. */
};

static int match_of(const struct fixtures *fixtures, int place)
{
    return fixtures->count - place / 2;
}

/* The next two have their knights' colours, a loser is dim, and the champion is gold. */
static void draw_place(const struct table *table, struct rect plate, int place)
{
    const struct fixtures *fixtures = table->fixtures;
    struct canvas *canvas = table->poster->canvas;
    const int warrior = fixtures->places[place];
    const int match = match_of(fixtures, place);
    const enum joust_side side = fixtures_side(place);
    const bool lit = match == fixtures->played;
    const bool played = match < fixtures->played;
    const bool lost = played && fixtures_winner(fixtures, match) != side;
    const uint32_t light = place == 1 ? THEME_GOLD : theme_side_colour((int)side);
    struct text_style style = table->style;
    const int cell = text_cell_width(style);
    if (warrior == FIXTURES_NOBODY || lost) {
        theme_box(canvas, plate, THEME_LINE);
        theme_box(canvas, rect_inset(plate, 1), THEME_PANEL);
        style.colour = THEME_FAINT;
    } else {
        theme_box(canvas, plate, lit ? light : THEME_LINE);
        style.colour = lit ? THEME_BACKGROUND : THEME_TEXT;
    }
    if (warrior == FIXTURES_NOBODY) {
        return;
    }
    plate = rect_centred(plate, plate.w - cell, plate.h);
    lettering_draw_name(
        canvas, (struct rect){plate.x, plate.y, plate.w - (played ? 5 * cell / 2 : 0), plate.h},
        style, warrior_name(fixtures->hill->warriors[warrior]));
    if (played) {
        const struct joust_result result = fixtures_result(fixtures, match);
        style.align = TEXT_ALIGN_RIGHT;
        style.colour = lost ? THEME_FAINT : THEME_GOLD;
        lettering_draw_name(canvas, plate, style,
                            score_view_number(joust_result_wins(&result, side), RANKING_WINS).text);
    }
}

static int cells_wanted(const struct fixtures *fixtures)
{
    int cells = 0;
    for (int place = 2; place < 2 * (fixtures->count + 1); place++) {
        const int warrior = fixtures->places[place];
        if (warrior != FIXTURES_NOBODY) {
            cells =
                int_max(cells, lettering_cells(warrior_name(fixtures->hill->warriors[warrior])));
        }
    }
    return int_min(cells + SCORE_CELLS, MOST_CELLS);
}

static void choose_style(struct table *table, int width, int height)
{
    table->style =
        lettering_fit_cells(table->poster, (struct rect){.w = width, height}, table->cells);
}

static void draw_link(struct canvas *canvas, struct rect plate, int gap, int next_y, int thickness)
{
    const int x = plate.x + plate.w;
    const int y = plate.y + plate.h / 2;
    canvas_fill(canvas, (struct rect){x, y, gap / 2, thickness}, THEME_EDGE);
    canvas_fill(canvas,
                (struct rect){x + gap / 2, int_min(y, next_y), thickness,
                              int_max(y, next_y) - int_min(y, next_y) + thickness},
                THEME_EDGE);
    canvas_fill(canvas, (struct rect){x + gap / 2, next_y, gap - gap / 2, thickness}, THEME_EDGE);
}

/* Places count from 1 at the champion, so those that are n wins from it begin at 2 to the n. */
static void draw_bracket(struct table *table, struct rect area)
{
    const struct fixtures *fixtures = table->fixtures;
    const int next = int_min(fixtures->played, fixtures->count - 1);
    const int wins_to_go = fixtures_rounds_to_come(fixtures, next) + 1;
    const int cell = int_max(text_cell_width(table->poster->plain), table->poster->line / 3);
    const int most_rounds = int_min(table->rounds, fixtures_rounds_to_come(fixtures, 0) + 1);
    const int columns = 1 + int_clamp(area.w / ((table->cells + 1) * cell) - 1, 1, most_rounds);
    /* Near the end, the first column is of a round that has been played. */
    const int behind = int_max(0, columns - 1 - wins_to_go);
    const int rows = 1 << int_clamp(wins_to_go + behind, 1, table->rounds);
    const int first = (fixtures_place(fixtures, next, JOUST_RIGHT) << behind) / rows * rows;
    const int gap = table->poster->line / 2;
    const int width = (area.w + gap) / columns - gap;
    const int height = int_min(area.h / rows * 7 / 8, table->poster->line * 3 / 2);
    choose_style(table, width, height);
    for (int column = 0; column < columns; column++) {
        const int count = rows >> column;
        for (int row = 0; row < count; row++) {
            /* They are played from the highest place down, which is shown from the top. */
            const int place = (first >> column) + count - 1 - row;
            const struct rect plate = {area.x + column * (width + gap),
                                       area.y + area.h * (2 * row + 1) / (2 * count) - height / 2,
                                       width, height};
            if (place >= 2 * (fixtures->count + 1)) {
                continue;
            }
            if (column + 1 < columns) {
                draw_link(table->poster->canvas, plate, gap,
                          area.y + area.h * (row / 2 * 2 + 1) / count, int_max(1, gap / 8));
            }
            draw_place(table, plate, place);
        }
    }
}

/* Each rung has its warrior's place among the others, which does not tell the challenger's. */
static void draw_ladder(struct table *table, struct rect area)
{
    const struct fixtures *fixtures = table->fixtures;
    const int rows = int_min(1 << table->rounds, fixtures->count);
    const int lowest = int_clamp(fixtures->played - rows / 2, 0, fixtures->count - rows);
    const int pitch = int_min(area.h / rows, 2 * table->poster->line);
    area = rect_centred(area, int_min(area.w, 24 * table->poster->line), rows * pitch);
    const int middle = int_max(area.w / 8, 7 * text_cell_width(table->poster->plain));
    const int width = (area.w - middle) / 2;
    choose_style(table, width, pitch * 7 / 8);
    for (int match = lowest; match < lowest + rows; match++) {
        const struct rect row = {area.x, area.y + (lowest + rows - 1 - match) * pitch, area.w,
                                 pitch * 7 / 8};
        if (match <= fixtures->played) {
            draw_place(table, (struct rect){row.x, row.y, width, row.h},
                       fixtures_place(fixtures, match, JOUST_LEFT));
        }
        draw_place(table, (struct rect){row.x + row.w - width, row.y, width, row.h},
                   fixtures_place(fixtures, match, JOUST_RIGHT));
        char rung[sizeof "#-2147483648"];
        struct text_style style = table->style;
        style.colour = THEME_GOLD;
        style.align = TEXT_ALIGN_CENTRE;
        snprintf(rung, sizeof rung, "#%d", fixtures_rung(fixtures, match) + 1);
        lettering_draw_name(table->poster->canvas, rect_centred(row, middle, row.h), style, rung);
    }
}

void table_draw(const struct fixtures *fixtures, const struct poster *poster, struct rect area)
{
    struct table table = {fixtures, poster, .rounds = MOST_ROUNDS, cells_wanted(fixtures)};
    while (table.rounds > 1 && (area.h >> table.rounds) * 7 / 8 < text_cell_height(poster->plain)) {
        table.rounds--;
    }
    (fixtures->format == FIXTURES_KNOCKOUT ? draw_bracket : draw_ladder)(&table, area);
}
