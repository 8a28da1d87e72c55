/* Online sessions on a simulated link, each on a machine with its own clock and its own 60 frames a
 * second, run as the arcade runs them. */
#ifndef TESTS_CORE_ONLINE_ENSEMBLE_H
#define TESTS_CORE_ONLINE_ENSEMBLE_H

#include "core/online/session.h"
#include "relay/relay.h"
#include "support/simulated.h"

enum { ENSEMBLE_MAX_MEMBERS = 24, ENSEMBLE_HTTP_PORT = 8080 };

struct member {
    /* These may be changed before it hosts or joins: */
    struct online_options options;
    const struct sim *sim; /* What it takes any game to be. */
    /* And these at any time: */
    bool willing; /* It is ready for its first match. */
    bool frozen;  /* It has no frames. */
    bool mashing; /* A person holds buttons at random. */
    uint8_t held[SIM_MAX_SEATS];

    struct online *online;
    const struct online_state *state;
    struct runner *runner; /* The latest. */
    int rounds;
    char news[ERROR_MESSAGE_SIZE];

    /* Of frames in a match that was neither held nor decided: */
    long frames;
    long stalls;
    double least_pace;
    double most_pace;
    int decisive_events;
    int early_decisive_events; /* Those that came before their tick was confirmed. */
    struct buffer pressed;     /* What its first seat held at each step. */

    struct rng rng;
    int drift_percent;
    int64_t next_frame;
    double owed;
};

struct ensemble {
    struct simulated_link *link;
    bool borrows_link;
    struct simulated_conditions *conditions;
    const char *game;
    const struct sim *sim;
    struct sim_setup setup;
    struct member members[ENSEMBLE_MAX_MEMBERS];
    int count;
    struct endpoint *relay_endpoint;
    struct relay *relay;
    struct address relay_address;
    const char *relay_url; /* May be set before the relay starts. */
    int64_t now;
};

struct ensemble *ensemble_new(const char *game, uint64_t seed);

/* On a link whose time someone else moves, as a driver does. */
struct ensemble *ensemble_on_link(struct simulated_link *link, const char *game, uint64_t seed);

void ensemble_free(struct ensemble *ensemble);

/* Members that are added later use it. */
void ensemble_start_relay(struct ensemble *ensemble);

/* It forgets everything. */
void ensemble_restart_relay(struct ensemble *ensemble);

/* With one player. Nothing is open until it hosts or joins. */
struct member *ensemble_add(struct ensemble *ensemble, const char *name, enum sim_player kind,
                            int drift_percent);

void ensemble_host(struct ensemble *ensemble, struct member *member);
void ensemble_join(struct member *member, const struct code *code, bool watching);

/* Adds a computer, which joins the first member by its code. */
struct member *ensemble_add_guest(struct ensemble *ensemble, const char *name, bool watching);

void ensemble_run(struct ensemble *ensemble, int milliseconds);

/* Until every member's match is over and settled. False if that takes longer than the limit. */
bool ensemble_finish(struct ensemble *ensemble, int limit_seconds);

/* The file's bytes, of its latest match so far. The caller frees the buffer. */
struct buffer ensemble_replay(const struct member *member);
bool ensemble_same_replay(const struct member *a, const struct member *b);

#endif
