#include "core/shell/match/flow.h"

#include "core/shell/match/next_up.h"
#include "core/shell/match/play.h"
#include "core/shell/match/results.h"
#include "core/shell/match/viewer.h"

#include <stdlib.h>

static const char offered_key[] = "training_offered";

struct flow {
    struct scene scene;
    struct match_plan plan;
    struct match_fixture fixture; /* Zero unless the next result is one. */
    struct live_match *live;      /* NULL until something is played. */
    struct playback *opened;      /* The replay that the flow began with, if it did. */
    struct results_news news;
    int learner;              /* The seat that is offered training. */
    enum match_answer answer; /* What comes next. */
    struct seats takers;      /* With MATCH_TAKE_OVER. */
};

static struct playback *watched(const struct flow *flow)
{
    return flow->live != NULL ? flow->live->playback : flow->opened;
}

static struct scene *play(struct flow *flow, struct live_match *live)
{
    flow->live = live;
    live->fixture = live->taken_over ? (struct match_fixture){0} : flow->fixture;
    return play_new(live, &flow->answer);
}

static struct scene *play_again(struct flow *flow)
{
    if (flow->live != NULL) {
        if (!(flow->live->taken_over && flow->fixture.until_won)) {
            flow->plan = flow->live->plan; /* A seat may have gone to another pad. */
        }
        const struct runner *runner = flow->live->runner;
        if (runner->over && next_up_differs(flow->scene.services, &flow->plan)) {
            next_up_deal(flow->scene.services, &flow->plan);
            flow->news = (struct results_news){0};
        }
        live_match_free(flow->live);
    }
    if (flow->fixture.replan != NULL) {
        flow->fixture.replan(flow->fixture.context, &flow->plan);
    }
    return play(flow, live_match_new(flow->scene.services, &flow->plan));
}

/* What follows is a match of its own, and no part of any series. A fixture that is still to be won
 * stands, as its rematch. */
static struct scene *take_over(struct flow *flow)
{
    const struct playback *past = watched(flow);
    struct live_match *live = live_match_take_over(flow->scene.services, flow->plan.game,
                                                   flow->takers, &past->recording, past->tick);
    live_match_free(flow->live);
    flow->news = (struct results_news){.fixture = flow->fixture.until_won};
    return play(flow, live);
}

/* Once to each player, at their first loss, but not while a cup or a tournament waits. */
static bool offer_training(struct flow *flow, uint8_t winner)
{
    const struct match_plan *plan = &flow->live->plan;
    struct store *store = flow->scene.services->store;
    if (plan->game->action->training == NULL || (flow->news.fixture && plan->setup.versus)) {
        return false;
    }
    for (int seat = 0; seat < plan->seats.count; seat++) {
        if (seat_device(plan->seats.of[seat]) != DEVICE_NONE && sim_team(seat) + 1 != winner &&
            players_number(store, plan->players[seat], plan->game->id, offered_key) == 0) {
            players_raise_number(store, plan->players[seat], plan->game->id, offered_key, 1);
            flow->learner = seat;
            return true;
        }
    }
    return false;
}

static struct scene *finish(struct flow *flow)
{
    const struct runner *runner = flow->live->runner;
    const struct sim_outcome outcome = runner->sim->outcome(runner->confirmed);
    live_match_conclude(flow->live);
    next_up_note_played(flow->scene.services, &flow->live->plan);
    flow->news.seen = false;
    flow->news.offers_training = outcome.winner != 0 && offer_training(flow, outcome.winner);
    if (outcome.winner != 0) {
        flow->news.wins[outcome.winner - 1]++;
    }
    flow->news.retry = flow->fixture.until_won && (outcome.winner != 1 || flow->live->taken_over);
    if (!flow->news.retry) {
        flow->fixture = (struct match_fixture){0};
    }
    return results_new(flow->live, &flow->news, &flow->answer);
}

static struct scene *train(struct flow *flow)
{
    const struct match_plan *played = &flow->live->plan;
    struct match_plan plan = *played;
    match_plan_copy_seat(&plan, 0, played, flow->learner);
    flow->answer = MATCH_BACK;
    return match_flow_train(flow->scene.services, &plan);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    const enum match_answer answer = flow->answer;
    flow->answer = MATCH_LEAVE;
    switch (answer) {
    case MATCH_LEAVE:
        break;
    case MATCH_BACK:
        flow->news.seen = true;
        return flow->live != NULL ? scene_push(results_new(flow->live, &flow->news, &flow->answer))
                                  : scene_pop();
    case MATCH_FINISHED:
        return scene_push(finish(flow));
    case MATCH_AGAIN:
        return scene_push(play_again(flow));
    case MATCH_WATCH:
        return scene_push(viewer_new(scene->services, flow->plan.game, watched(flow), &flow->answer,
                                     &flow->takers));
    case MATCH_TAKE_OVER:
        return scene_push(take_over(flow));
    case MATCH_TRAIN:
        return scene_push(train(flow));
    }
    return scene_pop();
}

static void pump(struct scene *scene)
{
    const struct flow *flow = (struct flow *)scene;
    if (flow->live != NULL) {
        runner_pump(flow->live->runner);
    }
}

static void destroy(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    live_match_free(flow->live);
    playback_free(flow->opened);
    free(flow);
}

static const struct scene_type flow_type = {
    .name = "match flow",
    .next = next,
    .pump = pump,
    .destroy = destroy,
};

static struct flow *flow_new(struct services *services, enum match_answer first)
{
    struct flow *flow = scene_new(&flow_type, services, sizeof *flow);
    flow->answer = first;
    return flow;
}

struct scene *match_flow_play(struct services *services, const struct match_plan *plan,
                              const struct match_fixture *fixture)
{
    struct flow *flow = flow_new(services, MATCH_AGAIN);
    flow->plan = *plan;
    if (fixture != NULL) {
        flow->fixture = *fixture;
        flow->news.fixture = true;
    }
    return &flow->scene;
}

struct scene *match_flow_train(struct services *services, const struct match_plan *plan)
{
    struct match_plan lessons = *plan;
    lessons.game = plan->game->action->training;
    lessons.seats = (struct seats){{plan->seats.of[0], SEAT_EMPTY}, SIM_TEAMS};
    lessons.setup = sim_default_setup(lessons.game->action->sim, 0);
    lessons.labels.names[1][0] = '\0';
    lessons.aided[0] = true;
    lessons.surprise = false;
    lessons.unrecorded = true;
    lessons.takes_turns = false;
    return match_flow_play(services, &lessons, NULL);
}

struct scene *match_flow_watch(struct services *services, const struct game *game,
                               struct playback *playback)
{
    struct flow *flow = flow_new(services, MATCH_WATCH);
    flow->plan.game = game;
    flow->opened = playback;
    return &flow->scene;
}
