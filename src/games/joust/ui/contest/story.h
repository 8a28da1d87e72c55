/* All that the theatre knows of a charge in advance, from playing it through once. */
#ifndef GAMES_JOUST_UI_CONTEST_STORY_H
#define GAMES_JOUST_UI_CONTEST_STORY_H

#include "games/joust/ui/contest/deeds.h"
#include "games/joust/ui/contest/pace.h"

enum story_event_kind {
    STORY_LEFT_ATTACKS, /* The first write of a visit to the enemy's flag. */
    STORY_RIGHT_ATTACKS,
    STORY_MEETING, /* The pointers come to one cell, or pass each other. */
    STORY_END,
    STORY_EVENT_KINDS,
};

/* As a set, by bit. */
enum { STORY_ATTACKS = 1U << STORY_LEFT_ATTACKS | 1U << STORY_RIGHT_ATTACKS };

/* Some warriors meet thousands of times, so only a few of each kind are kept, well apart. */
enum { STORY_EVENTS_OF_A_KIND = 8 };

struct story_event {
    enum story_event_kind kind;
    uint32_t cycle;
};

struct story {
    uint32_t cycles;
    uint8_t (*cells)[2]; /* Where each side is, at every cycle from 0 to the last. */
    struct deeds deeds[2];
    struct pace pace;
    struct story_event events[STORY_EVENT_KINDS * STORY_EVENTS_OF_A_KIND]; /* In order. */
    size_t event_count;
};

/* The story of the charge that ends in that state. */
struct story *story_new(const struct stepper *end);

/* Accepts NULL. */
void story_free(struct story *story);

/* The cycle of the nearest event after this one, or before it if `way` is negative. The start
 * counts as an event, and the two ends are neighbours. */
uint32_t story_next_event(const struct story *story, uint32_t cycle, int way);

#endif
