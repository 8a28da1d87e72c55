/* Asks who takes which seat when a replay is taken over. */
#ifndef CORE_SHELL_MATCH_TAKEOVER_H
#define CORE_SHELL_MATCH_TAKEOVER_H

#include "core/shell/match/match_view.h"

/* Any one seat among computers, or the first two for two people. */
enum { TAKEOVER_MAX_CHOICES = SIM_MAX_SEATS + 1 };

/* A zeroed one has asked nothing. */
struct takeover {
    bool asked;
    int answer;
    struct seats offers[TAKEOVER_MAX_CHOICES];
};

/* The dialog, for the device that has just asked to take over. */
struct scene *takeover_ask(struct takeover *takeover, const struct match_view *view,
                           const struct input *input);

/* True once, with the seats, after a choice has been made. */
bool takeover_answered(struct takeover *takeover, struct seats *seats);

#endif
