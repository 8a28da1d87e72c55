/* The overlay in which one seat is arranged: who has it, their name, character, aid and controls.
 */
#ifndef CORE_SHELL_TITLE_SEAT_EDITOR_H
#define CORE_SHELL_TITLE_SEAT_EDITOR_H

#include "core/shell/match/plan.h"
#include "core/shell/title/seating.h"

/* Borrows the seating. */
struct scene *seat_editor_new(struct services *services, struct seating *seating, int seat);

#endif
