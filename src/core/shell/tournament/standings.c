#include "core/shell/tournament/standings.h"

#include "core/ui/theme.h"

#include <inttypes.h>

enum { BOX_WIDTH = 164, BOX_HEIGHT = 38, BOX_ROW = 18, SCORE_WIDTH = 24 };
enum { HEADING_HEIGHT = 16, TABLE_ROW = 46, NUMBER_WIDTH = 36, LEAST_MATCH_ROW = 15 };

static const char *name_of(const struct saved_tournament *tournament, int entrant)
{
    if (entrant < 0) {
        return entrant == SCHEDULE_BYE ? "bye" : "?";
    }
    return tournament->names[entrant].text;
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

static void draw_box(struct canvas *canvas, struct rect box,
                     const struct saved_tournament *tournament, const struct schedule_match *match,
                     bool next)
{
    theme_box(canvas, box, next ? THEME_GOOD : THEME_LINE);
    theme_box(canvas, rect_inset(box, 1), THEME_BACKGROUND);
    for (int side = 0; side < 2; side++) {
        const int y = box.y + 2 + side * BOX_ROW;
        struct text_style style = {colour_of(match, side), FONT_LARGE,
                                   .max_width = box.w - SCORE_WIDTH - 2 * THEME_GAP};
        text_draw(canvas, box.x + THEME_GAP + 1, y, style, name_of(tournament, match->sides[side]));
        if (match->played) {
            style.align = TEXT_ALIGN_RIGHT;
            style.max_width = SCORE_WIDTH;
            text_printf(canvas, box.x + box.w - THEME_GAP, y, style, "%" PRId32,
                        match->result.score[side]);
        }
    }
}

/* Of the match at that place, from the top, in a round. */
static struct rect box_rect(struct rect area, const struct schedule *schedule, int round, int place)
{
    const int count = 1 << (schedule->round_count - 1 - round);
    const int pitch = area.w / schedule->round_count;
    const struct rect cell = {area.x + round * pitch, area.y + place * area.h / count, pitch,
                              area.h / count};
    return rect_centred(cell, BOX_WIDTH, BOX_HEIGHT);
}

static void draw_link(struct canvas *canvas, struct rect from, struct rect to)
{
    const int turn = (from.x + from.w + to.x) / 2;
    const int from_y = from.y + from.h / 2;
    const int to_y = to.y + to.h / 2;
    canvas_line(canvas, from.x + from.w, from_y, turn, from_y, THEME_FAINT);
    canvas_line(canvas, turn, from_y, turn, to_y, THEME_FAINT);
    canvas_line(canvas, turn, to_y, to.x - 1, to_y, THEME_FAINT);
}

void standings_draw_bracket(struct canvas *canvas, struct rect area,
                            const struct saved_tournament *tournament)
{
    const struct schedule schedule = saved_tournament_schedule(tournament);
    const struct text_style caption = {.colour = THEME_DIM};
    int places[SCHEDULE_MOST_MATCHES] = {0}; /* Taken so far, by round. */
    for (int i = 0; i < schedule.match_count; i++) {
        const struct schedule_match *match = &schedule.matches[i];
        const int place = match->third_place ? 0 : places[match->round]++;
        struct rect box = box_rect(area, &schedule, match->round, place);
        if (match->third_place &&
            (match->sides[0] == SCHEDULE_BYE || match->sides[1] == SCHEDULE_BYE)) {
            continue;
        }
        if (match->round + 1 < schedule.round_count) {
            draw_link(canvas, box, box_rect(area, &schedule, match->round + 1, place / 2));
        } else {
            box.y = match->third_place ? area.y + area.h - box.h : box.y;
            text_draw(canvas, box.x + THEME_GAP, box.y - FONT_SMALL_HEIGHT - 1, caption,
                      match->third_place ? "For third place" : "Final");
        }
        draw_box(canvas, box, tournament, match, i == schedule.next);
    }
}

void standings_draw_table(struct canvas *canvas, struct rect area,
                          const struct saved_tournament *tournament)
{
    static const char *const headings[] = {"won", "lost", "diff"};
    const struct schedule schedule = saved_tournament_schedule(tournament);
    const int pitch = int_min(TABLE_ROW, (area.h - HEADING_HEIGHT) / tournament->entrants);
    const int columns = (int)COUNT_OF(headings);
    const int first_right = area.x + area.w - THEME_GAP - (columns - 1) * NUMBER_WIDTH;
    for (int column = 0; column < columns; column++) {
        text_draw(canvas, first_right + column * NUMBER_WIDTH, area.y,
                  (struct text_style){.colour = THEME_FAINT, .align = TEXT_ALIGN_RIGHT},
                  headings[column]);
    }
    for (int place = 0; place < tournament->entrants; place++) {
        const struct schedule_standing *standing = &schedule.standings[place];
        const struct rect row = {area.x, area.y + HEADING_HEIGHT + place * pitch, area.w,
                                 pitch - 1};
        const int y = row.y + (row.h - FONT_LARGE_HEIGHT + 1) / 2;
        struct text_style style = {place == 0 && standing->won > 0 ? THEME_GOLD : THEME_TEXT,
                                   FONT_LARGE, .max_width = area.w - columns * NUMBER_WIDTH};
        theme_box(canvas, row, THEME_BACKGROUND);
        text_printf(canvas, row.x + THEME_GAP, y, style, "%d %s", place + 1,
                    name_of(tournament, standing->entrant));
        style.align = TEXT_ALIGN_RIGHT;
        style.max_width = NUMBER_WIDTH;
        text_printf(canvas, first_right, y, style, "%d", standing->won);
        style.colour = THEME_DIM;
        text_printf(canvas, first_right + NUMBER_WIDTH, y, style, "%d", standing->lost);
        text_printf(canvas, first_right + 2 * NUMBER_WIDTH, y, style,
                    standing->difference != 0 ? "%+" PRId64 : "%" PRId64, standing->difference);
    }
}

void standings_draw_matches(struct canvas *canvas, struct rect area,
                            const struct saved_tournament *tournament)
{
    const struct schedule schedule = saved_tournament_schedule(tournament);
    const int pitch = int_max(LEAST_MATCH_ROW, int_min(TABLE_ROW, area.h / schedule.match_count));
    const int rows = area.h / pitch;
    const int first = int_clamp(schedule.next - rows / 2, 0, schedule.match_count - rows);
    const int middle = area.x + area.w / 2;
    for (int i = first; i < int_min(schedule.match_count, first + rows); i++) {
        const struct schedule_match *match = &schedule.matches[i];
        const struct rect row = {area.x, area.y + (i - first) * pitch, area.w, pitch};
        const int y = row.y + (pitch - FONT_SMALL_HEIGHT + 1) / 2;
        struct text_style style = {
            .colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE, .max_width = 2 * NUMBER_WIDTH};
        if (i == schedule.next) {
            theme_box(canvas, row, THEME_LINE);
        }
        text_printf(canvas, row.x + THEME_GAP, y, (struct text_style){.colour = THEME_FAINT}, "%d",
                    i + 1);
        text_printf(canvas, middle, y, style, match->played ? "%" PRId32 " - %" PRId32 : "v",
                    match->result.score[0], match->result.score[1]);
        style.max_width = area.w / 2 - NUMBER_WIDTH - SCORE_WIDTH;
        for (int side = 0; side < 2; side++) {
            style.colour = colour_of(match, side);
            style.align = side == 0 ? TEXT_ALIGN_RIGHT : TEXT_ALIGN_LEFT;
            text_draw(canvas, middle + (side == 0 ? -NUMBER_WIDTH : NUMBER_WIDTH), y, style,
                      name_of(tournament, match->sides[side]));
        }
    }
}
