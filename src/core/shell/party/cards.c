#include "core/shell/party/cards.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/input/codes.h"
#include "core/party/turns.h"
#include "core/scene/controllers.h"
#include "core/shell/party/card.h"
#include "core/shell/party/countdown.h"
#include "core/shell/setup/name_picker.h"

#include <stdlib.h>
#include <string.h>

enum { OPEN_WIDTH = 24, SMALL_WIDTH = 12 }; /* Of a card, in characters. */

struct cards {
    struct services *services;
    struct party *party;
    const struct game *game;
    enum device opener;
    bool seated;
    struct seating seating;
    struct match_plan plan;
    struct card of[PARTY_MAX];
    struct countdown count;
    const char *start_id;
    bool starting;
    /* In a tick with input, the devices, by bit, whose press has been used; and see `confined`. */
    uint32_t spent;
    uint32_t confined;
};

/* Who has which card */

static struct card *card_of(struct cards *cards, enum device device)
{
    for (int place = 0; place < PARTY_MAX && device != DEVICE_NONE; place++) {
        if (card_device(&cards->of[place]) == device) {
            return &cards->of[place];
        }
    }
    return NULL;
}

static int place_in(const enum seat holders[PARTY_MAX], enum seat holder)
{
    int place = 0;
    while (place < PARTY_MAX && holders[place] != holder) {
        place++;
    }
    return place;
}

/* The seats and then the queue. With no seats, members keep the places that they have. */
static void list_holders(const struct cards *cards, enum seat holders[PARTY_MAX])
{
    const struct seats *seats = &cards->seating.seats;
    for (int place = 0; place < PARTY_MAX; place++) {
        const enum device device = card_device(&cards->of[place]);
        const bool stays =
            !cards->seated && device != DEVICE_NONE && cards->party->members[device].joined;
        holders[place] = place < seats->count ? seats->of[place]
                         : stays              ? seat_of_device(device)
                                              : SEAT_EMPTY;
    }
    const struct party_list members =
        cards->seated ? turns_queue(cards->party) : party_everyone(cards->party);
    for (int i = 0; i < members.count; i++) {
        if (place_in(holders, seat_of_device(members.of[i])) == PARTY_MAX) {
            holders[place_in(holders, SEAT_EMPTY)] = seat_of_device(members.of[i]);
        }
    }
}

/* A card moves with its person, open or not. One that changes hands is no longer ready. */
static void move_cards(struct cards *cards)
{
    enum seat holders[PARTY_MAX];
    list_holders(cards, holders);
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        struct card *own = card_of(cards, seat_device(holders[place]));
        if (card->holder != holders[place] && own != NULL &&
            holders[own - cards->of] != own->holder) {
            const struct card other = *card;
            *card = *own;
            *own = other;
        }
    }
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        card->place = place;
        if (card->holder != holders[place]) {
            card->holder = holders[place];
            card->ready = false;
            card->tried = NAME_PICKER_NONE;
            cards->count = (struct countdown){0};
        }
    }
}

/* A device with no name has the one that settings.ini gives its seat, unless that is spoken for. */
static int player_shown(const struct cards *cards, const struct card *card)
{
    const struct party *party = cards->party;
    const struct seats seats = cards->seating.seats;
    const int own = party->members[card_device(card)].person.player;
    if (card->tried != NAME_PICKER_NONE) {
        return card->tried;
    }
    if (own != PLAYERS_GUEST || card->place >= seats.count) {
        return own;
    }
    const int usual = match_plan_usual_player(cards->services->store, cards->game, card->place);
    bool taken = party_everyone(party).count > 0 && party_knows_name(party, usual);
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        taken |= (seat < card->place && cards->plan.players[seat] == usual) ||
                 (device != DEVICE_NONE && party->members[device].person.player == usual);
    }
    return taken ? PLAYERS_GUEST : usual;
}

