/* The bests and tallies in records.ini, for each game against each kind of opponent. */
#ifndef CORE_STORE_RECORDS_H
#define CORE_STORE_RECORDS_H

#include "core/sim/sim.h"
#include "core/store/store.h"

enum records_measure { RECORDS_WINS, RECORDS_BEST_SCORE, RECORDS_LONGEST_RALLY, RECORDS_MEASURES };

#define RECORDS_BIT(measure) (1U << (measure))

/* One game's record against one kind of opponent: a level of the computer, or SIM_PERSON. */
struct record {
    const char *game;
    enum sim_player opponent;
    enum records_measure measure;
    uint16_t rules_version; /* Each has records of its own. */
};

/* Reads every record of a game, so that a bad line is reported at the start. */
void records_check(struct store *store, const char *game, uint16_t newest_rules);

int32_t records_get(struct store *store, struct record record);

/* Wins add up; the others keep the greater. Returns whether the record changed. */
bool records_submit(struct store *store, struct record record, int32_t value);

#endif
