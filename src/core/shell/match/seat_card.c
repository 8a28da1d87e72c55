#include "core/shell/match/seat_card.h"

#include "core/scene/controllers.h"
#include "core/scene/lineup.h"
#include "core/shell/layout.h"

enum { TOP = 26, PADDING = 6, HEADING_HEIGHT = 44, ROW_HEIGHT = 17, STRIPE_HEIGHT = 2 };
enum { PARTNER_OFFSET = 120 };

static const struct {
    enum sim_button button;
    enum binding_role role;
    const char *arrow;
} controls[] = {
    {SIM_LEFT, BINDING_LEFT, TEXT_LEFT},
    {SIM_RIGHT, BINDING_RIGHT, TEXT_RIGHT},
    {SIM_JUMP, BINDING_JUMP, TEXT_UP},
};

static bool uses(const struct game *game, size_t control)
{
    return (game->action->sim->buttons & controls[control].button) != 0;
}

/* Returns the area under the heading, with room for a row for each control if they are wanted. */
static struct rect draw_card(struct canvas *canvas, const struct match_view *view, int seat,
                             const char *who, bool with_controls)
{
    const struct game *game = view->game;
    const struct view_context context = match_view_context(view);
    int rows = 0;
    for (size_t i = 0; with_controls && i < COUNT_OF(controls); i++) {
        rows += uses(game, i);
    }
    const struct rect card = {sim_team(seat) == 0 ? THEME_GAP
                                                  : SCREEN_WIDTH - THEME_GAP - LAYOUT_CARD_WIDTH,
                              TOP + seat / SIM_TEAMS * PARTNER_OFFSET, LAYOUT_CARD_WIDTH,
                              HEADING_HEIGHT + rows * ROW_HEIGHT + (rows > 0 ? THEME_GAP : 0)};
    const uint32_t colour = context.seats[seat].colour;
    const int middle = card.x + card.w / 2;
    theme_panel(canvas, card);
    canvas_fill(canvas, (struct rect){card.x + 1, card.y, card.w - 2, STRIPE_HEIGHT}, colour);
    text_draw(canvas, middle, card.y + THEME_MARGIN,
              (struct text_style){colour, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, card.w},
              lineup_name(game, view->art, &context, seat));
    text_draw(canvas, middle, card.y + THEME_MARGIN + FONT_LARGE_HEIGHT + 1,
              (struct text_style){THEME_DIM, FONT_SMALL, TEXT_ALIGN_CENTRE, 1, card.w}, who);
    return (struct rect){card.x + PADDING, card.y + HEADING_HEIGHT, card.w - 2 * PADDING, 0};
}

static void draw_control(struct canvas *canvas, struct rect *rows, size_t control, const char *key,
                         bool lit)
{
    const int y = rows->y + rows->h;
    const int after_name =
        text_draw(canvas, rows->x, y + 1, (struct text_style){.colour = THEME_DIM},
                  bindings_role_name(controls[control].role));
    const struct rect clip =
        canvas_clip(canvas, (struct rect){rows->x, y, rows->w, THEME_KEY_HEIGHT});
    theme_key(canvas, int_max(after_name + 2, rows->x + rows->w - theme_key_width(key)), y, key,
              lit);
    canvas->clip = clip;
    rows->h += ROW_HEIGHT;
}

void seat_card_draw_seats(struct canvas *canvas, const struct match_view *view, struct seats seats)
{
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        const bool present = controllers_connected(view->host, device);
        struct rect rows = draw_card(canvas, view, seat, seat_label(seats.of[seat]), present);
        for (size_t i = 0; present && i < COUNT_OF(controls); i++) {
            const struct label key = controllers_role_label(view->host, device, controls[i].role);
            if (uses(view->game, i) && key.text[0] != '\0') {
                draw_control(canvas, &rows, i, key.text, false);
            }
        }
    }
}

static const char *describe(enum sim_player player)
{
    if (sim_is_computer(player)) {
        return seat_label(seat_of_computer(player));
    }
    if (player == SIM_OUTSIDE) {
        return "Outside player";
    }
    return player == SIM_PERSON ? "Player" : "Idle";
}

void seat_card_draw_inputs(struct canvas *canvas, const struct match_view *view)
{
    const struct recording *recording = view->runner->recording;
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const uint8_t held = recording_input(recording, view->runner->tick, seat);
        struct rect rows = draw_card(canvas, view, seat, describe(recording->players[seat]), true);
        for (size_t i = 0; i < COUNT_OF(controls); i++) {
            if (uses(view->game, i)) {
                draw_control(canvas, &rows, i, controls[i].arrow, (held & controls[i].button) != 0);
            }
        }
    }
}

void seat_card_draw_caption(struct canvas *canvas, const char *caption)
{
    text_draw(canvas, THEME_GAP + LAYOUT_CARD_WIDTH / 2, THEME_MARGIN,
              (struct text_style){.colour = THEME_GOLD, .align = TEXT_ALIGN_CENTRE}, caption);
}
