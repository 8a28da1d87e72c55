#include "core/shell/match/next_up.h"

#include "core/gfx/contrast.h"
#include "core/party/turns.h"
#include "core/scene/controllers.h"

#include <string.h>

enum { TEAM_WIDTH = 12 }; /* In characters. */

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

/* In a crowd everyone who plays has joined, so one who is no member has left. So has one who has
 * unplugged their pad, if enough are left to play each other. */
static bool has_left(const struct party *party, enum device device)
{
    if (!device_is_pad(device) || party_has(party, device)) {
        return false;
    }
    const int present = party_present(party).count;
    return party->members[device].connected ? party_is_crowd(party) && present > 0
                                            : present >= SIM_TEAMS;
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
    uint32_t pads = seats_bystanders(plan->seats, input) &
                    seats_bystanders(next_seats(services->party, plan), input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT && plan->takes_turns; pad++) {
        pads |= has_left(services->party, pad) ? device_bit(pad) : 0;
        pads &= pad == party_leader(services->party) ? ~device_bit(pad) : UINT32_MAX;
    }
    return pads;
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

/* B is also the dive, and the next match may start at once, so one press is not enough. */
static void leave(struct services *services, enum device pad)
{
    struct party *party = services->party;
    const struct player_name name = party_label(party, pad);
    if (party->members[pad].leaving) {
        party_leave(party, pad);
        services_notify(services, _("%s has left the party."), name.text);
    } else {
        party->members[pad].leaving = true;
        services_notify(services, _("%s: press %s again to leave the party."), name.text,
                        controllers_action_label(services, pad, ACTION_BACK).text);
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
        if (outside && (pressed & action_bit(ACTION_CONFIRM)) != 0) {
            ui_swallow_from(ui, pad);
            ui_play(ui, UI_SOUND_CHOOSE);
            join(services, plan, pad);
        } else if (!outside && (pressed & action_bit(ACTION_BACK)) != 0 && party_is_crowd(party) &&
                   party_has(party, pad) && pad != party_leader(party)) {
            ui_swallow_from(ui, pad);
            ui_play(ui, UI_SOUND_BACK);
            leave(services, pad);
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

static void add_player(struct ui *ui, const struct match_plan *plan, int seat, uint32_t colour)
{
    const char *name = plan->labels.names[seat];
    const uint32_t ink = contrast_readable(colour, THEME_PANEL);
    ui_row(ui, (struct ui_box){.centred = true});
    ui_seat_mark(ui, seat, ink);
    ui_text(ui, (struct ui_look){ink, .cut = name[0] != '\0'},
            name[0] != '\0' ? name : seat_label_for(plan->seats.of[seat], ui_room(ui).touch));
    ui_end(ui);
}

void next_up_add(struct services *services, const struct match_plan *plan, struct ui *ui)
{
    if (!next_up_differs(services, plan)) {
        return;
    }
    struct match_plan next = *plan;
    next_up_deal(services, &next);
    const struct view_context context = match_plan_context(&next, services);
    ui_text(ui, UI_CENTRED_IN(THEME_GOLD), _("Next up"));
    ui_grid(ui, (struct ui_box){.id = "next-up"});
    for (int team = 0; team < SIM_TEAMS; team++) {
        ui_column(ui, (struct ui_box){.width = ui_cells(ui, TEAM_WIDTH), .tight = true});
        for (int seat = team; seat < next.seats.count; seat += SIM_TEAMS) {
            add_player(ui, &next, seat, context.seats[seat].colour);
        }
        ui_end(ui);
    }
    ui_end(ui);
}
