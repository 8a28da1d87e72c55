/* What an action game's rules must provide. The engine does the rest (playing, pausing, recording,
 * seeking, rewinding, records, demos) against this interface alone.
 *
 * A state is a plain struct of 32-bit integers, with its random generator inside and no pointers,
 * so that it can be copied, hashed and traced. Its future follows from its inputs and nothing else.
 */
#ifndef CORE_SIM_SIM_H
#define CORE_SIM_SIM_H

#include "core/base/choice.h"
#include "core/base/error.h"
#include "core/base/rng.h"

enum { SIM_TEAMS = 2, SIM_MAX_SEATS = 4 };
enum { SIM_TICK_RATE = 60, SIM_MAX_OPTIONS = 16, SIM_MAX_EVENTS = 32 };

/* A seat's input for one tick is a set of these. Replays store the values. */
enum sim_button {
    SIM_LEFT = 1,
    SIM_RIGHT = 2,
    SIM_JUMP = 4,
    SIM_DIVE = 8,
    /* No button: the first seat has it for one tick, when people take over both teams of a match
     * that did not begin so. */
    SIM_TURN_VERSUS = 128,
};

/* Who gives a seat its inputs. Replays store the values. */
enum sim_player {
    SIM_PERSON,
    SIM_EASY,
    SIM_NORMAL,
    SIM_HARD,
    SIM_IDLE,
    SIM_OUTSIDE, /* Another program. */
    SIM_PLAYER_COUNT,
};

/* Streams of a match's seed: see rng_make. A seat's bot takes SIM_STREAM_BOT plus the seat. */
enum sim_stream {
    SIM_STREAM_RULES,
    SIM_STREAM_LOOKS,
    SIM_STREAM_BOT,
    SIM_STREAM_VARIANTS = SIM_STREAM_BOT + SIM_MAX_SEATS
};

/* What decides a match: one of a list of choices, or a number. Replays store its key and its
 * value, and one that lacks the key gets the fallback. So none of the three ever changes. */
struct sim_option {
    const char *key;              /* In replays, in settings.ini and for `--set`. */
    const char *label;            /* For menus, in N_(). */
    const struct choice *choices; /* One for each value from 0, or NULL. */
    uint8_t least;
    uint8_t most;
    uint8_t fallback;
    bool variant; /* See variants.h. It has choices, and the first is off, and the fallback. */
};

/* For a set of options, by their places in the game's table. */
#define SIM_OPTION_BIT(option) ((uint16_t)(1U << (option)))

/* With the inputs, this decides a match. Start from sim_default_setup. */
struct sim_setup {
    uint16_t rules_version;
    uint64_t seed;
    uint8_t seat_count;
    bool versus;                      /* Both teams began with a person. */
    uint8_t options[SIM_MAX_OPTIONS]; /* A value for each of the game's options, in its order. */
};

/* Something that happened in a step, for the view to show. The game gives `kind` to `detail` their
 * meaning. */
struct sim_event {
    int kind;
    int seat;
    int x;
    int y;
    int detail;
    bool decisive; /* It ends a point, so it is held back until its tick is confirmed. */
    uint32_t tick; /* That the step led to. The engine fills it in. */
};

struct sim_events {
    struct sim_event items[SIM_MAX_EVENTS];
    size_t count;
};

struct sim_outcome {
    bool over;
    uint8_t winner; /* The team, 1 or 2, or 0 for none. */
    int32_t score[SIM_TEAMS];
    int32_t rally; /* Strikes in the rally under way, or in the last if the match is over. */
};

/* One column of `--trace`. The table of them is also what is hashed, so a released field never
 * changes or moves, and each member of the state needs a field. */
struct sim_field {
    const char *name;
    size_t offset;
    int32_t glide;     /* Drawing between ticks blends changes up to this size; larger ones jump. */
    uint16_t since;    /* The first rules version that hashes it, if not version 1. */
    uint8_t seat;      /* It is neither hashed nor traced in a match that lacks this seat. */
    uint16_t variants; /* If any, nor in a match that has none of these options on. */
};

