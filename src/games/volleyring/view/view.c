#include "games/volleyring/view/view.h"

#include "core/base/memory.h"
#include "games/volleyring/view/acting.h"
#include "games/volleyring/view/celebration.h"
#include "games/volleyring/view/looks.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/sound.h"
#include "games/volleyring/view/specials.h"
#include "games/volleyring/view/vignette.h"

#include <stdlib.h>

enum {
    SHAKE_TIME = 12,
    FREEZE_TIME = 4,
    PERFECT_FREEZE_TIME = 6,
    EMBER_PERIOD = 3,
    SKID_SPEED = 320,       /* On ice, a turn from less than this is not seen or heard. */
    CLOCK_PERIOD = 1 << 24, /* The clocks wrap long before anything could overflow. */
};

static const struct volley_burst dust = {
    .count = 2, .speed = 380, .life = 9, .colour = VOLLEY_WHITE};
static const struct volley_burst skid = {
    .count = 8, .speed = 440, .life = 10, .colour = VOLLEY_WHITE};
static const struct volley_burst tap = {
    .count = 8, .speed = 520, .life = 13, .colour = VOLLEY_WHITE};
static const struct volley_burst sparkle = {
    .count = 8, .speed = 760, .life = 24, .colour = VOLLEY_GOLD};
static const struct volley_burst puff = {
    .count = 4, .speed = 260, .life = 10, .colour = VOLLEY_SLATE};
static const struct volley_burst chips = {
    .count = 2, .speed = 200, .life = 9, .colour = VOLLEY_WHITE};
static const struct volley_burst ember = {.count = 1, .life = 16, .colour = VOLLEY_GOLD};

static void *create(const struct view_art *art)
{
    struct volley_looks *looks = memory_new(1, sizeof *looks);
    looks->catalogue = volley_catalogue_of(art);
    looks->cache = memory_new(1, sizeof *looks->cache);
    volley_props_load(&looks->props);
    return looks;
}

static void destroy(void *memory)
{
    struct volley_looks *looks = memory;
    volley_scenery_free(&looks->cache->scenery);
    canvas_free(&looks->cache->logo);
    free(looks->cache);
    free(looks);
}

static void reset(void *memory)
{
    struct volley_looks *looks = memory;
    looks->effects = (struct volley_effects){0};
}

static void scatter(struct volley_effects *effects, struct volley_burst burst,
                    struct volley_point at)
{
    burst.x = at.x;
    burst.y = at.y;
    volley_sparks_add(&effects->sparks, burst);
}

static void show_strike(struct volley_effects *effects, const struct sim_event *event,
                        const struct volley_state *state, const struct view_context *context,
                        struct view_feedback *feedback)
{
    static const struct volley_burst *const bursts[] = {
        [VOLLEY_GOOD] = &tap,
        [VOLLEY_PERFECT] = &sparkle,
        [VOLLEY_POOR] = &puff,
        [VOLLEY_FUMBLE] = &puff,
    };
    const struct volley_point place = volley_flight_place(state, 0);
    const struct volley_point at = {place.x + VOLLEY_RING_SIZE / 2, place.y + VOLLEY_RING_SIZE / 2};
    const bool hard = volley_flight_is_hard(state);
    scatter(effects, *bursts[state->quality], at);
    feedback->rumble[event->seat] = hard ? VIEW_RUMBLE_HEAVY : VIEW_RUMBLE_LIGHT;
    if (hard && !context->calm) {
        effects->flash = (struct volley_moment){at, VOLLEY_FLASH_TIME};
        feedback->freeze = state->quality == VOLLEY_PERFECT ? PERFECT_FREEZE_TIME : FREEZE_TIME;
    }
    if (volley_cast_is_aided(context, sim_team(event->seat)) ||
        state->ring.special != VOLLEY_NO_SPECIAL) {
        effects->named_special = (enum volley_special)state->ring.special;
        effects->naming = (struct volley_moment){at, VOLLEY_NAME_TIME};
        effects->named_shot = (enum volley_shot)event->detail;
        effects->named_quality = (enum volley_quality)state->quality;
    }
}

static void show_fault(struct volley_effects *effects, const struct sim_event *event,
                       const struct volley_state *confirmed, struct view_feedback *feedback)
{
    const bool smashed = event->detail == VOLLEY_GROUNDED && volley_flight_is_hard(confirmed);
    effects->shake = smashed ? SHAKE_TIME : 0;
    scatter(effects, smashed ? sparkle : tap, (struct volley_point){event->x, event->y});
    for (int seat = 0; seat < confirmed->seat_count; seat++) {
        feedback->rumble[seat] =
            sim_team(seat) == event->seat ? VIEW_RUMBLE_HEAVY : VIEW_RUMBLE_LIGHT;
    }
}

