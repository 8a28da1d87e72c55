/* The parts of a broadcast in which nobody fights. */
#ifndef GAMES_JOUST_UI_BROADCAST_CEREMONY_H
#define GAMES_JOUST_UI_BROADCAST_CEREMONY_H

#include "games/joust/analysis/style.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/broadcast/lettering.h"

struct ceremony {
    const struct knight_art *art;
    int ticks;              /* Any steady count. */
    enum joust_side winner; /* Who celebrates, or JOUST_NEITHER. */
    enum joust_side alone;  /* Who has the ground to itself, or JOUST_NEITHER. */
    int ridden[2];          /* For how many ticks each has been riding in, or CEREMONY_ARRIVED. */
    bool calm;
};

enum { CEREMONY_ARRIVED = 50 };

/* The knights before the stands, in that room, with sky from there to the poster's top. */
void ceremony_draw(const struct ceremony *ceremony, const struct poster *poster, struct rect room);

/* The height of a warrior's card. */
int ceremony_card_height(const struct poster *poster);

struct ceremony_card {
    enum joust_side side;
    const char *name;
    int cells;                 /* The name is sized as if it were this long. */
    const struct style *style; /* NULL while that is being found. */
    int ticks;                 /* Since it came up. */
};

void ceremony_draw_card(const struct ceremony_card *card, const struct poster *poster,
                        struct rect area);

#endif
