/* The one who is playing alone, on the tour or at a trial, and any friend who has joined them. */
#ifndef CORE_SHELL_TOUR_TRAVELLER_H
#define CORE_SHELL_TOUR_TRAVELLER_H

#include "core/shell/match/plan.h"

struct traveller {
    struct services *services;
    enum device member; /* Who they are in the party. */
    enum device device; /* What they play with: someone may come by the mouse, and take up a pad. */
    enum device friend; /* Their partner in doubles, or DEVICE_NONE. */
    int player;         /* The name that they had when last listened to. */
};

/* Whoever has that device. */
struct traveller traveller_make(struct services *services, enum device device);

/* See players.h. */
int traveller_player(const struct traveller *traveller);

/* Their name, or else "Guest". It lasts as ui_format's strings do. */
const char *traveller_name(const struct traveller *traveller, struct ui *ui);

/* Singles, with them in the first seat. */
struct match_plan traveller_plan(const struct traveller *traveller, const struct game *game);

/* Call it after ui_begin. With `doubles`, another pad joins as the friend by A, and leaves by B.
 * Otherwise a pad and the keys take over from each other, and while the traveller has a pad no
 * other does anything. Returns whether the traveller is now someone else. */
bool traveller_listen(struct traveller *traveller, struct ui *ui, bool doubles);

/* There must be one. */
const struct person *traveller_friend(const struct traveller *traveller);

/* Who the partner is, and how a friend can join. It lasts as ui_format's strings do. */
const char *traveller_partner_text(const struct traveller *traveller, struct ui *ui,
                                   const char *computer);

/* For a friend who has no A to press: gives them a spare device, or takes theirs back. */
void traveller_toggle_friend(struct traveller *traveller, const struct input *input);

/* Makes that their character in the game, by its id. */
void traveller_become(const struct traveller *traveller, const struct game *game,
                      const char *character);

#endif
