/* What a screen asks for when it wants a match played, and the choices for each seat that are
 * remembered from one match to the next. */
#ifndef CORE_SHELL_MATCH_PLAN_H
#define CORE_SHELL_MATCH_PLAN_H

#include "core/game/game.h"
#include "core/party/party.h"

struct match_plan {
    const struct game *game;
    struct seats seats;
    struct sim_setup setup; /* Its seed is taken as the match begins. */
    struct recording_labels labels;
    int players[SIM_MAX_SEATS]; /* See players.h. */
    int styles[SIM_MAX_SEATS];  /* See sim_bot. */
    bool aided[SIM_MAX_SEATS];
    bool seeded;      /* The setup's seed stands. */
    bool surprise;    /* Each match draws variants of its own, in place of the setup's. */
    bool unrecorded;  /* It leaves no replay and sets no record. */
    bool takes_turns; /* A rematch is for whoever is next in the party. */
    bool seatless;    /* It only shows someone who has no seat, so nothing is saved with one. */
};

/* With the user's options, and guests with the choices last made for these seats. */
struct match_plan match_plan_make(struct store *store, const struct game *game, struct seats seats);

/* With four empty seats, in one of which someone can be shown. */
struct match_plan match_plan_make_seatless(struct store *store, const struct game *game);

/* Gives a seat to a named player, or to the guest, for this plan alone. Returns whether they
 * have a character of their own, and not just the seat's. */
bool match_plan_seat(struct match_plan *plan, struct store *store, int seat, int player);

/* Gives a seat to someone on that device, with their name, colour, character, aid and controls. */
void match_plan_seat_person(struct match_plan *plan, struct services *services, int seat,
                            enum device device, const struct person *person);

/* Likewise to whoever has the device in the party. */
void match_plan_seat_member(struct match_plan *plan, struct services *services, int seat,
                            enum device device);

/* To a member as above, or to the computer. */
void match_plan_give_seat(struct match_plan *plan, struct services *services, int seat,
                          enum seat holder);

/* The name that settings.ini gives a seat, or the guest. */
int match_plan_usual_player(struct store *store, const struct game *game, int seat);
void match_plan_forget_usual_player(struct store *store, const struct game *game, int seat);

/* Gives a seat to whoever has one in another plan, with their device, name and choices. */
void match_plan_copy_seat(struct match_plan *plan, int seat, const struct match_plan *from,
                          int from_seat);

/* Sets an option by its key, if the game has it. */
void match_plan_set_option(struct match_plan *plan, const char *key, uint8_t value);

/* In place of the user's options: the usual rules, with these variants (see variants.h), to that
 * many points, against the computer as against a person. */
void match_plan_set_rules(struct match_plan *plan, int points, const char *variants);

/* Who the plan would show in each seat. The names point into the plan. */
struct view_context match_plan_context(const struct match_plan *plan, struct services *services);

/* These save a choice for the next plan, each in one transaction. */

/* With the seat's player if it has one, and otherwise with the seat. */
void match_plan_save_aid(const struct match_plan *plan, struct store *store, int seat, bool aided);
void match_plan_save_character(struct services *services, const struct match_plan *plan, int seat,
                               const char *id);
void match_plan_cycle_character(struct services *services, const struct match_plan *plan, int seat,
                                int step);

void match_plan_cycle_court(struct services *services, const struct game *game, int step);

/* Makes whoever is shown in each seat outlast a move to another: the plan names even the characters
 * that it has by default, and a named player who has no character is given that one for good. */
void match_plan_keep_choices(struct match_plan *plan, struct services *services);

/* A player who has no character yet takes the seat's, and its aid. */
void match_plan_hand_over(const struct match_plan *plan, struct services *services, int seat,
                          int player);

/* Reads every setting that a plan can use, so that a bad one is reported at the start. */
void match_plan_check_settings(struct store *store, const struct game *game);

#endif
