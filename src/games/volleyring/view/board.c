#include "games/volleyring/view/board.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/gfx/contrast.h"
#include "games/volleyring/rules/rings.h"
#include "games/volleyring/view/flight.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/specials.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MIDDLE = VOLLEY_WIDTH / 2,
    TOP = 3,
    PADDING = 4,
    SCORE_WIDTH = 24,
    SCORE_HEIGHT = 20,
    LINE_HEIGHT = 12,
    LONGEST_NAME = 12 * FONT_SMALL_WIDTH,
    PIP_SIZE = 4,
    PIP_PITCH = 6,
    SET_TAB_HEIGHT = 7,
    BANNER_TOP = 38,
    LONG_RALLY = 6,
    BANNER_WIDTH = VOLLEY_WIDTH - 4 * PADDING, /* Of its words, at most. */
};

/* Part of the scoreboard, placed outward from the middle on the team's side. */
static struct rect from_middle(int team, int inset, int y, int width, int height)
{
    return (struct rect){team == 0 ? MIDDLE - inset - width : MIDDLE + inset, y, width, height};
}

static void draw_centred(struct volley_pen pen, struct rect area, struct text_style style,
                         const char *text)
{
    style.align = TEXT_ALIGN_CENTRE;
    volley_pen_text(pen, area.x + area.w / 2, area.y + (area.h - text_cell_height(style)) / 2,
                    style, text);
}

/* "" for a person, and for a computer that has a name of its own. */
static const char *level_of(const struct view_seat *seat)
{
    static const char *const levels[SIM_PLAYER_COUNT] = {
        [SIM_EASY] = N_("Easy"), [SIM_NORMAL] = N_("Normal"), [SIM_HARD] = N_("Hard")};
    const bool named = seat->name != NULL && seat->name[0] != '\0';
    return named || levels[seat->player] == NULL ? "" : _(levels[seat->player]);
}

/* One line of a team's plate. */
struct label {
    const char *name;
    const char *level; /* Left out if there is no room. */
    int name_width;
    int width;
};

static struct label label_of(const struct volley_actor *actor, const struct view_seat *seat)
{
    const struct text_style style = {.max_width = LONGEST_NAME};
    struct label label = {actor->name, level_of(seat), text_width(style, actor->name), 0};
    label.width = label.name_width + PADDING + text_width(style, label.level);
    if (label.level[0] == '\0' || label.width > LONGEST_NAME + PADDING) {
        label.level = "";
        label.width = label.name_width;
    }
    return label;
}

static void draw_label(struct volley_pen pen, struct label label, int x, int y)
{
    const struct text_style name = {.colour = VOLLEY_WHITE, .max_width = LONGEST_NAME};
    volley_pen_text(pen, x, y, name, label.name);
    if (label.level[0] != '\0') {
        const struct text_style level = {.colour = canvas_mix(VOLLEY_SLATE, VOLLEY_MIST, 55)};
        volley_pen_text(pen, x + label.name_width + PADDING, y, level, label.level);
    }
}

/* One pip above the other, lit for each touch that the team has used. Of two rings, they count
 * the one that it has touched more. */
static void draw_touches(const struct volley_state *state, int team, int inset, int height,
                         struct volley_pen pen)
{
    const int most = volley_most_contacts(state);
    const int used = int_max(state->side == team ? state->contacts : 0,
                             state->other.side == team ? state->other.contacts : 0);
    const uint32_t lit = used < most ? VOLLEY_WHITE : VOLLEY_RED;
    const int top = TOP + (height - (most - 1) * PIP_PITCH - PIP_SIZE) / 2;
    for (int pip = 0; pip < most; pip++) {
        volley_pen_box(pen, from_middle(team, inset, top + pip * PIP_PITCH, PIP_SIZE, PIP_SIZE),
                       pip < used ? lit : VOLLEY_SLATE);
    }
}

