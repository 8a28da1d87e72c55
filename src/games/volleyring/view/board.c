#include "games/volleyring/view/board.h"

#include "core/gfx/text.h"
#include "games/volleyring/view/palette.h"

#include <stdio.h>

enum {
    MARGIN = 3,
    PADDING = 5,
    PLAQUE_HEIGHT = 18,
    SCORE_WIDTH = 24,
    PIP_SIZE = 6,
    PIP_PITCH = 8,
    BANNER_TOP = 25, /* Clear of the results window. */
    LONG_RALLY = 10,
    LINE_SIZE = 48,
};

/* A rectangle without its corner pixels. */
static void draw_plaque(struct canvas *canvas, struct rect rect, uint32_t colour)
{
    canvas_fill(canvas, (struct rect){rect.x + 1, rect.y, rect.w - 2, rect.h}, colour);
    canvas_fill(canvas, (struct rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
}

static void draw_label(struct canvas *canvas, struct rect area, struct text_style style,
                       const char *text)
{
    style.align = TEXT_ALIGN_CENTRE;
    text_draw(canvas, area.x + area.w / 2, area.y + (area.h - text_cell_height(style)) / 2, style,
              text);
}

/* Part of the top row, placed from the seat's own edge of the picture. */
static struct rect from_edge(int seat, int inset, int width)
{
    const int x = seat == 0 ? inset : VOLLEY_WIDTH - inset - width;
    return (struct rect){x, MARGIN, width, PLAQUE_HEIGHT};
}

static void draw_score(const struct volley_state *state, int seat, uint32_t colour,
                       struct canvas *canvas)
{
    const struct text_style name_style = {.colour = MSX_WHITE};
    const int name_width = text_width(name_style, volley_cast_name(seat)) + 2 * PADDING;
    const int pips_at = MARGIN + SCORE_WIDTH + name_width;
    const int width = SCORE_WIDTH + name_width + VOLLEY_MAX_CONTACTS * PIP_PITCH + MARGIN;
    const struct rect score = from_edge(seat, MARGIN, SCORE_WIDTH);
    char digits[LINE_SIZE];
    snprintf(digits, sizeof digits, "%d", state->score[seat]);

    draw_plaque(canvas, from_edge(seat, MARGIN, width), MSX_BLACK);
    draw_plaque(canvas, rect_inset(score, 1), colour);
    draw_label(canvas, score, (struct text_style){.colour = MSX_BLACK, .font = FONT_LARGE}, digits);
    draw_label(canvas, from_edge(seat, MARGIN + SCORE_WIDTH, name_width), name_style,
               volley_cast_name(seat));
    const int used = state->side == seat ? state->contacts : 0;
    const uint32_t lit = used < VOLLEY_MAX_CONTACTS ? colour : MSX_LIGHT_RED;
    for (int pip = 0; pip < VOLLEY_MAX_CONTACTS; pip++) {
        const struct rect place = from_edge(seat, pips_at + pip * PIP_PITCH, PIP_SIZE);
        const struct rect dot = rect_centred(place, PIP_SIZE, PIP_SIZE);
        draw_plaque(canvas, dot, pip < used ? lit : MSX_GREY);
        if (pip >= used) {
            canvas_fill(canvas, rect_inset(dot, 1), MSX_BLACK);
        }
    }
}

static void draw_banner(struct canvas *canvas, struct text_style style, const char *text)
{
    const int width = text_width(style, text) + 2 * PADDING + 2;
    const struct rect banner = {(VOLLEY_WIDTH - width) / 2, BANNER_TOP, width,
                                text_cell_height(style) + 4};
    draw_plaque(canvas, banner, MSX_BLACK);
    canvas_outline(canvas, rect_inset(banner, 1), style.colour);
    draw_label(canvas, banner, style, text);
}

bool volley_board_is_match_point(const struct volley_state *state)
{
    return int_max(state->score[0], state->score[1]) == VOLLEY_WINNING_SCORE - 1;
}

static void draw_news(const struct volley_state *state, uint32_t colour, struct canvas *canvas)
{
    static const char *const faults[] = {
        [VOLLEY_GROUNDED] = "GROUND!",
        [VOLLEY_NETTED] = "NET!",
        [VOLLEY_THIRD_CONTACT] = "THIRD TOUCH!",
    };
    const char *name = volley_cast_name(state->server);
    struct text_style style = {.colour = colour, .font = FONT_LARGE};
    char line[LINE_SIZE];
    if (state->phase == VOLLEY_OVER) {
        snprintf(line, sizeof line, "%s %s wins!", faults[state->fault], name);
    } else if (state->phase == VOLLEY_PAUSE) {
        snprintf(line, sizeof line, "%s Point to %s", faults[state->fault], name);
    } else if (state->phase == VOLLEY_RALLY) {
        return;
    } else if (volley_board_is_match_point(state)) {
        snprintf(line, sizeof line, "MATCH POINT");
        style.colour = MSX_LIGHT_RED;
    } else {
        snprintf(line, sizeof line, state->strikes == 0 ? "%s, jump to serve" : "%s serves", name);
        style.font = FONT_SMALL;
    }
    if (text_width(style, line) > VOLLEY_WIDTH - 4 * PADDING) {
        style.font = FONT_SMALL;
    }
    draw_banner(canvas, style, line);
}

void volley_board_draw(const struct volley_state *state, struct canvas *canvas)
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        draw_score(state, seat, volley_cast_colour(seat), canvas);
    }
    if (state->rally >= LONG_RALLY) {
        text_printf(canvas, VOLLEY_WIDTH / 2, 2 * MARGIN,
                    (struct text_style){.colour = MSX_BLACK, .align = TEXT_ALIGN_CENTRE},
                    "Rally %d", state->rally);
    }
    draw_news(state, volley_cast_colour(state->server), canvas);
}
