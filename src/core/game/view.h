/* How an action game looks, sounds and feels. A view reads states and events and never changes
 * them, so nothing here can touch the rules. */
#ifndef CORE_GAME_VIEW_H
#define CORE_GAME_VIEW_H

#include "core/audio/cues.h"
#include "core/gfx/canvas.h"
#include "core/sim/sim.h"

struct store;

/* The largest picture that fits the smallest window, at about one pixel to one. */
enum { VIEW_MAX_WIDTH = 384, VIEW_MAX_HEIGHT = 324 };
enum { VIEW_MAX_OPTIONS = 4, VIEW_CHARACTER_SIZE = 32 };
enum { VIEW_VARIANT_WIDTH = 48, VIEW_VARIANT_HEIGHT = 32 };

enum view_rumble { VIEW_RUMBLE_NONE, VIEW_RUMBLE_LIGHT, VIEW_RUMBLE_HEAVY };

/* What a step should sound and feel like. The arcade drops it where silence is wanted. */
struct view_feedback {
    struct cues cues;
    enum view_rumble rumble[SIM_MAX_SEATS];
    int freeze; /* Ticks for which play should stand still, to give a blow its weight. */
};

/* A character or a court. */
struct view_choice {
    const char *id; /* What settings and replays store: under 64 bytes. */
    const char *name;
    uint32_t colour;
    const char *variants; /* Those that a court suggests (see variants.h), or NULL. */
    const char *rival;    /* The id of one who must be beaten before it is offered, or NULL. */
};

/* What a game has for players to choose from. It begins a larger struct of the game's own. */
struct view_art {
    const struct view_choice *characters; /* If any, the first four are the seats' defaults. */
    int character_count;
    /* If not 0, the characters are only faces. A name that has chosen none gets one of the first so
     * many, and a seat with no name is still called by its side. */
    int faces;
    const struct view_choice *courts;
    int court_count;
};

struct view_seat {
    enum sim_player player;
    const char *name; /* What the player is called, or "". */
    int character;    /* Of the art's, if it has any. */
    uint32_t colour;
    bool own_colour; /* The player chose it, so it is the others that give way in a clash. */
    bool aided;      /* The player wants the game's aid, such as a landing mark. */
};

enum view_mood { VIEW_STANDING, VIEW_CHEERING, VIEW_SLUMPING, VIEW_ENTERING };

/* For how long a character takes to enter. After that it stands. */
enum { VIEW_ENTRANCE_TICKS = 90 };

/* How a character is shown outside a match. */
struct view_act {
    enum view_mood mood;
    int ticks; /* Since the mood began. */
};

struct view_context {
    struct view_seat seats[SIM_MAX_SEATS];
    int seat_count;
    int court; /* Of the art's, if it has any. */
    /* The latest state that cannot change, which is where a score, a fault or a win must be read
     * from. NULL for the title screen's picture. */
    const void *confirmed;
    int options[VIEW_MAX_OPTIONS]; /* The user's present choice for each of the game's options. */
    struct rect room; /* What of the canvas the picture may use. Empty for all of it. */
    bool calm;        /* No flashes and no shakes. */
    bool patient; /* The picture is for a file, so it must wait for any art that is not ready. */
};

struct view {
    /* Of the picture. A canvas may be larger: the picture then goes in its middle, and the scenery
     * runs on to its edges. */
    int width;
    int height;
    /* Optional, for a view that rearranges itself by its context's room: the greatest width that it
     * has a use for, the least height that it can do with, and a narrower size in which it fits. */
    int widest;
    int lowest;
    int upright_width;
    int upright_height;
    bool end_to_end; /* The first team plays from the bottom and the second from the top. */

    /* Optional: what all of a game's views share, loaded once. It tells the store of any fault in
     * the user's files. With no store, there is only what is bundled. */
    struct view_art *(*load_art)(struct store *store);
    void (*free_art)(struct view_art *art);
    /* Optional, but for art with characters: who has a seat, VIEW_CHARACTER_SIZE square times
     * `scale`, on that team's side. An entrance may begin outside that square. */
    void (*draw_character)(const struct view_art *art, const struct view_seat *seat, int team,
                           struct view_act act, struct canvas *canvas, int x, int y, int scale);

    /* `looks` is the view's own: particles, timers. A view with none leaves out these three, and is
     * given NULL. */
    void *(*create)(const struct view_art *art);
    void (*destroy)(void *looks);
    /* Time has jumped, by a seek or a new match: forget whatever was in the air. What must be right
     * after a seek, such as a banner, has to be drawn from the state. */
    void (*reset)(void *looks);

    /* After each step of the simulation. Once the match is over it goes on being called, with no
     * events, so that the winner can celebrate. It must not allocate. */
    void (*step)(void *looks, const void *state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback);
    /* Covers the whole canvas. The state may be a blend of two ticks: see sim_field. */
    void (*draw)(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas);
    /* The title screen's picture, with the game's name in it, `ticks` after it appeared. */
    void (*draw_splash)(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas);
    /* For a game with variants: a small moving picture of one, by its place among the game's. It
     * covers a canvas of VIEW_VARIANT_WIDTH by VIEW_VARIANT_HEIGHT. */
    void (*draw_variant)(const struct view_art *art, int variant, int ticks, struct canvas *canvas);
    /* Optional: the tune for this moment of a match, or NULL. */
    const struct asset *(*music)(const void *state);
};

#endif
