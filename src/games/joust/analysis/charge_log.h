/* All that the theatre knows of a charge in advance, from playing it through once. */
#ifndef GAMES_JOUST_ANALYSIS_CHARGE_LOG_H
#define GAMES_JOUST_ANALYSIS_CHARGE_LOG_H

#include "games/joust/analysis/activity.h"
#include "games/joust/analysis/ending.h"
#include "games/joust/analysis/pace.h"

enum charge_event_kind {
    CHARGE_EVENT_LEFT_ATTACKS, /* The first write of a visit to the enemy's flag. */
    CHARGE_EVENT_RIGHT_ATTACKS,
    CHARGE_EVENT_MEETING,         /* The pointers come to one cell, or pass each other. */
    CHARGE_EVENT_LEFT_CLOSE_CALL, /* Its flag is 0 after this cycle, and does not fall. */
    CHARGE_EVENT_RIGHT_CLOSE_CALL,
    CHARGE_EVENT_END,
    CHARGE_EVENT_KINDS,
};

/* As sets, by bit. */
enum {
    CHARGE_EVENT_ATTACKS = 1U << CHARGE_EVENT_LEFT_ATTACKS | 1U << CHARGE_EVENT_RIGHT_ATTACKS,
    CHARGE_EVENT_CLOSE_CALLS =
        1U << CHARGE_EVENT_LEFT_CLOSE_CALL | 1U << CHARGE_EVENT_RIGHT_CLOSE_CALL,
};

/* Some warriors meet thousands of times, so only a few of each kind are kept, well apart. */
enum { CHARGE_EVENTS_OF_A_KIND = 8 };

struct charge_event {
    enum charge_event_kind kind;
    uint32_t cycle;
};

struct charge_log {
    uint32_t cycles;
    bool flag_fell[2];   /* At the end. */
    uint8_t (*cells)[2]; /* Where each side is, at every cycle from 0 to the last. */
    struct activity_log activities[2];
    struct ending_watch watch;
    struct pace pace;
    struct charge_event events[CHARGE_EVENT_KINDS * CHARGE_EVENTS_OF_A_KIND]; /* In order. */
    size_t event_count;
    struct charge_log_writer *writer;
};

/* An empty log for the charge that ends in that state. */
struct charge_log *charge_log_new(const struct stepper *end);

/* Logs up to that many more cycles. Returns whether the log is complete, and so may be read. */
bool charge_log_fill(struct charge_log *log, uint32_t cycles);

/* Accepts NULL. */
void charge_log_free(struct charge_log *log);

/* What a side is doing at that cycle. A lock counts once it has held for `lock_age` cycles. */
enum activity_kind charge_log_activity(const struct charge_log *log, uint32_t cycle,
                                       enum joust_side side, uint32_t lock_age);

/* Whether the side's flag is 0 in that state of the charge, and is not about to fall. */
bool charge_log_is_close_call(const struct charge_log *log, const struct stepper *state,
                              enum joust_side side);

/* The cycle of the nearest event after this one, or before it if `way` is negative. The start
 * counts as an event, and the two ends are neighbours. */
uint32_t charge_log_next_event(const struct charge_log *log, uint32_t cycle, int way);

#endif