/* Returns its height. */
static int draw_plate(const struct volley_state *state, const struct view_context *context,
                      const struct volley_cast *cast, const struct volley_props *props, int team,
                      struct volley_pen pen)
{
    const int lines = state->seat_count / SIM_TEAMS;
    const int height = int_max(SCORE_HEIGHT, lines * LINE_HEIGHT + 2);
    const int badge_at = SCORE_WIDTH + PADDING;
    const int badge_width = volley_cast_badge_width(cast);
    const int labels_at = badge_at + badge_width + 3;
    int pips_at = 0;
    for (int seat = team; seat < state->seat_count; seat += SIM_TEAMS) {
        const struct label label = label_of(&cast->actors[seat], &context->seats[seat]);
        pips_at = int_max(pips_at, labels_at + label.width + PADDING);
    }
    volley_pen_box(pen, from_middle(team, -1, TOP, pips_at + PIP_SIZE + PADDING + 1, height),
                   VOLLEY_INK);
    for (int seat = team; seat < state->seat_count; seat += SIM_TEAMS) {
        const struct label label = label_of(&cast->actors[seat], &context->seats[seat]);
        const int y = TOP + (height - lines * LINE_HEIGHT) / 2 + seat / SIM_TEAMS * LINE_HEIGHT;
        draw_label(pen, label, from_middle(team, labels_at, y, label.width, 0).x, y);
        volley_cast_draw_badge(cast, seat, props, pen,
                               from_middle(team, badge_at, y, badge_width, 0).x,
                               y + (LINE_HEIGHT - VOLLEY_BADGE_HEIGHT) / 2);
    }
    draw_touches(state, team, pips_at, height, pen);
    return height;
}

static void draw_score(const struct volley_state *confirmed, int team, uint32_t colour, int height,
                       struct volley_pen pen)
{
    const struct rect box = from_middle(team, 1, TOP + 1, SCORE_WIDTH - 1, height - 2);
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", confirmed->score[team]);
    volley_pen_box(pen, box, canvas_mix(colour, VOLLEY_INK, 25));
    volley_pen_box(pen, (struct rect){box.x, box.y, box.w, box.h - 2}, colour);
    draw_centred(pen, box,
                 (struct text_style){.colour = contrast_ink_on(colour), .font = FONT_LARGE},
                 digits);

    const int sets = confirmed->scoring.sets_to_win;
    if (sets > 1) {
        const int top = TOP + height - 1;
        volley_pen_box(pen, from_middle(team, -1, top, sets * PIP_PITCH + PADDING, SET_TAB_HEIGHT),
                       VOLLEY_INK);
        for (int set = 0; set < sets; set++) {
            volley_pen_box(pen, from_middle(team, 3 + set * PIP_PITCH, top + 1, PIP_SIZE, PIP_SIZE),
                           set < confirmed->scoring.sets[team] ? colour : VOLLEY_SLATE);
        }
    }
}

int volley_board_banner(struct canvas *canvas, int y, struct text_style style, const char *text)
{
    const struct volley_pen pen = volley_pen_on(canvas);
    style.align = TEXT_ALIGN_CENTRE;
    style.colour = volley_cast_ink(style.colour);
    style.font = text_width(style, text) > BANNER_WIDTH ? FONT_SMALL : style.font;
    const int width = int_min(text_width(style, text), BANNER_WIDTH);
    const int height = text_wrapped_height(width, style, text);
    const struct rect banner = {MIDDLE - (width + 3 * PADDING) / 2, y, width + 3 * PADDING,
                                height + PADDING};
    volley_pen_box(pen, banner, VOLLEY_INK);
    volley_pen_box(pen, rect_inset(banner, 1), style.colour);
    volley_pen_box(pen, rect_inset(banner, 2), VOLLEY_INK);
    text_draw_wrapped(canvas, volley_pen_place(pen, rect_centred(banner, width, height)), style,
                      text);
    return y + banner.h;
}

static void draw_fault(const struct volley_state *confirmed, const struct volley_cast *cast,
                       struct canvas *canvas)
{
    static const char *const faults[] = {
        [VOLLEY_GROUNDED] = N_("GROUND!"),
        [VOLLEY_NETTED] = N_("NET!"),
        [VOLLEY_THIRD_CONTACT] = N_("THIRD TOUCH!"),
    };
    const struct volley_actor *winner = &cast->actors[confirmed->server];
    const bool set = scoring_set_winner(&confirmed->scoring, confirmed->score) >= 0;
    struct buffer line = {0};
    if (confirmed->fault == VOLLEY_THIRD_CONTACT && confirmed->variants.one_touch) {
        buffer_printf(&line, "%s ", _("SECOND TOUCH!"));
    } else if (confirmed->fault != VOLLEY_NO_FAULT) {
        buffer_printf(&line, "%s ", _(faults[confirmed->fault]));
    }
    if (confirmed->seat_count > SIM_TEAMS) {
        buffer_printf(&line, set ? _("Set to %s and %s") : _("Point to %s and %s"), winner->name,
                      winner[SIM_TEAMS].name);
    } else {
        buffer_printf(&line, set ? _("Set to %s") : _("Point to %s"), winner->name);
    }
    volley_board_banner(canvas, BANNER_TOP,
                        (struct text_style){.colour = winner->colour, .font = FONT_LARGE},
                        line.data);
    buffer_free(&line);
}

