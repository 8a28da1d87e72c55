#include "games/joust/ui/broadcast/banner.h"

#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/livery.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/scores/strip.h"

#include <stdio.h>

enum { LEAST_NAME_CELLS = 8, MOST_UPRIGHT_COLUMNS = 14 };

/* A part of the area, so far in from the side's own edge. */
static struct rect from_edge(struct rect area, enum joust_side side, int inset, int width)
{
    return (struct rect){side == JOUST_LEFT ? area.x + inset : area.x + area.w - inset - width,
                         area.y, width, area.h};
}

static void draw_flag_bar(struct canvas *canvas, struct rect bar, enum joust_side side, int height)
{
    const int edge = int_max(1, bar.h / 8);
    const bool low = height <= DIRECTOR_DANGER_HEIGHT;
    theme_box(canvas, bar, low ? THEME_BAD : THEME_EDGE);
    bar = rect_inset(bar, edge);
    canvas_fill(canvas, bar, THEME_SHADOW);
    bar = from_edge(bar, side, 0, (bar.w * height + JOUST_FLAG_VALUE - 1) / JOUST_FLAG_VALUE);
    livery_fill(canvas, bar, side, theme_side_colour((int)side));
    canvas_tint(canvas, (struct rect){bar.x, bar.y, bar.w, edge}, THEME_TEXT, 45);
}

void banner_draw_score(const struct show *show, const struct camera *camera,
                       const struct poster *poster, struct rect *room)
{
    const struct match_playback *playback = show->playback;
    const struct joust_result score = show_score(show);
    const int line = poster->line;
    const int gap = line / 4;
    const struct rect area = rect_inset(lettering_take(room, 2 * line + gap), gap);
    const int score_width = 2 * line;
    const int width = area.w / 2 - score_width - 2 * gap;
    const int cells =
        int_max(LEAST_NAME_CELLS, int_max(lettering_cells(playback->names[JOUST_LEFT]),
                                          lettering_cells(playback->names[JOUST_RIGHT])));
    const bool fighting = show->part == SHOW_CHARGE || show->part == SHOW_REPLAY;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const uint32_t colour = theme_side_colour((int)side);
        struct rect corner = from_edge(area, side, 0, width);
        if (fighting) {
            draw_flag_bar(poster->canvas, lettering_take(&corner, line - area.h + gap / 2), side,
                          camera_height(camera, tape_flag_cell(playback->now, side)));
        }
        const int mark = line / 2;
        const struct rect name = from_edge(corner, side, mark + gap, width - mark - gap);
        struct text_style style = lettering_fit_cells(poster, name, cells);
        style.colour = colour;
        style.align = side == JOUST_LEFT ? TEXT_ALIGN_LEFT : TEXT_ALIGN_RIGHT;
        theme_mark(poster->canvas, rect_centred(from_edge(corner, side, 0, mark), mark, mark),
                   (int)side, colour);
        lettering_draw_name(poster->canvas, name, style, playback->names[side]);

        char wins[sizeof "-2147483648"];
        struct rect plate = from_edge(area, side, width + gap + gap / 2, score_width);
        snprintf(wins, sizeof wins, "%d", joust_result_wins(&score, side));
        style = lettering_fit_cells(poster, plate, 2);
        style.colour = THEME_BACKGROUND;
        style.align = TEXT_ALIGN_CENTRE;
        theme_box(poster->canvas, plate, colour);
        plate.y += text_cell_height(style) / 12; /* Digits have no tails. */
        lettering_draw_name(poster->canvas, plate, style, wins);
    }
}

/* So that the rows are as even as they can be. */
static int columns_for(int count, int most)
{
    const int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

void banner_draw_charges(const struct show *show, const struct poster *poster, struct rect *room)
{
    const struct match_playback *playback = show->playback;
    const int count = playback->plan.count;
    const int columns =
        columns_for(count, poster->upright ? MOST_UPRIGHT_COLUMNS : JOUST_MAX_CHARGES / 2);
    const int rows = (count + columns - 1) / columns;
    const int pitch =
        int_min(poster->line * (poster->upright ? 2 : 1), (room->w - poster->line) / columns);
    const int gap = int_max(1, pitch / 8);
    const struct rect grid = rect_centred(lettering_take(room, rows * pitch + poster->line),
                                          columns * pitch, rows * pitch);
    for (int charge = 0; charge < count; charge++) {
        const struct rect block = {grid.x + charge % columns * pitch,
                                   grid.y + charge / columns * pitch, pitch - gap, pitch - gap};
        strip_draw_block(poster->canvas, block, joust_result_charge(&playback->result, charge),
                         (show->counted & reasons_bit(charge)) != 0 ? 100 : 0);
    }
}

void banner_draw_track(const struct show *show, const struct camera *camera,
                       const struct poster *poster, struct rect area)
{
    const struct stepper *now = show->playback->now;
    const int length = now->charge.length;
    const struct rect track = rect_centred(area, area.w - 2 * area.h, int_max(2, area.h / 4));
    canvas_fill(poster->canvas, area, SCENERY_EARTH);
    for (int cell = 0; cell < length; cell++) {
        const int left = track.w * cell / length;
        const int width = track.w * (cell + 1) / length - left;
        const bool flag = cell == 0 || cell == length - 1;
        const struct rect stone = {track.x + left, track.y, width - (width > 3), track.h};
        const int owner = flag ? cell != 0 : now->writers[cell];
        canvas_fill(poster->canvas, stone,
                    camera_height(camera, cell) == 0
                        ? THEME_LINE
                        : canvas_mix(theme_side_colour(owner), THEME_LINE, flag ? 0 : 50));
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int x = track.x + (int)(track.w * (camera->knights[side] + 0.5) / length);
        const struct rect mark = {x - area.h / 2 - tape_forward(side) * area.h / 4, area.y, area.h,
                                  area.h};
        theme_mark(poster->canvas, mark, (int)side, THEME_BACKGROUND);
        theme_mark(poster->canvas, rect_inset(mark, 2), (int)side, theme_side_colour((int)side));
    }
}
