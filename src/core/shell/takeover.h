/* Asks who takes which seat when a replay is taken over. */
#ifndef CORE_SHELL_TAKEOVER_H
#define CORE_SHELL_TAKEOVER_H

#include "core/input/seats.h"
#include "core/scene/game.h"
#include "core/sim/recording.h"

/* Either seat against the computer, or both seats for two people. */
enum { TAKEOVER_CHOICES = SIM_SEATS + 1 };

/* A zeroed one has asked nothing. */
struct takeover {
    bool asked;
    int answer;
    struct seats offers[TAKEOVER_CHOICES];
};

/* The dialog, for the device that has just asked to take over. */
struct scene *takeover_ask(struct takeover *takeover, struct host *host, const struct game *game,
                           const struct recording *recording, const struct input *input);

/* True once, with the seats, after a choice has been made. */
bool takeover_answered(struct takeover *takeover, struct seats *seats);

#endif