/* A computer player's own things. None of it is recorded, so the computer is free to change. */
struct sim_bot {
    int seat;
    enum sim_player level; /* Easy, normal or hard. */
    int style;             /* 0, or a way of playing that the game knows by this number. */
    int tick_rate;         /* Of the match, so that it can keep to a person's pace. */
    struct rng rng;
    const enum sim_player *players; /* Of every seat, so that it knows its partner. */
    void *memory; /* `bot_memory_size` bytes, zero at first. It may join a match at any tick. */
};

struct sim {
    /* The newest. A version is a number for one tuning of one way to play, in the order that they
     * were released, and each from 1 up must go on playing as it did. */
    uint16_t rules_version;
    uint8_t buttons;   /* Those that the game uses. */
    uint8_t max_seats; /* SIM_TEAMS, or SIM_MAX_SEATS if it has doubles. */
    const struct sim_option *options;
    size_t option_count;
    size_t format_1_options; /* How many of the first options a replay of format 1 holds. */
    size_t state_size;
    size_t bot_memory_size;
    const struct sim_field *fields;
    size_t field_count;

    /* Fills a zeroed state. */
    void (*init)(void *state, const struct sim_setup *setup);
    /* Never called once the match is over. A seat that the match lacks holds nothing. */
    void (*step)(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events);
    struct sim_outcome (*outcome)(const void *state);
    /* What the computer holds for the next step. Called once before each step. */
    uint8_t (*bot)(const void *state, struct sim_bot *bot);

    /* Optional: steps a second, if not SIM_TICK_RATE. */
    int (*tick_rate)(const struct sim_setup *setup);
    /* Optional: the rules version that a new match with these options has, if not the newest. */
    uint16_t (*choose_rules)(const struct sim_setup *setup);
    /* Optional: whether an option, by its index, has any effect in such a match, if not all do. */
    bool (*applies)(const struct sim_setup *setup, int option);
    /* Optional: refuses options that are each in range, but do not go together. */
    bool (*check)(const struct sim_setup *setup, struct error *error);
};

/* Seats alternate between the teams, so that the first two always face each other. */
static inline int sim_team(int seat)
{
    return seat % SIM_TEAMS;
}

void sim_emit(struct sim_events *events, struct sim_event event);

/* "person", "easy", "normal", "hard", "idle" or "outside". */
const char *sim_player_name(enum sim_player player);

bool sim_is_computer(enum sim_player player);

/* Whether each team has a person. */
bool sim_is_versus(const enum sim_player *players, int seat_count);

/* Singles, with every option at its fallback. */
struct sim_setup sim_default_setup(const struct sim *sim, uint64_t seed);

/* Whether a match with this setup plays as one with sim_default_setup. */
bool sim_has_default_rules(const struct sim *sim, const struct sim_setup *setup);

/* Sets the rules version to go with the options. Call it after changing them. */
void sim_choose_rules(const struct sim *sim, struct sim_setup *setup);

/* Whether the game can be played so. A setup from outside must pass this before it is used. */
bool sim_check_setup(const struct sim *sim, const struct sim_setup *setup, struct error *error);

/* A state at tick 0. The caller frees it. */
void *sim_new_state(const struct sim *sim, const struct sim_setup *setup);

/* One step, which leads to `tick`. Replaces `events` with its own. */
void sim_step(const struct sim *sim, void *state, const uint8_t inputs[SIM_MAX_SEATS],
              uint32_t tick, struct sim_events *events);

int sim_tick_rate(const struct sim *sim, const struct sim_setup *setup);

int32_t sim_field_value(const struct sim_field *field, const void *state);

uint32_t sim_hash(const struct sim *sim, const struct sim_setup *setup, const void *state);

/* For drawing only: the state `fraction` (0 to 1) of the way from one tick to the next. */
void sim_blend(const struct sim *sim, const void *before, const void *after, double fraction,
               void *blended);

#endif
