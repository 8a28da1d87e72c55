/* The part of cards.h that is about who has which card, and what each shows. */
#include "core/shell/party/deck.h"

#include "core/base/memory.h"
#include "core/party/turns.h"
#include "core/scene/controllers.h"
#include "core/shell/setup/name_picker.h"

#include <stdlib.h>

/* Who has which card */

struct card *deck_card_of(struct cards *cards, enum device device)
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
        struct card *own = deck_card_of(cards, seat_device(holders[place]));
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
            cards->count_ticks = 0;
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
    const int others = party_everyone(party).count - party->members[card_device(card)].joined;
    bool taken = others > 0 && party_knows_name(party, usual);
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
        lineup_guest_character(art, person) == NULL) {
        const int shown =
            match_plan_context(&card->plan, cards->services).seats[card->seat].character;
        lineup_dress_guest(art, person, art->characters[shown].id);
    }
}

void deck_refresh(struct cards *cards)
{
    struct services *services = cards->services;
    const struct seats seats = cards->seating.seats;
    move_cards(cards);
    const struct match_plan seatless = match_plan_make_seatless(services->store, cards->game);
    cards->plan = cards->seated ? match_plan_make(services->store, cards->game, seats) : seatless;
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
        card->plan = place < seats.count ? cards->plan : seatless;
        if (card->plan.seatless) {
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

void deck_follow(struct cards *cards, const struct input *input)
{
    /* A flat battery must not start the match without its owner. */
    const struct party_list members = party_everyone(cards->party);
    const int unplugged = members.count - party_present(cards->party).count;
    for (int place = 0; place < PARTY_MAX && unplugged > cards->unplugged; place++) {
        cards->of[place].ready = false;
    }
    cards->unplugged = unplugged;
    if (cards->seated) {
        seating_follow(&cards->seating, input, cards_any_open(cards));
    }
    deck_refresh(cards);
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
    cards->leader = party_leader(cards->party);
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
    if (cards->seated) {
        seating_keep(&cards->seating);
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

uint32_t deck_owners(const struct cards *cards)
{
    uint32_t devices = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        devices |= cards_is_open(cards, place) ? device_bit(cards->of[place].owner) : 0;
    }
    return devices;
}

uint32_t deck_listened_to(const struct cards *cards)
{
    uint32_t devices = 0;
    for (int place = 0; place < PARTY_MAX; place++) {
        devices |= card_listens_to(&cards->of[place]);
    }
    return devices;
}

bool cards_any_open(const struct cards *cards)
{
    return deck_owners(cards) != 0;
}

struct card *deck_opened_by(struct cards *cards, enum device device)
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
    deck_refresh(cards);
}

void cards_close(struct cards *cards)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        card_close(&cards->of[place]);
    }
    cards_keep(cards);
}

void deck_open(struct cards *cards, struct ui *ui, struct card *card, enum device device,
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
