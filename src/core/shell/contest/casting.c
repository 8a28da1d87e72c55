#include "core/shell/contest/casting.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/game/tour.h"
#include "core/shell/contest/cup.h"

#include <string.h>

/* The computer's level where it makes up a pair. A better one would win the match by itself. */
static const enum seat stand_in = SEAT_EASY;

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

void casting_keep_looks(struct services *services, struct contest *contest)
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
            if (person->who.colour == COLOUR_NONE && !roll_is_worn(contest, colour)) {
                person->who.colour = colour;
            }
        }
    }
}

void casting_cycle_character(struct services *services, struct contest *contest,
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

struct casting_seating casting_seat(struct services *services, const struct contest *contest,
                                    const struct schedule *schedule, int swaps)
{
    const struct schedule_match *match = &schedule->matches[schedule->next];
    const bool cup = contest->format == CONTEST_CUP;
    const bool doubles =
        contest->pairs || contest_count(match->people[0] | match->people[1]) > SIM_TEAMS;
    struct casting_seating seating = {0};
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

struct portrait_subject casting_portrait(struct ui *ui, struct services *services,
                                         const struct contest *contest, int person)
{
    const struct game *game = roll_game(services, contest);
    struct match_plan plan = plan_for_one(services, contest, game, person);
    struct portrait_subject subject = portrait_of_seat(services, &plan, 0);
    subject.name = subject.seat.name = ui_format(ui, "%s", subject.name);
    return subject;
}
