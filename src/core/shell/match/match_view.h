/* An action game on the screen. This is the one loop that paces a runner, steps it and shows it:
 * play, the replay viewer, the results and the demos all use it. */
#ifndef CORE_SHELL_MATCH_MATCH_VIEW_H
#define CORE_SHELL_MATCH_MATCH_VIEW_H

#include "core/game/game.h"
#include "core/runner/runner.h"

/* Read its members freely. `aided` may be set too. */
struct match_view {
    struct services *services;
    const struct game *game;
    const struct view_art *art;
    struct runner *runner; /* Borrowed. */
    bool aided[SIM_MAX_SEATS];

    void *looks;
    void *before; /* The state one step ago. */
    void *blended;
    uint8_t unseen[SIM_MAX_SEATS]; /* Buttons that were held while no step was due. */
    int frozen_ticks;
    double pace; /* Steps in the latest tick. */
    double owed; /* Steps, from -1 to 0: the simulation is just ahead of the picture. */
};

/* Release it with match_view_free. */
struct match_view match_view_make(struct services *services, const struct game *game);
void match_view_free(struct match_view *view);

/* Turns to a runner, which must outlive its showing. */
void match_view_attach(struct match_view *view, struct runner *runner);

/* Lets one tick pass, at that multiple of the game's own speed, and runs the steps that fall due.
 * Once the match is over only the picture moves on. `held` is by seat, or NULL for nothing. */
struct view_feedback match_view_tick(struct match_view *view, double speed, const uint8_t *held);

/* Exactly one step, in silence. */
void match_view_step(struct match_view *view);

void match_view_seek(struct match_view *view, int64_t tick);

/* Shows the state exactly as it is, until the next tick. */
void match_view_hold(struct match_view *view);

void match_view_sound(const struct match_view *view, const struct view_feedback *feedback);

/* NULL for none. */
const struct asset *match_view_music(const struct match_view *view);

int match_view_tick_rate(const struct match_view *view);

/* Who is shown in each seat, and where. */
struct view_context match_view_context(const struct match_view *view);

/* A stage for the game's picture, in whichever of its shapes fills the area best. */
struct canvas *match_view_stage(const struct match_view *view, struct screen *screen,
                                struct rect area);

/* The box, made to show the match. It would like the picture's shape. */
struct ui_box match_view_box(const struct match_view *view, struct ui_box box);
void match_view_add(struct ui *ui, const struct match_view *view, struct ui_box box);

#endif
