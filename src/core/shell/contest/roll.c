#include "core/shell/contest/roll.h"

#include "core/shell/contest/cup.h"

#include <string.h>

int roll_find_name(const struct contest *contest, int player)
{
    int person = player != PLAYERS_GUEST ? contest->person_count - 1 : -1;
    while (person >= 0 && contest->people[person].who.player != player) {
        person--;
    }
    return person;
}

int roll_find_device(const struct contest *contest, enum device device)
{
    int person = contest->person_count - 1;
    while (person >= 0 && contest->people[person].device != device) {
        person--;
    }
    return person;
}

enum device roll_own_device(const struct services *services, const struct contest *contest,
                            int person)
{
    const enum device device = contest->people[person].device;
    return party_has(services->party, device) ? device : DEVICE_NONE;
}

contest_group roll_sharers(const struct services *services, const struct contest *contest)
{
    contest_group sharers = 0;
    for (int person = 0; person < contest->person_count; person++) {
        if (roll_own_device(services, contest, person) == DEVICE_NONE) {
            sharers |= contest_one(person);
        }
    }
    return sharers & contest->present;
}

const struct game *roll_game(const struct services *services, const struct contest *contest)
{
    return contest->game != NULL ? contest->game : cup_game(services->games, 0);
}

static bool has_name(struct store *store, const struct contest_person *person)
{
    return players_name(store, person->who.player).text[0] != '\0';
}

/* Someone with no name is known by their device or, if they have changed that, by their colour. */
static enum device find_guest(const struct party *party, const struct contest *contest,
                              const struct contest_person *person, bool by_colour)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const struct party_member *member = &party->members[device];
        const bool known = by_colour ? member->person.player == PLAYERS_GUEST &&
                                           person->who.colour != COLOUR_NONE &&
                                           member->person.colour == person->who.colour
                                     : strcmp(member->tag, person->tag) == 0;
        if (known && member->joined && roll_find_device(contest, device) < 0 &&
            roll_find_name(contest, member->person.player) < 0) {
            return device;
        }
    }
    return DEVICE_NONE;
}

/* One with no colour of their own keeps any that was lent. */
static void update_looks(struct contest_person *person, struct person who)
{
    who.colour = who.colour != COLOUR_NONE ? who.colour : person->who.colour;
    person->who = who;
}

bool roll_is_worn(const struct contest *contest, enum colour colour)
{
    bool worn = colour == COLOUR_NONE;
    for (int i = 0; i < contest->person_count; i++) {
        worn = worn || contest->people[i].who.colour == colour;
    }
    return worn;
}

/* A guest is told apart by colour: a new one is given one, and one who joins again has theirs. A
 * colour that the contest has lent shows on their card too. */
static void take_in(struct services *services, const struct contest *contest,
                    struct contest_person *person, enum device device)
{
    struct party *party = services->party;
    const struct party_member *member = &party->members[device];
    const bool guest = member->person.player == PLAYERS_GUEST;
    if (guest && person->who.colour == COLOUR_NONE) {
        for (int i = 0; i < COLOUR_COUNT && roll_is_worn(contest, member->person.colour); i++) {
            party_cycle_colour(party, device, 1);
        }
    } else if (guest && member->person.colour == COLOUR_NONE) {
        person->who.player = PLAYERS_GUEST;
        party_set_person(party, device, &person->who);
    }
    party_lend_colour(party, device, person->who.colour);
    person->device = device;
    update_looks(person, member->person);
    memcpy(person->tag, member->tag, sizeof person->tag);
    if (person->who.player != PLAYERS_GUEST) {
        person->name = players_name(services->store, person->who.player);
    }
}

static int count_controls(const struct party *party)
{
    int count = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        count +=
            device_is_pad(device) ? party->members[device].connected : party_has(party, device);
    }
    return count;
}

void roll_call(struct services *services, struct contest *contest)
{
    enum pass { BY_NAME, BY_DEVICE, BY_COLOUR, PASSES };
    const struct party *party = services->party;
    for (int i = 0; i < contest->person_count; i++) {
        struct contest_person *person = &contest->people[i];
        person->device = DEVICE_NONE;
        if (has_name(services->store, person)) {
            update_looks(person, party_person_named(services->store, person->who.player));
            person->name = players_name(services->store, person->who.player);
        }
    }
    for (enum pass pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < contest_count(contest->present); i++) {
            struct contest_person *person = &contest->people[contest_nth(contest->present, i)];
            if (person->device != DEVICE_NONE ||
                has_name(services->store, person) != (pass == BY_NAME)) {
                continue;
            }
            const enum device device = pass == BY_NAME
                                           ? party_find(party, person->who.player)
                                           : find_guest(party, contest, person, pass == BY_COLOUR);
            if (device != DEVICE_NONE) {
                take_in(services, contest, person, device);
            }
        }
    }
    contest->at_once = count_controls(party);
}