static void seat_holder(const struct cards *cards, const struct card *card, struct match_plan *plan)
{
    const enum device device = card_device(card);
    if (device == DEVICE_NONE ||
        (!plan->seatless && seats_find(plan->seats, device) < card->seat)) {
        return;
    }
    const int player = player_shown(cards, card);
    struct person person = cards->party->members[device].person;
    if (player != person.player) {
        person = party_person_named(cards->services->store, player);
    }
    match_plan_seat_person(plan, cards->services, card->seat, device, &person);
}

/* Seats change hands in a crowd, so a guest there has a character of their own. */
static void pin_character(const struct cards *cards, const struct card *card)
{
    const struct view_art *art = game_art(cards->services, cards->game);
    struct person *person = &cards->party->members[card_device(card)].person;
    if (art->character_count > 0 && art->faces == 0 && person->player == PLAYERS_GUEST &&
        person->character[0] == '\0') {
        const int shown =
            match_plan_context(&card->plan, cards->services).seats[card->seat].character;
        utf8_copy(person->character, sizeof person->character, art->characters[shown].id);
    }
}

static void refresh(struct cards *cards)
{
    static const struct seats nobody = {{SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY, SEAT_EMPTY},
                                        SIM_MAX_SEATS};
    struct services *services = cards->services;
    const struct seats seats = cards->seating.seats;
    move_cards(cards);
    cards->plan = match_plan_make(services->store, cards->game, cards->seated ? seats : nobody);
    cards->plan.takes_turns = cards->seated;
    for (int place = 0; place < PARTY_MAX; place++) {
        cards->of[place].seat = place % SIM_MAX_SEATS;
    }
    for (int seat = 0; seat < seats.count; seat++) {
        seat_holder(cards, &cards->of[seat], &cards->plan);
    }
    controllers_seat(services, cards->plan.seats, cards->plan.players);
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        card->plan = cards->plan;
        if (place >= seats.count) {
            card->plan.seats = nobody;
            card->plan.seatless = true;
            memset(card->plan.players, 0, sizeof card->plan.players);
            seat_holder(cards, card, &card->plan);
        }
        if (card->page == CARD_CONTROLS && card->plan.seatless) {
            controllers_lend(services, card->rebinder.device, card->rebinder.player);
        }
        if (party_is_crowd(cards->party) && party_has(cards->party, card_device(card))) {
            pin_character(cards, card);
        }
    }
}

static void follow(struct cards *cards, const struct input *input)
{
    if (cards->seated) {
        seating_follow(&cards->seating, input, cards_any_open(cards));
    }
    refresh(cards);
}

static struct cards *create(struct services *services, const struct game *game, enum device opener,
                            bool seated)
{
    struct cards *cards = memory_new(1, sizeof *cards);
    *cards = (struct cards){services, services->party, game, opener, .seated = seated};
    if (seated) {
        cards->seating = seating_make(services, game, opener);
    }
    for (int place = 0; place < PARTY_MAX; place++) {
        cards->of[place] = card_make(services, seated ? &cards->seating : NULL, place);
    }
    cards_resume(cards);
    return cards;
}

struct cards *cards_new(struct services *services, const struct game *game, enum device opener)
{
    if (device_is_pad(opener) ||
        (opener != DEVICE_NONE && party_present(services->party).count == 0)) {
        party_join(services->party, opener);
    }
    return create(services, game != NULL ? game : game_first_action(services->games), opener,
                  false);
}

struct cards *cards_new_seated(struct services *services, const struct game *game,
                               enum device opener)
{
    return create(services, game, opener, true);
}

void cards_free(struct cards *cards)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        card_close(card);
        if (!party_knows_name(cards->party, card->plan.players[card->seat])) {
            card_keep(card);
        }
    }
    controllers_unseat(cards->services);
    free(cards);
}

const struct match_plan *cards_plan(const struct cards *cards)
{
    return &cards->plan;
}

