/* Iterating the walk would take millions of steps on a hill of mostly draws, so the limit is found
 * directly, by the state reduction of Grassmann, Taksar and Heyman. Each warrior in turn is taken
 * out of the chain, and whatever flowed to it goes on to where it flowed. One that flows nowhere
 * stays, as the root of a class that the walk never leaves; a hill may have several. Nothing is
 * ever subtracted, so a flow that should be 0 is exactly 0. */
#include "games/joust/engine/markov.h"

#include "core/base/memory.h"

#include <stdlib.h>

struct state {
    double mass;    /* Its part of the uniform start, with what was passed on to it. */
    double outflow; /* When its turn came. 0 for a root. */
    double weight;  /* In the long run, relative to its root. */
    double class_weight;
    size_t root;
};

struct markov_chain {
    size_t count;
    size_t remaining; /* The states that have not had their turn to be taken out. */
    double *flows;    /* flows[a * count + b] is from a to b. Only their ratios matter. */
    struct state *states;
};

/* Whether `other` was still in the chain when `index` was taken out. They go from last to first. */
static bool outlasts(const struct markov_chain *chain, size_t other, size_t index)
{
    return other < index || (other > index && chain->states[other].outflow == 0);
}

/* `exits` is working space, for the chance of moving to each state that remains. */
static void take_out(struct markov_chain *chain, size_t index, double *exits)
{
    struct state *state = &chain->states[index];
    size_t reach = 0;
    for (size_t to = 0; to < chain->count; to++) {
        exits[to] = outlasts(chain, to, index) ? chain->flows[index * chain->count + to] : 0;
        state->outflow += exits[to];
        reach = exits[to] > 0 ? to + 1 : reach;
    }
    for (size_t to = 0; to < reach; to++) {
        exits[to] /= state->outflow;
        chain->states[to].mass += state->mass * exits[to];
    }
    for (size_t from = 0; from < index; from++) {
        double *row = &chain->flows[from * chain->count];
        const double inflow = row[index];
        for (size_t to = 0; inflow > 0 && to < reach; to++) {
            row[to] += inflow * exits[to];
        }
    }
}

/* In the long run a state's inflow equals its outflow, and all of it comes from its own class. */
static void put_back(struct markov_chain *chain, size_t index)
{
    struct state *state = &chain->states[index];
    state->root = index;
    state->weight = state->outflow == 0 ? 1 : 0;
    for (size_t from = 0; from < index && state->outflow > 0; from++) {
        const double inflow =
            chain->states[from].weight * chain->flows[from * chain->count + index];
        if (inflow > 0) {
            state->weight += inflow / state->outflow;
            state->root = chain->states[from].root;
        }
    }
    chain->states[state->root].class_weight += state->weight;
}

struct markov_chain *markov_new(const struct ranking_table *table)
{
    const size_t count = table->count;
    struct markov_chain *chain = memory_new(1, sizeof *chain);
    *chain = (struct markov_chain){count, count, memory_new(count * count, sizeof(double)),
                                   memory_new(count, sizeof(struct state))};
    for (size_t from = 0; from < count; from++) {
        chain->states[from].mass = 1.0 / (double)count;
        for (size_t to = 0; to < count; to++) {
            chain->flows[from * count + to] = table->wins[to * count + from];
        }
    }
    return chain;
}

void markov_free(struct markov_chain *chain)
{
    if (chain != NULL) {
        free(chain->flows);
        free(chain->states);
        free(chain);
    }
}

bool markov_step(struct markov_chain *chain, double *shares)
{
    if (chain->remaining > 0) {
        take_out(chain, --chain->remaining, shares);
        return false;
    }
    for (size_t i = 0; i < chain->count; i++) {
        put_back(chain, i);
    }
    for (size_t i = 0; i < chain->count; i++) {
        const struct state *root = &chain->states[chain->states[i].root];
        const double weight = chain->states[i].weight;
        shares[i] = weight > 0 ? root->mass * weight / root->class_weight : 0;
    }
    return true;
}