void roll_rejoin(struct services *services, struct contest *contest, int person)
{
    struct party *party = services->party;
    struct contest_person *absent = &contest->people[person];
    struct person who = absent->who;
    who.player = has_name(services->store, absent) ? who.player : PLAYERS_GUEST;
    const int known_as = party_name_is_retired(party, who.player) ? PLAYERS_GUEST : who.player;
    for (enum device device = 0; device < DEVICE_COUNT && absent->device == DEVICE_NONE; device++) {
        const struct party_member *member = &party->members[device];
        /* A pad knows its name. A set of keys is always there, so it must have been in use. */
        const bool theirs = (known_as != PLAYERS_GUEST && device_is_pad(device)) ||
                            strcmp(member->tag, absent->tag) == 0;
        if (theirs && member->connected && !member->joined && member->person.player == known_as &&
            party_join(party, device)) {
            /* A name that the pad knows is not claimed, in case two have each other's pads. */
            if (known_as == PLAYERS_GUEST) {
                party_set_person(party, device, &who);
            }
            absent->device = device;
        }
    }
}

void roll_gather(struct services *services, struct contest *contest)
{
    roll_call(services, contest);
    for (int i = 0; i < contest_count(contest->present); i++) {
        roll_rejoin(services, contest, contest_nth(contest->present, i));
    }
    roll_call(services, contest);
}

static void refuse_crowd(struct services *services, const struct contest *contest)
{
    if (contest_count(contest->present) == CONTEST_MOST_PRESENT) {
        services_notify(services,
                        P_("There is room for %d player.", "There is room for %d players.",
                           CONTEST_MOST_PRESENT),
                        CONTEST_MOST_PRESENT);
    } else {
        services_notify(services, "%s", _("So many have come and gone that the table is full."));
    }
}

/* Returns whether they have a place. */
static bool keep_if_in_time(struct services *services, struct contest *contest, int person)
{
    if (contest->drawn == 0) {
        return true;
    }
    const struct schedule schedule = schedule_make(contest);
    const bool in_time = schedule_includes(&schedule, person);
    if (!in_time) {
        services_notify(services, _("It is too late for %s to enter this tournament."),
                        contest->people[person].name.text);
        contest_dismiss(contest, person);
    }
    return in_time;
}

void roll_readmit(struct services *services, struct contest *contest, int person)
{
    if (contest_count(contest->present) == CONTEST_MOST_PRESENT) {
        refuse_crowd(services, contest);
        return;
    }
    contest->present |= contest_one(person);
    if (keep_if_in_time(services, contest, person)) {
        roll_gather(services, contest);
    }
}

static void admit(struct services *services, struct contest *contest,
                  const struct contest_person *newcomer)
{
    const int known = roll_find_name(contest, newcomer->who.player);
    if (known >= 0) {
        roll_readmit(services, contest, known);
        return;
    }
    const int person = contest_admit(contest, newcomer);
    if (person < 0) {
        refuse_crowd(services, contest);
    } else {
        keep_if_in_time(services, contest, person);
    }
}

/* By the number of their pad, if that is free. Replays store it, so it is not translated. */
static struct player_name name_guest(const struct contest *contest, enum device device)
{
    struct player_name name;
    bool taken = true;
    for (int number = device_is_pad(device) ? device - DEVICE_FIRST_PAD + 1 : 1; taken; number++) {
        snprintf(name.text, sizeof name.text, "Guest %d", number);
        taken = false;
        for (int i = 0; i < contest->person_count; i++) {
            taken = taken || strcmp(contest->people[i].name.text, name.text) == 0;
        }
    }
    return name;
}

void roll_admit_party(struct services *services, struct contest *contest, uint32_t since)
{
    const struct party_list members = party_present(services->party);
    for (int i = 0; i < members.count; i++) {
        if (roll_find_device(contest, members.of[i]) < 0 &&
            services->party->members[members.of[i]].arrival > since) {
            struct contest_person newcomer = {.name = name_guest(contest, members.of[i])};
            take_in(services, contest, &newcomer, members.of[i]);
            admit(services, contest, &newcomer);
        }
    }
}

void roll_admit_name(struct services *services, struct contest *contest, int player)
{
    const struct contest_person newcomer = {
        .who.player = player, .name = players_name(services->store, player), .device = DEVICE_NONE};
    admit(services, contest, &newcomer);
    roll_gather(services, contest);
}

void roll_dismiss(struct services *services, struct contest *contest, int person)
{
    struct contest_person *leaver = &contest->people[person];
    if (leaver->device != DEVICE_NONE) {
        party_leave(services->party, leaver->device);
    }
    if (contest->drawn > 0 && has_name(services->store, leaver)) {
        party_retire_name(services->party, leaver->who.player);
    }
    leaver->device = DEVICE_NONE;
    contest_dismiss(contest, person);
}

const char *roll_names(struct ui *ui, const struct contest *contest, contest_group people)
{
    const char *first = contest->people[contest_nth(people, 0)].name.text;
    return contest_count(people) == 1
               ? first
               : ui_format(ui, _("%s and %s"), first,
                           contest->people[contest_nth(people, 1)].name.text);
}
