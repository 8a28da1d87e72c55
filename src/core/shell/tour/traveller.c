#include "core/shell/tour/traveller.h"

static const struct person *person_of(const struct traveller *traveller, enum device device)
{
    return &traveller->services->party->members[device].person;
}

/* A pad that replaces a lost one in a match takes its name away with it. */
static enum device member_of(const struct traveller *traveller)
{
    const bool nameless = traveller->player != PLAYERS_GUEST &&
                          person_of(traveller, traveller->member)->player == PLAYERS_GUEST;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT && nameless; pad++) {
        if (person_of(traveller, pad)->player == traveller->player) {
            return pad;
        }
    }
    return traveller->member;
}

/* As a title screen's first card does, so that someone who was named there finds their progress. */
static void give_usual_name(struct services *services, enum device device)
{
    struct party *party = services->party;
    const struct party_member *member = &party->members[device];
    const int usual =
        match_plan_usual_player(services->store, game_first_action(services->games), 0);
    const bool spoken_for = party_everyone(party).count > 0 && party_knows_name(party, usual);
    if (!member->joined && !member->claimed && member->person.player == PLAYERS_GUEST &&
        !spoken_for && players_name(services->store, usual).text[0] != '\0') {
        party_set_name(party, device, usual);
    }
}

struct traveller traveller_make(struct services *services, enum device device)
{
    /* The whole keyboard works the menus as the cursor keys. */
    if (device == DEVICE_CURSOR_KEYS && !party_has(services->party, device) &&
        party_has(services->party, DEVICE_SECOND_KEYS)) {
        device = DEVICE_SECOND_KEYS;
    }
    give_usual_name(services, device);
    return (struct traveller){services, device, device, DEVICE_NONE,
                              services->party->members[device].person.player};
}

int traveller_player(const struct traveller *traveller)
{
    return person_of(traveller, member_of(traveller))->player;
}

const char *traveller_name(const struct traveller *traveller, struct ui *ui)
{
    const int player = traveller_player(traveller);
    return player == PLAYERS_GUEST
               ? _("Guest")
               : ui_format(ui, "%s", players_name(traveller->services->store, player).text);
}

struct match_plan traveller_plan(const struct traveller *traveller, const struct game *game)
{
    const struct seats seats = {{seat_of_device(traveller->device), SEAT_EASY}, SIM_TEAMS};
    struct match_plan plan = match_plan_make(traveller->services->store, game, seats);
    match_plan_seat_person(&plan, traveller->services, 0, traveller->device,
                           person_of(traveller, member_of(traveller)));
    return plan;
}

/* A device that has a name of its own is that person. */
static void take_over(struct traveller *traveller, enum device device)
{
    traveller->device = device;
    if (person_of(traveller, device)->player != PLAYERS_GUEST) {
        traveller->member = device;
    }
}

static bool has_pressed(const struct input *input, enum device device, enum action action)
{
    return (input->devices[device].pressed & action_bit(action)) != 0;
}

static void hear_pad(struct traveller *traveller, struct ui *ui, enum device pad, bool doubles)
{
    const struct input *input = ui_input(ui);
    const bool vacant = !input->devices[traveller->device].connected || pad == traveller->member;
    if (pad == traveller->friend) {
        if (has_pressed(input, pad, ACTION_BACK)) {
            traveller->friend = DEVICE_NONE;
            ui_play(ui, UI_SOUND_BACK);
        }
    } else if (doubles && !vacant && has_pressed(input, pad, ACTION_CONFIRM)) {
        if (traveller->friend == DEVICE_NONE) {
            traveller->friend = pad;
            ui_play(ui, UI_SOUND_CHOOSE);
        }
    } else if (vacant || !device_is_pad(traveller->device)) {
        take_over(traveller, pad);
        return;
    }
    ui_swallow_from(ui, pad);
}

/* The mouse says nothing of what will be played with, unless the pad has gone. */
static void hear_keys(struct traveller *traveller, const struct input *input)
{
    const enum device keys =
        device_is_pad(traveller->member) ? DEVICE_CURSOR_KEYS : traveller->member;
    const bool used = has_pressed(input, DEVICE_CURSOR_KEYS, ACTION_CONFIRM) ||
                      input_touched(input) ||
                      (input->mouse.clicked && !input->devices[traveller->device].connected);
    if (used && device_is_pad(traveller->device) && keys != traveller->friend) {
        take_over(traveller, keys);
    }
}

bool traveller_listen(struct traveller *traveller, struct ui *ui, bool doubles)
{
    const struct input *input = ui_input(ui);
    traveller->member = member_of(traveller);
    traveller->player = traveller_player(traveller);
    if (!ui_has_input(ui)) {
        return false;
    }
    if (traveller->friend != DEVICE_NONE && !input->devices[traveller->friend].connected) {
        traveller->friend = DEVICE_NONE;
    }
    hear_keys(traveller, input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (pad != traveller->device && input->devices[pad].pressed != 0) {
            hear_pad(traveller, ui, pad, doubles);
        }
    }
    if (traveller_player(traveller) == traveller->player) {
        return false;
    }
    ui_swallow(ui);
    return true;
}

const struct person *traveller_friend(const struct traveller *traveller)
{
    static const struct person guest = {.player = PLAYERS_GUEST};
    return traveller->friend != traveller->member ? person_of(traveller, traveller->friend)
                                                  : &guest;
}

const char *traveller_partner_text(const struct traveller *traveller, struct ui *ui,
                                   const char *computer)
{
    const bool touch = ui_room(ui).touch;
    if (traveller->friend == DEVICE_NONE) {
        return ui_format(
            ui, touch ? _("Your partner: %s") : _("Your partner: %s, or a friend who presses A"),
            computer);
    }
    const struct player_name name =
        players_name(traveller->services->store, traveller_friend(traveller)->player);
    return ui_format(ui, _("Your partner: %s"),
                     name.text[0] != '\0'
                         ? name.text
                         : seat_label_for(seat_of_device(traveller->friend), touch));
}

void traveller_toggle_friend(struct traveller *traveller, const struct input *input)
{
    const struct seats taken = {{seat_of_device(traveller->device)}, 1};
    traveller->friend =
        traveller->friend == DEVICE_NONE ? seats_spare_device(taken, input) : DEVICE_NONE;
}

void traveller_become(const struct traveller *traveller, const struct game *game,
                      const char *character)
{
    const struct match_plan plan = traveller_plan(traveller, game);
    match_plan_save_character(traveller->services, &plan, 0, character);
}
