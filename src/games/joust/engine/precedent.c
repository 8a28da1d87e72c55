/* A defender that waits for its attacker has the same fight on every length of tape, only later or
 * further along. What happens in a stretch depends on nothing but the two ops, the cells that were
 * tested, which include any flag that was visited, and the counters of the open repeats. So it
 * happens again if:
 *
 * - the old tape fits within this one with the warriors' cell on theirs, so that no plain cell has
 *   become a flag, and the tested cells have the same values;
 * - the repeats that it finished have the counts that they had;
 * - the innermost repeat that it did not finish has the count that it had, or was only counted one
 *   way and has room for as many passes. Those around it had no say;
 * - and it is over before the charge is. */
#include "games/joust/engine/precedent.h"

#include <string.h>

/* In landmarks. Keeping a stretch costs about as much as playing two of them. */
enum { FIRST_WAIT = 12, STRETCH = 18 };
enum { MOST_TRIES = 8 };

void precedents_start_match(struct precedents *precedents)
{
    if (precedents->count > 0) {
        precedents->count = 0;
        memset(precedents->links, 0, sizeof precedents->links);
    }
}

void precedents_start_charge(struct precedents *precedents)
{
    precedents->wait = FIRST_WAIT;
    precedents->recording = false;
}

static size_t slot(int level)
{
    return (size_t)level % PRECEDENT_LEVELS;
}

static int levels_within(const struct repeat *repeat)
{
    return repeat != NULL ? repeat->level + 1 : 0;
}

static void note_counters(struct open_counters *open, struct counter *counters, int levels)
{
    open->levels = levels;
    for (int level = int_max(0, levels - PRECEDENT_LEVELS); level < levels; level++) {
        open->values[slot(level)] = counter_note(&counters[level], FOR_PRECEDENTS);
    }
}

/* `repeats` are the innermost around the warriors' ops. */
static void start_recording(struct precedents *precedents, struct charge_state *state,
                            const struct repeat *const *repeats)
{
    struct precedent *precedent = &precedents->kept[precedents->count];
    precedents->recording = true;
    precedents->first_cycle = state->sides[JOUST_LEFT].place.cycle;
    charge_note_tape(state, FOR_PRECEDENTS, precedents->first_tape);
    precedent->start = landmark_here(state);
    precedent->first_cell = (uint8_t)state->sides[JOUST_LEFT].place.cell;
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        note_counters(&precedent->sides[s].before, state->sides[s].machine.counters,
                      levels_within(repeats[s]));
    }
}

/* These two return false if there is no room. */
static bool record_cells(struct precedent *precedent, const struct charge_state *state,
                         const uint8_t *first_tape)
{
    int count = 0;
    for (int cell = 0, last = state->last_cell; cell <= last; cell++) {
        const uint8_t change = (uint8_t)(state->tape[cell] - first_tape[cell]);
        const bool tested = (state->tested[cell] & FOR_PRECEDENTS) != 0;
        if (change != 0 || tested) {
            if (count == PRECEDENT_CELLS) {
                return false;
            }
            precedent->cells[count++] = (struct precedent_cell){(uint8_t)cell, first_tape[cell],
                                                                change, tested ? FOR_BOTH : 0};
        }
    }
    precedent->cell_count = count;
    precedent->next_cell = (uint8_t)state->sides[JOUST_LEFT].place.cell;
    precedent->last_cell = (uint8_t)state->last_cell;
    return true;
}

static bool record_side(struct precedent_side *record, const struct side_state *side,
                        const struct repeat *repeat)
{
    struct counter *counters = side->machine.counters;
    const int levels = levels_within(repeat);
    const int outermost = int_max(levels, record->before.levels) - PRECEDENT_LEVELS;
    while (repeat != NULL && repeat->level >= outermost &&
           (repeat->level >= record->before.levels ||
            (counter_history(counters[repeat->level], FOR_PRECEDENTS) & COUNTER_SET) != 0)) {
        repeat = machine_repeat_numbered(&side->machine, repeat->parent);
    }
    record->next = side->place.op;
    record->kept = levels_within(repeat) - 1;
    if (int_max(0, record->kept) < outermost) {
        return false;
    }
    if (repeat != NULL) {
        const int32_t first = record->before.values[slot(record->kept)];
        const int32_t change = counters[record->kept].value - first;
        record->history = counter_history(counters[record->kept], FOR_PRECEDENTS);
        const bool one_way = record->history != (COUNTER_ROSE | COUNTER_FELL);
        record->lowest = one_way ? int_max(0, -change) : first;
        record->highest = one_way ? (int32_t)repeat_count(repeat) - 1 - int_max(0, change) : first;
    }
    note_counters(&record->after, counters, levels);
    return true;
}

