/* An online session as its screens share it: the session itself, and who plays at this machine. */
#ifndef CORE_SHELL_ONLINE_VISIT_H
#define CORE_SHELL_ONLINE_VISIT_H

#include "core/online/session.h"
#include "core/shell/match/plan.h"
#include "core/shell/online/qr.h"
#include "core/sim/variants.h"

/* What the user has asked for. */
struct visit_request {
    /* Whatever it lacks of relay, advertised address and delay is taken from the settings. The
     * relay may be ONLINE_NO_RELAY. */
    struct online_options options;
    enum device device; /* The first player's. */

    const struct game *game;       /* To host, or NULL to join. */
    const struct sim_setup *setup; /* If not the user's match settings. */
    /* Optional: called once, when there is a code to give out. */
    void (*announce)(const struct online_state *state);

    struct code code;
    bool watching;
    bool or_watching; /* If the host has an opponent already. */
};

struct visit {
    struct services *services;
    struct online *online;
    const struct online_state *state;
    const struct game *game; /* NULL until a guest has heard which. */
    struct match_plan plan;  /* Of the latest or the next match, once there is a game. */
    enum device devices[ONLINE_SIDE_SEATS]; /* The second is DEVICE_NONE without a partner. */
    bool has_sat; /* The lobby has been seen, and has taken them from the party. */
    bool follows_settings;
    struct variants_text surprise; /* A host's draw for the next match, or empty. */
    bool surprise_is_played;
    void (*announce)(const struct online_state *state);
    struct qr qr;            /* A host's link. */
    struct code_text copied; /* That link as it was last copied, or empty. */
    struct runner *begun;    /* A match that no screen has taken yet. */

    uint32_t knock; /* That has been sounded, or is being asked about. */
    uint32_t asked_about;
    bool answering; /* The host has asked for the dialog. */
    int knock_answer;
};

/* With the arcade's network, and an automatic delay. */
struct visit_request visit_request_make(const struct services *services, enum device device);

/* The game with that id in a `struct game_list`, for online_options. */
const struct sim *visit_find_sim(const void *games, const char *id);

/* This is where a socket is opened. */
bool visit_open(struct visit *visit, struct services *services, const struct visit_request *request,
                struct error *error);
void visit_close(struct visit *visit);

/* Every tick, whichever screen is on top. */
void visit_pump(struct visit *visit);

/* Brings the plan, and what the others are told of this side, up to date. */
void visit_refresh(struct visit *visit);

/* This machine's team, or -1 for a watcher. */
int visit_team(const struct visit *visit);

/* The names of a team's players. */
struct visit_name {
    char text[2 * RECORDING_LABEL_SIZE];
};
struct visit_name visit_name(const struct visit *visit, int team);

/* What to call whoever is waiting to be let in. */
const char *visit_knocker(const struct visit *visit);

/* Once `answering` has been set, the dialog that lets them in or turns them away. Otherwise NULL.
 */
struct scene *visit_open_door(struct visit *visit);

#endif
