/* The cards of the whole party, as part of a screen, and what each person does to theirs wherever
 * the focus is: joining, choosing a name, a colour and a character, saying ready, and leaving.
 * Everyone may act in one tick.
 *
 * In a crowd (see party_is_crowd) the screen's other controls are worked by the first pad that
 * joined, the keyboard and the mouse. Every other pad works its own card alone. */
#ifndef CORE_SHELL_PARTY_CARDS_H
#define CORE_SHELL_PARTY_CARDS_H

#include "core/shell/match/plan.h"
#include "core/shell/party/seating.h"

struct cards;

/* They are drawn as in that game, or with NULL in the first that has characters. The opener joins
 * if it is a pad, or if nobody has; it may be DEVICE_NONE. */
struct cards *cards_new(struct services *services, const struct game *game, enum device opener);

/* For a title screen: the first cards are the seats of a match, and the rest wait their turn. */
struct cards *cards_new_seated(struct services *services, const struct game *game,
                               enum device opener);
void cards_free(struct cards *cards);

/* In place of ui_begin_with. */
void cards_begin(struct cards *cards, struct ui *ui, struct ui_page page);

/* Every card, in a grid that grows. */
void cards_add_all(struct cards *cards, struct ui *ui);

/* The screen's primary button, whose id must be a constant. In a crowd it only says ready. Returns
 * whether it was chosen. */
bool cards_add_start(struct cards *cards, struct ui *ui, const char *id, const char *label);

/* Does as that button does, for another that has just been chosen. */
void cards_ask_to_start(struct cards *cards, struct ui *ui);

/* Whether B takes a pad out of the party, so that the screen needs a button to leave it by. */
bool cards_need_way_out(const struct cards *cards);

/* Last of all. Returns whether the screen is to close. */
bool cards_add_commands(struct cards *cards, struct ui *ui);

/* Once a tick. Returns a dialog to be opened, or NULL; cards_resume takes its answer. */
struct scene *cards_update(struct cards *cards, const struct input *input);
void cards_resume(struct cards *cards);

/* After cards_update: true, once, when it is time to start. */
bool cards_take_start(struct cards *cards);

/* Keeps the name that each card shows. Do one of these before another screen reads the party. */
void cards_keep(struct cards *cards);
void cards_close(struct cards *cards);
bool cards_any_open(const struct cards *cards);

/* The rest are for seated cards. */

/* What Start would play. */
const struct match_plan *cards_plan(const struct cards *cards);
struct seating *cards_seating(struct cards *cards);

/* A seat's card, or beyond those one that waits, if anybody has it. */
void cards_add_one(struct cards *cards, struct ui *ui, int place, struct ui_box box);
bool cards_is_open(const struct cards *cards, int place);

#endif
