#include "games/volleyring/trials/trials.h"

#include "games/volleyring/rules/rings.h"
#include "games/volleyring/rules/special.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/training/view.h"
#include "games/volleyring/trials/table.h"
#include "games/volleyring/view/view.h"

/* Steps for which a verdict shows, at the least. */
enum { HIT_TIME = 30, MISS_TIME = 80 };

enum { MATCH_REACTION = 22, VERDICT_TOP = 24 };

static const struct volley_trial *trial_of(const struct volley_trial_state *state)
{
    return &volley_trial_table[state->trial];
}

static void begin_try(struct volley_trial_state *state)
{
    struct volley_state *court = &state->drill.court;
    training_drill_ready(&state->drill);
    training_enter(&state->drill, TRAINING_TRYING);
    state->leaps = 0;
    if (court->variants.specials) {
        court->meters[TRAINING_LEARNER] = 0;
        court->meters[TRAINING_FEEDER] = VOLLEY_FULL_METER;
        const bool anchor =
            volley_special_picked(training_coach_call(&state->drill)) == VOLLEY_ANCHOR;
        state->drill.lesson = anchor ? TRAINING_DIVE : TRAINING_RETURN;
    }
}

static void init(void *memory, const struct sim_setup *setup)
{
    struct volley_trial_state *state = memory;
    state->trial = setup->options[0];
    const struct volley_trial *trial = trial_of(state);
    struct sim_setup match = trial_setup(&trial->trial, &volley_sim);
    if (trial->kind == VOLLEY_TRIAL_MATCH) {
        trial_set_comeback(&trial->trial, &match.options[VOLLEY_OPTION_SCORING]);
    }
    volley_sim.init(&state->drill.court, &match);
    state->drill.lesson = (int32_t)trial->lesson;
    state->drill.feed = (int32_t)trial->feed;
    begin_try(state);
}

/* In a match he is slow to start, and goes round his shots. */
static uint8_t spar(const struct volley_trial_state *state)
{
    static const enum volley_shot shots[] = {VOLLEY_LOB, VOLLEY_RETURN, VOLLEY_SPIKE, VOLLEY_LOB,
                                             VOLLEY_DROP};
    const struct volley_state *court = &state->drill.court;
    if (trial_of(state)->kind == VOLLEY_TRIAL_RALLY) {
        return training_coach_play(court, TRAINING_FEEDER, VOLLEY_RETURN);
    }
    const bool seen = court->phase != VOLLEY_RALLY || court->striker == TRAINING_FEEDER ||
                      court->ring.flight >= MATCH_REACTION;
    return seen ? training_coach_play(court, TRAINING_FEEDER,
                                      shots[state->drill.tries % (int)COUNT_OF(shots)])
                : 0;
}

static void count(struct training_state *drill, bool hit)
{
    drill->tries++;
    drill->hits += hit;
}

static void step_sparring(struct volley_trial_state *state, uint8_t input,
                          struct sim_events *events)
{
    struct volley_state *court = &state->drill.court;
    const bool match = trial_of(state)->kind == VOLLEY_TRIAL_MATCH;
    const int32_t sides[VOLLEY_MAX_RINGS] = {court->side, court->other.side};
    volley_sim.step(court, (const uint8_t[SIM_MAX_SEATS]){input, spar(state)}, events);
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        if (event->kind == VOLLEY_EVENT_FAULT && (match || event->seat == TRAINING_LEARNER)) {
            count(&state->drill, event->seat == TRAINING_FEEDER);
        }
    }
    if (match) {
        return;
    }
    court->score[0] = court->score[1] = 0;
    for (int ring = 0; ring < volley_ring_count(court) && court->phase == VOLLEY_RALLY; ring++) {
        if (sides[ring] == TRAINING_LEARNER &&
            volley_rings_at(court, ring).side == TRAINING_FEEDER) {
            count(&state->drill, true);
        }
    }
    if (court->phase == VOLLEY_PAUSE && court->timer >= HIT_TIME) {
        begin_try(state);
    }
}

/* A jump that met nothing spoils the try, or a flurry of them would do as well as a timed one. */
static enum training_verdict judge(const struct training_state *drill,
                                   const struct volley_player *before)
{
    const struct volley_trial_state *state = (const struct volley_trial_state *)drill;
    return state->leaps > drill->court.contacts ? TRAINING_TIRED
                                                : trial_of(state)->judge(drill, before);
}

static void step(void *memory, const uint8_t inputs[SIM_MAX_SEATS], struct sim_events *events)
{
    struct volley_trial_state *state = memory;
    struct training_state *drill = &state->drill;
    if (trial_of(state)->kind != VOLLEY_TRIAL_DRILL) {
        step_sparring(state, inputs[TRAINING_LEARNER], events);
        return;
    }
    training_drill_step(drill, inputs[TRAINING_LEARNER], judge, events);
    state->leaps +=
        drill->court.phase == VOLLEY_RALLY && drill->court.players[TRAINING_LEARNER].airtime == 1;
    if (drill->stage == TRAINING_VERDICT && drill->court.phase == VOLLEY_PAUSE &&
        drill->timer >= (training_is_hit(drill->verdict) ? HIT_TIME : MISS_TIME)) {
        begin_try(state);
    }
}

static struct sim_outcome outcome(const void *memory)
{
    const struct volley_trial_state *state = memory;
    const struct training_state *drill = &state->drill;
    return trial_outcome(&trial_of(state)->trial,
                         (struct trial_tally){drill->hits, drill->tries - drill->hits});
}

static const struct sim_option options[] = {{"trial", .most = VOLLEY_TRIAL_COUNT - 1}};

static const struct sim_field fields[] = {
    TRAINING_FIELDS,
    {"trial", .offset = offsetof(struct volley_trial_state, trial)},
    {"leaps", .offset = offsetof(struct volley_trial_state, leaps)}};

_Static_assert(COUNT_OF(fields) * sizeof(int32_t) == sizeof(struct volley_trial_state),
               "every member of the state needs a field");

static const struct sim sim = {
    .rules_version = VOLLEY_RULES_VERSION,
    .buttons = SIM_LEFT | SIM_RIGHT | SIM_JUMP | SIM_DIVE,
    .max_seats = SIM_TEAMS,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(struct volley_trial_state),
    .fields = fields,
    .field_count = COUNT_OF(fields),
    .init = init,
    .step = step,
    .outcome = outcome,
};

static void draw(const void *looks, const void *memory, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct volley_trial_state *state = memory;
    if (trial_of(state)->kind == VOLLEY_TRIAL_MATCH) {
        volley_view.draw(looks, memory, context, canvas);
        return;
    }
    const struct volley_spot spot = volley_trial_spot(state);
    volley_view_draw_court(looks, &state->drill.court, context, canvas);
    training_view_draw_target(&state->drill, spot.from, spot.to, volley_pen_on(canvas));
    if (state->drill.stage == TRAINING_VERDICT) {
        training_view_draw_verdict(&state->drill, VERDICT_TOP, canvas);
    }
}

static const struct game_trial *at(size_t index)
{
    return &volley_trial_table[index].trial;
}

const struct game_trials volley_trials = {&sim, draw, VOLLEY_TRIAL_COUNT, at};