struct seating *cards_seating(struct cards *cards)
{
    return &cards->seating;
}

/* Those that are open */

bool cards_is_open(const struct cards *cards, int place)
{
    return card_is_open(&cards->of[place]);
}

/* By bit. */
static uint32_t owners(const struct cards *cards)
{
    uint32_t devices = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        devices |= cards_is_open(cards, place) ? device_bit(cards->of[place].owner) : 0;
    }
    return devices;
}

static uint32_t listened_to(const struct cards *cards)
{
    uint32_t devices = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        devices |= card_listens_to(&cards->of[place]);
    }
    return devices;
}

bool cards_any_open(const struct cards *cards)
{
    return owners(cards) != 0;
}

static struct card *opened_by(struct cards *cards, enum device device)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        if (cards_is_open(cards, place) && cards->of[place].owner == device) {
            return &cards->of[place];
        }
    }
    return NULL;
}

void cards_keep(struct cards *cards)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        card_keep(&cards->of[place]);
    }
    refresh(cards);
}

void cards_close(struct cards *cards)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        card_close(&cards->of[place]);
    }
    cards_keep(cards);
}

/* Its own pad takes a card from whoever else has opened it. */
static void open_card(struct cards *cards, struct ui *ui, struct card *card, enum device device,
                      enum card_page page)
{
    if (!card_admits(card, device) || (card_is_open(card) && card_device(card) != device)) {
        ui_play(ui, UI_SOUND_REFUSE);
        return;
    }
    if (ui_focused(ui, card_id(card))) {
        ui_focus(ui, cards->start_id);
    }
    card_open(card, ui, device, page);
}

/* Joining and leaving */

static void join(struct cards *cards, struct ui *ui, enum device device)
{
    const bool joined = cards->seated ? seating_join(&cards->seating, device, ui_input(ui))
                                      : party_join(cards->party, device);
    ui_play(ui, joined ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    if (!joined) {
        services_notify(cards->services, _("The party is full: it has room for %d."), PARTY_MAX);
        return;
    }
    refresh(cards);
    card_of(cards, device)->cheer_ticks = CARD_CHEER_TICKS;
}

static void leave(struct cards *cards, struct ui *ui, enum device device)
{
    ui_play(ui, UI_SOUND_BACK);
    if (cards->seated) {
        seating_leave(&cards->seating, device, ui_input(ui));
    } else {
        party_leave(cards->party, device);
    }
    refresh(cards);
}

/* The pad that works the rest of the screen in a crowd, or DEVICE_NONE. */
static enum device leader(const struct cards *cards)
{
    const struct party_list members = party_present(cards->party);
    for (int i = 0; i < members.count; i++) {
        if (device_is_pad(members.of[i])) {
            return members.of[i];
        }
    }
    return DEVICE_NONE;
}

/* The pads, by bit, that have only their closed card to work. */
static uint32_t confined(const struct cards *cards)
{
    const uint32_t pads = UINT32_MAX << DEVICE_FIRST_PAD;
    return party_is_crowd(cards->party) && leader(cards) != DEVICE_NONE
               ? pads & ~owners(cards) & ~device_bit(leader(cards))
               : 0;
}

static bool wants_to_join(const struct cards *cards, enum device pad, const struct input *input)
{
    const uint32_t offers = action_bit(ACTION_CONFIRM) | action_bit(ACTION_START);
    return (input->devices[pad].pressed & offers) != 0 &&
           ((owners(cards) | listened_to(cards)) & device_bit(pad)) == 0 &&
           (cards->seated ? seating_is_outsider(&cards->seating, pad)
                          : !party_has(cards->party, pad));
}

/* Before any control is added, since a press that joins chooses nothing. */
static void take_places(struct cards *cards, struct ui *ui)
{
    const struct input *input = ui_input(ui);
    cards->spent = listened_to(cards);
    follow(cards, input);
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (wants_to_join(cards, pad, input)) {
            cards->spent |= device_bit(pad);
            ui_swallow_from(ui, pad);
            join(cards, ui, pad);
        }
    }
    const bool keys_are_free = (cards->spent & device_bit(DEVICE_CURSOR_KEYS)) == 0;
    for (int seat = 0; seat < cards->seating.seats.count && keys_are_free; seat++) {
        if (input_key(input, CODE_KEY_1 + seat)) {
            seating_cycle(&cards->seating, seat, 1, DEVICE_CURSOR_KEYS, input);
            ui_play(ui, UI_SOUND_MOVE);
            refresh(cards);
        }
    }
}

