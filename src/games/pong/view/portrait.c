#include "games/pong/view/portrait.h"

#include "core/base/memory.h"
#include "core/text/text.h"
#include "core/ui/theme.h"
#include "games/pong/view/view.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum frame { STAND, BLINK, GESTURE, CHEER, CHEER_AGAIN, SLUMP, SIGH, FRAMES };

enum {
    COLUMNS = 9,
    ROWS = 5,
    FRAME_PITCH = 12, /* In the file. */
    /* The smallest monitor has room only for the head. */
    HEAD_COLUMNS = 5,
    HEAD_ROWS = 3,

    IDLE_TICKS = 240,
    IDLE_OFFSET = 53, /* From one character to the next, so that no two blink together. */
    BLINK_AT = 70,
    BLINK_TICKS = 8,
    GESTURE_AT = 170,
    GESTURE_TICKS = 36,
    CHEER_TICKS = 12,
    SIGH_TICKS = 40,
    WARMING_TICKS = 15,
    ARRIVAL_TICKS = 50, /* After which an entrance ends with a gesture. */

    CASE_SHADE = 50,
    GLASS_SHADE = 13,
    SCANLINE_SHADE = 6,
    SLUMP_SHADE = 85,
    INK_WHITENESS = 25,
};

static const struct view_choice characters[] = {
    {"caret", "Caret", .colour = THEME_FIRST},
    {"tilde", "Tilde", .colour = THEME_SECOND},
    {"hash", "Hash", .colour = 0x9FA8FF},
    {"bang", "Bang", .colour = 0xFF7F9F},
    {"colon", "Colon", .colour = 0xE8C58A},
    {"star", "Star", .colour = 0xD593FF},
    {"slash", "Slash", .colour = 0xFF6F5E},
    {"dot", "Dot", .colour = 0xDDE6F5},
    {"tour/blip", "Blip", 0xB6F55C, .rival = "blip"},
    {"tour/ditto", "Ditto", 0xFF9BE0, .rival = "ditto"},
    {"tour/mason", "Mason", 0xF08A5D, .rival = "mason"},
    {"tour/whittle", "Whittle", 0xE3B565, .rival = "whittle"},
    {"tour/kernel", "Kernel", THEME_GOLD, .rival = "kernel"},
};

struct figure {
    char frames[FRAMES][ROWS][COLUMNS];
    /* The way that it comes in from. With neither, it is typed. */
    int across;
    int down;
};

struct portraits {
    struct view_art art;
    struct figure figures[COUNT_OF(characters)];
};

static void read_figure(const char *sheet, const char *id, struct figure *figure)
{
    char heading[32];
    const int length = snprintf(heading, sizeof heading, "\n[%s] ", id);
    const char *line = strstr(sheet, heading);
    assert(line != NULL);
    line += length;
    figure->across = (*line == '>') - (*line == '<');
    figure->down = (*line == 'v') - (*line == '^');
    for (int row = 0; row < ROWS; row++) {
        line = strchr(line, '\n') + 1;
        const int width = (int)strcspn(line, "\n");
        for (int cell = 0; cell < FRAMES * COLUMNS; cell++) {
            const int at = cell / COLUMNS * FRAME_PITCH + cell % COLUMNS;
            figure->frames[cell / COLUMNS][row][cell % COLUMNS] =
                (char)(at < width ? line[at] : ' ');
        }
    }
}

struct view_art *pong_portraits_load(struct store *store)
{
    struct portraits *portraits = memory_new(1, sizeof *portraits);
    (void)store;
    portraits->art =
        (struct view_art){.characters = characters, .character_count = COUNT_OF(characters)};
    for (size_t i = 0; i < COUNT_OF(characters); i++) {
        portraits->art.faces += characters[i].rival == NULL;
        read_figure(asset_get(&pong_assets, "portraits.txt")->data, characters[i].id,
                    &portraits->figures[i]);
    }
    return &portraits->art;
}

void pong_portraits_free(struct view_art *art)
{
    free(art);
}

static enum frame frame_of(struct pong_pose pose, int character)
{
    const int ticks = pose.act.ticks;
    if (pose.act.mood == VIEW_CHEERING) {
        return ticks / CHEER_TICKS % 2 == 0 ? CHEER : CHEER_AGAIN;
    }
    if (pose.act.mood == VIEW_SLUMPING) {
        return ticks / SIGH_TICKS % 2 == 0 ? SLUMP : SIGH;
    }
    if (pose.act.mood == VIEW_ENTERING && ticks < VIEW_ENTRANCE_TICKS) {
        return ticks < WARMING_TICKS + ARRIVAL_TICKS ? STAND : GESTURE;
    }
    /* A picture that never moves has its eyes open. */
    const int moment = ticks > 0 ? (ticks + character * IDLE_OFFSET) % IDLE_TICKS : 0;
    if (pose.gesturing || (moment >= GESTURE_AT && moment < GESTURE_AT + GESTURE_TICKS)) {
        return GESTURE;
    }
    return moment >= BLINK_AT && moment < BLINK_AT + BLINK_TICKS ? BLINK : STAND;
}

