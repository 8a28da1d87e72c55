#include "tug/tug.h"

#include "core/text/text.h"

/* Rules: each new press of jump pulls the knot your way, and whoever gets it home scores. */

enum { REACH = 60, WINNING_SCORE = 3, WEAKEST_PULL = 4, STRONGEST_PULL = 8 };
enum { EVENT_POINT };

struct tug {
    int32_t knot; /* Negative is toward the first seat. */
    int32_t score[SIM_TEAMS];
    int32_t held[SIM_TEAMS];
    struct rng rng;
};

static void init(void *state, const struct sim_setup *setup)
{
    ((struct tug *)state)->rng = rng_make(setup->seed, SIM_STREAM_RULES);
}

static void step(void *state, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct tug *tug = state;
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        if ((inputs[seat] & SIM_JUMP) != 0 && tug->held[seat] == 0) {
            tug->knot += (2 * seat - 1) * rng_range(&tug->rng, WEAKEST_PULL, STRONGEST_PULL);
        }
        tug->held[seat] = inputs[seat] & SIM_JUMP;
    }
    if (tug->knot <= -REACH || tug->knot >= REACH) {
        const int seat = tug->knot > 0;
        tug->score[seat]++;
        tug->knot = 0;
        sim_emit(events, (struct sim_event){.kind = EVENT_POINT, .seat = seat, .decisive = true});
    }
}

static struct sim_outcome outcome(const void *state)
{
    const int32_t *score = ((const struct tug *)state)->score;
    const bool over = score[0] == WINNING_SCORE || score[1] == WINNING_SCORE;
    const uint8_t leader = score[0] > score[1] ? 1 : 2;
    return (struct sim_outcome){over, over ? leader : 0, {score[0], score[1]}, 0};
}

static uint8_t bot(const void *state, struct sim_bot *bot)
{
    (void)state;
    return rng_chance(&bot->rng, 4 * (int)bot->level) ? SIM_JUMP : 0;
}

static const struct sim_field fields[] = {
    {.name = "knot", .offset = offsetof(struct tug, knot), .glide = 2 * STRONGEST_PULL},
    {.name = "score1", .offset = offsetof(struct tug, score[0])},
    {.name = "score2", .offset = offsetof(struct tug, score[1])},
    {.name = "held1", .offset = offsetof(struct tug, held[0])},
    {.name = "held2", .offset = offsetof(struct tug, held[1])},
    {.name = "rng", .offset = offsetof(struct tug, rng)},
};

static const struct sim sim = {
    .rules_version = 1,
    .buttons = SIM_JUMP,
    .max_seats = SIM_TEAMS,
    .state_size = sizeof(struct tug),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
    .bot = bot,
};

/* View */

enum { WIDTH = 160, HEIGHT = 90, KNOT_SIZE = 8, GRASS = 0x1E5631, ROPE = 0xE8D5A3 };

static void feel(void *looks, const void *state, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    (void)looks, (void)state, (void)context;
    for (size_t i = 0; i < events->count; i++) {
        feedback->rumble[events->items[i].seat] = VIEW_RUMBLE_HEAVY;
    }
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    (void)looks, (void)ticks, (void)context;
    canvas_fill(canvas, canvas_bounds(canvas), GRASS);
    canvas_line(canvas, 0, HEIGHT / 2, WIDTH, HEIGHT / 2, ROPE);
}

static void draw(const void *looks, const void *state, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct tug *tug = state;
    struct rect knot = rect_centred(canvas_bounds(canvas), KNOT_SIZE, KNOT_SIZE);
    knot.x += tug->knot;
    draw_splash(looks, 0, context, canvas);
    canvas_ellipse(canvas, knot, ROPE);
    text_printf(canvas, WIDTH / 2, 0,
                (struct text_style){.colour = ROPE, .align = TEXT_ALIGN_CENTRE}, "%d:%d",
                tug->score[0], tug->score[1]);
}

static const struct view view = {
    .width = WIDTH, .height = HEIGHT, .step = feel, .draw = draw, .draw_splash = draw_splash};

/* Game */

static const struct action_game action = {
    .sim = &sim,
    .view = &view,
    .sides = {"West", "East"},
    .how_to_play = "Tap jump faster than the other side.",
    .measures = RECORDS_BIT(RECORDS_WINS),
};

const struct game tug_game = {
    .id = "tug", .title = "Tug of war", .about = "One rope, one button.", .action = &action};
