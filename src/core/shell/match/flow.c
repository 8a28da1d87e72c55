#include "core/shell/match/flow.h"

#include "core/base/memory.h"
#include "core/shell/match/play.h"
#include "core/shell/match/results.h"
#include "core/shell/match/viewer.h"

#include <stdlib.h>

struct flow {
    struct scene scene;
    struct match_plan plan;
    struct live_match *live;  /* NULL until something is played. */
    struct playback *opened;  /* The replay that the flow began with, if it did. */
    enum match_answer answer; /* What comes next. */
    struct seats takers;      /* With MATCH_TAKE_OVER. */
};

static struct playback *watched(const struct flow *flow)
{
    return flow->live != NULL ? flow->live->playback : flow->opened;
}

static struct scene *play(struct flow *flow, struct live_match *live)
{
    live_match_free(flow->live);
    flow->live = live;
    return play_new(live, &flow->answer);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    struct host *host = scene->host;
    const enum match_answer answer = flow->answer;
    flow->answer = MATCH_LEAVE;
    switch (answer) {
    case MATCH_LEAVE:
        break;
    case MATCH_FINISHED:
        live_match_conclude(flow->live);
        return scene_push(results_new(flow->live, &flow->answer));
    case MATCH_AGAIN:
        flow->plan = flow->live != NULL ? flow->live->plan : flow->plan;
        return scene_push(play(flow, live_match_new(host, &flow->plan)));
    case MATCH_WATCH:
        return scene_push(
            viewer_new(host, flow->plan.game, watched(flow), &flow->answer, &flow->takers));
    case MATCH_TAKE_OVER:
        return scene_push(
            play(flow, live_match_take_over(host, flow->plan.game, flow->takers,
                                            &watched(flow)->recording, watched(flow)->tick)));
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

static struct flow *flow_new(struct host *host, enum match_answer first)
{
    struct flow *flow = memory_new(1, sizeof *flow);
    flow->scene = (struct scene){.type = &flow_type, .host = host};
    flow->answer = first;
    return flow;
}

struct scene *match_flow_play(struct host *host, const struct match_plan *plan)
{
    struct flow *flow = flow_new(host, MATCH_AGAIN);
    flow->plan = *plan;
    return &flow->scene;
}

struct scene *match_flow_watch(struct host *host, const struct game *game,
                               struct playback *playback)
{
    struct flow *flow = flow_new(host, MATCH_WATCH);
    flow->plan.game = game;
    flow->opened = playback;
    return &flow->scene;
}
