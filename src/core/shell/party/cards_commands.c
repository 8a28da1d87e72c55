/* The part of cards.h that answers each device's buttons, wherever the focus is. */
#include "core/input/codes.h"
#include "core/scene/controllers.h"
#include "core/shell/party/deck.h"

bool cards_need_way_out(const struct cards *cards)
{
    return party_is_crowd(cards->party) && party_present(cards->party).count > 1;
}

/* With one or two pads, the one that came to the screen can leave it, and the party stays as it is.
 * Any other can only if that takes the screen from no pad. */
static bool may_close(const struct cards *cards, enum device pad)
{
    const enum device opener = cards->seated ? cards->seating.starter : cards->opener;
    const enum device host =
        controllers_connected(cards->services, opener) ? opener : party_leader(cards->party);
    if (party_is_crowd(cards->party)) {
        return party_present(cards->party).count == 0;
    }
    return pad == host || (!device_is_pad(host) && party_leader(cards->party) == DEVICE_NONE);
}

/* Whether the device has the focus on a card or, while others wait for it, anywhere in the menu. */
static bool has_strayed(const struct cards *cards, const struct ui *ui, enum device device)
{
    bool strayed =
        device == cards->leader && cards_need_way_out(cards) && !ui_focused(ui, cards->start_id);
    for (int place = 0; place < PARTY_MAX; place++) {
        strayed |= ui_focused(ui, card_id(&cards->of[place]));
    }
    return strayed && (cards->confined & device_bit(device)) == 0 && !deck_is_pointed(ui);
}

/* Takes back the device's last step. Returns whether that was coming to this screen. */
static bool go_back(struct cards *cards, struct ui *ui, enum device device)
{
    if (deck_set_ready(cards, device, false)) {
        ui_play(ui, UI_SOUND_BACK);
        return false;
    }
    if (has_strayed(cards, ui, device)) {
        ui_focus(ui, cards->start_id);
        return false;
    }
    const bool crowd = party_is_crowd(cards->party);
    if (crowd && deck_has_joined(cards, device)) {
        deck_leave(cards, ui, device);
        deck_leave(cards, ui, device_neighbour(device));
        return party_present(cards->party).count == 0;
    }
    if (!device_is_pad(device) || may_close(cards, device)) {
        return !device_is_pad(device) || deck_owners(cards) >> DEVICE_FIRST_PAD == 0;
    }
    if (deck_card_of(cards, device) != NULL) {
        deck_leave(cards, ui, device);
    }
    return false;
}

/* The toolkit is deaf to some pads, so their presses are read here. */
static int given(const struct ui *ui, enum device device, const char *id, enum action more,
                 enum action less)
{
    const uint32_t pressed = ui_input(ui)->devices[device].pressed;
    return device_is_pad(device) ? (int)(pressed >> more & 1) - (int)(pressed >> less & 1)
                                 : ui_given_by(ui, id, device);
}

/* The keyboard and the mouse have the first card unless they have their own. */
static struct card *own_card(struct cards *cards, enum device device)
{
    struct card *card = deck_card_of(cards, device);
    if (card == NULL && !device_is_pad(device)) {
        card = deck_card_of(cards, DEVICE_SECOND_KEYS);
        card = card == NULL && cards->of[0].holder != SEAT_EMPTY ? &cards->of[0] : card;
    }
    return card;
}

static void change_looks(struct cards *cards, struct ui *ui, struct card *card, enum device device)
{
    const int character = given(ui, device, "character", ACTION_NEXT, ACTION_PREVIOUS);
    int colour = given(ui, device, "colour", ACTION_FORWARD, ACTION_REWIND);
    if (colour == 0 && !card->ready && (cards->confined & device_bit(device)) != 0) {
        colour = given(ui, device, NULL, ACTION_RIGHT, ACTION_LEFT);
    }
    if (device_is_pad(device) && card_device(card) != device && card_device(card) != DEVICE_NONE) {
        return;
    }
    if (character != 0 && game_art(cards->services, cards->game)->character_count > 0) {
        card_cycle_character(card, character);
        ui_play(ui, UI_SOUND_MOVE);
    }
    if (colour != 0 && card_device(card) != DEVICE_NONE) {
        card_cycle_colour(card, colour);
        ui_play(ui, UI_SOUND_MOVE);
    }
}

