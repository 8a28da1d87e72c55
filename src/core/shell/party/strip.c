#include "core/shell/party/strip.h"

#include "core/gfx/contrast.h"
#include "core/shell/match/portrait.h"

void party_strip_add(struct ui *ui, struct services *services)
{
    const struct party_list members = party_present(services->party);
    const struct ui_room room = ui_room(ui);
    if (members.count == 0) {
        return;
    }
    const bool pictured = !room.narrow && !room.low;
    const struct match_plan seatless =
        match_plan_make_seatless(services->store, game_first_action(services->games));
    ui_panel(ui, NULL, (struct ui_box){.id = "party-strip"});
    (pictured ? ui_row : ui_flow)(ui, (struct ui_box){.centred = true});
    for (int i = 0; i < members.count; i++) {
        const int seat = i % SIM_MAX_SEATS;
        struct match_plan plan = seatless;
        match_plan_seat_member(&plan, services, seat, members.of[i]);
        const struct portrait_subject subject = portrait_of_seat(services, &plan, seat);
        const bool named = subject.seat.name[0] != '\0';
        ui_column(ui, (struct ui_box){.tight = true});
        if (pictured) {
            portrait_add(ui, services, subject, (struct ui_box){0});
        }
        ui_text(ui,
                (struct ui_look){contrast_readable(subject.seat.colour, THEME_PANEL),
                                 .align = TEXT_ALIGN_CENTRE, .cut = named},
                named ? subject.name : seat_label_for(plan.seats.of[seat], room.touch));
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
}
