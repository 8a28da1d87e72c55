/* One person's card, or the computer's. Closed, it is read from a sofa. Opened, it has their name,
 * colour, character and controls, and stays in its place, so several people can each be in one. */
#ifndef CORE_SHELL_PARTY_CARD_H
#define CORE_SHELL_PARTY_CARD_H

#include "core/game/lineup.h"
#include "core/shell/match/plan.h"
#include "core/shell/options/rebind.h"
#include "core/shell/party/seating.h"
#include "core/shell/party/speller.h"

enum { CARD_CHEER_TICKS = 40 };

enum card_page { CARD_CLOSED, CARD_ROWS, CARD_NAMES, CARD_SPELLING, CARD_CONTROLS };
enum card_errand { CARD_NO_ERRAND, CARD_ASK_NAME, CARD_MANAGE_NAMES };

struct card {
    struct services *services;
    struct seating *seating; /* NULL where there are no seats. */

    /* The cards keep these up to date. */
    int place;
    enum seat holder;       /* SEAT_EMPTY for a place that nobody has. */
    struct match_plan plan; /* It shows them, in `seat`. */
    int seat;
    bool ready;
    bool at_menu;    /* Their A would choose a row there, so it is Start that says ready. */
    int cheer_ticks; /* Left. It runs on below 0 for as long as they are ready. */

    /* These are card_editor.c's. */
    enum card_page page;
    enum device owner; /* Who has opened it. The mouse and fingers count as the keyboard. */
    int tried; /* A name that the arrows have reached and not yet taken, or NAME_PICKER_NONE. */
    bool only_naming; /* It was opened at the names, and closes when one is picked. */
    int name_row;
    struct speller speller;
    struct rebinder rebinder;
    enum card_errand errand; /* A dialog that is to open. */
    int added;               /* Its answers: see name_picker.h. */
    int picked;
};

static inline enum device card_device(const struct card *card)
{
    return seat_device(card->holder);
}

/* In practice, the second card of the one device. */
static inline bool card_is_twin(const struct card *card)
{
    return card_device(card) != DEVICE_NONE &&
           seats_find(card->plan.seats, card_device(card)) != card->seat;
}

/* card_face.c */

/* "seat1" and so on. */
const char *card_id(const struct card *card);

/* Each adds the closed card as a control: for a seat of a match, for someone who waits for one, for
 * a member on the party's own screen, and for the first place there that nobody has. */
struct ui_event card_add_seated(const struct card *card, struct ui *ui, struct ui_box box);
struct ui_event card_add_waiting(const struct card *card, struct ui *ui, struct ui_box box);
struct ui_event card_add_member(const struct card *card, struct ui *ui, struct ui_box box);
struct ui_event card_add_vacancy(const struct card *card, struct ui *ui, struct ui_box box,
                                 bool first);

/* Only the portrait and the name, which give way to whatever else needs the room. */
void card_add_heading(const struct card *card, struct ui *ui, bool grows);

/* card_editor.c */

struct card card_make(struct services *services, struct seating *seating, int place);

bool card_is_open(const struct card *card);

/* A pad may open its own, the computer's and, only to change who plays, one that is not in use. */
bool card_admits(const struct card *card, enum device device);

/* At CARD_ROWS or CARD_NAMES. */
void card_open(struct card *card, struct ui *ui, enum device device, enum card_page page);

/* It also releases whatever the card holds. */
void card_close(struct card *card);

/* Gives the device the name that the card shows, and that name its character. */
void card_keep(struct card *card);

/* These work whether it is open or not. */
void card_cycle_colour(struct card *card, int step);
void card_cycle_character(struct card *card, int step);

/* Answers the owner's B, X or Start. */
void card_obey(struct card *card, struct ui *ui, enum action action);

/* The device, by bit, whose next press is to be bound; or 0. */
uint32_t card_listens_to(const struct card *card);

/* If the box scrolls, it is the rows that do, beneath the heading. */
void card_add_open(struct card *card, struct ui *ui, struct ui_box box);

/* Once a tick. Returns a dialog to be opened, or NULL; card_resume takes its answer. */
struct scene *card_update(struct card *card, const struct input *input);
void card_resume(struct card *card);

#endif
