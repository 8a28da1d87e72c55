#include "core/shell/contest/roll.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/game/tour.h"
#include "core/shell/contest/cup.h"

#include <string.h>

/* The computer's level where it makes up a pair. A better one would win the match by itself. */
static const enum seat stand_in = SEAT_EASY;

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

static bool is_worn(const struct contest *contest, enum colour colour)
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
        for (int i = 0; i < COLOUR_COUNT && is_worn(contest, member->person.colour); i++) {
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

/* One who has never chosen a character is given one, the same on either side. */
static void seat_person(struct match_plan *plan, struct services *services, int seat,
                        enum device device, const struct contest *contest, int person)
{
    const struct view_art *art = game_art(services, plan->game);
    struct person who = contest->people[person].who;
    plan->seats.of[seat] = seat_of_device(device);
    if (!match_plan_seat(plan, services->store, seat, who.player) && art->character_count > 0 &&
        art->faces == 0 && lineup_guest_character(art, &who) == NULL) {
        utf8_copy(who.character, sizeof who.character,
                  art->characters[person % int_min(art->character_count, SIM_MAX_SEATS)].id);
    }
    match_plan_seat_person(plan, services, seat, device, &who);
    utf8_copy(plan->labels.names[seat], RECORDING_LABEL_SIZE, contest->people[person].name.text);
}

/* It only shows them. */
static struct match_plan plan_for_one(struct services *services, const struct contest *contest,
                                      const struct game *game, int person)
{
    struct match_plan plan = {game, .seats = {{SEAT_EASY, SEAT_EASY}, SIM_TEAMS}};
    seat_person(&plan, services, 0, DEVICE_CURSOR_KEYS, contest, person);
    return plan;
}

static void dress(struct services *services, const struct game *game, struct contest_person *guest,
                  const char *character)
{
    lineup_dress_guest(game_art(services, game), &guest->who, character);
    if (guest->device != DEVICE_NONE) {
        party_set_person(services->party, guest->device, &guest->who);
    }
}

static void keep_character(struct services *services, struct contest_person *person,
                           struct match_plan *shown)
{
    if (game_art(services, shown->game)->faces > 0) {
        return;
    }
    if (shown->players[0] != PLAYERS_GUEST) {
        match_plan_keep_choices(shown, services);
    } else if (person->who.character[0] == '\0') {
        dress(services, shown->game, person, lineup_outfit(shown->labels.characters[0]).character);
    }
}

void roll_keep_looks(struct services *services, struct contest *contest)
{
    int characters[CONTEST_MOST_PEOPLE];
    for (int i = 0; i < contest->person_count; i++) {
        struct contest_person *person = &contest->people[i];
        struct match_plan shown = plan_for_one(services, contest, roll_game(services, contest), i);
        keep_character(services, person, &shown);
        characters[i] = match_plan_context(&shown, services).seats[0].character;
        bool alike = false;
        for (int other = 0; other < i; other++) {
            alike |= characters[other] == characters[i] &&
                     contest->people[other].who.colour == COLOUR_NONE;
        }
        /* The last colours are the least like the characters' own. */
        for (enum colour colour = COLOUR_COUNT - 1; alike && colour > COLOUR_NONE; colour--) {
            if (person->who.colour == COLOUR_NONE && !is_worn(contest, colour)) {
                person->who.colour = colour;
            }
        }
    }
}

void roll_cycle_character(struct services *services, struct contest *contest,
                          const struct game *game, int person, int step)
{
    const struct view_art *art = game_art(services, game);
    struct match_plan plan = plan_for_one(services, contest, game, person);
    if (plan.players[0] != PLAYERS_GUEST) {
        match_plan_cycle_character(services, &plan, 0, step);
        return;
    }
    int character = match_plan_context(&plan, services).seats[0].character;
    do {
        character = int_wrap(character + step, art->character_count);
    } while (!tour_offers(services->store, game, &art->characters[character]));
    dress(services, game, &contest->people[person], art->characters[character].id);
}

struct loans {
    enum device of[DEVICE_COUNT];
    int count;
};

/* What can be lent, best first: what has joined and is nobody's, any other pad that is nobody's,
 * what belongs to someone who is resting, and the rest of the keyboard. */
static struct loans list_loans(const struct party *party, const struct contest *contest,
                               struct seats seats)
{
    enum rank { JOINED, SPARE_PAD, RESTING, SPARE_KEYS, RANKS };
    struct loans loans = {0};
    for (enum rank rank = 0; rank < RANKS; rank++) {
        for (enum device device = 0; device < DEVICE_COUNT; device++) {
            const enum rank spare = device_is_pad(device) ? SPARE_PAD : SPARE_KEYS;
            const enum rank joined = roll_find_device(contest, device) >= 0 ? RESTING : JOINED;
            if (party->members[device].connected && !seats_include(seats, device) &&
                rank == (party->members[device].joined ? joined : spare)) {
                loans.of[loans.count++] = device;
            }
        }
    }
    return loans;
}

/* The first two seats are served first. If that leaves one with none, the computer has it. */
static bool lend(const struct party *party, const struct contest *contest, struct seats *seats,
                 int swaps)
{
    const struct loans loans = list_loans(party, contest, *seats);
    int borrowers = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        borrowers += seats->of[seat] == SEAT_UNCHOSEN;
    }
    const int served = int_min(borrowers, loans.count);
    for (int seat = 0, lent = 0; seat < seats->count; seat++) {
        if (seats->of[seat] == SEAT_UNCHOSEN && lent < served) {
            const int place = (lent++ + swaps) % served + swaps / served;
            seats->of[seat] = seat_of_device(loans.of[place % loans.count]);
        } else if (seats->of[seat] == SEAT_UNCHOSEN) {
            seats->of[seat] = stand_in;
        }
    }
    return borrowers > 0;
}

