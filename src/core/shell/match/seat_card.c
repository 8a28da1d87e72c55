#include "core/shell/match/seat_card.h"

#include "core/game/lineup.h"
#include "core/gfx/contrast.h"
#include "core/scene/controllers.h"
#include "core/shell/match/moves.h"

static const struct ui_box centred = {.centred = true};

void seat_card_add_name(struct ui *ui, const struct match_view *view, int seat)
{
    const struct view_context context = match_view_context(view);
    const uint32_t colour = contrast_readable(context.seats[seat].colour, THEME_PANEL);
    ui_flow(ui, (struct ui_box){.centred = true, .tight = true});
    ui_seat_mark(ui, seat, colour);
    ui_text(ui, (struct ui_look){.colour = colour, .cut = true},
            lineup_name(view->game, view->art, &context, seat));
    ui_end(ui);
}

static void add_key(struct ui *ui, const struct services *services, enum device device,
                    enum binding_role role)
{
    const struct label key = controllers_role_label(services, device, role);
    if (key.text[0] != '\0') {
        ui_key(ui, key.text);
    }
}

static void add_upright_keys(struct ui *ui, const struct services *services, enum device device)
{
    ui_flow(ui, centred);
    if (device_is_pad(device)) {
        ui_key(ui, controllers_action_label(services, device, ACTION_UP).text);
        ui_key(ui, controllers_action_label(services, device, ACTION_DOWN).text);
    } else {
        add_key(ui, services, device, BINDING_JUMP);
        add_key(ui, services, device, BINDING_DIVE);
    }
    ui_text(ui, UI_DIM, _("Move"));
    ui_end(ui);
}

static void add_keys(struct ui *ui, const struct services *services, const struct game *game,
                     int seat, enum device device)
{
    if (game_is_upright(game, seat)) {
        add_upright_keys(ui, services, device);
        return;
    }
    const struct moves moves = moves_of(game, seat);
    for (int i = 0; i < moves.count; i++) {
        const enum binding_role role = moves.items[i].role;
        const bool pair = i + 1 < moves.count && moves.items[i + 1].role == BINDING_RIGHT;
        ui_flow(ui, centred);
        add_key(ui, services, device, role);
        if (pair) {
            add_key(ui, services, device, moves.items[++i].role);
        }
        ui_text(ui, UI_DIM, pair ? _("Move") : bindings_role_label(role));
        ui_end(ui);
    }
}

void seat_card_add_controls(struct ui *ui, const struct services *services, const struct game *game,
                            int seat, enum device device)
{
    ui_flow(ui, centred);
    add_keys(ui, services, game, seat, device);
    ui_end(ui);
}

static void begin_card(struct ui *ui, const struct match_view *view, int seat)
{
    ui_row(ui, centred);
    ui_panel(ui, NULL, (struct ui_box){.colour = match_view_context(view).seats[seat].colour});
    ui_flow(ui, centred);
    seat_card_add_name(ui, view, seat);
}

static void end_card(struct ui *ui)
{
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

void seat_card_add(struct ui *ui, const struct match_view *view, struct seats seats, int seat)
{
    const enum device device = seat_device(seats.of[seat]);
    const bool keyed = controllers_connected(view->services, device);
    begin_card(ui, view, seat);
    /* Keys name themselves, but every pad has the same buttons. */
    if (!keyed || device_is_pad(device)) {
        ui_text(ui, UI_CENTRED, seat_label(seats.of[seat]));
    }
    if (keyed) {
        add_keys(ui, view->services, view->game, seat, device);
    }
    end_card(ui);
}

static void paint_inputs(const void *context, const struct ui_place *place)
{
    const struct match_view *view = context;
    const struct moves moves = moves_of(view->game, place->index);
    const uint8_t held = recording_input(view->runner->recording, view->runner->tick, place->index);
    const int side = place->rect.w / moves.count;
    for (int i = 0; i < moves.count; i++) {
        const struct rect key = {place->rect.x + i * side, place->rect.y, side - 1, place->rect.h};
        const bool lit = (held & moves.items[i].button) != 0;
        theme_box(place->canvas, key, lit ? THEME_GOLD : THEME_LINE);
        moves_draw_arrow(place->canvas, rect_inset(key, side / 4), moves.items[i],
                         lit ? THEME_BACKGROUND : THEME_DIM);
    }
}

void seat_card_add_inputs(struct ui *ui, const struct match_view *view, int seat)
{
    const int side = ui_lines(ui, 1) + 1;
    begin_card(ui, view, seat);
    ui_picture(ui, (struct ui_box){.id = ui_format(ui, "inputs-%d", seat + 1),
                                   .width = moves_of(view->game, seat).count * (side + 1),
                                   .height = side,
                                   .tallest = side,
                                   .paint = paint_inputs,
                                   .context = view,
                                   .index = seat});
    end_card(ui);
}
