/* The seats of a title screen, a card each, and what each person does to theirs wherever the focus
 * is: joining, changing character, and opening it. Several may act in one tick. */
#ifndef CORE_SHELL_TITLE_DECK_H
#define CORE_SHELL_TITLE_DECK_H

#include "core/shell/title/seat_editor.h"

/* Its parts point to each other, so it must not move. */
struct deck {
    struct services *services;
    struct seating seating;
    struct match_plan plan; /* What Start would play. */
    struct seat_editor editors[SIM_MAX_SEATS];
    int cheer_ticks[SIM_MAX_SEATS];
};

void deck_init(struct deck *deck, struct services *services, const struct game *game,
               enum device opener);

/* Closes every card that is open, which releases all that they hold. */
void deck_close(struct deck *deck);
bool deck_any_open(const struct deck *deck);

/* The devices, by bit, whose next press is to be bound. The page must be deaf to them. */
uint32_t deck_listens_to(const struct deck *deck);

/* Before any control is added, since a press that takes a seat chooses nothing. */
void deck_take_seats(struct deck *deck, struct ui *ui);

void deck_add_card(struct deck *deck, struct ui *ui, int seat, struct ui_box box);

/* What someone who is in no card has asked of the screen. */
enum deck_wish { DECK_NO_WISH, DECK_START, DECK_LEAVE };

/* Going back from a card puts the focus on "start". */
enum deck_wish deck_add_commands(struct deck *deck, struct ui *ui);

/* Once a tick. Returns a dialog to be opened, or NULL; deck_resume takes its answer. */
struct scene *deck_update(struct deck *deck, const struct input *input);
void deck_resume(struct deck *deck);

#endif