static void show_event(struct volley_effects *effects, const struct sim_event *event,
                       const struct volley_state *state, const struct view_context *context,
                       struct view_feedback *feedback)
{
    const struct volley_point at = {event->x, event->y};
    switch ((enum volley_event)event->kind) {
    case VOLLEY_EVENT_JUMP:
        break;
    case VOLLEY_EVENT_CHARGE:
        feedback->rumble[event->seat] = VIEW_RUMBLE_HEAVY;
        break;
    case VOLLEY_EVENT_ARM:
        scatter(effects, sparkle,
                (struct volley_point){at.x, at.y - state->players[event->seat].jump -
                                                VOLLEY_PLAYER_SIZE / 2});
        break;
    case VOLLEY_EVENT_SWOOP: {
        struct volley_burst burst = sparkle;
        burst.colour = volley_specials_colour(event->detail);
        scatter(effects, burst, at);
        break;
    }
    case VOLLEY_EVENT_LAND:
        scatter(effects, event->detail == VOLLEY_DIVING ? skid : dust, at);
        break;
    case VOLLEY_EVENT_STRIKE:
        show_strike(effects, event, state, context, feedback);
        break;
    case VOLLEY_EVENT_BOUNCE:
        effects->ripple = (struct volley_moment){at, VOLLEY_RIPPLE_TIME};
        break;
    case VOLLEY_EVENT_FAULT:
        show_fault(effects, event, state, feedback);
        break;
    case VOLLEY_EVENT_SERVE:
        scatter(effects, tap, at);
        break;
    }
}

/* Chips fly from under one who brakes on ice. */
static void show_skid(struct volley_effects *effects, const struct volley_state *state, int seat,
                      struct cues *cues)
{
    const struct volley_player *player = &state->players[seat];
    const struct volley_point at = {player->x + VOLLEY_RING_SIZE / 2, VOLLEY_GROUND - 1};
    const bool skids = player->jump == 0 && player->heading * player->speed < -SKID_SPEED;
    if (skids) {
        scatter(effects, chips, at);
    }
    if (skids && !effects->skidding[seat]) {
        volley_sound_play(cues, "skate.mml", at.x);
    }
    effects->skidding[seat] = skids;
}

static void follow_ring(struct volley_effects *effects, const struct volley_state *both, int ring,
                        bool calm)
{
    const struct volley_state state = volley_rings_at(both, ring);
    volley_flight_follow(&effects->trails[ring], &state);
    if (!calm && volley_flight_heat(&state) >= VOLLEY_HOT &&
        state.ring.flight % EMBER_PERIOD == 0) {
        scatter(effects, ember, effects->trails[ring].points[0]);
    }
}

static void age(struct volley_effects *effects)
{
    int *const timers[] = {&effects->flash.left, &effects->ripple.left, &effects->naming.left,
                           &effects->shake};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] = int_max(0, *timers[i] - 1);
    }
    volley_sparks_step(&effects->sparks);
}

static void step(void *memory, const void *sim_state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    struct volley_looks *looks = memory;
    const struct volley_state *state = sim_state;
    const struct volley_state *confirmed = context->confirmed;
    struct volley_effects *effects = &looks->effects;
    looks->ticks = (looks->ticks + 1) % CLOCK_PERIOD;
    age(effects);
    volley_bells_step(&effects->bells, state, &feedback->cues);
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        const struct volley_state about =
            volley_rings_at_event(event->kind == VOLLEY_EVENT_FAULT ? confirmed : state, event);
        show_event(effects, event, &about, context, feedback);
        volley_sound_event(&feedback->cues, event, &about, confirmed);
    }
    for (int ring = 0; ring < volley_ring_count(state); ring++) {
        follow_ring(effects, state, ring, context->calm);
    }
    for (int seat = 0; seat < state->seat_count; seat++) {
        show_skid(effects, state, seat, &feedback->cues);
    }
    if (confirmed->phase == VOLLEY_OVER) {
        const struct volley_cast cast = volley_cast_of(looks->catalogue, context);
        effects->celebration = effects->celebration % CLOCK_PERIOD + 1;
        volley_celebration_step(effects->celebration, cast.actors[confirmed->server].colour,
                                &effects->sparks, &feedback->cues);
    }
}

static void draw(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas)
{
    volley_court_draw(looks, state, context, true, canvas);
}

void volley_view_draw_court(const void *looks, const struct volley_state *state,
                            const struct view_context *context, struct canvas *canvas)
{
    volley_court_draw(looks, state, context, false, canvas);
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    volley_splash_draw(looks, ticks, context, canvas);
}

const struct view volley_view = {
    .width = VOLLEY_WIDTH,
    .height = VOLLEY_HEIGHT,
    .load_art = volley_catalogue_load,
    .free_art = volley_catalogue_free,
    .draw_character = volley_acting_draw,
    .create = create,
    .destroy = destroy,
    .reset = reset,
    .step = step,
    .draw = draw,
    .draw_splash = draw_splash,
    .draw_variant = volley_vignette_draw,
    .music = volley_sound_music,
};