void cards_begin(struct cards *cards, struct ui *ui, struct ui_page page)
{
    page.deaf_to |= listened_to(cards) | confined(cards);
    ui_begin_with(ui, page);
    if (ui_has_input(ui)) {
        cards->confined = confined(cards);
        take_places(cards, ui);
    }
}

/* Showing them */

static void choose_card(struct cards *cards, struct ui *ui, struct card *card)
{
    const enum device device = ui_device(ui);
    if (card->holder != SEAT_EMPTY) {
        open_card(cards, ui, card, device, CARD_ROWS);
    } else {
        const bool second = party_has(cards->party, DEVICE_CURSOR_KEYS);
        join(cards, ui, second ? DEVICE_SECOND_KEYS : DEVICE_CURSOR_KEYS);
    }
}

static void add_card(struct cards *cards, struct ui *ui, struct card *card, struct ui_box box,
                     struct ui_event (*add_closed)(const struct card *, struct ui *, struct ui_box))
{
    if (card_is_open(card)) {
        card_add_open(card, ui, box);
    } else if (add_closed(card, ui, box).chosen) {
        choose_card(cards, ui, card);
    }
}

void cards_add_one(struct cards *cards, struct ui *ui, int place, struct ui_box box)
{
    struct card *card = &cards->of[place];
    if (card->holder != SEAT_EMPTY) {
        add_card(cards, ui, card, box, card->plan.seatless ? card_add_waiting : card_add_seated);
    }
}

void cards_add_all(struct cards *cards, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const bool small = room.narrow || room.low;
    const int least = cards_any_open(cards) ? OPEN_WIDTH : SMALL_WIDTH;
    const struct ui_box box = {.width = ui_cells(ui, int_max(least, room.columns / 5)), .grow = 1};
    bool first = true;
    ui_grid(ui, (struct ui_box){.grow = 1});
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        if (card->holder != SEAT_EMPTY) {
            /* Each scrolls by itself, so that nobody's card is moved out of sight by another. */
            struct ui_box own = box;
            own.scrolls = card_is_open(card) && !small;
            add_card(cards, ui, card, own, card_add_member);
        } else if (first || !small) {
            if (card_add_vacancy(card, ui, box, first).chosen) {
                choose_card(cards, ui, card);
            }
            first = false;
        }
    }
    ui_end(ui);
}

/* Being ready */

static int count_unready(const struct cards *cards)
{
    int count = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        const struct card *card = &cards->of[place];
        count += party_has(cards->party, card_device(card)) && !card_is_twin(card) && !card->ready;
    }
    return count;
}

/* The keyboard speaks for both sets of keys. Returns whether that changed anything. */
static bool set_ready(struct cards *cards, enum device device, bool ready)
{
    bool changed = false;
    for (int place = 0; place < PARTY_MAX; place++) {
        struct card *card = &cards->of[place];
        const enum device holder = card_device(card);
        if (party_has(cards->party, holder) &&
            (holder == device || holder == device_neighbour(device))) {
            changed |= card->ready != ready;
            card->cheer_ticks = ready && !card->ready ? CARD_CHEER_TICKS : card->cheer_ticks;
            card->ready = ready;
        }
    }
    return changed;
}

