#include "core/party/party.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/input/devices.h"
#include "core/input/labels.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

_Static_assert(DEVICE_COUNT - DEVICE_FIRST_PAD <= PARTY_MAX, "a list has room for every pad");

static const char topic[] = "party";
static const char device_key[] = "device";
static const char colour_key[] = "colour";
static const char no_device[] = "none";
static const char retired[] = "left";

/* Who is there */

bool party_has(const struct party *party, enum device device)
{
    return device != DEVICE_NONE && party->members[device].joined &&
           party->members[device].connected;
}

bool party_is_crowd(const struct party *party)
{
    int pads = 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        pads += party->members[pad].connected;
    }
    return pads > SIM_TEAMS;
}

struct player_name party_label(const struct party *party, enum device device)
{
    struct player_name name = players_name(party->store, party->members[device].person.player);
    if (name.text[0] == '\0') {
        utf8_copy(name.text, sizeof name.text, label_device(device));
    }
    return name;
}

static struct party_list list_members(const struct party *party, bool unplugged_too)
{
    struct party_list list = {0};
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const struct party_member *member = &party->members[device];
        if (member->joined && (member->connected || unplugged_too)) {
            int at = list.count++;
            for (; at > 0 && party->members[list.of[at - 1]].arrival > member->arrival; at--) {
                list.of[at] = list.of[at - 1];
            }
            list.of[at] = device;
        }
    }
    return list;
}

struct party_list party_present(const struct party *party)
{
    return list_members(party, false);
}

struct party_list party_everyone(const struct party *party)
{
    return list_members(party, true);
}

enum device party_leader(const struct party *party)
{
    const struct party_list members = party_present(party);
    for (int i = 0; i < members.count; i++) {
        if (device_is_pad(members.of[i])) {
            return members.of[i];
        }
    }
    return DEVICE_NONE;
}

enum device party_find(const struct party *party, int player)
{
    for (enum device device = 0; device < DEVICE_COUNT && player != PLAYERS_GUEST; device++) {
        if (party->members[device].joined && party->members[device].person.player == player) {
            return device;
        }
    }
    return DEVICE_NONE;
}

/* Colours */

struct person party_person_named(struct store *store, int player)
{
    struct person person = {.player = player};
    if (player != PLAYERS_GUEST &&
        !colour_parse(players_text(store, player, topic, colour_key), &person.colour)) {
        players_reject(store, player, topic, colour_key,
                       "none, red, orange, yellow, green, sky, blue, pink or white");
    }
    return person;
}

static bool colour_is_free(const struct party *party, enum device device, enum colour colour)
{
    for (enum device other = 0; other < DEVICE_COUNT && colour != COLOUR_NONE; other++) {
        const struct party_member *member = &party->members[other];
        if (other != device && member->joined && member->person.colour == colour) {
            return false;
        }
    }
    return true;
}

/* Someone whose colour is taken borrows another, and their name keeps its own. */
static void avoid_clash(struct party *party, enum device device)
{
    enum colour *colour = &party->members[device].person.colour;
    for (int i = 1; i < COLOUR_COUNT && !colour_is_free(party, device, *colour); i++) {
        *colour = *colour % (COLOUR_COUNT - 1) + 1;
    }
}

static void set_colour(struct party *party, enum device device, enum colour colour)
{
    struct person *person = &party->members[device].person;
    person->colour = colour;
    if (person->player != PLAYERS_GUEST) {
        players_set_text(party->store, person->player, topic, colour_key,
                         colour_choices[colour].id);
    }
}

void party_cycle_colour(struct party *party, enum device device, int step)
{
    enum colour colour = party->members[device].person.colour;
    do {
        colour = (enum colour)int_wrap((int)colour + step, COLOUR_COUNT);
    } while (!colour_is_free(party, device, colour));
    set_colour(party, device, colour);
}

void party_lend_colour(struct party *party, enum device device, enum colour colour)
{
    struct person *person = &party->members[device].person;
    if (person->colour == COLOUR_NONE && colour_is_free(party, device, colour)) {
        person->colour = colour;
    }
}

/* Names */

/* The guest, if no name has that device. */
static int stored_player(struct store *store, const char *tag)
{
    const struct player_list list = players_list(store);
    for (int i = 0; i < list.count && tag[0] != '\0'; i++) {
        if (strcmp(players_text(store, list.ids[i], topic, device_key), tag) == 0) {
            return list.ids[i];
        }
    }
    return PLAYERS_GUEST;
}

/* Within a transaction. */
static void store_player(struct store *store, const char *tag, int player)
{
    const struct player_list list = players_list(store);
    for (int i = 0; i < list.count; i++) {
        const bool has = strcmp(players_text(store, list.ids[i], topic, device_key), tag) == 0;
        if (has != (list.ids[i] == player)) {
            players_set_text(store, list.ids[i], topic, device_key, has ? no_device : tag);
        }
    }
}

static void recall(struct party *party, enum device device)
{
    struct party_member *member = &party->members[device];
    const int player = stored_player(party->store, member->tag);
    const struct person before = member->person;
    member->claimed = member->claimed && player == before.player;
    if (player != PLAYERS_GUEST || before.player != PLAYERS_GUEST) {
        member->person = party_person_named(party->store, player);
    }
    party_lend_colour(party, device, player == before.player ? before.colour : COLOUR_NONE);
    avoid_clash(party, device);
}

void party_reload(struct party *party)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        recall(party, device);
    }
}

bool party_knows_name(const struct party *party, int player)
{
    return players_text(party->store, player, topic, device_key)[0] != '\0';
}

void party_retire_name(struct party *party, int player)
{
    players_set_text(party->store, player, topic, device_key, retired);
    party_reload(party);
}