/* What is in a cell when the figure has `come` so many of its ARRIVAL_TICKS. */
static char character_at(const struct figure *figure, enum frame frame, int come, int column,
                         int row)
{
    if (figure->across == 0 && figure->down == 0) {
        const int untyped = row * COLUMNS + column - come * ROWS * COLUMNS / ARRIVAL_TICKS;
        if (untyped >= 0) {
            return untyped == 0 ? '_' : ' ';
        }
    }
    column += figure->across * (COLUMNS - come * COLUMNS / ARRIVAL_TICKS);
    row += figure->down * (ROWS - come * ROWS / ARRIVAL_TICKS);
    const bool inside = rect_contains((struct rect){0, 0, COLUMNS, ROWS}, column, row);
    return (char)(inside ? figure->frames[frame][row][column] : ' ');
}

/* Returns the glass, of which a band opens from the middle as the tube warms up. */
static struct rect draw_monitor(struct canvas *canvas, struct rect area, int scale, uint32_t colour,
                                int warmth)
{
    const uint32_t shade = canvas_mix(0, colour, CASE_SHADE);
    const struct rect glass = rect_inset(area, scale);
    canvas_fill(canvas, rect_centred(area, glass.w, area.h), shade);
    canvas_fill(canvas, rect_centred(area, area.w, glass.h), shade);
    canvas_fill(canvas, (struct rect){glass.x, area.y, glass.w, scale}, colour);
    canvas_fill(canvas, glass, 0);
    const struct rect band = rect_centred(glass, glass.w, glass.h * warmth / WARMING_TICKS);
    const int line = (scale + 1) / 2;
    for (int y = band.y; y < band.y + band.h; y++) {
        const int lit = (y - glass.y) / line % 2 == 0 ? GLASS_SHADE : SCANLINE_SHADE;
        canvas_fill(canvas, (struct rect){band.x, y, band.w, 1}, canvas_mix(0, colour, lit));
    }
    for (int corner = 0; corner < 4; corner++) {
        canvas_fill(canvas,
                    (struct rect){glass.x + corner % 2 * (glass.w - scale),
                                  glass.y + corner / 2 * (glass.h - scale), scale, scale},
                    shade);
    }
    return glass;
}

/* The font and the whole scale that come nearest to filling the width. */
static struct text_style largest_style(int cell_width)
{
    const int small = cell_width / FONT_SMALL_WIDTH;
    const int large = cell_width / FONT_LARGE_WIDTH;
    return large * FONT_LARGE_WIDTH > small * FONT_SMALL_WIDTH
               ? (struct text_style){.font = FONT_LARGE, .scale = large}
               : (struct text_style){.font = FONT_SMALL, .scale = small};
}

void pong_portrait_draw_pose(const struct view_art *art, const struct view_seat *seat,
                             struct pong_pose pose, struct canvas *canvas, int x, int y, int scale)
{
    const struct figure *figure = &((const struct portraits *)art)->figures[seat->character];
    const int entered = pose.act.mood == VIEW_ENTERING ? pose.act.ticks : VIEW_ENTRANCE_TICKS;
    const int come = int_min(entered - WARMING_TICKS, ARRIVAL_TICKS);
    const struct rect area = {x, y, scale * VIEW_CHARACTER_SIZE, scale * VIEW_CHARACTER_SIZE};
    const struct rect glass =
        draw_monitor(canvas, area, scale, seat->colour, int_min(entered, WARMING_TICKS));

    const int columns = scale > 1 ? COLUMNS : HEAD_COLUMNS;
    const int rows = scale > 1 ? ROWS : HEAD_ROWS;
    const enum frame frame = frame_of(pose, seat->character);
    struct text_style style = largest_style(glass.w / columns);
    style.colour = pose.act.mood == VIEW_SLUMPING
                       ? canvas_mix(0, seat->colour, SLUMP_SHADE)
                       : canvas_mix(seat->colour, 0xFFFFFF, INK_WHITENESS);
    const int width = text_cell_width(style);
    const int height = text_cell_height(style);
    const int pitch = int_min(height, (glass.h - 1) / rows);
    const struct rect text = rect_centred(glass, columns * width, (rows - 1) * pitch + height);
    const struct rect clip = canvas_clip(canvas, glass);
    for (int cell = 0; come >= 0 && cell < columns * rows; cell++) {
        const int column = cell % columns;
        const int row = cell / columns;
        text_draw_character(
            canvas, text.x + column * width, text.y + row * pitch, style,
            (uint32_t)character_at(figure, frame, come, column + (COLUMNS - columns) / 2, row));
    }
    canvas->clip = clip;
}

void pong_portrait_draw(const struct view_art *art, const struct view_seat *seat, int team,
                        struct view_act act, struct canvas *canvas, int x, int y, int scale)
{
    (void)team;
    pong_portrait_draw_pose(art, seat, (struct pong_pose){.act = act}, canvas, x, y, scale);
}
