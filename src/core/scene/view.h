/* How an action game looks, sounds and feels. A view reads states and events and never changes
 * them, so nothing here can touch the rules. */
#ifndef CORE_SCENE_VIEW_H
#define CORE_SCENE_VIEW_H

#include "core/audio/cues.h"
#include "core/gfx/canvas.h"
#include "core/sim/sim.h"

/* The largest picture that fits wherever the arcade shows a game, at one pixel to one. */
enum { VIEW_MAX_WIDTH = 384, VIEW_MAX_HEIGHT = 324 };

enum view_rumble { VIEW_RUMBLE_NONE, VIEW_RUMBLE_LIGHT, VIEW_RUMBLE_HEAVY };

/* What a step should sound and feel like. The arcade drops it where silence is wanted. */
struct view_feedback {
    struct cues cues;
    enum view_rumble rumble[SIM_SEATS];
};

struct view_context {
    enum sim_player players[SIM_SEATS];
    int options[SIM_MAX_OPTIONS]; /* The user's present choice for each of the game's options. */
    bool calm;                    /* No flashes and no shakes. */
};

struct view {
    int width;
    int height;

    /* `looks` is the view's own: sprites, particles, timers. A view with none leaves out the
     * first three, and is given NULL. */
    void *(*create)(void);
    void (*destroy)(void *looks);
    /* Time has jumped, by a seek or a new match: forget whatever was in the air. What must be right
     * after a seek, such as a banner, has to be drawn from the state. */
    void (*reset)(void *looks);
    /* After each step of the simulation. Once the match is over it goes on being called, with no
     * events, so that the winner can celebrate. It must not allocate. */
    void (*step)(void *looks, const void *state, const struct sim_events *events,
                 struct view_feedback *feedback);
    /* Covers the whole canvas. The state may be a blend of two ticks: see sim_field. */
    void (*draw)(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas);
    /* The title screen's picture, with the game's name in it, `ticks` after it appeared. */
    void (*draw_splash)(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas);
};

#endif