bool party_name_is_retired(const struct party *party, int player)
{
    return strcmp(players_text(party->store, player, topic, device_key), retired) == 0;
}

bool party_name_is_free(const struct party *party, enum device device, int player)
{
    const enum device holder = party_find(party, player);
    return holder == device || !device_is_pad(holder) || !party_has(party, holder) ||
           !party->members[holder].claimed;
}

static void take_place(struct party *party, enum device from, enum device to)
{
    struct party_member *old = &party->members[from];
    struct party_member *member = &party->members[to];
    if (old->joined) {
        member->joined = true;
        member->arrival = old->arrival;
        member->since = old->since;
        member->streak = old->streak;
        member->played = old->played;
        old->joined = false;
    }
}

void party_set_name(struct party *party, enum device device, int player)
{
    struct party_member *member = &party->members[device];
    const struct person before = member->person;
    const enum device holder = party_find(party, player);
    store_begin(party->store);
    store_player(party->store, member->tag, player);
    if (holder != device && party_has(party, holder)) {
        store_player(party->store, party->members[holder].tag, before.player);
    } else if (holder != device && holder != DEVICE_NONE) {
        take_place(party, holder, device);
    }
    party_reload(party);
    if (before.player == PLAYERS_GUEST && before.colour != COLOUR_NONE &&
        member->person.colour == COLOUR_NONE) {
        set_colour(party, device, before.colour);
    }
    store_commit_or_hold(party->store);
    member->claimed = true;
}

void party_set_person(struct party *party, enum device device, const struct person *person)
{
    party_set_name(party, device, person->player);
    if (person->player == PLAYERS_GUEST) {
        party->members[device].person = *person;
        avoid_clash(party, device);
    }
}

/* Coming and going */

bool party_join(struct party *party, enum device device)
{
    struct party_member *member = &party->members[device];
    if (member->joined) {
        return true;
    }
    if (party_present(party).count == PARTY_MAX) {
        return false;
    }
    const struct party_list all = party_everyone(party);
    for (int i = 0; i < all.count && party_everyone(party).count == PARTY_MAX; i++) {
        party->members[all.of[i]].joined = party_has(party, all.of[i]);
    }
    member->joined = true;
    member->leaving = false;
    member->arrival = ++party->arrivals;
    /* Behind those who sat out the last match, and ahead of those who played it. */
    if (member->since < 2 * party->matches) {
        member->since = 2 * party->matches - 1;
        member->streak = 0;
    }
    avoid_clash(party, device);
    return true;
}

void party_join_pressers(struct party *party, const struct input *input)
{
    struct party_list pads = {0};
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if ((input->devices[pad].pressed & action_bit(ACTION_CONFIRM)) != 0) {
            pads.of[pads.count++] = pad;
        }
    }
    for (int i = 0; i < pads.count && (pads.count > 1 || party_is_crowd(party)); i++) {
        party_join(party, pads.of[i]);
    }
}

void party_leave(struct party *party, enum device device)
{
    party->members[device].joined = party->members[device].claimed = false;
}

void party_move(struct party *party, enum device from, enum device to)
{
    const struct person person = party->members[from].person;
    take_place(party, from, to);
    party_set_person(party, to, &person);
}

/* Identical pads are told apart by serial number or, with none, by the order of their coming. */
static void tag_pad(const struct devices *devices, enum device pad, char tag[PARTY_TAG_SIZE])
{
    const struct device_identity *own = &devices->states[pad].identity;
    if (own->serial[0] == '\0') {
        snprintf(tag, PARTY_TAG_SIZE, "pad %s %d", own->model, own->copy);
        return;
    }
    int clone = 1; /* Some makers give every pad the same number. */
    for (enum device other = DEVICE_FIRST_PAD; other < DEVICE_COUNT; other++) {
        const struct device_identity *its = &devices->states[other].identity;
        clone += its->copy < own->copy && strcmp(its->model, own->model) == 0 &&
                 strcmp(its->serial, own->serial) == 0;
    }
    snprintf(tag, PARTY_TAG_SIZE, "pad %s %08" PRIx32 "-%d", own->model,
             hash_bytes(HASH_START, own->serial, strlen(own->serial)), clone);
}

/* A pad that takes the place of a member's stands in for it, unless it has a name of its own. */
static void greet(struct party *party, const struct devices *devices, enum device pad)
{
    struct party_member *member = &party->members[pad];
    char tag[PARTY_TAG_SIZE];
    tag_pad(devices, pad, tag);
    if (strcmp(tag, member->tag) == 0) {
        return;
    }
    const struct person person = member->person;
    memcpy(member->tag, tag, sizeof tag);
    for (enum device other = DEVICE_FIRST_PAD; other < DEVICE_COUNT; other++) {
        if (!devices->states[other].connected && strcmp(party->members[other].tag, tag) == 0) {
            take_place(party, other, pad);
            party->members[other] = (struct party_member){0};
        }
    }
    if (member->joined && stored_player(party->store, tag) == PLAYERS_GUEST) {
        party_set_person(party, pad, &person);
    } else {
        member->person = (struct person){0};
        recall(party, pad);
    }
}

void party_follow(struct party *party, const struct devices *devices)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        party->members[pad].connected = devices->states[pad].connected;
        party->members[pad].used |= devices_is_pressed(devices, pad);
        if (devices->states[pad].plugged) {
            greet(party, devices, pad);
        }
    }
}

struct party *party_new(struct store *store)
{
    struct party *party = memory_new(1, sizeof *party);
    party->store = store;
    party->members[DEVICE_CURSOR_KEYS] = (struct party_member){true, .tag = "cursor keys"};
    party->members[DEVICE_SECOND_KEYS] = (struct party_member){true, .tag = "second keys"};
    party_reload(party);
    return party;
}