static void draw_serve(const struct volley_state *confirmed, const struct view_context *context,
                       const struct volley_cast *cast, struct canvas *canvas)
{
    const enum scoring_prize prize = scoring_most_at_stake(&confirmed->scoring, confirmed->score);
    if (prize != SCORING_POINT) {
        const bool match = prize == SCORING_MATCH;
        volley_board_banner(
            canvas, BANNER_TOP,
            (struct text_style){.colour = match ? VOLLEY_ORANGE : VOLLEY_GOLD, .font = FONT_LARGE},
            match ? _("MATCH POINT") : _("SET POINT"));
        return;
    }
    const struct volley_actor *server = &cast->actors[confirmed->striker_seat];
    const bool new_to_it =
        confirmed->strikes == 0 && !sim_is_computer(context->seats[confirmed->striker_seat].player);
    char *line = memory_printf(new_to_it ? _("%s, jump to serve") : _("%s serves"), server->name);
    volley_board_banner(canvas, BANNER_TOP, (struct text_style){.colour = server->colour}, line);
    free(line);
}

/* While the ring flies there is no banner, only a word under the score. */
static void draw_rally(const struct volley_state *state, const struct volley_state *confirmed,
                       int top, struct volley_pen pen)
{
    const enum volley_heat heat = volley_flight_heat(state);
    const enum scoring_prize prize = scoring_most_at_stake(&confirmed->scoring, confirmed->score);
    if (prize != SCORING_POINT) {
        volley_pen_caption(pen, MIDDLE, top, VOLLEY_GOLD,
                           prize == SCORING_MATCH ? _("Match point") : _("Set point"));
        top += LINE_HEIGHT;
    }
    const int rally = volley_rings_rally(state);
    if (rally >= LONG_RALLY || heat != VOLLEY_COOL) {
        struct buffer line = {0};
        buffer_printf(&line, _("Rally %d"), rally);
        buffer_append(&line, "!!!", (size_t)heat);
        volley_pen_caption(pen, MIDDLE, top,
                           canvas_mix(volley_flight_colour(heat), VOLLEY_WHITE, 30),
                           buffer_text(&line));
        buffer_free(&line);
    }
}

void volley_board_draw(const struct volley_state *state, const struct view_context *context,
                       const struct volley_cast *cast, const struct volley_props *props,
                       struct volley_pen pen)
{
    const struct volley_state *confirmed = context->confirmed;
    int height = 0;
    for (int team = 0; team < SIM_TEAMS; team++) {
        height = draw_plate(state, context, cast, props, team, pen);
    }
    for (int team = 0; team < SIM_TEAMS; team++) {
        draw_score(confirmed, team, cast->actors[team].colour, height, pen);
        if (state->variants.specials && confirmed->phase != VOLLEY_OVER) {
            const bool prompts =
                confirmed->phase == VOLLEY_RALLY && volley_cast_is_aided(context, team);
            volley_specials_draw_meter(state, team, TOP + height + 1, prompts, props, pen);
        }
    }
    if (confirmed->phase == VOLLEY_PAUSE) {
        draw_fault(confirmed, cast, pen.canvas);
    } else if (confirmed->phase == VOLLEY_SERVE && state->phase == VOLLEY_SERVE) {
        draw_serve(confirmed, context, cast, pen.canvas);
    } else if (confirmed->phase == VOLLEY_RALLY) {
        const int tab = confirmed->scoring.sets_to_win > 1 ? SET_TAB_HEIGHT : 1;
        draw_rally(state, confirmed, TOP + height + tab, pen);
    }
}