static bool has_joined(const struct cards *cards, enum device device)
{
    return party_has(cards->party, device) || party_has(cards->party, device_neighbour(device));
}

static bool is_pointed(const struct ui *ui)
{
    return ui_input(ui)->mouse.clicked || ui_room(ui).touch;
}

static void ask_to_start(struct cards *cards, struct ui *ui, enum device device)
{
    if (party_is_crowd(cards->party)) {
        turns_join_seated(cards->party, cards->seating.seats, true);
    }
    if (!party_is_crowd(cards->party) || party_present(cards->party).count == 0) {
        cards->starting = true;
    } else if (has_joined(cards, device)) {
        if (set_ready(cards, device, true)) {
            ui_play(ui, UI_SOUND_CHOOSE);
        }
    } else if (!device_is_pad(device) &&
               is_pointed(ui)) { /* The host need not wait for a dawdler. */
        for (enum device member = 0; member < DEVICE_COUNT; member++) {
            set_ready(cards, member, true);
        }
    } else {
        join(cards, ui, device);
    }
}

void cards_ask_to_start(struct cards *cards, struct ui *ui)
{
    ask_to_start(cards, ui, ui_device(ui));
}

static const char *say_who_is_ready(const struct cards *cards, struct ui *ui)
{
    const int members = party_present(cards->party).count;
    const int ready = members - count_unready(cards);
    if (members == 0) {
        return _("Nobody has joined yet.");
    }
    if (members == 1 || leader(cards) == DEVICE_NONE) {
        return ui_format(ui, _("Ready: %d of %d"), ready, members);
    }
    return ui_format(ui, _("Ready: %d of %d. %s has the menu."), ready, members,
                     party_label(cards->party, leader(cards)).text);
}

bool cards_add_start(struct cards *cards, struct ui *ui, const char *id, const char *label)
{
    cards->start_id = id;
    const bool chosen = countdown_add(&cards->count, ui, cards->party, id, label);
    if (party_is_crowd(cards->party) && cards->count.ticks == 0) {
        ui_text(ui, UI_CAPTION, say_who_is_ready(cards, ui));
    }
    if (chosen) {
        cards_ask_to_start(cards, ui);
    }
    return chosen;
}

bool cards_take_start(struct cards *cards)
{
    if (!cards->starting) {
        return false;
    }
    cards_close(cards);
    cards->starting = false;
    cards->count = (struct countdown){0};
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        set_ready(cards, device, false);
        cards->party->members[device].claimed |= party_has(cards->party, device);
    }
    return true;
}

/* Commands */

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
        controllers_connected(cards->services, opener) ? opener : leader(cards);
    if (party_is_crowd(cards->party)) {
        return party_present(cards->party).count == 0;
    }
    return pad == host || (!device_is_pad(host) && leader(cards) == DEVICE_NONE);
}