/* Partners take turns at their team's first seat. */
static int person_in_seat(const struct schedule *schedule, int seat)
{
    const struct schedule_match *match = &schedule->matches[schedule->next];
    const contest_group side = match->people[sim_team(seat)];
    int turn = seat / SIM_TEAMS;
    if (turn >= contest_count(side)) {
        return -1;
    }
    for (int i = 0; i < schedule->match_count; i++) {
        const struct schedule_match *other = &schedule->matches[i];
        turn += other->state == SCHEDULE_PLAYED &&
                (other->people[0] == side || other->people[1] == side);
    }
    return contest_nth(side, turn % contest_count(side));
}

struct roll_seating roll_seat(struct services *services, const struct contest *contest,
                              const struct schedule *schedule, int swaps)
{
    const struct schedule_match *match = &schedule->matches[schedule->next];
    const bool cup = contest->format == CONTEST_CUP;
    const bool doubles =
        contest->pairs || contest_count(match->people[0] | match->people[1]) > SIM_TEAMS;
    struct roll_seating seating = {0};
    struct seats seats = {.count = doubles ? SIM_MAX_SEATS : SIM_TEAMS};
    for (int seat = 0; seat < seats.count; seat++) {
        const int person = seating.people[seat] = person_in_seat(schedule, seat);
        seats.of[seat] =
            person >= 0 ? seat_of_device(roll_own_device(services, contest, person)) : stand_in;
    }
    seating.borrows = lend(services->party, contest, &seats, swaps);

    struct match_plan *plan = &seating.plan;
    *plan = match_plan_make(services->store,
                            cup ? cup_game(services->games, schedule->next) : contest->game, seats);
    for (int seat = 0; seat < seats.count; seat++) {
        if (seats.of[seat] == stand_in) {
            seating.people[seat] = -1;
        } else {
            seat_person(plan, services, seat, seat_device(seats.of[seat]), contest,
                        seating.people[seat]);
        }
    }
    if (cup) {
        cup_set_rules(plan, contest, schedule->next);
    } else {
        memcpy(plan->setup.options, contest->setup.options, sizeof plan->setup.options);
        sim_choose_rules(plan->game->action->sim, &plan->setup);
        plan->surprise = contest->surprise;
    }
    return seating;
}

struct portrait_subject roll_portrait(struct ui *ui, struct services *services,
                                      const struct contest *contest, int person)
{
    const struct game *game = roll_game(services, contest);
    struct match_plan plan = plan_for_one(services, contest, game, person);
    struct portrait_subject subject = portrait_of_seat(services, &plan, 0);
    subject.name = subject.seat.name = ui_format(ui, "%s", subject.name);
    return subject;
}

const char *roll_names(struct ui *ui, const struct contest *contest, contest_group people)
{
    const char *first = contest->people[contest_nth(people, 0)].name.text;
    return contest_count(people) == 1
               ? first
               : ui_format(ui, _("%s and %s"), first,
                           contest->people[contest_nth(people, 1)].name.text);
}
