#include "games/volleyring/view/view.h"

#include "core/base/memory.h"
#include "games/volleyring/rules/tuning.h"
#include "games/volleyring/view/board.h"
#include "games/volleyring/view/harbour.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"

#include <stdlib.h>

enum {
    SHAKE_TIME = 12,
    FIREWORK_PERIOD = 22,
    CLOCK_PERIOD = 1 << 30, /* The scenery's clock wraps long before it could overflow. */
};

static const struct volley_burst dust = {.count = 2, .speed = 380, .life = 9, .colour = MSX_WHITE};
static const struct volley_burst tap = {.count = 8, .speed = 520, .life = 15, .colour = MSX_WHITE};
static const struct volley_burst smash = {
    .count = 16, .speed = 760, .life = 20, .colour = MSX_LIGHT_RED};
static const struct volley_burst wake = {.count = 1, .life = 14, .colour = MSX_WHITE};
static const struct volley_burst firework = {.count = 16, .speed = 420, .life = 44};

struct art {
    struct view_art art;
    struct view_choice characters[SIM_TEAMS];
};

static struct view_art *load_art(struct store *store)
{
    (void)store;
    static const char *const ids[SIM_TEAMS] = {"pip", "skerry"};
    struct art *art = memory_new(1, sizeof *art);
    for (int i = 0; i < SIM_TEAMS; i++) {
        art->characters[i] =
            (struct view_choice){ids[i], volley_cast_name(i), volley_cast_colour(i)};
    }
    art->art = (struct view_art){.characters = art->characters, .character_count = SIM_TEAMS};
    return &art->art;
}

static void free_art(struct view_art *art)
{
    free(art);
}

static void *create(const struct view_art *art)
{
    (void)art;
    struct volley_looks *looks = memory_new(1, sizeof *looks);
    volley_art_load(&looks->art);
    volley_cast_load(&looks->cast);
    volley_splash_load(looks);
    looks->harbour = volley_harbour_paint();
    return looks;
}

static void destroy(void *memory)
{
    struct volley_looks *looks = memory;
    canvas_free(&looks->harbour);
    free(looks);
}

static void reset(void *memory)
{
    struct volley_looks *looks = memory;
    looks->effects = (struct volley_effects){0};
}

static void play(struct view_feedback *feedback, const char *name)
{
    cues_play(&feedback->cues, asset_get(&volleyring_assets, name));
}

static void scatter(struct volley_effects *effects, struct volley_burst burst, int x, int y)
{
    burst.x = x;
    burst.y = y;
    volley_sparks_add(&effects->sparks, burst);
}

static void show_strike(struct volley_effects *effects, const struct sim_event *event,
                        struct view_feedback *feedback)
{
    static const char *const sounds[VOLLEY_SHOT_COUNT] = {
        [VOLLEY_RETURN] = "return.mml",
        [VOLLEY_SET] = "set.mml",
        [VOLLEY_LOB] = "lob.mml",
        [VOLLEY_SPIKE] = "spike.mml",
    };
    effects->spiked = event->detail == VOLLEY_SPIKE;
    scatter(effects, effects->spiked ? smash : tap, event->x, event->y);
    play(feedback, sounds[event->detail]);
    feedback->rumble[event->seat] = effects->spiked ? VIEW_RUMBLE_HEAVY : VIEW_RUMBLE_LIGHT;
}

static void show_fault(struct volley_effects *effects, const struct volley_state *state,
                       const struct sim_event *event, struct view_feedback *feedback)
{
    const bool grounded = event->detail == VOLLEY_GROUNDED;
    effects->shake = grounded && effects->spiked ? SHAKE_TIME : 0;
    effects->spiked = false;
    scatter(effects, tap, event->x, event->y);
    play(feedback, grounded ? "ground.mml" : "foul.mml");
    if (state->phase == VOLLEY_OVER) {
        play(feedback, "victory.mml");
    }
    feedback->rumble[event->seat] = VIEW_RUMBLE_HEAVY;
    feedback->rumble[volley_opponent(event->seat)] = VIEW_RUMBLE_LIGHT;
}

static void show_event(struct volley_effects *effects, const struct volley_state *state,
                       const struct sim_event *event, struct view_feedback *feedback)
{
    switch ((enum volley_event)event->kind) {
    case VOLLEY_EVENT_JUMP:
        play(feedback, "jump.mml");
        break;
    case VOLLEY_EVENT_LAND:
        scatter(effects, dust, event->x, event->y);
        break;
    case VOLLEY_EVENT_STRIKE:
        show_strike(effects, event, feedback);
        break;
    case VOLLEY_EVENT_BOUNCE:
        play(feedback, "bounce.mml");
        break;
    case VOLLEY_EVENT_FAULT:
        show_fault(effects, state, event, feedback);
        break;
    case VOLLEY_EVENT_SERVE:
        scatter(effects, tap, event->x, event->y);
        play(feedback, volley_board_is_match_point(state) ? "match-point.mml" : "serve.mml");
        break;
    }
}

/* Fireworks go up at both edges, where the results window leaves the sky in view. */
static void celebrate(struct volley_effects *effects)
{
    static const uint32_t colours[] = {MSX_RED, MSX_WHITE, MSX_MAGENTA, MSX_DARK_BLUE, MSX_GREEN};
    effects->celebration = effects->celebration % CLOCK_PERIOD + 1;
    if (effects->celebration % FIREWORK_PERIOD != 0) {
        return;
    }
    const int number = effects->celebration / FIREWORK_PERIOD;
    struct rng rng = rng_make((uint64_t)number, SIM_STREAM_LOOKS);
    struct volley_burst burst = firework;
    burst.colour = colours[number % (int)COUNT_OF(colours)];
    const int inset = rng_range(&rng, 18, 40);
    scatter(effects, burst, number % 2 == 0 ? inset : VOLLEY_WIDTH - inset,
            rng_range(&rng, 40, 76));
}

static void step(void *memory, const void *sim_state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    (void)context;
    struct volley_looks *looks = memory;
    const struct volley_state *state = sim_state;
    struct volley_effects *effects = &looks->effects;
    looks->ticks = (looks->ticks + 1) % CLOCK_PERIOD;
    effects->shake = int_max(0, effects->shake - 1);
    volley_sparks_step(&effects->sparks);
    volley_bells_step(&effects->bells, state, &feedback->cues);
    for (size_t i = 0; i < events->count; i++) {
        show_event(effects, state, &events->items[i], feedback);
    }
    if (effects->spiked && state->ring.flight % 2 == 0) {
        const int radius = VOLLEY_RING_SIZE / 2;
        scatter(effects, wake, state->ring.x + radius, state->ring.y + radius);
    }
    if (state->phase == VOLLEY_OVER) {
        celebrate(effects);
    }
}

static void draw(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas)
{
    volley_court_draw(looks, state, context->calm, canvas);
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    (void)context;
    volley_splash_draw(looks, ticks, canvas);
}

const struct view volley_view = {
    .width = VOLLEY_WIDTH,
    .height = VOLLEY_HEIGHT,
    .load_art = load_art,
    .free_art = free_art,
    .create = create,
    .destroy = destroy,
    .reset = reset,
    .step = step,
    .draw = draw,
    .draw_splash = draw_splash,
};
