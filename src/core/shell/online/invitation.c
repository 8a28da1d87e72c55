#include "core/shell/online/invitation.h"

#include <string.h>

static const char *describe_reach(struct ui *ui, const struct address *address)
{
    const struct address_text where = address_format(address);
    switch (address_scope(address)) {
    case ADDRESS_LOOPBACK:
        return ui_format(ui, _("It leads to %s, and works on this machine alone."), where.text);
    case ADDRESS_PRIVATE:
        return ui_format(ui,
                         _("It leads to %s, and works in your home, where this game is also "
                           "listed under Games nearby."),
                         where.text);
    default:
        return ui_format(ui,
                         _("It leads to %s, and works from anywhere if your router and "
                           "firewall let that UDP port in."),
                         where.text);
    }
}

static void add_room(struct ui *ui, const char *room)
{
    ui_split(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){.colour = THEME_GOLD, UI_HUGE}, room);
    ui_text(ui, (struct ui_look){.grow = 1},
            _("The room's code, for a friend anywhere who has the same relay. You let them in "
              "with a press."));
    ui_end(ui);
}

static void add_lack_of_room(struct ui *ui, const struct online_state *state)
{
    if (state->relay_problem != NULL) {
        ui_text(ui, UI_IN(THEME_BAD), error_sentence(state->relay_problem).message);
    } else if (state->awaits_relay) {
        ui_text(ui, UI_DIM, _("Asking the relay for a room…"));
    } else if (address_scope(&state->code.address) == ADDRESS_PUBLIC) {
        ui_text(ui, UI_DIM, _("If your friend cannot get through, set a relay in Online."));
    } else {
        ui_text(ui, UI_DIM,
                _("For a friend who is further away, set a relay in Online, or forward "
                  "a port and set your public address."));
    }
}

static void paint_well(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, THEME_SHADOW);
}

/* It breaks only after a dash. */
static void add_code(struct ui *ui, const struct code *code, uint32_t colour)
{
    const struct code_text text = code_format(code);
    const struct ui_room room = ui_room(ui);
    const struct ui_look look = {.colour = colour, room.low || room.narrow ? UI_PLAIN : UI_HEADING};
    ui_flow(ui, (struct ui_box){"code", .height = ui_lines(ui, 2), .centred = true, .tight = true,
                                .paint = paint_well});
    for (const char *group = text.text; *group != '\0';) {
        size_t size = strcspn(group, "-");
        size += group[size] != '\0';
        ui_text(ui, look, ui_format(ui, "%.*s", (int)size, group));
        group += size;
    }
    ui_end(ui);
}

void invitation_add(struct ui *ui, const struct online_state *state)
{
    const bool has_room = state->room[0] != '\0';
    if (has_room) {
        add_room(ui, state->room);
    }
    ui_text(ui, UI_BODY,
            has_room ? _("Or send this code, which lets in whoever has it:")
                     : _("Send this code to a friend. It lets in whoever has it."));
    add_code(ui, &state->code, has_room ? THEME_TEXT : THEME_GOLD);
    ui_text(ui, UI_DIM, describe_reach(ui, &state->code.address));
    if (!has_room) {
        add_lack_of_room(ui, state);
    }
}
