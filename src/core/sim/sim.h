/* What an action game's rules must provide. The engine does the rest (playing, pausing, recording,
 * seeking, records, demos) against this interface alone.
 *
 * A state is a plain struct of 32-bit integers, with its random generator inside and no pointers,
 * so that it can be copied, hashed and traced. Its future follows from its inputs and nothing else.
 */
#ifndef CORE_SIM_SIM_H
#define CORE_SIM_SIM_H

#include "core/base/rng.h"

enum { SIM_SEATS = 2, SIM_TICK_RATE = 60, SIM_MAX_OPTIONS = 4, SIM_MAX_EVENTS = 16 };

/* A seat's input for one tick is a set of these. Replays store the values. */
enum sim_button { SIM_LEFT = 1, SIM_RIGHT = 2, SIM_JUMP = 4 };

/* Who gives a seat its inputs. Replays store the values. */
enum sim_player { SIM_PERSON, SIM_EASY, SIM_NORMAL, SIM_HARD, SIM_IDLE, SIM_PLAYER_COUNT };

/* Streams of a match's seed: see rng_make. The second seat's bot takes SIM_STREAM_BOT + 1. */
enum sim_stream { SIM_STREAM_RULES, SIM_STREAM_LOOKS, SIM_STREAM_BOT };

/* With the inputs, this decides a match. */
struct sim_setup {
    uint16_t rules_version;
    uint64_t seed;
    bool versus; /* Both seats began as people. */
    uint8_t options[SIM_MAX_OPTIONS];
};

/* Something that happened in a step, for the view to show. The game gives the fields meaning. */
struct sim_event {
    int kind;
    int seat;
    int x;
    int y;
    int detail;
};

struct sim_events {
    struct sim_event items[SIM_MAX_EVENTS];
    size_t count;
};

struct sim_outcome {
    bool over;
    uint8_t winner; /* 1 or 2, or 0 for none. */
    int32_t score[SIM_SEATS];
    int32_t rally; /* Strikes in the rally under way, or in the last if the match is over. */
};

/* One column of `--trace`. The table of them is also what is hashed, so a released field never
 * changes or moves, and each member of the state needs a field with no shift. */
struct sim_field {
    const char *name;
    size_t offset;
    int shift;      /* Low bits to drop, to show a fixed-point member in whole units. */
    int32_t glide;  /* Drawing between ticks blends changes up to this size; larger ones jump. */
    uint16_t since; /* The rules version that added the field, if not the first. */
};

/* A computer player's own things. None of it is recorded, so the computer is free to change. */
struct sim_bot {
    int seat;
    enum sim_player level; /* Easy, normal or hard. */
    struct rng rng;
    void *memory; /* `bot_memory_size` bytes, zero at first. It may join a match at any tick. */
};

struct sim {
    uint16_t rules_version; /* The newest. Every version from 1 up must go on playing as it did. */
    uint8_t buttons;        /* Those that the game uses. */
    uint8_t option_choices[SIM_MAX_OPTIONS]; /* How many values each has; 0 for one unused. */
    size_t state_size;
    size_t bot_memory_size;
    const struct sim_field *fields;
    size_t field_count;

    /* Fills a zeroed state. */
    void (*init)(void *state, const struct sim_setup *setup);
    /* Never called once the match is over. */
    void (*step)(void *state, const uint8_t inputs[SIM_SEATS], struct sim_events *events);
    struct sim_outcome (*outcome)(const void *state);
    /* What the computer holds for the next step. Called once before each step. */
    uint8_t (*bot)(const void *state, struct sim_bot *bot);
    /* Optional: steps a second, if not SIM_TICK_RATE. */
    int (*tick_rate)(const struct sim_setup *setup);
};

void sim_emit(struct sim_events *events, struct sim_event event);

/* "person", "easy", "normal", "hard" or "idle". */
const char *sim_player_name(enum sim_player player);

/* A state at tick 0. The caller frees it. */
void *sim_new_state(const struct sim *sim, const struct sim_setup *setup);

int sim_tick_rate(const struct sim *sim, const struct sim_setup *setup);

int32_t sim_field_value(const struct sim_field *field, const void *state);

uint32_t sim_hash(const struct sim *sim, uint16_t rules_version, const void *state);

/* For drawing only: the state `fraction` (0 to 1) of the way from one tick to the next. */
void sim_blend(const struct sim *sim, const void *before, const void *after, double fraction,
               void *blended);

#endif
