#include "core/shell/tour/visit.h"

#include "core/shell/match/flow.h"

enum { PARTNER = 2 }; /* The seat. */

enum stage { ENTRANCE, MATCH, PARTING, ENDING, DONE };

struct visit_flow {
    struct scene scene;
    struct tour_visit visit;
    enum stage next;
    struct match_plan plan;
    int losses;
};

struct match_plan tour_visit_plan(const struct tour_visit *visit)
{
    const struct traveller *traveller = visit->traveller;
    struct match_plan plan = traveller_plan(traveller, visit->at.game);
    route_set_match(&visit->at, &plan);
    if (route_is_doubles(&visit->at) && traveller->friend != DEVICE_NONE) {
        plan.styles[PARTNER] = 0;
        match_plan_seat_person(&plan, traveller->services, PARTNER, traveller->friend,
                               traveller_friend(traveller));
    }
    return plan;
}

static bool is_open_to(const struct visit_flow *flow, int player)
{
    const struct services *services = flow->scene.services;
    const struct route route = route_make(services->games, services->store, player);
    return flow->visit.at.stop->berth <= route.stops[route.reach].stop->berth;
}

/* A friend with a name wins the stop too, if their own tour has come so far. */
static void decided(void *context, const struct match_result *match)
{
    struct visit_flow *flow = context;
    const struct route_stop *at = &flow->visit.at;
    struct store *store = flow->scene.services->store;
    const int friend = route_is_doubles(at) ? flow->plan.players[PARTNER] : PLAYERS_GUEST;
    flow->visit.won = match->outcome.winner == 1;
    flow->losses += route_counts_loss(at, flow->losses, match->outcome);
    if (flow->visit.won) {
        tour_save_win(store, flow->plan.players[0], at->game, at->stop);
        if (friend != PLAYERS_GUEST && is_open_to(flow, friend)) {
            tour_save_win(store, friend, at->game, at->stop);
        }
    }
}

static void replan(const void *context, struct match_plan *plan)
{
    const struct visit_flow *flow = context;
    route_set_head_start(&flow->visit.at, flow->losses, plan);
}

static void add_gloat(const void *context, struct ui *ui)
{
    const struct visit_flow *flow = context;
    const struct route_stop *at = &flow->visit.at;
    const struct game_rival *rival = route_rival(at, 1);
    const int head_start = route_head_start(at, flow->losses);
    if (flow->visit.won) {
        return;
    }
    tour_meeting_add_line(ui, rival->name, rival->gloat, UI_PLAIN);
    if (head_start > at->stop->head_start) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD),
                ui_format(ui, _("In a rematch, you start on %d."), head_start));
    }
}

/* The last stop, or the last that was left. */
static bool ends_the_tour(const struct visit_flow *flow)
{
    const struct services *services = flow->scene.services;
    const struct route route = route_make(services->games, services->store, flow->plan.players[0]);
    return flow->visit.at.stop == route.stops[route.count - 1].stop ||
           (!flow->visit.at.won && route.won == route.count);
}

static struct scene_change next(struct scene *scene)
{
    struct visit_flow *flow = (struct visit_flow *)scene;
    struct tour_visit *visit = &flow->visit;
    const enum stage stage = flow->next++;
    if (stage == ENTRANCE || (stage == PARTING && visit->won)) {
        return scene_push(tour_meeting_new(visit));
    }
    if (stage == MATCH && visit->begins) {
        const struct match_fixture fixture = {decided, flow, .until_won = true, .replan = replan,
                                              .add_remark = add_gloat};
        flow->plan = tour_visit_plan(visit);
        return scene_push(match_flow_play(scene->services, &flow->plan, &fixture));
    }
    return stage == ENDING && ends_the_tour(flow) ? scene_push(tour_ending_new(visit->traveller))
                                                  : scene_pop();
}

static const struct scene_type visit_type = {
    .name = "tour visit", .next = next, .destroy = scene_free};

struct scene *tour_visit_new(struct traveller *traveller, struct route_stop at,
                             const struct asset *music)
{
    struct visit_flow *flow = scene_new(&visit_type, traveller->services, sizeof *flow);
    flow->visit = (struct tour_visit){traveller, at, .music = music};
    return &flow->scene;
}
