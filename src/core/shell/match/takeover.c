#include "core/shell/match/takeover.h"

#include "core/game/lineup.h"

/* The computer keeps its level, and stands in at normal for anyone else. */
static enum seat stand_in(enum sim_player player)
{
    return sim_is_computer(player) ? seat_of_computer(player) : SEAT_NORMAL;
}

static enum seat partner(enum device device, const struct input *input)
{
    return seat_of_device(seats_spare_device((struct seats){{seat_of_device(device)}, 1}, input));
}

enum takeover_answer takeover_add(struct ui *ui, const struct match_view *view, enum device device,
                                  struct seats *seats)
{
    const struct view_context context = match_view_context(view);
    const int count = context.seat_count;
    struct seats computers = {.count = count};
    int first = 0; /* A person's own seat is offered first. */
    for (int seat = count - 1; seat >= 0; seat--) {
        computers.of[seat] = stand_in(context.seats[seat].player);
        first = context.seats[seat].player == SIM_PERSON ? seat : first;
    }
    ui_modal(ui, (struct ui_dialog){.id = "take over", .title = _("Take over")});
    ui_text(ui, UI_CAPTION, _("The match goes on from here, as a new replay."));
    for (int i = 0; i < count; i++) {
        const int seat = (first + i) % count;
        const char *name = lineup_name(view->game, view->art, &context, seat);
        if (ui_button(ui, ui_format(ui, "seat-%d", seat + 1),
                      ui_format(ui, _("Play %s against the computer"), name))) {
            *seats = computers;
            seats->of[seat] = seat_of_device(device);
            return TAKEOVER_CHOSEN;
        }
    }
    struct seats pair = computers;
    pair.of[0] = seat_of_device(device);
    pair.of[1] = partner(device, ui_input(ui));
    const bool touch = ui_room(ui).target > 0;
    if (ui_button(ui, "two-players",
                  ui_format(ui, _("Two players: %s and %s"), seat_label_for(pair.of[0], touch),
                            seat_label_for(pair.of[1], touch)))) {
        *seats = pair;
        return TAKEOVER_CHOSEN;
    }
    const bool cancelled = ui_back(ui);
    ui_end(ui);
    return cancelled ? TAKEOVER_CANCELLED : TAKEOVER_UNANSWERED;
}
