#include "core/shell/tournament/flow.h"

#include "core/base/memory.h"
#include "core/shell/match/flow.h"
#include "core/shell/tournament/screens.h"

struct flow {
    struct scene scene;
    struct saved_tournament tournament;
    bool entering;
    struct seats seats;
    enum tournament_answer answer;
};

static void decided(void *context, struct sim_outcome outcome)
{
    struct flow *flow = context;
    struct saved_tournament *tournament = &flow->tournament;
    tournament->results[tournament->result_count++] =
        (struct schedule_result){outcome.winner - 1, {outcome.score[0], outcome.score[1]}};
    saved_tournament_save(flow->scene.host->store, tournament);
}

static struct scene *play(struct flow *flow)
{
    const struct schedule schedule = saved_tournament_schedule(&flow->tournament);
    const struct match_plan plan = saved_tournament_plan(
        &flow->tournament, flow->scene.host, flow->seats, schedule.matches[schedule.next].sides);
    flow->answer = TOURNAMENT_GO_ON;
    return match_flow_play(flow->scene.host, &plan, &(struct match_fixture){decided, flow});
}

static struct scene *go_on(struct flow *flow)
{
    struct host *host = flow->scene.host;
    const struct game *game = flow->tournament.game;
    if (flow->entering) {
        saved_tournament_save(host->store, &flow->tournament);
    }
    /* Read before every match, since another copy of the arcade may have played on. */
    flow->entering = !saved_tournament_load(host->store, game, &flow->tournament);
    if (flow->entering) {
        flow->tournament = (struct saved_tournament){.game = game};
        return tournament_entries_new(host, &flow->tournament, &flow->answer);
    }
    if (saved_tournament_schedule(&flow->tournament).next < 0) {
        return tournament_podium_new(host, &flow->tournament, &flow->answer);
    }
    return tournament_board_new(host, &flow->tournament, &flow->seats, &flow->answer);
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    const enum tournament_answer answer = flow->answer;
    flow->answer = TOURNAMENT_LEAVE;
    if (answer == TOURNAMENT_PLAY) {
        return scene_push(play(flow));
    }
    if (answer == TOURNAMENT_GO_ON) {
        struct scene *screen = go_on(flow);
        screen->music = scene->music;
        return scene_push(screen);
    }
    if (answer == TOURNAMENT_END) {
        saved_tournament_end(scene->host->store, flow->tournament.game);
    }
    return scene_pop();
}

static const struct scene_type flow_type = {
    .name = "tournament flow",
    .next = next,
    .destroy = scene_free,
};

struct scene *tournament_flow_new(struct host *host, const struct game *game, struct seats seats,
                                  const struct asset *music)
{
    struct flow *flow = memory_new(1, sizeof *flow);
    flow->scene = (struct scene){.type = &flow_type, .host = host, .music = music};
    flow->seats = (struct seats){{seats.of[0], seats.of[1]}, SIM_TEAMS};
    flow->answer = TOURNAMENT_GO_ON;
    flow->tournament.game = game;
    return &flow->scene;
}