static void finish_recording(struct precedents *precedents, const struct charge_state *state,
                             const struct repeat *const *repeats)
{
    struct precedent *precedent = &precedents->kept[precedents->count];
    precedents->recording = false;
    precedent->cycles = state->sides[JOUST_LEFT].place.cycle - precedents->first_cycle;
    bool fits = precedent->cycles > 0 && record_cells(precedent, state, precedents->first_tape);
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        fits = fits && record_side(&precedent->sides[s], &state->sides[s], repeats[s]);
    }
    if (fits) {
        uint16_t *link = precedents_link(precedents, precedent->start);
        precedent->older = *link;
        *link = (uint16_t)++precedents->count;
    }
}

static bool counters_allow(const struct precedent_side *record, const struct counter *counters)
{
    for (int level = record->kept + 1; level < record->before.levels; level++) {
        if (counters[level].value != record->before.values[slot(level)]) {
            return false;
        }
    }
    return record->kept < 0 || (counters[record->kept].value >= record->lowest &&
                                counters[record->kept].value <= record->highest);
}

static bool applies(const struct precedent *precedent, const struct charge_state *state)
{
    const struct landmark here = landmark_here(state);
    const struct place place = state->sides[JOUST_LEFT].place;
    const int shift = place.cell - precedent->first_cell;
    const int growth = state->last_cell - precedent->last_cell;
    if (memcmp(&precedent->start, &here, sizeof here) != 0 ||
        place.cycle + precedent->cycles >= state->end || shift < 0 || shift > growth) {
        return false;
    }
    for (int i = 0; i < precedent->cell_count; i++) {
        const struct precedent_cell *cell = &precedent->cells[i];
        if (cell->tested != 0 && state->tape[cell->cell + shift] != cell->before) {
            return false;
        }
    }
    return counters_allow(&precedent->sides[JOUST_LEFT],
                          state->sides[JOUST_LEFT].machine.counters) &&
           counters_allow(&precedent->sides[JOUST_RIGHT],
                          state->sides[JOUST_RIGHT].machine.counters);
}

static void apply(const struct precedent *precedent, struct charge_state *state)
{
    const struct place place = state->sides[JOUST_LEFT].place;
    const int shift = place.cell - precedent->first_cell;
    for (int i = 0, count = precedent->cell_count; i < count; i++) {
        const struct precedent_cell cell = precedent->cells[i];
        state->tape[cell.cell + shift] += cell.change;
        state->tested[cell.cell + shift] |= cell.tested;
    }
    for (enum joust_side s = JOUST_LEFT; s <= JOUST_RIGHT; s++) {
        const struct precedent_side *record = &precedent->sides[s];
        struct counter *counters = state->sides[s].machine.counters;
        state->sides[s].place = (struct place){record->next, precedent->next_cell + shift,
                                               place.cycle + precedent->cycles};
        if (record->kept >= 0) {
            counters[record->kept].value += record->after.values[slot(record->kept)] -
                                            record->before.values[slot(record->kept)];
            counters[record->kept].history |= record->history * FOR_BOTH;
        }
        for (int level = record->kept + 1; level < record->after.levels; level++) {
            counters[level] = counter_set(record->after.values[slot(level)]);
        }
    }
}

/* A fight may pass one landmark several times, with other counts. */
static const struct precedent *find(struct precedents *precedents, const struct charge_state *state)
{
    int link = *precedents_link(precedents, landmark_here(state));
    for (int tries = 0; link > 0 && tries < MOST_TRIES; tries++) {
        const struct precedent *precedent = &precedents->kept[link - 1];
        if (applies(precedent, state)) {
            return precedent;
        }
        link = precedent->older;
    }
    return NULL;
}

/* Each stretch starts where the last one ended, whether that was played or skipped. So a charge
 * that has found one precedent goes from each to the next. */
bool precedents_consult(struct precedents *precedents, struct charge_state *state)
{
    const struct precedent *found = find(precedents, state);
    const bool follows = found != NULL;
    if (!follows && precedents->wait > 0) {
        return false;
    }
    if (precedents->recording || !follows) {
        const struct side_state *sides = state->sides;
        const struct repeat *const repeats[] = {
            machine_repeat_around(&sides[JOUST_LEFT].machine, sides[JOUST_LEFT].place.op),
            machine_repeat_around(&sides[JOUST_RIGHT].machine, sides[JOUST_RIGHT].place.op)};
        if (precedents->recording) {
            finish_recording(precedents, state, repeats);
        }
        if (!follows && precedents->count < PRECEDENT_COUNT) {
            start_recording(precedents, state, repeats);
        }
    }
    if (follows) {
        apply(found, state);
    }
    precedents->wait = follows ? 0 : STRETCH;
    return follows;
}