/* Returns whether the screen is to close. */
static bool obey(struct cards *cards, struct ui *ui, enum device device)
{
    const uint32_t pressed = ui_input(ui)->devices[device].pressed;
    const bool extra = given(ui, device, "card", ACTION_EXTRA, ACTION_COUNT) != 0;
    const bool name = given(ui, device, "name", ACTION_SPECIAL, ACTION_COUNT) != 0;
    const bool start = given(ui, device, "start-now", ACTION_START, ACTION_COUNT) != 0;
    const bool back = given(ui, device, "back", ACTION_BACK, ACTION_COUNT) != 0;
    const bool is_confined = (cards->confined & device_bit(device)) != 0;
    struct card *open = deck_opened_by(cards, device);
    struct card *card = open != NULL ? open : own_card(cards, device);
    if (card != NULL) {
        change_looks(cards, ui, card, device);
    }
    if (open != NULL && (back || extra || start)) {
        card_obey(open, ui, back ? ACTION_BACK : extra ? ACTION_EXTRA : ACTION_START);
    }
    if (open != NULL || back) {
        return open == NULL && go_back(cards, ui, device);
    }
    if ((extra || name) && card != NULL) {
        ui_play(ui, UI_SOUND_CHOOSE);
        deck_open(cards, ui, card, device, extra ? CARD_ROWS : CARD_NAMES);
    } else if (start || (is_confined && (pressed & action_bit(ACTION_CONFIRM)) != 0)) {
        deck_ask_to_start(cards, ui, device);
    } else if (!is_confined && !ui_focused(ui, cards->start_id) &&
               (pressed & ACTION_DIRECTIONS) != 0) {
        deck_set_ready(cards, device, false); /* They have turned to the menu. */
    }
    return false;
}

static void offer_commands(struct cards *cards, struct ui *ui)
{
    const enum device last_used = ui_input(ui)->device;
    const bool roomy = !ui_room(ui).narrow && !ui_room(ui).low;
    const bool keys_listed = cards->seated && !device_is_pad(last_used) && !ui_room(ui).narrow;
    const struct card *open = deck_opened_by(cards, last_used);
    const char *extra = open == NULL                  ? _("Your card")
                        : open->page == CARD_SPELLING ? _("Erase")
                                                      : _("Close your card");
    ui_command(ui, (struct ui_command){"card", extra, action_bit(ACTION_EXTRA), .shortcut = true});
    ui_command(ui, (struct ui_command){"name", _("Name"), action_bit(ACTION_SPECIAL),
                                       .shortcut = true, .unlisted = !roomy || open != NULL});
    if (game_art(cards->services, cards->game)->character_count > 0) {
        ui_command(ui, (struct ui_command){"character", _("Character"), action_bit(ACTION_NEXT),
                                           action_bit(ACTION_PREVIOUS), .shortcut = true});
    }
    ui_command(ui, (struct ui_command){"colour", _("Colour"), action_bit(ACTION_FORWARD),
                                       action_bit(ACTION_REWIND), .shortcut = true,
                                       .unlisted = !roomy || !device_is_pad(last_used)});
    if (keys_listed) {
        ui_note(ui, cards->plan.seats.count > SIM_TEAMS ? "1-4" : "1 2", _("Who plays"));
    }
    ui_command(ui,
               (struct ui_command){"start-now", _("Start"), action_bit(ACTION_START),
                                   .key = CODE_KEY_S, .shortcut = true, .unlisted = !keys_listed});
    ui_back(ui);
}

/* A new leader finds the focus on Start, since its next A is meant to say ready. */
static void hand_over_menu(struct cards *cards, struct ui *ui)
{
    const enum device leader = party_leader(cards->party);
    if (leader != cards->leader && party_is_crowd(cards->party)) {
        ui_focus(ui, cards->start_id);
    }
    cards->leader = leader;
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        card->at_menu = card_device(card) == leader && !ui_focused(ui, cards->start_id);
    }
}

bool cards_add_commands(struct cards *cards, struct ui *ui)
{
    offer_commands(cards, ui);
    if (!ui_has_input(ui)) {
        return false;
    }
    bool closes = false;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        if (device != DEVICE_SECOND_KEYS && (cards->spent & device_bit(device)) == 0) {
            closes |= obey(cards, ui, device);
        }
    }
    hand_over_menu(cards, ui);
    return closes && !cards->starting;
}
