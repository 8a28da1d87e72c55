/* A seat's card, opened out: who plays there, their name, character and controls. It stays in its
 * place on the title screen, so several people can each be in one. */
#ifndef CORE_SHELL_TITLE_SEAT_EDITOR_H
#define CORE_SHELL_TITLE_SEAT_EDITOR_H

#include "core/shell/match/plan.h"
#include "core/shell/options/rebind.h"
#include "core/shell/title/seating.h"
#include "core/shell/title/speller.h"

enum seat_editor_page {
    SEAT_EDITOR_CLOSED,
    SEAT_EDITOR_ROWS,
    SEAT_EDITOR_NAMES,
    SEAT_EDITOR_SPELLING,
    SEAT_EDITOR_CONTROLS,
};

enum seat_editor_errand { SEAT_EDITOR_NO_ERRAND, SEAT_EDITOR_ASK_NAME, SEAT_EDITOR_MANAGE_NAMES };

/* Read `seat` and `owners` freely. */
struct seat_editor {
    struct services *services;
    struct seating *seating;
    const struct match_plan *plan; /* Its owner keeps it up to date with what is saved. */
    int seat;
    uint32_t owners; /* See ui_box. */
    enum seat_editor_page page;
    int name_row;
    struct speller speller;
    struct rebinder rebinder;
    enum seat_editor_errand errand; /* A dialog that is to open. */
    int added;                      /* Its answers: see name_picker.h. */
    int picked;
};

/* It is closed, and borrows what it is given. */
struct seat_editor seat_editor_make(struct services *services, struct seating *seating,
                                    const struct match_plan *plan, int seat);

bool seat_editor_is_open(const struct seat_editor *editor);

/* For one more device, or with DEVICE_NONE for the mouse or a finger. */
void seat_editor_open(struct seat_editor *editor, struct ui *ui, enum device device);

/* It also releases whatever the editor holds. */
void seat_editor_close(struct seat_editor *editor);

/* Answers the B, X or Start of someone who is in it. */
void seat_editor_obey(struct seat_editor *editor, struct ui *ui, enum action action);

/* What X does there, for its hint. */
const char *seat_editor_name_extra(const struct seat_editor *editor);

/* The device, by bit, whose next press is to be bound; or 0. */
uint32_t seat_editor_listens_to(const struct seat_editor *editor);

void seat_editor_add(struct seat_editor *editor, struct ui *ui, struct ui_box box, bool cheering);

/* Once a tick. Returns a dialog to be opened, or NULL; seat_editor_resume takes its answer. */
struct scene *seat_editor_update(struct seat_editor *editor, const struct input *input);
void seat_editor_resume(struct seat_editor *editor);

#endif