/* Takes back the device's last step. Returns whether that was coming to this screen. */
static bool go_back(struct cards *cards, struct ui *ui, enum device device)
{
    if (set_ready(cards, device, false)) {
        ui_play(ui, UI_SOUND_BACK);
        return false;
    }
    const bool has_focus = (cards->confined & device_bit(device)) == 0 && !is_pointed(ui);
    for (int place = 0; place < PARTY_MAX && has_focus; place++) {
        if (ui_focused(ui, card_id(&cards->of[place]))) {
            ui_focus(ui, cards->start_id);
            return false;
        }
    }
    const bool crowd = party_is_crowd(cards->party);
    if (crowd && has_joined(cards, device)) {
        leave(cards, ui, device);
        leave(cards, ui, device_neighbour(device));
        return party_present(cards->party).count == 0;
    }
    if (!device_is_pad(device) || may_close(cards, device)) {
        return !device_is_pad(device) || owners(cards) >> DEVICE_FIRST_PAD == 0;
    }
    if (card_of(cards, device) != NULL) {
        leave(cards, ui, device);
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
    struct card *card = card_of(cards, device);
    if (card == NULL && !device_is_pad(device)) {
        card = card_of(cards, DEVICE_SECOND_KEYS);
        card = card == NULL && cards->of[0].holder != SEAT_EMPTY ? &cards->of[0] : card;
    }
    return card;
}

static void change_looks(struct cards *cards, struct ui *ui, struct card *card, enum device device)
{
    const int character = given(ui, device, "character", ACTION_NEXT, ACTION_PREVIOUS);
    int colour = given(ui, device, "colour", ACTION_FORWARD, ACTION_REWIND);
    if (colour == 0 && (cards->confined & device_bit(device)) != 0) {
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
    struct card *open = opened_by(cards, device);
    struct card *card = open != NULL ? open : own_card(cards, device);
    if (card != NULL) {
        change_looks(cards, ui, card, device);
    }
    if (open != NULL) {
        if (back || extra || start) {
            card_obey(open, ui, back ? ACTION_BACK : extra ? ACTION_EXTRA : ACTION_START);
        }
    } else if (back) {
        return go_back(cards, ui, device);
    } else if ((extra || name) && card != NULL) {
        ui_play(ui, UI_SOUND_CHOOSE);
        open_card(cards, ui, card, device, extra ? CARD_ROWS : CARD_NAMES);
    } else if (start && countdown_can_be_cut(&cards->count) && has_joined(cards, device)) {
        cards->starting = true;
    } else if (start || (is_confined && (pressed & action_bit(ACTION_CONFIRM)) != 0)) {
        ask_to_start(cards, ui, device);
    } else if (!is_confined && !ui_focused(ui, cards->start_id) &&
               (pressed & ACTION_DIRECTIONS) != 0) {
        set_ready(cards, device, false); /* They have turned to the menu. */
    }
    return false;
}

static void offer_commands(struct cards *cards, struct ui *ui)
{
    const enum device last_used = ui_input(ui)->device;
    const bool roomy = !ui_room(ui).narrow && !ui_room(ui).low;
    const bool keys_listed = cards->seated && !device_is_pad(last_used) && !ui_room(ui).narrow;
    const struct card *open = opened_by(cards, last_used);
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

bool cards_add_commands(struct cards *cards, struct ui *ui)
{
    offer_commands(cards, ui);
    bool closes = false;
    for (enum device device = 0; device < DEVICE_COUNT && ui_has_input(ui); device++) {
        if (device != DEVICE_SECOND_KEYS && (cards->spent & device_bit(device)) == 0) {
            closes |= obey(cards, ui, device);
        }
    }
    return closes && !cards->starting;
}

/* As time passes */

struct scene *cards_update(struct cards *cards, const struct input *input)
{
    struct scene *dialog = NULL;
    for (int place = 0; place < PARTY_MAX; place++) {
        /* A flat battery must not start the match without its owner. */
        const struct card *card = &cards->of[place];
        if (cards->seated && seat_is_absent(card->holder, input)) {
            for (enum device device = 0; device < DEVICE_COUNT; device++) {
                set_ready(cards, device, false);
            }
        }
    }
    follow(cards, input);
    for (int place = 0; place < PARTY_MAX && dialog == NULL; place++) {
        dialog = card_update(&cards->of[place], input);
    }
    const bool all_ready = party_is_crowd(cards->party) && party_present(cards->party).count > 0 &&
                           count_unready(cards) == 0 && !cards_any_open(cards) && dialog == NULL;
    cards->starting |= countdown_tick(&cards->count, cards->services, all_ready);
    return dialog;
}

void cards_resume(struct cards *cards)
{
    const struct input idle = controllers_idle_input(cards->services);
    for (int place = 0; place < PARTY_MAX; place++) {
        card_resume(&cards->of[place]);
    }
    cards->count = (struct countdown){0};
    follow(cards, &idle);
}
