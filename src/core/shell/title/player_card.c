#include "core/shell/title/player_card.h"

#include "core/game/lineup.h"
#include "core/scene/controllers.h"
#include "core/shell/match/portrait.h"
#include "core/shell/match/seat_card.h"
#include "core/ui/theme.h"

#include <inttypes.h>

enum { WIDE_CARD = 240, STRIPE_HEIGHT = 3, PADDING = 6, LINE_GAP = 2 };

/* Words go down a column, a line at a time. */
struct column {
    struct canvas *canvas;
    struct rect area;
};

static void write_line(struct column *column, struct text_style style, const char *text)
{
    style.max_width = column->area.w;
    /* A long name is better small than cut. */
    if (style.scale > 1 && text_width((struct text_style){.font = style.font, .scale = style.scale},
                                      text) > column->area.w) {
        column->area.y += text_cell_height(style) / 4;
        style.scale = 1;
        text_draw(column->canvas, column->area.x, column->area.y, style, text);
        column->area.y += text_cell_height(style) * 3 / 2 + LINE_GAP;
        return;
    }
    text_draw(column->canvas, column->area.x, column->area.y, style, text);
    column->area.y += text_cell_height(style) + LINE_GAP;
}

/* How a named player has done against the named one across the net. */
static void write_results(struct column *column, struct store *store, const struct match_plan *plan,
                          int seat)
{
    const int self = plan->players[seat];
    const int other = plan->players[seat ^ 1];
    if (self != PLAYERS_GUEST && other != PLAYERS_GUEST) {
        char text[2 * RECORDING_LABEL_SIZE];
        snprintf(text, sizeof text, "%" PRId32 " - %" PRId32 " against %s",
                 players_wins(store, plan->game->id, self, other),
                 players_wins(store, plan->game->id, other, self), plan->labels.names[seat ^ 1]);
        write_line(column, (struct text_style){.colour = THEME_GOLD}, text);
    }
}

/* Along the foot: a person's controls, or how to become one. */
static void draw_foot(struct canvas *canvas, const struct services *services,
                      const struct match_plan *plan, int seat, struct rect foot)
{
    const enum device device = seat_device(plan->seats.of[seat]);
    if (device != DEVICE_NONE) {
        seat_card_draw_controls(canvas, foot, services, plan, seat);
        return;
    }
    const struct input idle = controllers_idle_input(services);
    const enum device pad = seats_free_pad(plan->seats, &idle);
    const struct text_style style = {.colour = pad != DEVICE_NONE ? THEME_GOOD : THEME_FAINT,
                                     .font = pad != DEVICE_NONE ? FONT_LARGE : FONT_SMALL,
                                     .max_width = foot.w};
    const int y = foot.y + (foot.h - text_cell_height(style) + 1) / 2;
    if (pad != DEVICE_NONE) {
        text_printf(canvas, foot.x, y, style, "Press %s to join",
                    controllers_action_label(services, pad, ACTION_CONFIRM).text);
    } else if (device_is_pad(controllers_last_used(services))) {
        text_draw(canvas, foot.x, y, style, "Another pad can join");
    } else {
        text_printf(canvas, foot.x, y, style, "Key %d changes this", seat + 1);
    }
}

void player_card_draw(struct canvas *canvas, struct services *services,
                      const struct match_plan *plan, struct player_card card)
{
    const struct game *game = plan->game;
    const struct view_art *art = game_art(services, game);
    const struct view_context context = match_plan_context(plan, services);
    const struct view_seat *seat = &context.seats[card.seat];
    const char *name = lineup_name(game, art, &context, card.seat);
    const char *side = game->action->sides[sim_team(card.seat)];
    const bool wide = card.area.w >= WIDE_CARD;
    const struct rect inside = rect_inset(card.area, PADDING);

    theme_box(canvas, card.area, card.focused ? THEME_GOLD : THEME_PANEL);
    theme_box(canvas, rect_inset(card.area, 1), card.focused ? THEME_LINE : THEME_PANEL);
    canvas_fill(canvas, (struct rect){card.area.x + 1, card.area.y, card.area.w - 2, STRIPE_HEIGHT},
                seat->colour);

    const struct portrait portrait = {inside.x, inside.y + (wide ? THEME_MARGIN : 24), wide ? 3 : 2,
                                      sim_team(card.seat), card.cheering};
    const int words_x = portrait.x + portrait.scale * VIEW_CHARACTER_SIZE + PADDING;
    const struct rect beside = {words_x, portrait.y, inside.x + inside.w - words_x, 0};
    portrait_draw(canvas, services, game, seat, name, portrait);

    struct column column = {canvas, wide ? beside : inside};
    column.area.y = inside.y + LINE_GAP;
    write_line(&column, (struct text_style){seat->colour, FONT_LARGE, .scale = 1 + wide}, name);
    column.area = wide ? column.area : beside;
    const enum seat holder = plan->seats.of[card.seat];
    const struct text_style who = {.colour = THEME_TEXT, .font = wide ? FONT_LARGE : FONT_SMALL};
    column.area.h = 2 * FONT_SMALL_HEIGHT;
    column.area.y += text_draw_wrapped(canvas, column.area, who, seat_label(holder)) + LINE_GAP;

    char text[2 * RECORDING_LABEL_SIZE];
    const bool in_character = art->character_count > 0 && seat->name[0] != '\0';
    snprintf(text, sizeof text, "%s side%s%s", side, in_character && wide ? ", as " : "",
             in_character && wide ? art->characters[seat->character].name : "");
    if (name != side) {
        write_line(&column, (struct text_style){.colour = THEME_DIM}, text);
    }
    if (wide) {
        write_results(&column, services->store, plan, card.seat);
    } else if (in_character) {
        write_line(&column, (struct text_style){.colour = THEME_DIM},
                   art->characters[seat->character].name);
    }
    const struct rect foot = wide ? beside : inside;
    draw_foot(
        canvas, services, plan, card.seat,
        (struct rect){foot.x, inside.y + inside.h - FONT_LARGE_HEIGHT, foot.w, FONT_LARGE_HEIGHT});
}
