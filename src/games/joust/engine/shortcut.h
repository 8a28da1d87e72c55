/* For each op of a program, the most that the referee can do from there in one go. */
#ifndef GAMES_JOUST_ENGINE_SHORTCUT_H
#define GAMES_JOUST_ENGINE_SHORTCUT_H

#include "games/joust/engine/cell_loop.h"

enum { SHORTCUT_MAX_LOOPS = 2048 }; /* Any more are simply stepped. */

enum shortcut_kind {
    /* The op takes no cycle. */
    SHORTCUT_REPEATED_WRITES, /* An OP_REPEAT that is a run of writes as a whole. */
    SHORTCUT_REPEAT,
    SHORTCUT_NEXT_PASS,
    /* A run of moves one way, or an OP_REPEAT of such a run, which is never entered. */
    SHORTCUT_MOVES,
    SHORTCUT_WRITES, /* A run of + - and waits. */
    SHORTCUT_OPEN,
    SHORTCUT_CLOSE,
    SHORTCUT_REPEATED_CLOSE, /* A ] that is the whole body of a repeat. */
    /* The op is within a cell loop. */
    SHORTCUT_LOOP,
    SHORTCUT_LOOP_TEST,
    SHORTCUT_CLEAR, /* Phase 0 of a loop such as [-.], which is sure to bring its cell to 0. */
};

struct shortcut {
    uint8_t kind;
    union {
        uint8_t ops;   /* How many a run takes up. */
        uint8_t phase; /* In a loop. */
    };
    union {
        struct {
            uint8_t cycles; /* Of a run. More moves than this holds would leave any tape. */
            int8_t change;  /* What writes add in all, or what each move adds going forward. */
        };
        uint16_t loop;
    };
};

struct shortcuts {
    struct shortcut *of_ops;
    struct cell_loop *loops;
};

/* Release with shortcuts_free. */
struct shortcuts shortcuts_find(const struct program *program);
void shortcuts_free(struct shortcuts *shortcuts);

static inline bool shortcut_is_in_loop(const struct shortcut *shortcut)
{
    return shortcut->kind >= SHORTCUT_LOOP;
}

#endif
