#include "core/shell/tournament/flow.h"

#include "core/shell/match/flow.h"
#include "core/shell/tournament/screens.h"

struct flow {
    struct scene scene;
    struct saved_tournament tournament;
    bool entering;
    struct seats seats;
    enum tournament_answer answer;
};

static void decided(void *context, const struct match_result *match)
{
    struct flow *flow = context;
    const struct schedule_result result = {match->outcome.winner - 1,
                                           {match->outcome.score[0], match->outcome.score[1]}};
    if (!saved_tournament_add_result(flow->scene.services->store, &flow->tournament, result)) {
        services_notify(
            flow->scene.services, "%s",
            _("The tournament has gone on in another window, so this match was a friendly."));
    }
}

static struct scene *play(struct flow *flow)
{
    const struct schedule schedule = saved_tournament_schedule(&flow->tournament);
    const struct match_plan plan =
        saved_tournament_plan(&flow->tournament, flow->scene.services, flow->seats,
                              schedule.matches[schedule.next].sides);
    flow->answer = TOURNAMENT_GO_ON;
    return match_flow_play(flow->scene.services, &plan,
                           &(struct match_fixture){decided, .context = flow});
}

static struct scene *go_on(struct flow *flow)
{
    struct services *services = flow->scene.services;
    const struct game *game = flow->tournament.game;
    if (flow->entering && !saved_tournament_begin(services->store, &flow->tournament)) {
        services_notify(services, "%s", _("Another window has begun this tournament meanwhile."));
    }
    flow->entering = !saved_tournament_load(services->store, game, &flow->tournament);
    if (flow->entering) {
        flow->tournament = (struct saved_tournament){.game = game};
        return tournament_entries_new(services, &flow->tournament, &flow->answer);
    }
    if (saved_tournament_schedule(&flow->tournament).next < 0) {
        return tournament_podium_new(services, &flow->tournament, &flow->answer);
    }
    return tournament_board_new(services, &flow->tournament, &flow->seats, &flow->answer);
}

/* Another copy of the arcade may have played on while the board was up. */
static bool is_up_to_date(const struct flow *flow)
{
    struct services *services = flow->scene.services;
    struct saved_tournament now;
    const bool same = saved_tournament_load(services->store, flow->tournament.game, &now) &&
                      saved_tournament_is_same(&flow->tournament, &now);
    if (!same) {
        services_notify(services, "%s", _("The tournament has gone on in another window."));
    }
    return same;
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    const enum tournament_answer answer = flow->answer;
    flow->answer = TOURNAMENT_LEAVE;
    if (answer == TOURNAMENT_PLAY && is_up_to_date(flow)) {
        return scene_push(play(flow));
    }
    if (answer == TOURNAMENT_PLAY || answer == TOURNAMENT_GO_ON) {
        struct scene *screen = go_on(flow);
        screen->music = scene->music;
        return scene_push(screen);
    }
    if (answer == TOURNAMENT_END) {
        saved_tournament_end(scene->services->store, &flow->tournament);
    }
    return scene_pop();
}

static const struct scene_type flow_type = {
    .name = "tournament flow",
    .next = next,
    .destroy = scene_free,
};

struct scene *tournament_flow_new(struct services *services, const struct game *game,
                                  struct seats seats, const struct asset *music)
{
    struct flow *flow = scene_new(&flow_type, services, sizeof *flow);
    flow->scene.music = music;
    flow->seats = (struct seats){{seats.of[0], seats.of[1]}, SIM_TEAMS};
    flow->answer = TOURNAMENT_GO_ON;
    flow->tournament.game = game;
    return &flow->scene;
}
