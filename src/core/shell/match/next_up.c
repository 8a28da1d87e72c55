#include "core/shell/match/next_up.h"

#include "core/gfx/contrast.h"
#include "core/party/turns.h"

#include <string.h>

static int count_people(struct seats seats)
{
    int count = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        count += seats_include(seats, device);
    }
    return count;
}

void next_up_note_played(struct services *services, const struct match_plan *plan)
{
    if (plan->takes_turns && count_people(plan->seats) > 1) {
        turns_join_seated(services->party, plan->seats, false);
    }
    turns_note_played(services->party, plan->seats);
}

/* In a crowd everyone who plays has joined, so one who is no member has left. */
static bool has_left(const struct party *party, enum device device)
{
    return device_is_pad(device) && !party->members[device].joined && party_is_crowd(party) &&
           party_present(party).count > 0;
}

static struct seats next_seats(const struct party *party, const struct match_plan *plan)
{
    struct seats seats = plan->seats;
    if (!plan->takes_turns) {
        return seats;
    }
    for (int seat = 0; seat < seats.count; seat++) {
        seats.of[seat] =
            has_left(party, seat_device(seats.of[seat])) ? SEAT_UNCHOSEN : seats.of[seat];
    }
    seats = turns_deal(party, seats);
    for (int seat = 0; seat < seats.count; seat++) {
        seats.of[seat] = seats.of[seat] == SEAT_UNCHOSEN ? SEAT_NORMAL : seats.of[seat];
    }
    return seats;
}

uint32_t next_up_bystanders(const struct services *services, const struct match_plan *plan,
                            const struct input *input)
{
    return seats_bystanders(plan->seats, input) &
           seats_bystanders(next_seats(services->party, plan), input);
}

static void join(struct services *services, const struct match_plan *plan, enum device pad)
{
    if (party_present(services->party).count == 0) {
        turns_join_seated(services->party, plan->seats, true);
    }
    if (party_join(services->party, pad)) {
        services_notify(services, _("%s has joined."), party_label(services->party, pad).text);
    } else {
        services_notify(services, _("The party is full: it has room for %d."), PARTY_MAX);
    }
}

void next_up_take_presses(struct services *services, const struct match_plan *plan, struct ui *ui)
{
    struct party *party = services->party;
    const bool open = plan->takes_turns && count_people(plan->seats) > 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT && open; pad++) {
        const uint32_t pressed = ui_input(ui)->devices[pad].pressed;
        const bool outside =
            has_left(party, pad) || (!party_has(party, pad) && !seats_include(plan->seats, pad));
        if (outside && pressed != 0 && seats_first_absent(plan->seats, ui_input(ui)) < 0) {
            ui_swallow_from(ui, pad);
        }
        if (outside && (pressed & action_bit(ACTION_CONFIRM)) != 0) {
            ui_swallow_from(ui, pad);
            ui_play(ui, UI_SOUND_CHOOSE);
            join(services, plan, pad);
        } else if (!outside && (pressed & action_bit(ACTION_BACK)) != 0 && party_is_crowd(party) &&
                   party_present(party).count > 1) {
            ui_swallow_from(ui, pad);
            ui_play(ui, UI_SOUND_BACK);
            party_leave(party, pad);
            services_notify(services, _("%s has left the party."), party_label(party, pad).text);
        }
    }
}

bool next_up_differs(const struct services *services, const struct match_plan *plan)
{
    const struct seats next = next_seats(services->party, plan);
    return memcmp(next.of, plan->seats.of, (size_t)next.count * sizeof *next.of) != 0;
}

void next_up_deal(struct services *services, struct match_plan *plan)
{
    const struct seats next = next_seats(services->party, plan);
    for (int seat = 0; seat < next.count; seat++) {
        if (next.of[seat] != plan->seats.of[seat]) {
            match_plan_give_seat(plan, services, seat, next.of[seat]);
        }
    }
}

void next_up_add(struct services *services, const struct match_plan *plan, struct ui *ui)
{
    if (!next_up_differs(services, plan)) {
        return;
    }
    struct match_plan next = *plan;
    next_up_deal(services, &next);
    const struct view_context context = match_plan_context(&next, services);
    ui_flow(ui, (struct ui_box){.id = "next-up", .centred = true});
    ui_text(ui, UI_IN(THEME_GOLD), _("Next:"));
    for (int i = 0; i < next.seats.count; i++) {
        const int per_team = next.seats.count / SIM_TEAMS;
        const int seat = i / per_team + i % per_team * SIM_TEAMS;
        const uint32_t colour = contrast_readable(context.seats[seat].colour, THEME_PANEL);
        const char *name = next.labels.names[seat];
        if (i == per_team) {
            ui_text(ui, UI_DIM, _("against"));
        }
        ui_row(ui, (struct ui_box){.tight = true});
        ui_seat_mark(ui, seat, colour);
        ui_text(ui, (struct ui_look){colour, .cut = name[0] != '\0'},
                name[0] != '\0' ? name : seat_label_for(next.seats.of[seat], ui_room(ui).touch));
        ui_end(ui);
    }
    ui_end(ui);
}
