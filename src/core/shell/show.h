/* An action game on the screen: its view, and the pace at which its simulation is stepped. Play,
 * the replay viewer, the slow-motion rally and the demos all show their matches through this.
 *
 *     show_tick(show, 1);
 *     while (show_step_due(show)) {
 *         ...step the simulation...
 *         show_stepped(show, events);
 *     }
 */
#ifndef CORE_SHELL_SHOW_H
#define CORE_SHELL_SHOW_H

#include "core/scene/game.h"
#include "core/sim/recording.h"

struct show {
    struct host *host;
    const struct game *game;
    void *looks;
    const void *state; /* Borrowed. */
    void *before;      /* The state one step ago. */
    void *blended;
    enum sim_player players[SIM_SEATS];
    int tick_rate;
    double pace; /* Steps in the latest tick. */
    double
        owed; /* Steps. It stays between -1 and 0: the simulation is just ahead of the picture. */
};

/* Release it with show_free. */
struct show show_make(struct host *host, const struct game *game);
void show_free(struct show *show);

/* Turns to a match. The state must outlive its showing. */
void show_attach(struct show *show, const void *state, const struct recording *recording);

/* The state has jumped. */
void show_cut(struct show *show);

/* Lets one tick pass, at that multiple of the game's own speed. */
void show_tick(struct show *show, double speed);
bool show_step_due(struct show *show);

/* `events` may be NULL: the match is over, and only the view moves on. */
struct view_feedback show_stepped(struct show *show, const struct sim_events *events);

/* Shows the state exactly as it is, until the next tick. */
void show_hold(struct show *show);

void show_sound(const struct show *show, const struct view_feedback *feedback);

void show_draw(const struct show *show, struct screen *screen, struct rect area);
void show_draw_splash(const struct show *show, struct screen *screen, struct rect area, int ticks);

#endif
